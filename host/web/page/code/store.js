// The player's data, in `localStorage`, which all tabs share.

const DATA = "pasyans:";
/** Under this prefix, a key holds the tab that may write the data of that name. */
const LEASE = "pasyans-lease:";

/** @returns {Storage | undefined} */
function reach() {
  try {
    return window.localStorage;
  } catch {
    return undefined;
  }
}

export class Store {
  #storage = reach();
  #tab = `pasyans-tab:${Math.random()}`;
  /** @type {Set<string>} */
  #leased = new Set();

  /** Frees what dead tabs held. The browser keeps a lock for just as long as its tab lives, even a frozen one. */
  async join() {
    if (!this.#storage || !navigator.locks) return;
    await new Promise((joined) => {
      navigator.locks.request(this.#tab, () => new Promise(() => joined(undefined))).catch(joined);
    });
    const leases = Object.entries(this.#storage).filter(([key]) => key.startsWith(LEASE));
    const { held = [] } = await navigator.locks.query();
    for (const [key, tab] of leases) {
      if (!held.some((lock) => lock.name === tab)) this.#storage.removeItem(key);
    }
  }

  leave() {
    this.#leased.forEach((key) => this.release(key));
  }

  /** @param {string} key */
  get(key) {
    return this.#storage?.getItem(DATA + key) ?? undefined;
  }

  keys() {
    return Object.keys(this.#storage ?? {}).flatMap((key) => (key.startsWith(DATA) ? [key.slice(DATA.length)] : []));
  }

  /**
   * @param {string} key
   * @param {string} value
   * @returns {string | undefined} Why it was not stored.
   */
  set(key, value) {
    if (!this.#storage) return "the browser forbids this site to store anything";
    try {
      this.#storage.setItem(DATA + key, value);
      return undefined;
    } catch {
      return "the browser's storage is full";
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#storage?.removeItem(DATA + key);
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether nobody had it.
   */
  lease(key) {
    if (this.#leased.has(key) || this.#storage?.getItem(LEASE + key)) return false;
    this.#leased.add(key);
    try {
      this.#storage?.setItem(LEASE + key, this.#tab);
    } catch {
      // With no room for this there is none for a save either, which will be said.
    }
    return true;
  }

  /** @param {string} key */
  release(key) {
    if (this.#leased.delete(key)) this.#storage?.removeItem(LEASE + key);
  }

  /** @param {(key: string) => void} listener Is told what another tab has written. */
  onChange(listener) {
    addEventListener("storage", ({ key }) => key?.startsWith(DATA) && listener(key.slice(DATA.length)));
  }
}
