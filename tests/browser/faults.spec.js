// A failure is said, and is never shown as "nothing".
import { almostWon, download, openWithBackup, savedGames } from "./support/saves.js";
import { almostBeaten, button, position, saveAndGo, savedMoves, sitAt } from "./support/stacked.js";
import { letDatabaseFail, setDatabaseDown } from "./support/storage.js";
import { expect, open, test } from "./support/test.js";

const FAULT = /storage is not answering/;

test("a database that fails is named on every screen that needs it, and each mends itself", { tag: "@slow" }, async ({
  page,
}) => {
  await letDatabaseFail(page);
  await openWithBackup(page);
  const screens = {
    "#/": button(page, "Play Lotte"),
    "#/statistics": page.getByRole("group", { name: "Classic" }),
    "#/stacked/rivals": page.getByRole("heading", { name: /^Your rating/ }),
    "#/calendar": page.getByText("Daily streak"),
    "#/puzzles": page.getByRole("heading", { name: /^Puzzle rating/ }),
    "#/puzzle/3": button(page, "Solution"),
    "#/game/1/replay": page.getByRole("slider"),
    "#/games": savedGames(page).first(),
  };
  for (const [address, content] of Object.entries(screens)) {
    await setDatabaseDown(page, true);
    await open(page, address);
    await expect(page.getByText(FAULT).first(), address).toBeVisible();
    await expect(content).toHaveCount(0);
    await setDatabaseDown(page, false);
    await expect(content).toBeVisible();
    await expect(page.getByText(FAULT)).toHaveCount(0);
  }
});

test("a backup is whole or is not written, after a reload too", async ({ page }) => {
  const files = [];
  page.on("download", (file) => files.push(file));
  await letDatabaseFail(page);
  await openWithBackup(page);
  await setDatabaseDown(page, true);
  await page.reload();
  await button(page, "Export everything").press("Enter");
  await expect(page.locator(".verdict")).toHaveText(FAULT);
  await setDatabaseDown(page, false);
  expect(JSON.parse(await download(button(page, "Export everything"))).games).toHaveLength(3);
  expect(files).toHaveLength(1);
});

test("a write that is aborted for no reason is not called a full store", async ({ page }) => {
  await open(page, "#/games");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = function (value, key) {
      queueMicrotask(() => this.transaction.error ?? this.transaction.abort());
      IDBObjectStore.prototype.put = IDBObjectStore.prototype.add;
      return this.add(value, key);
    };
  });
  const buffer = Buffer.from(JSON.stringify(almostWon()));
  await page.locator("#import").setInputFiles({ name: "a.json", mimeType: "", buffer });
  await expect(page.locator(".verdict")).toHaveText(FAULT);
});

test("a game says that the expert has not come, and goes on when it does or without it", { tag: "@slow" }, async ({
  page,
  faults,
}) => {
  faults.allow(/expert\.weights/);
  await page.route("**/expert.weights", (route) => route.abort());
  const players = [
    { name: "Edith", bot: "expert" },
    { name: "You", auto: true },
  ];
  const record = position({ hands: ["5D 7D", "9S 5H"], players });
  await sitAt(page, record);
  await expect(page.getByRole("alert")).toContainText("The expert has not downloaded");
  await expect(page.getByText("Fast-forward: tap")).toHaveCount(0);
  await button(page, "Use a weaker bot").click();
  await expect.poll(async () => (await savedMoves(page)).count).toBeGreaterThan(0);
  await expect(page.locator(".bar-note")).toContainText("assisted");

  await saveAndGo(page, { ...record, id: 8 });
  await expect(page.getByRole("alert")).toBeVisible();
  await page.unroute("**/expert.weights");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("with no secure generator nothing is dealt", async ({ page, faults }) => {
  faults.allow(/unreachable|secure generator/);
  await open(page);
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("No entropy");
    };
  });
  await button(page, "Play STACKED!").click();
  await expect(page.locator("pre")).toContainText("secure generator");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("game/")))).toEqual([]);
});

test("a bug report and a game's file let nobody into the game", async ({ page }) => {
  const mailbox = "5ec2e7".padEnd(32, "1");
  await sitAt(page, { ...almostBeaten("Lotte"), mailbox });
  await open(page, "#/games");
  expect(await download(button(page, "Export"))).not.toContain(mailbox);
  expect(await download(button(page, "Export everything"))).toContain(mailbox);
  await open(page, "#/game/7");
  await expect(button(page, "Draw")).toBeVisible();
  await page.evaluate(() => stackhouseShell.crash("A test"));
  const report = await download(page.locator("#crash-record"));
  expect([JSON.parse(report).id, report.includes(mailbox)]).toEqual([7, false]);
});

test("notes are not kept for a speaker that is suspended", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, "state", { get: () => sessionStorage.speaker });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      sessionStorage.notes = `${sessionStorage.notes ?? ""} ${sessionStorage.speaker}`;
      start.call(this, at);
    };
    sessionStorage.speaker = "suspended";
  });
  await sitAt(page, almostWon());
  await button(page, "Draw").press("Enter");
  await expect(page.locator("#announcements")).toContainText("drew");
  await page.evaluate(() => sessionStorage.setItem("speaker", "running"));
  await page.keyboard.press("p");
  await expect.poll(() => page.evaluate(() => sessionStorage.notes)).toMatch(/^( running)+$/);
});
