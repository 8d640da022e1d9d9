// A player who taps, types and wanders at random, and what must be true of the page whatever it does.
import { expect } from "./test.js";

/** Mulberry32: a function that gives the same numbers from 0 up to 1 for the same seed. */
export function generator(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Seeds the page's deals and ids, anew at each load, and lets `sessionStorage.full` make local storage refuse. */
export const tame = (page, seed) =>
  page.addInitScript(`{
    const random = (${generator})(${seed} + 1000 * (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1));
    crypto.getRandomValues = (bytes) => { bytes.set(bytes.map(() => random() * 256)); return bytes; };
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (this === localStorage && sessionStorage.full) throw new DOMException("Full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  }`);

/** Runs in the page: the middle of each control that a finger can reach, and of those that move the game on. */
export function targets() {
  const middles = (selector) =>
    [...document.querySelectorAll(selector)].flatMap((control) => {
      const box = control.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      return control.contains(document.elementFromPoint(x, y)) ? [{ x, y }] : [];
    });
  // In a game by links, the way on is to hand this device to the next person.
  const handOver = ".hand-over";
  document.querySelector(handOver)?.scrollIntoView({ block: "center" });
  if (!middles("button, a[href^='#']").length) scrollTo(0, 0);
  return {
    any: middles("button, a[href^='#'], summary, [role=slider]"),
    onward: middles(
      `.primary:not([aria-disabled=true]), .urged, .stacked:not(:has(.primary[aria-disabled=false])) .hand button, .completes, .partner, .pointed, .guide button, ${handOver}`,
    ),
  };
}

/** Runs in the page: what is untrue of the table on screen. */
function untruths() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const sum = (selector, count) => all(selector).reduce((total, element) => total + Number(count(element)), 0);

  const text = (element) => element.textContent;
  const found = [];
  const check = (isTrue, claim) => isTrue || found.push(claim);

  check(!document.querySelector("#crash-reload"), "the page has not crashed");
  check(all("h1").length > 0, "there is a screen");
  if (all(".curtain").length) check(!all(".hand button, [data-picture^=held]").length, "a curtain hides every hand");
  if (all(".result").length) check(!all(".actions, .calls button").length, "a result offers no move");

  if (all(".stacked").length) {
    const hands = sum(".lane-head small", text);
    const blocked = sum(".length > i", (bar) => bar.style.getPropertyValue("--cards"));
    const laid = all("[data-piece^=top-]").map((top) => top.ariaLabel.split(" ")[0]);
    const running = laid.reduce(
      (total, rank) => total + ({ ace: 1, jack: 11, queen: 12, king: 13 }[rank] ?? Number(rank)),
      0,
    );
    const cards = hands + sum(".pile b", text) + blocked + running + all("[data-piece^=blocker]").length;
    check(cards === 12 * all(".track-ranks")[0].children.length, `the pack is whole, not ${cards} cards`);
    const prompt = all(".prompt p").map(text).join();
    const [draw, play, discard] = ["draw", "play", "discard"].map(
      (name) => all(`.${name}[aria-disabled=false]`).length,
    );
    // In a puzzle Play waits for a pick.
    const isPicking = all(".hand [aria-pressed=true], .puzzle").length > 0;
    if (prompt.startsWith("Your turn: draw")) check(draw && !discard, "Draw is lit on the turn to draw");
    if (/^You can (build|block)/.test(prompt))
      check(all(".hand .playable").length && (play || isPicking) && !draw, "the play that the prompt offers is there");
    if (/not your turn| to (draw|play|discard)\.$/.test(prompt)) check(!draw && !play, "nothing is lit out of turn");
  }
  if (all(".scramble.trading").length) {
    const sets = sum(".plate > .unread", (status) => text(status).match(/\d+/));
    const cards = 4 * (all(".plate").length + 1 + sets) + sum(".deck-count", text);
    // Once the deck cannot deal, a player who calls is left with no hand.
    const empty = sum(".deck-count", text) < 4 ? all(".plate").length : 0;
    check(cards % 4 === 0 && cards >= 52 && cards <= 52 + 4 * empty, `the deck is whole, not ${cards} cards`);
    if (all(".veil").length) check(!all(".scramble .card-button").length, "a pause covers the cards");
    for (const dock of all(".dock").filter((dock) => dock.textContent.includes("Call it!")))
      check(dock.querySelector(".urged"), "the button that the advice names is there");
  }
  return found;
}

export async function expectTruth(page, step) {
  let found;
  // A screen that reads the database is blank for a moment. Anything else must be true at the first sight of it.
  await expect(async () => {
    found = await page.evaluate(untruths);
    expect(found, step).not.toContain("there is a screen");
  }).toPass({ timeout: 15_000 });
  expect(found, step).toEqual([]);
}
