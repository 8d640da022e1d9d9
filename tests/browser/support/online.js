// Online play, through a real broker on loopback that each test starts for itself.

import { once } from "node:events";
import { plainMosquitto } from "./brokers.js";
import { DIST, startHost } from "./host.js";
import { button, invitation, newDevice, seats } from "./live.js";
import { test as base, expect, open } from "./test.js";

/** Runs in the page. `cutSockets()` kills those that are open with no event, as a phone does. */
function exposeSockets() {
  const sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(...details) {
      super(...details);
      sockets.push(this);
      for (const event of ["open", "message", "close"]) {
        this.addEventListener(event, (it) => this.isCut && it.stopImmediatePropagation());
      }
      this.isCut = window.isOffline;
    }

    send(bytes) {
      if (!this.isCut) super.send(bytes);
    }
  };
  window.cutSockets = () => sockets.map((socket) => Object.assign(socket, { isCut: true })).length;
}

/** `phone(NEWCOMER)` gives a device that does not press Ready by itself. */
export const NEWCOMER = Symbol("newcomer");

export const test = base.extend({
  /** A test may name another of `brokers.js`. */
  kind: [{ make: plainMosquitto }, { option: true }],

  broker: async ({ kind }, use, { outputDir }) => {
    const broker = await kind.make(outputDir);
    await broker.start();
    await use(broker);
    await broker.stop();
  },

  site: async ({ broker }, use) => {
    const site = await startHost(DIST, { relays: [broker.url] });
    await use(site);
    await site.stop();
  },

  /** `await phone()` gives a new device, on a site whose only relay is `broker`. */
  phone: async ({ site, newProfile }, use) => {
    await use(async (who) => {
      const options = { baseURL: site.url, viewport: { width: 375, height: 553 }, ignoreHTTPSErrors: true };
      const page = await newDevice(newProfile, options, who === NEWCOMER);
      await page.context().addInitScript(exposeSockets);
      return page;
    });
  },
});

/** Opens a table for Ann, and returns its link. */
export async function hostOnline(host) {
  await open(host, "#/live");
  await host.getByLabel("Your name").fill("Ann");
  await button(host, "Invite online").click();
  await expect(button(host, "Invite in the same room")).toBeVisible();
  return invitation(host);
}

export async function joinOnline(guest, link, name) {
  await open(guest, link);
  await guest.getByLabel("Your name").fill(name);
  await button(guest, "Join").click();
}

/** Ann's device and then one for each name, seated in that order. */
export async function gatherOnline(phone, ...names) {
  const pages = await Promise.all(["Ann", ...names].map(phone));
  const link = await hostOnline(pages[0]);
  for (const [index, name] of names.entries()) {
    await joinOnline(pages[index + 1], link, name);
    await expect(seats(pages[0])).toHaveCount(index + 2);
  }
  return pages;
}

/** Stops the page and kills its sockets. The function returned wakes it, as if ten minutes had passed. */
export async function lockPhone(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Debugger.enable");
  const paused = once(devtools, "Debugger.paused");
  const woken = page.evaluate(() => {
    cutSockets();
    // biome-ignore lint/suspicious/noDebugger: it stops the page's timers too.
    debugger;
    const now = performance.now.bind(performance);
    performance.now = () => now() + 600_000;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await paused;
  return () => devtools.detach().then(() => woken);
}

/** Takes the page's network away. The function returned gives it another. */
export async function loseNetwork(page) {
  await page.evaluate(() => (window.isOffline = cutSockets() >= 0));
  return () => page.evaluate(() => Object.assign(window, { isOffline: false }).dispatchEvent(new Event("online")));
}
