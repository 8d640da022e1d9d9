import { button, gather, join, seats } from "./support/live.js";
import { savedRecords, savedResults, storage } from "./support/storage.js";
import { expect, expectAccessible, test } from "./support/test.js";

const result = (page) => page.getByRole("region", { name: "Result" });
const notices = (page) => page.getByRole("complementary", { name: "Connections" });
const labels = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel.split(",")[0]).sort());

/** Three hasty players finish it in 13 turns of Brisk. */
const SHORT_DEAL = 14900;

/** Starts the game while the host's source of chance gives only this number. */
function startOnDeal(host, deal) {
  return button(host, "Start the game").evaluate((start, deal) => {
    crypto.getRandomValues = (bytes) => bytes.set(new Uint8Array(BigUint64Array.of(BigInt(deal)).buffer));
    start.click();
    delete crypto.getRandomValues;
  }, deal);
}

/** Presses the buttons of STACKED! as a hasty player would, until the result shows. */
function playStacked() {
  const press = (selector) => document.querySelector(selector)?.click() ?? document.querySelector(selector);
  const timer = setInterval(() => {
    if (document.querySelector(".result")) clearInterval(timer);
    else if (!press("dialog .primary") && !press(".actions .primary[aria-disabled=false]")) {
      if (document.querySelector(".fast-forward[aria-pressed=false]")) press(".fast-forward");
      press(".hand .spare");
    }
  }, 60);
}

/** Plays Smokestack by the marks of its aid, and grabs whatever set it finds, until the result shows. */
function playSmokestack() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  let seed = 1;
  const any = (cards) => {
    seed = (seed * 16807) % 2147483647;
    return cards[seed % cards.length];
  };
  const suit = (card) => card.ariaLabel.match(/ of (\w+)/)[1];
  const rank = (card) => "ac 2 3 4 5 6 7 8 9 10 ja qu ki".split(" ").indexOf(card.ariaLabel.slice(0, 2).trim());
  const isRun = (cards) => cards.every((card, index) => !index || rank(card) - rank(cards[index - 1]) <= 1);
  const turn = () => {
    const pile = all(".spill .card-button").sort((a, b) => rank(a) - rank(b));
    const runs = pile.map((_, first) => pile.slice(first, first + 4)).filter(isRun);
    const suits = pile.map((card) => pile.filter((other) => suit(other) === suit(card)).slice(0, 4));
    const [urged] = all(".urged button");
    const [picked] = all(".held [aria-pressed=true]");
    const best = (area) => all(`${area} .completes`)[0] ?? any(all(`${area} .card-button`));
    if (urged) return [urged];
    if (pile.length) return any([...runs, ...suits].filter((set) => set.length === 4)) ?? [];
    if (Number(all(".chimney")[0]?.ariaLabel.match(/\d+/)) < 4) return [];
    return [best(picked ? ".square" : ".held")];
  };
  const timer = setInterval(() => {
    for (const target of turn()) target?.click();
    if (all(".result").length) clearInterval(timer);
  }, 200);
}

/** Every device shows the same standings, and has saved the same record. */
async function expectOneResult(pages) {
  for (const page of pages) await expect(result(page)).toBeVisible({ timeout: 100_000 });
  const read = async (page) => ({
    standings: await page.locator(".standings").textContent(),
    games: (await savedRecords(page)).map(({ record, winners }) => ({ record, winners })),
    counted: (await savedResults(page)).length,
    unfinished: Object.keys(await storage(page)).filter((key) => key.includes("live/table/")).length,
  });
  const [first, ...others] = await Promise.all(pages.map(read));
  expect(first).toMatchObject({ games: [{ record: { mode: "live" } }], counted: 1, unfinished: 0 });
  for (const other of others) expect(other).toEqual(first);
}

async function inviteBack(host, guest, name) {
  if (!(await host.getByRole("dialog").count())) await button(host, "Invite back").first().click();
  await join(host, guest, name);
}

test("three devices play STACKED! to the end, through a drop and the host’s reload", async ({ newProfile }) => {
  const pages = await gather(newProfile, "Bo", "Cy");
  const [host, bo, cy] = pages;
  const hand = (page) => labels(page.locator(".hand").getByRole("button"));
  await host.getByLabel("STACKED!").check();
  await startOnDeal(host, SHORT_DEAL);
  for (const page of pages) await expect.poll(() => hand(page)).toHaveLength(10);
  await expect(bo.getByText("The host’s device holds the deck")).toBeVisible();
  const dealt = await Promise.all(pages.map(hand));

  await bo.reload();
  for (const page of [host, cy]) await expect(notices(page)).toContainText("Bo has dropped");
  await expectAccessible(host);
  await inviteBack(host, bo, "Bo");
  await expect(notices(cy)).toBeEmpty();

  await host.reload();
  await expect(notices(host)).toContainText("Cy has dropped");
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

test("three devices play Smokestack to the end, with a race, a stand-in bot and a rejoin", async ({ newProfile }) => {
  const pages = await gather(newProfile, "Bo", "Cy");
  const [host, bo, cy] = pages;
  const cards = (page, area) => page.locator(`${area} .card-button`);
  await host.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => void locks++;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect(await host.evaluate(() => locks)).toBe(1);
  await startOnDeal(host, 1);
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
});
