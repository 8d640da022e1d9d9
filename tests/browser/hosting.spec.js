// The site on a plain file server of each test's own, with service workers allowed.
import { execFileSync } from "node:child_process";
import { appendFile, cp, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { DIST, startHost } from "./support/host.js";
import { button, draw, hand, openAlmostWon, savedGames, win } from "./support/saves.js";
import { test as base, expect, expectAccessible, open } from "./support/test.js";

const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, info) => {
    const root = info.outputPath("www");
    await mkdir(root, { recursive: true });
    // As careless as a host can be: WebAssembly goes out as text, and everything may be cached for a day.
    const options = { types: { ".wasm": "text/plain" }, headers: { "Cache-Control": "max-age=86400" } };
    const host = await startHost(root, options);
    await use({ ...host, root });
    await host.stop();
  },
});

const script = (name, args, env) =>
  execFileSync("bash", [`scripts/${name}`, ...args], { cwd: join(DIST, ".."), env: { ...process.env, ...env } });
const kept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location).href);
const release = (page) => page.locator("meta[name=release]").getAttribute("content");
const styleOfB = (page) => page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--version-b"));
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Turns a copy of the site into another release, whose program and stylesheet have other names. */
async function makeVersionB(folder) {
  let html = await readFile(join(folder, "index.html"), "utf8");
  for (const name of (await readdir(folder)).filter((name) => /\.(css|wasm)$/.test(name))) {
    if (name.endsWith(".css")) await appendFile(join(folder, name), "body{--version-b:yes}");
    await rename(join(folder, name), join(folder, `b-${name}`));
    html = html.replaceAll(name, `b-${name}`);
  }
  await writeFile(join(folder, "index.html"), html);
  script("seal-site.sh", [folder]);
}

/** Comes back to the tab, which makes it look for a new release, and tells how far that release gets. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise((resolve) => {
      registration.addEventListener("updatefound", () =>
        registration.installing.addEventListener("statechange", (event) => resolve(event.target.state)),
      );
      document.dispatchEvent(new Event("visibilitychange"));
    });
  });

test("the archive, unpacked in a subfolder, plays both games with its server gone", async ({
  page,
  context,
  host,
}, info) => {
  const archive = script("pack-site.sh", [DIST, info.outputPath()]).toString().trim();
  expect(basename(archive)).toMatch(/^stackhouse-\d+\.\d+\.\d+-site\.tar\.gz$/);
  execFileSync("tar", ["-xzf", archive, "-C", host.root]);
  const site = `${host.url}${basename(archive, ".tar.gz")}/`;
  await open(page, site);
  await kept(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
  await devtools.send("Network.clearBrowserCache");
  await page.close();
  await host.stop();

  const offline = await context.newPage();
  await openAlmostWon(offline, `${site}?utm_source=chat`);
  await draw(offline);
  await offline.reload();
  await expect(hand(offline)).toHaveCount(6);
  await win(offline);
  await button(offline, "Play Again").click();
  await expect(hand(offline)).toHaveCount(10);
  await open(offline, `${site}index.html`);
  await button(offline, "Play Smokestack").click();
  await expect(offline.locator(".felt")).toBeVisible();
  await open(offline, `${site}#/puzzle/2`);
  await expect(offline.getByRole("heading", { name: "Puzzle 2" })).toBeVisible();
});

test("a new release is taken whole, between games, and saves open in it", async ({
  page,
  context,
  host,
  faults,
}, info) => {
  faults.allow(/Failed to load|integrity|is not part of release|Failed to fetch/);
  await cp(DIST, host.root, { recursive: true });
  await openAlmostWon(page, host.url);
  await kept(page);
  await draw(page);
  const versionA = await release(page);
  const next = info.outputPath("b");
  await cp(DIST, next, { recursive: true });
  await makeVersionB(next);
  const upload = (...names) => Promise.all(names.map((name) => cp(join(next, name), join(host.root, name))));
  const [style, program] = (await readdir(next)).filter((name) => name.startsWith("b-")).sort();

  await test.step("each unfinished upload is ignored", async () => {
    await upload("sw.js");
    expect(await lookForUpdate(page)).toBe("redundant");
    await upload(style, program);
    expect(await lookForUpdate(page)).toBe("redundant");
    await upload("index.html");
    await writeFile(join(host.root, program), "cut short");
    expect(await lookForUpdate(page)).toBe("redundant");
  });

  await test.step("a game in progress stays on the old release, even through a reload", async () => {
    await rm(host.root, { recursive: true });
    await cp(next, host.root, { recursive: true });
    expect(await lookForUpdate(page)).toBe("installed");
    await page.reload();
    await expect(hand(page)).toHaveCount(6);
    await expect(button(page, "Update")).toHaveCount(0);
    expect([await release(page), await styleOfB(page)]).toEqual([versionA, ""]);
  });

  await test.step("another tab takes the offer, and the game plays on", async () => {
    const other = await context.newPage();
    await open(other, host.url);
    await expect(button(other, "Update")).toBeVisible();
    await expectAccessible(other);
    await Promise.all([other.waitForEvent("load"), button(other, "Update").click()]);
    expect(await styleOfB(other)).toBe("yes");
    await other.close();
    await win(page);
    expect(await release(page)).toBe(versionA);
  });

  await page.getByRole("link", { name: "Home" }).click();
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  expect(await cacheNames(page)).toEqual([`stackhouse ${host.url} ${await release(page)}`]);
  expect(await release(page)).not.toBe(versionA);
  await open(page, `${host.url}#/games`);
  await expect(savedGames(page)).toContainText("You won");
  await expect(button(page, "Update")).toHaveCount(0);
});

test("a browser that has the first release and its service worker updates to this one, with its games", async ({
  page,
  host,
}) => {
  const frozen = (name) => join(DIST, "../tests/frozen", name);
  await cp(frozen("site-1"), host.root, { recursive: true });
  const files = Object.fromEntries((await readdir(host.root)).map((name) => [name, ""]));
  delete files["sw.js"];
  const worker = await readFile(frozen("site-1/sw.js"), "utf8");
  await writeFile(join(host.root, "sw.js"), `const RELEASE = "release-1", FILES = ${JSON.stringify(files)};${worker}`);
  await open(page, host.url);
  await kept(page);
  await page.evaluate(
    (stored) => {
      for (const [key, value] of Object.entries(stored)) localStorage.setItem(`stackhouse / ${key}`, value);
    },
    JSON.parse(await readFile(frozen("storage-1.json"), "utf8")),
  );

  await rm(host.root, { recursive: true });
  await cp(DIST, host.root, { recursive: true });
  expect(await lookForUpdate(page)).toBe("installed");
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  expect(await release(page)).not.toBe("release-1");
  expect(await cacheNames(page)).toEqual([`stackhouse ${host.url} ${await release(page)}`]);
  await host.stop();
  await open(page, `${host.url}#/games`);
  await expect(savedGames(page)).toHaveCount(3);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await open(page, `${host.url}#/game/1`);
  await expect(page.locator(".result")).toBeVisible();
});

test("copies in two folders, one inside the other, keep their own files and saves", async ({ page, host }) => {
  await cp(DIST, host.root, { recursive: true });
  await cp(DIST, join(host.root, "b"), { recursive: true });
  await makeVersionB(join(host.root, "b"));
  await openAlmostWon(page, host.url);
  await kept(page);
  await open(page, `${host.url}b/#/games`);
  await kept(page);
  await expect(page.getByText("No games yet")).toBeVisible();
  await expect(button(page, "Update")).toHaveCount(0);
  expect(await cacheNames(page)).toHaveLength(2);

  await host.stop();
  await page.reload();
  expect(await styleOfB(page)).toBe("yes");
  await open(page, `${host.url}#/game/7`);
  await draw(page);
  expect(await styleOfB(page)).toBe("");
});

test("with no service workers, as on plain HTTP, a deep link into a subfolder plays and reloads", async ({
  page,
  host,
}) => {
  await cp(DIST, join(host.root, "a/b"), { recursive: true });
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await openAlmostWon(page, `${host.url}a/b/`);
  await draw(page);
  await page.reload();
  await win(page);
});

test("a build that knows its address gives chat apps a picture", async ({ request, host }) => {
  await cp(DIST, host.root, { recursive: true });
  script("seal-site.sh", [host.root], { SITE_URL: host.url });
  const html = await (await request.get(host.url)).text();
  expect(html).toMatch(/og:title.*og:description/s);
  const picture = await request.get(html.match(/og:image" content="([^"]+)"/)[1]);
  expect(picture.url()).toBe(`${host.url}preview.jpg`);
  expect(picture.headers()["content-type"]).toBe("image/jpeg");
});

test("an edit to ice-servers.txt reaches returning players, and offline the kept copy serves", async ({
  page,
  host,
}) => {
  await cp(DIST, host.root, { recursive: true });
  await open(page, host.url);
  await kept(page);
  const servers = () => page.evaluate(async () => (await fetch("ice-servers.txt")).text());
  const shipped = await servers();
  await writeFile(join(host.root, "ice-servers.txt"), "# edited");
  expect(await servers()).toBe("# edited");
  await host.stop();
  expect(await servers()).toBe(shipped);
});
