// Whatever goes wrong before the program runs, the player reads a sentence about it.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./support/host.js";
import { expect, expectAccessible, test } from "./support/test.js";

const status = (page) => page.locator("#loading-status");

test("the loading screen shows until the program arrives, and owns up to a slow download", async ({ page }) => {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.clock.install();
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Stackhouse" })).toBeVisible();
  await expect(status(page)).toHaveText(/Shuffling/);
  await page.clock.fastForward(20_000);
  await expect(status(page)).toHaveText(/download is slow/);
  await (await held).continue();
  await expect(page.locator("#loading")).toHaveCount(0);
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
    faults.allow(/Failed to load|MIME type/);
    for (const [failure, answer] of Object.entries(failures)) {
      await page.route(`**/*.${extension}`, answer);
      await page.goto("./");
      await expect(status(page), `when it ${failure}`).toHaveText(/could not be downloaded|arrived damaged/);
      await page.unrouteAll();
    }
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.getByRole("button", { name: "Play STACKED!" })).toBeVisible();
  });
}

test("a program with one byte altered is not run", async ({ page }) => {
  await page.route("**/*.wasm", async (route) => {
    const body = await (await route.fetch()).body();
    body[body.length >> 1] ^= 0xff;
    await route.fulfill({ body });
  });
  await page.goto("./");
  await expect(status(page)).toHaveText(/arrived damaged/);
});

test("the security policy allows no unhashed script, no eval and no other origin", async ({ page, faults }) => {
  faults.allow(/Policy violation: script-src|violates the following Content Security Policy/);
  await page.goto("./");
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-[^' ]+';/);
  expect(policy).not.toMatch(/\*|https?:|wss?:/);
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
