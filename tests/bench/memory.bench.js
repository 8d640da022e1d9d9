// Whether the page grows from one game to the next.
import { button } from "../browser/support/stacked.js";
import { expect, test } from "../browser/support/test.js";
import { percentile, start } from "./support.js";

const GAMES = 20;

test.use({ viewport: { width: 360, height: 640 } });

/** Runs the page's clock and timers this many times faster. */
function speedUp(factor) {
  const [wait, now] = [window.setTimeout, performance.now.bind(performance)];
  window.setTimeout = (then, ms) => wait(then, ms / factor);
  performance.now = () => now() * factor;
}

function exposeProgramMemory() {
  const buffer = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer").get;
  Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
    get() {
      window.programMemory = this;
      return buffer.call(this);
    },
  });
}

/** Presses the first of these that it finds, in every frame. It runs in the page, to spare a round trip for each press. */
async function playToTheEnd(choices) {
  while (!document.querySelector(".result")) {
    const found = choices.map((choice) => document.querySelectorAll(choice)).find((all) => all.length > 0) ?? [];
    found[Math.floor(Math.random() * found.length)]?.click();
    await new Promise(requestAnimationFrame);
  }
}

async function expectNoGrowth(page, name, cards, choices) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const samples = [];
  while (samples.length < GAMES) {
    await expect(page.locator(cards).first()).toBeVisible();
    await page.evaluate(playToTheEnd, choices);
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await devtools.send("HeapProfiler.collectGarbage");
    const { metrics } = await devtools.send("Performance.getMetrics");
    const metric = (name) => metrics.find((found) => found.name === name).value;
    const programBytes = await page.evaluate(() => window.programMemory.buffer.byteLength);
    samples.push({ nodes: metric("Nodes"), scriptKB: metric("JSHeapUsedSize") >> 10, programKB: programBytes >> 10 });
    await button(page, "Play Again").press("Enter");
    await expect(page.locator(".result")).toHaveCount(0);
  }
  for (const size of Object.keys(samples[0])) {
    const sizes = samples.map((sample) => sample[size]);
    // The first games warm up the compiler and the allocator.
    const [early, late] = [sizes.slice(2, 7), sizes.slice(-5)].map((games) => percentile(games, 0.5));
    console.log(`${name}, ${size}: ${early} after games 3 to 7, ${late} after the last five`);
    expect.soft(late, size).toBeLessThanOrEqual(early * 1.2);
  }
}

test.beforeEach(({ page }) => page.addInitScript(exposeProgramMemory));

test(`${GAMES} games of STACKED! in a row`, async ({ page }) => {
  await page.addInitScript(speedUp, 1000);
  await start(page, "stacked", async () => {
    await page.getByText("Custom rules").click();
    await page.getByRole("radio", { name: "Brisk" }).check();
    for (const _ of [4, 3]) await button(page, "Remove a player").click();
  });
  const choices = ["dialog .primary", ".fast-forward[aria-pressed=false]", ".play[aria-disabled=false]"];
  await expectNoGrowth(page, "STACKED!", ".hand button", [...choices, ".actions .primary[aria-disabled=false]"]);
});

test(`${GAMES} games of Smokestack in a row`, async ({ page }) => {
  await page.addInitScript(speedUp, 30);
  await start(page, "smokestack");
  await expectNoGrowth(page, "Smokestack", ".card-button", [".urged", ".card-button"]);
});
