// A real OpenID Connect provider, at which anybody can sign in under any name.
import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";
import type { BrowserUser } from "./browserUser";
import { loopbackSite } from "./loopbackSite";

export const PROVIDER_NAME = "Our School";
const CLIENT = { client_id: "damka", client_secret: "a-secret" };

/** The library's own page for development fetches a font from the internet. */
const LOGIN_PAGE = `<!doctype html><title>School</title><link rel="icon" href="data:,">
<form method="post"><label>Login <input name="login"></label>
<button>Enter</button><button name="cancel">Cancel</button></form>`;

async function interact(provider: Provider, request: IncomingMessage, response: ServerResponse) {
  if (request.method === "GET") {
    response.setHeader("Content-Type", "text/html").end(LOGIN_PAGE);
    return;
  }
  const form = new URLSearchParams(await text(request));
  const accountId = form.get("login") ?? "";
  if (form.has("cancel")) {
    await provider.interactionFinished(request, response, { error: "access_denied" });
    return;
  }
  const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
  grant.addOIDCScope("openid profile");
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  await provider.interactionFinished(request, response, result);
}

/** Starts one for the site at `siteUrl`. Its `flags` make `damka serve` offer it. */
export async function startProvider(siteUrl: string) {
  const { http, url, close } = await loopbackSite();
  const provider = new Provider(url, {
    clients: [{ ...CLIENT, redirect_uris: [`${siteUrl}/sign-in/school`] }],
    claims: { openid: ["sub"], profile: ["preferred_username"] },
    conformIdTokenClaims: false,
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, preferred_username: sub }) }),
  });
  const serve = provider.callback();
  http.on("request", (request, response) => {
    const isLogin = request.url?.startsWith("/interaction/");
    void (isLogin ? interact(provider, request, response) : serve(request, response));
  });
  const fields = { id: "school", name: PROVIDER_NAME, issuer: url, ...CLIENT };
  const setting = Object.entries(fields).map((field) => field.join("="));
  return { url, close, flags: ["--sign-in-providers", setting.join(";")] };
}

/** The provider asks a browser once, and remembers it from then on. */
export async function logInAtProvider(user: BrowserUser, login: string): Promise<void> {
  await user.field("Login").fill(login);
  await user.button("Enter").click();
}
