// Choosing a language, and playing in it. The tour checks every screen's words and layout.

import { DIST, startHost } from "./support/host.js";
import { invitation } from "./support/live.js";
import { test } from "./support/online.js";
import { download, draw } from "./support/saves.js";
import * as smokestack from "./support/smokestack.js";
import { answerByKey, button, expectMoves, hurry, move, nextDemand, position, sitAt } from "./support/stacked.js";
import { expect, open } from "./support/test.js";

const root = (page) => page.locator("html");
const list = (page) => page.locator("#first-screen select");
const midGame = (more) =>
  position({ hands: ["5S 6S 8H JD 3C", "QS QH 2C 4D 9S"], stacks: ["4S", "7H"], deck: "QD", ...more });

/** The languages' files that the page asks for from now on. */
function fetchedLanguages(page) {
  const names = new Set();
  page.on("request", (request) =>
    request
      .url()
      .match(/locales\/(.+)\.txt/)
      ?.slice(1)
      .map((name) => names.add(name)),
  );
  return names;
}

for (const [locale, language] of Object.entries({ "es-MX": "es", "pt-PT": "pt-BR", "zh-CN": "zh-Hans", nl: "en" })) {
  test(`a browser in ${locale} gets ${language}, and fetches no other`, async ({ newProfile }) => {
    const page = await newProfile({ locale });
    const fetched = fetchedLanguages(page);
    await open(page);
    await expect(root(page)).toHaveAttribute("lang", language);
    expect([...fetched]).toEqual(language === "en" ? [] : [language]);
  });
}

test("the first screen and a failed start need no download to be translated", async ({ newProfile, faults }) => {
  faults.allow(/ERR_FAILED/);
  const page = await newProfile({ locale: "es-ES" });
  await page.route(/\.wasm|locales/, (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("status")).toContainText("conexión");
  await expect(page.locator("#play-smokestack")).toHaveText(/^Jug/);
});

test("a choice made before the program has come is kept, under each language's own name", async ({ page }) => {
  let letIn;
  const gate = new Promise((resolve) => {
    letIn = resolve;
  });
  await page.route(/\.wasm/, (route) => gate.then(() => route.continue()));
  await page.goto("./", { waitUntil: "commit" });
  await list(page).selectOption({ label: "Deutsch" });
  await expect(page.getByRole("link", { name: "Einstellungen" })).toBeVisible();
  letIn();
  await page.getByRole("link", { name: "Einstellungen" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Einstellungen");
  await page.reload();
  await page.getByLabel("Sprache").selectOption("");
  await expect(page.getByText("No native speaker has checked them")).toBeVisible();
  await page.getByRole("link", { name: "Home" }).press("Enter");
  await expect(button(page, "Play STACKED!")).toBeVisible();
  await expect(list(page)).toHaveValue("");
});

test("a change in mid-game loses nothing, and one that cannot be fetched changes nothing", async ({ page, faults }) => {
  faults.allow(/ERR_FAILED/);
  await page.route(/fr\.txt/, (route) => route.abort());
  await sitAt(page, midGame());
  await draw(page);
  await button(page, "Menu").press("Enter");
  await page.getByLabel("Language").selectOption("fr");
  await expect(page.getByText("That language could not be downloaded")).toBeVisible();
  await expect(page.getByLabel("Language")).toHaveValue("");
  await page.getByLabel("Language").selectOption("es");
  await expect(page.getByRole("button", { name: /reina de diamantes/i })).toBeVisible();
  await expectMoves(page, ["draw"]);
});

test("the language in use works offline", async ({ newProfile, faults }) => {
  faults.allow(/ERR_|fetching the script/);
  const [host, page] = [await startHost(DIST), await newProfile({ locale: "es-ES", serviceWorkers: "allow" })];
  await open(page, host.url);
  const kept = (name) => page.evaluate(async (name) => Boolean(await caches.match(name)), `locales/${name}.txt`);
  await expect.poll(() => kept("es")).toBe(true);
  expect(await kept("fr")).toBe(false);
  await host.stop();
  await page.reload();
  await page.goto(`${host.url}#/stacked/rules`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Reglas de STACKED!");
});

for (const [locale, script] of Object.entries({ es: /[¡ñáéíóú]/, ar: /\p{sc=Arabic}/u })) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a game is played to its end, and is saved in no language", { tag: "@slow" }, async ({ page }) => {
      await hurry(page);
      await open(page, "#/stacked/new/sprint/rules");
      await page.getByLabel("Deal number").fill("7");
      await button(page, "Start the game").press("Enter");
      const result = page.locator(".result");
      await page.keyboard.press("f");
      for (let demand = await nextDemand(page); demand !== "result"; demand = await nextDemand(page)) {
        await move(page, () => answerByKey(page, demand));
      }
      await expect(result).toContainText(script);
      await page.getByRole("link", { name: "Home" }).first().press("Enter");
      await page.getByRole("link", { name: "My games" }).press("Enter");
      expect(await download(button(page, "Export everything"))).toMatch(/^[\x20-\x7e\n]+"name":"You"[\x20-\x7e\n]+$/);
    });
  });
}

test("Arabic turns the page and leaves the cards in their order", async ({ newProfile }) => {
  const sides = async (locale) => {
    const page = await newProfile({ locale });
    await sitAt(page, midGame());
    const lefts = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().x));
    await expect(page.locator(".hand button")).toHaveCount(5);
    const [cards, bar] = [await lefts(".hand button"), await lefts(".bar .button")];
    return { cardsRise: cards[0] < cards[4], barRises: bar[0] < bar.at(-1) };
  };
  expect(await sides("en-GB")).toEqual({ cardsRise: true, barRises: true });
  expect(await sides("ar-EG")).toEqual({ cardsRise: true, barRises: false });
});

test("two names that run the other way keep their order in My games", async ({ page }) => {
  await sitAt(page, midGame({ players: ["نور", "שרה"].map(smokestack.person) }));
  await open(page, "#/games");
  const [first, second] = await page
    .getByText("שרה")
    .last()
    .evaluate((line) =>
      ["نور", "שרה"].map((name) => {
        const [range, at] = [new Range(), line.firstChild.data.indexOf(name)];
        range.setStart(line.firstChild, at);
        range.setEnd(line.firstChild, at + 3);
        return range.getBoundingClientRect().x;
      }),
    );
  expect(first).toBeLessThan(second);
});

test("each device at one table speaks its own language", async ({ phone }) => {
  const [host, guest] = [await phone(), await phone()];
  await open(guest);
  await list(guest).selectOption("es");
  await expect(root(guest)).toHaveAttribute("lang", "es");
  await open(host, "#/live/online");
  await guest.goto(await invitation(host));
  await guest.getByLabel("Tu nombre").fill("Bo");
  await guest.getByLabel("Tu nombre").press("Enter");
  await expect(guest.locator(".live-members bdi")).toHaveText(["Anfitrión", "Bo"]);
  await expect(host.locator(".live-members bdi")).toHaveText(["Host", "Bo"]);
  await host.getByLabel("STACKED!").check();
  await button(host, "Start the game").click();
  await expect(button(guest, "Robar")).toBeVisible();

  await button(host, "Menu").press("Enter");
  await host.getByLabel("Language").selectOption("de");
  await expect(button(host, "Ziehen")).toBeVisible();
  for (const page of [host, guest]) await page.keyboard.press("d");
  await expect
    .poll(async () => (await host.locator(".hand button").count()) + (await guest.locator(".hand button").count()))
    .toBeGreaterThan(20);
});

test("the browser's wishes choose the language, its script and the form of numbers", { tag: "@slow" }, async ({
  newProfile,
}) => {
  const wishes = [
    [["zh-TW", "zh", "ja"], "ja"],
    [["zh-CN", "en"], "zh-Hans"],
    [["zh-TW"], "zh-Hans"],
    [["pt-PT", "pt", "en"], "pt-BR"],
    [["es-MX", "es"], "es", "20,000"],
    [["es-ES"], "es", "20.000"],
    [["ar-EG"], "ar", "20,000"],
  ];
  for (const [languages, tag, number] of wishes) {
    const page = await newProfile();
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    await open(page, "#/lab");
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    if (number) await expect(page.locator(".lab-numbers option").last()).toHaveText(new RegExp(`^\\W*${number}\\W*$`));
    await page.close();
  }
});

test("Arabic plurals are right above a hundred", async ({ newProfile }) => {
  const page = await newProfile();
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["ar"] }));
  const record = position({ hands: ["5D 7D", "9S 5H"] });
  const cards = record.position.deck.split(" ");
  Object.assign(record.position, { deck: cards.slice(0, 105).join(" "), out: cards.slice(105).join(" ") });
  await sitAt(page, record);
  await expect(page.locator(".deck")).toHaveAccessibleName(/105\W* أوراق/);
});
