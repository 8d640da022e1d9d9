// Playing at a live table, whichever way its devices are joined.
import { button } from "./stacked.js";
import { savedRecords, savedResults, storage } from "./storage.js";
import { expect } from "./test.js";

export const result = (page) => page.getByRole("region", { name: "Result" });
export const notices = (page) => page.getByRole("complementary", { name: "Connections" });
export const labels = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel.split(",")[0]).sort());

/** Three hasty players finish it in 13 turns of Brisk. */
export const SHORT_DEAL = 14900;

/** Starts the game while the host's source of chance gives only this number. */
export function startOnDeal(host, deal) {
  return button(host, "Start the game").evaluate((start, deal) => {
    crypto.getRandomValues = (bytes) => bytes.set(new Uint8Array(BigUint64Array.of(BigInt(deal)).buffer));
    start.click();
    delete crypto.getRandomValues;
  }, deal);
}

export async function startSmokestack(host, deal) {
  await host.getByRole("radio", { name: "Smokestack" }).check();
  await startOnDeal(host, deal);
}

/** Presses the buttons of STACKED! as a hasty player would, until the result shows. */
export function playStacked() {
  const press = (selector) => document.querySelector(selector)?.click() ?? document.querySelector(selector);
  const timer = setInterval(() => {
    if (document.querySelector(".result")) clearInterval(timer);
    else if (!press("dialog .primary") && !press(".actions .primary[aria-disabled=false]")) {
      if (document.querySelector(".fast-forward[aria-pressed=false]")) press(".fast-forward");
      // A discard that is a real choice has to be picked.
      if (document.querySelector(".stacked:not(.racing) .own.to-move")) press(".hand [aria-pressed=false]");
    }
  }, 60);
}

/** Plays Smokestack by the marks of its aid, and grabs whatever set it finds, until the result shows. */
export function playSmokestack() {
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
    const [urged] = all(".urged");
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

/** Every device shows the same standings, and has saved the same record. Only an online table stays saved. */
export async function expectOneResult(pages, tables = 0) {
  for (const page of pages) await expect(result(page)).toBeVisible({ timeout: 100_000 });
  const read = async (page) => ({
    standings: await page.locator(".standings").textContent(),
    games: (await savedRecords(page)).map(({ record, winners }) => ({ record, winners })),
    counted: (await savedResults(page)).length,
  });
  await expect(async () => {
    const [first, ...others] = await Promise.all(pages.map(read));
    expect(first).toMatchObject({ games: [{ record: { mode: "live" } }], counted: 1 });
    for (const other of others) expect(other).toEqual(first);
  }).toPass({ timeout: 15_000 });
  const keys = (await Promise.all(pages.map(storage))).flatMap(Object.keys);
  expect(keys.filter((key) => key.includes("live/table/"))).toHaveLength(tables);
}
