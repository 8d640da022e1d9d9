import { button, gather, join, seats } from "./support/live.js";
import {
  expectOneResult,
  labels,
  notices,
  playSmokestack,
  playStacked,
  SHORT_DEAL,
  startOnDeal,
  startSmokestack,
} from "./support/live-play.js";
import { savedRecords } from "./support/storage.js";
import { expect, expectAccessible, test } from "./support/test.js";

async function inviteBack(host, guest, name) {
  if (!(await host.getByRole("dialog").count())) await button(host, "Invite back").first().click();
  await join(host, guest, name);
}

test("three devices play STACKED! to the end, through a drop and the host’s reload", { tag: "@slow" }, async ({
  newProfile,
}) => {
  const pages = await gather(newProfile, "Bo", "Cy");
  const [host, bo, cy] = pages;
  const hand = (page) => labels(page.locator(".hand").getByRole("button"));
  await host.getByText("Custom rules").click();
  await host.getByRole("radio", { name: "Brisk" }).check();
  await startOnDeal(host, SHORT_DEAL);
  for (const page of pages) await expect.poll(() => hand(page)).toHaveLength(10);

  const dealt = await Promise.all(pages.map(hand));

  await bo.reload();
  for (const page of [host, cy]) await expect(notices(page)).toContainText("Bo has dropped");
  await expectAccessible(host);
  await inviteBack(host, bo, "Bo");
  await expect(notices(cy)).toBeEmpty();

  await host.reload();
  await expect(notices(host)).toContainText("Bo and Cy have dropped");
  await inviteBack(host, cy, "Cy");
  await inviteBack(host, bo, "Bo");
  expect(await Promise.all(pages.map(hand))).toEqual(dealt);

  await Promise.all(pages.map((page) => page.evaluate(playStacked)));
  await expectOneResult(pages);
  await button(host, "Change game or seats").click();
  await expect(seats(cy)).toHaveCount(3);
  const [{ record }] = await savedRecords(cy);
  await cy.goto(`#/game/${record.id}`);
  await expect(cy).toHaveURL(/replay$/);
});

test("three devices play Smokestack to the end, with a race, a stand-in bot and a rejoin", { tag: "@slow" }, async ({
  newProfile,
}) => {
  const pages = await gather(newProfile, "Bo", "Cy");
  const [host, bo, cy] = pages;
  const cards = (page, area) => page.locator(`${area} .card-button`);
  await host.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => void locks++;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect(await host.evaluate(() => locks)).toBe(1);
  await startSmokestack(host, 1);
  for (const page of pages) await expect(cards(page, ".held")).toHaveCount(4);

  // Cy's swap is held up on its way, so it shows on Cy's screen alone while Bo takes the card.
  await cy.evaluate(() => {
    const { channel } = peers[0];
    const held = [];
    channel.send = (bytes) =>
      bytes.length > 12 ? held.push(bytes.slice()) : RTCDataChannel.prototype.send.call(channel, bytes);
    window.release = () => delete channel.send && held.map((bytes) => channel.send(bytes));
  });
  const swap = (page) =>
    page.evaluate(() => {
      const [give, take] = [".held", ".square"].map((area) => document.querySelector(`${area} .card-button`));
      const name = take.ariaLabel.split(",")[0];
      give.click();
      take.click();
      return name;
    });
  const contested = await swap(cy);
  await expect.poll(() => labels(cards(cy, ".held"))).toContain(contested);
  await swap(bo);
  await expect.poll(() => labels(cards(host, ".square"))).not.toContain(contested);
  await cy.evaluate(() => release());
  await expect(cy.locator("#announcements")).toContainText(`Too late: Bo took the ${contested}`);
  expect(await labels(cards(cy, ".held"))).not.toContain(contested);

  await bo.evaluate(() => peers[0].channel.close());
  await expect(bo.getByText("The connection to the host is lost.")).toBeVisible();
  await expect(cy.locator(".veil")).toHaveText("Paused");
  await expect(cards(cy, ".scramble")).toHaveCount(0);
  await button(host, "Let a bot play").click();
  await expect(notices(cy)).toContainText("A bot plays until they are back");
  await inviteBack(host, bo, "Bo");
  await expect(notices(host)).toBeEmpty();

  await Promise.all(pages.map((page) => page.evaluate(playSmokestack)));
  await expectOneResult(pages);
  await button(host, "Play Again").click();
  for (const page of pages) await expect(cards(page, ".held")).toHaveCount(4);
  const [{ record }] = await savedRecords(cy);
  await cy.goto(`#/game/${record.id}/replay`);
  await expect(cy.locator(".replay .dock")).toContainText("Cy");
});
