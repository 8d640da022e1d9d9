import {
  almostWon,
  BACKUP,
  button,
  download,
  importFile,
  openWithBackup,
  savedGames,
  storage,
} from "./support/saves.js";
import { expect, expectAccessible, open, test } from "./support/test.js";

test("games are listed with whose turn it is, resumed, and deleted with undo", async ({ page }) => {
  await open(page, "#/games");
  await expect(page.getByText("No games yet")).toBeVisible();
  await openWithBackup(page);
  const row = (text) => savedGames(page).filter({ hasText: text });
  await expect(row("Smokestack")).toContainText("Paused");
  await expect(row("by link")).toContainText("Ada’s turn");
  await expect(row("daily")).toContainText(/(Ada|Basil) won/);
  await expect(row("daily")).toContainText("Zoë <b>");

  const before = await storage(page);
  await button(row("daily"), "Delete").click();
  await expect(button(page, "Undo")).toBeFocused();
  await button(row("by link"), "Delete").press("Enter");
  await expect(savedGames(page)).toHaveCount(1);
  await expectAccessible(page);
  await button(page, "Undo").press("Enter");
  await button(page, "Undo").press("Enter");
  await expect(savedGames(page)).toHaveCount(3);
  expect(await storage(page)).toEqual(before);

  await row("Smokestack").getByRole("link", { name: "Resume" }).click();
  await expect(page).toHaveURL(/#\/game\/3$/);
});

test("an export moves everything to another device, in any encoding, and only once", async ({ page, newProfile }) => {
  await page.clock.setFixedTime("2027-06-01");
  await openWithBackup(page);
  const everything = JSON.parse(await download(button(page, "Export everything")));
  const one = await download(button(savedGames(page).filter({ hasText: "daily" }), "Export"));
  expect(JSON.parse(one).moves).toHaveLength(992);

  const other = await newProfile();
  await other.clock.setFixedTime("2027-06-01");
  await open(other, "#/games");
  await expect(await importFile(other, one)).toHaveText("Imported 1 game and 0 results.");
  const notepad = `\ufeff${JSON.stringify(everything, null, "\t").replaceAll("\n", "\r\n")}`;
  await expect(await importFile(other, Buffer.from(notepad, "utf16le"))).toHaveText(
    "Imported 2 games and 1 result. Already here: 1 game. Took 2 settings.",
  );
  await expect(await importFile(other, notepad)).toHaveText("Imported 0 games and 0 results. Already here: 3 games.");
  expect(await storage(other)).toEqual(await storage(page));
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a bad file gets a sentence and touches nothing", async ({ page }) => {
  await openWithBackup(page);
  const before = await storage(page);
  for (const [contents, cause] of [
    [BACKUP.slice(0, 3000), /cut short/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /not a Stackhouse game/],
    [BACKUP.replaceAll('"format":1', '"format":2'), /newer version/],
    [BACKUP.replace('"draw",', '"take","take",'), /Game \d in the file cannot be read.*refused/],
    [Buffer.from(BACKUP, "latin1"), /not valid text.*save it as UTF-8/],
    ["", /empty/],
  ]) {
    await expect(await importFile(page, contents)).toHaveText(cause);
  }
  await page.locator("#import").evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File(["{", new Uint8Array(33 << 20)], "endless.json"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(page.locator(".verdict")).toHaveText(/limit of 32 MB.*Nothing was imported/);
  expect(await storage(page)).toEqual(before);
});

test("statistics are kept by preset, and a released result takes its game's", async ({ page }) => {
  const backup = JSON.parse(BACKUP);
  const more = [{}, { preset: "sprint", won: true, score: 7 }, { preset: "custom" }];
  backup.results.push(...more.map((fields, index) => ({ ...backup.results[0], id: 10 + index, ...fields })));
  await openWithBackup(page, JSON.stringify(backup));
  await open(page, "#/statistics");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText([
    "Classic",
    "Sprint",
    "Custom rules",
    "Earlier games",
  ]);
  await expect(page.getByRole("group", { name: "Sprint" }).locator("dd")).toHaveText([
    "1",
    "1 (100%)",
    "1",
    "1",
    "7",
    "155 turns",
  ]);
});

test("a long list is shown by pages, with the verdict on screen, and deleted whole", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  const games = Array.from({ length: 45 }, (_, index) => ({ ...almostWon(), id: index + 1, resigned: true }));
  await openWithBackup(page, games.map((game) => JSON.stringify(game)).join("\n"));
  await expect(savedGames(page)).toHaveCount(20);
  await expect(page.locator(".verdict")).toBeInViewport({ ratio: 1 });
  await expect(savedGames(page).first()).toContainText("Resigned");
  await button(page, "Show more").press("Enter");
  await expect(savedGames(page)).toHaveCount(40);
  await button(page, "Delete all finished").press("Enter");
  await expect(page.getByText("Deleted 45 games.")).toBeInViewport();
  await expect(page.getByText("No games yet")).toBeVisible();
  await page.reload();
  await expect.poll(() => storage(page)).toEqual({ "stackhouse / has-database": '{"format":1}' });
});

test("a game that disagrees with the device's is kept as a marked copy", async ({ page }) => {
  await openWithBackup(page, JSON.stringify({ ...almostWon(), moves: ["draw", "discard 5H"] }));
  const other = JSON.stringify({ ...almostWon(), moves: ["draw", "discard 7H"] });
  await expect(await importFile(page, other)).toContainText("1 game differs from the one here, and is kept beside it");
  await expect(savedGames(page)).toHaveCount(2);
  await expect(page.getByRole("heading", { name: "STACKED! · copy" })).toHaveCount(1);
});

test("the name is in Settings, and can be cleared", async ({ page }) => {
  await openWithBackup(page);
  await open(page, "#/settings");
  await expect(page.getByLabel("Your name")).toHaveValue("Zoë");
  await page.getByLabel("Your name").clear();
  await page.reload();
  await expect(page.getByLabel("Your name")).toHaveValue("");
});

test("statistics go by opponents, mark assisted games, and can be cleared", async ({ page }) => {
  const backup = JSON.parse(BACKUP);
  const result = (id, more) => ({
    ...backup.results[0],
    id,
    preset: "classic",
    finished: backup.results[0].finished + id,
    ...more,
  });
  backup.results.push(
    result(10, { won: true, score: 13, length: 80, level: "easy" }),
    result(11, { won: true, score: 13, length: 20, assisted: true }),
    result(12, { won: true, score: 13, length: 70 }),
  );
  await openWithBackup(page, JSON.stringify(backup));
  await open(page, "#/statistics");
  const stacked = page.getByRole("region", { name: "STACKED!" });
  await expect(stacked.locator("dd")).toHaveText(["4", "3 (75%)", "2", "2", "king", "70 turns"]);
  await expect(stacked).toContainText("Assisted by hints or undo: 1 game");
  await expect(stacked.getByRole("img", { name: "4, king (won), king (won), king (won)" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Easy" }).check();
  await expect(stacked.locator("dd")).toHaveText(["1", "1 (100%)", "1", "1", "king", "80 turns"]);

  await button(page, "Clear statistics").click();
  await button(page, "Clear").press("Enter");
  await expect(stacked).toContainText("No result yet");
  await open(page, "#/games");
  await expect(savedGames(page)).toHaveCount(3);
});
