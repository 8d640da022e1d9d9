// Games by link whose link is sent once, through a real broker.
import { button, playStackedTurn, result, turnLink } from "./support/links.js";
import { awaited, beginByTurns, inviteByLink, join } from "./support/mailbox.js";
import { test } from "./support/online.js";
import { expect, expectAccessible, open } from "./support/test.js";

const link = (page, name) => page.getByRole("link", { name });

async function resign(page) {
  await button(page, "Menu").press("Enter");
  await button(page, "Resign").press("Enter");
  await page
    .getByRole("dialog", { name: /Resign/ })
    .getByRole("button", { name: "Resign" })
    .press("Enter");
}

test("one link leads from the first screen to a rematch", async ({ phone }) => {
  const [ann, bob] = await Promise.all([phone(), phone()]);
  await open(ann);
  await link(ann, "Play with friends").click();
  await expect(link(ann, "Smokestack on this device")).toBeInViewport({ ratio: 1 });
  await link(ann, "Play by link").press("Enter");
  await ann.getByLabel("Your name").fill("Ann");
  await button(ann, "Start the game").press("Enter");
  await expect(ann.locator(".lane")).toHaveCount(2);
  await playStackedTurn(ann);
  await open(bob, await turnLink(ann).inputValue());
  await expect(bob.getByRole("heading", { name: /Ann.* asks you to play .*Duel/ })).toBeVisible();
  await expect(button(bob, "Join")).toBeInViewport({ ratio: 1 });
  await expectAccessible(bob);
  await bob.getByLabel("Your name").fill("Bob");
  await link(bob, "Read the rules").click();
  await expect(bob).toHaveURL(/rules/);
  await bob.goBack();
  await button(bob, "Join").press("Enter");
  await expect(ann.locator(".lane-head bdi").filter({ hasText: "Bob" })).toBeVisible();
  await expect(turnLink(ann)).toHaveCount(0);

  await ann.goto("#/");
  await resign(bob);
  await link(ann, /The result against .?Bob/).click();
  await expect(result(ann).getByRole("heading")).toHaveText(/You win: .?Bob.? has resigned/);
  await bob.goto("#/");
  await button(ann, "Play Again").press("Enter");
  await expect(link(bob, /A rematch against .?Ann/)).toContainText(/Wins: .*0.*Ann.*1/);
  await link(bob, /A rematch against/).click();
  await expect(bob.locator(".lane")).toHaveCount(2);
  expect(bob.url()).toBe(ann.url());
});

test("a turn says truly where it is, and waits for somebody who is away", async ({ phone, broker, faults }) => {
  faults.allow(/WebSocket connection to/);
  const [ann, bob] = await beginByTurns(phone);
  await ann.goto("about:blank");
  await playStackedTurn(bob);
  await expect(awaited(bob)).toContainText("Stored, but not yet delivered");
  await bob.evaluate(() => Object.assign(navigator, { share: async ({ text }) => (window.shared = text) }));
  await button(bob, /^Tell/).click();
  await expect.poll(() => bob.evaluate(() => window.shared)).toMatch(/Bob.* discarded .*your turn.*#turn-/);
  await button(bob, "Reactions").press("Enter");
  await button(bob, "Oops!").press("Enter");

  // The broker forgets the turn, so Bob's page posts it again.
  await broker.stop();
  await expect(turnLink(bob)).toBeVisible();
  await expect(bob.getByText("send this turn by hand")).toBeVisible();
  await broker.start();
  await ann.addInitScript(() => Object.assign(navigator, { setAppBadge: async (count) => (window.badge = count) }));
  await open(ann);
  await expect(ann).toHaveTitle(/^Your turn \(.?1.?\)/, { timeout: 30_000 });
  expect(await ann.evaluate(() => window.badge)).toBe(1);
  await expect(awaited(bob)).toContainText("Delivered");
  await link(ann, /Your turn/).click();
  await expect(ann.getByText(/Bob.*Oops!/)).toBeVisible();
  await playStackedTurn(ann);
  await expect(awaited(bob)).toHaveCount(0);
});

test("a second browser shows the game as it stands", { tag: "@slow" }, async ({ phone }) => {
  const [ann, bob, first] = await beginByTurns(phone);
  await playStackedTurn(bob);
  await expect(awaited(bob)).toContainText("Delivered");
  const hand = await bob.locator(".hand").ariaSnapshot();
  await Promise.all([ann.close(), bob.close()]);
  const real = await phone();
  await join(real, first, "Bobby");
  await button(real, "I am Bob").click();
  await expect(awaited(real)).toContainText(/Waiting for .?Ann/);
  expect(await real.locator(".hand").ariaSnapshot()).toBe(hand);
});

test("three people join by one link, and one of them does without a relay", { tag: "@slow" }, async ({ phone }) => {
  const [ann, bob, cy] = await Promise.all([phone(), phone(), phone()]);
  const first = await inviteByLink(ann, () => button(ann, "Add a player").click());
  await join(bob, first, "Bob");
  await playStackedTurn(bob);
  const sockets = [];
  cy.on("websocket", (socket) => sockets.push(socket));
  await open(cy, await turnLink(bob).inputValue());
  await cy.getByLabel("Do without a relay").check();
  await cy.getByLabel("Your name").fill("Cy");
  await button(cy, "Join").click();
  await playStackedTurn(cy);
  await open(ann, await turnLink(cy).inputValue());
  await expect(bob.locator(".lane-head bdi").filter({ hasText: /Ann|Bob|Cy/ })).toHaveCount(3);
  expect(sockets).toEqual([]);
});

test("somebody who asks for it is notified while a tab is open", { tag: "@slow" }, async ({ phone }) => {
  const [ann, bob] = await beginByTurns(phone);
  await ann.evaluate(() => {
    document.hasFocus = () => false;
    window.Notification = class {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(_, { body }) {
        window.notified = body;
      }
    };
  });
  await ann.goto("#/settings");
  await expect(ann.getByText("A closed page cannot be told")).toBeVisible();
  await ann.getByLabel("Notify me").check();
  await playStackedTurn(bob);
  await expect.poll(() => ann.evaluate(() => window.notified)).toMatch(/Your turn against .?Bob/);
});

test("a whole game is played to its result, to which the first link still leads", { tag: "@slow" }, async ({
  phone,
}) => {
  const [ann, bob, first] = await beginByTurns(phone);
  const playOut = async (page) => {
    for (;;) {
      await page.waitForFunction(() => {
        document.querySelector(".waiting-bar .skip")?.click();
        return !document.querySelector(".waiting-bar");
      });
      if (await result(page).isVisible()) return;
      await playStackedTurn(page);
    }
  };
  await Promise.all([ann, bob].map(playOut));
  for (const page of [ann, bob]) await expect(result(page)).toContainText("The result has been delivered");
  await bob.goto("#/");
  await open(bob, first);
  await expect(result(bob)).toBeVisible();
});
