use std::collections::BTreeMap;

use reqwest::Method;
use serde_json::{Value, json};

use super::{Client, Reply, Site};

/// Somebody who keeps cookies, and is signed in as one user at a time.
pub(crate) struct Browser {
    pub(crate) client: Client,
    pub(crate) cookies: BTreeMap<String, String>,
}

impl Browser {
    pub(crate) fn new(site: &Site) -> Self {
        Self { client: site.nobody(), cookies: BTreeMap::new() }
    }

    /// A null body is left out.
    pub(crate) async fn send(&mut self, method: Method, path: &str, body: Value) -> Reply {
        let cookies = self.cookies.iter().map(|(name, value)| format!("{name}={value}"));
        let request =
            self.client.request(method, path).header("Cookie", Vec::from_iter(cookies).join("; "));
        let reply = Reply::to(if body.is_null() { request } else { request.json(&body) }).await;
        for line in reply.headers.get_all("set-cookie") {
            let cookie = line.to_str().unwrap().split(';').next().unwrap();
            match cookie.split_once('=').unwrap() {
                (name, "") => self.cookies.remove(name),
                (name, value) => self.cookies.insert(name.to_owned(), value.to_owned()),
            };
        }
        reply
    }

    /// Posts to a route that answers with a session, and goes on with that.
    pub(crate) async fn enter(&mut self, path: &str, body: Value) -> Client {
        self.client.session = self.send(Method::POST, path, body).await.ok();
        self.client.clone()
    }

    pub(crate) async fn register(&mut self, name: &str) -> Client {
        self.enter("/accounts", json!({"name": name, "password": "12345"})).await
    }

    pub(crate) async fn sign_in(&mut self, name: &str) -> Client {
        self.client.session = Value::Null;
        self.enter("/sessions", json!({"name": name, "password": "12345"})).await
    }

    /// As the page does it, which leaves a new guest.
    pub(crate) async fn sign_out(&mut self) -> Client {
        self.send(Method::DELETE, "/sessions/current", Value::Null).await.ok();
        self.client.session = Value::Null;
        self.enter("/guests", Value::Null).await
    }

    /// Switches child mode.
    pub(crate) async fn switch(&mut self, on: bool, pin: &str) -> Reply {
        self.send(Method::PUT, "/me/child-mode", json!({"on": on, "pin": pin})).await
    }
}
