// A game of STACKED! that has gone on far longer than any real one.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { position } from "../browser/support/stacked.js";

const ARENA = fileURLToPath(new URL("../../target/release/arena", import.meta.url));
const RANKS = "A23456789TJQK";

const referee = (record) => JSON.parse(execFileSync(ARENA, ["referee"], { input: JSON.stringify(record) }));

/** Everyone throws away what they draw, and builds one card only when the game would otherwise be called. */
export function longGame(moves) {
  const hand = (suit) => [..."456789TJQK"].map((rank) => rank + suit).join(" ");
  const record = position({ hands: [..."SHDC"].map(hand) });
  while (record.moves.length < moves) {
    const { hands, stacks, deck, turn, quiet } = referee(record).position;
    const cards = deck.split(" ").slice(0, -1);
    let mustBuild = quiet > 2;
    for (const [index, card] of cards.entries()) {
      const seat = (turn + index) % 4;
      const wanted = RANKS[RANKS.indexOf(stacks[seat][0] ?? "?") + 1] + "SHDC"[seat];
      const builds = mustBuild && card === wanted && hands[seat].split(" ").length > 5;
      record.moves.push(
        "draw",
        ...(builds ? [`play ${card}`, `discard ${hands[seat].slice(0, 2)}`] : [`discard ${card}`]),
      );
      mustBuild &&= !builds;
    }
    record.moves.push("draw");
    record.moves.push(referee(record).legal.at(-1));
  }
  const { refused, winners } = referee(record);
  if (refused || winners.length > 0) throw new Error(`The long game ended early: ${JSON.stringify(refused)}`);
  return record;
}
