// Picks the language, and words the first screen in it before the program has come. src/platform/language.rs calls it.
// scripts/join_languages.py puts each language's first-screen.ftl in #languages, and the whole of it in locales/.
(() => {
  const ENGLISH = "en";
  const lists = /** @type {HTMLTemplateElement} */ (document.getElementById("languages")).content;

  /** @param {string} text Fluent, of which each message is one plain line. */
  const read = (text) => new Map([...text.matchAll(/^([\w-]+) = (.*)$/gm)].map((line) => [line[1], line[2]]));
  const known = new Map([...lists.querySelectorAll("pre")].map((list) => [list.lang, read(list.textContent ?? "")]));
  const tags = () => [...known.keys()];
  /** @param {string} tag */
  const nameOf = (tag) => known.get(tag)?.get("language-name") ?? tag;

  /** @param {string} tag */
  const base = (tag) => tag.split("-")[0].toLowerCase();

  /** The language and its script: zh-TW and zh-CN are not written alike. @param {string} tag */
  function written(tag) {
    try {
      return `${base(tag)} ${new Intl.Locale(tag).maximize().script}`;
    } catch {
      return undefined;
    }
  }

  /** @param {string} choice A tag, or anything else to follow the browser. */
  function resolve(choice) {
    const wishes = [choice, ...navigator.languages];
    // Browsers put "zh" after "zh-TW" by themselves, so it is no second choice.
    const chosen = wishes.filter((wish, at) => wish !== base(wishes[at - 1] ?? ""));
    /** @param {string[]} list @param {(tag: string) => string | undefined} key */
    const nearest = (list, key) =>
      list.map((wish) => (known.has(wish) ? wish : tags().find((tag) => key(tag) === key(wish)))).find(Boolean);
    return nearest(chosen, written) ?? nearest(wishes, base) ?? ENGLISH;
  }

  /** @param {string} locale */
  const regional = (locale) => navigator.languages.find((wish) => written(wish) === written(locale)) ?? locale;

  /** @param {string} tag @param {ParentNode} root */
  function translate(tag, root) {
    /** @param {string | null} id */
    const say = (id) => known.get(tag)?.get(id ?? "") ?? "";
    document.documentElement.lang = tag;
    document.documentElement.dir = say("language-direction");
    for (const it of root.querySelectorAll("[data-l10n-id]")) it.textContent = say(it.getAttribute("data-l10n-id"));
    for (const it of root.querySelectorAll("[data-l10n-label]"))
      it.setAttribute("aria-label", say(it.getAttribute("data-l10n-label")));
    for (const template of root.querySelectorAll("template")) translate(tag, template.content);
  }

  /** @type {Map<string, string>} */
  const fetched = new Map();

  /** A language's messages, or nothing if they cannot be had. English is in the program. @param {string} tag */
  async function fetchMessages(tag) {
    if (tag === ENGLISH) return "";
    const name = `locales/${tag}.txt`;
    try {
      const text = fetched.get(tag) ?? (await (await fetch(name, { cache: "no-cache" })).text());
      // Some hosts answer for a missing file with a page.
      if (!read(text).has("locale")) return undefined;
      fetched.set(tag, text);
      navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(name));
      return text;
    } catch {
      return undefined;
    }
  }

  Object.assign(window, { stackhouseLanguages: { tags, nameOf, resolve, regional, translate, fetchMessages } });
})();
