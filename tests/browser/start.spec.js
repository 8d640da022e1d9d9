// The first screen works before the program has come. Whatever goes wrong meanwhile, the player reads a sentence.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./support/host.js";
import { button, hand } from "./support/saves.js";
import { expect, expectAccessible, open, test } from "./support/test.js";

const status = (page) => page.locator("#loading-status");

/** Opens an address with the program held back. Returns the function that lets it come. */
async function openHeld(page, address = "./") {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto(address, { waitUntil: "domcontentloaded" });
  return async () => {
    await (await held).continue();
    await expect(page.locator("#loading")).toHaveCount(0);
  };
}

test("the first screen shows before the program arrives, owns up to a slow download, and keeps the focus", async ({
  page,
}) => {
  await page.clock.install();
  const arrive = await openHeld(page);
  await expect(page.getByRole("heading", { name: "Stackhouse" })).toBeVisible();
  await expect(status(page)).toHaveText(/Shuffling/);
  await expectAccessible(page);
  await page.clock.fastForward(20_000);
  await expect(status(page)).toHaveText(/download is slow/);
  await button(page, "Play STACKED!").focus();
  await arrive();
  await expect(button(page, "Play STACKED!")).toBeFocused();
  await expect(page.locator(".poster .card svg")).toHaveCount(10);
});

test("the last press before the program arrives is shown, and carried out once", async ({ page }) => {
  const arrive = await openHeld(page);
  await button(page, "Play Smokestack").click();
  await button(page, "Play STACKED!").click();
  await expect(page.locator(".waiting")).toHaveAccessibleName("Play STACKED!");
  await expect(status(page)).toHaveText(/Your game starts/);
  await arrive();
  await expect(hand(page).first()).toBeVisible();
  await expect(page.locator("#first-screen")).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole("link", { name: /^Continue/ })).toHaveAccessibleName("Continue STACKED!");
  await expect(page.locator(".waiting")).toHaveCount(0);
});

test("a link followed before the program arrives replaces an earlier press", async ({ page }) => {
  const arrive = await openHeld(page);
  await button(page, "Play STACKED!").click();
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.locator("#first-screen")).toBeHidden();
  await arrive();
  await expect(page.getByText("No games yet")).toBeVisible();
});

test("a deep link never shows the first screen, which is still there to go to", async ({ page }) => {
  const arrive = await openHeld(page, "#/settings");
  await expect(page.locator("#first-screen")).toBeHidden();
  await expect(status(page)).toHaveText(/Shuffling/);
  await expectAccessible(page);
  await arrive();
  await expect(page.locator("#first-screen")).toHaveCount(0);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("heading", { name: "Stackhouse" })).toBeFocused();
});

test("the first screen has the chosen theme before the program arrives", async ({ page }) => {
  await open(page, "#/settings");
  await page.getByLabel("Dark").check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await openHeld(page);
  await expect(page.locator("#loading")).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("JavaScript is off", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto("./");
  await expect(page.locator("noscript p")).toBeVisible();
  expect(await page.locator("noscript p").textContent()).toMatch(/need JavaScript/);
  await page.close();
});

test("WebAssembly is off", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(status(page)).toHaveText(/need WebAssembly/);
  await expectAccessible(page);
});

test("the page is opened straight from a disk", async ({ page, faults }) => {
  faults.allow(/CORS|Failed to load/);
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expect(status(page)).toHaveText(/any web server/);
});

const failures = {
  "is cut off": (route) => route.abort(),
  "is missing": (route) => route.fulfill({ status: 404, body: "Not found" }),
  "is replaced by a login page": (route) => route.fulfill({ contentType: "text/html", body: "<h1>Hotel Wi-Fi</h1>" }),
};
for (const extension of ["wasm", "js", "css"]) {
  test(`the .${extension} file fails to arrive, and Reload recovers`, async ({ page, faults }) => {
    faults.allow(/Failed to load|MIME type|integrity/);
    for (const [failure, answer] of Object.entries(failures)) {
      await page.route(`**/*.${extension}`, answer);
      await page.goto("./");
      await expect(status(page), `when it ${failure}`).toHaveText(/could not be downloaded|arrived damaged/);
      await page.unrouteAll();
    }
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.locator("#loading")).toHaveCount(0);
    await expect(page.getByRole("button", { name: "Play STACKED!" })).toBeVisible();
  });
}

for (const contentType of ["application/wasm", "text/plain"]) {
  test(`a program with one byte altered is not run, sent as ${contentType}`, async ({ page, faults }) => {
    faults.allow(/integrity/);
    await page.route("**/*.wasm", async (route) => {
      const body = await (await route.fetch()).body();
      // In a string, so that the module still compiles.
      body[body.indexOf("Back to the live table")] ^= 1;
      await route.fulfill({ body, contentType });
    });
    await page.goto("./");
    await expect(status(page)).toHaveText(/arrived damaged/);
  });
}

test("the security policy allows no unhashed script, no eval and no other origin but a relay", async ({
  page,
  faults,
}) => {
  faults.allow(/Policy violation: script-src|violates the following Content Security Policy/);
  await page.goto("./");
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'; script-src 'self' 'wasm-unsafe-eval'( 'sha256-[^' ]+'){3};/);
  expect(policy.replace("connect-src 'self' wss: ws:;", "")).not.toMatch(/\*|https?:|wss?:/);
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return window.ran;
  });
  expect(ran).toBeUndefined();
});

test("the manifest's icons are there, at the sizes that it states", async () => {
  const { icons } = JSON.parse(await readFile(join(DIST, "manifest.json"), "utf8"));
  expect(icons.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of icons) {
    const png = await readFile(join(DIST, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test.describe("a newcomer", () => {
  test.use({ isNewcomer: true, viewport: { width: 375, height: 553 } });
  const picture = (page) => page.getByRole("dialog", { name: /^How to play/ });

  test("has twelve controls, and all of them in sight", async ({ page }) => {
    await open(page);
    await expect(button(page, "Play Lotte")).toBeVisible();
    const controls = await page.locator("#first-screen :is(a, button, select)").all();
    expect(controls.length).toBeLessThanOrEqual(12);
    for (const control of controls) await expect(control).toBeInViewport({ ratio: 1 });
  });

  test("reads the picture while the program downloads, and only once", async ({ page }) => {
    const arrive = await openHeld(page);
    await button(page, "Play STACKED!").click();
    await expect(picture(page).getByText("13 cards")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.locator(".waiting")).toHaveCount(0);
    await button(page, "Play a rival").press("Enter");
    await expect(picture(page).getByText("9 cards")).toBeVisible();
    await expect(picture(page).getByText("13 cards")).toBeHidden();
    await expectAccessible(page);
    await button(page, "Ready").press("Enter");
    await expect(picture(page)).toHaveCount(0);
    await page.evaluate(() => Object.assign(window, { bar: document.querySelector("#loading progress") }));
    await arrive();
    await expect(page.locator(".bar-note")).toHaveText("First to 9 · Easy");
    expect(await page.evaluate(() => window.bar.value)).toBe(1);
  });

  test("is waited for, even through a reload, and then Smokestack counts down", async ({ page }) => {
    const arrive = await openHeld(page);
    await button(page, "Play Smokestack").click();
    await arrive();
    await expect(page).toHaveURL(/#\/game\//);
    await expect(picture(page)).toContainText("5 5 5 6");
    await page.reload();
    await button(page, "Ready").press("Enter");
    await expect(page.locator(".veil")).toHaveText(/^[123]$/);
  });

  test("plays at once where the game is embedded", async ({ page }) => {
    await open(page, "#/stacked/play/sprint");
    await expect(hand(page).first()).toBeVisible();
  });
});
