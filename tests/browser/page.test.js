// What the page itself owes: its addresses, its storage, its size, and failing with a sentence.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { LAPTOP, PAGE, PHONE, ROOT, TABLET, Tab, launch } from "./tab.js";

const QUICK_WIN = "nim --heaps 3 --first you --difficulty easy";
const browser = await launch();
after(() => browser.close());

// `script` runs before the page's own.
async function open(args, { device = LAPTOP, script } = {}) {
  const context = await browser.newContext(device);
  if (script) await context.addInitScript(script);
  return Tab.open(context, args);
}

async function gridOf(tab) {
  const lines = await tab.lines();
  return { columns: lines.at(-1).length, rows: lines.length };
}

test("s offers an address that opens the same thing", async () => {
  for (const args of ["coins --line '£1, 50p, 2p' --first you", "learn fours", "tower --seed 7", "fusc --from 43"]) {
    const link = await (await open(args)).link();
    assert.equal(link.split(" ")[0], args.split(" ")[0]);
    assert.equal(await (await open(link)).link(), link);
  }
});

test("a bad address gives a message and the menu, and its text stays text", async () => {
  for (const [args, cause] of [
    ["nim --heaps many", "many"],
    ["<img src=x onerror=alert(1)>", "'<img"],
    ["fusc list --count 10^12", "need a terminal"],
    ["nim duel run:sh easy", "need a terminal"],
    ["learn --file circle.toml", "Open a file"],
    ["nim --heaps '3", "a quote is not closed"],
    ["fusc --from 10^200000", "100,000 digits"],
    ["invent --rule 'n -> n-k if k divides n' --start 9999", "the terminal program"],
  ]) {
    const tab = await open(args);
    await tab.sees("does not open");
    await tab.sees(cause);
    await tab.sees("Learn");
    assert.equal(await tab.page.locator("#screen :not(div, pre, span)").count(), 0);
  }
});

test("a new address opens in the same tab", async () => {
  const tab = await open("");
  await tab.page.goto(`${PAGE}#nim%20--heaps%203,4,5`);
  await tab.sees("12 tokens left");
});

test("reloading keeps the player and their game, and then the menu", async () => {
  const tab = await open("nim --heaps 20 --opponent Ben --player Ada");
  await tab.press("3 2");
  await tab.page.reload();
  await tab.sees("15 tokens left");
  await tab.press("Escape");
  await tab.page.reload();
  await tab.sees("Continue");
  await tab.sees("Ada");
});

test("two tabs add to each other's results, even if they save at the same moment", async () => {
  const context = await browser.newContext(LAPTOP);
  const tabs = [await Tab.open(context, QUICK_WIN), await Tab.open(context, QUICK_WIN)];
  const winTwenty = () => [..."3n".repeat(20)].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key })));
  await Promise.all(tabs.map(({ page }) => page.evaluate(winTwenty)));
  for (const { page } of tabs) await page.close();

  const tab = await Tab.open(context, QUICK_WIN);
  await tab.press("3 Escape");
  await tab.click("Results");
  await tab.sees("41 of 41");
});

test("the files of the first release are migrated", async () => {
  const sample = (name) => readFileSync(join(ROOT, "tests/samples/version-1", name), "utf8");
  const files = { "arcade/results.json": sample("results.json"), "arcade/game.json": sample("game.json") };
  const tab = await open("", { script: `Object.assign(localStorage, ${JSON.stringify(files)})` });
  await tab.sees("Continue");
  const link = QUICK_WIN.replaceAll(" ", "%20");
  await tab.page.goto(`${PAGE}#${link}`);
  await tab.sees("3 tokens left");
  await tab.press("3");
  const results = await tab.saved("results.json");
  assert.equal(results.version, 2);
  assert.equal(results.games.nim.easy.unaided.won, 2);
  assert.deepEqual(results.stars, { "first-win": 2 });
});

test("play goes on with a notice where storage is blocked or full", async () => {
  const blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })";
  const full = "for (let size = 1 << 23; size >= 1; size >>= 1) try { localStorage[size] = 'x'.repeat(size); } catch {}";
  for (const script of [blocked, full]) {
    const tab = await open(QUICK_WIN, { script });
    await tab.press("3");
    await tab.sees("You win");
    await tab.sees("cannot be saved");
    await tab.press("n 3");
    await tab.sees("2 – 0");
  }
});

test("the screen fills the window, and follows a resize", async () => {
  for (const device of [LAPTOP, TABLET]) {
    const { columns, rows } = await gridOf(await open("", { device }));
    assert.ok(columns >= 80 && rows >= 24, `${columns}x${rows}`);
  }
  const onPhone = await gridOf(await open("", { device: PHONE }));
  assert.ok(onPhone.columns >= 40 && onPhone.rows >= 24);

  const tab = await open("nim");
  await tab.page.setViewportSize({ width: 800, height: 900 });
  await tab.page.waitForFunction(() => document.querySelectorAll("#screen pre").length === 45);
  assert.deepEqual(await gridOf(tab), { columns: 80, rows: 45 });
  await tab.sees("12 tokens left");
});

test("zooming in makes the text larger", async () => {
  const tab = await open("nim", { device: { viewport: { width: 1280, height: 768 } } });
  assert.equal((await gridOf(tab)).columns, 80);
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Emulation.setDeviceMetricsOverride", { width: 640, height: 384, deviceScaleFactor: 2, mobile: false });
  await tab.page.waitForFunction(() => document.querySelector("#screen pre").children.length === 40);
});

test("an idle page has no timer and asks for no frame", async () => {
  const script = `window.calls = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const original = window[name];
      window[name] = (...args) => { window.calls += 1; return original(...args); };
    }`;
  const tab = await open("fusc", { script });
  await tab.press("ArrowRight Escape ArrowDown");
  await tab.page.waitForTimeout(500);
  assert.equal(await tab.page.evaluate("calls"), 0);
});

test("the browser keeps its shortcuts, and quitting is not offered", async () => {
  const tab = await open("invent");
  const isTaken = (init) => tab.page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })), init);
  for (const key of ["s", "c", "l", "z", "+", "w"]) assert.equal(await isTaken({ key, ctrlKey: true }), false, key);
  assert.equal(await isTaken({ key: "ArrowLeft", altKey: true }), false);
  assert.equal(await isTaken({ key: "F5" }), false);
  assert.equal(await isTaken({ key: "Escape" }), true);
  await tab.press("q ?");
  await tab.sees("mark an item");
  assert.doesNotMatch(await tab.text(), /quit|suspend/);
});

test("a held key does not go on making moves", async () => {
  const tab = await open("nim --heaps 12 --two-player");
  for (let count = 0; count < 4; count += 1) await tab.page.keyboard.down("1");
  await tab.sees("11 tokens left");
});

test("no WebAssembly, or a panic, gives a sentence", async () => {
  await (await open("", { script: "delete window.WebAssembly" })).sees("This browser cannot run the arcade");

  // A panic reaches the script as an exception from a call into the module.
  const tab = await open("nim");
  await tab.page.evaluate(() => { Element.prototype.setAttribute = () => { throw new Error("broken"); }; });
  await tab.press("1");
  await tab.sees("Something went wrong");
});
