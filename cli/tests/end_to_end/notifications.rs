use axum::{
    Router,
    body::Bytes,
    extract::Path,
    http::{HeaderMap, StatusCode},
    routing::post,
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::mpsc};
use web_push_native::p256::SecretKey;

use crate::{
    friends::ask,
    harness::{Client, Site, eventually, id},
};

const LIST: &str = "/me/notifications";
const SUBSCRIPTION: &str = "/me/push-subscription";
const AUTH: [u8; 16] = [7; 16];

/// A push service on loopback, and the one browser's key that it serves.
struct PushService {
    origin: String,
    key: SecretKey,
    pushes: mpsc::Receiver<(String, HeaderMap, Bytes)>,
}

impl PushService {
    /// It has forgotten the subscription `gone`, and sends `moved` on to another.
    async fn start() -> Self {
        let (listener, (sender, pushes)) =
            (TcpListener::bind("127.0.0.1:0").await.unwrap(), mpsc::channel(16));
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let take = async move |Path(name): Path<String>, headers: HeaderMap, body: Bytes| {
            let status = match name.as_str() {
                "gone" => StatusCode::GONE,
                "moved" => StatusCode::TEMPORARY_REDIRECT,
                _ => StatusCode::CREATED,
            };
            sender.try_send((name, headers, body)).unwrap();
            (status, [("location", "/elsewhere")])
        };
        tokio::spawn(
            axum::serve(listener, Router::new().route("/{name}", post(take))).into_future(),
        );
        Self { origin, key: SecretKey::from_slice(&[1; 32]).unwrap(), pushes }
    }

    fn subscription(&self, name: &str) -> Value {
        let keys = json!({"p256dh": BASE64.encode(self.key.public_key().to_sec1_bytes()), "auth": BASE64.encode(AUTH)});
        json!({"endpoint": format!("{}/{name}", self.origin), "expirationTime": null, "keys": keys})
    }

    /// The next push: which subscription it is for, and its message. It must be signed with the site's key.
    async fn next(&mut self, site_key: &Value) -> (String, Value) {
        let (name, headers, body) =
            eventually("a push comes", async || self.pushes.try_recv().ok()).await;
        let signed = headers["authorization"].to_str().unwrap().strip_prefix("vapid t=").unwrap();
        let (token, key) = signed.split_once(", k=").unwrap();
        assert_eq!(
            (key, headers["content-encoding"].to_str().unwrap()),
            (site_key.as_str().unwrap(), "aes128gcm")
        );
        let mut validation = Validation::new(Algorithm::ES256);
        validation.set_audience(&[&self.origin]);
        jsonwebtoken::decode::<Value>(
            token,
            &DecodingKey::from_ec_der(&BASE64.decode(key).unwrap()),
            &validation,
        )
        .unwrap();
        let message = web_push_native::decrypt(body.into(), &self.key, &AUTH.into()).unwrap();
        (name, serde_json::from_slice(&message).unwrap())
    }
}

async fn write(from: &Client, to: &str) {
    from.post(&format!("/me/conversations/{to}"), json!({"text": "Hello!"})).await.ok();
}

on_every_layout! {
    async fn a_notification_comes_by_the_socket_and_goes_when_it_is_dealt_with(site: &mut Site) {
        let (ann, bob) = (site.nobody().register("ann").await, site.nobody().register("bob").await);
        let mut socket = ann.socket().await;
        socket.subscribe("me").await;
        let challenge = bob.post("/challenges", json!({"variant": "russian", "to": "ann"})).await.ok();
        let news = socket.find(|frame| frame["notifications"]["unread"] == 1).await["notifications"]["items"][0].take();
        assert_eq!((&news["kind"], &news["user"], &news["challenge"]), (&json!("challenge"), bob.user(), &challenge["id"]));

        write(&bob, "ann").await;
        write(&bob, "ann").await;
        ann.await_each(LIST, "kind", json!(["message", "challenge"])).await;
        assert_eq!(ann.get("/me/export").await.ok()["notifications"].as_array().unwrap().len(), 2);
        ann.post("/me/conversations/bob/read", Value::Null).await.ok();
        ann.await_each(LIST, "kind", json!(["challenge"])).await;
        let regretted = bob.post("/me/conversations/ann", json!({"text": "Oops"})).await.ok();
        ann.await_each(LIST, "kind", json!(["message", "challenge"])).await;
        bob.delete(&format!("/messages/{}", id(&regretted))).await.ok();
        ann.post("/me/conversations/bob/read", Value::Null).await.ok();
        ann.await_each(LIST, "kind", json!(["challenge"])).await;
        ann.post("/me/notifications/read", Value::Null).await.ok();
        socket.find(|frame| frame["notifications"]["unread"] == 0 && frame["notifications"]["items"][0]["read"] == true).await;
        bob.delete(&format!("/challenges/{}", id(&challenge))).await.ok();
        ann.await_each(LIST, "kind", json!([])).await;

        // Both notices go by one outbox in order, so once the second has come, so has the first.
        ann.send(Method::PATCH, "/me/settings", json!({"notify_messages": false, "notify_friends": false})).await.ok();
        ask(&bob, "ann").await;
        write(&bob, "ann").await;
        write(&ann, "bob").await;
        bob.await_each(LIST, "kind", json!(["message"])).await;
        assert_eq!(ann.each(LIST, "kind").await, json!([]));
    }

    async fn one_sender_cannot_fill_the_list_with_invitations(site: &mut Site) {
        let (guest, _ann, _bob) = (site.nobody().guest().await, site.nobody().register("ann").await, site.nobody().register("bob").await);
        let invite = async |to| guest.post("/challenges", json!({"variant": "russian", "to": to})).await;
        for _ in 0..10 {
            invite("ann").await.ok();
        }
        invite("ann").await.refused(409, "too_many_challenges");
        invite("bob").await.ok();
    }

    async fn a_push_is_signed_and_encrypted_and_its_subscription_ends_with_its_sign_in(site: &mut Site) {
        let (mut service, nobody) = (PushService::start().await, site.nobody());
        let (guest, bob) = (nobody.guest().await, nobody.register("bob").await);
        let key = nobody.get("/push-key").await.ok()["public_key"].take();
        let reason = async |body| guest.put(SUBSCRIPTION, body).await.refused(422, "invalid_push_subscription")["params"]["reason"].take();
        assert_eq!(reason(service.subscription("phone")).await, "host");

        site.kill_all();
        site.set("DAMKA_PUSH_HOSTS", &service.origin);
        site.set("NO_PROXY", "127.0.0.1");
        site.start_all().await;
        assert_eq!(reason(json!({"endpoint": "nowhere", "keys": service.subscription("")["keys"]})).await, "address");
        assert_eq!(reason(json!({"endpoint": service.origin, "keys": {"p256dh": "AAAA", "auth": "AAAA"}})).await, "keys");
        guest.put(SUBSCRIPTION, service.subscription("phone")).await.ok();
        let phone = guest.register("ann").await;
        write(&bob, "ann").await;
        let (to, message) = service.next(&key).await;
        assert_eq!((&*to, &message), ("phone", &json!({"id": message["id"], "kind": "message", "name": "bob", "language": "auto"})));

        let laptop = nobody.with(&nobody.sign_in("ann", "12345").await);
        assert_eq!(laptop.get("/me/export").await.ok()["push_addresses"], json!([service.subscription("phone")["endpoint"]]));
        phone.delete("/sessions/current").await.ok();
        laptop.put("/me/child-mode", json!({"on": true, "pin": "2468"})).await.ok();
        for name in ["moved", "gone"] {
            laptop.put(SUBSCRIPTION, service.subscription(name)).await.ok();
            write(&bob, "ann").await;
            let (to, message) = service.next(&key).await;
            assert!(to == name && message["name"].as_str().unwrap().starts_with("Player-"), "{to}: {message}");
        }
        eventually("it is forgotten", async || laptop.get(SUBSCRIPTION).await.ok()["endpoint"].is_null().then_some(())).await;
        assert!(service.pushes.is_empty(), "nothing went to the phone, and no redirect was followed");
    }
}
