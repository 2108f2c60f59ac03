import { computed, signal } from "@preact/signals";
import { http } from "./http";
import { Problem } from "./problem";
import type { Credentials, Grant } from "./types";

/** The share of a token's life after which it is replaced. */
const RENEW_AFTER = 0.8;

// The access token stays in memory. Only the server's HttpOnly cookie outlives the page.
const current = signal<(Grant & { renewAt: number }) | null>(null);
const otherTabs = new BroadcastChannel("damka.session");
let renewal: Promise<string> | undefined;

/** Who is playing: null only until the server first answers. */
export const me = computed(() => current.value?.user ?? null);
export const myId = computed(() => me.value?.id);
/** Changes with the user, and also when a guest registers: that keeps the id but gains rights. */
export const identity = computed(() => me.value && `${me.value.id} ${me.value.registered}`);

function adopt(grant: Grant): string {
  current.value = { ...grant, renewAt: Date.now() + grant.expires_in_s * 1000 * RENEW_AFTER };
  return grant.token;
}

/** Tabs share one cookie, and a refresh token works once, so they take turns to change it. */
async function exclusively<T>(task: () => Promise<T>): Promise<T> {
  return "locks" in navigator ? await navigator.locks.request("damka.session", task) : task();
}

async function resumeOrJoinAsGuest(): Promise<Grant> {
  try {
    return await http<Grant>("POST", "/sessions/refresh");
  } catch (error) {
    if (error instanceof Problem && error.status === 401) return http<Grant>("POST", "/guests");
    throw error;
  }
}

export function renewToken(): Promise<string> {
  renewal ??= exclusively(resumeOrJoinAsGuest)
    .then(adopt)
    .finally(() => (renewal = undefined));
  return renewal;
}

/** A token that is good for a while yet. */
export async function accessToken(): Promise<string> {
  const grant = current.peek();
  return grant && Date.now() < grant.renewAt ? grant.token : renewToken();
}

async function changeUser(request: () => Promise<Grant>): Promise<void> {
  adopt(await exclusively(request));
  otherTabs.postMessage("changed");
}

otherTabs.onmessage = () => {
  if (current.value) current.value = { ...current.value, renewAt: 0 };
  // If this fails the token stays marked as old, and the next request tries again.
  renewToken().catch(() => undefined);
};

/** Turns the present guest into an account, which keeps the guest's games. */
export async function register(body: Credentials): Promise<void> {
  const token = await accessToken();
  await changeUser(() => http("POST", "/accounts", { body, token }));
}

export function signIn(body: Credentials): Promise<void> {
  return changeUser(() => http("POST", "/sessions", { body }));
}

export async function signOut(): Promise<void> {
  const token = await accessToken();
  await changeUser(async () => {
    await http("DELETE", "/sessions/current", { token });
    return http("POST", "/guests");
  });
}
