//! The administrators' page: the overview, appointments, the announcement and maintenance.

use serde_json::{Value, json};

use crate::harness::{Client, Event, Site, eventually};

async fn administrator(site: &Site) -> Client {
    let administrator = site.nobody().register("ada").await;
    site.admin(&["role", "ada", "administrator"]);
    let has_role =
        async || (administrator.get("/admin/overview").await.status == 200).then_some(());
    eventually("the role is given", has_role).await;
    administrator
}

on_every_layout! {
    async fn the_overview_counts_games_and_has_every_service(site: &mut Site) {
        let (ada, bob) = (administrator(site).await, site.nobody().register("bob").await);
        ada.beat(&bob).await;
        ada.game_against(&bob, json!({})).await;
        let overview = eventually("the game is counted", async || {
            let overview = ada.get("/admin/overview").await.ok();
            let games: u64 = overview["games"]["by_day"].as_array()?.iter().filter_map(|day| day["games"].as_u64()).sum();
            let all_serve = overview["services"].as_array()?.iter().all(|it| it["serving"] == true);
            (games == 1 && overview["online"]["count"] == 2 && all_serve).then_some(overview)
        }).await;
        assert_eq!(overview["games"]["in_play"], 1);
        let days = [0, 29].map(|at| overview["games"]["by_day"][at]["day"].as_str().unwrap());
        let today = damka_runtime::Timestamp::now().utc().date_naive().to_string();
        assert!("2025" < days[0] && days[0] < days[1] && days[1] <= &*today, "{days:?}");
        assert!(overview["services"].to_string().contains("arbiter"));
        assert_eq!(overview["backups"].is_null(), site.names().len() > 1);
    }

    async fn an_administrator_gives_roles_and_titles_but_not_their_own_role(site: &mut Site) {
        let (ada, bob) = (administrator(site).await, site.nobody().register("bob").await);
        ada.patch("/admin/appointments/ada", json!({"role": "player"})).await.refused(409, "own_role");
        ada.patch("/admin/appointments/bob", json!({"title": "<b>"})).await.refused(422, "invalid_title");
        let made = ada.patch("/admin/appointments/bob", json!({"role": "moderator", "title": " gmi"})).await.ok();
        assert_eq!((&made["role"], &made["user"]["title"]), (&json!("moderator"), &json!("GMI")));
        assert_eq!(ada.each("/admin/appointments", "role").await, json!(["moderator", "administrator"]));
        let mut record = bob.each("/moderation/actions", "note").await.as_array().unwrap().clone();
        record.sort_by_key(Value::to_string);
        assert_eq!(record, ["GMI", "moderator"]);
        bob.get("/admin/overview").await.refused(403, "administrators_only");

        assert_eq!(site.nobody().get("/users/bob").await.ok()["title"], "GMI");
        bob.put("/me/child-mode", json!({"on": true, "pin": "2468"})).await.ok();
        assert_eq!(site.nobody().get("/users/bob").await.ok()["title"], Value::Null, "an alias has no title");
    }

    async fn in_maintenance_games_go_on_and_none_begins(site: &mut Site) {
        let (ada, bob) = (administrator(site).await, site.nobody().register("bob").await);
        let cup = Event::with_players(site, json!({}), &["cleo", "emma"]).await;
        let game = ada.game_against(&bob, json!({})).await;
        let invitation = ada.post("/challenges", json!({"variant": "russian", "to": "bob"})).await.ok();
        ada.patch("/admin/site", json!({"maintenance": true, "announcement": " Back at <b>six</b>. "})).await.ok();
        let shown = site.nobody().get("/site").await.ok();
        assert_eq!((&shown["maintenance"], &shown["announcement"]), (&json!(true), &json!("Back at <b>six</b>.")));

        ada.play(&game, "c3-d4").await.ok();
        for refusal in [
            bob.accept(&invitation).await,
            bob.post("/tickets", json!({"variant": "russian"})).await,
            bob.post("/games", json!({"variant": "russian", "one_screen": true})).await,
            cup.start_round().await,
        ] {
            refusal.refused(503, "maintenance");
        }
        ada.patch("/admin/site", json!({"maintenance": false})).await.ok();
        bob.accept(&invitation).await.ok();
        cup.start_round().await.ok();
        assert_eq!(site.nobody().get("/site").await.ok()["announcement"], shown["announcement"]);
    }
}
