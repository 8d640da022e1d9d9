// Whatever the player has turned on: a translator, a tool that recolours, high contrast, another keyboard.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { settled } from "./support/layout.js";
import * as smokestack from "./support/smokestack.js";
import { button, held, lane, pictureOf, position, prompt, sitAt } from "./support/stacked.js";
import { expect, open, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const suits = () => position({ hands: ["AS 9H 9D 9C 5H", "QS QS QH QH QC"] });

/** Runs in the page. Like Chrome's translator, it puts an element in the place of each text, now and whenever one comes. */
function translate() {
  const swapTexts = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      (it) => it.data.trim() && it.parentElement.translate && !it.parentElement.matches("font, script, style"),
    )) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
    }
  };
  new MutationObserver(swapTexts).observe(document.body, { childList: true, subtree: true });
  swapTexts();
}

test("on a translated page the prompt, the counts and the scores keep up, and the rules are translated", async ({
  page,
}) => {
  await sitAt(page, suits());
  await page.evaluate(translate);
  const deck = page.locator(".deck b");
  await expect(deck).toHaveText("145");
  await expect(prompt(page)).toHaveText(/^«Your turn: draw/);
  await page.keyboard.press("d");
  await expect(deck).toHaveText("144");
  await expect(prompt(page)).toHaveText(/^«(?!Your turn: draw)/);

  await smokestack.sitAt(page, smokestack.position({ ...smokestack.quiet, id: 8, rules: { turns: true } }));
  await page.keyboard.type("4qc");
  await expect(smokestack.points(page, 0)).toHaveText("1");
  await open(page, "#/stacked/rules");
  await expect(page.locator(".rulebook h2").first()).toHaveText(/^«/);
});

/** The contrast between the lightest and the darkest of what shows in the upper left of a card, where its index is. */
async function contrastOf(card) {
  const { x, y, width, height } = await card.boundingBox();
  const clip = { x: x + width * 0.1, y: y + height * 0.1, width: width * 0.3, height: height * 0.4 };
  const png = await card.page().screenshot({ clip });
  return card.page().evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const light = (at) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, part, i) => sum + part * (data[at * 4 + i] / 255) ** 2.2, 0.05);
    const lights = Array.from({ length: data.length / 4 }, (_, at) => light(at));
    return Math.max(...lights) / Math.min(...lights);
  }, png.toString("base64"));
}

const RECOLOURERS = {
  "Dark Reader": async (page) => {
    await page.evaluate(await readFile(createRequire(import.meta.url).resolve("darkreader"), "utf8"));
    await page.evaluate(() => DarkReader.enable({}));
  },
  "the browser's automatic dark mode": async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  },
  "a style sheet of the player's own": (page) => page.addStyleTag({ content: "* { color: #ddd !important }" }),
  "high contrast": (page) => page.emulateMedia({ forcedColors: "active", colorScheme: "dark" }),
};

for (const [name, recolour] of Object.entries(RECOLOURERS)) {
  test(`cards are readable under ${name}, in each theme`, async ({ page }) => {
    await sitAt(page, suits());
    await recolour(page);
    for (const theme of ["system", "light", "dark"]) {
      await page.evaluate((theme) => document.documentElement.setAttribute("data-theme", theme), theme);
      await settled(page);
      for (const card of ["AS", "9H", "9C"]) {
        expect(await contrastOf(await pictureOf(held(page, card))), `${card}, ${theme}`).toBeGreaterThan(4.5);
      }
    }
  });
}

test("in high contrast every state shows", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const expectToShow = async (name, part, change) => {
    const look = async () => {
      await page.evaluate(() => document.activeElement.blur());
      await settled(page);
      return part.screenshot();
    };
    const before = await look();
    await change();
    expect((await look()).equals(before), name).toBe(false);
  };
  await open(page, "#/settings");
  const [sound, dark] = [page.getByLabel("Sound"), page.getByRole("radio", { name: "Fast" })];
  await expectToShow("a switch", sound, () => sound.press("Space"));
  await expectToShow("a choice", dark, () => dark.press("Space"));
  await sitAt(page, suits());
  const [draw, forward] = [button(page, "Draw"), button(page, "Fast-forward")];
  await expectToShow("a lit button", draw, () => draw.press("Enter"));
  await expectToShow("a lit lane", lane(page, 0), () => held(page, "AS").press("Enter"));
  await expectToShow("a pressed button", forward, () => forward.press("Enter"));
  // Not raised, so that only its ring can tell.
  await page.addStyleTag({
    content:
      "[data-picture^=held] { transform: translate(20px, 20px) !important } [data-picture^=held]:not([data-marks~=playable]) { visibility: hidden } .quick-taps { opacity: 0 }",
  });
  await expectToShow("the picked card", page.locator(".pictures"), () => held(page, "AS").press("Enter"));

  if (process.env.SCREENS) await page.screenshot({ path: `${process.env.SCREENS}/high-contrast.png` });
});

/** What the keys in the places of an American D, 4, Q, W, A, S and C type. */
const LAYOUTS = { Russian: "в4йцфыс", Greek: "δ4;ςασψ", AZERTY: "d'azqsc" };
const CODES = ["KeyD", "Digit4", "KeyQ", "KeyW", "KeyA", "KeyS", "KeyC"];

for (const [name, typed] of Object.entries(LAYOUTS)) {
  test(`the keys work on a ${name} keyboard, and the help shows what is printed on them`, async ({ page }) => {
    const devtools = await page.context().newCDPSession(page);
    const press = (code) =>
      devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key: typed[CODES.indexOf(code)] });
    // As in Chromium, which tells only of a Latin layout. Any other is learnt from its keys.
    const told = name === "AZERTY" ? CODES.map((code, at) => [code, typed[at]]) : [];
    await page.addInitScript(
      (told) => Object.assign(navigator.keyboard, { getLayoutMap: async () => new Map(told) }),
      told,
    );
    await sitAt(page, suits());
    await press("KeyD");
    await expect(page.locator(".hand button")).toHaveCount(6);

    await smokestack.sitAt(page, smokestack.position({ ...smokestack.quiet, id: 8, rules: { turns: true } }));
    for (const code of ["Digit4", "KeyQ", "KeyC"]) await press(code);
    await expect(smokestack.points(page, 0)).toHaveText("1");
    await page.keyboard.press("?");
    for (const code of told.length ? [] : ["KeyW", "KeyA", "KeyS"]) await press(code);
    const row = (text) => page.getByRole("listitem").filter({ hasText: text }).locator("kbd");
    await expect(row("Pick a card of the square")).toHaveText([...typed.slice(2, 6).toUpperCase()].join(" "));
    await expect(row("Pick a card of your hand")).toHaveText("1 2 3 4");
  });
}
