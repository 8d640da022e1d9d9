// The shipped puzzles, and how a player makes their moves by touch or by keyboard.
import { readFile } from "node:fs/promises";
import { card, names } from "./smokestack.js";
import { button, held, spoken, words } from "./stacked.js";
import { expect } from "./test.js";

const pack = await readFile(new URL("../../../public/puzzles.txt", import.meta.url), "utf8");
export const PUZZLES = pack.trim().split("\n").map(JSON.parse);

export const guide = (page) => page.getByRole("region", { name: "Puzzle", exact: true });

/** The first puzzle of a kind whose solution has a move that starts with `move`. */
export const puzzleWith = (kind, move) =>
  PUZZLES.find((it) => it.puzzle.kind === kind && it.moves.some((made) => made.replace(/^0 0 /, "").startsWith(move)));

/** The puzzle whose heading is on screen. */
export async function shownPuzzle(page) {
  const heading = await guide(page).getByRole("heading").textContent();
  return PUZZLES[heading.match(/^Puzzle (\d+)/)[1] - 1];
}

const isFocused = (control) => control.evaluate((element) => element === document.activeElement);

async function focusBy(key, control) {
  await expect(control).toBeVisible();
  while (!(await isFocused(control))) await control.page().keyboard.press(key);
}

async function tabAndPress(control) {
  await focusBy("Tab", control);
  await control.page().keyboard.press("Enter");
}

/** The page ignores a second tap on one spot, and a card that has only just come, for a moment of its own clock. */
async function paced(page, act) {
  await page.waitForFunction(() => performance.now() - (window.lastAct ?? -400) > 360);
  await act();
  await page.evaluate(() => void Object.assign(window, { lastAct: performance.now() }));
}

const tap = (control) => paced(control.page(), () => control.tap());

export const BY_TOUCH = {
  press: tap,
  draw: (page) => tap(button(page, "Draw")),
  pick: (page, code) => held(page, code).tap(),
  play: (page) => tap(page.locator(".actions .play")),
  block: (page) => tap(page.locator(".actions .play")),
  discard: (page) => tap(button(page, "Discard")),
  call: (page) => tap(page.locator(".calls button").first()),
  grab: async (page, cards) => {
    for (const code of cards) await card(page, code).tap();
  },
  swap: (page, cards) => BY_TOUCH.grab(page, cards),
};

export const BY_KEYBOARD = {
  press: tabAndPress,
  draw: (page) => page.keyboard.press("d"),
  pick: async (page, code) => {
    await focusBy("ArrowRight", held(page, code));
    await page.keyboard.press("Space");
  },
  play: (page) => page.keyboard.press("p"),
  block: (page) => page.keyboard.press("b"),
  discard: (page) => page.keyboard.press("x"),
  call: (page) => page.keyboard.press("c"),
  grab: (page, cards) => page.keyboard.type(cards.join("").toLowerCase()),
  swap: async (page, [give, take]) => {
    await page.keyboard.press("1234"[(await names(page, ".held")).indexOf(spoken(give))]);
    await page.keyboard.press("qwas"[(await names(page, ".square")).indexOf(spoken(take))]);
  },
};

async function playCard(page, by, verb, code) {
  const count = await page.locator(".hand button").count();
  await by.pick(page, code);
  await by[verb === "block" || verb === "discard" ? verb : "play"](page);
  const isMade = async () => (await page.locator(".hand button").count()) < count;
  await expect.poll(async () => (await isMade()) || page.locator("dialog[open]").isVisible()).toBe(true);
  if (!(await isMade())) await by.press(page.locator("dialog[open] .primary"));
  await expect.poll(isMade).toBe(true);
}

/** Makes the player's moves of a solution, as records write them. */
export async function makeMoves(page, { moves }, by = BY_KEYBOARD) {
  await expect(page.locator(".hand button, .card-button").first()).toBeVisible();
  for (const move of moves.filter((move) => !move.startsWith("0 1 "))) {
    const [verb, ...cards] = words(move.replace(/^0 0 /, ""));
    if (verb === "draw" || verb === "take") {
      const count = await page.locator(".hand button").count();
      const pile = cards[0] ? button(page, `Take the ${spoken(cards[0])}`) : page.locator(".discards");
      await (verb === "draw" ? by.draw(page) : by.press(pile));
      await expect(page.locator(".hand button")).not.toHaveCount(count);
    } else if (["call", "grab", "swap"].includes(verb)) {
      const before = await names(page, ".scramble");
      await paced(page, () => by[verb](page, cards));
      await expect.poll(() => names(page, ".scramble")).not.toEqual(before);
    } else {
      await playCard(page, by, verb, cards.at(-1));
    }
  }
}
