//! A subscription gives a snapshot, then changes, and a new snapshot after any gap.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Site, Socket, eventually, id, stores::Stores};

async fn two_players(site: &Site) -> (Client, Client) {
    (site.nobody().register("ann").await, site.nobody().register("bob").await)
}

/// Passes over frames until the value at a JSON pointer is as wanted.
async fn until(socket: &mut Socket, pointer: &str, wanted: Value) -> Value {
    socket.find(|frame| frame.pointer(pointer) == Some(&wanted)).await
}

on_every_layout! {
    async fn me_tells_every_device_of_settings_messages_games_and_ratings(site: &mut Site) {
        let (ann, bob) = two_players(site).await;
        let mut socket = ann.socket().await;
        let snapshot = socket.subscribe("me").await;
        assert_eq!((&snapshot["user"], &snapshot["games"]), (ann.user(), &json!([])));

        ann.send(Method::PATCH, "/me/settings", json!({"sound": false})).await.ok();
        let changed = until(&mut socket, "/settings/sound", json!(false)).await;
        assert!(changed["type"] == "changed" && changed["games"].is_null(), "{changed}");

        bob.post("/me/conversations/ann", json!({"text": "Good morning"})).await.ok();
        assert_eq!(until(&mut socket, "/text", json!("Good morning")).await["topic"], "me");
        until(&mut socket, "/conversations/unread", json!(1)).await;
        ann.post("/me/conversations/bob/read", Value::Null).await.ok();
        until(&mut socket, "/conversations/unread", json!(0)).await;

        let game = ann.game_against(&bob, json!({})).await;
        let started = until(&mut socket, "/games/0/id", game["id"].clone()).await;
        assert_eq!(started["games"][0]["origin"]["kind"], "challenge");
        bob.act(&ann.open(&bob, game).await, "resign").await.ok();
        until(&mut socket, "/ratings/russian/rating", json!(1520)).await;

        bob.send(Method::DELETE, "/me", json!({"password": "12345"})).await.ok();
        until(&mut socket, "/conversations/items", json!([])).await;
        ann.put("/me/child-mode", json!({"on": true, "pin": "2468"})).await.ok();
        until(&mut socket, "/access/child_mode", json!(true)).await;
    }

    async fn a_snapshot_of_me_has_answered_challenges_and_no_cleared_or_foreign_message(site: &mut Site) {
        let ((ann, bob), cat) = (two_players(site).await, site.nobody().register("cat").await);
        let invitation = ann.post("/challenges", json!({"variant": "russian", "to": "bob"})).await.ok();
        bob.delete(&format!("/challenges/{}", id(&invitation))).await.ok();
        for (author, to, text) in [(&bob, "ann", "cleared"), (&cat, "ann", "kept"), (&cat, "bob", "foreign")] {
            author.post(&format!("/me/conversations/{to}"), json!({"text": text})).await.ok();
        }
        ann.post("/guest-book", json!({"text": "public"})).await.ok();
        ann.delete("/me/conversations/bob").await.ok();

        let snapshot = ann.socket().await.subscribe("me").await;
        let answered = &snapshot["challenges"][0];
        assert!(answered["status"] == "cancelled" && answered["declined"] == true, "{answered}");
        let texts: Vec<_> = snapshot["messages"].as_array().unwrap().iter().map(|it| &it["text"]).collect();
        assert_eq!(texts, ["kept"]);
    }

    async fn a_table_tells_of_chat_once_and_of_points_and_the_rematch(site: &mut Site) {
        let (ann, bob) = two_players(site).await;
        let game = ann.game_against(&bob, json!({})).await;
        let (mut socket, chat) = (ann.socket().await, format!("/games/{}/chat", id(&game)));
        bob.post(&chat, json!({"text": "before"})).await.ok();
        socket.watch(&game).await;
        let snapshot = socket.subscribe(&format!("table:{}", id(&game))).await;
        assert_eq!(snapshot["chat"]["items"][0]["text"], "before");
        assert_eq!((&snapshot["presence"][1]["side"], &snapshot["rematch"]), (&json!("black"), &json!([])));

        for text in ["one", "two"] {
            bob.post(&chat, json!({"text": text})).await.ok();
            assert_eq!(socket.find(|frame| frame["type"] == "chat").await["text"], text);
        }
        bob.act(&ann.open(&bob, game.clone()).await, "resign").await.ok();
        until(&mut socket, "/game_ratings/0/points", json!(20)).await;
        bob.act(&game, "rematch").await.ok();
        until(&mut socket, "/rematch/0/status", json!("open")).await;
    }

    async fn the_lobby_a_challenge_and_the_games_in_play_are_followed(site: &mut Site) {
        let ((ann, bob), guest) = (two_players(site).await, site.nobody().guest().await);
        let [mut lobby, mut link, mut games] = [guest.socket().await, guest.socket().await, guest.socket().await];
        assert_eq!(lobby.subscribe("lobby").await["challenges"], json!([]));
        assert_eq!(games.subscribe("games").await["games"], json!([]));
        let offer = ann.post("/challenges", json!({"variant": "russian", "lobby": true})).await.ok();
        assert_eq!(until(&mut lobby, "/challenge/id", offer["id"].clone()).await["topic"], "lobby");

        assert_eq!(link.subscribe(&format!("challenge:{}", id(&offer))).await["challenge"]["status"], "open");
        let game = bob.accept(&offer).await.ok();
        until(&mut link, "/challenge/game", game["id"].clone()).await;
        until(&mut games, "/games/0/id", game["id"].clone()).await;
        games.ok(json!({"type": "subscribe", "topic": "online"})).await;
        games.find(|frame| frame["online"].to_string().contains(guest.name())).await;
    }

    async fn a_topic_that_does_not_exist_is_refused_and_one_that_is_left_falls_silent(site: &mut Site) {
        let (ann, bob) = two_players(site).await;
        let mut socket = ann.socket().await;
        for (topic, code) in [
            ("weather", "unknown_topic"),
            ("table:000000000000", "game_not_found"),
            ("challenge:000000000000", "challenge_not_found"),
            ("challenge:*", "challenge_not_found"),
        ] {
            assert_eq!(socket.ask(json!({"type": "subscribe", "topic": topic})).await["code"], code);
        }
        socket.subscribe("lobby").await;
        socket.ok(json!({"type": "unsubscribe", "topic": "lobby"})).await;
        bob.post("/challenges", json!({"variant": "russian", "lobby": true})).await.ok();
        bob.post("/challenges", json!({"variant": "english", "to": "ann"})).await.ok();
        assert_eq!(socket.find(|_| true).await["challenge"]["variant"], "english");
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn nothing_is_lost_to_a_subscriber_when_redis_crashes() {
    let stores = Stores::start().await;
    let mut site = stores.plan_site(&[]).await;
    site.start_all().await;
    let (ann, bob) = two_players(&site).await;
    let game = ann.open(&bob, ann.game_against(&bob, json!({})).await).await;
    let mut socket = ann.socket().await;
    socket.subscribe("me").await;
    socket.subscribe(&format!("table:{}", id(&game))).await;

    let redis = &stores.redis.primary;
    redis.crash();
    bob.post(&format!("/games/{}/chat", id(&game)), json!({"text": "a line"})).await.ok();
    bob.post("/me/conversations/ann", json!({"text": "a letter"})).await.ok();
    let invitation = bob.post("/challenges", json!({"variant": "english", "to": "ann"})).await.ok();
    eventually("bob resigns", async || {
        (bob.act(&game, "resign").await.status == 200).then_some(())
    })
    .await;
    ann.await_rating(1).await;
    redis.start();

    let mut missing = vec!["a line", "a letter", id(&invitation), r#""rating":1520"#];
    while !missing.is_empty() {
        let frame = socket.find(|frame| frame["topic"].is_string()).await.to_string();
        missing.retain(|text| !frame.contains(text));
    }
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_silent_service_delays_only_its_own_parts_which_follow_when_it_is_back() {
    let mut site = Site::cluster().await;
    let (ann, bob) = two_players(&site).await;
    bob.post("/me/conversations/ann", json!({"text": "Good morning"})).await.ok();
    let mut socket = ann.socket().await;

    site.signal("chat", "STOP");
    let snapshot = socket.subscribe("me").await;
    assert!(snapshot["user"] == *ann.user() && snapshot["conversations"].is_null(), "{snapshot}");
    site.signal("chat", "CONT");
    until(&mut socket, "/conversations/unread", json!(1)).await;
}
