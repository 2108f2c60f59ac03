import { batch, computed, effect, signal } from "@preact/signals";
import { stored } from "../browser/stored";
import { withTabLock } from "../browser/tabLock";
import { http, type Method } from "./http";
import { newKey } from "./idempotency";
import { Problem } from "./problem";
import { retry } from "./retry";
import type { Credentials, Schema, Session, User } from "./types";

/** The share of a token's life after which it is replaced. */
const RENEW_AFTER = 0.8;
/** How long a request waits for a new token before it goes on with the old one. */
const RENEWAL_WAIT_MS = 1000;

// The access token stays in memory. Only the server's HttpOnly cookie outlives the page.
const current = signal<(Session & { renewAt: number }) | null>(null);
const otherTabs = new BroadcastChannel("damka.session");
let renewal: Promise<string> | undefined;

/** Stands in for the session's user while the page runs without the server. */
const recalledUser = signal<User | null>(null);

/** Who is playing: null only while the page starts. */
export const me = computed(() => current.value?.user ?? recalledUser.value);
export const myId = computed(() => me.value?.id);
/** Changes with the user, and also when a guest registers: that keeps the id but gains rights. */
export const identity = computed(() => me.value && `${me.value.id} ${me.value.registered}`);

/** The sign-in was ended by something other than this browser: another device, or a ban. */
export const signInEnded = signal(false);

/**
 * The server sends a recovery code only once, so the browser keeps it until the player confirms it.
 */
const recoveryCode = stored("recovery-code", { user: "", code: "" });

export const unconfirmedCode = computed(
  () => (recoveryCode.value.user === myId.value && recoveryCode.value.code) || undefined,
);

export function showCode(code: string): void {
  recoveryCode.value = { user: myId.peek() ?? "", code };
}

export function forgetCode(): void {
  recoveryCode.value = { user: "", code: "" };
}

// After a sign-out, the next person at this computer must not find the code.
effect(() => {
  if (myId.value && recoveryCode.value.code && !unconfirmedCode.value) forgetCode();
});

/** Who last used this browser. It outlives a closed browser. Release 0.1.0 saved no `user`. */
const lastSession = stored<{ registered: boolean; user?: User }>("last-session", {
  registered: false,
});

export const hasLastUser = () => lastSession.peek().user !== undefined;

/** Goes on as the browser's last user until the server says who is signed in. */
export function recallUser(): void {
  recalledUser.value = lastSession.peek().user ?? null;
}

/** Takes the player as the server now shows them: under an alias in child mode, as a bot, or with a title. */
export function updateUser({ id, name, bot, title }: User): void {
  const session = current.peek();
  if (session?.user.id !== id) return;
  const known = session.user;
  if (known.name === name && known.bot === bot && known.title === title) return;
  const user = { ...known, name, bot, title };
  current.value = { ...session, user };
  lastSession.value = { ...lastSession.peek(), user };
}

function adopt(session: Session): string {
  current.value = { ...session, renewAt: Date.now() + session.expires_in_s * 1000 * RENEW_AFTER };
  lastSession.value = { registered: session.user.registered, user: session.user };
  if (session.user.registered) signInEnded.value = false;
  return session.token;
}

/** Tabs share one cookie, and a refresh token works once, so they take turns to change it. */
const exclusively = <T>(task: () => Promise<T>) => withTabLock("damka.session", task);

const joinAsGuest = () => http<Session>("POST", "/guests");

async function resumeOrJoinAsGuest(): Promise<Session> {
  try {
    const resumed = await http<Session | undefined>("POST", "/sessions/refresh");
    if (resumed) return resumed;
  } catch (error) {
    if (!(error instanceof Problem && error.status === 401)) throw error;
  }
  const guest = await joinAsGuest();
  if (lastSession.peek().registered) signInEnded.value = true;
  return guest;
}

export function renewToken(): Promise<string> {
  renewal ??= exclusively(resumeOrJoinAsGuest)
    .then(adopt)
    .finally(() => (renewal = undefined));
  return renewal;
}

/** A fresh token, or else the old one: games go on while the account service is away. */
export async function accessToken(): Promise<string> {
  const session = current.peek();
  // Zero means that another tab has changed the user, whose old token must not be used.
  if (!session?.renewAt) return renewToken();
  if (Date.now() < session.renewAt) return session.token;
  const oldToken = new Promise<string>((resolve) =>
    setTimeout(resolve, RENEWAL_WAIT_MS, session.token),
  );
  return Promise.race([renewToken().catch(() => session.token), oldToken]);
}

async function changeUser(request: () => Promise<Session>): Promise<void> {
  const { recovery_code, ...session } = await exclusively(request);
  batch(() => {
    adopt(session);
    if (recovery_code) showCode(recovery_code);
  });
  otherTabs.postMessage("changed");
}

otherTabs.onmessage = () => {
  if (current.value) current.value = { ...current.value, renewAt: 0 };
  // If this fails the token stays marked as old, and the next request tries again.
  renewToken().catch(() => undefined);
};

/** The idempotency key of an unanswered registration or recovery. It outlives a reload. */
const pendingRequestKey = stored("entrance", { key: "" });

/**
 * Sends a request that creates a recovery code. Only a repeat with the same key gets that code
 * again.
 */
export async function withCode(path: string, body: object, token: string): Promise<void> {
  const idempotencyKey = pendingRequestKey.peek().key || newKey();
  pendingRequestKey.value = { key: idempotencyKey };
  await changeUser(() => http("POST", path, { body, token, idempotencyKey }));
  pendingRequestKey.value = { key: "" };
}

/** Turns the present guest into an account, which keeps the guest's games. */
export const register = async (body: Credentials) =>
  withCode("/accounts", body, await accessToken());

export const guestQuery = (guest: boolean) => (guest ? "?bring_guest=true" : "");

/**
 * Sends a request whose answer is a new sign-in. A guest's token keeps wrong guesses here from
 * counting against others at this address.
 */
export async function replaceSession(method: Method, path: string, body: object): Promise<void> {
  const token = await accessToken();
  await changeUser(() => http(method, path, { body, token }));
}

export const signIn = (body: Schema["SignIn"], bringGuest: boolean) =>
  replaceSession("POST", `/sessions${guestQuery(bringGuest)}`, body);

export const recover = async (body: Schema["Recovery"], bringGuest: boolean) =>
  withCode(`/sessions/recover${guestQuery(bringGuest)}`, body, await accessToken());

/** A whole class signs in at once, so it is tried again. With its key a wrong guess counts once. */
export function signInPupil(body: Schema["PupilCredentials"]): Promise<void> {
  const idempotencyKey = newKey();
  return retry(
    () => changeUser(() => http("POST", "/sessions/pupil", { body, idempotencyKey })),
    3,
  );
}

/** Turns a pupil's account into one that their parent looks after, and signs in to it. */
export const takePupilOver = async (body: Schema["PupilHandover"]) =>
  withCode("/accounts/pupil", body, await accessToken());

/** Ends every sign-in, and goes on with a new one. */
export const changePassword = (body: Schema["NewPassword"]) =>
  replaceSession("PUT", "/me/password", body);

/** Runs as soon as the sign-in has ended, even if the browser then fails to become a guest. */
type OnEnded = () => Promise<void>;

async function endSession(path: string, onEnded: OnEnded, body?: object): Promise<void> {
  const token = await accessToken();
  await changeUser(async () => {
    await http("DELETE", path, { body, token });
    await onEnded();
    return joinAsGuest();
  });
}

export const signOut = (onEnded: OnEnded) => endSession("/sessions/current", onEnded);
export const deleteAccount = (password: string, onEnded: OnEnded) =>
  endSession("/me", onEnded, { password });
