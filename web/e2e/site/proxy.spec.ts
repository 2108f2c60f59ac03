import { PASSWORD } from "../support/browserUser";
import { expect, test } from "../support/fixtures";
import { playOpening } from "../support/games";
import { upload } from "../support/photo";

test("behind nginx and over plain HTTP two people play, wait over a minute and stay who they are", async ({
  ann,
  bob,
}) => {
  test.slow();
  await ann.page.goto("/");
  expect(await ann.page.evaluate(() => isSecureContext)).toBe(false);
  await ann.button(/^Play a friend/).click();
  await ann.choose("White");
  await ann.button("Create the link").click();
  await bob.page.goto(await ann.page.getByLabel("Link to this challenge").inputValue());
  await bob.button("Accept and play").click();
  await playOpening(ann, bob);

  // Only its cookie gives a browser its seat again.
  await bob.openGame(bob.page.url());
  let reconnections = 0;
  for (const { page } of [ann, bob]) page.on("websocket", () => reconnections++);
  // The wait is longer than nginx lets a connection be silent.
  await ann.page.waitForTimeout(65_000);
  await bob.click("g7", "e5");
  await expect(ann.moves).toHaveCount(4);
  expect(reconnections).toBe(0);
});

test("a phone's photo passes nginx's limit on a body", async ({ ann }) => {
  await ann.page.goto("/healthz");
  // The request is made from the page, since only the browser can resolve this host.
  await ann.page.evaluate(async (password) => {
    const headers = { "Content-Type": "application/json", "X-Requested-With": "Damka" };
    const body = JSON.stringify({ name: "Marta", password });
    await fetch("/api/v1/accounts", { method: "POST", headers, body });
  }, PASSWORD);
  await ann.page.goto("/account");

  const encoded = await ann.page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2000, height: 1500 });
    const grain = new ImageData(2000, 1500);
    grain.data.forEach(
      (_, index) => (grain.data[index] = (Math.imul(index, index * 7919) >>> 13) & 255),
    );
    canvas.getContext("2d")?.putImageData(grain, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.95).replace(/.*,/, "");
  });
  const buffer = Buffer.from(encoded, "base64");
  expect(buffer.length).toBeGreaterThan(1024 * 1024);
  await upload(ann, { name: "me.jpg", mimeType: "image/jpeg", buffer });
  await expect(ann.link("Profile of Marta").locator("img")).toHaveJSProperty("naturalWidth", 256);
});
