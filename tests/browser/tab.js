// Drives target/arcade.html in headless Chromium, and runs the terminal program to compare it with.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = pathToFileURL(join(ROOT, "target/arcade.html")).href;
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 };

const PROGRAM_FOLDER = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug");
const PATIENCE_MS = 20_000;

export const scratch = mkdtempSync(join(tmpdir(), "arcade-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

// Runs a line of shell in a new home, with `arcade` on the path, and returns what it prints.
export function terminal(line) {
  const env = { HOME: mkdtempSync(join(scratch, "home-")), PATH: `${PROGRAM_FOLDER}${delimiter}${process.env.PATH}` };
  return execFileSync("sh", ["-c", line], { input: "", env, encoding: "utf8" });
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
}

// One tab that shows the arcade.
export class Tab {
  // `args` are what would follow `arcade` in a terminal.
  static async open(context, args = "") {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(`${PAGE}#${encodeURIComponent(args)}`);
    await tab.page.waitForSelector("body.started, body.failed");
    return tab;
  }

  constructor(page) {
    this.page = page;
    this.requests = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("request", (request) => this.requests.push(request.url()));
  }

  lines() {
    return this.page.locator("#screen pre").allTextContents();
  }

  // All the text in view, with each run of spaces and line ends as one space.
  async text() {
    return (await this.page.innerText("body")).replace(/\s+/g, " ");
  }

  // Waits for any of these phrases, and returns the one that came.
  async sees(...phrases) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const text = await this.text();
      const seen = phrases.find((phrase) => text.includes(phrase));
      if (seen) return seen;
      if (Date.now() > deadline) throw new Error(`no ${phrases} in\n${(await this.lines()).join("\n")}\n${text}`);
      await this.page.waitForTimeout(20);
    }
  }

  // Presses each word of `keys`, which is the browser's name for a key.
  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  // The middle of the first letter of `text` on the screen.
  async pointAt(text) {
    await this.sees(text);
    const lines = await this.lines();
    const row = lines.findIndex((line) => line.includes(text));
    const cell = this.page.locator("#screen pre").nth(row).locator("span").nth(lines[row].indexOf(text));
    const { x, y, width, height } = await cell.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async click(text) {
    await this.page.mouse.click(...(await this.pointAt(text)));
  }

  async tap(text) {
    await this.page.touchscreen.tap(...(await this.pointAt(text)));
  }

  // Taps one of the buttons under the screen.
  tapButton(name) {
    return this.page.locator("#pad").getByRole("button", { name, exact: true }).tap();
  }

  async drop(name, text) {
    await this.page.evaluate(([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, text]);
  }

  // Presses `s`, and returns what follows the `#` of the address that it offers.
  async link() {
    await this.press("s");
    const address = (await this.page.innerText("#shared-text")).split("\n").at(-1);
    await this.press("Escape");
    return decodeURIComponent(new URL(address).hash.slice(1));
  }

  saved(file) {
    return this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `arcade/${file}`);
  }
}
