import jsQR from "jsqr";
import { expect, test } from "../support/fixtures";
import type { BrowserUser } from "../support/browserUser";

async function createLink(user: BrowserUser): Promise<string> {
  await user.page.goto("/");
  await user.button(/^Play a friend/).click();
  await user.button("Create the link").click();
  return user.field(user.t.challenge.link).inputValue();
}

const qrCode = ({ page, t }: BrowserUser) => page.getByRole("img", { name: t.challenge.qrCode });

/** Reads the code from a picture of the screen, as a camera would. */
async function scan(user: BrowserUser): Promise<string | undefined> {
  const picture = [...(await qrCode(user).screenshot())];
  const { pixels, width, height } = await user.page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = bitmap;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen?.drawImage(bitmap, 0, 0);
    return { pixels: [...(pen?.getImageData(0, 0, width, height).data ?? [])], width, height };
  }, picture);
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data;
}

test("a link made on the server's own machine has an address that others can open", async ({
  ann,
  openBrowser,
  server,
}) => {
  await ann.page.route("**/api/v1/site", (route) =>
    route.fulfill({ json: { addresses: [server.lanUrl, "http://second.test"] } }),
  );
  const link = await createLink(ann);
  expect(link).toBe(server.lanUrl + new URL(ann.page.url()).pathname);
  expect(await scan(ann)).toBe(link);

  const bob = await openBrowser({ baseURL: server.lanUrl });
  await bob.page.goto(link);
  await expect(bob.button(bob.t.challenge.accept)).toBeVisible();
});

test("a site that listens on loopback alone says whom its links are good for", async ({
  ann,
  server,
}) => {
  expect(await createLink(ann)).toBe(ann.page.url());
  await expect(ann.page.getByText(ann.t.challenge.onlyHere)).toContainText(
    `damka serve --listen 0.0.0.0:${new URL(server.url).port}`,
  );
  await expect(qrCode(ann)).toBeHidden();
});
