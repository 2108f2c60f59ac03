import type {
  PublicKeyCredentialCreationOptionsJSON as CreationOptions,
  PublicKeyCredentialRequestOptionsJSON as RequestOptions,
} from "@simplewebauthn/browser";
import { Problem } from "../../api/problem";
import { methodApi, signInApi } from "../../api/resources/signInMethods";

const NUMERIC_HOST = /^[\d.]+$|^\[/;

/** A passkey is tied to a host's name, and needs a secure context. */
export const canUsePasskeys = () =>
  isSecureContext && "PublicKeyCredential" in window && !NUMERIC_HOST.test(location.hostname);

const loadLibrary = () =>
  import("@simplewebauthn/browser").catch(() => Promise.reject(Problem.unreachable()));

/** For privacy, a browser does not say whether the user cancelled or the device has no such key. */
function explainFailure(error: unknown): never {
  const isKnown = error instanceof Error && error.name === "InvalidStateError";
  throw Problem.local(isKnown ? "passkey_exists" : "passkey_failed");
}

export async function signInByPasskey(bringGuest: boolean): Promise<void> {
  const [library, { ticket, options }] = await Promise.all([
    loadLibrary(),
    signInApi.beginPasskey(),
  ]);
  const optionsJSON = options as unknown as RequestOptions;
  const answer = await library.startAuthentication({ optionsJSON }).catch(explainFailure);
  await signInApi.byPasskey({ ticket, answer }, bringGuest);
}

export async function addPasskey(name: string, password: string): Promise<void> {
  const [library, { ticket, options }] = await Promise.all([
    loadLibrary(),
    methodApi.beginPasskey(password),
  ]);
  const optionsJSON = options as unknown as CreationOptions;
  const answer = await library.startRegistration({ optionsJSON }).catch(explainFailure);
  await methodApi.addPasskey({ ticket, answer, name });
}
