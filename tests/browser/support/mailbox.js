// A game by link that delivers itself.
import { said } from "./languages.js";
import { button, playStackedTurn, turnLink } from "./links.js";
import { expect, open } from "./test.js";

export const awaited = (page) => page.getByRole("complementary", { name: "Delivery" });

export async function join(page, link, name) {
  await open(page, link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
}

/** Ann has played her first turn of a Duel on a fixed deal. Returns the link. */
export async function inviteByLink(ann, arrange = async () => {}) {
  await open(ann, "#/stacked/new/links");
  await ann.getByLabel("Name of player 1").fill("Ann");
  await ann.getByLabel("Deal number").fill("4");
  await arrange();
  await button(ann, "Start the game").click();
  // So that the turn always comes back to her.
  await button(ann, "Menu").press("Enter");
  await ann.getByLabel("Idle turns play themselves").uncheck();
  await ann.keyboard.press("Escape");
  await playStackedTurn(ann);
  return turnLink(ann).inputValue();
}

/** Ann has sent the one link, and Bob has joined. */
export async function beginByTurns(phone) {
  const [ann, bob] = await Promise.all([phone(), phone()]);
  const link = await inviteByLink(ann);
  await join(bob, link, "Bob");
  await expect(awaited(ann)).toContainText(said("Delivered."));
  await expect(awaited(ann)).toContainText("Bob");
  return [ann, bob, link];
}
