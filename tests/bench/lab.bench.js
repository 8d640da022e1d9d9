// The lab's speed in the page, beside the arena's on the same games.
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { button } from "../browser/support/stacked.js";
import { expect, open, test } from "../browser/support/test.js";

const ARENA = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/arena`;

test("2,000 Classic games take 5 s on two cores, at half of the native speed or better", async ({ page }) => {
  await open(page, "#/lab");
  await button(page, "Second: Sprint").press("Enter");
  await page.getByRole("radio", { name: "Classic" }).check();
  await button(page, "Done").press("Enter");
  const started = performance.now();
  await button(page, "Run the playtest").press("Enter");
  // The expert's games come after the 2,000 of each side.
  await page.getByRole("table", { name: "The expert’s share of the wins" }).waitFor({ timeout: 0 });
  const inPage = (performance.now() - started) / 2_000;

  expect(await page.locator("progress").evaluate((bar) => bar.value)).toBeGreaterThan(0.88);
  const before = performance.now();
  execFileSync(ARENA, "play --game stacked --bots normal,normal,normal,normal --games 4000".split(" "));
  const native = (performance.now() - before) / 2_000;
  console.table({ cores: availableParallelism(), "page, s": inPage, "arena, s": native, share: native / inPage });
  expect.soft(inPage).toBeLessThan(5);
  expect(native / inPage).toBeGreaterThan(0.5);
});
