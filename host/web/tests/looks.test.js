// Artwork, the browser's Back, and keys and fingers that meet a screen for the first time.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { checker } from "./fitting.js";
import { scratch } from "./site.js";
import { DESKTOP, PHONE, Tab, player, site } from "./tab.js";

const DEAL = "#game=klondike&deal=1";

/** @param {Tab} tab @param {string} name */
const button = (tab, name) => tab.page.getByRole("button", { name, exact: true });

test("courts and the decoder are fetched only when they are wanted, and a player's back outlasts a reload", async () => {
  site.asked.length = 0;
  const tab = await Tab.open(await player({ ...PHONE, serviceWorkers: "block" }), DEAL);
  const fetched = () => site.asked.filter((file) => /\.zip$|pictures_bg/.test(file)).map((file) => file.split("/")[1]).sort();
  const stock = async () => tab.page.screenshot({ clip: (await tab.pile("stock").boundingBox()) ?? undefined });
  const usual = await stock();
  assert.deepEqual(fetched(), []);

  const [sound, faulty] = [join(scratch(), "Моя рубашка.svg"), join(scratch(), "torn.png")];
  writeFileSync(sound, '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="70"><rect width="50" height="70" fill="#f0f"/></svg>');
  writeFileSync(faulty, "torn");
  await tab.menu("Settings");
  await tab.press("Card faces: Satin");
  assert.deepEqual(fetched(), ["english.zip", "satin.zip"]);
  await tab.upload(() => tab.press("Card back: Add…"), faulty);
  await tab.says("These pictures were not added (torn.png)");
  await tab.says("The image format could not be determined");
  await checker(tab, "upright")("art-refused");
  await tab.upload(() => tab.press("Card back: Add…"), sound);
  await button(tab, "Remove “Моя рубашка”").waitFor();
  await checker(tab, "upright")("art-added");

  await tab.reload();
  for (const deadline = Date.now() + 20_000; usual.equals(await stock()); ) assert.ok(Date.now() < deadline, "the back is the usual one");
  await tab.menu("Settings");
  await button(tab, "Remove “Моя рубашка”").waitFor();
  await tab.press("Remove “Моя рубашка”");
  await tab.reload();
  await tab.menu("Settings");
  await tab.page.waitForTimeout(500);
  assert.equal(await button(tab, "Card back: Моя рубашка").count(), 0);
});

test("Back closes the top screen, and leaves only from the table", async () => {
  const tab = await Tab.open(await player(PHONE), DEAL);
  const back = () => tab.page.evaluate(() => setTimeout(() => history.back()));
  await tab.menu("Rules");
  await button(tab, "Teach me").waitFor();
  await back();
  await tab.started();

  await tab.press("Games");
  await tab.press("Daily deals");
  await tab.says("Days in a row");
  await back();
  await button(tab, "Surprise me").waitFor();
  await back();
  await tab.started();

  await tab.play("stock stock");
  const finger = await tab.finger(await tab.top("waste"));
  const spread = tab.page.locator("#mirror").getByText(/^Waste: .+ of .+, .+ of /);
  await spread.waitFor();
  await finger("touchEnd");
  await tab.page.waitForFunction(() => history.state?.layers);
  await back();
  await spread.waitFor({ state: "detached" });

  // What is closed by its own button leaves no step behind.
  await tab.menu();
  await tab.press("Close");
  await tab.page.waitForFunction(() => !history.state?.layers);
  await Promise.all([tab.page.waitForURL("about:blank"), back()]);
});

test("a key that opens a field works each time, and the field takes what is typed at once", async () => {
  const tab = await Tab.open(await player(DESKTOP), DEAL);
  const { keyboard } = tab.page;
  await keyboard.press("Shift+N");
  await tab.settle();
  await keyboard.type("77");
  await keyboard.press("Enter");
  await button(tab, "Deal 77").waitFor();
  for (let time = 0; time < 3; time += 1) {
    await keyboard.press("g", { delay: 150 });
    await button(tab, "Surprise me").waitFor();
    await keyboard.press("Escape");
    await tab.started();
  }
});

test("the first swipe scrolls, the rules open at their top, and the calendar stays where it is", async () => {
  const tab = new Tab(await (await player(PHONE)).newPage());
  await tab.page.goto(site.address);
  const top = async (/** @type {string} */ name) => (await button(tab, name).last().boundingBox())?.y ?? NaN;
  const swipe = async () => {
    const finger = await tab.finger({ x: 90, y: 420 });
    for (const y of [400, 340, 280, 280]) await finger("touchMove", { x: 90, y });
    await finger("touchEnd");
    await tab.page.waitForTimeout(1000);
  };
  await tab.says("Choose a game");
  await tab.settle();
  const before = await top("All games");
  await swipe();
  assert.ok((await top("All games")) < before - 50);

  await tab.press("Daily deals");
  await swipe();
  const arrow = await top("The month before");
  await tab.press("The month before");
  await tab.page.waitForTimeout(500);
  assert.equal(await top("The month before"), arrow);
  await tab.press("Close");

  await tab.page.goto(site.address + DEAL);
  await tab.started();
  const legend = async () => (await tab.page.locator("#mirror").getByText(/^a\)/).boundingBox())?.y;
  await tab.menu("Rules");
  const first = await legend();
  await swipe();
  assert.notEqual(await legend(), first);
  await tab.press("Close");
  await tab.menu("Rules");
  assert.equal(await legend(), first);
});

test("two quick taps on the waste play two cards", async () => {
  const tab = await Tab.open(await player(PHONE), "#game=klondike&o.draw=1&p.stock=%3C...%3E&p.waste=5D%206S&p.tableau1=7H");
  const { x, y } = await tab.top("waste");
  await tab.page.touchscreen.tap(x, y);
  await tab.page.touchscreen.tap(x, y);
  await tab.page.getByRole("button", { name: "Waste: empty" }).waitFor();
  await tab.hasMoves(2);
});
