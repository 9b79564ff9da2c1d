// Every screen fits every size, and can be pressed by a finger. The pictures go to target/tmp/screenshots.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, SIDEWAYS, TABLET, Tab, player, site } from "./tab.js";

const GAMES = ["klondike", "spider", "double-klondike", "kings-court", "twelve-sleeping-maidens"];

/** @param {Tab} tab */
function misfits(tab) {
  return tab.page.evaluate(() => {
    const found = [];
    for (const element of document.querySelectorAll("#mirror > *")) {
      const { left, right, width, height } = element.getBoundingClientRect();
      const isControl = element.role !== "paragraph" && !element.hasAttribute("data-pile");
      const name = element.ariaLabel ?? element.textContent;
      if (left < -1 || right > innerWidth + 1) found.push(`${name} leaves the screen`);
      if (isControl && Math.min(width, height) < 43.5) found.push(`${name} is ${width} by ${height}`);
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight ? [...found, "the page scrolls"] : found;
  });
}

for (const [size, device] of Object.entries({ upright: PHONE, sideways: SIDEWAYS, tablet: TABLET })) {
  test(`tables, dialogs, the browser and help fit: ${size}`, async () => {
    const tab = await Tab.open(await player(device));
    const check = async (/** @type {string} */ name) => {
      await tab.photograph(`${size}-${name}`);
      assert.deepEqual(await misfits(tab), [], name);
    };
    for (const game of GAMES) {
      await tab.page.goto(`${site.address}#game=${game}&deal=3`);
      await tab.settle();
      await check(game);
    }
    await tab.menu();
    await check("menu");
    await tab.press("Close");
    for (const item of ["Options and deal number…", "Settings", "Statistics", "Keys and mouse", "Rules"]) {
      await tab.menu(item);
      assert.equal(await tab.page.getByRole("button", { name: "Workshop" }).count(), 0, "the menu is still open");
      await check(item.split(" ")[0]?.toLowerCase() ?? "");
      await tab.press("Close");
    }
    await tab.press("Games");
    await tab.press("Search", "textbox");
    assert.equal(await tab.page.evaluate(() => document.activeElement?.tagName), "INPUT");
    // An on-screen keyboard sends text, and no keys.
    await tab.page.keyboard.insertText("klon");
    await tab.page.getByRole("button", { name: "Double Klondike", exact: true }).waitFor();
    await tab.page.waitForTimeout(1500);
    await check("browser");
    await tab.press("Klondike");
    await tab.started();
  });
}

test("a finger scrolls the games without opening one, and the shelves open", async () => {
  const tab = await Tab.open(await player(PHONE));
  await tab.press("Games");
  const first = tab.page.getByRole("button", { name: "Double Klondike", exact: true });
  await first.waitFor();
  const finger = await tab.finger({ x: 90, y: 560 });
  for (const y of [500, 300, 80]) await finger("touchMove", { x: 90, y });
  await finger("touchEnd");
  await first.waitFor({ state: "detached" });
  await tab.press("Shelf");
  await tab.photograph("shelves");
  await tab.press("Favourites");
  await first.waitFor();
});

test("a wide table suggests turning the phone, and a narrow one does not", async () => {
  for (const [game, count] of Object.entries({ spider: 1, klondike: 0 })) {
    const tab = await Tab.open(await player(PHONE), `#game=${game}&deal=3`);
    assert.equal(await tab.page.locator("#mirror").getByText("Turn the phone").count(), count, game);
  }
});
