import { expect } from "@playwright/test";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

/** Starts a real mail server. Its `flags` make `damka serve` send through it. */
export async function startMailServer() {
  const letters: { to: string[]; text: string }[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address);
      buffer(stream)
        .then((raw) => PostalMime.parse(raw))
        .then(({ text = "" }) => letters.push({ to, text }))
        .then(() => done(), done);
    },
  });
  const listener = smtp.listen(0, "127.0.0.1");
  await once(listener, "listening");
  const url = `smtp://127.0.0.1:${(listener.address() as AddressInfo).port}?tls=off`;

  return {
    flags: ["--smtp-url", url, "--mail-from", "Our Club <club@damka.test>"],
    close: () => smtp.close(),
    /** Waits for the next letter, checks whom it is for, and gives its link. */
    async nextLink(to: string): Promise<string> {
      await expect.poll(() => letters.length).toBeGreaterThan(0);
      const letter = letters.shift();
      expect(letter?.to).toEqual([to]);
      return /http\S+#\S+/.exec(letter?.text ?? "")?.[0] ?? "";
    },
  };
}
