import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { PSEUDO, TAGS } from "./support/languages.js";

const port = Number(process.env.TEST_PORT ?? 8099);
// `./dev test` sets this. It leaves out the tests tagged @slow, and tours only in German, the longest language.
const isQuick = Boolean(process.env.QUICK);
const languages = (process.env.LANGUAGES ?? (isQuick ? "de" : `de,${PSEUDO}`)).replace("all", TAGS).split(",");

export default defineConfig({
  testMatch: "*.spec.js",
  projects: [
    { name: "en", ...(isQuick && { grepInvert: /@slow/, testIgnore: "tour.spec.js" }) },
    ...languages
      .filter((tag) => tag !== "en")
      .map((tag) => ({ name: tag, testMatch: "tour.spec.js", use: { locale: tag } })),
  ],
  outputDir: "../../test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since a slow machine is no fault: the benchmarks watch speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    launchOptions,
    actionTimeout: 30_000,
    // Only with this permission does Chromium offer WebRTC its loopback address.
    permissions: ["camera"],
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  webServer: { command: `node ../browser/support/host.js ${port}`, url: `http://127.0.0.1:${port}/` },
});
