import {
  button,
  confirmation,
  device,
  follow,
  fragment,
  frozen,
  playByLinks,
  playSmokestackTurn,
  playStackedTurn,
  result,
  turnLink,
} from "./support/links.js";
import { savedGames, storage } from "./support/saves.js";
import { held, position, sitAt } from "./support/stacked.js";
import { expect, expectAccessible, open, test } from "./support/test.js";

const [{ link: SAMPLE }] = frozen("links-1.jsonl");

/** Ann's device, where she has started hearts. A bot has moved, and the link waits for Bob. */
async function afterFirstTurn(newProfile, names = ["Ann", "Bob"]) {
  const page = await device(newProfile, { viewport: { width: 360, height: 640 } });
  const record = position({
    players: [{ name: names[0], seen: 0 }, { name: "Ada", bot: "normal" }, { name: names[1] }],
    hands: ["AH 9S 9D 9C JC", "8S 8D 8C 8H 6C", "7S 7D 7C 7H 5C"],
    deck: "QD QC 3C",
  });
  await sitAt(page, { ...record, mode: "link" });
  await playStackedTurn(page);
  return [page, await turnLink(page).inputValue()];
}

test("a link asks who is there, plays out what happened, and always gives the same draw", { tag: "@slow" }, async ({
  newProfile,
}) => {
  const [ann, link] = await afterFirstTurn(newProfile);
  await expect(ann.getByText("a determined friend could decode it")).toBeVisible();
  await expect(ann.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expectAccessible(ann);
  await open(ann, "#/games");
  await ann.getByRole("link", { name: /share again/ }).click();
  await expect(turnLink(ann)).toHaveValue(link);

  for (const bob of [await newProfile(), await newProfile()]) {
    await open(bob, link);
    await expect(bob.getByRole("heading", { name: /Ann.* asks you to play/ })).toBeVisible();
    expect(await bob.content()).not.toContain("7 of spades");
    expect(await storage(bob)).toEqual({});
    await button(bob, "I am Bob").click();
    await expect(bob.getByRole("log")).toContainText(/Ann.*hearts.*Ada/s);
    await expect(button(bob, "Skip ahead")).toHaveCount(0);
    await button(bob, "Draw").press("Enter");
    await bob.reload();
    await expect(held(bob, "3C")).toBeVisible();
  }
});

test("an old link offers the saved game and a copy, and changes nothing", { tag: "@slow" }, async ({ newProfile }) => {
  const [ann, link] = await afterFirstTurn(newProfile);
  const bob = await device(newProfile);
  await follow(bob, link);
  // By key: the scripted turn is so quick that the next click, in the same place, would count as a double tap.
  await confirmation(bob).press("Enter");
  await playStackedTurn(bob);
  const reply = await turnLink(bob).inputValue();
  const saved = await storage(bob);

  await follow(bob, link);
  await expect(bob.getByText("This device has seen a later turn")).toBeVisible();
  await bob.getByRole("link", { name: "Go to the saved game" }).click();
  await expect(turnLink(bob)).toHaveValue(reply);
  await follow(bob, link);
  await bob.getByRole("link", { name: "Play from this link, as a copy" }).press("Enter");
  await confirmation(bob).press("Enter");
  await expect(held(bob, "7S")).toBeVisible();
  expect(await storage(bob)).toMatchObject(saved);
  await open(bob, "#/games");
  await expect(savedGames(bob)).toHaveCount(2);

  await ann.getByLabel("Paste a link").fill(`Your go: ${reply}`);
  await button(ann, "Open").click();
  await expect(ann.getByRole("log")).toContainText(/Ada.*Bob/s);
  await expect(ann.locator(".own.to-move")).toBeVisible();
  await expectAccessible(ann);
});

test("a link survives what chat apps do to it, in the address bar and in the paste box", async ({ page }) => {
  const broken = SAMPLE.replace(/.{50}/g, "$&\u200b");
  await open(page, `./?utm_source=chat${broken}).`);
  await expect(confirmation(page).first()).toBeVisible();
  const name = await confirmation(page).allTextContents();
  const url = `https://example.org/cards/${SAMPLE}`;
  for (const message of [
    `Your turn! (${url}?fbclid=x_1)\nSee you`,
    url.replace(/.{72}/g, "$&\r\n> "),
    `https://redirect.example/?to=${encodeURIComponent(url)}`,
  ]) {
    await open(page, "#/friends");
    await page.getByRole("link", { name: "Open a link" }).press("Enter");
    await page.getByLabel("Paste a link").fill(message);
    await page.keyboard.press("Enter");
    await expect(confirmation(page)).toHaveText(name);
  }
});

test("a link that is cut or altered is asked for again, and touches no saved game", async ({ newProfile }) => {
  const [ann, whole] = await afterFirstTurn(newProfile);
  const [link, saved] = [fragment(whole), await storage(ann)];
  for (const [damaged, sentence] of [
    [link.slice(0, -1), "This link is cut short. Ask for it again"],
    [`${link.slice(0, 90)}${link[90] === "a" ? "b" : "a"}${link.slice(91)}`, "altered on its way. Ask for it again"],
    [link.slice(0, 7), "This link is cut short. Ask for it again"],
  ]) {
    await follow(ann, damaged);
    await expect(ann.getByRole("alert").filter({ hasText: sentence })).toBeVisible();
  }
  await ann.getByLabel("Paste a link").fill("See you at eight");
  await button(ann, "Open").click();
  await expect(ann.getByText("There is no Stackhouse link in that text.")).toBeVisible();
  expect(await storage(ann)).toEqual(saved);
});

test("names stay text, and the layout holds", async ({ newProfile }) => {
  for (const names of [
    ["<b>Ann</b> 🎉🎉🎉", "W".repeat(24)],
    ["عبد الرحمن بن محمد", "<img src=x>"],
  ]) {
    const [page, link] = await afterFirstTurn(newProfile, names);
    const fits = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
    await expect(page.getByRole("dialog").getByRole("heading", { name: names[1] })).toBeVisible();
    expect(await fits(page)).toBe(true);
    const friend = await device(newProfile, { viewport: { width: 360, height: 640 } });
    await follow(friend, link);
    await expect(confirmation(friend)).toHaveText(`I am ${names[1]}`);
    await expect(friend.getByRole("heading", { level: 2 })).toContainText(names[0]);
    expect(await fits(friend)).toBe(true);
  }
});

for (const [game, playTurn, moreBots] of [
  ["stacked", playStackedTurn, 0],
  ["smokestack", playSmokestackTurn, 4],
]) {
  test(`a whole game of ${game} is played by links, and the last one shows the result`, { tag: "@slow" }, async ({
    newProfile,
  }) => {
    const devices = { Ann: await device(newProfile), Bob: await device(newProfile) };
    const { Ann: ann } = devices;
    await open(ann, `#/${game}/new`);
    await ann.getByRole("radio", { name: "Send links" }).check();
    await ann.getByLabel(/Deliver turns/).uncheck();
    await ann.getByLabel("Name of player 1").fill("Ann");
    await ann.getByLabel("Name of player 2").fill("Bob");
    for (let bot = 0; bot < moreBots; bot++) await button(ann, "Add a player").click();
    await ann.getByLabel("Deal number").fill("1");
    await button(ann, "Start the game").click();

    const { links, last } = await playByLinks(devices, ann, playTurn);
    expect(links.length).toBeGreaterThan(3);
    for (const link of links) expect(fragment(link)).toMatch(/^#[A-Za-z0-9-]{1,500}$/);
    const headline = await result(last).getByRole("heading").textContent();
    await button(last, "Send the result").click();
    const [sender, other] = last === ann ? ["Ann", devices.Bob] : ["Bob", ann];
    await follow(other, await turnLink(last).inputValue());
    await expect(result(other).getByRole("heading")).toHaveText(headline.replace("You win!", `${sender} wins`));

    // Both deal the same game, so one of them is to play and the other has its link.
    for (const page of [last, other]) {
      await page.keyboard.press("Escape");
      await button(page, "Play Again").press("Enter");
      await expect(result(page)).toHaveCount(0);
    }
    expect(last.url()).toBe(other.url());
    await expect.poll(async () => (await turnLink(last).count()) + (await turnLink(other).count())).toBe(1);
  });
}
