// Starts the program, and does what must work without it: taking a press on the first screen, explaining a failed
// start, the crash screen, and the service worker. src/platform/{crash,first_screen,storage,updates}.rs call it.
(() => {
  const PATIENCE_MS = 15000;

  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {string} id */
  const template = (id) => /** @type {HTMLTemplateElement} */ (byId(id)).content;
  /** @param {string} id */
  const meta = (id) => /** @type {HTMLMetaElement} */ (byId(id)).content;
  const reload = () => location.reload();

  const loading = byId("loading");
  const status = byId("loading-status");
  const retry = byId("loading-retry");
  retry.onclick = reload;

  /** @type {Element | undefined} The button of the first screen that waits for the program. */
  let pressed;
  /** @type {string | undefined} The id of the message that says what is wrong. */
  let trouble;
  const untilStarted = new AbortController();

  function drawLoading() {
    const id = trouble ?? (pressed ? "start-pressed" : "start-loading");
    status.textContent = template("statuses").querySelector(`[data-l10n-id=${id}]`)?.textContent ?? "";
    retry.hidden = !trouble;
    const hasFailed = trouble !== undefined && trouble !== "start-slow";
    if (hasFailed) for (const it of document.querySelectorAll("dialog[open], progress")) it.remove();
    // As the main landmark, it covers the first screen: see shell.css.
    loading.setAttribute("role", hasFailed || /[^#/]/.test(location.hash) ? "main" : "complementary");
  }

  /** @param {string} id */
  function explain(id) {
    trouble = id;
    drawLoading();
  }

  /** @param {Element} [button] */
  function remember(button) {
    pressed?.classList.remove("waiting");
    pressed = button;
    pressed?.classList.add("waiting");
    drawLoading();
  }

  /** @type {string[]} The games whose picture has been read. */
  const shown = [];
  const gamesShown = () => shown;

  /** Shows a newcomer how the button's game is played. @param {HTMLElement} button */
  function introduce({ dataset: { rival, play } }) {
    const game = rival ?? play ?? "";
    const picture = /** @type {HTMLDialogElement} */ (byId(`how-${game}`));
    if (shown.includes(game) || savedSettings().tips.includes(`how-to-play-${game}`)) return;
    picture.dataset.for = rival ? "rival" : "play";
    picture.onclose = () => (picture.returnValue === "ready" ? shown.push(game) : remember());
    picture.showModal();
    /** @type {HTMLElement} */ (picture.querySelector(".primary")).focus();
  }

  function listenForPresses() {
    /** @param {Event} event */
    const onClick = ({ target }) => {
      const button = /** @type {Element} */ (target).closest("#first-screen button");
      if (!button) return;
      remember(button);
      introduce(/** @type {HTMLElement} */ (button));
    };
    addEventListener("click", onClick, { signal: untilStarted.signal });
    addEventListener("hashchange", () => remember(), { signal: untilStarted.signal });
    drawLoading();
  }

  /** The program is up. Returns the press that it must carry out. */
  function started() {
    const button = pressed;
    remember();
    untilStarted.abort();
    for (const it of document.querySelectorAll("#loading, body > dialog")) it.remove();
    return button;
  }

  /** Some hosts serve a folder at an address with no slash, from which none of the page's files can be found. */
  function addMissingSlash() {
    if (/(\/|\/index|\.html?)$/i.test(location.pathname)) return;
    // No navigation, since a host may redirect straight back.
    history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
    for (const early of document.querySelectorAll("link, style, img")) early.replaceWith(early.cloneNode(true));
  }

  /** Every copy of the site on one host shares the storage, so each key starts with this. */
  const siteName = () => `stackhouse ${meta("site-name") || new URL(".", location.href).pathname}`;

  /** The program applies them too, but the first screen would change its colour and its words when it does. */
  function savedSettings() {
    try {
      const { theme, language, tips_seen } = JSON.parse(localStorage.getItem(`${siteName()} settings`) ?? "{}");
      return { theme: theme ?? "", language: String(language ?? ""), tips: String(tips_seen) };
    } catch {
      // The program tells the player of storage that is blocked or damaged.
      return { theme: "", language: "", tips: "" };
    }
  }

  /** @type {string | undefined} What was chosen on the first screen before the program came. */
  let picked;
  const pickedLanguage = () => picked;
  const language = () => stackhouseLanguages.resolve(picked ?? savedSettings().language);

  function applyLanguage() {
    stackhouseLanguages.translate(language(), document);
    drawLoading();
  }

  function offerLanguages() {
    const list = /** @type {HTMLSelectElement} */ (document.querySelector("#first-screen select"));
    for (const tag of stackhouseLanguages.tags()) {
      const option = new Option(stackhouseLanguages.nameOf(tag), tag, false, tag === savedSettings().language);
      list.add(Object.assign(option, { lang: tag, translate: false }));
    }
    const onChange = () => {
      picked = list.value;
      applyLanguage();
    };
    list.addEventListener("change", onChange, { signal: untilStarted.signal });
    applyLanguage();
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
    const fault = `Stackhouse ${meta("release")}: ${cause}`;
    document.body.replaceChildren(template("crash"));
    byId("crash-reload").onclick = reload;
    document.querySelector("pre")?.append(fault);
    document.querySelector("h1")?.focus();
    // Last, since it calls on the program that has just failed.
    const report = new Blob([writeReport(fault)], { type: "application/json" });
    byId("crash-record").setAttribute("href", URL.createObjectURL(report));
  }

  /** @param {unknown} error A trap that is no panic, as when memory runs out. */
  const catchTrap = (error) => error instanceof WebAssembly.RuntimeError && crash(`${error.message}\n${error.stack}`);

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  /** @param {() => void} onReady Called once a newer release has been fetched whole. */
  async function watchUpdates(onReady) {
    try {
      registration = await navigator.serviceWorker.register("sw.js");
    } catch {
      // Plain HTTP, some frames and some private windows have no service workers; the game plays without.
    }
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

  /** Reads a download to its end, and moves the bars. @param {Response} response */
  async function readCounting(response) {
    let count = 0;
    const counter = new TransformStream({
      transform(chunk, onward) {
        count += chunk.length;
        for (const bar of document.querySelectorAll("progress")) bar.value = count / Number(meta("program-size"));
        onward.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  }

  /** @param {ArrayBuffer} bytes */
  async function hash(bytes) {
    return `sha256-${btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))))}`;
  }

  async function compileProgram() {
    const integrity = meta("integrity").replace("wasm ", "");
    // A browser that checks the hash hands over nothing until the end. Plain HTTP has no other way to check it.
    const response = await fetch(meta("program"), isSecureContext ? {} : { integrity });
    if (!response.ok) throw new Error("The program is missing.");
    const reading = readCounting(response.clone());
    // Only the response itself lets the browser cache the compiled code, and only with a type that some hosts omit.
    const isTyped = response.headers.get("Content-Type") === "application/wasm";
    const compiling = isTyped ? WebAssembly.compileStreaming(response).catch(() => undefined) : undefined;
    const bytes = await reading;
    if (isSecureContext && (await hash(bytes)) !== integrity) {
      // This replaces a bad cached copy.
      await (await fetch(meta("program"), { cache: "reload" })).blob();
      throw new WebAssembly.CompileError("The program has the wrong hash.");
    }
    return (await compiling) ?? WebAssembly.compile(bytes);
  }

  async function stylesLoaded() {
    await new Promise((resolve) => addEventListener("load", resolve));
    const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
    if (!link.sheet?.cssRules.length) throw new Error("The stylesheet is missing.");
  }

  async function start() {
    if (typeof WebAssembly !== "object") return explain("start-no-webassembly");
    // Of all that the styles need, these two came last.
    if (!("registerProperty" in CSS && CSS.supports("color: color-mix(in srgb, red, red)")))
      return explain("start-too-old");
    if (location.protocol === "file:") return explain("start-from-disk");
    const slow = setTimeout(explain, PATIENCE_MS, "start-slow");
    const glueAddress = /** @type {HTMLLinkElement} */ (byId("glue")).href;
    const noDownload = window.origin === "null" ? "start-sandboxed" : "start-no-download";
    const words = stackhouseLanguages.fetchMessages(language());
    const files = await Promise.all([import(glueAddress), compileProgram(), stylesLoaded(), words]).catch((error) =>
      explain(error instanceof WebAssembly.CompileError ? "start-damaged" : noDownload),
    );
    clearTimeout(slow);
    if (!files) return;
    const [glue, program] = files;
    addEventListener("error", (event) => catchTrap(event.error));
    addEventListener("unhandledrejection", (event) => catchTrap(event.reason));
    await glue.default({ module_or_path: program }).catch((/** @type {unknown} */ error) => {
      crash(String(error));
      throw error;
    });
  }

  Object.assign(window, {
    stackhouseShell: {
      started,
      gamesShown,
      offerLanguages,
      pickedLanguage,
      siteName,
      crash,
      reportWith,
      watchUpdates,
      applyUpdate,
    },
  });
  addMissingSlash();
  document.documentElement.dataset.theme = savedSettings().theme;
  applyLanguage();
  listenForPresses();
  start();
})();
