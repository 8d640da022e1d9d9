// How quickly the tables answer on a slow processor, and whether anything grows with play.
import * as smokestack from "../browser/support/smokestack.js";
import { button, hurry, nextDemand, sitAt } from "../browser/support/stacked.js";
import { expect, open, test } from "../browser/support/test.js";
import { longGame } from "./long-game.js";

const USUAL_MOVES = 900;
const GAMES = 20;

test.use({ viewport: { width: 360, height: 640 } });

const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** Slows the processor four times, then notes every long task and the time from each input to the end of its frame. */
async function measure(page) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(() => {
    window.measured = { delays: [], longTasks: [] };
    const note = (list) =>
      window.measured.longTasks.push(...list.getEntries().map((task) => Math.round(task.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
    const afterFrame = ({ timeStamp }) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.measured.delays.push(performance.now() - timeStamp);
        port2.postMessage(0);
      });
    for (const input of ["pointerup", "keydown"]) addEventListener(input, afterFrame, true);
  });
}

async function report(page, name) {
  const { delays, longTasks } = await page.evaluate(() => window.measured);
  const [median, worst] = [0.5, 0.95].map((share) => Math.round(percentile(delays, share)));
  console.log(`${name}: ${delays.length} inputs to their frame, median ${median} ms, 95th percentile ${worst} ms`);
  console.log(`${name}: ${longTasks.length} tasks over 50 ms, the longest ${Math.max(0, ...longTasks)} ms`);
  expect.soft(worst).toBeLessThan(50);
  expect.soft(longTasks.length).toBe(0);
}

async function start(page, game, choose = async () => {}) {
  await open(page, `#/${game}/new`);
  await choose();
  await page.getByLabel("Deal number").fill("11");
  await button(page, "Start the game").click();
}

const KEYS = { draw: "d", take: "t", play: "p", discard: "x" };

async function answer(page, demand) {
  if (demand === "dialog") await page.locator("dialog .primary").press("Enter");
  else await page.keyboard.press(KEYS[demand]);
}

// A person leaves time between inputs; without it they would queue behind one another.
const think = (page) => page.waitForTimeout(350);

test("a game of STACKED! against three experts", async ({ page }) => {
  await start(page, "stacked", async () => {
    for (const expert of (await page.getByRole("radio", { name: "Expert" }).all()).slice(1)) await expert.check();
  });
  await nextDemand(page);
  await measure(page);
  await page.keyboard.press("f");
  for (let demand = await nextDemand(page); demand !== "result"; demand = await nextDemand(page)) {
    await think(page);
    await answer(page, demand);
    await think(page);
  }
  await report(page, "STACKED!");
});

test("a game of Smokestack", async ({ page }) => {
  await start(page, "smokestack");
  await expect(page.locator(".card-button").first()).toBeVisible();
  const cards = await page.locator(".card-button").all();
  const places = await Promise.all([cards[0], cards.at(-1), cards[1], cards.at(-2)].map(smokestack.centre));
  await measure(page);
  for (let tap = 0; tap < 100; tap++) {
    await page.mouse.click(places[tap % 4].x, places[tap % 4].y);
    await think(page);
  }
  await report(page, "Smokestack");
});

test("a move late in a very long game", async ({ newProfile }) => {
  const medians = [];
  for (const moves of [1, USUAL_MOVES * 10]) {
    const page = await newProfile({ viewport: { width: 360, height: 640 } });
    await sitAt(page, longGame(moves));
    await nextDemand(page);
    await measure(page);
    for (let input = 0; input < 30; input++) {
      await answer(page, await nextDemand(page));
      await think(page);
    }
    medians.push(Math.round(percentile(await page.evaluate(() => window.measured.delays), 0.5)));
    await page.close();
  }
  console.log(`Median from input to frame: ${medians[0]} ms early, ${medians[1]} ms after ${USUAL_MOVES * 10} moves`);
  expect(medians[1]).toBeLessThanOrEqual(medians[0] * 1.25);
});

/** Runs in the page, which is far quicker than a round trip for each press. */
async function playToTheEnd() {
  while (!document.querySelector(".result")) {
    const choices = ["dialog .primary", ".actions .primary[aria-disabled=false]"];
    choices
      .map((choice) => document.querySelector(choice))
      .find(Boolean)
      ?.click();
    await new Promise(requestAnimationFrame);
  }
}

test(`${GAMES} games in a row`, async ({ page, context }) => {
  await hurry(page);
  await page.addInitScript(() => {
    const buffer = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer").get;
    Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
      get() {
        window.programMemory = this;
        return buffer.call(this);
      },
    });
  });
  await start(page, "stacked", async () => {
    await page.getByRole("radio", { name: "Brisk" }).check();
    for (const _ of [4, 3]) await button(page, "Remove a player").click();
  });
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable");
  const samples = [];
  while (samples.length < GAMES) {
    await expect(page.locator(".hand button")).toHaveCount(10);
    await devtools.send("HeapProfiler.collectGarbage");
    const { metrics } = await devtools.send("Performance.getMetrics");
    const metric = (name) => metrics.find((found) => found.name === name).value;
    const programBytes = await page.evaluate(() => window.programMemory.buffer.byteLength);
    samples.push({ nodes: metric("Nodes"), scriptKB: metric("JSHeapUsedSize") >> 10, programKB: programBytes >> 10 });
    console.log(`Game ${samples.length}: ${JSON.stringify(samples.at(-1))}`);
    await page.keyboard.press("f");
    await page.evaluate(playToTheEnd);
    await button(page, "Play Again").press("Enter");
    await expect(page.locator(".result")).toHaveCount(0);
  }
  // The first games warm up the compiler and the allocator.
  const [early, late] = [samples.slice(2, 7), samples.slice(-5)];
  for (const size of Object.keys(samples[0])) {
    const [before, after] = [early, late].map((games) =>
      percentile(
        games.map((game) => game[size]),
        0.5,
      ),
    );
    console.log(`${size}: ${before} in games 3 to 7, ${after} in the last five`);
    expect.soft(after, size).toBeLessThanOrEqual(before * 1.2);
  }
});
