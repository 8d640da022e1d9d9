// The site on a plain file server of each test's own, with service workers allowed.
import { execFileSync } from "node:child_process";
import { appendFile, cp, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import extract from "extract-zip";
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
  execFileSync(name.endsWith(".py") ? "python3" : "bash", [`scripts/${name}`, ...args], {
    cwd: join(DIST, ".."),
    env: { ...process.env, ...env },
  });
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
  script("seal_site.py", [folder]);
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

test(
  "the archive, unpacked in a subfolder, plays both games with its server gone",
  { tag: "@slow" },
  async ({ page, context, host }, info) => {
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
    await open(offline, `${site}#/lab/stacked/sprint/duel/2/easy/200/0/run`);
    await expect(button(offline, "Save as CSV")).toBeVisible();
  },
);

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

test("a browser that has the first release and its service worker updates to this one, with its games", {
  tag: "@slow",
}, async ({ page, host }) => {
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

test("copies in two folders, one inside the other, keep their own files and saves", { tag: "@slow" }, async ({
  page,
  host,
}) => {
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

test("a build that knows its address gives chat apps a picture", async ({ page, request, host }) => {
  await cp(DIST, host.root, { recursive: true });
  script("seal_site.py", [host.root], { SITE_URL: host.url });
  // Chat apps run no script, so this reads the page as it is served.
  const preview = await page.evaluate(
    (html) => {
      const tags = new DOMParser().parseFromString(html, "text/html").querySelectorAll("meta[property]");
      return Object.fromEntries([...tags].map((tag) => [tag.getAttribute("property"), tag.content]));
    },
    await (await request.get(host.url)).text(),
  );
  expect(Object.keys(preview)).toEqual(expect.arrayContaining(["og:title", "og:description"]));
  const picture = await request.get(preview["og:image"]);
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

test("a host that serves the folder with no slash starts the game, with its styles and its saves", async ({
  page,
  host,
  faults,
}) => {
  faults.allow(/404|MIME type/);
  await cp(DIST, join(host.root, "games/cards-1.0"), { recursive: true });
  const site = `${host.url}games/cards-1.0`;
  await openAlmostWon(page, `${site}/`);
  await page.goto("about:blank");
  await page.route(site, (route) => route.fulfill({ path: join(DIST, "index.html") }));
  await open(page, `${site}#/game/7`);
  await draw(page);
  await expect(page.locator(".card:empty").first()).toHaveCSS("background-image", `url("${site}/art/backs.svg")`);
});

test("only a file that play needs can keep the site from working offline", async ({ page, host, faults }) => {
  faults.allow(/404/);
  await cp(DIST, host.root, { recursive: true });
  await writeFile(join(host.root, ".DS_Store"), "stray");
  script("seal_site.py", [host.root]);
  for (const name of [".DS_Store", "ice-servers.txt", "art/fraunces-licence.txt"]) await rm(join(host.root, name));
  await open(page, host.url);
  await kept(page);
  await host.stop();
  await page.reload();
  await button(page, "Play STACKED!").click();
  await expect(hand(page).first()).toBeVisible();
});

test(
  "the zip has its page at the root, and a named site's saves follow it to a new folder",
  { tag: "@slow" },
  async ({ page, host }, info) => {
    const site = info.outputPath("site");
    await cp(DIST, site, { recursive: true });
    script("seal_site.py", [site], { SITE_NAME: "anns-cards" });
    const zip = script("pack-site.sh", [site, info.outputPath()], { SITE_NAME: "anns-cards" })
      .toString()
      .trim()
      .replace("tar.gz", "zip");
    for (const upload of ["1", "2"]) await extract(zip, { dir: join(host.root, upload) });
    await openAlmostWon(page, `${host.url}1/index.html`);
    await draw(page);
    await open(page, `${host.url}2/index.html#/game/7`);
    await win(page);
  },
);

/** Opens another site's page, which has the game in a frame with these attributes. */
async function embed(page, host, baseURL, attributes) {
  await writeFile(
    join(host.root, "index.html"),
    `<link rel=icon href="data:,"><iframe width=375 height=553 src="${baseURL}#/stacked/play/sprint" ${attributes}></iframe>`,
  );
  await page.goto(host.url);
  return page.frameLocator("iframe");
}

test("a frame starts its game at once, keeps it through a reload, fills the screen and shares the game's own address", {
  tag: "@slow",
}, async ({ page, host, baseURL }) => {
  const frame = await embed(page, host, baseURL, 'allow="fullscreen"');
  await expect(frame.locator(".track-ranks").first().locator("i")).toHaveCount(7);
  const game = page.frames()[1].url();
  await page.reload();
  await button(frame, "Full screen").click();
  expect(page.frames()[1].url()).toBe(game);
  await page.waitForFunction(() => document.fullscreenElement?.tagName === "IFRAME");
  await page.frames()[1].evaluate(() => location.assign("#/puzzle/2"));
  await button(frame, "Solution").press("Enter");
  await button(frame, "Show the solution").press("Enter");
  await button(frame, "Share this puzzle").press("Enter");
  await expect(frame.getByLabel("Link to this puzzle")).toHaveValue(`${baseURL}#/puzzle/2`);

  await open(page, `${baseURL}#/stacked/play/duel`);
  await expect(page.locator(".lane")).toHaveCount(2);
  await expect(button(page, "Full screen")).toHaveCount(0);
  await open(page, `${baseURL}#/stacked/play/goal-99`);
  await expect(page.getByText("from 5 to 13")).toBeVisible();
});

test("a sandbox that keeps the game from loading is named as the cause", async ({ page, host, baseURL, faults }) => {
  faults.allow(/CORS|Failed to load|sandboxed/);
  const frame = await embed(page, host, baseURL, 'sandbox="allow-scripts"');
  await expect(frame.locator("#loading-status")).toContainText("add allow-same-origin");
});
