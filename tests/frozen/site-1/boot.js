// Starts the program, and does what must work without it: explaining a failed start,
// the crash screen, and the service worker. src/platform/{crash,updates}.rs are the other side.
(() => {
  const PATIENCE_MS = 15000;

  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {string} id */
  const linkTarget = (id) => /** @type {HTMLLinkElement} */ (byId(id)).href;
  const reload = () => location.reload();

  const status = byId("loading-status");
  const retry = byId("loading-retry");
  retry.onclick = reload;

  /** @param {string} sentence */
  function explain(sentence) {
    status.textContent = sentence;
    retry.hidden = false;
  }

  /** @type {(fault: string) => string} Writes the file to offer for a bug report. */
  let writeReport = (fault) => JSON.stringify({ fault });

  /** @param {typeof writeReport} writer */
  function reportWith(writer) {
    writeReport = writer;
  }

  /** @param {string} cause */
  function crash(cause) {
    if (byId("crash-reload")) return;
    const fault = `Stackhouse ${document.querySelector("meta[name=release]")?.getAttribute("content")}: ${cause}`;
    document.body.replaceChildren(/** @type {HTMLTemplateElement} */ (byId("crash")).content);
    byId("crash-reload").onclick = reload;
    document.querySelector("pre")?.append(fault);
    document.querySelector("h1")?.focus();
    // Last, since it calls on the program that has just failed.
    const report = new Blob([writeReport(fault)], { type: "application/json" });
    byId("crash-record").setAttribute("href", URL.createObjectURL(report));
  }

  /** @param {unknown} error In a release, a panic is a bare trap. */
  const catchTrap = (error) => error instanceof WebAssembly.RuntimeError && crash(`${error.message}\n${error.stack}`);

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  /** @param {() => void} onReady Called once a newer release has been fetched whole. */
  async function watchUpdates(onReady) {
    // Plain HTTP and some private windows have no service workers; the game plays without.
    registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
    const ours = registration;
    if (!ours) return;
    const check = () => ours.waiting && ours.active && onReady();
    ours.onupdatefound = () => ours.installing?.addEventListener("statechange", check);
    ours.installing?.addEventListener("statechange", check);
    check();
    // An installed app can stay open for weeks with no page load to prompt a look.
    document.addEventListener("visibilitychange", () => document.hidden || ours.update().catch(() => {}));
  }

  function applyUpdate() {
    const next = registration?.waiting;
    // Another tab may have let the new release in already.
    if (!next) return reload();
    next.onstatechange = () => next.state === "activating" || reload();
    next.postMessage("take over");
  }

  async function download() {
    const stylesheet = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
    if (!stylesheet.sheet?.cssRules.length) throw new Error("no stylesheet");
    const [glue, response] = await Promise.all([import(linkTarget("glue")), fetch(linkTarget("program"))]);
    if (!response.ok) throw new Error(response.statusText);
    // Streaming compilation insists on a content type that many hosts do not send.
    const typed = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
    const program = await WebAssembly.compileStreaming(typed);
    // In a release the file is only a wrapper, and the glue ends with unpack.js.
    const [packed] = WebAssembly.Module.customSections(program, "packed");
    return { glue, program: packed ? await WebAssembly.compile(glue.unpack(packed)) : program };
  }

  async function start() {
    if (typeof WebAssembly !== "object") {
      return explain("These card games need WebAssembly, which is turned off or missing in this browser.");
    }
    if (location.protocol === "file:") {
      return explain("Browsers do not run Stackhouse straight from a disk. Put this folder on any web server.");
    }
    status.textContent = "Shuffling the cards…";
    const slow = setTimeout(explain, PATIENCE_MS, "The download is slow. Keep waiting, or check your connection.");
    const files = await download().catch((error) =>
      explain(
        error instanceof WebAssembly.CompileError
          ? "The game arrived damaged, or this browser is too old to run it. Reload, or try a newer browser."
          : "The game could not be downloaded. Check your connection, then reload.",
      ),
    );
    clearTimeout(slow);
    if (!files) return;
    addEventListener("error", (event) => catchTrap(event.error));
    addEventListener("unhandledrejection", (event) => catchTrap(event.reason));
    await files.glue.default({ module_or_path: files.program }).catch((/** @type {unknown} */ error) => {
      crash(String(error));
      throw error;
    });
  }

  Object.assign(window, { stackhouseShell: { crash, reportWith, watchUpdates, applyUpdate } });
  start();
})();
