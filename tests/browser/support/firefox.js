// Playwright cannot drive a stock Firefox, so Puppeteer does.
import { test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findOnPath } from "./chromium.js";

const executablePath = process.env.FIREFOX ?? findOnPath("firefox-esr", "firefox");

export function launchFirefox() {
  test.skip(!executablePath && !process.env.CI, "No Firefox on PATH or in FIREFOX.");
  // No name resolves, so nothing outside this machine can be reached.
  return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox: { "network.dns.disabled": true } });
}
