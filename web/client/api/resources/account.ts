import { authorized, create, getPage } from "../authorizedRequest";
import type { Access, Schema } from "../types";

export type About = Schema["About"];
/** A sign-in, or a personal token. */
export type Grant = Schema["Grant"];
export type PersonalToken = Schema["PersonalToken"];

export const accountApi = {
  access: () => authorized<Access>("GET", "/me/access"),
  setChildMode: (body: Schema["ChildMode"]) =>
    authorized<undefined>("PUT", "/me/child-mode", { body }),

  about: () => authorized<About>("GET", "/me/profile"),
  changeAbout: (body: Schema["ProfileChanges"]) =>
    authorized<About>("PATCH", "/me/profile", { body }),
  setPhoto: (file: Blob) => authorized<About>("PUT", "/me/photo", { file }),
  removePhoto: () => authorized<undefined>("DELETE", "/me/photo"),

  newRecoveryCode: (password: string) =>
    create<Schema["RecoveryCode"]>("/me/recovery-code", { password }),
  signIns: (cursor?: string) => getPage<Grant>("/me/sessions", { cursor }),
  endSignIn: (id: string) => authorized<undefined>("DELETE", `/me/sessions/${id}`),
  tokens: (cursor?: string) => getPage<Grant>("/me/tokens", { cursor }),
  createToken: (body: Schema["NewToken"]) => create<PersonalToken>("/me/tokens", body),
  revokeToken: (id: string) => authorized<undefined>("DELETE", `/me/tokens/${id}`),
  declareBot: (password: string) => authorized<undefined>("PUT", "/me/bot", { body: { password } }),

  export: () => authorized<Blob>("GET", "/me/export", { download: true }),
};
