import { button, device, follow, frozen, result } from "./support/links.js";
import { download, openWithBackup } from "./support/saves.js";
import { expect, expectAccessible, open, test } from "./support/test.js";

const samples = (kind) => frozen("links-1.jsonl").filter(({ link }) => link.startsWith(`#${kind}-`));

async function exported(page) {
  await open(page, "#/games");
  return JSON.parse(await download(button(page, "Export everything"))).games;
}

/** The dialog that shares a finished game of one person against bots. */
async function openShareDialog(page) {
  await openWithBackup(page);
  await open(page, "#/game/1");
  await button(page, "Challenge a friend").click();
}

// A challenge link holds only a deal number, and the frozen positions were dealt natively.
test("a deal number gives the same cards in the browser as natively", async ({ newProfile }) => {
  for (const { link, record } of samples("challenge")) {
    const page = await device(newProfile);
    await follow(page, link);
    await button(page, "Take the challenge").click();
    await expect(page).toHaveURL(/#\/game\//);
    const [{ position, seed, rules }] = await exported(page);
    expect({ position, seed, rules }).toEqual({ position: record.position, seed: record.seed, rules: record.rules });
  }
});

test("a challenge carries the deal and the result to a friend", { tag: "@slow" }, async ({ page, newProfile }) => {
  await openShareDialog(page);
  await page.getByLabel("Your name").fill("Zoë");
  await expectAccessible(page);
  const link = await page.getByLabel("Challenge link").inputValue();
  const friend = await device(newProfile);
  await follow(friend, link);
  await expect(friend.getByText(/^Zoë (won|lost) .* Can you do better/)).toBeVisible();
  await button(friend, "Take the challenge").click();
  await expect(friend).toHaveURL(/#\/game\//);
  const [theirs] = await exported(friend);
  const mine = (await exported(page)).find(({ id }) => id === 1);
  expect([theirs.position, theirs.players.slice(1)]).toEqual([mine.position, mine.players.slice(1)]);

  await openWithBackup(friend, JSON.stringify({ ...theirs, id: 9, moves: mine.moves }));
  await open(friend, "#/game/9");
  await expect(result(friend)).toContainText(/Zoë (won|lost) .* You (won|lost) .* It is a tie/);
});

test("a record link holds the whole game, and keeping it twice does not double it", { tag: "@slow" }, async ({
  page,
  newProfile,
}) => {
  await openShareDialog(page);
  await page.getByRole("radio", { name: "Replay" }).check();
  const link = await page.getByLabel("Record link").inputValue();
  const friend = await device(newProfile);
  await follow(friend, link);
  for (const answer of ["It is now in My games.", "My games has this game already."]) {
    await button(friend, "Keep").press("Enter");
    await expect(friend.getByText(answer)).toBeVisible();
  }
  const mine = (await exported(page)).find(({ id }) => id === 1);
  expect((await exported(friend)).map(({ moves }) => moves)).toEqual([mine.moves]);
});

test("a link goes to the share sheet, and to the clipboard with or without its API", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    window.realClipboard = navigator.clipboard;
    navigator.share = async (data) => {
      window.shared = data;
      throw new DOMException("The player closed the sheet.", "AbortError");
    };
  });
  await openShareDialog(page);
  const field = page.getByLabel("Challenge link");
  const clipboard = () => page.evaluate(() => window.realClipboard.readText());
  await button(page, "Share").click();
  expect(await page.evaluate(() => window.shared)).toEqual({ url: await field.inputValue() });
  await button(page, "Copy").press("Enter");
  await expect.poll(clipboard).toBe(await field.inputValue());

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.getByLabel("Your name").fill("On plain HTTP");
  expect(await field.inputValue()).not.toBe(await clipboard());
  await button(page, "Copy").press("Enter");
  await expect.poll(clipboard).toBe(await field.inputValue());
});
