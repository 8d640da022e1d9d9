// How quickly a replay follows a finger, in a game far longer than any real one.
import { openWithBackup } from "../browser/support/saves.js";
import { crowded } from "../browser/support/smokestack.js";
import { expect, open, test } from "../browser/support/test.js";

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
