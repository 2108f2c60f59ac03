use chrono::{DateTime, TimeDelta, Utc};
use sea_orm::ConnectionTrait;
use serde_json::{Value, json};

use crate::harness::{Client, Site, id};

const NOTIFICATIONS: &str = "/me/notifications";

fn time(field: &Value) -> DateTime<Utc> {
    field.as_str().unwrap().parse().unwrap()
}

/// To the nearest hour.
fn hours_until(field: &Value) -> i64 {
    (time(field) - Utc::now() + TimeDelta::minutes(30)).num_hours()
}

/// Restarts the site as if `hours` had passed, and it had been down for the last `down` of them.
async fn pass(site: &mut Site, hours: i64, down: i64) {
    site.kill_all();
    let [all, down] = [hours, down].map(|hours| hours * 3_600_000);
    let earlier = format!(
        "UPDATE entries SET at = at - {all}; UPDATE live_games SET due_at = due_at - {all};
        UPDATE holidays SET started_at = started_at - {all}, ends_at = ends_at - {all};
        UPDATE outages SET started_at = started_at - {all}, ended_at = ended_at - {all};
        UPDATE pulses SET at = at - {down}"
    );
    site.database("game").await.execute_unprepared(&earlier).await.unwrap();
    site.start_all().await;
}

async fn players(site: &Site) -> (Client, Client) {
    (site.nobody().register("ann").await, site.nobody().register("bob").await)
}

on_every_layout! {
    async fn a_deadline_holds_across_restarts_and_only_an_outage_or_a_holiday_puts_it_off(site: &mut Site) {
        let (ann, bob) = players(site).await;
        let game = ann.open(&bob, ann.game_against(&bob, json!({"days_per_move": 2})).await).await;
        assert_eq!((&game["days_per_move"], &game["rated"], hours_until(&game["deadline_at"])), (&json!(2), &json!(true), 48));
        assert_eq!(ann.each("/me/unfinished-games", "your_turn").await, json!([false]));
        assert_eq!(bob.each("/me/unfinished-games", "your_turn").await, json!([true]));
        bob.await_each(NOTIFICATIONS, "kind", json!(["your_turn"])).await;
        ann.await_each(NOTIFICATIONS, "kind", json!([])).await;
        ann.act(&game, "claim").await.refused(409, "claim_not_allowed");

        pass(site, 43, 3).await;
        bob.await_each(NOTIFICATIONS, "kind", json!(["low_time"])).await;
        assert_eq!(hours_until(&ann.reload(&game).await["deadline_at"]), 8);

        bob.put("/me/holiday", json!({"days": 31})).await.refused(422, "holiday_too_long");
        for _ in 0..2 {
            assert_eq!(bob.put("/me/holiday", json!({"days": 5})).await.ok()["days_left"], 25);
        }
        bob.put("/me/holiday", json!({"days": 6})).await.refused(409, "on_holiday");
        pass(site, 30, 0).await;
        let frozen = ann.reload(&game).await;
        assert_eq!(["holiday_until", "deadline_at"].map(|field| hours_until(&frozen[field])), [90, 98]);
        assert_eq!(bob.delete("/me/holiday").await.ok()["until"], Value::Null);
        assert_eq!(hours_until(&ann.reload(&game).await["deadline_at"]), 8);

        pass(site, 9, 0).await;
        let over = ann.await_game(&game, |game| game["outcome"].is_object()).await;
        assert_eq!(over["outcome"], json!({"winner": "white", "reason": "timeout"}));
        bob.await_each(NOTIFICATIONS, "kind", json!(["game_over"])).await;
        assert_eq!(ann.await_rating(1).await["speeds"]["correspondence"]["games"], 1);
        assert_eq!(hours_until(&ann.act(&game, "rematch").await.ok()["expires_at"]), 7 * 24);
        bob.await_each(NOTIFICATIONS, "kind", json!(["challenge", "game_over"])).await;
    }

    async fn conditional_moves_and_notes_are_private_and_go_with_their_owner(site: &mut Site) {
        let (ann, bob) = players(site).await;
        let game = ann.game_against(&bob, json!({"days_per_move": 3})).await;
        let game = ann.play(&game, "a3-b4").await.ok();
        let [notes, moves] = ["notes", "conditional-moves"].map(|part| format!("/games/{}/{part}", id(&game)));
        let lines = json!({"revision": 1, "lines": [[["h6", "g5"], ["b4", "a5"], ["g5", "h4"], ["c3", "d4"]]]});
        assert_eq!(ann.put(&moves, lines.clone()).await.ok(), lines);
        ann.put(&notes, json!({"text": "x".repeat(2001)})).await.refused(422, "invalid_text");
        ann.put(&notes, json!({"text": "Keep the\nleft wing."})).await.ok();
        assert_eq!((&bob.get(&moves).await.ok()["lines"], &bob.get(&notes).await.ok()["text"]), (&json!([]), &json!("")));
        assert_eq!(bob.reload(&game).await["seq"], game["seq"]);

        let mut socket = bob.socket().await;
        socket.watch(&game).await;
        bob.play(&game, "h6-g5").await.ok();
        let reply = socket.find(|frame| frame["revision"] == 3).await;
        assert_eq!((&reply["move"]["path"], hours_until(&reply["deadline_at"])), (&json!(["b4", "a5"]), 72));
        assert_eq!(ann.get(&moves).await.ok(), json!({"revision": 3, "lines": [[["g5", "h4"], ["c3", "d4"]]]}));
        bob.play(&bob.reload(&game).await, "g7-h6").await.ok();
        ann.await_each(NOTIFICATIONS, "kind", json!(["your_turn"])).await;
        assert_eq!(ann.reload(&game).await["revision"], 4);

        ann.put("/me/holiday", json!({"days": 1})).await.ok();
        let export = ann.get("/me/export").await.ok();
        assert_eq!((&export["notes"][0]["text"], &export["holiday"]["days_left"]), (&json!("Keep the\nleft wing."), &json!(29)));
        assert_eq!(export["holidays_taken"][0]["until"], export["holiday"]["until"]);
        ann.send(reqwest::Method::DELETE, "/me", json!({"password": "12345"})).await.ok();
        bob.await_each(NOTIFICATIONS, "kind", json!(["game_over"])).await;
        let db = site.database("game").await;
        let left = sea_orm::Statement::from_string(db.get_database_backend(), "SELECT user_id FROM notes UNION SELECT user_id FROM holidays");
        crate::harness::eventually("they are erased", async || db.query_all_raw(left.clone()).await.unwrap().is_empty().then_some(())).await;
    }

    async fn a_challenge_by_correspondence_needs_nobody_online_and_ends_no_search(site: &mut Site) {
        let (ann, bob) = players(site).await;
        let offer = async |days| ann.post("/challenges", json!({"variant": "russian", "lobby": true, "days_per_move": days})).await;
        offer(0).await.refused(422, "invalid_clock");
        offer(15).await.refused(422, "invalid_clock");
        ann.post("/challenges", json!({"variant": "trio", "days_per_move": 3})).await.refused(422, "invalid_clock");
        let mut offers = Vec::new();
        for days in 1..=10 {
            offers.push(offer(days).await.ok());
        }
        offer(11).await.refused(409, "too_many_challenges");
        assert_eq!(hours_until(&offers[0]["expires_at"]), 14 * 24);

        let (socket, ticket) = (ann.socket().await, ann.post("/tickets", json!({"variant": "russian"})).await.ok());
        bob.accept(&offers[0]).await.ok();
        assert_eq!(ann.get(&format!("/challenges/{}", id(&ticket))).await.ok()["status"], "open");
        drop(socket);
        bob.await_each("/pools", "waiting", json!([])).await;
        assert_eq!(bob.accept(&offers[1]).await.ok()["days_per_move"], 2);
        assert_eq!((bob.ids("/challenges").await.len(), bob.ids("/games").await.len()), (8, 0));
    }
}
