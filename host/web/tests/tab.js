// One tab, driven as a player drives it.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, afterEach, before } from "node:test";

import { TARGET, launch, pasyans, scratch, serve } from "./site.js";

export const DESKTOP = { viewport: { width: 1100, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 }, deviceScaleFactor: 3 };
export const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 }, deviceScaleFactor: 1 };

/** @type {Awaited<ReturnType<typeof serve>>} */
export let site;
/** @type {import("playwright-core").Browser} */
let browser;
/** Errors in any page, and requests to anywhere else. @type {string[]} */
const mishaps = [];

before(async () => {
  [site, browser] = await Promise.all([serve(), launch()]);
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(mishaps.splice(0), []);
});
after(async () => {
  await browser.close();
  site.close();
});

/**
 * A browser of one's own, with nothing stored.
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {boolean} isLasting Whether it agrees to keep what is stored, which Chromium would not for a new site.
 */
export async function player(device, isLasting = true) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", permissions, ...device });
  if (isLasting) await context.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => true));
  context.on("weberror", (error) => mishaps.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
  context.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || mishaps.push(request.url()));
  return context;
}

/**
 * The link, from its `#` on, to a game made of these files.
 * @param {Record<string, string | Uint8Array>} files
 */
export function linkToOwnGame(files) {
  const folder = join(scratch(), "mine");
  mkdirSync(folder);
  Object.entries(files).forEach(([name, text]) => writeFileSync(join(folder, name), text));
  return pasyans("link", folder, "--deal", "1", "--base", "");
}

export class Tab {
  /** Where the last touch was. */
  #touched = { x: -Infinity, y: 0 };

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {import("playwright-core").BrowserContext} context */
  static async open(context, link = "") {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(site.address + link);
    await tab.started();
    return tab;
  }

  async started() {
    await this.page.locator("[data-pile]").first().waitFor({ state: "attached" });
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Waits until the elements have kept their places for some frames. */
  settle() {
    return this.page.evaluate(async () => {
      for (let last = "", calm = 0; calm < 3; ) {
        await new Promise(requestAnimationFrame);
        const now = document.body.innerHTML;
        [last, calm] = [now, now === last ? calm + 1 : 0];
      }
    });
  }

  /** @param {string} name */
  pile(name) {
    return this.page.locator(`[data-pile="${name}"]`);
  }

  /** @param {string | RegExp} text */
  says(text) {
    return this.page.locator("#mirror").getByText(text).first().waitFor({ state: "attached" });
  }

  /** @param {number} count */
  hasMoves(count) {
    return this.says(new RegExp(`^Moves: ${count}$`));
  }

  get #isTouch() {
    return this.page.evaluate(() => navigator.maxTouchPoints > 0);
  }

  /** @param {{ x: number, y: number }} point */
  async touch({ x, y }) {
    this.#touched = { x, y };
    await ((await this.#isTouch) ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.settle();
  }

  /**
   * Scrolls to a control if need be, and presses it where it is drawn.
   * @param {string | RegExp} name
   * @param {"button" | "checkbox" | "textbox"} role
   */
  async press(name, role = "button") {
    const control = this.page.getByRole(role, { name, exact: true }).last();
    const [box, screen] = [await control.boundingBox(), this.page.viewportSize()];
    assert.ok(box && screen);
    if (box.y + box.height > screen.height - 16 || box.x + box.width > screen.width - 60 || box.y < 60) {
      await control.focus();
      await this.page.waitForTimeout(400);
    }
    const point = await this.within(control, 0.5, 0.5);
    // It must not pass for the second half of a double tap.
    if (Math.hypot(point.x - this.#touched.x, point.y - this.#touched.y) < 24) await this.page.waitForTimeout(500);
    await this.touch(point);
  }

  /** @param {string[]} items */
  async menu(...items) {
    for (const item of ["Menu", ...items]) await this.press(item);
  }

  /**
   * @param {import("playwright-core").Locator} element
   * @param {number} across
   * @param {number} down
   */
  async within(element, across, down) {
    const box = await element.boundingBox();
    assert.ok(box);
    return { x: box.x + box.width * across, y: box.y + box.height * down };
  }

  /**
   * A point on a pile's top card.
   * @param {string} name
   */
  async top(name) {
    const box = await this.pile(name).boundingBox();
    assert.ok(box);
    const width = Math.min(box.width, box.height / 1.4);
    return { x: box.x + box.width - width / 2, y: box.y + box.height - width * 0.7 };
  }

  /**
   * Puts a finger down, and returns what moves it on.
   * @param {{ x: number, y: number }} point
   */
  async finger(point) {
    const session = await this.page.context().newCDPSession(this.page);
    /** @type {(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", point?: { x: number, y: number }) => Promise<void>} */
    const send = async (type, point) => {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [] });
      await this.settle();
    };
    await send("touchStart", point);
    return send;
  }

  /**
   * Clicks a pile, or drags one card.
   * @param {string} moves As a record writes them.
   */
  async play(moves) {
    for (const move of moves.split(/\s+/).filter(Boolean)) {
      const [from, to] = await Promise.all(move.split(">").map((pile) => this.top(pile)));
      assert.ok(from);
      if (!to) {
        await this.touch(from);
      } else if (await this.#isTouch) {
        const finger = await this.finger(from);
        await finger("touchMove", to);
        await finger("touchEnd");
      } else {
        const { mouse } = this.page;
        await mouse.move(from.x, from.y).then(() => mouse.down());
        await mouse.move(to.x, to.y).then(() => mouse.up());
        await this.settle();
      }
    }
  }

  /** @param {() => Promise<void>} ask */
  async download(ask) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), ask()]);
    const path = join(scratch(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /**
   * @param {() => Promise<void>} ask
   * @param {string} path
   */
  async upload(ask, path) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), ask()]);
    await chooser.setFiles(path);
  }

  /** @param {string} name */
  async photograph(name) {
    const path = join(TARGET, "tmp/screenshots", `web-${name}.png`);
    mkdirSync(dirname(path), { recursive: true });
    return this.page.screenshot({ path });
  }
}
