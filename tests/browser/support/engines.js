// Firefox and WebKit behind one small interface. Playwright cannot drive their stock builds.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { Builder, By } from "selenium-webdriver";
import { freePort } from "./brokers.js";
import { findOnPath } from "./chromium.js";
import { launchFirefox } from "./firefox.js";

async function firefox() {
  const browser = await launchFirefox();
  const page = await browser.newPage();
  await page.setViewport({ width: 375, height: 553 });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
    type: (selector, text) => page.type(selector, text),
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    screenshot: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}

/** WebKitGTK's small browser, on a display of its own. It has Safari's engine, and is not Safari. */
async function webkit() {
  const [server, xvfb] = [findOnPath("WebKitWebDriver"), findOnPath("Xvfb")];
  test.skip(!(server && xvfb) && !process.env.CI, "No WebKitWebDriver and Xvfb on PATH.");
  const binary = readdirSync("/usr/lib")
    .map((it) => `/usr/lib/${it}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  const display = spawn(xvfb, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]);
  const env = { ...process.env, DISPLAY: `:${String(await once(display.stdout, "data")).trim()}` };
  const port = await freePort();
  const service = spawn(server, [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${url}/status`)).toPass();
  const options = { binary, args: ["--automation"] };
  const capabilities = { browserName: "MiniBrowser", "webkitgtk:browserOptions": options };
  const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
  await driver.manage().window().setRect({ width: 480, height: 680 });
  const find = (selector) => driver.findElement(By.css(selector));
  return {
    goto: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    evaluate: (script, argument) => driver.executeScript(script, argument),
    click: (selector) => find(selector).click(),
    press: (key) => driver.actions().sendKeys(key).perform(),
    type: (selector, text) => find(selector).sendKeys(text),
    upload: (selector, path) => find(selector).sendKeys(path),
    screenshot: async (path) => writeFile(path, await driver.takeScreenshot(), "base64"),
    close: () => driver.quit().finally(() => [service, display].map((child) => child.kill())),
  };
}

/** Each starts a browser with empty storage. */
export const ENGINES = { Firefox: firefox, WebKit: webkit };
