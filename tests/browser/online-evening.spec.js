// An evening at an online table, from the invitation to the podium.
import { button, invitation, seats } from "./support/live.js";
import { expectOneResult, notices, playStacked, startOnDeal, startSmokestack } from "./support/live-play.js";
import { gatherOnline, hostOnline, joinOnline, NEWCOMER, test } from "./support/online.js";
import { expect, expectAccessible, open } from "./support/test.js";

test("a newcomer sees who invites them, picks a face, gets hints, and is waited for", async ({ phone }) => {
  const [host, bo] = [await phone(), await phone(NEWCOMER)];
  const link = await hostOnline(host);
  // A first face is random, and no two at a table are alike.
  await button(host, "Pick your face").click();
  await button(host, "Owl").press("Enter");
  await open(bo, link);
  await expect(bo.getByRole("heading", { name: /Ann.* invites you to .*Sprint/ })).toBeVisible();
  await expect(bo.getByRole("list", { name: "Who is here" })).toHaveText(/Ann/);
  await expectAccessible(bo);
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Pick your face").click();
  await button(bo, "Penguin").press("Enter");
  const face = await button(bo, "Pick your face").locator(".portrait").getAttribute("class");
  await button(bo, "Join").press("Enter");
  await expect.poll(() => seats(host).last().locator(".portrait").getAttribute("class")).toBe(face);

  await button(host, "Hints for Bo").click();
  await expect(seats(bo).last()).toContainText("has hints");
  await startSmokestack(host, 1);
  await expect(notices(host)).toContainText(/waits a moment for .*Bo/);
  await expect(bo.getByRole("dialog", { name: "How to play Smokestack" })).toBeVisible();
  await button(bo, "Ready").press("Enter");
  await expect(notices(host)).toBeEmpty();
  await expect(button(bo, "Hint")).toBeVisible();
  await expect(button(host, "Hint")).toHaveCount(0);
});

test("a host gets their table back by its invitation, and is warned before joining another", async ({ phone }) => {
  const [[host], other] = await Promise.all([gatherOnline(phone, "Bo"), phone()]);
  const link = await invitation(host);
  await host.goto("about:blank");
  await open(host, link);
  await expect(seats(host)).toHaveText([/Ann/, /Bo/]);
  await open(host, await hostOnline(other));
  await expect(host.getByText("Joining this one ends yours for everybody")).toBeVisible();
});

test("the evening outlives its host, and ends on a podium", { tag: "@slow" }, async ({ phone }) => {
  test.setTimeout(240_000);
  const pages = await gatherOnline(phone, "Bo", "Cy");
  const [host, bo, cy] = pages;
  const link = await invitation(host);
  await startOnDeal(host, 3);
  await Promise.all(pages.map((page) => page.evaluate(playStacked)));
  await expectOneResult(pages, 1);
  await button(host, "Change game or seats").click();
  await button(cy, "Leave the table").press("Enter");
  await button(cy, "Leave").press("Enter");
  await expect(seats(bo)).toHaveCount(2);
  await joinOnline(cy, link, "Cy");
  await expect(seats(bo)).toHaveText([/Ann/, /Bo/, /Cy(?! 2)/]);
  const points = (page) => page.getByText("Points this evening");
  const before = await points(cy).textContent();
  expect(before).toContain("Cy");

  await button(host, "Start the game").click();
  await expect(cy.locator(".hand button")).toHaveCount(10);
  await host.close();
  await expect(notices(cy)).toContainText("The host may have gone", { timeout: 70_000 });
  await expect(button(cy, "Leave the table")).toBeVisible();
  await button(bo, "Take over as host").press("Enter");
  await button(cy, "Follow Bo").press("Enter");
  await expect(points(cy)).toHaveText(before);

  await button(bo, "End the evening").press("Enter");
  await expect(cy.getByRole("heading", { name: "An evening of one game" })).toBeVisible();
  await expectAccessible(cy);
  await button(cy, "Share the podium").press("Enter");
  await expect(cy.getByLabel("Text to share")).toHaveValue(/1\. .*: 3 points, 1 win/);
});
