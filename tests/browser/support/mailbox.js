// A game by turns that delivers itself.
import { button, confirmation, playStackedTurn, turnLink } from "./links.js";
import { expect, open } from "./test.js";

export const awaited = (page) => page.getByRole("complementary", { name: "Delivery" });

/** Ann has sent the one link, after her turn if that came first, and Bob has taken up his first turn. */
export async function beginByTurns(phone, deal = "4") {
  const [ann, bob] = await Promise.all([phone(), phone()]);
  await open(ann, "#/friends");
  await ann.getByRole("link", { name: "STACKED! by turns" }).click();
  await ann.getByRole("radio", { name: "Duel" }).check();
  await ann.getByLabel("Name of player 1").fill("Ann");
  await ann.getByLabel("Name of player 2").fill("Bob");
  await ann.getByLabel("Deal number").fill(deal);
  await button(ann, "Start the game").click();
  await expect(confirmation(ann).or(turnLink(ann))).toBeVisible();
  if (await confirmation(ann).isVisible())
    await confirmation(ann)
      .press("Enter")
      .then(() => playStackedTurn(ann));
  const link = await turnLink(ann).inputValue();
  await open(bob, link);
  await button(bob, "I am Bob").click();
  return [ann, bob, link];
}
