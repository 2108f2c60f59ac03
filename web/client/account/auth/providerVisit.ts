// What a tab keeps while its user is away at a provider.
import { addresses } from "../../addresses";
import { methodApi, signInApi } from "../../api/resources/signInMethods";

const KEY = "damka.provider-visit";

export interface Visit {
  provider: string;
  ticket: string;
  /** Whether it links the provider to the present account, and signs nobody in. */
  linking: boolean;
  /** Where to go in the end. */
  next?: string;
}

function leave(url: string, visit: Visit): void {
  sessionStorage.setItem(KEY, JSON.stringify(visit));
  location.assign(url);
}

export async function leaveToSignIn(provider: string, next?: string): Promise<void> {
  const { ticket, url } = await signInApi.beginVisit(provider);
  leave(url, { provider, ticket, linking: false, next });
}

export async function leaveToLink(provider: string, password: string): Promise<void> {
  const { ticket, url } = await methodApi.beginLink(provider, password);
  leave(url, { provider, ticket, linking: true, next: addresses.account });
}

/** The visit to this provider that this tab began, if there is one. */
export function recallVisit(provider: string): Visit | undefined {
  try {
    const visit = JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Visit | null;
    return visit?.provider === provider ? visit : undefined;
  } catch {
    // Storage is forbidden, so no visit can have begun.
    return undefined;
  }
}

export const forgetVisit = () => sessionStorage.removeItem(KEY);
