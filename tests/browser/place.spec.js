import { frozen } from "./support/links.js";
import { savedResults } from "./support/saves.js";
import { button, held, position, prompt, saveAndGo, savedMoves, sitAt } from "./support/stacked.js";
import { expect, open, test } from "./support/test.js";

test.use({ reducedMotion: "reduce", viewport: { width: 375, height: 553 } });

async function fromMenu(page, role, name) {
  await button(page, "Menu").press("Enter");
  await page.getByRole("dialog").getByRole(role, { name, exact: true }).press("Enter");
}

test("the rules, opened in a game, are that game’s and lead back to it", async ({ page }) => {
  await open(page);
  await button(page, "Play Lotte").click();
  await expect(page.locator(".own .track-ranks > :last-child")).toHaveAttribute("data-rank", "9");
  const game = page.url();
  await fromMenu(page, "link", "Rules");
  await expect(page.locator(".house-rule").first()).toBeVisible();
  await page.reload();
  await button(page, "Back to the game").last().click();
  await expect(page.locator(".hand")).toBeVisible();
  expect(page.url()).toBe(game);
});

test("a tutorial keeps its lesson through the rules and a reload", async ({ page }) => {
  await open(page, "#/stacked/learn");
  for (const _ of [1, 2]) await button(page, "Skip").press("Enter");
  await fromMenu(page, "link", "Rules");
  await button(page, "Back to the game").first().click();
  await expect(page.locator(".guide")).toContainText("Lesson 3 of");
  await page.reload();
  await expect(page.locator(".guide")).toContainText("Lesson 3 of");
});

test("a replay keeps its move through Play from here", async ({ page }) => {
  await sitAt(page, { ...frozen("records-1.jsonl").find(({ record }) => record?.game === "stacked").record, id: 9 });
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").click();
  const place = await page.getByRole("slider").getAttribute("aria-valuenow");
  expect(Number(place)).toBeGreaterThan(0);
  await button(page, "Play from here").click();
  await expect(page.locator(".hand")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", place);
});

for (const [game, address] of [
  ["Sprint", "#/stacked/play/sprint"],
  ["Smokestack", "#/smokestack/play"],
]) {
  test(`the menu of ${game} deals a new game, and resigning one counts a loss`, async ({ page }) => {
    await open(page, address);
    await expect(page).toHaveURL(/#\/game\//);
    const first = page.url();
    await fromMenu(page, "button", "New game");
    await expect(page).not.toHaveURL(first);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await fromMenu(page, "button", "Resign");
    await page
      .getByRole("dialog", { name: "Resign this game?" })
      .getByRole("button", { name: "Resign" })
      .press("Enter");
    await expect(page.getByRole("heading", { name: "You resigned" })).toBeVisible();
    await page.reload();
    await expect(page.getByRole("heading", { name: "You resigned" })).toBeVisible();
    expect(await savedResults(page)).toMatchObject([{ won: false }]);
  });
}

test("each discard within reach that can be played is offered, and its tip comes once", async ({ page }) => {
  const record = position({ hands: ["9D 9D 8C 8C 5H", "QS QS QH QH QC"], stacks: ["3S"], discard: "KD KC 4S" });
  const withReach = (id) => ({ ...record, id, rules: { reach: 4 } });
  const take = () => button(page, "Take the 4 of spades").click();
  await sitAt(page, withReach(7));
  await expect(page.locator(".reach").getByRole("button")).toHaveCount(1);
  await take();
  await expect(held(page, "4S")).toBeVisible();
  await expect(page.locator(".tip")).toContainText("A take:");

  await page.reload();
  await expect(held(page, "4S")).toBeVisible();
  await saveAndGo(page, withReach(8));
  await take();
  await expect(held(page, "4S")).toBeVisible();
  expect((await savedMoves(page)).count).toBe(1);
  await expect(page.locator(".tip")).toHaveCount(0);
});

test("a second Enter does not lift the next player’s curtain", async ({ page }) => {
  const players = [{ name: "Mo" }, { name: "Jo" }];
  await sitAt(page, position({ hands: ["9D 9D 8C 8C 5H", "QS QS QH QH QC"], players, moves: ["draw"] }));
  await button(page, "I am Mo").press("Enter");
  if (await page.getByRole("dialog").count()) await button(page, "Play my turn").press("Enter");
  await button(page, "Discard").press("Enter");
  await expect(page.getByRole("heading", { name: "Jo" }).last()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "I am Jo")).toBeVisible();
});

test("idle turns play themselves from the deal, until the menu turns that off", async ({ page }) => {
  // A fixed deal, since two blocks on offer would take the button's place.
  await open(page, "#/stacked/new");
  await page.getByLabel("Deal number").fill("11");
  await button(page, "Start the game").press("Enter");
  await expect(button(page, "Fast-forward")).toHaveAttribute("aria-pressed", "true");
  await expect(prompt(page)).toHaveText(/^You can|^Your turn: draw, or take/);
  await button(page, "Menu").click();
  await page.getByLabel("Idle turns play themselves").uncheck();
  await page.keyboard.press("Escape");
  await expect(button(page, "Fast-forward")).toHaveAttribute("aria-pressed", "false");
});
