// Every screen in its worst case, checked for its layout at every size and by axe in both themes.
// `./dev screens` takes screenshots in place of running axe. Other languages are checked at the smallest sizes.
import { latinWords, PSEUDO, said } from "./support/languages.js";
import { layoutFaults, PHONE, resize, SIZES, settled } from "./support/layout.js";
import { follow, frozen, playStackedTurn, turnLink } from "./support/links.js";
import { answer, hostTable, invitation, newDevice, paste, seats } from "./support/live.js";
import { playStacked, startOnDeal } from "./support/live-play.js";
import { beginByTurns, join } from "./support/mailbox.js";
import { gatherOnline, hostOnline, joinOnline, NEWCOMER, test } from "./support/online.js";
import { guide, makeMoves, PUZZLES } from "./support/puzzles.js";
import { BACKUP, draw, openAlmostWon, openWithBackup, win } from "./support/saves.js";
import * as smokestack from "./support/smokestack.js";
import { almostBeaten, button, crowded, held, position, prompt, sitAt } from "./support/stacked.js";
import { expect, expectAccessible, open } from "./support/test.js";

const THEMES = ["light", "dark"];
const SMALLEST = SIZES.filter(({ width, height }) => [454, 553, 293].includes(height) && width < 600);
const PHOTOGRAPHED = ["320x454", "375x553", "568x293", "750x342", "768x1024", "1440x900"];

test.use({ reducedMotion: "reduce", viewport: PHONE });

/** The games, and the players and rules that these tests name. */
const NAMES = `Stackhouse STACKED Smokestack Ours Ada Basil Cleo Edith Femi Greta Hugo Ines Jun Kit Lotte
  Al Ann Bartholomew Bo Bob Cy Jo Mo Vi Zo Maximiliana Wolfeschlegelsteinhausen`.split(/\s+/);

async function visit(page, name, landmark = "h1") {
  await expect((typeof landmark === "string" ? page.locator(landmark) : landmark).first()).toBeVisible();
  const language = await page.evaluate(() => document.documentElement.lang);
  expect(language).toBe(test.info().project.use.locale ?? "en");
  if (language === PSEUDO) {
    const unworded = (await page.evaluate(latinWords)).filter((word) => !NAMES.includes(word) && !/^W+$/.test(word));
    return expect.soft(unworded, `words of ${name} that come from no message`).toEqual([]);
  }
  // Native tests check where a table's pieces go at every size, which leaves only whether their words fit.
  const isBareTable =
    !process.env.SCREENS &&
    (await page.locator(".layer").count()) > 0 &&
    !(await page.locator(".result, .guide, .console, dialog").count());
  const sizes = language === "en" && !isBareTable ? SIZES : SMALLEST;
  const themes = language === "en" ? THEMES : THEMES.slice(1);
  // An imported backup may have chosen a theme.
  await page.evaluate(() => document.documentElement.removeAttribute("data-theme"));
  await settled(page);
  const faults = [];
  for (const size of sizes) {
    const label = `${size.width}x${size.height}`;
    await resize(page, size);
    faults.push(...(await page.evaluate(layoutFaults)).slice(0, 3).map((fault) => `${name} at ${label}: ${fault}`));
    for (const colorScheme of process.env.SCREENS && PHOTOGRAPHED.includes(label) ? themes : []) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({
        path: `${process.env.SCREENS}/${name}-${language === "en" ? colorScheme : language}-${label}.png`,
        fullPage: true,
      });
    }
  }
  expect.soft(faults).toEqual([]);
  await page.setViewportSize(PHONE);
  for (const colorScheme of process.env.SCREENS || language !== "en" ? [] : THEMES) {
    await page.emulateMedia({ colorScheme });
    await test.step(`${name}, ${colorScheme}`, () => expectAccessible(page));
  }
}

async function visitDialog(page, name, opener) {
  await (typeof opener === "string" ? page.keyboard.press(opener) : opener.press("Enter"));
  await visit(page, name, "dialog[open]");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
}

/** Stops the game's own clock and leaves timers running, since axe needs them. */
const stopClock = (page) => page.evaluate(() => void Object.assign(performance, { now: () => 1e7 }));

async function start(page, record) {
  await smokestack.sitAt(page, record);
  await button(page, "Resume").press("Enter");
  await expect(page.locator(".veil")).toHaveCount(0);
}

const midGame = (more) =>
  position({
    hands: ["5S 6S 8H JD 3C", "QS QH 2C 4D 9S", "JS JH 6C 5D KH", "TS TH 7C 8D KC"],
    stacks: ["4S 2D!", "7H", "3C! 9D", "TC"],
    deck: "QD",
    moves: ["draw"],
    ...more,
  });

test("the plain screens", async ({ page }) => {
  const games = ["stacked", "smokestack"];
  const routes = ["settings", "open", "games", "statistics", "friends", "nowhere", "puzzles/rush"];
  await open(page);
  await visit(page, "home");
  for (const route of [...games.flatMap((game) => [`${game}/new`, `${game}/rules`]), ...routes]) {
    await open(page, `#/${route}`);
    await visit(page, route.replace("/", "-"));
  }
  await open(page, "#/stacked/new/draw-3-goal-9/rules/Ours");
  await visit(page, "custom-rules", "details[open]");
  await open(page, "#/stacked/rules/sprint");
  await visit(page, "rules-in-game", ".house-rule");
});

test.describe(() => {
  test.use({ isNewcomer: true });

  test("the pictures for a newcomer", async ({ page }) => {
    for (const game of ["stacked", "smokestack"]) {
      await open(page);
      await page.locator(`[data-rival=${game}]`).press("Enter");
      await visit(page, `how-to-play-${game}`, "dialog[open]");
    }
  });
});

test("the screens of a player with saved games", async ({ page }) => {
  const backup = JSON.parse(BACKUP);
  const [result] = backup.results;
  const more = (score, id) => ({ ...result, id: id + 10, finished: result.finished + id, score, won: score === 13 });
  backup.results.push(...[7, 5, 13, 9, 11, 13].map(more));
  await openWithBackup(page, JSON.stringify(backup));
  await visit(page, "games-saved");
  await open(page, "#/statistics");
  await visit(page, "statistics-played", "a[href*=lapses]");
  await open(page, "#/");
  await visit(page, "home-returning");
  await open(page, "#/game/1");
  await visit(page, "stacked-daily-result", ".result-verdict a");
  await visitDialog(page, "share", button(page, "Challenge a friend"));
  await visitDialog(page, "daily", button(page, "Daily result"));
  await button(page, "See the table").press("Enter");
  await visit(page, "stacked-final-table", ".result.folded");
  await open(page, "#/game/1/replay");
  await page.getByRole("slider").click();
  await expect(page.locator(".chances")).toBeVisible({ timeout: 60_000 });
  const lapse = await page.locator(".race-chart [data-sign=Lapse] path").first().boundingBox();
  await page.mouse.click(lapse.x + 4, lapse.y + 4);
  await visit(page, "stacked-replay", ".moves .played");
});

test("puzzles, rivals and the calendar", async ({ page }) => {
  await sitAt(page, almostBeaten("Greta"));
  for (const key of "dp") await page.keyboard.press(key);
  await visit(page, "rival-beaten", ".rating-change");
  const longest = (kind) => {
    const size = ({ position, rules }) =>
      position.hands.join().length + 99 * Boolean(rules?.reach) + (position.pile ?? "").length;
    return PUZZLES.filter((it) => it.puzzle.kind === kind).reduce((a, b) => (size(b) > size(a) ? b : a));
  };
  for (const record of ["starve", "grab", "swaps", "stop"].map(longest)) {
    await open(page, `#/puzzle/${record.puzzle.number}`);
    await expect(guide(page)).toContainText(new RegExp(`\\b${record.puzzle.number}\\b`));
    await visit(page, `puzzle-${record.puzzle.kind}`);
  }
  await open(page, "#/puzzle/1");
  await makeMoves(page, { moves: ["draw", "discard 7D"] });
  await visit(page, "puzzle-missed", ".guide.failed");
  await open(page, "#/puzzle/today");
  await button(page, "Solution").press("Enter");
  await button(page, "Show the solution").press("Enter");
  await visit(page, "puzzle-daily", ".guide.passed");
  // A look at the solution keeps no day, so one that was kept earlier is imported.
  const midnight = new Date(new Date().setHours(0, 0, 0, 0));
  const kept = { kind: "day", date: midnight.toLocaleDateString("sv"), mark: "solved", finished: Number(midnight) };
  await openWithBackup(page, JSON.stringify({ ...JSON.parse(BACKUP), puzzles: [kept] }));
  for (const [route, landmark] of Object.entries({
    puzzles: ".rating-chart",
    "stacked/rivals": ".ladder",
    calendar: ".kept",
    "": "[data-slot=streak] .label",
  })) {
    await open(page, `#/${route}`);
    await visit(page, route.replace("/", "-") || "home-streak", landmark);
  }
});

test("the lab", async ({ page }) => {
  await open(page, "#/lab/stacked/sprint/draw-3-goal-9-reach-6/4/normal/200/0/run");
  await visit(page, "lab", ".lab-sentences");
  await open(page, "#/lab/findings");
  await visit(page, "findings", ".bars");
});

test("the screens of STACKED!", async ({ page }) => {
  await sitAt(page, midGame());
  await held(page, "8H").click();
  await visit(page, "stacked");
  await visitDialog(page, "stacked-question", button(page, "Discard"));
  await visitDialog(page, "stacked-menu", button(page, "Menu"));
  for (const [name, key] of Object.entries({ keys: "?", tracker: "c", log: "l" })) {
    await visitDialog(page, `stacked-${name}`, key);
  }
});

test("the worst tables of STACKED!", async ({ page }) => {
  await sitAt(page, crowded());
  await expect(page.locator(".stack")).toHaveCount(12);
  await expect(page.locator(".hand button")).toHaveCount(15);
  await visit(page, "stacked-crowded");
  const discards = ["KC", "TC", "9C", "8C", "JC"].map((card) => `discard ${card}`);
  await sitAt(page, { ...crowded(), id: 8, mode: "link", moves: ["draw", ...discards, "draw", "play KS"] });
  await page.getByRole("link", { name: "Replay" }).press("Enter");
  await expect(page.getByRole("slider")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await visit(page, "stacked-crowded-replay", ".open-hand");
  const reach = { ...midGame({ discard: "KD KC 5S AH", moves: [] }), id: 9 };
  await sitAt(page, { ...reach, rules: { reach: 4 } });
  await visit(page, "stacked-reach", ".reach button");
});

test("a first game of Sprint, and the lessons", async ({ page }) => {
  await open(page, "#/stacked/new/sprint/rules");
  await page.getByLabel("Deal number").fill("9007199254740991");
  await button(page, "Start the game").press("Enter");
  const saying = (text) => prompt(page).filter({ hasText: said(text) });
  await expect(saying("You can b").or(saying("Your turn: draw, or take"))).toBeVisible();
  await visit(page, "stacked-sprint");
  await open(page, "#/stacked/learn");
  await visit(page, "stacked-lesson", ".guide");
  for (const _ of [1, 2, 3, 4, 5]) await button(page, "Skip").press("Enter");
  await button(page, "Play").press("Enter");
  await visit(page, "stacked-lesson-refusal", ".prompt.message");
  await open(page, "#/smokestack/learn");
  await visit(page, "smokestack-lesson", ".guide");
});

test("the screens of a STACKED! game that is passed round, and of one that is won", async ({ page, newProfile }) => {
  const players = ["Mo", "Jo", "Al", "Vi"].map(smokestack.person);
  await sitAt(page, midGame({ players, moves: ["draw", "play 5S", "play 6S", "discard JD"] }));
  await visit(page, "stacked-curtain", ".curtain");
  await page.locator(".curtain button").press("Enter");
  await visit(page, "stacked-recap", "dialog[open]");
  const winner = await newProfile();
  await openAlmostWon(winner);
  await draw(winner);
  await win(winner);
  await visit(winner, "stacked-won", ".result");
});

test("the screens of Smokestack", async ({ page }) => {
  await open(page);
  await stopClock(page);
  await smokestack.sitAt(page, smokestack.position({ ...smokestack.quiet, id: 1 }));
  await visit(page, "smokestack-paused", ".veil");
  await start(
    page,
    smokestack.position({ ...smokestack.quiet, moves: ["900 1 swap AC 4S", "1500 2 replenish"], id: 2 }),
  );
  await smokestack.card(page, "KC").click();
  await visit(page, "smokestack");
  await smokestack.card(page, "9H").click();
  await page.keyboard.press("c");
  // It is gone in a moment, so it is held for the visit.
  await page.addStyleTag({ content: ".shout { visibility: visible }" });
  await visit(page, "smokestack-shout", ".shout");
  await visitDialog(page, "smokestack-log", button(page, "Log"));
  await visitDialog(page, "smokestack-menu", button(page, "Menu"));
});

for (const people of [1, 2, 3, 4]) {
  test(`twelve seats of Smokestack with the longest names, of which people have ${people}`, async ({ page }) => {
    await open(page);
    await stopClock(page);
    await start(page, smokestack.crowded({ people }));
    await visit(page, `smokestack-crowded-${people}`);
    await start(page, { ...smokestack.crowded({ people, grabbing: true }), id: 8 });
    await expect(page.locator(".spill .card-button")).toHaveCount(54);
    await visit(page, `smokestack-mad-grab-${people}`);
  });
}

test("twelve seats of Smokestack at the curtain, in a match’s result and in a replay", async ({ page }) => {
  await open(page);
  await smokestack.sitAt(page, smokestack.crowded({ people: 12, turns: true }));
  await visit(page, "smokestack-crowded-curtain", ".curtain");
  const match = { games: 3, played: 1, points: Array(12).fill(10) };
  await smokestack.sitAt(page, { ...smokestack.sweptToAces(), match, id: 8 });
  await visit(page, "smokestack-match", ".result");
  await page.getByRole("link", { name: "Replay" }).press("Enter");
  await visit(page, "smokestack-crowded-replay", "[role=slider]");
  await page.keyboard.press("End");
  await visit(page, "smokestack-replay-end", ".outcome");
  await page.keyboard.press("ArrowLeft");
  await visit(page, "smokestack-replay-pile", ".spill");
});

test("the screens of Smokestack among friends, and after the game", async ({ page }) => {
  const table = (people, more) => {
    const names = ["Mo", "Jo", "Al", "Vi"];
    const players = names.map((name, seat) => (seat < people ? smokestack.person : smokestack.bot)(name));
    return smokestack.position({ ...smokestack.quiet, players, id: people, ...more });
  };
  await open(page);
  await stopClock(page);
  for (const people of [2, 4]) {
    await start(page, table(people));
    await visit(page, `smokestack-tabletop-${people}`, ".card-button");
  }
  await smokestack.sitAt(page, table(3, { rules: { turns: true } }));
  await visit(page, "smokestack-curtain", ".curtain");
  await button(page, "I am Mo").press("Enter");
  await page.keyboard.type("4h");
  await visit(page, "smokestack-turn", ".advice.answer");
  const [{ record }] = frozen("records-1.jsonl").filter(({ record }) => record?.game === "smokestack");
  await smokestack.sitAt(page, { ...record, id: 9 });
  await visit(page, "smokestack-result", ".result");
  await button(page, "See the table").press("Enter");
  await visit(page, "smokestack-final-table", ".result.folded");
  await page.getByRole("link", { name: "Replay" }).press("Enter");
  await page.getByRole("slider").click();
  await visit(page, "smokestack-replay", ".scramble");
});

test("the screens of links", async ({ page, newProfile }) => {
  const players = [{ name: "Ann", seen: 0 }, smokestack.bot("Ada"), { name: "Bob" }, smokestack.bot("Cleo")];
  await sitAt(page, { ...midGame({ players }), mode: "link" });
  await playStackedTurn(page);
  const link = await turnLink(page).inputValue();
  await visit(page, "link-send", "dialog[open]");
  const friend = await newProfile();
  await open(friend, link);
  await visit(friend, "link-arrival");
  await follow(friend, link.slice(0, -9));
  await visit(friend, "link-damaged", friend.getByText("cut short"));
  await follow(friend, frozen("links-1.jsonl").find(({ link }) => link.startsWith("#challenge-")).link);
  await visit(friend, "link-challenge", friend.getByText("Take the challenge"));
});

test("the screens of a live table", async ({ newProfile }) => {
  const [host, guest] = await Promise.all([newDevice(newProfile), newDevice(newProfile)]);
  await hostTable(host);
  const link = await invitation(host);
  await visit(host, "live-lobby");
  await open(guest, link);
  await visit(guest, "live-invitation");
  await guest.goto("./");
  const reply = await answer(guest, link, "Bo");
  await visit(guest, "live-reply");
  await paste(host, reply);
  await expect(seats(guest)).toHaveCount(2);
  await visit(guest, "live-waiting");

  await button(host, "Start the game").click();
  await visit(guest, "live-stacked", ".hand");
  await guest.reload();
  await visit(host, "live-dropped", host.getByText("Bo has dropped. The game waits for them."));
});

test("the screens of online play", async ({ phone }) => {
  const [host, guest] = await gatherOnline(phone, "Bo");
  const [link, late] = [await invitation(host), await phone()];
  await visit(host, "online-lobby");
  await open(late, link);
  await visit(late, "online-invitation", ".live-present li");
  await visitDialog(late, "online-faces", button(late, "Pick your face"));
  await button(host, "Start the game").click();
  await joinOnline(late, link, "Cy");
  await visit(late, "online-watching", ".lane");
  await visitDialog(guest, "online-reactions", button(guest, "Reactions"));
  await guest.goto("#/");
  await visit(guest, "online-elsewhere", guest.getByText("A game is going on"));
});

test("the screens of an evening", async ({ phone }) => {
  const [host, guest] = [await phone(), await phone(NEWCOMER)];
  await joinOnline(guest, await hostOnline(host), "Bartholomew");
  await expect(seats(host)).toHaveCount(2);
  await startOnDeal(host, 3);
  await visit(guest, "online-how-to-play", ".how-to-play");
  await Promise.all([host, guest].map((page) => page.evaluate(playStacked)));
  await expect(host.locator(".result")).toBeVisible({ timeout: 100_000 });
  await visit(host, "online-result", ".result");
  await button(host, "End the evening").press("Enter");
  await visit(host, "online-podium", ".evening");
});

test("the screens of a game by link", async ({ phone }) => {
  const late = await phone();
  const [ann, bob, byLink] = await beginByTurns(phone);
  await ann.goto("#/");
  await playStackedTurn(bob);
  await visit(bob, "mailbox-waiting", bob.getByText("Nudge"));
  await visit(ann, "mailbox-your-turn", ann.getByText("Your turn"));
  await ann.goto("#/friends/link");
  await visit(ann, "link-new", ann.getByLabel("Your name"));
  await open(late, byLink);
  await visit(late, "link-join", late.getByLabel("Your name"));
  await join(late, byLink, "Cy");
  await visit(late, "link-which-seat", late.getByText("Which of these"));
});

test("with text at 200% no words of a table leave the side of a phone", async ({ page }) => {
  await open(page);
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  await stopClock(page);
  await start(page, smokestack.position(smokestack.quiet));

  const spilling = (parts) =>
    parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent);
  expect(await page.locator(".felt, .calls .button, .advice").evaluateAll(spilling)).toEqual([]);
});
