// Lets a test that names controls in English drive a page in any language, and makes the pseudo-language.
import { readdirSync, readFileSync } from "node:fs";
import { parse, serialize, Visitor } from "@fluent/syntax";

const LOCALES = new URL("../../../locales/", import.meta.url);
export const TAGS = readdirSync(LOCALES);
/** English with every letter swapped for one that English lacks, so that any text which is left stands out. */
export const PSEUDO = "qps";

function source(tag, files = readdirSync(new URL(`${tag}/`, LOCALES)).filter((file) => file.endsWith(".ftl"))) {
  return files.map((file) => readFileSync(new URL(`${tag}/${file}`, LOCALES), "utf8")).join("\n");
}

class Disguise extends Visitor {
  visitTextElement(text) {
    const swap = (letter) => "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž"[letter.toLowerCase().charCodeAt(0) - 97];
    text.value = text.value.replace(/<\/?b>|[a-z]/gi, (found) => (found.length > 1 ? found : swap(found)));
  }
}

function disguised(files) {
  const resource = parse(source("en", files), {});
  new Disguise().visit(resource);
  // By this locale the browser's own dates and lists have no Latin letter either.
  return serialize(resource, {})
    .replace(/^locale = .*/m, "locale = el")
    .replace(/^language-direction = .*/m, "language-direction = ltr");
}

/** Adds the pseudo-language to the site, just as a folder would. */
export async function servePseudo(context) {
  await context.route(`**/locales/${PSEUDO}.txt`, (route) => route.fulfill({ body: disguised() }));
  const list = `<pre lang="${PSEUDO}">${disguised(["first-screen.ftl"])}</pre>`;
  await context.addInitScript((list) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("#languages + *")) return;
      document.getElementById("languages").innerHTML += list;
      observer.disconnect();
    });
    observer.observe(document, { childList: true, subtree: true });
  }, list);
}

/** Runs in the page: each word in Latin letters that a player could see or hear. */
export function latinWords() {
  // Key caps, languages' own names and relays' addresses are the same in every language.
  const elements = [...document.querySelectorAll("title, body *")].filter(
    (element) => !element.closest("script, style, noscript, kbd, option[lang], textarea"),
  );
  const texts = elements.flatMap((element) => [
    ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : "")),
    ...["aria-label", "aria-valuetext", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""),
  ]);
  return [...new Set(texts.flatMap((text) => text.replace(/\w+:\/\/\S+/g, "").match(/[A-Za-z]{2,}/g) ?? []))];
}

/** Every way that a pattern can read: its parts, which are texts and variables, and the variants that it took. */
function readings({ elements }) {
  const ofElement = ({ value, expression }) => {
    if (!expression) return [{ parts: [value], keys: [] }];
    if (expression.type === "StringLiteral") return [{ parts: [expression.parse().value], keys: [] }];
    if (!expression.variants) {
      return [{ parts: [{ name: (expression.arguments?.positional[0] ?? expression).id?.name }], keys: [] }];
    }
    return expression.variants.flatMap(({ key, value }) =>
      readings(value).map(({ parts, keys }) => ({ parts, keys: [...keys, key.value] })),
    );
  };
  const join = (starts, ends) =>
    starts.flatMap((a) => ends.map((b) => ({ parts: [...a.parts, ...b.parts], keys: [...a.keys, ...b.keys] })));
  return elements.map(ofElement).reduce(join);
}

const cache = new Map();

function messages(tag) {
  if (!cache.has(tag)) {
    const { body } = parse(tag === PSEUDO ? disguised() : source(tag), {});
    cache.set(tag, new Map(body.filter((it) => it.type === "Message").map((it) => [it.id.name, readings(it.value)])));
  }
  return cache.get(tag);
}

const literal = (text) =>
  text
    .replace(/[^\p{L}\p{N}\s]/gu, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, 0)}`)
    .replace(/\s/g, "\\s");
const pattern = (parts, fill) => parts.map((part) => (typeof part === "string" ? literal(part) : fill(part)));

/** The source of a pattern for all that an English text can be in a language. With `isPart`, it is a piece of a message. */
function translated(text, tag, isPart) {
  const found = [];
  for (const [id, english] of messages("en")) {
    for (const { parts, keys } of english) {
      const words = parts.filter((part) => typeof part === "string").join("");
      const whole = /[a-z]/i.test(words) && text.match(`^${pattern(parts, () => "(.+)").join("")}$`);
      if (!whole && !(isPart && words.includes(text))) continue;
      const variables = parts.filter((part) => typeof part !== "string").map(({ name }) => name);
      const value = ({ name }) => whole?.[variables.indexOf(name) + 1];
      const fill = (part) => (variables.includes(part.name) && value(part) ? translated(value(part), tag) : ".*");
      const all = messages(tag).get(id);
      const alike = all.filter((it) => keys.every((key) => !key || it.keys.includes(key)));
      found.push(...alike.map((it) => pattern(it.parts, fill).join("[\u2068\u2069]*")));
    }
  }
  // Some languages spell a rank out.
  const spelt = messages(tag)
    .get("rank")
    .filter(({ keys }) => keys.includes(text));
  found.push(...spelt.map(({ parts }) => pattern(parts, () => ".*").join("")));
  return `[\u2068\u2069]*(?:${[literal(text), ...found].join("|")})[\u2068\u2069]*`;
}

let spoken = "en";

/** What to look for in place of an English text, in the language that the test's pages speak. */
export function said(text, { exact = false } = {}) {
  if (spoken === "en") return text;
  if (text instanceof RegExp) return said(text.source.match(/[\w ]+/)[0]);
  const whole = translated(text, spoken, !exact);
  return new RegExp(exact ? `^${whole}$` : whole);
}

/** From now on `getByRole`, `getByLabel` and `getByText` take English and find this language. */
export function lookFor(tag, page) {
  spoken = tag;
  for (const finder of [page, page.locator("html")].map(Object.getPrototypeOf).filter((it) => !it.translates)) {
    const { getByRole, getByLabel, getByText } = finder;
    Object.assign(finder, {
      translates: true,
      getByRole(role, options) {
        return getByRole.call(this, role, options?.name ? { ...options, name: said(options.name, options) } : options);
      },
      getByLabel(text, options) {
        return getByLabel.call(this, said(text, options), options);
      },
      getByText(text, options) {
        return getByText.call(this, said(text, options), options);
      },
    });
  }
}
