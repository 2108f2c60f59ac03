import { signal } from "@preact/signals";
import { methodApi, type SignInMethods } from "../../api/resources/signInMethods";
import { identity } from "../../api/session";

/** The ways into the player's account; undefined until they are loaded, and for a guest. */
export const myMethods = signal<SignInMethods | undefined>(undefined);

identity.subscribe(() => (myMethods.value = undefined));

export async function loadMethods(): Promise<void> {
  const asker = identity.peek();
  const methods = await methodApi.list();
  if (asker === identity.peek()) myMethods.value = methods;
}

/** Shows a change that the server has confirmed. */
export function updateMethods(change: Partial<SignInMethods>): void {
  const known = myMethods.peek();
  if (known) myMethods.value = { ...known, ...change };
}
