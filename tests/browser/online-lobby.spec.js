// One link for everybody, and the host's say over who stays.
import { once } from "node:events";
import { button, invitation, remove, seats } from "./support/live.js";
import { notices, playStacked, result, startOnDeal } from "./support/live-play.js";
import { gatherOnline, hostOnline, joinOnline, test } from "./support/online.js";
import { savedResults } from "./support/storage.js";
import { expect, expectAccessible, open } from "./support/test.js";

const startSprint = (host) => startOnDeal(host, 3);

test("everybody opens one link at once, and the lobby fits a phone", async ({ phone }) => {
  const [host, ...guests] = await Promise.all([0, 1, 2, 3].map(phone));
  const sockets = [];
  host.on("websocket", (socket) => sockets.push(socket));
  await open(host);
  await host.getByRole("link", { name: "Play with friends" }).click();
  await expectAccessible(host);
  expect(sockets).toEqual([]);
  await host.getByRole("link", { name: "Open an online table" }).click();
  const link = await invitation(host);
  expect(new URL(link).hash).toMatch(/^#[A-Za-z0-9-]{1,120}$/);

  await Promise.all(guests.map((guest, index) => joinOnline(guest, link, ["Bo", "Cy", "<b>Di</b>"][index])));
  for (const page of [host, ...guests]) await expect(seats(page)).toHaveCount(4);
  await expect(seats(guests[0]).first()).toHaveText(/^\s*Host\s*$/);
  await expect(seats(host).getByText("<b>Di</b>", { exact: true })).toBeVisible();
  for (const part of [host.getByRole("img", { name: "QR code" }), seats(host).last(), button(host, "Start the game")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("the host removes a member and locks the table, and reactions can be muted", async ({ phone }) => {
  const [host, bo, cy] = await gatherOnline(phone, "Bo", "Cy");
  await bo.getByLabel("Mute reactions").check();
  await button(cy, "Wow!").click();
  await expect(host.locator("#toast")).toContainText(/Cy.*: Wow!/);
  await remove(host, "Cy");
  await expect(cy.getByText("The host has taken you off the table.")).toBeVisible();
  await expect(seats(bo)).toHaveCount(2);
  await expect(bo.locator("#toast")).toBeEmpty();

  await open(cy, await invitation(host));
  await cy.reload();
  await expect(cy.getByText("The host has taken you off the table.")).toBeVisible();
  await host.getByLabel("Lock the table").check();
  const di = await phone();
  await open(di, await invitation(host));
  await expect(di.getByText("The host has locked the table.")).toBeVisible();
  await bo.reload();
  await expect(seats(bo)).toHaveText([/Ann/, /Bo/]);
  await button(host, "Close the table").click();
  await button(host, "Leave").press("Enter");
  await expect(bo.getByText("The host has closed the table.")).toBeVisible();
});

test("a host beyond the seats watches with no hand, and sees the result", { tag: "@slow" }, async ({ phone }) => {
  const [host, bo] = await gatherOnline(phone, "Bo");
  for (const _ of [1, 2, 3]) await button(host, "Add a bot").click();
  for (const name of ["Bo", "Ines", "Greta", "Jun"]) await button(host, `Move ${name} up`).click();
  await startSprint(host);
  await expect(host.getByText("You play the next game")).toBeVisible();
  await expect(host.locator(".hand button")).toHaveCount(0);
  await expect(button(host, "Start the game")).toHaveCount(0);
  await expectAccessible(host);
  await bo.evaluate(playStacked);
  await expect(result(host)).toBeVisible({ timeout: 100_000 });
  expect(await savedResults(host)).toEqual([]);
});

test("a game fetches its players from other screens, and says who left and that it was ended", async ({ phone }) => {
  const [host, bo, cy] = await gatherOnline(phone, "Bo", "Cy");
  await bo.getByRole("link", { name: "Read the rules meanwhile" }).click();
  await expect(bo.getByRole("button", { name: /^Play/ })).toHaveCount(0);
  await cy.goto("#/");
  await startSprint(host);
  for (const page of [bo, cy]) await expect(page.locator(".hand button")).toHaveCount(10);
  await bo.goto("#/games");
  await bo.getByRole("link", { name: "Go to the table" }).click();

  await button(cy, "Who is here").click();
  await button(cy, "Leave the table").press("Enter");
  await button(cy, "Leave").press("Enter");
  await expect(notices(bo)).toContainText("Cy has left");
  await button(host, "Who is here").click();
  await button(host, "End this game").press("Enter");
  await button(host, "End it").press("Enter");
  await expect(bo.locator("#toast")).toContainText("The host has ended the game.");
  await expect(seats(bo)).toHaveText([/Ann/, /Bo/]);
});

test("only one tab holds a table, and one left open is not taken up unasked", { tag: "@slow" }, async ({ phone }) => {
  const [host, bo] = await gatherOnline(phone, "Bo");
  await startSprint(host);
  const second = await host.context().newPage();
  await open(second, "#/live");
  await expect(second.getByText("Your table is open in another tab")).toBeVisible();
  await button(second, "Move the table to this tab").click();
  await expect(second.locator(".hand button")).toHaveCount(10);
  await expect(notices(second)).toBeEmpty();
  await expect(host.getByText("Your table is open in another tab")).toBeVisible();

  // A tab that is busy answers late.
  await second.evaluate(() => {
    const { postMessage } = BroadcastChannel.prototype;
    BroadcastChannel.prototype.postMessage = function (message) {
      setTimeout(() => postMessage.call(this, message), 1_500);
    };
  });
  await host.reload();
  await expect(host.getByText("Your table is open in another tab")).toBeVisible();

  await host.close();
  const third = await second.context().newPage();
  await second.close();
  await open(third, "#/live");
  await expect(third.getByText(/Sprint, with .*Ann.* and .*Bo/)).toBeVisible();
  await button(third, "Close it and open a new one").click();
  await expect(seats(third)).toHaveCount(1);
  await expect(bo.locator(".hand button")).toHaveCount(10);
});

test("with no relay the page says so and offers the other ways, and a player can name one", async ({
  page,
  broker,
}) => {
  await hostOnline(page);
  await expect(page.getByRole("alert")).toContainText("This site names no relay");
  await expect(page.getByRole("link", { name: "Other ways to play with friends" })).toBeVisible();
  await page.getByText("Your own relays").click();
  for (const relay of ["https://relay.invalid", broker.url]) {
    await page.getByLabel("Relays, one to a line").fill(relay);
    await button(page, "Save relays").click();
    await expect(page.getByText("is not a relay")).toHaveCount(relay === broker.url ? 0 : 1);
  }
  await expect(page.getByText("This site names no relay")).toHaveCount(0);
  // The broker stops first, which would fail a socket that is still opening.
  await page.close();
});

test("a subscriber to every topic sees no name, and what it publishes changes nothing", { tag: "@slow" }, async ({
  phone,
  broker,
}) => {
  let heard = "";
  broker.client("mosquitto_sub", "-t", "#", "-F", "%t %x").stdout.on("data", (text) => (heard += text));
  const [host, guest] = await gatherOnline(phone, "Bartholomew");
  await startSprint(host);
  await expect(guest.locator(".hand button")).toHaveCount(10);
  const messages = heard
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  expect(messages.length).toBeGreaterThan(5);
  expect(heard).not.toContain(Buffer.from("Bartholomew").toString("hex"));

  for (const [topic, hex] of messages) {
    for (const bytes of [Buffer.from(hex, "hex"), Buffer.alloc(hex.length ** 2 % 90_000, 7)]) {
      const publisher = broker.client("mosquitto_pub", "-t", topic, "-s", "--repeat", "20");
      publisher.stdin.end(bytes);
      await once(publisher, "exit");
    }
  }
  await Promise.all([host, guest].map((page) => page.evaluate(playStacked)));
  for (const page of [host, guest]) await expect(result(page)).toBeVisible({ timeout: 100_000 });
});
