// The first screen, the rules and the settings.

import { PHONE } from "./support/layout.js";
import { storedGame } from "./support/options.js";
import { button, held, pictureOf, position, savedMoves, sitAt } from "./support/stacked.js";
import { expect, expectAccessible, open, test } from "./support/test.js";

const SCREENS = [
  "",
  "stacked/new",
  "smokestack/new",
  "stacked/new/draw-3-goal-9/rules/Ours",
  "smokestack/new/jokers-1/rules",
  "stacked/rules/sprint",
  "stacked/rules",
  "smokestack/rules",
  "settings",
  "puzzles",
  "smokestack/rivals",
  "calendar",
  "no/such/screen",
];

for (const colorScheme of ["light", "dark"]) {
  test(`the plain screens are accessible in the ${colorScheme} theme`, { tag: "@slow" }, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const screen of SCREENS) {
      await open(page, `#/${screen}`);
      await expectAccessible(page);
    }
  });
}

test("on a phone the plain screens have 44 px controls, and never scroll sideways with text at 200%", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await open(page);
  for (const fontSize of ["100%", "200%"]) {
    await page.addStyleTag({ content: `html { font-size: ${fontSize} }` });
    for (const screen of SCREENS) {
      await open(page, `#/${screen}`);
      const faults = await page.evaluate(() => {
        const small = [...document.querySelectorAll("a, button, input, select, summary")].filter((control) => {
          if (control.matches("details:not([open]) > :not(summary) *")) return false;
          const { width, height } = control.getBoundingClientRect();
          return Math.min(width, height) < 43.9;
        });
        return [
          ...small.map((control) => control.outerHTML),
          ...(document.documentElement.scrollWidth > innerWidth ? ["wide"] : []),
        ];
      });
      expect(faults, `${screen} at ${fontSize}`).toEqual([]);
    }
  }
});

test("Back and the bare address lose no game, and a new game replaces none", async ({ page }) => {
  await open(page);
  await button(page, "Play STACKED!").click();
  await expect(page.locator(".lane")).toHaveCount(4);
  const first = page.url();
  const hand = await page.locator(".hand").ariaSnapshot();
  await page.goBack();
  await page.getByRole("link", { name: "Continue STACKED!" }).press("Enter");
  await expect(page).toHaveURL(first);
  await open(page);
  await button(page, "Play STACKED!").click();
  await expect(page.locator(".stacked")).toBeVisible();
  expect(page.url()).not.toBe(first);
  await open(page, first);
  await expect.poll(() => page.locator(".hand").ariaSnapshot()).toBe(hand);
});

test("the rules pages credit the designers, show cards and mark the rulings", async ({ page }) => {
  for (const [game, credit] of [
    ["stacked", "Allen Taylor"],
    ["smokestack", "asked not to be named"],
  ]) {
    await open(page, `#/${game}/rules`);
    await expect(page.getByRole("main")).toContainText(credit);
    await expect(page.getByRole("img", { name: "4 of spades" })).toBeVisible();
    expect(await page.getByText("Ruling", { exact: true }).count()).toBeGreaterThan(5);
  }
});

test("the first screen offers a rival as the place to start, and Classic as the designer’s game", async ({ page }) => {
  for (const [name, description, record] of [
    ["Play Lotte", /^One against one/, /"goal":9/],
    ["Play STACKED!", /designer’s game/, /^(?!.*"goal")/],
  ]) {
    await open(page);
    await expect(button(page, name)).toHaveAccessibleDescription(description);
    await button(page, name).press("Enter");
    await expect(page.locator(".hand")).toBeVisible();
    expect(await storedGame(page)).toMatch(record);
  }
});

test("the rules of a game in progress are its own, and lead back to it even after a reload", async ({ page }) => {
  await open(page);
  await button(page, "Play Lotte").press("Enter");
  await expect(page.locator(".hand")).toBeVisible();
  const table = page.url();
  for (const name of ["Back", "Back to the game"]) {
    await open(page, "#/stacked/rules/sprint");
    await expect(page.getByRole("main")).toContainText(/from the ace up to the 7\..*not playtested.*fiendish/s);
    await expect(page.getByText("House rule", { exact: true })).toHaveCount(3);
    await expect(page.getByRole("button", { name: /^Play/ })).toHaveCount(0);
    await page.reload();
    await button(page, name).press("Enter");
    await expect(page).toHaveURL(table);
    await expect(page.locator(".hand")).toBeVisible();
  }
});

test("rules that were opened from outside lead to the first screen, not off the site", async ({ page }) => {
  await open(page, "#/smokestack/rules/party");
  await button(page, "Back to the game").click();
  await expect(button(page, "Play Lotte")).toBeVisible();
});

for (const locale of ["en", "de"]) {
  test(`every preset prints on one side of one sheet, in ${locale}`, async ({ newProfile }) => {
    const page = await newProfile({ locale });
    for (const [game, presets] of Object.entries({ stacked: 5, smokestack: 4 })) {
      await open(page, `#/${game}/rules`);
      for (let index = 0; index < presets; index++) {
        await page.locator("#rules").selectOption({ index });
        for (const format of ["A4", "Letter"]) {
          const margin = { top: "12mm", right: "12mm", bottom: "12mm", left: "12mm" };
          const pages = (await page.pdf({ format, margin })).toString("latin1").match(/\/Type \/Page\b/g);
          expect(pages, `${game} ${index} on ${format}`).toHaveLength(1);
        }
      }
    }
  });
}

test("the sheet has the chosen rules, what to take out and a code, and no button", async ({ page }) => {
  await open(page, "#/stacked/rules");
  await page.getByLabel("Rules for").selectOption("Duel");
  await page.reload();
  await expect(page.getByText("every card above the 9")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
  const address = await page.locator(".sheet-code bdi").textContent();
  await page.emulateMedia({ media: "screen" });
  await open(page, address);
  await expect(page.locator(".bar-note")).toContainText("First to 9");
});

const suits = () => position({ hands: ["9S 9H 9D 9C 5H", "QS QS QH QH QC"] });

test("the theme follows the system until it is chosen, and the deck can have four colours", async ({ page }) => {
  await sitAt(page, suits());
  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  const colours = async () => {
    const colour = async (card) =>
      (await pictureOf(held(page, card))).locator("svg").evaluate((svg) => getComputedStyle(svg).fill);
    return new Set(await Promise.all(["9S", "9H", "9D", "9C"].map(colour))).size;
  };
  const light = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await ink()).not.toBe(light);
  expect(await colours()).toBe(2);
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "Light" }).check();
  await page.getByLabel("Four-colour deck").check();
  await page.reload();
  await expect.poll(colours).toBe(4);
  expect(await ink()).toBe(light);
});

test("sound and vibration can each be turned off", async ({ newProfile }) => {
  const page = await newProfile({ hasTouch: true });
  await page.addInitScript(() => {
    window.heard = new Set();
    OscillatorNode.prototype.start = () => window.heard.add("sound");
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => window.heard.add("buzz");
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.speaker = this;
      }
    };
  });
  await sitAt(page, suits());
  // The speaker wakes a moment after the first key or tap.
  await page.waitForFunction(() => window.speaker);
  await page.keyboard.press("r");
  await page.waitForFunction(() => window.speaker.state === "running");
  for (const [setting, left] of [
    [null, ["sound", "buzz"]],
    ["Sound", ["buzz"]],
    ["Vibration", []],
  ]) {
    if (setting) {
      await button(page, "Menu").click();
      await page.getByLabel(setting).uncheck();
      await page.keyboard.press("Escape");
    }
    await page.evaluate(() => window.heard.clear());
    await button(page, "Play").click({ force: true });
    expect(await page.evaluate(() => [...window.heard])).toEqual(left);
  }
});

test("bots move at the speed that the player sets", async ({ page }) => {
  await page.clock.install();
  const movesInTwoSeconds = async (speed) => {
    await open(page, "#/settings");
    await page.getByRole("group", { name: "Bot speed" }).getByRole("radio", { name: speed }).check();
    await sitAt(
      page,
      position({ hands: ["9S 9S 9D 9C 5H", "QS QS QH QH QC", "JS JS JH JH JC", "TS TS TH TH TC"], moves: ["draw"] }),
    );
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    await page.keyboard.press("x");
    await page.clock.runFor(2000);
    await page.clock.resume();
    return (await savedMoves(page)).count - 2;
  };
  expect(await movesInTwoSeconds("Slow")).toBe(2);
  expect(await movesInTwoSeconds("Fast")).toBe(6);
});
