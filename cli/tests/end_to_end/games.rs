use serde_json::{Value, json};

use crate::harness::{Site, id};

on_every_layout! {
    async fn two_accounts_play_a_rated_game_to_the_end(site: &mut Site) {
        let players = [site.nobody().register("white").await, site.nobody().register("black").await];
        let mut game = players[0].game_against(&players[1], json!({})).await;
        assert_eq!((&game["rated"], &game["seats"][1]["user"]), (&json!(true), players[1].user()));
        let mut sockets = [players[0].socket().await, players[1].socket().await];
        for socket in &mut sockets {
            assert_eq!(socket.watch(&game).await, game);
        }

        // White plays over REST and Black over the socket, each their first legal move.
        while game["outcome"].is_null() {
            let played = game["legal"][0].clone();
            if game["turn"] == "white" {
                players[0].play_path(&game, &played["path"]).await.ok();
            } else {
                let (revision, path) = (&game["revision"], &played["path"]);
                sockets[1].ok(json!({"type": "move", "game": game["id"], "revision": revision, "path": path})).await;
            }
            game = site.nobody().reload(&game).await;
            for socket in &mut sockets {
                let frame = socket.expect("moved").await;
                assert_eq!((&frame["game"], &frame["move"]), (&game["id"], &played));
                for field in ["seq", "revision", "fen", "turn", "legal", "outcome"] {
                    assert_eq!(frame[field], game[field], "{field}");
                }
            }
        }

        let winner = usize::from(game["outcome"]["winner"].as_str().expect("a decided game") == "black");
        assert_eq!(players[winner].await_rating(1).await, json!({"rating": 1520, "games": 1, "rank": 1, "provisional": true, "speeds": {}}));
        assert_eq!(players[1 - winner].await_rating(1).await, json!({"rating": 1480, "games": 1, "rank": 2, "provisional": true, "speeds": {}}));
        for player in &players {
            assert_eq!(player.ids("/me/games").await, [id(&game)]);
        }
    }

    async fn a_draw_is_offered_declined_and_agreed_and_moves_no_points(site: &mut Site) {
        let (white, black) = (site.nobody().register("white").await, site.nobody().register("black").await);
        let game = white.open(&black, white.game_against(&black, json!({})).await).await;
        assert_eq!(white.act(&game, "draw").await.ok()["draw_offers"], json!(["white"]));
        assert_eq!(black.delete(&format!("/games/{}/draw", id(&game))).await.ok()["draw_offers"], json!([]));
        white.act(&game, "draw").await.refused(409, "draw_offered_recently");
        black.act(&game, "draw").await.ok();
        assert_eq!(white.act(&game, "draw").await.ok()["outcome"], json!({"winner": null, "reason": "agreement"}));

        // Results are rated in order, so the draw has been dealt with once this one has.
        white.beat(&black).await;
        assert_eq!(white.await_rating(1).await["rating"], 1520);
    }

    async fn a_flag_falls_with_nobody_connected(site: &mut Site) {
        let (white, black) = (site.nobody().guest().await, site.nobody().guest().await);
        let game = white.game_against(&black, json!({"clock": {"initial_s": 3, "increment_s": 0}})).await;
        assert_eq!(game["clocks"], json!({"remaining_ms": {"white": 3000, "black": 3000}, "running": null}));
        assert!(game["notice"].as_str().unwrap().contains("Register"));
        let game = white.open(&black, game).await;
        white.act(&game, "claim").await.refused(409, "opponent_present");

        // The history is written by the end, and reading it does not touch the game.
        crate::harness::eventually("the flag falls", async || white.ids("/me/games").await.pop()).await;
        let game = white.reload(&game).await;
        assert_eq!(game["outcome"], json!({"winner": "white", "reason": "timeout"}));
        assert_eq!(game["clocks"]["remaining_ms"]["black"], 0);
    }

    async fn unfinished_games_are_listed_for_their_players_and_for_spectators(site: &mut Site) {
        let (white, black) = (site.nobody().guest().await, site.nobody().guest().await);
        let shared = white.game_against(&black, json!({})).await;
        let own = white.post("/games", json!({"variant": "english", "one_screen": true})).await.ok();
        assert_eq!(white.ids("/me/unfinished-games").await.len(), 2);
        assert_eq!(white.ids("/me/unfinished-games?variant=english").await, [id(&own)]);
        assert_eq!(site.nobody().ids("/games").await, [id(&shared)]);

        let left = black.act(&shared, "leave").await.ok();
        assert_eq!(left["outcome"], json!({"winner": "white", "reason": "abandonment", "void": true}));
        for list in ["/games", "/me/unfinished-games", "/me/games"] {
            assert!(black.ids(list).await.is_empty(), "{list}");
        }
    }
}

#[tokio::test]
async fn a_game_starts_from_a_position_with_the_draw_rules_that_it_or_the_operator_chose() {
    let site = Site::alone(&["--draw-rules", "federation"]).await;
    let (white, black) =
        (site.nobody().register("white").await, site.nobody().register("black").await);
    for (choice, rules, plies) in [(Value::Null, "federation", 32), (json!("house"), "house", 10)] {
        let terms =
            json!({"variant": "international", "fen": "W:WK47-49:BK02.", "draw_rules": choice});
        let game = white.game_against(&black, terms).await;
        assert_eq!(
            (&game["fen"], &game["unrated_reason"]),
            (&json!("W:WK47,K48,K49:BK2"), &json!("position"))
        );
        assert_eq!(game["draw_rules"], rules);
        assert_eq!(game["nearest_draw"], json!({"reason": "ending", "plies": plies}));
    }
}

#[tokio::test]
async fn others_see_only_those_of_a_players_games_that_are_between_people() {
    let site = Site::alone(&[]).await;
    let (me, rival) = (site.nobody().register("seen").await, site.nobody().guest().await);
    me.post("/games", json!({"variant": "russian", "one_screen": true})).await.ok();
    rival.game_against(&site.nobody().guest().await, json!({})).await;
    let game = me.game_against(&rival, json!({})).await;
    assert_eq!(site.nobody().ids("/games?player=seen").await, [id(&game)]);
    assert_eq!(me.ids("/me/unfinished-games").await.len(), 2);
}
