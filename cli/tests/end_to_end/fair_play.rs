//! From odd games to a moderator's decision, and what follows from that.

use serde_json::{Value, json};

use crate::{
    harness::{Client, Event, Site, eventually, id},
    sanctions::moderator,
};

async fn rating(player: &Client) -> Value {
    player.get(&format!("/users/{}", player.name())).await.ok()["ratings"]["russian"].take()
}

async fn act(moderator: &Client, action: Value) {
    moderator.post("/moderation/actions", action).await.ok();
}

on_every_layout! {
    async fn games_thrown_to_one_opponent_open_a_case_and_punish_nobody(site: &mut Site) {
        let (ann, bob) = (site.nobody().register("ann").await, site.nobody().register("bob").await);
        let moderator = moderator(site).await;
        for _ in 0..5 {
            ann.beat(&bob).await;
        }
        moderator.await_each("/moderation/cases", "grounds", json!([["thrown"]])).await;
        let evidence = moderator.get("/moderation/players/bob/evidence").await.ok();
        let beneficiary = &evidence["beneficiaries"][0];
        assert_eq!((&beneficiary["user"]["name"], &beneficiary["thrown"]), (&json!("ann"), &json!(5)));
        assert_eq!((&evidence["marked_at"], &evidence["comparisons"][0]["peers"]), (&Value::Null, &Value::Null));
        assert_eq!(moderator.each("/moderation/players/bob/games", "thrown").await, json!([true, true, true, true, true]));
        assert_eq!(bob.get("/me/export").await.ok()["examined_games"].as_array().unwrap().len(), 5);

        act(&moderator, json!({"action": "dismiss_case", "user": "bob"})).await;
        assert_eq!(moderator.each("/moderation/cases", "grounds").await, json!([]));
    }

    async fn a_real_game_is_examined_move_by_move_with_its_times(site: &mut Site) {
        let players = [site.nobody().register("ann").await, site.nobody().register("bob").await];
        let moderator = moderator(site).await;
        let mut game = players[0].game_against(&players[1], json!({"variant": "international"})).await;
        // Each side makes the engine's choice in turn, so the game stays level.
        let mut moves = Vec::new();
        for ply in 0..20 {
            let question = json!({"variant": "international", "moves": moves});
            let best = moderator.post("/analysis/lines?lines=1", question).await.ok()["lines"][0]["moves"][0]["path"].take();
            game = players[ply % 2].play_path(&game, &best).await.ok();
            moves.push(best);
        }
        players[0].act(&game, "resign").await.ok();
        let figures = eventually("the game is examined", async || {
            let games = moderator.get("/moderation/players/bob/games").await.ok();
            games["items"].get(0).map(|game| game["figures"].clone())
        }).await;
        assert!((2..=6).contains(&figures["choices"].as_u64().unwrap()), "{figures}");
        assert!(figures["agreement"].as_f64().unwrap() > 0.0 && figures["loss"].as_f64().unwrap() < 0.05, "{figures}");
    }

    async fn a_mark_unranks_a_cheat_and_gives_points_back_once_and_can_be_appealed(site: &mut Site) {
        let (cheat, bob) = (site.nobody().register("cheat").await, site.nobody().register("bob").await);
        let moderator = moderator(site).await;
        let mut cup = Event::with_players(site, json!({}), &["cleo", "emma"]).await;
        cup.enter(&cheat).await.ok();
        let game = cheat.game_against(&bob, json!({"clock": {"initial_s": 300, "increment_s": 0}})).await;
        bob.act(&cheat.open(&bob, game).await, "resign").await.ok();
        assert_eq!(bob.await_rating(1).await["rating"], 1480);
        cheat.post("/me/appeals", json!({})).await.refused(409, "not_marked");

        act(&moderator, json!({"action": "mark_cheat", "user": "cheat"})).await;
        bob.await_each("/leaderboards/russian", "rating", json!([1500])).await;
        let refunded = rating(&bob).await;
        assert_eq!((&refunded["rank"], &refunded["speeds"]["blitz"]["rating"]), (&json!(1), &json!(1500)));
        assert_eq!(bob.each("/users/bob/ratings/russian", "refunded").await, json!([true]));
        bob.await_each("/me/notifications", "kind", json!(["points_refunded"])).await;
        cheat.await_each("/me/notifications", "kind", json!(["marked"])).await;
        assert!(cheat.get("/me/access").await.ok()["marked_at"].is_string());

        cup.start_round().await.ok();
        assert!(!cup.get("/rounds/1").await.to_string().contains("cheat"));
        let mut other = Event::create(&bob, json!({})).await;
        assert_eq!(other.enter(&cheat).await.refused(403, "entry_refused")["params"]["reason"], "marked");

        let appeal = cheat.post("/me/appeals", json!({"reason": "It was my own move."})).await.ok();
        cheat.post("/me/appeals", json!({})).await.refused(409, "appeal_too_soon");
        assert_eq!(moderator.each("/moderation/reports", "appeal").await, json!([true]));
        act(&moderator, json!({"action": "dismiss", "report": id(&appeal)})).await;
        cheat.await_each("/me/notifications", "kind", json!(["appeal_refused"])).await;

        for (action, ratings) in [("unmark_cheat", json!([1520, 1500])), ("mark_cheat", json!([1500])), ("unmark_cheat", json!([1520, 1500]))] {
            act(&moderator, json!({"action": action, "user": "cheat"})).await;
            bob.await_each("/leaderboards/russian", "rating", ratings).await;
        }
        cheat.await_each("/me/notifications", "kind", json!(["unmarked"])).await;
    }

    async fn whoever_keeps_leaving_strangers_waits_for_the_next(site: &mut Site) {
        let (leaver, bob) = (site.nobody().guest().await, site.nobody().guest().await);
        for _ in 0..8 {
            let challenge = bob.post("/challenges", json!({"variant": "russian", "lobby": true})).await.ok();
            leaver.accept(&challenge).await.ok();
            let game = json!({"id": bob.get(&format!("/challenges/{}", id(&challenge))).await.ok()["game"]});
            leaver.act(&game, "leave").await.ok();
        }
        let ticket = async |player: &Client| player.post("/tickets", json!({"variant": "english"})).await.ok();
        eventually("the leaver has to wait", async || {
            let ticket = ticket(&leaver).await;
            if ticket["paired_from"].is_string() {
                return Some(());
            }
            leaver.delete(&format!("/challenges/{}", id(&ticket))).await.ok();
            None
        }).await;
        let bobs = ticket(&bob).await;
        assert_eq!((&bobs["status"], &bobs["paired_from"]), (&json!("open"), &Value::Null));
        assert_eq!(ticket(&site.nobody().guest().await).await["status"], "accepted");
    }
}
