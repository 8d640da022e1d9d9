// The service worker: keeps one whole release of the site, and serves pages from it alone.
// scripts/seal_site.py puts RELEASE and FILES above this text; see sw.d.ts.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
// Caches belong to the whole origin, which other copies of the site may share.
const cachePrefix = `stackhouse ${folder} `;
const cacheName = cachePrefix + RELEASE;
const PAGE = "index.html";
// The site's owner edits these in place, with no new release.
const OWNERS_FILES = ["ice-servers.txt", "relays.txt"];
const PATIENCE_MS = 3000;
// Where manifest.json has the share sheet send a backup. src/platform/files.rs takes it from the cache of this name.
const SHARED_FILE = "shared-file";

/**
 * Fetches one file, and fails unless it belongs to this release: a host may be half-way through an upload.
 * Play needs the page and the files that have a hash. A host may leave out any other.
 * @param {[string, string]} file
 * @returns {Promise<[string, Response] | undefined>}
 */
async function fetchFile([name, integrity]) {
  const response = await fetch(name, { cache: "no-cache", integrity });
  const body = await response.blob();
  if (!response.ok && !integrity && name !== PAGE) return undefined;
  // Some hosts add to HTML as they serve it, so the page is known by its mark, not by a hash.
  if (!response.ok || (name === PAGE && !(await body.text()).includes(RELEASE))) {
    throw new Error(`${name} is not part of ${RELEASE}`);
  }
  // A fresh response forgets any redirect, which a navigation would refuse.
  return [name, new Response(body, { headers: { "Content-Type": body.type } })];
}

/** Keeps all of the files, or none. @param {string[]} names */
async function keep(names) {
  const files = await Promise.all(names.map((name) => fetchFile([name, FILES[name]])));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map((file) => file && cache.put(...file)));
}

/** Of the languages, it takes only those that the last release had kept. */
async function install() {
  /** @param {string} name */
  const ifWanted = async (name) => (!name.startsWith("locales/") || (await caches.match(name)) ? [name] : []);
  await keep((await Promise.all(Object.keys(FILES).map(ifWanted))).flat());
}

/** The page sends the name of a language's file when it uses one, and anything else to let this release in. @param {string} message */
async function answerPage(message) {
  if (!Object.hasOwn(FILES, message)) return worker.skipWaiting();
  if (!(await caches.match(message, { cacheName }))) await keep([message]).catch(() => {});
}

async function activate() {
  // Names come oldest first. Any after ours belongs to a release that is being installed now.
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const older = ours.slice(0, Math.max(0, ours.indexOf(cacheName)));
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Keeps the file until the player agrees to import it. @param {Request} request */
async function receive(request) {
  const form = await request.formData();
  await (await caches.open(SHARED_FILE)).put(SHARED_FILE, new Response(form.get("backup") ?? form.get("text")));
  return Response.redirect("./#/games", 303);
}

/** Leads an open tab, or else a new one, to a notification's game. @param {Notification} notification */
async function openGame(notification) {
  notification.close();
  const [tab] = await worker.clients.matchAll({ type: "window" });
  const address = folder + notification.data;
  await (tab ? (await tab.focus()).navigate(address) : worker.clients.openWindow(address));
}

worker.addEventListener("notificationclick", (event) => event.waitUntil(openGame(event.notification)));
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(answerPage(event.data)));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const name = address.slice(folder.length) || PAGE;
  if (event.request.method === "POST" && address === folder + SHARED_FILE) event.respondWith(receive(event.request));
  // Anything else is not ours, such as another copy of the site in a folder below.
  if (event.request.method === "GET" && address.startsWith(folder) && Object.hasOwn(FILES, name)) {
    const kept = async () => (await caches.match(name, { cacheName })) ?? fetch(event.request);
    const latest = () => fetch(name, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(kept);
    event.respondWith(OWNERS_FILES.includes(name) ? latest() : kept());
  }
});
