// The page in Firefox and in WebKit. With SCREENS set, it saves a picture at each step.
import { writeFile } from "node:fs/promises";
import { ENGINES } from "./support/engines.js";
import { layoutFaults } from "./support/layout.js";
import { confirmation, playStackedTurn, turnLink } from "./support/links.js";
import { seats } from "./support/live.js";
import { hostOnline, test } from "./support/online.js";
import { almostWon, BACKUP } from "./support/saves.js";
import { position, quiet } from "./support/smokestack.js";
import { button, spoken, position as stackedPosition } from "./support/stacked.js";
import { expect, open } from "./support/test.js";

/** What a player does in an engine's browser. Each step waits until it can be taken. */
function player(browser, name) {
  const read = (selector, property = "textContent") =>
    browser.evaluate(
      ([selector, property]) => document.querySelector(selector)?.[property] ?? "",
      [selector, property],
    );
  const sees = (selector, text) => expect.poll(() => read(selector)).toContain(text);
  const isThere = (selector) => expect.poll(() => read(selector, "tagName")).not.toBe("");
  let lastClick = 0;
  return {
    ...browser,
    read,
    sees,
    isThere,
    async click(selector) {
      await isThere(selector);
      // The page takes a second click on the same spot for a double one.
      await expect.poll(() => Date.now() - lastClick, { intervals: [50] }).toBeGreaterThan(400);
      await expect(() => browser.click(selector)).toPass({ timeout: 15_000 });
      lastClick = Date.now();
    },
    async look(screen) {
      const isStill = () =>
        document.getAnimations().every((it) => it.playState !== "running" || it.effect.getTiming().iterations > 1);
      await expect.poll(() => browser.evaluate(isStill)).toBe(true);
      if (process.env.SCREENS) await browser.screenshot(`${process.env.SCREENS}/${name}-${screen}.png`);
      expect.soft(await browser.evaluate(layoutFaults), screen).toEqual([]);
    },
  };
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(
    `${name} imports, plays both games, reloads, takes a turn link and joins an online table`,
    { tag: "@slow" },
    async ({ site, phone }, info) => {
      const me = player(await launch(), name);
      const card = (code) => `.card-button[aria-label="${spoken(code)}"]`;
      try {
        await me.goto(site.url);
        await me.isThere(".poster .card svg");
        await me.look("home");

        await test.step("import", async () => {
          const backup = JSON.parse(BACKUP);
          const people = [{ name: "Ann" }, { name: "Bob" }];
          const byLink = stackedPosition({ hands: ["9S 9H 9D 9C 5H", "QS QS QH QH QC"], players: people });
          const scramble = position({ ...quiet, rules: { turns: true } });
          backup.games.push(almostWon(), { ...scramble, id: 8 }, { ...byLink, id: 9, mode: "link" });
          await writeFile(info.outputPath("backup.json"), JSON.stringify(backup));
          await me.click("[href='#/games']");
          await me.isThere("#import");
          await me.upload("#import", info.outputPath("backup.json"));
          await me.sees(".verdict", "Imported 6 games");
        });

        await test.step("STACKED!, through a reload", async () => {
          await me.goto(`${site.url}#/game/7`);
          await me.click(".deck.lit");
          await me.isThere(".hand .new");
          await me.reload();
          await me.click(card("KS"));
          await me.look("stacked");
          await me.click(".actions .play");
          await me.sees(".result h2", "You win!");
          await me.look("result");
        });

        await test.step("Smokestack", async () => {
          await me.goto(`${site.url}#/game/8`);
          await me.click(card("KC"));
          await me.click(card("9H"));
          await me.look("smokestack");
          await me.press("c");
          await me.sees("[data-piece=points-0-0]", "1");
          await me.goto(`${site.url}#/smokestack/play/party`);
          await me.isThere("[data-picture^=took]");
        });

        const friend = await phone();
        await test.step("a turn link, there and back", async () => {
          await me.goto(`${site.url}#/game/9`);
          await me.click(".how-to-play .primary");
          await me.click(".deck.lit");
          await me.click(card("5H"));
          await me.click(".discards.lit");
          await me.isThere(".share input");
          await me.look("turn-link");
          await open(friend, await me.read(".share input", "value"));
          await confirmation(friend).press("Enter");
          await playStackedTurn(friend);
          await me.goto(await turnLink(friend).inputValue());
          await me.isThere(".deck.lit, .hand .new");
        });

        await test.step("an online table", async () => {
          await me.goto(await hostOnline(friend));
          await me.isThere(".panel input[type=text]");
          await me.type(".panel input[type=text]", "Bob");
          await me.click(".panel .primary");
          await expect(seats(friend)).toHaveCount(2);
          await friend.getByRole("radio", { name: "Smokestack" }).check();
          await friend.locator(".live-start .primary").press("Enter");
          await me.click(".how-to-play .primary");
          await expect(friend.locator(".scramble")).toBeVisible();
          await expect(friend.locator(".veil")).toHaveCount(0);
          await button(friend, "Sweep").press("Enter");
          await me.sees("#announcements", "Ann swept");
          await me.reload();
          await me.isThere(".dock .card-button");
          await expect.poll(() => me.read(".veil", "tagName")).toBe("");
          await me.look("online");
        });
      } finally {
        await me.close();
      }
    },
  );
}
