import { create, query, signed } from "./request";
import type { Access, Page, Schema } from "./types";

export type About = Schema["About"];
/** A sign-in, or a personal token. */
export type Pass = Schema["Grant"];
export type PersonalToken = Schema["PersonalToken"];

export const accountApi = {
  access: () => signed<Access>("GET", "/me/access"),
  setChildMode: (body: Schema["ChildMode"]) => signed<undefined>("PUT", "/me/child-mode", { body }),

  about: () => signed<About>("GET", "/me/profile"),
  changeAbout: (body: Schema["ProfileChanges"]) => signed<About>("PATCH", "/me/profile", { body }),
  setPhoto: (file: Blob) => signed<About>("PUT", "/me/photo", { file }),
  removePhoto: () => signed<undefined>("DELETE", "/me/photo"),

  newRecoveryCode: (password: string) =>
    create<Schema["RecoveryCode"]>("/me/recovery-code", { password }),
  signIns: (cursor?: string) => signed<Page<Pass>>("GET", `/me/sessions${query({ cursor })}`),
  endSignIn: (id: string) => signed<undefined>("DELETE", `/me/sessions/${id}`),
  tokens: (cursor?: string) => signed<Page<Pass>>("GET", `/me/tokens${query({ cursor })}`),
  createToken: (name: string) => create<PersonalToken>("/me/tokens", { name }),
  revokeToken: (id: string) => signed<undefined>("DELETE", `/me/tokens/${id}`),

  export: () => signed<Blob>("GET", "/me/export", { download: true }),
};
