import jsQR from "jsqr";
import type { BrowserUser } from "./browserUser";

export const qrCode = ({ page, t }: BrowserUser) =>
  page.getByRole("img", { name: t.challenge.qrCode });

/** Reads the first code from a picture of the screen, as a camera would. */
export async function scan(user: BrowserUser, code = qrCode(user)): Promise<string | undefined> {
  const picture = [...(await code.first().screenshot())];
  const { pixels, width, height } = await user.page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = bitmap;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen?.drawImage(bitmap, 0, 0);
    return { pixels: [...(pen?.getImageData(0, 0, width, height).data ?? [])], width, height };
  }, picture);
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data;
}
