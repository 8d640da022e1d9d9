// Getting games in and out through My games.
import { readFile } from "node:fs/promises";
import { said } from "./languages.js";
import { button, held, position } from "./stacked.js";
import { expect, open } from "./test.js";

/** A finished daily STACKED! game (id 1), a game by links (2) and a paused Smokestack (3). */
export const BACKUP = await readFile(new URL("../../frozen/backup-1.json", import.meta.url), "utf8");

export { savedRecords, savedResults, storage } from "./storage.js";
export { button };
export const hand = (page) => page.getByRole("group", { name: "Your hand" }).getByRole("button");
export const savedGames = (page) => page.locator(".saved-game");

/** Imports text or bytes on the My games screen, and returns where the verdict shows. */
export async function importFile(page, contents) {
  await page.locator("#import").setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(contents) });
  return page.locator(".verdict");
}

export async function openWithBackup(page, backup = BACKUP, site = "./") {
  await open(page, `${site}#/games`);
  await expect(await importFile(page, backup)).toHaveText(said(/^Imported [1-9]/));
}

/** Presses a control, and returns the text of the file that it saves. */
export async function download(control) {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFile(await file.path(), "utf8");
}

/** Game 7: draw, then play, and it is won. */
export const almostWon = () => position({ hands: ["KS 5H 7H 9H JH", "5D 7D"], stacks: ["QS"] });

export async function openAlmostWon(page, site = "./") {
  await openWithBackup(page, JSON.stringify(almostWon()), site);
  await page.getByRole("link", { name: "Resume" }).press("Enter");
  await expect(hand(page)).toHaveCount(5);
}

export async function draw(page) {
  await button(page, "Draw").press("Enter");
  await expect(hand(page)).toHaveCount(6);
}

export async function win(page) {
  await held(page, "KS").press("Enter");
  await button(page, "Play").press("Enter");
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
}
