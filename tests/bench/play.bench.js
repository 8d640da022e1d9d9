// How quickly the tables answer on a slow processor, beside lichess's board.
import { button, crowded } from "../browser/support/smokestack.js";
import { sitAt } from "../browser/support/stacked.js";
import { expect, open, test } from "../browser/support/test.js";
import { openChessground } from "./chessground.js";
import { openFlatTable } from "./flat-table.js";
import { longGame } from "./long-game.js";
import { percentile, start } from "./support.js";
import { PHONE, placeOf, tapperOn } from "./taps.js";

const [ROUNDS, TAPS_A_ROUND] = [12, 8];
const MOST_TIMES_CHESSGROUND = 1.5;
const USUAL_MOVES = 900;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Takes what it can, plays a card by tapping it and then its lane, and discards its last card or what the table suggests. */
const stackedTaps = () => [
  "dialog .primary",
  ".target > .lane-target",
  ".hand .playable",
  ".discards.lit",
  ".actions .primary[aria-disabled=false]",
  ".stacked:not(.racing):has(.own.to-move) .hand > :last-child",
];

/** Follows the aid where it can, and otherwise goes round the hand, the square and the pile. */
const smokestackTaps = (taps) => [
  ".urged",
  ".completes[aria-pressed=false]",
  `.partner:nth-child(${(taps % 3) + 1})`,
  `.held > .card-button:nth-child(${(taps % 4) + 1})`,
  `.spill > :nth-child(${(taps % 7) + 1} of .card-button)`,
];

const tapperAtTable = (page, choices) =>
  tapperOn(page, async (taps) => {
    // Dealing the next game is no part of play, so a script does it, which is not timed as a tap.
    await page.evaluate(() => document.querySelector(".result .primary")?.click());
    return page.evaluate(placeOf, choices(taps));
  });

/** Gives each tapper a few taps in turn, so that a slow spell of the machine falls on all. Prints the figures. */
async function compare(tappers, rounds) {
  for (let round = 0; round < rounds; round++) {
    for (const tapper of Object.values(tappers)) await tapper.tap(TAPS_A_ROUND);
  }
  const results = await Promise.all(Object.values(tappers).map((tapper) => tapper.measured()));
  return Object.keys(tappers).map((name, index) => {
    const { delays, longTasks } = results[index];
    const ratio = mean(delays) / mean(results[0].delays);
    console.log(
      `${name}: ${delays.length} taps, mean ${mean(delays).toFixed(1)} ms (${ratio.toFixed(2)} times the first),`,
      `95th percentile ${percentile(delays, 0.95)} ms, ${longTasks.length} tasks over 50 ms [${longTasks}]`,
    );
    return { name, ratio, longTasks };
  });
}

async function expectAsQuickAsChessground(newProfile, tables, rounds) {
  const board = await newProfile(PHONE);
  const Chessground = await tapperOn(board, await openChessground(board));
  const [, ...results] = await compare({ Chessground, ...tables }, rounds);
  for (const { name, ratio, longTasks } of results) {
    expect.soft(ratio, name).toBeLessThanOrEqual(MOST_TIMES_CHESSGROUND);
    expect.soft(longTasks.length, `${name}: long tasks`).toBe(0);
  }
}

test("both games beside chessground", async ({ newProfile }) => {
  const [race, scramble] = [await newProfile(PHONE), await newProfile(PHONE)];
  await open(race, "#/settings");
  await race.getByRole("group", { name: "Bot speed" }).getByRole("radio", { name: "Fast" }).check();
  await race.getByLabel("Idle turns play themselves").uncheck();
  await start(race, "stacked", async () => {
    for (const expert of (await race.getByRole("radio", { name: "Expert" }).all()).slice(1)) await expert.check();
  });
  await expect(race.locator(".actions .primary[aria-disabled=false]").first()).toBeVisible();
  await start(scramble, "smokestack");
  await expect(scramble.locator(".card-button").first()).toBeVisible();
  const flat = await newProfile(PHONE);
  const tables = {
    "A flat table": await tapperOn(flat, await openFlatTable(flat)),
    "STACKED!": await tapperAtTable(race, stackedTaps),
    Smokestack: await tapperAtTable(scramble, smokestackTaps),
  };
  await expectAsQuickAsChessground(newProfile, tables, ROUNDS);
});

test("twelve seats, with a Mad Grab of up to 54 cards", async ({ newProfile }) => {
  const page = await newProfile(PHONE);
  await sitAt(page, crowded());
  await button(page, "Resume").press("Enter");
  await expect(page.locator(".card-button").first()).toBeVisible();
  const choices = (taps) => [".calls > :nth-child(4)[aria-disabled=false]", ...smokestackTaps(taps)];
  await expectAsQuickAsChessground(newProfile, { "Twelve seats": await tapperAtTable(page, choices) }, 5);
});

test("a move late in a very long game", async ({ newProfile }) => {
  const tappers = {};
  for (const moves of [1, USUAL_MOVES * 10]) {
    const page = await newProfile(PHONE);
    await sitAt(page, longGame(moves));
    tappers[`From move ${moves}`] = await tapperAtTable(page, stackedTaps);
  }
  const [, late] = await compare(tappers, 4);
  expect(late.ratio).toBeLessThanOrEqual(1.25);
});

test("a tap in Russian or Arabic beside one in English", async ({ newProfile }) => {
  const tappers = {};
  for (const locale of ["en-GB", "ru-RU", "ar-EG"]) {
    const page = await newProfile({ ...PHONE, locale });
    await open(page, "#/stacked/play/lively");
    tappers[locale] = await tapperAtTable(page, stackedTaps);
  }
  const [, ...others] = await compare(tappers, ROUNDS / 4);
  for (const { name, ratio } of others) expect.soft(ratio, name).toBeLessThanOrEqual(1.15);
});
