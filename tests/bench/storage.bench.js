// What a history of finished Classic games costs, in a profile on disk.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { chromium, expect, test } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.js";
import { button, savedGames } from "../browser/support/saves.js";
import { open } from "../browser/support/test.js";
import { percentile } from "./support.js";

const ARENA = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/arena`;
const DAY_MS = 86_400_000;

/** Five games a day up to yesterday, one of them the daily game. Fifty are played, and repeated. */
function writeBackup(path, count) {
  const bots = "normal,normal,normal,normal";
  execFileSync(ARENA, ["play", "--game", "stacked", "--bots", bots, "--games", "50", "--records", path]);
  const played = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const [results, daily] = [[], []];
  writeFileSync(path, '{"format":1,"games":[');
  for (let id = 1; id <= count; id++) {
    const updated = Date.now() - Math.ceil(id / 5) * DAY_MS;
    appendFileSync(path, (id > 1 ? "," : "") + JSON.stringify({ ...played[id % played.length], id, updated }));
    const won = id % 4 === 0;
    results.push({
      id,
      game: "stacked",
      preset: "classic",
      level: "normal",
      finished: updated,
      won,
      score: won ? 13 : 7,
      length: 180,
    });
    if (id % 5 === 0) daily.push({ game: "stacked", date: new Date(updated).toISOString().slice(0, 10), id });
  }
  appendFileSync(path, `],"results":${JSON.stringify(results)},"daily":${JSON.stringify(daily)}}`);
}

function watchLongTasks() {
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}

/** Medians of the time to a table from a reload, and of the script's time over a press of Draw. */
async function startAndMove(page) {
  const [starts, moves] = [[], []];
  for (let round = 0; round < 5; round++) {
    await open(page, "#/");
    await button(page, "Daily STACKED!").click();
    await expect(button(page, "Draw")).toBeVisible();
    await page.reload();
    starts.push(
      await (await page.waitForFunction(() => document.querySelector(".hand") && performance.now())).jsonValue(),
    );
    moves.push(
      await button(page, "Draw").evaluate((draw) => {
        const start = performance.now();
        draw.click();
        return performance.now() - start;
      }),
    );
    await open(page, "#/games");
    await button(savedGames(page).first(), "Delete").press("Enter");
    await expect(button(page, "Undo")).toBeVisible();
  }
  return `a table ${Math.round(percentile(starts, 0.5))} ms after a reload, a move in ${percentile(moves, 0.5).toFixed(1)} ms`;
}

for (const count of [200, 2_000, 20_000]) {
  test(`a history of ${count} games`, async ({ baseURL }, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const backup = `${outputDir}/backup.json`;
    writeBackup(backup, count);
    const context = await chromium.launchPersistentContext(`${outputDir}/profile`, { ...launchOptions, baseURL });
    await context.addInitScript(watchLongTasks);
    const page = await context.newPage();
    const appears = (selector) => page.waitForFunction((it) => document.querySelector(it), selector, { timeout: 0 });
    const time = async (name, act) => {
      await page.evaluate(() => (window.longestTask = 0));
      const start = performance.now();
      await act();
      const seconds = ((performance.now() - start) / 1000).toFixed(2);
      const longest = await page.evaluate(() => window.longestTask);
      console.log(`  ${name}: ${seconds} s, longest task ${longest ? Math.round(longest) : "under 50"} ms`);
    };
    const visit = async (hash, selector) => {
      await page.evaluate((hash) => (location.hash = hash), hash);
      await appears(selector);
    };

    console.log(
      `${count} games, ${(statSync(backup).size / 1e6).toFixed(0)} MB\n  With none: ${await startAndMove(page)}`,
    );
    await time("Import", async () => {
      await page.locator("#import").setInputFiles(backup);
      await appears(".verdict:not(:empty)");
      await expect(page.locator(".verdict")).toHaveText(`Imported ${count} games and ${count} results.`, {
        timeout: 0,
      });
    });
    console.log(`  With all: ${await startAndMove(page)}`);
    console.log(`  Local storage: ${await page.evaluate(() => Object.entries(localStorage).join().length)} characters`);
    await time("Statistics", () => visit("#/statistics", ".figures"));
    await time("My games", () => visit("#/games", ".saved-game"));
    await time("Export", async () => {
      const [file] = await Promise.all([
        page.waitForEvent("download", { timeout: 0 }),
        button(page, "Export everything").press("Enter"),
      ]);
      expect(statSync(await file.path()).size).toBeGreaterThan(statSync(backup).size * 0.99);
    });
    await time("Delete all finished", async () => {
      await button(page, "Delete all finished").press("Enter");
      await appears(".undo");
    });
    await context.close();
    rmSync(outputDir, { recursive: true });
  });
}
