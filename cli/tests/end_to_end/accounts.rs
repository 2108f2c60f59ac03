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

    async fn a_guest_who_signs_in_brings_their_games_and_stars_if_they_ask(site: &mut Site) {
        let nobody = site.nobody();
        let (owner, friend, guest) = (nobody.register("owner").await, nobody.register("friend").await, nobody.guest().await);
        let (mutual, past) = (guest.beat(&owner).await, guest.beat(&friend).await);
        let live_mutual = guest.game_against(&owner, json!({})).await;
        let live = guest.game_against(&friend, json!({})).await;
        guest.put("/me/progress/russian/step", json!({"stars": 3})).await.ok();
        let sign_in = async |from: &Client, query: &str, password: &str| {
            from.post(&format!("/sessions{query}"), json!({"name": "owner", "password": password})).await
        };
        const BRING: &str = "?bring_guest=true";
        sign_in(&guest, BRING, "wrong").await.refused(401, "wrong_password");
        sign_in(&nobody, BRING, "12345").await.refused(401, "token_required");
        sign_in(&guest, "", "12345").await.ok();
        assert_eq!(owner.ids("/me/games").await, [id(&mutual)]);

        for _ in 0..2 {
            sign_in(&guest, BRING, "12345").await.ok();
        }
        assert_eq!(owner.ids("/me/games").await, [id(&past), id(&mutual)]);
        assert_eq!(owner.get("/me/progress").await.ok()["items"][0]["stars"], 3);
        assert_eq!(friend.get("/me/games").await.ok()["items"][0]["opponent"]["user"], *owner.user());
        assert_eq!(owner.reload(&past).await["seats"][0]["user"], *owner.user());
        assert_eq!(owner.ids("/me/unfinished-games").await, [id(&live), id(&live_mutual)]);
        assert_eq!(guest.ids("/me/unfinished-games").await, [id(&live_mutual)]);
        guest.play(&live, "a3-b4").await.refused(403, "not_a_player");
        friend.act(&owner.open(&friend, live.clone()).await, "resign").await.ok();
        assert_eq!(owner.ids("/me/games?limit=1").await, [id(&live)]);

        // The token of a guest who has registered since gives nothing of that account away.
        let former = nobody.guest().await;
        let (own, registered) = (former.beat(&friend).await, former.register("former").await);
        sign_in(&former, BRING, "12345").await.ok();
        assert_eq!(registered.ids("/me/games").await, [id(&own)]);
    }

    async fn a_frame_that_is_sent_again_with_its_key_acts_once(site: &mut Site) {
        let (ann, bob) = (site.nobody().register("ann").await, site.nobody().register("bob").await);
        let table = ann.game_against(&bob, json!({})).await;
        let solo = ann.post("/games", json!({"variant": "russian", "one_screen": true})).await.ok();
        let solo = ann.open(&ann, solo).await;
        let twice = async |mut frame: Value| {
            frame["key"] = json!("one key");
            [ann.socket().await.ok(frame.clone()).await, ann.socket().await.ok(frame).await]
        };
        let chat = json!({"type": "chat", "game": table["id"], "text": "hello"});
        twice(chat.clone()).await;
        twice(json!({"type": "message", "to": "bob", "text": "hello"})).await;
        let (said, written) = (format!("/games/{}/chat", id(&table)), "/me/conversations/bob");
        assert_eq!((ann.ids(&said).await.len(), ann.ids(written).await.len()), (1, 1));
        let plies = async || ann.reload(&solo).await["moves"].as_array().unwrap().len();
        twice(json!({"type": "undo", "game": solo["id"]})).await;
        assert_eq!(plies().await, 2);
        twice(json!({"type": "redo", "game": solo["id"]})).await;
        assert_eq!(plies().await, 3);
        twice(json!({"type": "resign", "game": table["id"]})).await;
        for frame in [json!({"type": "rematch", "game": table["id"]}), json!({"type": "pair", "variant": "english"})] {
            let [first, second] = twice(frame).await;
            assert_eq!(id(&first["challenge"]), id(&second["challenge"]));
        }

        let with_key = |key: Value, text: &str| json!({"type": "chat", "game": table["id"], "text": text, "key": key});
        let mut socket = ann.socket().await;
        assert_eq!(socket.ask(with_key(json!("one key"), "other")).await["code"], "idempotency_key_reused");
        for key in [json!(""), json!(7), json!("k".repeat(256))] {
            assert_eq!(socket.ask(with_key(key, "hello")).await["code"], "invalid_idempotency_key");
        }
        socket.ok(chat).await;
        bob.socket().await.ok(with_key(json!("one key"), "hello")).await;
        assert_eq!(ann.ids(&said).await.len(), 3, "a key is its user's own, and is optional");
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
