// Every mode, played at random through the page. MONKEY_SEED and MONKEY_STEPS give other and longer runs.
import { frozen } from "./support/links.js";
import { expectTruth, generator, tame, targets } from "./support/monkey.js";
import { BACKUP, openWithBackup, savedRecords } from "./support/saves.js";
import { openWithClock, sitAt } from "./support/smokestack.js";
import { button } from "./support/stacked.js";
import { letDatabaseFail, savedResults, setDatabaseDown } from "./support/storage.js";
import { expect, open, test } from "./support/test.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 70);
const KEYS = [..."dtpbxfkuhr1234qwascvge7n?l", "Enter", "Enter", "Space", "Escape", "ArrowRight", "Tab"];

test.use({ hasTouch: true, reducedMotion: "reduce", viewport: { width: 375, height: 553 } });

const fromOptions =
  (game, ...choices) =>
  async (page) => {
    await openWithClock(page, `#/${game}/new`);
    await page.getByText("Custom rules").press("Enter");
    for (const name of choices) await page.getByLabel(name, { exact: true }).first().press("Space");
    await button(page, "Start the game").press("Enter");
    await expect(page).toHaveURL(/#\/game\//);
  };

const replayOf = (game) => async (page) => {
  await openWithClock(page);
  await sitAt(page, { ...frozen("records-1.jsonl").find(({ record }) => record?.game === game).record, id: 9 });
  await page.getByRole("link", { name: "Replay" }).press("Enter");
  await expect(page.getByRole("slider")).toBeVisible();
};

const MODES = {
  "STACKED! against bots": fromOptions("stacked", "Sprint"),
  "STACKED! on a passed device": fromOptions("stacked", "Pass the device", "Lively"),
  "STACKED! by links": fromOptions("stacked", "Send links", "Duel"),
  "the tutorial of STACKED!": (page) => openWithClock(page, "#/stacked/learn"),
  "a replay of STACKED!": replayOf("stacked"),
  "a match of Smokestack against bots": fromOptions("smokestack", "3"),
  "Smokestack round a tabletop": fromOptions("smokestack", "Tabletop"),
  "Smokestack on a passed device": fromOptions("smokestack", "Pass the device"),
  "Smokestack by links": fromOptions("smokestack", "Send links"),
  "the tutorial of Smokestack": (page) => openWithClock(page, "#/smokestack/learn"),
  "a replay of Smokestack": replayOf("smokestack"),
};

const movesOfGames = async (page) =>
  Object.fromEntries((await savedRecords(page)).map(({ record }) => [record.id, record.moves.join()]));

/** With room again, every move that was made is saved, and is still there after a reload. */
async function reload(page) {
  await page.evaluate(() => {
    delete sessionStorage.full;
    dispatchEvent(new StorageEvent("storage"));
  });
  await expect(page.locator(".top-notice")).toBeEmpty();
  const table = () =>
    page
      .locator(".stack, .pile, .plate b.points")
      .evaluateAll((all) => all.map((part) => part.ariaLabel ?? part.textContent));
  // A game by link first plays out what happened since the last turn.
  const catchUp = () => page.evaluate(() => document.querySelector(".waiting-bar .skip")?.click());
  await catchUp();
  const [saved, shown] = [await movesOfGames(page), await table()];
  await page.reload();
  await expect(page.locator("#app h1")).toBeVisible();
  await catchUp();
  const now = await movesOfGames(page);
  for (const [id, moves] of Object.entries(saved)) expect(now[id].slice(0, moves.length)).toBe(moves);
  // A lesson starts again, and a game may move on by itself.
  if (/#\/game\/\d+$/.test(page.url()) && JSON.stringify(now) === JSON.stringify(saved) && shown.length)
    expect((await table()).sort()).toEqual(shown.sort());
}

for (const [index, [mode, start]] of Object.entries(MODES).entries()) {
  test(`a monkey plays ${mode}`, { tag: "@slow" }, async ({ page }) => {
    test.setTimeout(120_000 + 1_000 * STEPS);
    const random = generator(SEED * 100 + index);
    const any = (items) => items[Math.floor(random() * items.length)];
    const tap = async (kind, times) => {
      const found = await page.evaluate(targets);
      const { x, y } = any(found[kind]) ?? any(found.any);
      for (let taps = 0; taps < times; taps++) await page.touchscreen.tap(x, y);
    };
    const acts = [
      [10, "a tap that moves on", () => tap("onward", 1)],
      [4, "any tap", () => tap("any", 1)],
      [2, "a double tap", () => tap(any(["onward", "any"]), 2)],
      [6, "a key", () => page.keyboard.press(any(KEYS))],
      [2, "a wait", () => page.clock.runFor(2_500)],
      [1, "Back and Forward", () => page.goBack().then(() => page.goForward())],
      [1, "a reload", () => reload(page)],
      [1, "a full store", () => page.evaluate(() => Object.assign(sessionStorage, { full: true }) && null)],
    ].flatMap(([weight, ...act]) => Array(weight).fill(act));

    await tame(page, SEED);
    await openWithClock(page);
    await start(page);
    let table = page.url();
    const seen = new Set();
    for (let step = 0; step < STEPS; step++) {
      const [name, act] = any(acts);
      await act();
      await page.clock.runFor(400);
      await expect(page.locator("h1").first()).toBeVisible();
      await expectTruth(page, `step ${step}, ${name}`);
      seen.add(await page.locator("#app").innerText());
      if (/#\/game\/|\/learn$|#turn-/.test(page.url())) table = page.url();
      else await page.goto(table).then(() => page.locator("#app h1").waitFor());
    }
    await reload(page);
    expect(seen.size, "different screens").toBeGreaterThan(STEPS / 10);
  });
}

const lost = { id: 1, game: "stacked", level: "lotte", finished: 1, won: false, score: 1, length: 9, rated: "lost" };
const kept = (date) => ({ kind: "day", date, mark: "solved", finished: Date.parse(date) });
const EARLIER = {
  format: 1,
  games: [JSON.parse(BACKUP).games[0]],
  results: [lost],
  daily: [],
  puzzles: ["2027-01-04", "2027-01-05", "2027-01-06", "2027-01-14"].map(kept),
};

const COUNTED = {
  "the day's puzzle": (page) => page.goto("#/puzzle/today"),
  "a run of puzzles": (page) => page.goto("#/puzzles/run"),
  "a rush": async (page) => {
    await page.goto("#/puzzles/rush");
    await button(page, "Start the rush").press("Enter");
  },
  "a rival": async (page) => {
    await page.goto("#/stacked/rivals");
    await button(page, "Play Lotte").press("Enter");
    await expect(page).toHaveURL(/#\/game\//);
  },
  "the daily Sprint": async (page) => {
    await page.getByRole("link", { name: "Today" }).press("Enter");
    await button(page, "Daily Sprint Not played").press("Enter");
    await expect(page).toHaveURL(/#\/game\//);
  },
};

/** The two ratings and the streak, as the pages of another tab show them. */
async function standing(witness) {
  const places = { "#/stacked/rivals": ".rating b", "#/puzzles": ".rating b", "#/calendar": ".day > p:not(.soft)" };
  const figures = [];
  for (const [address, selector] of Object.entries(places)) {
    await witness.goto("#/settings");
    await expect(witness.getByLabel("Your name")).toBeVisible();
    await witness.goto(address);
    figures.push(Number((await witness.locator(selector).textContent()).match(/\d+/)));
  }
  return figures;
}

for (const [index, [mode, start]] of Object.entries(COUNTED).entries()) {
  test(`a monkey plays ${mode}, and gains nothing by a reload, the date or a failing database`, {
    tag: "@slow",
  }, async ({ page, context }) => {
    test.setTimeout(120_000 + 2_000 * STEPS);
    const random = generator(SEED * 1_000 + index);
    const any = (items) => items[Math.floor(random() * items.length)];
    const DAY = 86_400_000;
    let now = Date.parse("2027-01-15T12:00:00");
    await Promise.all([tame(page, SEED), letDatabaseFail(page)]);
    await openWithClock(page);
    await page.clock.setSystemTime(now);
    // Yesterday is kept, as is a longer run that has been broken, and a rated game has been lost.
    await openWithBackup(page, JSON.stringify(EARLIER));
    await page.goto("#/");
    const witness = await context.newPage();
    await open(witness);
    await start(page);
    const table = page.url();
    const tricks = {
      "a reload": async () => void (await page.reload()),
      "the rules": async () => {
        await page.goto("#/stacked/rules/sprint");
        await page.goBack();
      },
      "a change of date": async () => {
        const days = any([-9, -1, 1, 3]);
        await page.clock.setSystemTime(now + days * DAY);
        await page.reload();
        const meanwhile = await standing(witness);
        now += 60_000;
        await page.clock.setSystemTime(now);
        return meanwhile;
      },
      "a failing database": async () => {
        await setDatabaseDown(page, true);
        await page.reload();
        await expect(page.locator("#app h1")).toBeVisible();
        await setDatabaseDown(page, false);
        await page.clock.runFor(2_100);
      },
    };
    for (const [name, trick] of Object.entries(tricks)) {
      for (let step = 0; step < STEPS / 5; step++) {
        await expect(page.locator("#app h1")).toBeVisible();
        const found = await page.evaluate(targets);
        const { x, y } = any(found[any(["onward", "onward", "any"])]) ?? any(found.any);
        await (random() < 0.7 ? page.touchscreen.tap(x, y) : page.keyboard.press(any([..."dphx1q"])));
        await page.clock.runFor(400);
        await expectTruth(page, `step ${step} before ${name}`);
        if (!/#\/(game\/\d+|puzzle\/.*|puzzles\/r.*)$/.test(page.url())) await page.goto(table);
      }
      const [before, games] = [await standing(witness), await savedResults(page)];
      const seen = [(await trick()) ?? [], await standing(witness)];
      // A game may end by itself meanwhile, which is no trick.
      if ((await savedResults(page)).length > games.length) continue;
      for (const figures of seen)
        for (const [at, figure] of figures.entries()) expect(figure, name).toBeLessThanOrEqual(before[at]);
      expect(seen[1][2], "the streak stays earned").toBe(before[2]);
    }
  });
}
