use serde_json::json;

use crate::harness::{Site, id};

on_every_layout! {
    async fn a_takeback_and_a_gift_of_time_reach_the_opponents_socket(site: &mut Site) {
        let (ann, bob) = (site.nobody().guest().await, site.nobody().guest().await);
        let clock = json!({"initial_s": 600, "increment_s": 0, "delay_s": 30});
        let game = ann.open(&bob, ann.game_against(&bob, json!({"clock": clock})).await).await;
        assert_eq!((&game["clock"], &game["takebacks"], &game["speed"]), (&clock, &json!(true), &json!("rapid")));
        let mut socket = bob.socket().await;
        socket.watch(&game).await;

        ann.act(&game, "takeback").await.ok();
        assert_eq!(socket.expect("game").await["game"]["takeback_asked_by"], "white");
        socket.ok(json!({"type": "takeback", "game": game["id"]})).await;
        let back = socket.expect("game").await["game"].take();
        assert_eq!((back["moves"].as_array().unwrap().len(), &back["clocks"]["running"]), (2, &json!("white")));

        let gift = json!({"type": "give_time", "game": game["id"], "key": "once"});
        for _ in 0..2 {
            ann.socket().await.ok(gift.clone()).await;
        }
        assert_eq!(bob.reload(&game).await["clocks"]["remaining_ms"]["black"], 615_000);
    }

    async fn odds_are_unrated_and_stay_with_their_giver_in_a_rematch(site: &mut Site) {
        let (ann, bob) = (site.nobody().register("ann").await, site.nobody().register("bob").await);
        let odds = json!({"side": "white", "pieces": 2, "initial_s": 60});
        let terms = json!({"variant": "russian", "odds": odds, "clock": {"initial_s": 300}});
        for (field, value, code) in [
            ("rated", json!(true), "cannot_be_rated"),
            ("fen", json!("W:Wc3,e3:Bf6"), "invalid_odds"),
            ("clock", json!(null), "invalid_odds"),
            ("days_per_move", json!(3), "invalid_clock"),
        ] {
            let mut bad = terms.clone();
            bad[field] = value;
            ann.post("/challenges", bad).await.refused(422, code);
        }
        let game = ann.open(&bob, ann.game_against(&bob, terms).await).await;
        assert_eq!((&game["unrated_reason"], game["start_fen"].as_str().unwrap().matches(',').count()), (&json!("odds"), 9 + 11));
        assert!(game["clocks"]["remaining_ms"]["white"].as_u64().unwrap() <= 60_000);

        bob.act(&game, "resign").await.ok();
        let pdn = ann.get(&format!("/games/{}/pdn", id(&game))).await.text;
        assert!(pdn.contains("[FEN ") && pdn.contains(r#"[WhiteInitialTime "60"]"#), "{pdn}");
        bob.act(&game, "rematch").await.ok();
        let next = ann.reload(&json!({"id": ann.act(&game, "rematch").await.ok()["game"]})).await;
        assert_eq!((&next["odds"]["side"], &next["seats"][1]["user"]), (&json!("black"), ann.user()));
    }

    async fn pairing_goes_by_a_speeds_rating_once_that_is_not_provisional(site: &mut Site) {
        let (ann, bob) = (site.nobody().register("ann").await, site.nobody().register("bob").await);
        let blitz = json!({"initial_s": 180});
        let shown = async |clock| {
            let ticket = ann.post("/tickets", json!({"variant": "russian", "clock": clock})).await.ok();
            (ticket["creator_rating"].clone(), ticket["creator_provisional"] == true)
        };
        assert_eq!(shown(blitz.clone()).await, (json!(1500), true));
        for _ in 0..10 {
            let game = ann.open(&bob, ann.game_against(&bob, json!({"clock": blitz})).await).await;
            bob.act(&game, "resign").await.ok();
        }
        bob.beat(&ann).await;
        let standing = ann.await_rating(11).await;
        assert_ne!(standing["speeds"]["blitz"]["rating"], standing["rating"]);
        assert_eq!(shown(blitz).await, (standing["speeds"]["blitz"]["rating"].clone(), false));
        assert_eq!(shown(json!({"initial_s": 60})).await, (standing["rating"].clone(), false));
    }
}
