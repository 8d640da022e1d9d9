// lichess's board, as the measure of a quick answer. Only the benchmark uses it.
import { fileURLToPath } from "node:url";
import { startHost } from "../browser/support/host.js";

const FOLDER = fileURLToPath(new URL("../../node_modules/@lichess-org/chessground", import.meta.url));

/** White's knights go out and back. Each pair is a tap on a piece and one on its square, and Black then mirrors it. */
const SQUARES = ["g1", "f3", "b1", "c3", "f3", "g1", "c3", "b1"];

async function mount(squares) {
  const { Chessground } = await import("./dist/chessground.min.js");
  const dests = new Map(squares.flatMap((from, at) => (at % 2 ? [] : [[from, [squares[at + 1]]]])));
  const mirror = (square) => square[0] + (9 - square[1]);
  const reply = (from, to) => {
    board.move(mirror(from), mirror(to));
    board.set({ turnColor: "white", movable: { dests } });
  };
  const after = (from, to) => setTimeout(reply, 250, from, to);
  const movable = { free: false, color: "white", dests, events: { after } };
  const board = Chessground(document.querySelector("div"), { movable });
}

/** Shows a board as wide as the page. Returns a function that gives the place of each next tap. */
export async function openChessground(page) {
  const [host, { width }] = [await startHost(FOLDER), page.viewportSize()];
  const styles = ["base", "brown", "cburnett"].map((it) => `<link rel=stylesheet href=assets/chessground.${it}.css>`);
  const body = `<!doctype html><link rel=icon href=data:,>${styles.join("")}
    <body style="margin: 0"><div style="width: ${width}px; height: ${width}px"></div>`;
  await page.route(host.url, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(host.url);
  await page.evaluate(mount, SQUARES);
  await host.stop();
  return (taps) => {
    const [file, rank] = SQUARES[taps % SQUARES.length];
    return { x: (("abcdefgh".indexOf(file) + 0.5) * width) / 8, y: ((8.5 - rank) * width) / 8 };
  };
}
