// The options form in the page. src/new_game/tests.rs covers its logic.

import { storedGame } from "./support/options.js";
import { button, dealNumber } from "./support/stacked.js";
import { expect, open, test } from "./support/test.js";

const preset = (page, name) => page.getByRole("radiogroup", { name: "Preset" }).getByRole("radio", { name });
const seat = (page, number, name) =>
  page.getByRole("group", { name: `Player ${number} is` }).getByRole("radio", { name });
const fault = (page) => page.getByRole("alert").filter({ hasText: /./ });
const customise = (page) => page.getByText("Custom rules", { exact: true }).press("Enter");

async function start(page) {
  await button(page, "Start the game").press("Enter");
  await expect(page).toHaveURL(/#\/game\//);
}

test("the options set the players and the deal, and say what is wrong only while it is", async ({ page }) => {
  await open(page, "#/stacked/new");
  await button(page, "Remove a player").click();
  await page.getByLabel("Name of player 1").fill("Ines");
  await seat(page, 2, "Person").check();
  await page.getByLabel("Name of player 2").fill("Ines");
  await expect(fault(page)).toContainText("same name");
  await page.getByLabel("Name of player 2").clear();
  await expect(fault(page)).toHaveCount(0);
  await seat(page, 2, "Expert").press("Space");
  await page.getByLabel("Deal number").fill("12x");
  await button(page, "Start the game").press("Enter");
  await expect(fault(page)).toContainText("whole number");
  await page.getByLabel("Deal number").fill("Deal 1 234 ");
  await start(page);
  await expect(page.locator(".lane-head bdi")).toHaveText(["Ines", "Edith", "Greta"]);
  expect(await dealNumber(page)).toBe("Deal 1234");
  expect(await storedGame(page)).toContain("expert");

  await open(page);
  await button(page, "Play STACKED!").press("Enter");
  await expect(page.locator(".lane-head bdi")).toHaveText(["Ines", "Hugo", "Greta", "Jun"]);
});

test("the form is as it was left after a game and a reload, and a guest’s name is not the owner’s", async ({
  page,
}) => {
  await open(page, "#/stacked/new");
  await expect(preset(page, "Sprint")).toHaveAccessibleDescription(/2 to 4 players, about \d+ minutes.*up to the 7/);
  await expect(page.getByRole("radiogroup", { name: "Preset", exact: true }).getByRole("radio")).toHaveCount(3);
  await expect(page.getByLabel("Brisk")).toBeHidden();
  await preset(page, "Classic").press("ArrowUp");
  await page.getByRole("radio", { name: "Pass the device" }).check();
  await page.getByLabel("Name of player 1").fill("Gran");
  await page.reload();
  await start(page);
  expect(await storedGame(page)).toContain('"goal":7');
  await page.goBack();
  await expect(preset(page, "Sprint")).toBeChecked();
  await expect(page.getByRole("radio", { name: "Pass the device" })).toBeChecked();
  await expect(page.getByLabel("Name of player 1")).toHaveValue("Gran");
  await open(page);
  await button(page, "Play STACKED!").press("Enter");
  await expect(page.locator(".lane-head bdi").first()).toHaveText("You");
});

test("an option refuses a value that leaves no game, and names a way out", async ({ page }) => {
  await open(page, "#/stacked/new");
  await expect(page.getByLabel("Decks")).toBeHidden();
  await customise(page);
  await page.getByLabel("Decks").selectOption("2");
  await page.getByLabel("The card that wins").selectOption("5");
  await expect(fault(page)).toContainText("Use more decks");
  await expect(page.getByLabel("The card that wins")).toHaveValue("13");
  await page.getByLabel("Decks").selectOption("4");
  await expect(fault(page)).toHaveCount(0);

  await open(page, "#/smokestack/new");
  await preset(page, "Ranks").check();
  await customise(page);
  await page.getByLabel("Suits only").click();
  await expect(fault(page)).toContainText("Turn one of the two off");
  await expect(page.getByLabel("Suits only")).not.toBeChecked();
  await expect(preset(page, "Ranks")).toBeChecked();
});

test("custom rules are named, kept, shared as a link and forgotten", async ({ page, newProfile }) => {
  const name = "Zoë’s 50% / <b>";
  await open(page, "#/stacked/new");
  await customise(page);
  await page.getByLabel("Cards in a draw").selectOption("3");
  await page.getByLabel("Discards within reach").selectOption("All");
  await page.getByLabel("A name for these rules").fill("brisk");
  await button(page, "Keep").press("Enter");
  await expect(fault(page)).toContainText("already have that name");
  await page.getByLabel("A name for these rules").fill(name);
  await button(page, "Keep").press("Enter");
  await expect(preset(page, name)).toBeChecked();
  const link = await page.getByLabel("Link to these rules").inputValue();
  await preset(page, "Classic").check();
  await page.reload();
  await preset(page, name).check();
  await customise(page);
  await button(page, "Forget").press("Enter");
  await expect(preset(page, name)).toHaveCount(0);

  const friend = await newProfile();
  await open(friend, link.replace("draw-3", "draw-9"));
  await expect(fault(friend)).toContainText("from 1 to 5");
  await expect(preset(friend, "Classic")).toBeChecked();
  await open(friend, link);
  await expect(friend.getByLabel("A name for these rules")).toHaveValue(name);
  await start(friend);
  expect(await storedGame(friend)).toMatch(/"draw":3.*"reach":200/);
});

test("a refused rule's error goes with the next change", async ({ page }) => {
  await open(page, "#/smokestack/new/ranks_only-1/rules/");
  await page.getByText("Custom rules", { exact: true }).click();
  await page.getByLabel(/^Suits only/).click();
  await expect(page.locator(".custom-options .fault:not(:empty)")).toHaveCount(1);
  await page.getByLabel("Two wild jokers").check();
  await expect(page.locator(".custom-options .fault:not(:empty)")).toHaveCount(0);
});
