import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

const port = Number(process.env.TEST_PORT ?? 8099);

export default defineConfig({
  testMatch: "*.spec.js",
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
