import { readFile } from "node:fs/promises";
import { download } from "./support/saves.js";
import { button } from "./support/stacked.js";
import { expect, open, test } from "./support/test.js";

const chart = (page, name) => page.getByRole("table", { name, exact: true });
const finished = (page) => expect(button(page, "Save as CSV")).toBeVisible({ timeout: 90_000 });

test("it opens on Classic against Sprint, says what differs, and leads to games, a link and a file", {
  tag: "@slow",
}, async ({ page, newProfile }) => {
  await open(page);
  await page.getByRole("link", { name: "Rivals, rules and options" }).first().press("Enter");
  await page.getByRole("link", { name: "Playtest lab" }).press("Enter");
  await expect(button(page, "First: Classic")).toBeVisible();
  await expect(button(page, "Second: Sprint")).toBeVisible();
  await page.getByLabel("Games under each").selectOption("200");
  await button(page, "Run the playtest").press("Enter");
  await finished(page);
  await expect(page.locator(".lab-sentences")).toContainText(
    /Rounds in a typical game: down from \d+ with Classic to \d with Sprint/,
  );
  await expect(chart(page, "Idle turns").getByRole("row", { name: /^Classic/ })).toContainText(
    /^Classic8\d(\.\d)?%.* to /,
  );

  // A native test holds `arena play` to this same file.
  const csv = await download(button(page, "Save as CSV"));
  expect(csv).toBe(await readFile(new URL("../cases/playtest.csv", import.meta.url), "utf8"));

  await button(page, "Share this playtest").press("Enter");
  const friend = await newProfile();
  await open(friend, `${await page.getByLabel("Link to this playtest").inputValue()}.`);
  await finished(friend);
  expect(await download(button(friend, "Save as CSV"))).toBe(csv);
  await page.keyboard.press("Escape");

  const moves = [];
  for (const example of ["the shortest", "a typical", "the longest"]) {
    await button(page, `Watch ${example} game: Sprint`).press("Enter");
    moves.push(Number(await page.getByRole("slider").getAttribute("aria-valuemax")));
    await page.goBack();
  }
  expect(moves[0] < moves[1] && moves[1] < moves[2], `${moves}`).toBe(true);
  await button(page, "Play these rules: Sprint").press("Enter");
  await expect(page.locator(".track-ranks").first().locator("i")).toHaveCount(7);
});

test("a long run fills its charts as it goes, on every core, and Cancel stops it", async ({ page }) => {
  await open(page, "#/lab/stacked/classic/brisk/4/normal/20000/0/run");
  await expect(chart(page, "Idle turns").getByRole("row")).toHaveCount(3);
  expect(page.workers()).toHaveLength(await page.evaluate(() => navigator.hardwareConcurrency));
  await button(page, "Cancel").press("Enter");
  await expect(page.getByRole("main")).toContainText("Stopped early");
  await expect.poll(() => page.workers()).toEqual([]);
});

test("an option of Smokestack is swept through its range, under rules of one's own", async ({ page }) => {
  await open(page, "#/lab");
  await page.getByRole("radio", { name: "Smokestack" }).check();
  await page.getByRole("radio", { name: "One option’s range" }).check();
  await page.getByLabel("Option to sweep").selectOption({ index: 2 });
  await button(page, "Rules: Original").press("Enter");
  await page.getByText("Custom rules").press("Enter");
  await page.getByRole("radio", { name: "Party" }).check();
  await button(page, "Done").press("Enter");
  await page.getByLabel("Seats").selectOption("3");
  await page.getByLabel("Games under each").selectOption("200");
  await button(page, "Run the playtest").press("Enter");
  await finished(page);
  await expect(page).toHaveURL(/smokestack\/jokers-1-sudden_grab-1\/sweep-sweep_rest_ms\/3\//);
  await expect(chart(page, "Sweeps a game").getByRole("rowheader")).toHaveCount(4);
});

test("a link that is cut short, rules with too few cards and a missing worker each say so", async ({
  page,
  faults,
}) => {
  faults.allow(/lab/);
  await open(page, "#/lab/stacked/classic/sprint/4/normal/200/12");
  await expect(page.getByText("cut short or altered")).toBeVisible();
  await open(page, "#/lab/stacked/classic/goal-5-decks-2/4/normal/200/0/run");
  await expect(page.getByText("Use more decks")).toBeVisible();
  await page.context().route("**/lab/worker.js*", (route) => route.abort());
  await open(page, "#/lab/stacked/classic/sprint/4/normal/200/0/run");
  await expect(page.getByRole("main")).toContainText("The playtest could not run");
});

test("the rules lead to how it turned out, which says that bots played", async ({ page }) => {
  await open(page, "#/stacked/rules");
  await page.getByRole("link", { name: "How it turned out" }).press("Enter");
  await expect(page.getByRole("main")).toContainText(/Allen Taylor.*No person/s);
  await expect(chart(page, "Stacks killed a game").getByRole("rowheader")).toHaveCount(4);
});

test("a sweep names its option, and the form keeps what it is not showing", { tag: "@slow" }, async ({ page }) => {
  await open(page, "#/lab/stacked/sprint/draw-3-goal-6/2/easy/200/0/run");
  const second = page.getByRole("button", { name: /^Second: a draw of 3/ });
  await page.getByRole("radio", { name: "Smokestack" }).check();
  await page.getByRole("radio", { name: "STACKED!" }).check();
  await page.getByRole("radio", { name: "One option’s range" }).check();
  await expect(page.getByText(/^Bots played 200 games/).first()).toBeVisible();
  await page.getByRole("button", { name: "Run the playtest" }).click();
  await expect(page.getByRole("heading", { name: "For each value of “Cards in a draw”" }).first()).toBeVisible();
  await expect(page.getByRole("heading", { name: "Cards in a draw: 3" })).toBeVisible();
  await page.getByRole("radio", { name: "Two sets of rules" }).check();
  await expect(second).toBeVisible();
});
