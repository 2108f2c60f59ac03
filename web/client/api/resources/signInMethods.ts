import { authorized } from "../authorizedRequest";
import { http } from "../http";
import { guestQuery, replaceSession, withCode, accessToken } from "../session";
import type { Schema } from "../types";

export type SignInMethods = Schema["SignInMethods"];
/** A passkey, or the link to a provider. */
export type Credential = Schema["Credential"];
export type Provider = Schema["Provider"];
export type ProviderAnswer = Schema["ProviderAnswer"];
export type SecondFactorSecret = Schema["SecondFactorSecret"];
type Visit = Schema["ProviderVisit"];
type Challenge = Schema["PasskeyChallenge"];

/** The schema says nothing of what the browser's answer holds. */
type WithAnswer<Body> = Omit<Body, "answer"> & { answer: object };

const providerPath = (id: string) => `providers/${encodeURIComponent(id)}`;

/** Signing in by other means than a password or the recovery code. */
export const signInApi = {
  beginVisit: (provider: string) =>
    http<Visit>("POST", `/sessions/${providerPath(provider)}/visits`),
  byProvider: async (provider: string, body: ProviderAnswer, bringGuest: boolean) =>
    withCode(
      `/sessions/${providerPath(provider)}${guestQuery(bringGuest)}`,
      body,
      await accessToken(),
    ),

  beginPasskey: () => http<Challenge>("POST", "/sessions/passkey/challenges"),
  byPasskey: (body: WithAnswer<Schema["PasskeyAnswer"]>, bringGuest: boolean) =>
    replaceSession("POST", `/sessions/passkey${guestQuery(bringGuest)}`, body),

  sendLink: (name: string) => http<undefined>("POST", "/sessions/email/links", { body: { name } }),
  byEmail: (body: Schema["RecoveryByEmail"], bringGuest: boolean) =>
    replaceSession("POST", `/sessions/email${guestQuery(bringGuest)}`, body),
};

/** Changing the ways into one's own account. */
export const methodApi = {
  list: () => authorized<SignInMethods>("GET", "/me/sign-in-methods"),
  removeCredential: (id: string, password: string) =>
    authorized<undefined>("DELETE", `/me/credentials/${id}`, { body: { password } }),

  beginLink: (provider: string, password: string) =>
    authorized<Visit>("POST", `/me/${providerPath(provider)}/visits`, { body: { password } }),
  link: (provider: string, body: ProviderAnswer) =>
    authorized<undefined>("PUT", `/me/${providerPath(provider)}`, { body }),

  beginPasskey: (password: string) =>
    authorized<Challenge>("POST", "/me/passkeys/challenges", { body: { password } }),
  addPasskey: (body: WithAnswer<Schema["NewPasskey"]>) =>
    authorized<Credential>("POST", "/me/passkeys", { body }),

  beginSecondFactor: (password: string) =>
    authorized<SecondFactorSecret>("POST", "/me/second-factor/secrets", { body: { password } }),
  /** Ends every sign-in, and goes on with a new one. */
  addSecondFactor: (body: Schema["NewSecondFactor"]) =>
    replaceSession("PUT", "/me/second-factor", body),
  removeSecondFactor: (body: Schema["SecondFactorRemoval"]) =>
    authorized<undefined>("DELETE", "/me/second-factor", { body }),

  setEmail: (body: Schema["NewEmail"]) => authorized<undefined>("PUT", "/me/email", { body }),
  removeEmail: (password: string) =>
    authorized<undefined>("DELETE", "/me/email", { body: { password } }),
  confirmEmail: (ticket: string) =>
    http<undefined>("POST", "/email-confirmations", { body: { ticket } }),
};
