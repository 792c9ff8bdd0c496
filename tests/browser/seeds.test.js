// The page is 32-bit. A seed, a daily and a tower must still be what they are in the terminal.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { LAPTOP, ROOT, Tab, launch, terminal } from "./tab.js";

const LARGEST_SEED = "18446744073709551615";
const browser = await launch();
after(() => browser.close());

async function open(args, files = {}) {
  const context = await browser.newContext(LAPTOP);
  const all = { "config.toml": "ui = { think_ms = 0, animations = false }", ...files };
  await context.addInitScript((all) => {
    for (const [name, text] of Object.entries(all)) localStorage[`arcade/${name}`] = text;
  }, all);
  return Tab.open(context, args);
}

test("every game deals the same fresh board, and the computer plays the same moves on it", async () => {
  for (const game of readdirSync(join(ROOT, "assets/games"))) {
    const args = `${game} --fresh --first computer --difficulty easy --seed ${LARGEST_SEED}`;
    const tab = await open(args);
    await tab.sees("Your turn");
    const { start, moves } = await tab.saved("game.json");
    const record = terminal(`arcade ${args} --plain > /dev/null; arcade export`).trim().split("\n");
    assert.deepEqual([start, ...moves], record.filter((line) => !line.startsWith("#")));
    await tab.page.context().close();
  }
});

function sample(name) {
  return readFileSync(join(ROOT, "tests/samples", name), "utf8").split("\n");
}

// Each floor is reached by a saved climb. Its moves win the floors below only if the page deals those as the terminal does.
test("a seeded tower has the terminal's floors", async () => {
  const floors = JSON.parse(terminal("arcade tower --seed 7 --list --json"));
  const pinnedGames = sample("towers.txt").slice(1, 13);
  const games = [];
  for (const { floor, position } of floors) {
    const climb = { id: "1", seed: "7", floor, games };
    const tab = await open("tower --seed 7", { "results.json": JSON.stringify({ version: 2, tower: { climbs: [climb] } }) });
    await tab.sees(`Floor ${floor} `);
    await tab.sees("Lives 3");
    const [, rule] = position.match(/--says '(?:\\'')?([^']+)'/) ?? [];
    if (rule) await tab.sees(rule);
    await tab.page.context().close();

    const pinned = pinnedGames[floor - 1];
    const moves = pinned.slice(pinned.indexOf(position) + position.length + 2).split("; ");
    const solving = position.replace(" ", " solve ");
    games.push({ you_first: JSON.parse(terminal(`arcade ${solving} --json`)).first_wins, moves });
  }
});

test("a date has the daily puzzles that were released for it", async () => {
  const [date, ...puzzles] = sample("daily.txt").slice(0, 6);
  for (const [index, puzzle] of puzzles.entries()) {
    const days = { [date]: { answers: Array(index).fill(true) } };
    const tab = await open(`daily --date ${date}`, { "results.json": JSON.stringify({ version: 2, days }) });
    const [, heaps] = puzzle.match(/--heaps (\S+)/) ?? [];
    if (heaps) {
      const tokens = heaps.split(",").reduce((sum, heap) => sum + Number(heap), 0);
      await tab.sees(`${tokens} tokens left`);
    } else {
      await tab.sees(puzzle.match(/'(.*)'/)[1].replaceAll(",", ""));
    }
    await tab.page.context().close();
  }
});
