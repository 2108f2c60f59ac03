use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
};

use reqwest::Method;
use serde_json::json;

use crate::harness::{Client, Reply, Site, eventually, id};

async fn sign_in(site: &Site, name: &str, password: &str) -> Reply {
    site.nobody().post("/sessions", json!({"name": name, "password": password})).await
}

async fn app_of(user: &Client) -> Client {
    user.with(&user.post("/me/tokens", json!({"name": "my bot"})).await)
}

on_every_layout! {
    async fn a_new_password_ends_every_token_and_socket_and_a_code_recovers_it_once(site: &mut Site) {
        let guest = site.nobody().guest().await;
        let first = guest.register("owner").await;
        let (second, app) = (first.with(&sign_in(site, "owner", "12345").await), app_of(&first).await);
        let sockets = [second.socket().await, app.socket().await];
        let change = |password| json!({"password": password, "new_password": "second"});
        first.put("/me/password", change("wrong")).await.refused(403, "wrong_password");
        app.put("/me/password", change("12345")).await.refused(403, "sign_in_required");
        let renewed = first.with(&first.put("/me/password", change("12345")).await);

        for mut socket in sockets {
            assert_eq!(socket.expect("close").await["code"], 4401);
        }
        for old in [&guest, &first, &second, &app] {
            old.get("/me").await.refused(401, "token_revoked");
        }
        assert_eq!(renewed.ids("/me/sessions").await.len(), 1);
        sign_in(site, "owner", "12345").await.refused(401, "wrong_password");

        let typed = first.session["recovery_code"].as_str().unwrap().to_lowercase().replace('-', " ");
        let recovery = json!({"name": "owner", "recovery_code": typed, "new_password": "third"});
        assert!(site.nobody().post("/sessions/recover", recovery.clone()).await.ok()["recovery_code"].is_string());
        site.nobody().post("/sessions/recover", recovery).await.refused(401, "wrong_recovery_code");
        renewed.get("/me").await.refused(401, "token_revoked");

        let last = first.with(&sign_in(site, "owner", "third").await);
        let mut socket = last.socket().await;
        sign_in(site, "owner", site.admin(&["reset-password", "owner"]).trim()).await.ok();
        assert_eq!(socket.expect("close").await["code"], 4401);
    }

    async fn one_sign_in_or_token_is_ended_alone_and_stays_ended_after_a_restart(site: &mut Site) {
        let here = site.nobody().register("owner").await;
        let (there, app) = (here.with(&sign_in(site, "owner", "12345").await), app_of(&here).await);
        let (mut own_socket, mut other_socket) = (here.socket().await, there.socket().await);
        let sessions = here.get("/me/sessions").await.ok();
        let other = sessions["items"].as_array().unwrap().iter().find(|session| session["current"] == false).unwrap();
        here.delete(&format!("/me/sessions/{}", id(other))).await.ok();
        assert_eq!(other_socket.expect("close").await["code"], 4401);
        own_socket.ok(json!({"type": "ping"})).await;

        app.post("/games", json!({"variant": "russian", "one_screen": true})).await.ok();
        assert_eq!(here.ids("/me/tokens").await, [id(&app.session)]);
        here.delete(&format!("/me/tokens/{}", id(&app.session))).await.ok();
        site.kill_all();
        site.start_all().await;
        assert_eq!([there.get("/me").await.status, app.get("/me").await.status, here.get("/me").await.status], [401, 401, 200]);
    }

    async fn a_user_exports_everything_and_deletion_reaches_every_service(site: &mut Site) {
        let (me, rival) = (site.nobody().register("leaver").await, site.nobody().register("rival").await);
        let past = me.beat(&rival).await;
        me.await_rating(1).await;
        let unfinished = me.open(&rival, me.game_against(&rival, json!({})).await).await;
        let about = json!({"about": "<i>Я</i>\nплаваю", "country": "nl"});
        assert_eq!(me.send(Method::PATCH, "/me/profile", about).await.ok()["country"], "NL");
        me.send(Method::PATCH, "/me/settings", json!({"piece_set": "buttons"})).await.ok();
        let photo = me.upload_photo().await.ok()["photo"].as_str().unwrap().replace("/api/v1", "");
        assert_eq!(rival.get(&photo).await.headers["content-type"], "image/jpeg");
        assert_eq!(rival.get("/users/leaver").await.ok()["about"], "<i>Я</i>\nплаваю");
        for place in ["/guest-book", "/me/conversations/rival", &format!("/games/{}/chat", id(&past))] {
            me.post(place, json!({"text": "mine"})).await.ok();
        }
        me.post("/challenges", json!({"variant": "russian", "to": "rival"})).await.ok();

        let export = me.get("/me/export").await.ok();
        for (list, count) in [("messages", 3), ("games", 1), ("unfinished_games", 1), ("challenges", 1), ("sessions", 1), ("rating_history_russian", 1)] {
            assert_eq!(export[list].as_array().map(Vec::len), Some(count), "{list}");
        }
        assert_eq!((&export["settings"]["piece_set"], &export["settings"]["sound"]), (&json!("buttons"), &json!(true)));
        assert!(export["games"][0]["pdn"].as_str().unwrap().contains("a3-b4") && export["photo_jpeg_base64"].is_string());

        me.send(Method::DELETE, "/me", json!({"password": "wrong"})).await.refused(403, "wrong_password");
        me.send(Method::DELETE, "/me", json!({"password": "12345"})).await.ok();
        me.get("/me").await.refused(401, "token_revoked");
        rival.get(&photo).await.refused(404, "photo_not_found");
        for (list, left) in [("/guest-book", 0), ("/me/conversations", 0), ("/me/challenges", 0), ("/leaderboards/russian", 1)] {
            eventually(list, async || (rival.get(list).await.ok()["items"].as_array()?.len() == left).then_some(())).await;
        }
        rival.await_rating(2).await;
        assert_eq!(rival.get("/leaderboards/russian").await.ok()["items"].as_array().unwrap().len(), 1);
        assert_eq!(rival.ids("/me/games").await, [id(&unfinished), id(&past)]);
        let kept = rival.reload(&past).await;
        assert_eq!((&kept["moves"], &kept["seats"][0]["user"]["name"]), (&past["moves"], &json!("[deleted]")));
        let namesake = json!({"name": "Leaver", "password": "12345"});
        for stranger in [site.nobody(), site.nobody().guest().await] {
            stranger.post("/accounts", namesake.clone()).await.refused(409, "name_taken");
        }
    }
}

#[tokio::test]
async fn signing_keys_rotate_without_signing_anybody_out() {
    let mut site = Site::alone(&[]).await;
    let before = site.nobody().guest().await;
    site.admin(&["rotate-keys"]);
    site.kill_all();
    site.start_all().await;
    let header = |client: &Client| {
        client.session["token"].as_str().unwrap().split('.').next().map(str::to_owned)
    };
    let after = before.with(
        &before
            .post("/sessions/refresh", json!({"refresh_token": before.session["refresh_token"]}))
            .await,
    );
    assert_ne!(header(&before), header(&after));
    assert_eq!(before.get("/me").await.ok(), after.get("/me").await.ok());
}

#[tokio::test]
async fn a_look_alike_name_a_wrong_setting_and_an_oversized_photo_are_refused_with_the_reason() {
    let site = Site::alone(&[]).await;
    let paul = site.nobody().register("Paul").await;
    let twin = site.nobody().post("/accounts", json!({"name": "РаuI", "password": "12345"})).await;
    assert!(
        twin.refused(409, "name_taken")["detail"]
            .as_str()
            .unwrap()
            .contains("looks just like Paul")
    );
    for setting in
        [json!({"side": "up"}), json!({"computer_level": 11}), json!({"language": "<b>"})]
    {
        paul.send(Method::PATCH, "/me/settings", setting).await.refused(422, "invalid_setting");
    }
    // Only the headers are sent, so the answer comes before any of the file.
    let token = paul.session["token"].as_str().unwrap();
    let mut wire = TcpStream::connect(site.address()).unwrap();
    let headers =
        format!("Host: damka\r\nAuthorization: Bearer {token}\r\nContent-Length: {}", 21 << 20);
    write!(wire, "PUT /api/v1/me/photo HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    assert!(BufReader::new(wire).lines().next().unwrap().unwrap().contains("413"));
}

#[tokio::test]
async fn guessing_is_stopped_by_the_address_that_our_proxy_names() {
    let site = Site::alone(&["--rate-limits", "on", "--trusted-proxies", "127.0.0.1"]).await;
    site.nobody().register("owner").await;
    let guess = async |forwarded: &str, password: &str| {
        let request =
            site.nobody().request(Method::POST, "/sessions").header("X-Forwarded-For", forwarded);
        Reply::to(request.json(&json!({"name": "owner", "password": password}))).await
    };
    for lie in 0..10 {
        guess(&format!("127.0.9.{lie}, 127.0.0.66"), "wrong").await.refused(401, "wrong_password");
    }
    assert_eq!(
        guess("127.0.0.66", "12345").await.refused(429, "too_many_guesses")["retry_after_s"],
        900
    );
    guess("127.0.0.7", "12345").await.ok();
    guess("127.0.0.66", site.admin(&["reset-password", "owner"]).trim()).await.ok();
}

#[tokio::test]
async fn only_the_pages_that_the_operator_names_may_call_from_another_site() {
    let site = Site::alone(&["--cors-origins", "https://app.example"]).await;
    for (origin, is_allowed) in [("https://app.example", true), ("https://other.example", false)] {
        let from_there =
            |method, path| site.nobody().request(method, path).header("Origin", origin);
        let preflight = Reply::to(
            from_there(Method::OPTIONS, "/games").header("Access-Control-Request-Method", "POST"),
        )
        .await;
        assert_eq!(preflight.headers.contains_key("access-control-allow-origin"), is_allowed);
        assert!(
            !Reply::to(from_there(Method::POST, "/guests"))
                .await
                .headers
                .contains_key("set-cookie")
        );
        assert!(!preflight.headers.contains_key("access-control-allow-credentials"));
    }
}
