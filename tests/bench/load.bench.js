// How soon the site shows and starts on a poor connection, from a host that compresses.
import { DIST, startHost } from "../browser/support/host.js";
import { expect, test } from "../browser/support/test.js";
import { percentile } from "./support.js";

const RUNS = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Presses the main button in the first frame that shows it, and notes that time and the time of the first table. */
function playAtOnce() {
  const frameWith = (selector) =>
    new Promise((resolve) => {
      const look = () =>
        requestAnimationFrame(
          document.querySelector(selector)?.checkVisibility() ? () => resolve(performance.now()) : look,
        );
      look();
    });
  window.times = (async () => {
    const firstScreen = await frameWith("#play-rival");
    document.querySelector("#play-rival").click();
    return { firstScreen, table: await frameWith(".hand") };
  })();
}

async function visit(context, url) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(playAtOnce);
  await page.goto(url);
  const times = await page.evaluate(() => navigator.serviceWorker.ready.then(() => window.times));
  await page.close();
  return times;
}

test("loading at 1.6 Mbit/s with 150 ms of latency", async ({ newProfile }) => {
  const host = await startHost(DIST, { gzip: true });
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const context = (await newProfile({ serviceWorkers: "allow" })).context();
    runs.push({ first: await visit(context, host.url), second: await visit(context, host.url) });
    await context.close();
  }
  await host.stop();

  const report = (name, limit, pick) => {
    const median = percentile(runs.map(pick), 0.5);
    console.log(`${name}: ${Math.round(median)} ms (median of ${RUNS}; target ${limit} ms)`);
    expect.soft(median, name).toBeLessThanOrEqual(limit);
  };
  report("The first screen takes a tap", 800, (run) => run.first.firstScreen);
  report("A table", 6500, (run) => run.first.table);
  report("A table, second visit", 400, (run) => run.second.table);
});
