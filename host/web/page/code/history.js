// The browser's Back closes the top screen: each layer over the table has an entry in the history.

export class Layers {
  /** How many entries are ours, up to the one that is shown. @type {number} */
  #entered = history.state?.layers ?? 0;
  #wanted = 0;
  /** Whether our own step back has yet to arrive. */
  #isReturning = false;

  /** @param {(layers: number) => void} onBack Is told how many layers are to be left. */
  constructor(onBack) {
    addEventListener("popstate", ({ state }) => {
      this.#entered = state?.layers ?? 0;
      if (!this.#isReturning) return onBack(this.#entered);
      this.#isReturning = false;
      this.follow(this.#wanted);
    });
  }

  /** @param {number} layers How many lie over the table now. */
  follow(layers) {
    this.#wanted = layers;
    if (this.#isReturning) return;
    while (this.#entered < layers) history.pushState({ layers: ++this.#entered }, "");
    if (this.#entered > layers) {
      this.#isReturning = true;
      history.go(layers - this.#entered);
    }
  }
}
