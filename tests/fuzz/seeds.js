// Writes a reader's first inputs, from the frozen links, into a folder. Usage: seeds.js link|record FOLDER
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** What a link holds between its version and its checksum, decoded as docs/links.md says. */
function body(link) {
  const digits = link.split("-").slice(1).join("").slice(4);
  const blocks = digits.match(/.{1,11}/g).map((block) => {
    const number = [...block].reduce((sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
    const bytes = Math.floor((block.length * Math.log2(62)) / 8);
    return number.toString(16).padStart(2 * bytes, "0");
  });
  return Buffer.from(blocks.join(""), "hex").subarray(1, -4);
}

const [reader, folder] = process.argv.slice(2);
const samples = readFileSync(new URL("../frozen/links-1.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");
const seeds = samples
  .map((line) => JSON.parse(line))
  .flatMap(({ link, record }) => (reader === "link" ? [link, body(link)] : [JSON.stringify(record)]));
mkdirSync(folder, { recursive: true });
for (const [index, seed] of seeds.entries()) writeFileSync(`${folder}/seed-${index}`, seed);
