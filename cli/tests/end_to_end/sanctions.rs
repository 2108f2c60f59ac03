//! What a ban does to the leaderboard, and what deleting an account does not undo.

use reqwest::Method;
use sea_orm::{ConnectionTrait, Statement};
use serde_json::json;

use crate::harness::{Client, Site, eventually, id};

pub(crate) async fn moderator(site: &Site) -> Client {
    let moderator = site.nobody().register("judith").await;
    site.admin(&["role", "judith", "moderator"]);
    let has_role =
        async || (moderator.get("/moderation/reports").await.status == 200).then_some(());
    eventually("the role is given", has_role).await;
    moderator
}

on_every_layout! {
    async fn a_player_who_is_banned_for_good_leaves_the_leaderboard_until_unbanned(site: &mut Site) {
        let (cheat, bob) = (site.nobody().register("cheat").await, site.nobody().register("bob").await);
        let moderator = moderator(site).await;
        cheat.beat(&bob).await;
        bob.await_rating(1).await;
        moderator.post("/moderation/actions", json!({"action": "ban", "user": "bob", "minutes": 60})).await.ok();
        for (action, leaders) in [("ban", json!([["bob", 1]])), ("unban", json!([["cheat", 1], ["bob", 2]]))] {
            moderator.post("/moderation/actions", json!({"action": action, "user": "cheat"})).await.ok();
            eventually(action, async || {
                let board = moderator.get("/leaderboards/russian").await.ok();
                let shown = board["items"].as_array()?.iter().map(|it| json!([it["user"]["name"], it["rank"]]));
                (json!(shown.collect::<Vec<_>>()) == leaders).then_some(())
            }).await;
        }
    }

    async fn an_open_report_outlasts_its_subject_until_it_is_decided(site: &mut Site) {
        let (pest, ann) = (site.nobody().register("pest").await, site.nobody().register("ann").await);
        let moderator = moderator(site).await;
        let message = pest.post("/me/conversations/ann", json!({"text": "You are hopeless."})).await.ok();
        let report = ann.post("/reports", json!({"message": id(&message)})).await.ok();
        pest.send(Method::DELETE, "/me", json!({"password": "12345"})).await.ok();
        let count = async |service, rows: &str| {
            let (db, sql) = (site.database(service).await, format!("SELECT count(*) FROM {rows}"));
            let row = db.query_one_raw(Statement::from_string(db.get_database_backend(), sql)).await;
            row.unwrap().unwrap().try_get_by_index::<i64>(0).unwrap()
        };
        let is_erased = async || (count("chat", "reports WHERE kept_until > 0").await == 1).then_some(());
        eventually("the chat has followed", is_erased).await;

        let queue = moderator.get("/moderation/reports").await.ok();
        assert_eq!(queue["items"][0]["message_text"], "You are hopeless.");
        moderator.post("/moderation/actions", json!({"action": "ban", "report": id(&report)})).await.ok();
        assert_eq!(count("chat", "reports").await, 0);
        let for_good = format!("held_names WHERE held_until = {}", damka_runtime::Timestamp::NEVER.0);
        assert_eq!(count("account", &for_good).await, 3);
    }
}
