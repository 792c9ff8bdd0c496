// Times the page in headless Chromium. Run `web/build` and `npm ci --prefix tests/browser`, and then `node benches/page.mjs`.

import { Tab, launch } from "../tests/browser/tab.js";

// This window has exactly 80 columns and 24 rows.
const DEVICE = { viewport: { width: 1280, height: 768 } };
const STARTS = 11;
const KEYS = 100;
const LONG_SUMS = [
  "fusc --from 3^209590",
  "chomp --size 10x12",
  "medley --games 'chomp --size 10x12 + kayles --rows 60 + wythoff --heaps 200,200 + nim --heaps 200,200'",
  "invent --rule 'n -> n-k if k divides n' --start 9999",
  "invent --rule 'n -> k & n-k if k < n-k' --start 9999",
  "invent --rule 'a,b,c,d,e,f -> a-1,b,c,d,e,f; a,b,c,d,e,f -> a,b-1,c,d,e,f' --start 999,999,1,1,1,1",
  "invent",
  "tower --seed 7",
  "rush --seed 7",
];

const median = (samples) => samples.toSorted((one, other) => one - other)[samples.length >> 1];

// This runs in the page before its own script. A message sent during a frame arrives once that frame is painted.
function instrument() {
  window.painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now());
    channel.port2.postMessage(null);
  }));
  window.firstFrame = new Promise((resolve) => {
    const observer = new MutationObserver(() => document.querySelector("#screen span") && (observer.disconnect(), resolve(painted())));
    observer.observe(document, { childList: true, subtree: true });
  });
  addEventListener("keydown", (event) => { window.keyTime = painted().then((time) => time - event.timeStamp); }, true);
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    window.longestTask = Math.max(window.longestTask, ...list.getEntries().map((entry) => entry.duration));
  }).observe({ type: "longtask" });
}

async function measure(browser, args, read) {
  const context = await browser.newContext(DEVICE);
  await context.addInitScript(instrument);
  const result = await read(await Tab.open(context, args));
  await context.close();
  return result;
}

async function timeKeys(tab) {
  const times = [];
  for (let count = 0; count < KEYS; count += 1) {
    await tab.page.waitForTimeout(40 + count % 17);
    await tab.press(count % 4 < 2 ? "ArrowRight" : "ArrowLeft");
    times.push(await tab.page.evaluate("keyTime"));
  }
  return times.toSorted((one, other) => one - other);
}

const browser = await launch();
console.log(`Chromium ${browser.version()}`);
const starts = [];
for (let count = 0; count < STARTS; count += 1) starts.push(await measure(browser, "", (tab) => tab.page.evaluate("firstFrame")));
console.log(`menu: ${median(starts).toFixed(0)} ms, and at worst ${Math.max(...starts).toFixed(0)} ms`);

for (const args of ["", "nim", "coins", "wythoff", "fusc"]) {
  const times = await measure(browser, args, timeKeys);
  console.log(`key in ${args || "the menu"}: ${median(times).toFixed(1)} ms, and ${times[KEYS * 0.95].toFixed(1)} ms at the 95th percentile`);
}
for (const args of LONG_SUMS) {
  const longest = await measure(browser, args, (tab) => tab.page.waitForTimeout(1500).then(() => tab.page.evaluate("longestTask")));
  console.log(`longest pause ${longest.toFixed(0).padStart(5)} ms: ${args}`);
}
await browser.close();
