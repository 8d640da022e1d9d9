// Set positions of Smokestack, and the ways in which a player works its table.
import { button, saveAndGo as sitAt, spoken, words } from "./stacked.js";
import { expect, open } from "./test.js";

export { button, sitAt, spoken };

const DECK = [..."A23456789TJQK"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));

/** The deck in an order with few sets in it. */
const MIXED = DECK.map((_, index) => DECK[(index * 15) % 52]);

export const person = (name) => ({ name });
export const bot = (name, level = "normal") => ({ name, bot: level });

/** A record in which every card that is not placed follows `deck`, or with `spent` has been won by seat 0. */
export function position({ hands, square, deck = "", spent = false, rules = {}, players, moves = [], ...more }) {
  const placed = [...hands, square, deck].flatMap(words);
  const rest = [...DECK, ...(rules.jokers ? ["X1", "X2"] : [])].filter((card) => !placed.includes(card));
  return {
    format: 1,
    game: "smokestack",
    rules,
    seed: 1,
    id: 7,
    players: players ?? [person("You"), bot("Ada"), bot("Basil"), bot("Cleo")].slice(0, hands.length),
    position: {
      hands,
      won: hands.map((_, seat) => (spent && seat === 0 ? rest.join(" ") : "")),
      square,
      deck: [...words(deck), ...(spent ? [] : rest)].join(" "),
      ...(rules.turns && { turn: 0 }),
    },
    moves,
    ...more,
  };
}

/** Twelve seats with the longest names, of which the first `people` are people. With `grabbing`, a pile of 54. */
export function crowded({ people = 1, grabbing = false, turns = false } = {}) {
  const names = ["WWWWWWWWWWWWWWWWWWWWWWWW", "<b>Maximiliana</b> 🎉🎉🎉🎉", "عبد الرحمن بن محمد الخطيب"];
  const four = (index) => MIXED.slice(index * 4, index * 4 + 4).join(" ");
  const seats = [...Array(12).keys()];
  return position({
    rules: { jokers: true, turns },
    players: seats.map((seat) => (seat < people ? person : bot)(names[seat % 3])),
    hands: seats.map(four),
    square: four(12),
    moves: grabbing ? ["3000 0 madgrab"] : [],
  });
}

/** Twelve seats: a sweep brings you four Aces, and the Mad Grab runs out of time. */
export function sweptToAces() {
  const record = crowded();
  const fours = [..."2A3456789TJQK"].map((rank) => [..."SHDC"].map((suit) => rank + suit).join(" "));
  Object.assign(record.position, { hands: fours.slice(0, 12), square: fours[12] });
  return { ...record, moves: ["1000 3 sweep", "2500 0 call", "6000 2 madgrab", "21000 wait"] };
}

/** Opens the page with a clock that moves only when the test moves it. */
export async function openWithClock(page, address) {
  await page.clock.install({ time: 0 });
  await open(page, address);
  await page.clock.pauseAt(3_600_000);
}

export async function countDown(page) {
  await expect(page.locator(".veil")).toHaveText("3");
  await page.clock.runFor(2_450);
  await expect(page.locator(".veil")).toHaveCount(0);
}

export async function resume(page) {
  await button(page, "Resume").press("Enter");
  await countDown(page);
}

/** Opens a game in real time and starts its clock. */
export async function playAt(page, record) {
  await openWithClock(page);
  await sitAt(page, record);
  await resume(page);
}

export const card = (page, code) =>
  page
    .locator(".card-button")
    .and(page.getByLabel(spoken(code), { exact: true }))
    .first();
export const advice = (page) => page.locator(".advice");
export const points = (page, seat) => page.locator(`[data-piece="points-${seat}-0"]`);
export const announcements = (page) => page.locator("#announcements p");
export const names = (page, area) =>
  page.locator(`${area} .card-button`).evaluateAll((cards) => cards.map((card) => card.ariaLabel));

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Touches the middle of something, as a finger does, whatever lies there. */
export async function tap(locator) {
  const { x, y } = await centre(locator);
  await locator.page().touchscreen.tap(x, y);
}

/** Returns a function that sends one touch event, with a point for each finger that it concerns. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: Object.entries(points).map(([id, point]) => ({ id: Number(id), ...point })),
    });
}

/** Four seats, in which seat 0 makes four hearts by swapping its last card for the square's first. */
export const quiet = {
  hands: ["2H 7H JH KC", "AC 4D 8S QS", "2S 7D TH KS", "3C 6S 9D QC"],
  square: "9H 4S QD 5C",
};
