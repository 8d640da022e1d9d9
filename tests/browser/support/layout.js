// What "fits the screen" means.

export const PHONE = { width: 360, height: 640 };

/** What is left of real screens once the browser has taken its bars, then a frame in a page, a tablet and a laptop. */
export const SIZES = [
  [320, 454],
  [320, 568],
  [375, 553],
  [360, 640],
  [568, 293],
  [712, 327],
  [750, 342],
  [802, 293],
  [640, 360],
  [640, 480],
  [768, 1024],
  [1024, 690],
  [1440, 900],
].map(([width, height]) => ({ width, height }));

/** Resizes the page, and waits for the frame in which a table has been laid out again. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((done) => new ResizeObserver(() => done()).observe(document.documentElement)));
}

export const settled = (page) =>
  page.waitForFunction(() =>
    document
      .getAnimations()
      .every((motion) => motion.playState !== "running" || motion.effect.getTiming().iterations > 1),
  );

/** Runs in the page: whatever is cut, covered, too small to press, or broken in mid-word. */
export function layoutFaults() {
  const found = new Set();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert], .unseen"),
    );
  const nameOf = (element) => (element.ariaLabel ?? (element.textContent || element.className)).trim().slice(0, 30);
  const fault = (element, what) => found.add(`${nameOf(element)} ${what}`);
  const isTable = root === document.body && shown(".felt").length > 0;
  const isRoomy = innerWidth >= 360 && innerHeight >= 640;

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || (isTable && page.scrollHeight > innerHeight)) found.add("the page scrolls");
  for (const box of shown(".felt, .prompt, .advice:not(.unread), .tip, .guide, .bar h1, .piece.button > .label")) {
    const isCut = box.scrollHeight > box.clientHeight + 3 || box.scrollWidth > box.clientWidth + 1;
    // A button that holds a name may cut that short.
    if (isCut && box.clientWidth > 1 && !box.matches(":is(.play, .block) > *")) fault(box, "is cut");
  }
  for (const name of shown(".plate bdi, .lane bdi, .standings bdi")) {
    if (name.clientWidth < Math.min(name.scrollWidth, 34)) fault(name, "is too short to read");
  }

  for (const control of shown("button, .button, .choice label, select, [role=slider]")) {
    const box = control.getBoundingClientRect();
    // A card in a fan shows only a strip. On the smallest screens a crowded table has WCAG's least size.
    const mayShrink =
      control.matches(".hand *, .reach *") || (!isRoomy && control.matches(".lane *, .card-button, .tabletop *"));
    if (Math.min(box.width, box.height) < (mayShrink ? 24 : 44) - 0.5) fault(control, "is small");
    const room = control.closest(".panel, .dialog-sheet")?.getBoundingClientRect();
    if (room && box.right > room.right - 4) fault(control, "sticks out");
    if (!isTable || control.closest(".result-details")) continue;
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) {
      fault(control, "is off the screen");
    } else if (!control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))) {
      if (!control.closest(".result.folded ~ *, .table:has(~ .folded, .veil)")) fault(control, "is covered");
    }
  }

  for (const text of shown("h1, h2, .button > .label, .choice input + span").map((it) => it.firstChild)) {
    // A name may be longer than any line.
    for (const word of text?.data?.matchAll(
      /(?<!\p{L})(?!W{3})[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]{1,16}(?!\p{L})/gu,
    ) ?? []) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map((rect) => Math.round(rect.top)));
      if (lines.size > 1) found.add(`${word[0]} is broken`);
    }
  }

  return [...found];
}
