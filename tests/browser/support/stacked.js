// Set positions of STACKED!, and the ways in which a player works its table.
import { savedRecords } from "./storage.js";
import { expect, open } from "./test.js";

const RANKS = "A23456789TJQK";
const NAMES = ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"];
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const BOTS = ["Ada", "Basil", "Cleo"].map((name) => ({ name, bot: "normal" }));

export const words = (text) => text.split(" ").filter(Boolean);

/** "4S" as the page names it. */
export const spoken = (card) => `${NAMES[RANKS.indexOf(card[0])]} of ${SUITS[card[1]]}`;

function cardsOfStack(top) {
  const count = RANKS.indexOf(top[0]) + (top.endsWith("!") ? 2 : 1);
  return [...RANKS.slice(0, count)].map((rank) => rank + top[1]);
}

/** A record whose deck starts with `deck` and goes on with every card not placed, highest ranks first. */
export function position({ hands, stacks = [], deck = "", discard = "KD", draw = 1, players, moves = [] }) {
  const rest = [...RANKS].reverse().flatMap((rank) => [..."SHDCSHDCSHDC"].map((suit) => rank + suit));
  const onTable = stacks.flatMap(words).flatMap(cardsOfStack);
  for (const card of [...hands.flatMap(words), ...onTable, ...words(deck), ...words(discard)]) {
    expect(rest, `a copy of ${card} is left`).toContain(card);
    rest.splice(rest.indexOf(card), 1);
  }
  return {
    format: 1,
    game: "stacked",
    rules: { draw },
    seed: 1,
    id: 7,
    players: players ?? [{ name: "You" }, ...BOTS].slice(0, hands.length),
    position: {
      hands,
      stacks: hands.map((_, seat) => stacks[seat] ?? ""),
      deck: [...words(deck), ...rest].join(" "),
      discard,
      out: "",
      turn: 0,
    },
    moves,
  };
}

/** A game of the ladder: draw, then play, and it is won. */
export function almostBeaten(name) {
  const players = [{ name: "You" }, { name, bot: name.toLowerCase() }];
  const record = position({ hands: ["9S 5H 7H 3H 3D", "5D 7D"], stacks: ["8S"], discard: "9D", players });
  record.position.deck = words(record.position.deck)
    .filter((card) => !"TJQK".includes(card[0]))
    .join(" ");
  return { ...record, rules: { draw: 3, goal: 9, reach: 4 }, deal: 1 };
}

/** Saves the record on the device and goes to its table, in a page that has the app open. */
export async function saveAndGo(page, record) {
  await page.evaluate(async (record) => {
    const head = { format: 1, updated: 1, chunks: 0, winners: [], scores: record.players.map(() => 0), record };
    localStorage.setItem(`stackhouse / game/${record.id}/head`, JSON.stringify(head));
    location.hash = `#/game/${record.id}`;
    await new Promise((opened) => addEventListener("hashchange", opened, { once: true }));
  }, record);
  await expect(page.locator(record.game === "stacked" ? ".stacked" : ".scramble")).toBeVisible();
}

export async function sitAt(page, record) {
  await open(page);
  await saveAndGo(page, record);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const held = (page, card) =>
  page
    .locator(".hand")
    .getByRole("button", { name: spoken(card) })
    .first();
export const prompt = (page) => page.locator(".prompt p");
export const lane = (page, seat) => page.locator(".lane").nth(seat);

/** The card as it is seen, which lies over its button. */
export const pictureOf = async (card) =>
  card.page().locator(`[data-picture="${await card.getAttribute("data-piece")}"]`);

/** The deal number, as the menu gives it. */
export async function dealNumber(page) {
  await button(page, "Menu").press("Enter");
  const text = await page.locator("dialog .deal").textContent();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  return text;
}

/** Twelve stacks, three players with four of them, the longest names and a hand of fifteen. */
export const crowded = () =>
  position({
    draw: 5,
    players: [
      "WWWWWWWWWWWWWWWWWWWWWWWW",
      "<b>Maximiliana</b> 🎉🎉🎉🎉",
      "عبد الرحمن بن محمد الخطيب",
      "Wolfeschlegelsteinhausen",
    ].map((name, seat) => ({ name, ...(seat > 0 && { bot: "normal" }) })),
    hands: ["6S 7S 8S TH JH QD KD 9C TC KC", "KS KH", "QH QC", "JD KS"],
    stacks: ["5S 9H! 2D! AC!", "QS! 3H! 9D! 7C", "AS! 7H! 4D 9C!", ""],
    deck: "QH 8C JC QC KH",
    moves: ["draw"],
  });

/** The moves of the latest saved game since its last whole 64, and how many there are in all. */
export async function savedMoves(page) {
  const [{ record }] = await savedRecords(page);
  const count = record.moves.length;
  return { last: record.moves.slice(count - (count % 64)), count };
}

export const expectMoves = (page, moves) => expect.poll(async () => (await savedMoves(page)).last).toEqual(moves);

/** The page redraws its words and buttons in a message task after a move. This waits behind that one. */
const wordsCaughtUp = (page) =>
  page.evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    await new Promise((arrive) => {
      port1.onmessage = arrive;
      port2.postMessage(0);
    });
    port1.close();
  });

/** Waits until the table wants something of the player, and says what. */
export async function nextDemand(page) {
  await wordsCaughtUp(page);
  const demand = await page.waitForFunction(
    () => {
      if (document.querySelector(".result")) return "result";
      if (document.querySelector("dialog[open]")) return "dialog";
      if (document.querySelector("dialog")) return false;
      if (document.querySelector(".curtain")) return "curtain";
      const [draw, play] = ["draw", "play"].map((name) => document.querySelector(`.${name}[aria-disabled=false]`));
      if (draw) return document.querySelector(".discards.lit") ? "take" : "draw";
      return play ? "play" : document.querySelector(".stacked:not(.racing):has(.hand) .own.to-move") && "discard";
    },
    null,
    { timeout: 0 },
  );
  return demand.jsonValue();
}

/** Runs the page's timers at once, so that a whole game takes seconds. */
export function hurry(page) {
  return page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (then) => wait(then, 0);
  });
}

/** Turns off idle turns that play themselves, so that a new game waits at the deal. Ends on the first screen. */
export async function playByHand(page) {
  await open(page, "./#/settings");
  await page.getByLabel("Idle turns play themselves").uncheck();
  await page.getByRole("link", { name: "Home" }).press("Enter");
}

/** Does `act`, and waits until it has made a move or raised a question. */
export async function move(page, act) {
  const before = (await savedMoves(page)).count;
  await act();
  const answered = async () => (await savedMoves(page)).count > before || (await page.locator("dialog").count()) > 0;
  await expect.poll(answered, { intervals: [10] }).toBe(true);
}

/** Does what `nextDemand` has asked for. */
export async function answerByKey(page, demand) {
  if (demand === "dialog") return page.locator("dialog .primary").press("Enter");
  // A discard that is a real choice has to be pointed at.
  if (demand === "discard" && !(await page.locator(".spare").count())) await page.keyboard.press("ArrowRight");
  await page.keyboard.press({ draw: "d", take: "t", play: "p", discard: "x" }[demand]);
}
