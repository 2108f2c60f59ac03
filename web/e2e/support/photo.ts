import type { BrowserUser } from "./browserUser";

/** A PNG that is wider than it is high, for a file chooser. */
export async function photo({ page }: BrowserUser) {
  const encoded = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 300 });
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("The browser cannot draw.");
    pen.fillStyle = "lightsteelblue";
    pen.fillRect(0, 0, 400, 300);
    pen.fillStyle = "sienna";
    pen.ellipse(200, 120, 55, 65, 0, 0, 2 * Math.PI);
    pen.ellipse(200, 310, 110, 110, 0, 0, 2 * Math.PI);
    pen.fill();
    return canvas.toDataURL().replace(/.*,/, "");
  });
  return { name: "me.png", mimeType: "image/png", buffer: Buffer.from(encoded, "base64") };
}

export async function upload(
  user: BrowserUser,
  file: string | Awaited<ReturnType<typeof photo>>,
): Promise<void> {
  const chooser = user.page.waitForEvent("filechooser");
  await user.button(user.t.personal.uploadPhoto).click();
  await (await chooser).setFiles(file);
}

/** An EXIF segment that says only "turn me a quarter clockwise". */
const TURN_CLOCKWISE = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";

/** A grainy JPEG of some megabytes, stored on its side. Upright, it is red above and blue below. */
export async function phonePhoto({ page }: BrowserUser): Promise<Buffer> {
  const encoded = await page.evaluate(() => {
    const [width, height] = [2400, 1800];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const picture = new ImageData(width, height);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const [red, grain] = [pixel % width < width / 2 ? 255 : 0, Math.random() * 100];
      picture.data.set([red, grain, 255 - red, 255], 4 * pixel);
    }
    canvas.getContext("2d")?.putImageData(picture, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.95).replace(/.*,/, "");
  });
  const jpeg = Buffer.from(encoded, "base64");
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(TURN_CLOCKWISE, "hex"), jpeg.subarray(2)]);
}
