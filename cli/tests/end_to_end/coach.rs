use reqwest::Method;
use sea_orm::{ConnectionTrait, Statement};
use serde_json::{Value, json};

use crate::harness::{Site, eventually, id};

pub(crate) async fn rows(site: &Site, table: &str) -> usize {
    let db = site.database("coach").await;
    let all = Statement::from_string(db.get_database_backend(), format!("SELECT 1 FROM {table}"));
    db.query_all_raw(all).await.unwrap().len()
}

on_every_layout! {
    async fn a_failed_puzzle_costs_points_once_and_is_exported_and_erased(site: &mut Site) {
        let me = site.nobody().register("solver").await;
        let puzzle = me.get("/puzzles/next?variant=russian").await.ok();
        let address = format!("/puzzles/{}/answer", id(&puzzle));
        let answer = async |moves: Value| me.post(&address, json!({"moves": moves})).await;
        assert_eq!(answer(json!([["a1", "a1"]])).await.status, 422);
        // Of two moves at least one is wrong, and a right one ends nothing.
        let mut failed = answer(json!([puzzle["legal"][0]["path"]])).await.ok();
        if failed["solved"].is_null() {
            failed = answer(json!([puzzle["legal"][1]["path"]])).await.ok();
        }
        assert!(failed["solved"] == false && failed["first_attempt"]["points"].as_i64().unwrap() < 0);
        let own = failed["solution"].as_array().unwrap().iter().step_by(2);
        assert_eq!(answer(own.map(|played| played["path"].clone()).collect()).await.ok()["solved"], true);

        let next = me.get("/puzzles/next?variant=russian").await.ok();
        assert!(next["id"] != puzzle["id"] && next["your_rating"] == failed["first_attempt"]["rating"]);
        me.get("/puzzles/next?variant=frysk").await.refused(404, "no_puzzles");
        assert_eq!(me.get("/me/export").await.ok()["puzzles"], json!([failed["first_attempt"]]));
        me.send(Method::DELETE, "/me", json!({"password": "12345"})).await.ok();
        eventually("the attempt is erased", async || (rows(site, "attempts").await == 0).then_some(())).await;
    }

    async fn a_guests_progress_follows_them_into_an_account_its_export_and_its_deletion(site: &mut Site) {
        let guest = site.nobody().guest().await;
        for (lesson, stars, kept) in [("russian/step", 3, 3), ("russian/step", 1, 3), ("english/jump", 2, 2)] {
            assert_eq!(guest.put(&format!("/me/progress/{lesson}"), json!({"stars": stars})).await.ok()["stars"], kept);
        }
        guest.put("/me/progress/russian/step", json!({"stars": 4})).await.refused(422, "invalid_stars");
        guest.put("/me/progress/russian/a%2Fb", json!({"stars": 1})).await.refused(422, "invalid_lesson");
        assert_eq!(site.nobody().guest().await.get("/me/progress").await.ok()["items"], json!([]));

        let me = guest.register("learner").await;
        let progress = me.get("/me/progress").await.ok()["items"].take();
        assert_eq!((&progress[0]["lesson"], &progress[1]["stars"]), (&json!("english/jump"), &json!(3)));
        assert_eq!(me.get("/me/export").await.ok()["progress"], progress);

        assert_eq!(rows(site, "completions").await, 2);
        me.send(Method::DELETE, "/me", json!({"password": "12345"})).await.ok();
        eventually("the progress is erased", async || (rows(site, "completions").await == 0).then_some(())).await;
    }
}
