import { authorized, query } from "../authorizedRequest";
import { http } from "../http";
import type { Schema } from "../types";

/** What an app has put in the page's query. Only the server judges it. */
export type AppRequest = Record<string, string>;

export const oauthApi = {
  consent: (request: AppRequest) =>
    http<Schema["Consent"]>("GET", `/oauth/authorizations${query(request)}`),
  agree: (body: AppRequest) =>
    authorized<Schema["Authorization"]>("POST", "/oauth/authorizations", { body }),
};
