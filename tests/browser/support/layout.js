// What "fits the screen" means.
import { expect } from "./test.js";

export const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 768, height: 1024 },
  { width: 1440, height: 900 },
];

export const settled = (page) =>
  page.waitForFunction(() =>
    document
      .getAnimations()
      .every((motion) => motion.playState !== "running" || motion.effect.getTiming().iterations > 1),
  );

/** Nothing scrolls, and every control is on screen, at least 44 px, and reached by a tap on its middle. */
export async function expectFits(page) {
  await settled(page);
  const faults = await page.evaluate(() => {
    const faults = [];
    for (const box of [document.documentElement, ...document.querySelectorAll(".felt")]) {
      if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
        faults.push(`${box.className} scrolls`);
    }
    for (const control of document.querySelectorAll(".frame :is(a, button, input)")) {
      const { x, y, width, height, right, bottom } = control.getBoundingClientRect();
      const name = control.ariaLabel ?? control.textContent;
      if (Math.min(width, height) < 43.9) faults.push(`${name} is ${width} by ${height}`);
      if (x < 0 || y < 0 || right > innerWidth || bottom > innerHeight) faults.push(`${name} is off screen`);
      else if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        faults.push(`${name} is hidden`);
    }
    return faults;
  });
  expect(faults).toEqual([]);
}

/** No two of the elements share more than a pixel's edge. */
export async function expectApart(locator) {
  const boxes = await locator.evaluateAll((elements) =>
    elements.map((element) => element.getBoundingClientRect().toJSON()),
  );
  const shared = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  expect(boxes.flatMap((a, index) => boxes.slice(index + 1).filter((b) => shared(a, b) > 1))).toEqual([]);
}

/** Runs in the page: a table that scrolls, a page that scrolls sideways, and controls that are small, stick out or break a word. */
export function blemishes() {
  const found = [];
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  for (const felt of document.querySelectorAll(".felt, .spill")) {
    if (felt.scrollHeight > felt.clientHeight + 3) found.push(`the ${felt.className} scrolls`);
  }
  for (const control of document.querySelectorAll(".button, .choice label")) {
    if (!control.checkVisibility()) continue;
    const box = control.getBoundingClientRect();
    const room = control.closest(".panel, .dialog-sheet")?.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) found.push(`${control.textContent} is small`);
    if (room && box.right > room.right - 4) found.push(`${control.textContent} sticks out`);
    const text = control.querySelector(".label, input + span")?.firstChild;
    for (const word of text?.data?.matchAll(/[a-z]+/gi) ?? []) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) found.push(`${word[0]} is broken`);
    }
  }
  return found;
}
