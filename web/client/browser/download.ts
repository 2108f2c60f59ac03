/** Saves a file that a plain link cannot fetch, because the request needs a token. */
export function saveFile(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  // Safari reads the address only after it has asked the player.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
