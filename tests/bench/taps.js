// Tapping at a person's pace on a slowed processor, and timing each tap's frame.
import { fingersOn } from "../browser/support/smokestack.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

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

/** Runs in the page: the middle of the first of these that is there. */
export function placeOf(choices) {
  const found = choices.map((choice) => document.querySelector(choice)).find(Boolean);
  const box = found?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 3 };
}

/** `choose` is given the number of taps so far, and returns the next place, or nothing to wait. */
export async function tapperOn(page, choose) {
  const [touch, devtools] = [await fingersOn(page), await page.context().newCDPSession(page)];
  const slowDown = (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await page.evaluate(watchFrames);
  let taps = 0;
  return {
    measured: () => page.evaluate(() => window.measured()),
    /** A slowed page keeps a core busy even at rest, so it is slowed only for its own turn. */
    async tap(count) {
      await slowDown(4);
      for (const enough = taps + count; taps < enough; ) {
        const place = await choose(taps);
        if (place) {
          taps++;
          await touch("touchStart", { 0: place });
          await page.waitForTimeout(80);
          await touch("touchEnd", {});
        }
        // Without a pause, inputs would queue behind one another.
        await page.waitForTimeout(400);
      }
      await slowDown(1);
    },
  };
}
