import { signal } from "@preact/signals";
import { accountApi, type About } from "../api/account";
import { identity, me } from "../api/session";

/** What the player has told of themselves. Guests have none. */
export const myAbout = signal<About | undefined>(undefined);

export async function loadAbout(): Promise<About> {
  const asker = identity.peek();
  const about = await accountApi.about();
  if (asker === identity.peek()) myAbout.value = about;
  return about;
}

export function followAbout(): void {
  identity.subscribe(() => {
    myAbout.value = undefined;
    // Without it the header shows an initial in place of the photo.
    if (me.peek()?.registered) loadAbout().catch(() => undefined);
  });
}
