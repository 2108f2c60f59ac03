use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Reply, Site, id};

on_every_layout! {
    async fn a_bad_move_gets_its_reason_and_the_game_is_unchanged(site: &mut Site) {
        let [white, black, stranger] = [site.nobody().guest().await, site.nobody().guest().await, site.nobody().guest().await];
        let start = white.game_against(&black, json!({})).await;
        let game = black.play(&white.play(&start, "c3-d4").await.ok(), "b6-c5").await.ok();

        let problem = white.play(&game, "g3-h4").await.refused(422, "capture_required");
        assert_eq!(problem["pieces"], json!(["d4"]));
        white.play(&game, "d4-z9").await.refused(422, "unknown_square");
        assert_eq!(white.play_path(&game, &json!([])).await.status, 422);
        black.play(&game, "c5-b4").await.refused(409, "not_your_turn");
        white.play(&start, "a3-b4").await.refused(409, "stale_revision");
        stranger.play(&game, "d4:b6").await.refused(403, "not_a_player");
        site.nobody().play(&game, "d4:b6").await.refused(401, "token_required");

        let [header, _, signature] = token_parts(&stranger);
        let forged = format!("{header}.{}.{signature}", token_parts(&white)[1]);
        for token in ["nonsense", &forged] {
            let impostor = Client { session: json!({"token": token}), ..site.nobody() };
            impostor.play(&game, "d4:b6").await.refused(401, "invalid_token");
        }

        let moves = format!("/games/{}/moves", id(&game));
        let raw = async |body: String| Reply::to(white.request(Method::POST, &moves).body(body)).await;
        raw(r#"{"revision": 2, "path": ["d4","#.into()).await.refused(400, "malformed_json");
        raw(r#"{"revision": 2, "path": "d4:b6"}"#.into()).await.refused(422, "invalid_body");
        raw(" ".repeat(17_000)).await.refused(413, "body_too_large");

        assert_eq!(white.play(&start, "c3-d4").await.ok(), game, "the same move again is no fault");
        assert_eq!(white.reload(&game).await, game);
    }

    async fn nonsense_in_any_place_is_the_callers_fault(site: &mut Site) {
        let guest = site.nobody().guest().await;
        let name = guest.user()["name"].as_str().unwrap();
        for nonsense in ["%00", "'%20OR%201=1--", "%F0%9F%92%A3", "%ff", &"9".repeat(3000)] {
            for path in [
                format!("/games/{nonsense}"),
                format!("/games/{nonsense}/pdn"),
                format!("/games/{nonsense}/chat"),
                format!("/games?variant={nonsense}"),
                format!("/challenges/{nonsense}"),
                format!("/users/{nonsense}"),
                format!("/users/{name}/ratings/{nonsense}"),
                format!("/leaderboards/{nonsense}"),
                format!("/me/games?result={nonsense}"),
                format!("/me/games?cursor=1_{nonsense}"),
                format!("/me/games?limit={nonsense}"),
                format!("/{nonsense}"),
            ] {
                let reply = guest.get(&path).await;
                assert!([400, 404, 422].contains(&reply.status), "{path}: {reply:?}");
                assert!(reply.json()["detail"].is_string(), "{path}: {reply:?}");
            }
        }
        for (field, value, code) in [
            ("variant", json!("chess\0"), "unknown_variant"),
            ("side", json!("red"), "invalid_side"),
            ("fen", json!("W:Wb8:Bh8"), "invalid_fen"),
            ("fen", json!("W:Wa1:B"), "position_over"),
            ("clock", json!({"initial_s": 0}), "invalid_clock"),
            ("clock", json!({"initial_s": u32::MAX, "increment_s": u32::MAX}), "invalid_clock"),
            ("draw_rules", json!("mine"), "invalid_draw_rules"),
            ("colour", json!("white"), "invalid_body"),
        ] {
            let mut body = json!({"variant": "russian"});
            body[field] = value;
            guest.post("/challenges", body.clone()).await.refused(422, code);
            body["computer"] = json!({"level": 1});
            guest.post("/games", body).await.refused(422, code);
        }
        guest.post("/games", json!({"variant": "russian", "computer": {"level": 0}})).await.refused(422, "invalid_level");
        guest.post("/games", json!({"variant": "russian"})).await.refused(422, "invalid_opponent");
        guest.post("/challenges", json!({"variant": "russian", "to": "nobody"})).await.refused(404, "user_not_found");
        guest.post("/challenges", json!({"variant": "russian", "rated": true})).await.refused(403, "registration_required");
        guest.delete("/variants").await.refused(405, "method_not_allowed");
    }
}

fn token_parts(client: &Client) -> [&str; 3] {
    client.session["token"].as_str().unwrap().split('.').collect::<Vec<_>>().try_into().unwrap()
}

#[tokio::test]
async fn two_captures_with_the_same_ends_are_refused_with_both_and_exported_apart() {
    let site = Site::alone(&[]).await;
    let guest = site.nobody().guest().await;
    let new = json!({"variant": "international", "one_screen": true, "fen": "W:WK4:B13,20,32,37"});
    let mut exports = Vec::new();
    for candidate in 0..2 {
        let game = guest.post("/games", new.clone()).await.ok();
        let problem = guest.play(&game, "4:15").await.refused(422, "ambiguous_move");
        assert_eq!(problem["candidates"], game["legal"]);
        guest.play_path(&game, &problem["candidates"][candidate]["path"]).await.ok();
        let pdn = guest.get(&format!("/games/{}/pdn", id(&game))).await.text;
        exports.push(pdn.trim().lines().last().unwrap().to_owned());
    }
    assert_ne!(exports[0], exports[1]);
}

#[tokio::test]
async fn past_a_rate_limit_the_answer_is_429_with_the_time_to_wait() {
    let site = Site::alone(&["--rate-limits", "on"]).await;
    let (flooder, other) = (site.nobody().guest().await, site.nobody().guest().await);
    let game = flooder.game_against(&other, json!({})).await;
    let chat = format!("/games/{}/chat", id(&game));
    let say = async |client: &Client| client.post(&chat, json!({"text": "hello"})).await;
    let replies = futures::future::join_all((0..100).map(|_| say(&flooder))).await;
    let (taken, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 201);
    assert!(taken.len() >= 20);
    assert_ne!(refused[0].refused(429, "rate_limited")["retry_after_s"], Value::Null);
    say(&other).await.ok();
}

#[tokio::test]
async fn a_bare_position_gets_its_moves_or_its_fault() {
    let site = Site::alone(&[]).await;
    let ask = async |variant: &str, fen: &str| {
        site.nobody().get(&format!("/variants/{variant}/moves?fen={fen}")).await
    };
    let crowning =
        json!({"path": ["b6", "d8"], "captures": ["c7"], "crowns": true, "fen": "B:WKd8:B"});
    assert_eq!(ask("russian", "W:Wb6:Bc7").await.ok()["items"], json!([crowning]));
    assert_eq!(ask("russian", "B:WKd8:B").await.ok()["items"], json!([]));
    ask("russian", "W:Wz9:B").await.refused(422, "invalid_fen");
    ask("chess", "W:Wb6:Bc7").await.refused(422, "unknown_variant");
}
