import { URI } from "otpauth";
import type { Schema } from "../../client/api/types";
import { PASSWORD, type BrowserUser } from "./browserUser";

/** An authenticator app. A code works once, so its second is the next period's, which is taken early. */
export function authenticatorApp(uri: string) {
  const totp = URI.parse(uri);
  return {
    first: () => totp.generate(),
    second: () => totp.generate({ timestamp: Date.now() + 30_000 }),
  };
}

/** Switches a second factor on through the API, which ends the token that `call` uses. */
export async function addSecondFactor(user: BrowserUser): Promise<() => string> {
  const body = { password: PASSWORD };
  const offer = await user.post<Schema["SecondFactorSecret"]>("/me/second-factor/secrets", body);
  const app = authenticatorApp(offer.uri);
  await user.call("PUT", "/me/second-factor", { ticket: offer.ticket, code: app.first() });
  return app.second;
}

/** Gives the browser Chromium's virtual device for passkeys, whose owner always says yes. */
export async function addPasskeyDevice({ page }: BrowserUser): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("WebAuthn.enable");
  await devtools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
}
