// The `test` that every spec uses. It fails on a console error, an uncaught exception,
// a breach of the security policy, a request to another origin, or text that a translator would freeze.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { lookFor, PSEUDO, servePseudo, TAGS } from "./languages.js";

export { expect };

function reportViolations() {
  addEventListener("securitypolicyviolation", (event) => {
    console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`);
  });
}

/** A browser's translator takes each text node out of the page, so whatever is written to one afterwards is lost. */
function reportTextEditedInPlace() {
  const report = ({ target, oldValue }) => {
    const parent = target.parentElement;
    if (
      target.isConnected &&
      parent.translate &&
      target.data !== oldValue &&
      oldValue.trim() &&
      !parent.matches("script, style")
    ) {
      console.error(
        `A translator would freeze ${parent.cloneNode().outerHTML} in .${parent.parentElement.className}: ${oldValue}`,
      );
    }
  };
  const observer = new MutationObserver((edits) => edits.forEach(report));
  addEventListener("load", () => observer.observe(document, { subtree: true, characterDataOldValue: true }));
}

function skipHowToPlay() {
  const press = () => document.querySelector("dialog[open] .how-to-play .primary")?.click();
  new MutationObserver(press).observe(document, { subtree: true, childList: true, attributeFilter: ["open"] });
}

async function watch(context, faults, locale, isNewcomer) {
  if (!isNewcomer) await context.addInitScript(skipHowToPlay);
  if (locale === PSEUDO) await servePseudo(context);
  // Under `test.use({ locale })` with a language's tag, a test still names controls in English.
  context.on("page", (page) => lookFor([PSEUDO, ...TAGS].includes(locale) ? locale : "en", page));
  await context.addInitScript(reportViolations);
  await context.addInitScript(reportTextEditedInPlace);
  context.on("console", (message) => {
    if (message.type() === "error") faults.seen.push(`${message.text()} ${message.location().url}`);
  });
  context.on("weberror", (error) => faults.seen.push(`Uncaught: ${error.error().stack || error.error()}`));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (request.isNavigationRequest() || !url.protocol.startsWith("http")) return;
    const asker = new URL((request.serviceWorker() ?? request.frame()).url());
    if (url.origin !== asker.origin) faults.seen.push(`Foreign request: ${url}`);
  });
}

export const test = base.extend({
  /** Anybody else presses Ready as soon as they are shown how a game is played. */
  isNewcomer: [false, { option: true }],

  /** `faults.allow(/pattern/)` excuses the errors that a test provokes on purpose. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  faults: async ({}, use) => {
    const allowed = [];
    const faults = { seen: [], allow: (pattern) => allowed.push(pattern) };
    await use(faults);
    expect(faults.seen.filter((fault) => !allowed.some((pattern) => pattern.test(fault)))).toEqual([]);
  },

  context: async ({ context, faults, locale, isNewcomer }, use) => {
    await watch(context, faults, locale, isNewcomer);
    await use(context);
  },

  /** `await newProfile(options)` gives a page on another device: its own storage, under the same watch. */
  newProfile: async ({ browser, faults, locale }, use) => {
    const contexts = [];
    await use(async ({ isNewcomer, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await watch(context, faults, locale, isNewcomer);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Opens an address, such as "#/rules", and waits until the program has replaced the loading screen. */
export async function open(page, address = "./") {
  await page.goto(address);
  await expect(page.locator("#loading")).toHaveCount(0);
}

/** Fails on anything that axe-core finds against WCAG 2.2 AA or its own best practices. */
export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  // axe counts a control that has scrolled halfway under the lobby's sticky bar as too small.
  await page.evaluate(() => document.querySelector(".live-start") && scrollTo(0, document.body.scrollHeight));
  // The site has no frames, so axe can skip the extra page that it opens to merge their results.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}
