import { Problem } from "../../api/problem";
import { MAX_PHOTO_BYTES } from "../limits";

/**
 * The side in pixels, which is twice what the server keeps. Even noise makes a JPEG under 400 KB.
 */
const SIDE = 512;

/** Uses an image element, because a bitmap ignores the EXIF orientation in older browsers. */
function load(file: Blob): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    const refuse = () => reject(new Problem({ status: 422, code: "invalid_photo" }));
    reader.onerror = image.onerror = refuse;
    image.onload = () => resolve(image);
    // The content security policy allows pictures at data: addresses, and not at blob: ones.
    reader.onload = () => (image.src = reader.result as string);
    reader.readAsDataURL(file);
  });
}

function cropToSquare(image: HTMLImageElement): Promise<Blob | null> {
  const { naturalWidth: width, naturalHeight: height } = image;
  const side = Math.min(SIDE, width, height);
  const scale = side / Math.min(width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d");
  if (!context) return Promise.resolve(null);
  // A JPEG would show what is transparent as black.
  context.fillStyle = "white";
  context.fillRect(0, 0, side, side);
  // eslint-disable-next-line damka/oldest-browsers -- A browser without it only scales more coarsely.
  context.imageSmoothingQuality = "high";
  context.translate(side / 2, side / 2);
  context.scale(scale, scale);
  context.drawImage(image, -width / 2, -height / 2);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
}

/** The square middle of a photo, small enough for a proxy that passes no body over 1 MB. */
export async function shrinkPhoto(file: Blob): Promise<Blob> {
  if (file.size > MAX_PHOTO_BYTES) {
    throw new Problem({ status: 413, code: "photo_too_large" });
  }
  // A browser that cannot draw leaves the work to the server.
  return (await cropToSquare(await load(file))) ?? file;
}
