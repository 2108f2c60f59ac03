use reqwest::Method;
use sea_orm::{ConnectionTrait, Statement};
use serde_json::json;

use crate::harness::{Site, eventually};

pub(crate) async fn rows(site: &Site, table: &str) -> usize {
    let db = site.database("coach").await;
    let all = Statement::from_string(db.get_database_backend(), format!("SELECT 1 FROM {table}"));
    db.query_all_raw(all).await.unwrap().len()
}

on_every_layout! {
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
