use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Reply, Site, id};

on_every_layout! {
    async fn a_guest_registers_keeps_their_game_and_signs_in_again(site: &mut Site) {
        let (nobody, guest) = (site.nobody(), site.nobody().guest().await);
        assert_eq!(guest.user()["registered"], false);
        let game = guest.post("/games", json!({"variant": "russian", "one_screen": true})).await.ok();

        let masha = guest.register("Маша").await;
        assert_eq!(id(masha.user()), id(guest.user()));
        assert_eq!(masha.reload(&game).await["seats"][0]["user"]["name"], "Маша");
        assert_eq!(nobody.get("/users/МАША").await.ok()["ratings"], json!({}));

        let credentials = |name, password| json!({"name": name, "password": password});
        nobody.post("/accounts", credentials("маша", "12345")).await.refused(409, "name_taken");
        nobody.post("/accounts", credentials("ab", "12345")).await.refused(422, "invalid_name");
        nobody.post("/accounts", credentials("abc", "1234")).await.refused(422, "invalid_password");
        nobody.post("/sessions", credentials("Маша", "wrong")).await.refused(401, "wrong_password");
        let session = nobody.post("/sessions", credentials("Маша", "12345")).await.ok();

        let refresh = async |session: &Value| {
            nobody.post("/sessions/refresh", json!({"refresh_token": session["refresh_token"]})).await
        };
        let again = Client { session: refresh(&session).await.ok(), ..nobody.clone() };
        assert_ne!(again.session["token"], session["token"]);
        assert_eq!(again.get("/me").await.ok(), *masha.user());
        refresh(&session).await.refused(401, "invalid_refresh_token");
        again.delete("/sessions/current").await.ok();
        refresh(&again.session).await.refused(401, "invalid_refresh_token");
    }

    async fn a_repeat_with_the_same_idempotency_key_creates_nothing_more(site: &mut Site) {
        let post = async |client: &Client, path: &str, body: Value| {
            let request = client.request(Method::POST, path).header("Idempotency-Key", "5f0c2a7e-1d44-4b9a");
            Reply::to(request.json(&body)).await
        };
        let twice = async |client: &Client, path: &str, body: Value| {
            let (first, second) = tokio::join!(post(client, path, body.clone()), post(client, path, body));
            let [first, second] = [first.ok(), second.ok()].map(|made| made.get("user").filter(|_| made.get("id").is_none()).unwrap_or(&made).clone());
            assert_eq!(id(&first), id(&second), "{path}");
            first
        };
        let (nobody, one, other) = (site.nobody(), site.nobody().guest().await, site.nobody().guest().await);
        twice(&nobody, "/guests", Value::Null).await;
        twice(&nobody, "/accounts", json!({"name": "once", "password": "12345"})).await;
        twice(&one, "/challenges", json!({"variant": "russian"})).await;
        twice(&one, "/tickets", json!({"variant": "russian"})).await;
        let new_game = json!({"variant": "russian", "computer": {"level": 1}});
        let game = twice(&one, "/games", new_game.clone()).await;
        twice(&one, &format!("/games/{}/chat", id(&game)), json!({"text": "hello"})).await;

        assert_ne!(id(&post(&other, "/games", new_game).await.ok()), id(&game), "a key is its user's own");
        for (path, another) in [
            ("/games", json!({"variant": "english", "computer": {"level": 1}})),
            ("/games", json!({"variant": "russian", "computer": {"level": 9}})),
            ("/challenges", json!({"variant": "russian", "lobby": true})),
        ] {
            post(&one, path, another).await.refused(422, "idempotency_key_reused");
        }
    }
}

#[tokio::test]
async fn a_browser_refreshes_with_its_cookie_but_only_from_our_own_page() {
    let site = Site::alone(&[]).await;
    let nobody = site.nobody();
    let guest = nobody.post("/guests", Value::Null).await;
    let set_cookie = guest.headers["set-cookie"].to_str().unwrap();
    assert!(
        set_cookie.contains("HttpOnly") && set_cookie.contains("SameSite=Strict"),
        "{set_cookie}"
    );

    let refresh = async |from: &str| {
        let request =
            nobody.request(Method::POST, "/sessions/refresh").header("Sec-Fetch-Site", from);
        Reply::to(request.header("Cookie", set_cookie.split(';').next().unwrap())).await
    };
    refresh("cross-site").await.refused(401, "refresh_token_required");
    let (tab, other_tab) = (refresh("same-origin").await.ok(), refresh("same-origin").await.ok());
    assert_eq!(tab["user"], guest.ok()["user"]);
    assert_eq!(tab["refresh_token"], other_tab["refresh_token"]);
}
