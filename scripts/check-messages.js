// Holds each folder of locales/ to the English one. Usage: node scripts/check-messages.js [TAG…]
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parse } from "@fluent/syntax";

const PLURALS = ["zero", "one", "two", "few", "many", "other"];

/** Each entry of a language, with the name of its file. */
function entries(tag) {
  const files = readdirSync(`locales/${tag}`).filter((file) => file.endsWith(".ftl"));
  const inFile = (file) => parse(readFileSync(`locales/${tag}/${file}`, "utf8"), { withSpans: false }).body;
  return files.flatMap((file) => inFile(file).map((entry) => ({ ...entry, file })));
}

/** Every node of a type within an entry. */
function nodes(node, type) {
  if (typeof node !== "object" || node === null) return [];
  return [...(node.type === type ? [node] : []), ...Object.values(node).flatMap((part) => nodes(part, type))];
}

const sorted = (items) => [...new Set(items)].sort().join(" ");
const keys = (select) => select.variants.map(({ key }) => key.name ?? key.value);
const isPlural = (select) => keys(select).some((key) => key !== "other" && PLURALS.includes(key));
const isGrammar = ({ selector }) => ["FORM", "PERSON", "form"].includes(selector.id?.name);

/** What a translation must keep. It may use `$form` or not, as its grammar needs. */
function outline(message) {
  const variables = nodes(message, "VariableReference").map(({ id }) => id.name);
  const choices = nodes(message, "SelectExpression").filter((select) => !isGrammar(select));
  const text = nodes(message, "TextElement").map(({ value }) => value);
  return {
    file: message.file,
    variables: sorted(variables.filter((name) => name !== "form")),
    choices: sorted(choices.flatMap(keys).filter((key) => /^[a-z]/.test(key) && !PLURALS.includes(key))),
    tags: sorted(text.join().match(/<[^>]*>/g) ?? []),
  };
}

function* faultsOf(tag, english) {
  const all = entries(tag);
  const messages = all.filter((entry) => entry.type === "Message");
  const plurals = new Intl.PluralRules(tag);
  const needed = new Set(Array.from({ length: 200 }, (_, count) => plurals.select(count + 1)));
  const forms = nodes(all, "SelectExpression").filter(isGrammar).flatMap(keys);
  const termsUsed = nodes(all, "TermReference").map(({ id }) => id.name);

  if (tag !== "en" && !existsSync(`locales/${tag}/glossary.md`)) yield "glossary.md is missing";
  for (const { file, content } of nodes(all, "Junk")) yield `${file} is not valid Fluent at: ${content.slice(0, 80)}`;
  for (const id of english.keys()) if (!messages.some((it) => it.id.name === id)) yield `${id} is missing`;
  for (const { id } of nodes(all, "Term")) if (!termsUsed.includes(id.name)) yield `-${id.name} is unused`;
  for (const message of messages) {
    const id = message.id.name;
    if (messages.find((it) => it.id.name === id) !== message) yield `${id} is there twice`;
    if (!english.has(id)) {
      yield `${id} is unused`;
      continue;
    }
    for (const [part, wanted] of Object.entries(outline(english.get(id)))) {
      const found = outline(message)[part];
      if (found !== wanted) yield `${id} has the ${part} “${found}”, and the English has “${wanted}”`;
    }
    for (const select of nodes(message, "SelectExpression").filter(isPlural)) {
      const lacking = [...needed].filter((plural) => !keys(select).includes(plural));
      if (lacking.length) yield `${id} lacks the plural ${lacking.join(", ")}`;
      if (tag === "ar" && select.selector.id.name !== "PLURAL") yield `${id} must select on PLURAL(…)`;
    }
    for (const call of nodes(message, "FunctionReference")) {
      const form = call.arguments.positional[1]?.value;
      if (!["FORM", "PERSON", "PLURAL"].includes(call.id.name))
        yield `${id} calls ${call.id.name}, which does not exist`;
      if (form && !forms.includes(form)) yield `${id} asks for the form ${form}, which no message has`;
    }
    const [first, ...rest] = message.value?.elements ?? [];
    const isOneLine = first?.type === "TextElement" && !first.value.includes("\n") && !rest.length;
    if (message.file === "first-screen.ftl" && !isOneLine) yield `${id} must be one line of plain text`;
  }
}

const english = new Map(nodes(entries("en"), "Message").map((message) => [message.id.name, message]));
const tags = process.argv.length > 2 ? process.argv.slice(2) : readdirSync("locales");
const faults = tags.flatMap((tag) => [...faultsOf(tag, english)].map((fault) => `locales/${tag}: ${fault}`));
console.log(faults.join("\n") || `${english.size} messages agree in ${tags.join(", ")}.`);
process.exitCode = faults.length ? 1 : 0;
