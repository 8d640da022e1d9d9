import { expect, expectAccessible, open, test } from "./support/test.js";

test("the program replaces the loading screen", async ({ page }) => {
  await open(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Stackhouse/);
  await expectAccessible(page);
});
