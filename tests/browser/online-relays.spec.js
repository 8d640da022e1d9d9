// Live tables through relays as they really are.
import { aedes, freePort, ownersMosquitto, roughMosquitto } from "./support/brokers.js";
import { button } from "./support/live.js";
import {
  expectOneResult,
  notices,
  playSmokestack,
  playStacked,
  startOnDeal,
  startSmokestack,
} from "./support/live-play.js";
import { gatherOnline, test } from "./support/online.js";
import { expect, open } from "./support/test.js";

/** Keeps every notice that the table shows in `window.notices`. */
function watchNotices() {
  const aside = document.querySelector(".live-notices");
  window.notices = [];
  const note = () => aside.textContent && window.notices.push(aside.textContent);
  new MutationObserver(note).observe(aside, { subtree: true, childList: true });
}

async function startRace(pages) {
  await startSmokestack(pages[0], 1);
  for (const page of pages) {
    await expect(page.locator(".held .card-button")).toHaveCount(4);
    await expect(notices(page)).toBeEmpty();
    await page.evaluate(watchNotices);
  }
}

test.describe("through a proxy that limits and loses", () => {
  test.use({ kind: { make: roughMosquitto } });

  test("three people play Smokestack with no pause", { tag: "@slow" }, async ({ phone, broker }) => {
    const pages = await gatherOnline(phone, "Bo", "Cy");
    await startRace(pages);
    await Promise.all(pages.map((page) => page.evaluate(playSmokestack)));
    await expectOneResult(pages, 1);
    for (const page of pages) expect(await page.evaluate(() => window.notices)).toEqual([]);
    expect(broker.counts.lost).toBeGreaterThan(5);
    expect(broker.counts.limited).toBe(0);
  });
});

for (const [name, make] of [
  ["a second make of broker", aedes],
  ["the docs’ broker, over TLS and with a login", ownersMosquitto],
]) {
  test.describe(`through ${name}`, () => {
    test.use({ kind: { make } });

    test("two people play a Sprint", { tag: "@slow" }, async ({ phone }) => {
      const pages = await gatherOnline(phone, "Bo");
      await startOnDeal(pages[0], 3);
      await Promise.all(pages.map((page) => page.evaluate(playStacked)));
      await expectOneResult(pages, 1);
    });
  });
}

test.describe("in Settings", () => {
  test.use({ kind: { make: ownersMosquitto } });

  test("a test of relays says what it found, and shows no password", async ({ phone, broker, faults }) => {
    faults.allow(/WebSocket connection to/);
    const page = await phone();
    await open(page, "#/settings");
    await page.getByText("Your own relays").click();
    const relays = [
      `${broker.url} # ours`,
      broker.url.replace("p%40ss", "wrong"),
      `Ws://127.0.0.1:${await freePort()}`,
    ];
    await page.getByLabel("Relays, one to a line").fill(relays.join("\n"));
    await button(page, "Test these relays").click();
    const findings = page.locator(".relay-findings li");
    await expect(findings).toHaveText([/^wss:..127.* All is well/, /^wss:..127.* refuses the connection/, /No answer/]);
  });
});

/** Hides the page, and holds its timers back for a minute, as Chrome does. */
function hide() {
  const { setTimeout } = window;
  window.setTimeout = (call, ms) => setTimeout(call, Math.max(ms, 60_000));
  window.requestAnimationFrame = () => 0;
  Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}

test("a hidden guest’s title calls them to the game and to their turn", async ({ phone }) => {
  const [host, bo] = await gatherOnline(phone, "Bo");
  for (const _ of [1, 2]) await button(host, "Add a bot").click();
  await bo.evaluate(hide);
  await startOnDeal(host, 3);
  await expect(bo).toHaveTitle(/^(A game has begun|Your turn)/);
  await host.evaluate(playStacked);
  await expect(bo).toHaveTitle(/^Your turn/, { timeout: 60_000 });
});

test("a race keeps its pace while the host’s tab is hidden", { tag: "@slow" }, async ({ phone }) => {
  const [host, bo] = await gatherOnline(phone, "Bo");
  for (const _ of [1, 2]) await button(host, "Add a bot").click();
  await startRace([host, bo]);
  await host.evaluate(hide);
  const deck = async () => Number((await bo.locator(".chimney").getAttribute("aria-label")).match(/\d+/));
  const before = await deck();
  await expect.poll(deck, { timeout: 55_000 }).toBeLessThan(before - 11);
  expect(await bo.evaluate(() => window.notices)).toEqual([]);
});
