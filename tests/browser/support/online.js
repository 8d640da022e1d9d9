// Online play, through a real Mosquitto on loopback that each test starts for itself.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { DIST, startHost } from "./host.js";
import { button, invitation, newDevice, seats } from "./live.js";
import { test as base, expect, open } from "./test.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function newBroker(folder) {
  const [port, socketPort] = [await freePort(), await freePort()];
  const config = `${folder}/mosquitto.conf`;
  await mkdir(folder, { recursive: true });
  const listeners = `listener ${port} 127.0.0.1\nlistener ${socketPort} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4`;
  await writeFile(config, `${listeners}\nallow_anonymous true\n`);
  const running = new Set();
  const run = (program, ...args) => {
    const child = spawn(program, args);
    running.add(child.once("exit", () => running.delete(child)));
    return child;
  };
  return {
    url: `ws://127.0.0.1:${socketPort}/mqtt`,
    /** Runs `mosquitto_sub` or `mosquitto_pub` against it. */
    client: (program, ...args) => run(program, "-h", "127.0.0.1", "-p", `${port}`, ...args),
    async start() {
      let log = "";
      run("mosquitto", "-c", config).stderr.on("data", (text) => (log += text));
      await expect.poll(() => log).toContain("running");
    },
    stop: () => Promise.all([...running].map((child) => child.kill("SIGKILL") && once(child, "exit"))),
  };
}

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

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  broker: async ({}, use, { outputDir }) => {
    const broker = await newBroker(outputDir);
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
    await use(async () => {
      const page = await newDevice(newProfile, { baseURL: site.url, viewport: { width: 375, height: 553 } });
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
