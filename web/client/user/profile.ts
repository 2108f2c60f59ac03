import { signal } from "@preact/signals";
import { accountApi, type About } from "../api/resources/account";
import { identity, me } from "../api/session";

/** The player's own profile. Guests have none. */
export const myProfile = signal<About | undefined>(undefined);

export async function loadProfile(): Promise<About> {
  const requestedAs = identity.peek();
  const about = await accountApi.about();
  if (requestedAs === identity.peek()) myProfile.value = about;
  return about;
}

export function followProfile(): void {
  identity.subscribe(() => {
    myProfile.value = undefined;
    // If this fails, the header shows an initial in place of the photo.
    if (me.peek()?.registered) loadProfile().catch(() => undefined);
  });
}
