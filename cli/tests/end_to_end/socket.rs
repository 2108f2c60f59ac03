use serde_json::{Value, json};

use crate::harness::{Site, Socket, id};

on_every_layout! {
    async fn a_client_that_reconnects_gets_exactly_what_it_missed(site: &mut Site) {
        let (white, black) = (site.nobody().guest().await, site.nobody().guest().await);
        let game = white.game_against(&black, json!({})).await;
        let mut stayed = white.socket().await;
        stayed.watch(&game).await;
        let game = white.open(&black, game).await;
        black.act(&game, "draw").await.ok();
        let mut live = Vec::new();
        for kind in ["moved", "moved", "moved", "game"] {
            live.push(stayed.expect(kind).await);
        }

        let mut returned = black.socket().await;
        returned.ok(json!({"type": "watch", "game": game["id"], "after_seq": 2})).await;
        black.play(&game, "g5-h4").await.ok();
        live.push(stayed.expect("moved").await);
        for frame in &live[1..] {
            assert_eq!(returned.expect(frame["type"].as_str().unwrap()).await, *frame);
        }

        returned.ok(json!({"type": "watch", "game": game["id"], "after_seq": 99})).await;
        assert_eq!(returned.expect("game").await["game"]["seq"], 6, "a client from the future starts again");
    }

    async fn players_and_spectators_chat_in_rooms_of_their_own(site: &mut Site) {
        let [white, black, fan] = [site.nobody().guest().await, site.nobody().guest().await, site.nobody().register("fan").await];
        let game = white.game_against(&black, json!({})).await;
        let (mut player, mut spectator) = (black.socket().await, fan.socket().await);
        player.watch(&game).await;
        spectator.watch(&game).await;
        let chat = format!("/games/{}/chat", id(&game));

        spectator.ok(json!({"type": "chat", "game": game["id"], "text": "Play c3-d4!"})).await;
        assert_eq!(spectator.expect("chat").await["text"], "Play c3-d4!");
        let said = white.post(&chat, json!({"text": "<b>Удачи</b>"})).await.ok();
        let heard = player.expect("chat").await;
        assert_eq!((&heard["text"], &heard["user"]), (&json!("<b>Удачи</b>"), white.user()));
        assert_eq!(black.ids(&chat).await, [id(&said)]);

        white.play(&game, "c3-d4").await.ok();
        spectator.expect("moved").await;
        let refusal = spectator.ask(json!({"type": "resign", "game": game["id"]})).await;
        assert_eq!(refusal["code"], "not_a_player");
    }
}

#[tokio::test]
async fn every_command_of_a_game_has_its_frame() {
    let site = Site::alone(&[]).await;
    let (guest, friend) = (site.nobody().guest().await, site.nobody().guest().await);
    let game = guest
        .post("/games", json!({"variant": "russian", "computer": {"level": 1}, "side": "white"}))
        .await
        .ok();
    let mut socket = guest.socket().await;
    socket.watch(&game).await;
    let frame = |kind: &str, game: &Value| json!({"type": kind, "game": game["id"], "level": 4});

    socket.ok(frame("hint", &game)).await;
    let path = socket.expect("hint").await["move"]["path"].take();
    socket.ok(json!({"type": "move", "game": game["id"], "revision": 0, "path": path})).await;
    socket.find(|frame| frame["revision"] == 2).await;
    for (kind, field, value) in [
        ("undo", "/redoable_plies", json!(2)),
        ("redo", "/redoable_plies", json!(0)),
        ("level", "/seats/1/computer/level", json!(4)),
        ("leave", "/outcome/reason", json!("abandonment")),
    ] {
        socket.ok(frame(kind, &game)).await;
        assert_eq!(socket.expect("game").await["game"].pointer(field), Some(&value), "{kind}");
    }
    assert_eq!(socket.ok(frame("rematch", &game)).await["challenge"]["status"], "accepted");

    let game = guest.game_against(&friend, json!({})).await;
    socket.watch(&friend.act(&game, "draw").await.ok()).await;
    assert_eq!(socket.ask(frame("claim", &game)).await["code"], "claim_not_allowed");
    for (kind, offers) in
        [("decline_draw", json!([])), ("draw", json!(["white"])), ("resign", json!([]))]
    {
        socket.ok(frame(kind, &game)).await;
        assert_eq!(socket.expect("game").await["game"]["draw_offers"], offers, "{kind}");
    }
    assert_eq!(friend.reload(&game).await["outcome"]["reason"], "resignation");
}

#[tokio::test]
async fn a_bad_frame_gets_its_reason_and_the_socket_lives_on() {
    let site = Site::alone(&[]).await;
    let guest = site.nobody().guest().await;
    let game = guest.post("/games", json!({"variant": "russian", "one_screen": true})).await.ok();
    let mut socket = Socket::open(site.address()).await;
    assert_eq!(
        socket.ask(json!({"type": "watch", "game": game["id"]})).await["code"],
        "token_required"
    );
    assert_eq!(
        socket.ask(json!({"type": "auth", "token": "a.b.c"})).await["code"],
        "invalid_token"
    );
    socket.ok(json!({"type": "auth", "token": guest.session["token"]})).await;

    socket.send_text("{\"type\": ").await;
    assert_eq!(socket.expect("error").await["code"], "malformed_json");
    for (frame, code) in [
        (json!({"type": "dance"}), "invalid_frame"),
        (json!({"type": "move", "game": game["id"], "revision": -1, "path": []}), "invalid_frame"),
        (json!({"type": "watch", "game": "*"}), "game_not_found"),
        (json!({"type": "chat", "game": game["id"], "text": " "}), "invalid_text"),
        (
            json!({"type": "move", "game": game["id"], "revision": 1, "path": ["c3", "d4"]}),
            "stale_revision",
        ),
    ] {
        let error = socket.ask(frame).await;
        assert_eq!((&error["type"], &error["code"]), (&json!("error"), &json!(code)));
    }
    assert_eq!(socket.watch(&game).await, game);
}

#[tokio::test]
async fn a_client_that_stops_reading_is_dropped_and_holds_up_nobody() {
    let site = Site::alone(&[]).await;
    let (white, black) = (site.nobody().guest().await, site.nobody().guest().await);
    let game = white.game_against(&black, json!({})).await;
    let (mut deaf, mut other) = (site.nobody().guest().await.socket().await, black.socket().await);
    deaf.watch(&game).await;
    other.watch(&game).await;
    // Each is echoed, which soon fills every buffer on the way.
    let ping = json!({"type": "ping", "id": "x".repeat(15_000)});
    let play = async {
        white.open(&black, game.clone()).await;
        other.find(|frame| frame["revision"] == 3).await;
    };
    tokio::join!(deaf.flood(&ping), play);
}

#[tokio::test]
async fn everybody_in_a_crowd_gets_every_move_in_order() {
    let site = Site::alone(&[]).await;
    let (white, black) = (site.nobody().guest().await, site.nobody().guest().await);
    let game = white.game_against(&black, json!({})).await;
    let mut sockets = vec![white.socket().await];
    for _ in 0..70 {
        sockets.push(site.nobody().guest().await.socket().await);
    }
    for socket in &mut sockets {
        socket.watch(&game).await;
    }
    white.open(&black, game).await;
    for socket in &mut sockets {
        for revision in 1..=3 {
            assert_eq!(socket.expect("moved").await["revision"], revision);
        }
    }
}
