import {
  answer,
  button,
  gather,
  holdUpToCamera,
  hostTable,
  invitation,
  newDevice,
  paste,
  remove,
  seats,
} from "./support/live.js";
import { expect, expectAccessible, open, test } from "./support/test.js";

test("a reply is scanned, opened in a new tab or pasted, and each invitation admits one guest", async ({
  newProfile,
}) => {
  const [host, bo, cy] = await Promise.all([0, 1, 2].map(() => newDevice(newProfile)));
  await hostTable(host);
  await expect(host.getByText("must be on the same network")).toBeVisible();
  const first = await invitation(host);
  await expectAccessible(host);
  const [reply, late] = await Promise.all([answer(bo, first, "<b>Bo</b>"), answer(cy, first, "Cy")]);
  for (const link of [first, reply]) expect(new URL(link).hash).toMatch(/^#[A-Za-z0-9-]{1,400}$/);
  expect(await host.evaluate(() => peers.map((peer) => peer.settings.iceServers))).toEqual([[]]);

  await holdUpToCamera(host, await bo.getByRole("img", { name: "QR code" }).screenshot());
  await button(host, "Scan the reply").click();
  await expect(seats(host)).toHaveText([/Ann/, /<b>Bo<\/b>/]);
  await expect.poll(() => host.evaluate(() => camera.active)).toBe(false);
  await expect(seats(bo)).toHaveCount(2);
  await expectAccessible(bo);

  for (const [text, reason] of [
    [late, "each admits one guest"],
    [first, "That is an invitation"],
    [reply.slice(0, -9), "cut short"],
  ]) {
    await paste(host, text);
    await expect(host.getByRole("alert")).toContainText(reason);
  }

  const second = await answer(cy, await invitation(host), "Cy");
  const tab = await host.context().newPage();
  await open(tab, second);
  await expect(tab.getByText("Your lobby has the reply")).toBeVisible();
  await expect(seats(bo)).toHaveText([/Ann/, /Bo/, /Cy/]);

  await button(host, "Move Cy up").click();
  await host.getByRole("radio", { name: "Smokestack" }).check();
  await host.getByText("Custom rules", { exact: true }).click();
  await host.getByLabel("Two wild jokers").check();
  await expect(seats(bo)).toHaveText([/Ann/, /Cy/, /Bo/]);
  await expect(cy.getByText("Smokestack, with jokers")).toBeVisible();
  await remove(host, "Cy");
  await expect(cy.getByText("The host has taken you off the table.")).toBeVisible();
  await button(host, "Close the table").click();
  await button(host, "Leave").press("Enter");
  await expect(bo.getByText("The host has closed the table.")).toBeVisible();
});

test("bad messages are refused with a reason, and a look at the rules drops nobody", async ({ newProfile }) => {
  const [host, guest] = await gather(newProfile, "Bo");
  for (const [message, reason] of [
    ["text", "could not be read"],
    [[9, 0], "different version"],
    [Array(9000).fill(1), "too large"],
  ]) {
    await guest.evaluate((data) => peers[0].channel.send(data === "text" ? data : new Uint8Array(data)), message);
    await expect(guest.locator("#toast")).toContainText(reason);
  }
  await guest.getByRole("link", { name: "Read the rules meanwhile" }).click();
  await button(host, "Add a bot").click();
  await guest.goBack();
  await expect(seats(guest)).toHaveText([/Ann/, /Bo/, /normal bot/]);
});

test("a failed connection names its likely cause and offers turn links", async ({ newProfile }) => {
  const [host, guest] = await Promise.all([newDevice(newProfile), newDevice(newProfile)]);
  await host.clock.install();
  await hostTable(host);
  const reply = await answer(guest, await invitation(host), "Bo");
  await open(guest, "./?elsewhere");
  await paste(host, reply);
  await expect(host.getByText("Connecting…")).toBeVisible();
  await expect(host.getByLabel("Invitation link")).toBeVisible();
  await host.clock.fastForward(16_000);
  await expect(host.getByText("Most likely they are on different networks")).toBeVisible();
  await host.getByRole("link", { name: "Play by turn links" }).click();
  await expect(host.getByRole("radio", { name: "Send links" })).toBeChecked();

  await guest.evaluate(() => Object.assign(window, { offline: true }));
  await guest.getByRole("link", { name: "Play with friends" }).click();
  await guest.getByRole("link", { name: "Open a table in this room" }).click();
  await expect(guest.getByText("This device has no address")).toBeVisible();
  await guest.evaluate(() => Object.assign(window, { offline: false }));
  await button(guest, "Try again").click();
  await expect(guest.getByLabel("Invitation link")).toBeVisible();
});

test("the site’s file or the player’s setting names servers, and the lobby says which", async ({ newProfile }) => {
  const host = await newDevice(newProfile);
  const named = () => host.evaluate(() => peers.at(-1).settings.iceServers);
  await host.route("**/ice-servers.txt", (route) => route.fulfill({ body: "stun:site.invalid:3478\n" }));
  await hostTable(host);
  await expect(host.getByText("this page contacts stun:site.invalid:3478")).toBeVisible();
  expect(await named()).toMatchObject([{ urls: "stun:site.invalid:3478" }]);

  await host.getByText("Play across the internet").click();
  await host.getByLabel("Servers, one to a line").fill("turn:own.invalid");
  await button(host, "Save servers").click();
  await expect(host.getByText("is not a server")).toBeVisible();
  await host.getByLabel("Servers, one to a line").fill("turn:own.invalid me secret");
  await button(host, "Save servers").click();
  await expect(host.getByText("this page contacts turn:own.invalid.")).toBeVisible();
  expect(await named()).toEqual([{ urls: "turn:own.invalid", username: "me", credential: "secret" }]);
});

test("a reply that is taken a minute late still connects, though the guest’s address is hidden", {
  tag: "@slow",
}, async ({ newProfile }) => {
  const [host, guest] = await Promise.all([newDevice(newProfile), newDevice(newProfile)]);
  await guest.context().addInitScript(() => Object.assign(window, { hiddenAs: `${crypto.randomUUID()}.local` }));
  await hostTable(host);
  const reply = await answer(guest, await invitation(host), "Bo");
  // The browser's own timers give up meanwhile, and no clock of the page's can hurry them.
  await guest.waitForFunction(() => performance.now() > 60_000, null, { timeout: 90_000, polling: 1_000 });
  await expect(guest.getByLabel("Reply link")).toHaveValue(reply);
  await paste(host, reply);
  await expect(seats(guest)).toHaveText([/Ann/, /Bo/]);
  expect(await host.evaluate(() => peers[0].given)).toContain(await guest.evaluate(() => hiddenAs));
});
