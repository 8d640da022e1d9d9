// Whole games of STACKED!, through the page's own controls.
import { answerByKey, button, dealNumber, hurry, move, nextDemand } from "./support/stacked.js";
import { expect, expectAccessible, open, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

async function startDeal(page, number, choices = []) {
  await hurry(page);
  await open(page, "#/stacked/new");
  await page.getByText("Custom rules").press("Enter");
  for (const choice of choices) await page.getByRole("radio", { name: choice }).check();
  await page.getByLabel("Deal number").fill(number);
  await button(page, "Start the game").press("Enter");
  await expect(page.locator(".stacked")).toBeVisible();
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a Classic game by touch, with a reload on the way, ends in a result and Play Again", async ({ page }) => {
    await startDeal(page, "11");
    // Taps alternate between a control's two sides, or the page would take two in a row for a double tap.
    let taps = 0;
    const tap = (control) => control.tap({ position: { x: taps++ % 2 ? 8 : 36, y: 22 } });
    const controls = {
      draw: button(page, "Draw"),
      take: page.getByRole("button", { name: /^Discards/ }),
      play: page.locator(".actions .play"),
      discard: page.locator(".actions .discard"),
      dialog: page.locator("dialog .primary"),
    };
    await tap(button(page, "Fast-forward"));
    for (let demand = await nextDemand(page), step = 0; demand !== "result"; demand = await nextDemand(page)) {
      if (++step === 12) {
        const table = () => Promise.all([".race", ".piles", ".hand"].map((part) => page.locator(part).ariaSnapshot()));
        const before = await table();
        await page.reload();
        expect(await table()).toEqual(before);
        await tap(button(page, "Fast-forward"));
      } else {
        if (demand === "discard" && !(await page.locator(".spare").count()))
          await page.locator(".hand button").last().tap();
        await move(page, () => tap(controls[demand]));
      }
    }
    await expect(page.getByRole("region", { name: "Result" }).getByRole("heading")).toHaveText(/ wins?!?$/);
    await expect(
      page
        .locator(".leads")
        .getByRole("img", { name: /^king of/ })
        .first(),
    ).toBeVisible();
    await expectAccessible(page);
    const finished = page.url();
    await button(page, "Play Again").tap();
    // Fast-forward may have drawn already.
    await expect(page.locator(".hand button:not(.new)")).toHaveCount(10);
    expect(page.url()).not.toBe(finished);
  });
});

test("a Brisk game by keyboard alone never loses the focus", { tag: "@slow" }, async ({ page }) => {
  await startDeal(page, "5", ["Brisk"]);
  await page.keyboard.press("f");
  for (let demand = await nextDemand(page); demand !== "result"; demand = await nextDemand(page)) {
    await expect(page.locator("body :focus")).toHaveCount(1);
    await move(page, () => answerByKey(page, demand));
  }
  await expect(page.locator(".result h2")).toBeFocused();
});

test("in pass-and-play no curtain has a hidden card behind it", { tag: "@slow" }, async ({ page }) => {
  await hurry(page);
  await open(page, "#/stacked/new");
  await page.getByRole("radio", { name: "Pass the device" }).check();
  await expect(page.getByRole("radio", { name: "Sprint" })).toBeChecked();
  await page.getByText("Custom rules").press("Enter");
  await page.getByRole("radio", { name: "Brisk" }).check();
  await page.getByLabel("Name of player 1").fill("Mo");
  await page.getByLabel("Name of player 2").fill("<b>Zed</b>");
  await page.getByLabel("Deal number").fill("3");
  await button(page, "Start the game").click();

  let curtains = 0;
  for (let demand = await nextDemand(page); demand !== "result"; demand = await nextDemand(page)) {
    if (demand === "curtain") {
      if (++curtains === 3) {
        await page.reload();
        await expect(page.locator(".curtain")).toBeVisible();
        await expectAccessible(page);
      }
      await expectOnlyPublicCards(page);
      await page.locator(".curtain button").press("Enter");
      if (curtains > 2)
        await expect(page.getByRole("dialog", { name: "Since your last turn" })).toContainText(" drew ");
      if (await page.locator("dialog").count()) await button(page, "Play my turn").press("Enter");
      await expect(page.locator(".bar-note")).toHaveText("First to 13 · Normal");
      if (curtains === 1) {
        await button(page, "Menu").press("Enter");
        await expect(page.getByRole("dialog")).not.toContainText("Deal ");
        await page.keyboard.press("Escape");
      }
      if ((await button(page, "Fast-forward").getAttribute("aria-pressed")) === "false" && curtains > 4) {
        await page.keyboard.press("f");
      }
    } else {
      await move(page, () => answerByKey(page, demand));
    }
  }
  expect(curtains).toBeGreaterThan(6);
  expect(await dealNumber(page)).toBe("Deal 3");
  await expect(page.locator(".standings")).toContainText("<b>Zed</b>");
});

/** Outside the stacks and piles, the page draws no card, and names one only as played or discarded. */
async function expectOnlyPublicCards(page) {
  await expect(page.locator('[data-picture^=discard] [class="paper"]').first()).toBeAttached();
  const rest = await page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const open of copy.querySelectorAll(
      ".race, .piles, .sprite, .passing, [data-picture]:not([data-picture^=held])",
    ))
      open.remove();
    return { html: copy.innerHTML, lines: [...copy.querySelectorAll("li, p")].map((line) => line.textContent) };
  });
  expect(rest.html).not.toMatch(/class="paper"|held-/);
  const naming = rest.lines.filter((line) => / of (spades|hearts|diamonds|clubs)/.test(line));
  expect(naming.filter((line) => !/^(Mo|<b>Zed<\/b>|Greta|Jun) .*(discarded|took|blocked|killed)/.test(line))).toEqual(
    [],
  );
  expect(rest.lines.join("\n")).not.toMatch(/\bYou\b|drew the/);
}
