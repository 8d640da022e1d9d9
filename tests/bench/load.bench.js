// How soon the site shows and starts on a poor connection, from a host that compresses.
import { DIST, startHost } from "../browser/support/host.js";
import { expect, test } from "../browser/support/test.js";
import { percentile } from "./support.js";

const RUNS = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Notes the time of the first frame that has the Play button in it. */
function watchForPlay() {
  window.playable = new Promise((resolve) => {
    const look = () => {
      const controls = [...document.querySelectorAll("a, button")];
      const found = controls.some((control) => control.textContent.includes("Play STACKED!"));
      requestAnimationFrame(found ? () => resolve(performance.now()) : look);
    };
    look();
  });
}

async function visit(context, url) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(watchForPlay);
  await page.goto(url);
  const times = await page.evaluate(async () => {
    const playable = await window.playable;
    await navigator.serviceWorker.ready;
    return { playable, paint: performance.getEntriesByName("first-contentful-paint")[0].startTime };
  });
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
  report("First paint", 1000, (run) => run.first.paint);
  report("A game can be started", 2500, (run) => run.first.playable);
  report("A game can be started, second visit", 500, (run) => run.second.playable);
});
