import type { Visitor } from "./visitor";

/** A PNG that is wider than it is high, for a file chooser. */
export async function photo({ page }: Visitor) {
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
  visitor: Visitor,
  file: string | Awaited<ReturnType<typeof photo>>,
): Promise<void> {
  const chooser = visitor.page.waitForEvent("filechooser");
  await visitor.button(visitor.t.personal.uploadPhoto).click();
  await (await chooser).setFiles(file);
}
