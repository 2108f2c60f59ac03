import { createHash } from "node:crypto";

export const VERIFIER = "v".repeat(50);

/** The address to which an app sends its user. */
export function consentAddress(redirect_uri: string, scope: string): string {
  const request = new URLSearchParams({
    response_type: "code",
    client_id: "trainer",
    redirect_uri,
    scope,
    state: "a state",
    code_challenge: createHash("sha256").update(VERIFIER).digest("base64url"),
    code_challenge_method: "S256",
  });
  return `/oauth?${request}`;
}
