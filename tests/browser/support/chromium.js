// Finds the machine's Chromium. Run as a program, it fails if there is none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

export function findOnPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

// WebRTC's hidden names would join a multicast group. Naming that feature replaces Playwright's own list,
// so the rest are those of its list that would use the network or disturb a test.
const DISABLED_FEATURES = [
  "WebRtcHideLocalIpsWithMdns",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "PaintHolding",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
];

export const launchOptions = {
  // The headless shell comes first because it runs the tests sooner.
  executablePath:
    process.env.CHROMIUM ?? findOnPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--allow-loopback-in-peer-connection",
    `--disable-features=${DISABLED_FEATURES}`,
    // Chromium looks up its maker's hosts in spite of the switches above.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ],
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.exitCode = existsSync(launchOptions.executablePath ?? chromium.executablePath()) ? 0 : 1;
}
