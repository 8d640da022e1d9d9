import { defineConfig } from "@playwright/test";
import browserTests from "../browser/playwright.config.js";

// One at a time, so that no measurement competes with another.
export default defineConfig({ ...browserTests, testMatch: "*.bench.js", workers: 1, timeout: 900_000 });
