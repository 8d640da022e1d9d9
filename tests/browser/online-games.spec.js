// Both games to the end among four devices, through everything that a table must mend with no tap.
import { launchFirefox } from "./support/firefox.js";
import { button, invitation, seats } from "./support/live.js";
import {
  expectOneResult,
  labels,
  notices,
  playSmokestack,
  playStacked,
  result,
  startOnDeal,
  startSmokestack,
} from "./support/live-play.js";
import { gatherOnline, lockPhone, loseNetwork, test } from "./support/online.js";
import { expect } from "./support/test.js";

test.describe.configure({ timeout: 240_000 });

const REACTIONS = ["Hello!", "Well played!", "Wow!", "Oops!", "Thanks!"];
let reactionsSent = 0;

/** A reaction from each guest reaches the host, so every channel carries messages. */
async function expectMended([host, ...guests]) {
  for (const guest of guests) {
    // Each differs from the last few, which may still be on screen.
    const reaction = REACTIONS[reactionsSent++ % REACTIONS.length];
    await expect(async () => {
      await button(guest, "Reactions").press("Enter");
      await button(guest, reaction).press("Enter");
      for (const page of [guest, host])
        await expect(page.locator("#toast")).toContainText(reaction, { timeout: 1_500 });
    }).toPass({ timeout: 45_000 });
  }
  await expect(notices(host)).toBeEmpty();
}

/** `noticed` waits until the others have been told that this person is away, where the game tells them soon. */
async function sufferEveryUpset(pages, broker, noticed) {
  const [host, bo, cy] = pages;
  const upsets = {
    "a guest’s reload": () => bo.reload(),
    "the host’s reload": () => host.reload(),
    "a guest’s locked phone": () => lockPhone(cy).then((wake) => noticed(host, "Cy has dropped").then(wake)),
    "the host’s locked phone": () => lockPhone(host).then((wake) => wake()),
    "a guest’s new network": () => loseNetwork(bo).then((regain) => regain()),
    "the host’s new network": () => loseNetwork(host).then((regain) => noticed(bo, "waits for it").then(regain)),
    "the broker’s restart": async () => {
      await broker.stop();
      await expect(notices(bo)).toContainText("No relay is answering");
      await broker.start();
    },
  };
  for (const [name, upset] of Object.entries(upsets))
    await test.step(name, () => upset().then(() => expectMended(pages)));
}

test("four devices play STACKED! to the end, one of them in Firefox", { tag: "@slow" }, async ({
  phone,
  broker,
  faults,
}) => {
  faults.allow(/WebSocket connection to/);
  const pages = await gatherOnline(phone, "Bo", "Cy");
  const [host] = pages;
  const firefox = await launchFirefox();
  try {
    const di = await firefox.newPage();
    await di.goto(await invitation(host));
    await di.locator("form input:not([type=radio])").fill("Di");
    await di.locator("form .primary").click();
    await expect(seats(host)).toHaveCount(4);

    await startOnDeal(host, 3);
    const hands = () => Promise.all(pages.map((page) => labels(page.locator(".hand").getByRole("button"))));
    await expect.poll(async () => (await hands()).flat()).toHaveLength(30);
    const dealt = await hands();

    await sufferEveryUpset(pages, broker, async () => {});
    await di.reload();
    await di.waitForSelector(".hand button");
    expect(await hands()).toEqual(dealt);

    await Promise.all([...pages, di].map((page) => page.evaluate(playStacked)));
    await expectOneResult(pages, 1);
    await di.waitForSelector(".result");
    expect(await di.$eval(".standings", (it) => it.textContent)).toBe(await host.locator(".standings").textContent());
  } finally {
    await firefox.close();
  }
});

test("four devices play Smokestack to the end, and the table outlives a reload at the result", {
  tag: "@slow",
}, async ({ phone, broker, faults }) => {
  faults.allow(/WebSocket connection to/);
  const pages = await gatherOnline(phone, "Bo", "Cy", "Di");
  const [host, bo] = pages;
  const hands = () => Promise.all(pages.map((page) => labels(page.locator(".held .card-button"))));
  await startSmokestack(host, 1);
  await expect.poll(async () => (await hands()).flat()).toHaveLength(16);
  const dealt = await hands();

  await sufferEveryUpset(pages, broker, (page, text) => expect(notices(page)).toContainText(text));
  await expect.poll(hands).toEqual(dealt);

  await Promise.all(pages.map((page) => page.evaluate(playSmokestack)));
  await expectOneResult(pages, 1);
  await Promise.all([host, bo].map((page) => page.reload()));
  await expectOneResult(pages, 1);
  await expect(result(bo)).toContainText("Points this evening");
  await expect(notices(host)).toBeEmpty();
  await button(host, "Play Again").click();
  await expect.poll(async () => (await hands()).flat()).toHaveLength(16);
});
