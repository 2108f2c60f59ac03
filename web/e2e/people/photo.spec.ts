import { writeFile } from "node:fs/promises";
import { expect, test } from "../support/fixtures";
import { phonePhoto, upload } from "../support/photo";

/** The largest body that nginx passes unless it is told otherwise. */
const PROXY_LIMIT = 1024 * 1024;

test("a phone's photo is sent small enough for a proxy, and stays upright", async ({ ann }) => {
  await ann.signUp("Marta");
  await ann.page.goto("/account");
  const [file, original] = [test.info().outputPath("phone.jpg"), await phonePhoto(ann)];
  expect(original.length).toBeGreaterThan(PROXY_LIMIT);
  await writeFile(file, original);

  const sent = ann.page.waitForRequest("**/me/photo");
  await upload(ann, file);
  const length = Number(await (await sent).headerValue("content-length"));
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThan(PROXY_LIMIT);

  const shown = ann.link("Profile of Marta").locator("img");
  await expect(shown).toHaveJSProperty("naturalWidth", 256);
  const corners = await shown.evaluate((image: HTMLImageElement) => {
    const pen = new OffscreenCanvas(256, 256).getContext("2d");
    pen?.drawImage(image, 0, 0);
    const colour = (x: number, y: number) =>
      (pen?.getImageData(x, y, 1, 1).data[0] ?? 0) > 128 ? "red" : "blue";
    return [colour(20, 20), colour(235, 20), colour(20, 235), colour(235, 235)];
  });
  expect(corners).toEqual(["red", "red", "blue", "blue"]);
});
