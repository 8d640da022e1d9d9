// How quickly a replay is analysed, and how it follows a finger in a game far longer than any real one.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { openWithBackup } from "../browser/support/saves.js";
import { crowded } from "../browser/support/smokestack.js";
import { expect, open, test } from "../browser/support/test.js";

import { percentile } from "./support.js";

const MOVES = 10_000;
const JUMPS = 100;

test("scrubbing 10,000 moves of twelve seats", async ({ page }) => {
  const sweeps = Array.from({ length: MOVES - 2 }, (_, index) => `${index * 100} ${index % 12} sweep`);
  const moves = [...sweeps, `${MOVES * 100} 0 madgrab`, `${MOVES * 100 + 15_000} wait`];
  await openWithBackup(page, JSON.stringify({ ...crowded(), moves }));
  await open(page, "#/game/7/replay");
  const { x, y, width } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + 1, y + 20);
  await page.mouse.down();
  await page.evaluate(() => {
    window.times = [];
    const time = () => {
      const start = performance.now();
      requestAnimationFrame(() => setTimeout(() => window.times.push(performance.now() - start)));
    };
    addEventListener("pointermove", time, true);
  });
  for (let jump = 1; jump <= JUMPS; jump++) {
    await page.mouse.move(x + (width * 0.97 * jump) / JUMPS, y + 20);
    await page.waitForFunction((count) => window.times.length >= count, jump);
  }
  const times = await page.evaluate(() => window.times);
  for (const [name, part] of [
    ["first", times.slice(0, JUMPS / 2)],
    ["second", times.slice(JUMPS / 2)],
  ]) {
    const median = part.sort((a, b) => a - b)[JUMPS / 4];
    console.log(`From a drag to its frame, ${name} half: ${Math.round(median)} ms (median; target 50 ms)`);
    expect.soft(median).toBeLessThanOrEqual(50);
  }
});

/** Games among four `normal` bots, with a person in the first seat. */
function games(rules, count) {
  const file = test.info().outputPath("games.jsonl");
  const line = `run --quiet -- play --game stacked --bots normal,normal,normal,normal --games ${count} --rules ${rules}`;
  execFileSync("cargo", [...line.split(" "), "--records", file]);
  const records = readFileSync(file, "utf8").trim().split("\n").map(JSON.parse);
  return records.map((it, index) => ({ ...it, id: index + 1, players: it.players.with(0, { name: "You" }) }));
}

for (const [name, rules, limit] of [
  ["Sprint", '{"draw":2,"goal":7,"reach":4}', 1_000],
  ["Classic", "{}", 5_000],
]) {
  test(`analysing a ${name} game, with the processor slowed four times`, async ({ page }) => {
    const records = games(rules, 9);
    await openWithBackup(page, JSON.stringify({ format: 1, games: records, results: [], daily: [] }));
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const runs = [];
    for (const { id } of records) {
      const measure = async (address) => {
        const frame = () => new Promise(requestAnimationFrame);
        location.hash = address;
        await new Promise((opened) => addEventListener("hashchange", opened, { once: true }));
        do await frame();
        while (!document.querySelector(".console") || document.querySelector(".chances"));
        const start = performance.now();
        let [last, stall] = [await frame(), 0];
        while (!document.querySelector(".chances")) {
          const now = await frame();
          [stall, last] = [Math.max(stall, now - last), now];
        }
        return { time: performance.now() - start, stall };
      };
      runs.push(await page.evaluate(measure, `#/game/${id}/replay`));
    }
    const [times, stalls] = [runs.map((run) => run.time), runs.map((run) => run.stall)];
    const [median, most, stall] = [percentile(times, 0.5), Math.max(...times), percentile(stalls, 0.5)].map(Math.round);
    console.log(
      `${name}: ${median} ms (median; at most ${most}; target ${limit} ms), longest gap in frames ${stall} ms`,
    );
    expect.soft(median).toBeLessThanOrEqual(limit);
  });
}
