//! Other people's apps: OAuth, and what a token with scopes may do.

use std::collections::HashMap;

use reqwest::{Method, Url};
use serde_json::{Value, json};

use crate::harness::{Client, Reply, Site, Socket};

/// The example of RFC 7636.
const VERIFIER: &str = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
const CHALLENGE: &str = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM";
const BACK: &str = "https://app.example/back?tab=1";

fn request(scope: &str) -> Value {
    json!({
        "response_type": "code", "client_id": "trainer", "redirect_uri": BACK, "scope": scope,
        "code_challenge": CHALLENGE, "code_challenge_method": "S256", "state": "a&b",
    })
}

async fn code_from(user: &Client, scope: &str) -> String {
    let url = user.post("/oauth/authorizations", request(scope)).await.ok();
    let url = Url::parse(url["url"].as_str().unwrap()).unwrap();
    let mut query: HashMap<_, _> = url.query_pairs().into_owned().collect();
    assert_eq!((&*query["tab"], &*query["state"]), ("1", "a&b"));
    query.remove("code").unwrap()
}

async fn post_form(site: &Site, path: &str, fields: &[(&str, &str)]) -> Reply {
    let form = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    Reply::to(site.nobody().request(Method::POST, path).body(form)).await
}

async fn exchange(
    site: &Site,
    code: &str,
    [client_id, redirect_uri, verifier]: [&str; 3],
) -> Reply {
    let fields = [
        ("grant_type", "authorization_code"),
        ("code", code),
        ("client_id", client_id),
        ("redirect_uri", redirect_uri),
        ("code_verifier", verifier),
    ];
    post_form(site, "/oauth/token", &fields).await
}

async fn app_of(site: &Site, user: &Client, scope: &str) -> Client {
    let made =
        exchange(site, &code_from(user, scope).await, ["trainer", BACK, VERIFIER]).await.ok();
    let mut app = user.clone();
    app.session["token"] = made["access_token"].clone();
    app
}

on_every_layout! {
    async fn a_code_gives_one_token_to_the_app_that_asked_for_it(site: &mut Site) {
        let ann = site.nobody().register("ann").await;
        let right = ["trainer", BACK, VERIFIER];
        for (at, wrong) in ["other", "https://app.example/back", CHALLENGE].into_iter().enumerate() {
            let (code, mut sent) = (code_from(&ann, "play").await, right);
            sent[at] = wrong;
            for sent in [sent, right] {
                let refusal = exchange(site, &code, sent).await;
                assert_eq!((refusal.status, &refusal.json()["error"]), (400, &json!("invalid_grant")));
            }
        }
        let code = code_from(&ann, "study play play").await;
        let made = exchange(site, &code, right).await.ok();
        assert_eq!((&made["token_type"], &made["scope"]), (&json!("Bearer"), &json!("play study")));
        assert_eq!(exchange(site, &code, right).await.status, 400);
        assert_eq!(ann.each("/me/tokens", "name").await, json!(["app.example"]));

        post_form(site, "/oauth/revoke", &[("token", made["access_token"].as_str().unwrap())]).await.ok();
        assert_eq!(ann.each("/me/tokens", "name").await, json!([]));

        let code = code_from(&ann, "play").await;
        let ann = ann.with(&ann.put("/me/password", json!({"password": "12345", "new_password": "54321"})).await);
        assert_eq!(exchange(site, &code, right).await.status, 400, "a new password voids a code");
        for scope in ["", "play everything"] {
            ann.post("/oauth/authorizations", request(scope)).await.refused(422, "invalid_authorization");
        }
        ann.put("/me/child-mode", json!({"on": true, "pin": "2468"})).await.ok();
        ann.post("/oauth/authorizations", request("play")).await.refused(403, "child_mode");
    }

    async fn a_token_opens_no_route_outside_its_scopes(site: &mut Site) {
        let ann = site.nobody().register("ann").await;
        site.admin(&["role", "ann", "administrator"]);
        let app = app_of(site, &ann, "study").await;
        let document = site.nobody().get("/openapi.json").await.ok();
        let mut opened = Vec::new();
        for (path, methods) in document["paths"].as_object().unwrap() {
            for (method, operation) in methods.as_object().unwrap() {
                let is_study = ["coach", "studies", "collections", "pictures"].map(Value::from).contains(&operation["tags"][0]);
                if operation["security"] == json!([{"token": []}]) && !is_study {
                    let answer = app.send(method.to_uppercase().parse().unwrap(), &path.replace(['{', '}'], ""), json!({})).await;
                    let is_refused = ["scope_required", "sign_in_required"].iter().any(|code| answer.text.contains(code));
                    opened.extend((!is_refused).then(|| format!("{method} {path}")));
                }
            }
        }
        opened.sort();
        assert_eq!(opened, ["get /me", "get /me/access"]);
        app.get("/me/puzzles").await.ok();

        let study = ann.library_item("studies", "[GameType \"25\"] 1. c3-d4 *").await;
        app.get(&study).await.ok();
        let player = app_of(site, &ann, "play").await;
        assert_eq!(player.get(&study).await.status, 404, "where no token is needed, it counts as none");
    }

    async fn a_socket_keeps_to_its_tokens_scopes(site: &mut Site) {
        let (ann, bob) = (site.nobody().register("ann").await, site.nobody().register("bob").await);
        let auth = json!({"type": "auth", "token": app_of(site, &ann, "chat").await.session["token"]});
        assert_eq!(Socket::open(site.address()).await.ask(auth).await["code"], "scope_required");

        let mut socket = app_of(site, &ann, "play").await.socket().await;
        for frame in [json!({"type": "message", "to": "bob", "text": "hello"}), json!({"type": "subscribe", "topic": "me"})] {
            assert_eq!(socket.ask(frame).await["code"], "scope_required");
        }
        bob.post("/me/conversations/ann", json!({"text": "a secret"})).await.ok();
        bob.post("/challenges", json!({"variant": "russian", "to": "ann"})).await.ok();
        socket.find(|frame| {
            assert!(!frame.to_string().contains("a secret"));
            frame["type"] == "challenge"
        }).await;
    }
}
