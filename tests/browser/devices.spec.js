// What phones and their browsers lack, or do otherwise.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { DIST } from "./support/host.js";
import { newDevice } from "./support/live.js";
import { gatherOnline, test } from "./support/online.js";
import { BACKUP, button, openWithBackup, savedGames } from "./support/saves.js";
import { expect, expectAccessible, open } from "./support/test.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";

test("a browser below the floor is told that it is too old", async ({ page }) => {
  await page.addInitScript(() => delete CSS.registerProperty);
  await page.goto("./");
  await expect(page.locator("#loading-status")).toHaveText(/too old.*Safari 16\.4/);
  await expect(page.locator("#first-screen")).toBeHidden();
});

test("the built styles keep Safari's prefixes", async () => {
  const files = (await readdir(DIST)).filter((name) => /\.(css|html)$/.test(name));
  const styles = (await Promise.all(files.map((name) => readFile(join(DIST, name), "utf8")))).join();
  const count = (text) => styles.split(text).length - 1;
  for (const property of ["user-select:", "text-size-adjust:"])
    expect(count(property)).toBe(2 * count(`-webkit-${property}`));
  expect(count("-webkit-touch-callout:")).toBeGreaterThan(0);
});

test("a wake lock that is refused without a gesture is taken at the next one", { tag: "@slow" }, async ({ phone }) => {
  const [host] = await gatherOnline(phone, "Bob");
  await host.addInitScript(() => {
    addEventListener("keydown", () => Object.assign(window, { isPressed: true }), true);
    navigator.wakeLock.request = async () => {
      window.asked = (window.asked ?? 0) + 1;
      if (!window.isPressed) throw new DOMException("No gesture.", "NotAllowedError");
      window.held = (window.held ?? 0) + 1;
      return { released: false, release() {} };
    };
  });
  await host.reload();
  await host.waitForFunction(() => window.asked && !window.held);
  for (const key of ["Shift", "Shift"]) await host.keyboard.press(key);
  expect(await host.evaluate(() => window.held)).toBe(1);
});

test("an iPhone is not offered vibration, and is told of its mute switch", async ({ newProfile }) => {
  const page = await newProfile({ hasTouch: true });
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await open(page, "#/settings");
  await expect(page.getByText("mute switch")).toBeVisible();
  await expect(page.getByLabel("Vibration")).toHaveCount(0);
});

test("a chat app's browser and a Home Screen app say where games are kept, and Safari does not", {
  tag: "@slow",
}, async ({ newProfile }) => {
  const visit = async (userAgent, standalone) => {
    const page = await newDevice(newProfile, { userAgent });
    await page.addInitScript((standalone) => Object.assign(navigator, { standalone }), standalone);
    await open(page);
    return page;
  };
  const chat = await visit(`${IPHONE} Mobile/15E148 Instagram 300.0`, false);
  await expect(chat.locator(".notice")).toContainText("another app’s own browser");
  await expectAccessible(chat);
  await button(chat, "Dismiss").press("Enter");
  await expect(chat.locator(".notice")).toHaveCount(0);
  await open(chat, "#/games");
  await expect(chat.getByText("another app’s own browser")).toBeVisible();
  await expect((await visit(`${IPHONE} Mobile/15E148`, true)).locator(".notice")).toContainText("Home Screen app");
  await expect(
    (await visit(`${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`, false)).locator(".notice"),
  ).toHaveCount(0);
});

test("a backup travels by the share sheet, and by copy and paste", async ({ page, context, newProfile }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.canShare = ({ files }) => !files || files[0].type === "text/plain";
    navigator.share = async ({ files }) => Object.assign(window, { shared: await files[0].text() });
  });
  await openWithBackup(page);
  await button(page, "Share or copy a backup").press("Enter");
  await button(page, "Share").press("Enter");
  await button(page, "Copy").press("Enter");
  await expect(page.getByText("Copied.")).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(await page.evaluate(() => window.shared)).toBe(text);

  const other = await newProfile();
  await open(other, "#/games");
  for (const [pasted, verdict] of [
    [text.slice(0, 900), /cut short|incomplete/],
    [`\n ${text} \r\n`, /^Imported 3 games/],
  ]) {
    await button(other, "Paste a backup").press("Enter");
    await other.getByLabel("The backup’s text").fill(pasted);
    await button(other, "Import").press("Enter");
    await expect(other.locator(".verdict")).toHaveText(verdict);
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a file that the share sheet sends to the installed app is imported after a yes", async ({ page }) => {
    await open(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const arrival = await page.evaluate(async (backup) => {
      const { action, method, params } = (await (await fetch("manifest.json")).json()).share_target;
      const body = new FormData();
      body.set(params.files[0].name, new Blob([backup]));
      return (await fetch(action, { method, body })).redirected;
    }, BACKUP);
    expect(arrival).toBe(true);
    await open(page, "#/games");
    await expect(savedGames(page)).toHaveCount(0);
    await button(page, "Import").press("Enter");
    await expect(savedGames(page)).toHaveCount(3);
  });
});
