// Getting games in and out through My games.
import { readFile } from "node:fs/promises";
import { expect, open } from "./test.js";

/** A finished daily STACKED! game (id 1), a game by links (2) and a paused Smokestack (3). */
export const BACKUP = await readFile(new URL("../../frozen/backup-1.json", import.meta.url), "utf8");

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const savedGames = (page) => page.locator(".saved-game");
export const storage = (page) => page.evaluate(() => ({ ...localStorage }));

/** Imports text or bytes on the My games screen, and returns where the verdict shows. */
export async function importFile(page, contents) {
  await page.locator("#import").setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(contents) });
  return page.locator(".verdict");
}

export async function openWithBackup(page, backup = BACKUP, site = "./") {
  await open(page, `${site}#/games`);
  await expect(await importFile(page, backup)).toHaveText(/^Imported [1-9]/);
}

/** Presses a control, and returns the text of the file that it saves. */
export async function download(control) {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFile(await file.path(), "utf8");
}
