// Redraws the icons and the link preview in public/, from the logo and the first screen of the site in dist/.
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { DIST, startHost } from "../tests/browser/support/host.js";

const host = await startHost(DIST);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ colorScheme: "dark" });

// The margin keeps the house inside the circle that Android may cut.
const logo = await readFile("public/logo.svg", "utf8");
await page.setContent(`<body style="margin: 0; padding: 8vw; background: #2a1712; line-height: 0">${logo}`);
for (const size of [180, 192, 512]) {
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: `public/icon-${size}.png` });
}

await page.setViewportSize({ width: 1200, height: 640 });
await page.goto(host.url);
await page.addStyleTag({
  content:
    ".home :is(.poster-start, .poster-more, .main-doors, .masthead > .button) { display: none } .home .poster > p { padding-bottom: 1em }",
});
await page.locator(".poster .card svg").first().waitFor();
await page.screenshot({ path: "public/preview.jpg", quality: 85 });

await browser.close();
await host.stop();
