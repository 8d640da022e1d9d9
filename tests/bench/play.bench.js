// How quickly the tables answer on a slow processor.
import { button, crowded, fingersOn } from "../browser/support/smokestack.js";
import { sitAt } from "../browser/support/stacked.js";
import { expect, open, test } from "../browser/support/test.js";
import { longGame } from "./long-game.js";
import { percentile, start } from "./support.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const USUAL_MOVES = 900;
/** Taps in STACKED! before fast-forward takes over the idle turns. */
const BY_HAND = 80;

test.use(PHONE);

/** Notes every long task, and the browser's own time from each tap to the frame that answers it. */
function watchFrames() {
  const [taps, longTasks] = [new Map(), []];
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, durationThreshold: 16 });
  observe("longtask", ({ duration }) => longTasks.push(Math.round(duration)));
  observe("event", ({ interactionId: id, duration }) => id && taps.set(id, Math.max(duration, taps.get(id) ?? 0)));
  const before = performance.eventCounts.get("pointerup");
  window.measured = () => {
    // The browser keeps quiet about anything quicker than its threshold.
    const quick = Array(performance.eventCounts.get("pointerup") - before - taps.size).fill(16);
    return { delays: [...taps.values(), ...quick], longTasks };
  };
}

/** Slows the processor four times. Returns a function that taps the next choice, and says whether the game goes on. */
async function measure(page, choose) {
  const touch = await fingersOn(page);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(watchFrames);
  const placeOf = (choices) => {
    if (document.querySelector(".result")) return "over";
    const box = choices
      .map((choice) => document.querySelector(choice))
      .find(Boolean)
      ?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  let taps = 0;
  return async () => {
    const place = await page.evaluate(placeOf, choose(taps));
    if (place === "over") return false;
    if (place) {
      taps++;
      await touch("touchStart", { 0: place });
      await page.waitForTimeout(80);
      await touch("touchEnd", {});
    }
    // A person's pace. Without it, inputs would queue behind one another.
    await page.waitForTimeout(400);
    return true;
  };
}

async function playAndReport(page, name, choose) {
  const step = await measure(page, choose);
  while (await step());
  const { delays, longTasks } = await page.evaluate(() => window.measured());
  const [median, worst] = [0.5, 0.95].map((share) => percentile(delays, share));
  console.log(`${name}: ${delays.length} taps to their frame, median ${median} ms, 95th percentile ${worst} ms`);
  console.log(`${name}: ${longTasks.length} tasks over 50 ms [${longTasks}]`);
  expect.soft(worst).toBeLessThan(50);
  expect.soft(longTasks.length).toBe(0);
}

/** Takes what it can, plays a card by tapping it and then its lane, and discards what the table suggests. */
const STACKED_TAPS = [
  "dialog .primary",
  ".target > .lane-target",
  ".stacked:not(.racing) .hand .playable",
  ".stacked:not(.racing) [data-spot=discard].lit",
  ".actions .primary[aria-disabled=false]",
];

test("a game of STACKED! against three experts", async ({ page }) => {
  await open(page, "#/settings");
  await page.getByRole("group", { name: "Bot speed" }).getByRole("radio", { name: "Fast" }).check();
  await start(page, "stacked", async () => {
    for (const expert of (await page.getByRole("radio", { name: "Expert" }).all()).slice(1)) await expert.check();
  });
  await expect(page.locator(".actions .primary[aria-disabled=false]")).toBeVisible();
  const fastForward = ".fast-forward[aria-pressed=false]";
  await playAndReport(page, "STACKED!", (taps) => (taps < BY_HAND ? STACKED_TAPS : [fastForward, ...STACKED_TAPS]));
});

/** Follows the aid where it can, and otherwise goes round the hand, the square and the pile. */
const smokestackTaps = (taps) => [
  ".urged button",
  ".completes[aria-pressed=false]",
  `.partner:nth-child(${(taps % 3) + 1})`,
  `.held > .card-button:nth-child(${(taps % 4) + 1})`,
  `.spill > :nth-child(${(taps % 7) + 1} of .card-button)`,
];

test("a game of Smokestack", async ({ page }) => {
  await start(page, "smokestack");
  await expect(page.locator(".card-button").first()).toBeVisible();
  await playAndReport(page, "Smokestack", smokestackTaps);
});

test("a game of twelve seats, with a Mad Grab of up to 54 cards", async ({ page }) => {
  await sitAt(page, crowded());
  await button(page, "Resume").press("Enter");
  await expect(page.locator(".card-button").first()).toBeVisible();
  const callWhenAllowed = ".calls > :last-child > [aria-disabled=false]";
  await playAndReport(page, "Twelve seats", (taps) => [
    callWhenAllowed,
    ".spill .completes",
    smokestackTaps(taps).at(-1),
  ]);
});

test("a move late in a very long game", async ({ newProfile }) => {
  const games = [];
  for (const moves of [1, USUAL_MOVES * 10]) {
    const page = await newProfile(PHONE);
    await sitAt(page, longGame(moves));
    games.push({ page, step: await measure(page, () => STACKED_TAPS) });
  }
  const delays = ({ page }) => page.evaluate(() => window.measured().delays);
  // In turn, so that a slow spell of the machine falls on both.
  while ((await delays(games[1])).length < 30) for (const { step } of games) await step();
  const [early, late] = (await Promise.all(games.map(delays))).map((taps) =>
    Math.round(taps.reduce((sum, ms) => sum + ms) / taps.length),
  );
  console.log(`Mean from tap to frame: ${early} ms early, ${late} ms after ${USUAL_MOVES * 10} moves`);
  expect(late).toBeLessThanOrEqual(early * 1.25);
});
