// The page is played as a pupil would play it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { LAPTOP, PHONE, ROOT, TABLET, Tab, launch, scratch, terminal } from "./tab.js";

const COURSE = join(ROOT, "examples/circle.toml");
const browser = await launch();
after(() => browser.close());

const open = async (device, args) => Tab.open(await browser.newContext(device), args);

test("a game is won by keys, with no request", async () => {
  const tab = await open(LAPTOP, "nim --heaps 7 --first you --difficulty perfect");
  await tab.sees("7 tokens left");
  await tab.press("3");
  const left = await tab.sees("3 tokens left", "2 tokens left", "1 token left");
  await tab.sees("Your turn");
  await tab.press(left[0]);
  await tab.sees("You win");
  assert.equal(tab.requests.length, 1, "only the page itself is loaded");
});

test("a game is chosen and won by taps on a phone", async () => {
  const tab = await open(PHONE, "nim --heaps 6 --take 1-2 --first computer --difficulty perfect");
  for (const round of [6, 3]) {
    const left = await tab.sees(`${round - 1} token`, `${round - 2} token`);
    await tab.sees("Your turn");
    await tab.tapButton(String(Number(left[0]) % 3));
  }
  await tab.sees("You win");
  await tab.tapButton("Esc");
  await tab.tap("Coins");
  await tab.sees("Who starts");
});

test("on the board a click plays, and a tap marks a move for a second tap to play", async () => {
  const args = "coins --line 1p,20p,50p --two-player";
  const laptop = await open(LAPTOP, args);
  await laptop.click("50p");
  await laptop.sees("2 coins left");

  const tablet = await open(TABLET, args);
  await tablet.tap("50p");
  await tablet.sees("3 coins left");
  await tablet.tap("50p");
  await tablet.sees("2 coins left");
});

test("a number and a rule can be typed with a tablet's keyboard", async () => {
  const fusc = await open(TABLET, "fusc");
  await fusc.page.locator("#actions").getByRole("button", { name: "go to" }).tap();
  await fusc.page.keyboard.insertText("10^25+17");
  await fusc.tapButton("rub out");
  await fusc.tapButton("Enter");
  await fusc.sees("178653872807");

  const workshop = await open(TABLET, "invent");
  await workshop.tapButton("type");
  await workshop.page.keyboard.insertText("; n → n-7");
  await workshop.sees("n-7");
  await workshop.tapButton("Enter");
  await workshop.sees("Your turn");
});

test("a finished lesson and a setting are kept after a reload", async () => {
  const tab = await open(LAPTOP, "learn fusc-rows");
  for (const keys of ["2", "3 Enter 3", "4 5 5 4", "5 7 8 7 7 8 7 5"]) await tab.press(`${keys} Enter Enter`);
  await tab.sees("Lesson complete");
  await tab.press("Escape Escape End Enter ArrowRight");
  const settings = await tab.text();

  await tab.page.reload();
  await tab.sees("Learn: ");
  await tab.press("End Enter");
  assert.equal(await tab.text(), settings);
  assert.equal((await tab.saved("results.json")).stars["fusc-rows"], 2);
});

test("a dropped course is done and handed in, and the terminal marks it", async () => {
  const tab = await open(LAPTOP);
  await tab.drop("circle.toml", readFileSync(COURSE, "utf8"));
  await tab.sees("Rounds of four");
  await tab.press("Enter 2 Enter 3 Enter 4 Enter Enter");
  await tab.click("no ");
  await tab.press("Enter");
  await tab.page.keyboard.type("<b>Why not?</b>");
  await tab.sees("<b>Why not?</b>");
  await tab.press("Enter Enter Escape Escape");
  await tab.click("Results");
  await tab.press("i");
  await tab.page.keyboard.type("Zoë");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Enter")]);
  const file = join(scratch, "hand-in.json");
  await download.saveAs(file);

  const [pupil] = JSON.parse(terminal(`arcade marks '${file}' --file '${COURSE}' --json`));
  assert.equal(pupil.name, "Zoë");
  assert.deepEqual(pupil.lessons.rounds, { done: true, steps: 3, first_try: 2, helped: 0, written: ["<b>Why not?</b>"] });
});

test("a record is opened from the menu, and a bad file is named", async () => {
  const tab = await open(LAPTOP);
  await tab.drop("year7.toml", "[[lesson]]\nid = 'a'\n[[lesson.step]]\ndo = 'move'\ngame = 'nim --heaps 8'");
  await tab.sees("year7.toml, line 5: there is no winning move");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("Open a file")]);
  await chooser.setFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from("\ufeffnim --heaps 9\r\n2\r\n", "utf16le") });
  await tab.sees("Review");
});

test("a rush runs by the clock", async () => {
  const tab = await open(LAPTOP, "rush --seed 1 --seconds 1");
  await tab.sees("Time is up");
  assert.match(await tab.link(), /^rush --seed 1 --game nim,coins,.* --seconds 1$/);
});

test("players are added, renamed and removed", async () => {
  const tab = await open(LAPTOP, "nim --heaps 3 --first you --player Ada");
  await tab.press("3 Escape");
  await tab.click("Players");
  await tab.press("r B o Enter");
  await tab.sees("Bo playing");
  const keys = () => tab.page.evaluate(() => Object.keys(localStorage).join(" "));
  assert.match(await keys(), /players\/bo_\w+\/results.json/);
  await tab.press("x y");
  await tab.sees("default playing");
  assert.equal(await keys(), "");
});

test("a double tap does not confirm a removal", async () => {
  const tab = await open(PHONE, "--player Ada");
  await tab.tap("Players");
  await tab.page.evaluate(() => {
    const tap = (label) => [...document.querySelectorAll("#actions button")].find((button) => button.textContent === label).click();
    tap("remove");
    tap("yes, remove");
  });
  await tab.sees("Remove Ada");
  await tab.tapButton("keep them");
  await tab.sees("Ada playing");
});
