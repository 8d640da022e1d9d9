// Games by turns whose link is sent once.
import { button, playStackedTurn, result, turnLink } from "./support/links.js";
import { playStacked } from "./support/live-play.js";
import { awaited, beginByTurns } from "./support/mailbox.js";
import { test } from "./support/online.js";
import { storage } from "./support/storage.js";
import { expect, open } from "./support/test.js";

test("a turn waits for somebody who is away, and the first screen and the title say so", async ({
  phone,
  broker,
  faults,
}) => {
  faults.allow(/WebSocket connection to/);
  const [ann, bob] = await beginByTurns(phone);
  await ann.goto("about:blank");
  await playStackedTurn(bob);
  await expect(awaited(bob)).toContainText(/Waiting for .?Ann/);
  await bob.evaluate(() => Object.assign(navigator, { share: async ({ text }) => (window.shared = text) }));
  await button(bob, /^Nudge/).click();
  await expect.poll(() => bob.evaluate(() => window.shared)).toMatch(/your turn.*#turn-/);

  // The broker forgets the turn, so Bob's page posts it again.
  await broker.stop();
  await expect(turnLink(bob)).toBeVisible();
  await expect(bob.getByText("send this turn by hand")).toBeVisible();
  await broker.start();
  await open(ann);
  await expect(ann).toHaveTitle(/^Your turn/, { timeout: 30_000 });
  await ann.getByRole("link", { name: /Your turn/ }).click();
  await playStackedTurn(ann);
  await expect(awaited(bob)).toHaveCount(0);
});

test("with both there it plays like a live game, and at the end the mailbox is cleared", { tag: "@slow" }, async ({
  phone,
  broker,
}) => {
  const [ann, bob, link] = await beginByTurns(phone);
  await Promise.all([ann, bob].map((page) => page.evaluate(playStacked)));
  for (const page of [ann, bob]) await expect(result(page)).toBeVisible({ timeout: 100_000 });
  const mailboxes = async () =>
    (await Promise.all([ann, bob].map(storage))).flatMap(Object.keys).filter((key) => key.includes("mailbox"));
  await expect.poll(mailboxes).toEqual([]);
  const held = await broker.client("mosquitto_sub", "-t", "#", "--retained-only", "-W", "1").stdout.toArray();
  expect(held).toEqual([]);
  await open(bob, link);
  await bob.getByRole("link", { name: "Go to the saved game" }).click();
  await expect(result(bob)).toBeVisible();
});

test("whoever makes a game needs no link in return, even if the first turn is not theirs", { tag: "@slow" }, async ({
  phone,
}) => {
  const [ann, bob] = await beginByTurns(phone, "2");
  await playStackedTurn(bob);
  await expect(awaited(bob)).toContainText(/Waiting for .?Ann/);
  await expect(ann.locator(".own.to-move")).toBeVisible();
});
