import { button } from "../browser/support/stacked.js";
import { open } from "../browser/support/test.js";

export const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** Starts deal 11 of a game, with whatever else `choose` sets in the options. */
export async function start(page, game, choose = async () => {}) {
  await open(page, `#/${game}/new`);
  await choose();
  await page.getByLabel("Deal number").fill("11");
  await button(page, "Start the game").press("Enter");
}
