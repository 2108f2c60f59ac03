//! Codes from an authenticator app. The browser's tests have passkeys, providers and email.

use damka_runtime::Timestamp;
use reqwest::Method;
use serde_json::json;
use totp_rs::Totp;

use crate::harness::{Client, Site, eventually};

/// Returns the new sign-in, and the code of a later half minute than the one that was used.
async fn enrol(user: &Client) -> (Client, String) {
    let begun = user.post("/me/second-factor/secrets", json!({"password": "12345"})).await.ok();
    let app = Totp::from_url(begun["uri"].as_str().unwrap()).unwrap();
    let now = Timestamp::now().0.unsigned_abs() / 1000;
    let finish = async |code: String| {
        user.put("/me/second-factor", json!({"ticket": begun["ticket"], "code": code})).await
    };
    finish("12345".into()).await.refused(403, "wrong_second_factor");
    (user.with(&finish(app.generate(now).to_string()).await), app.generate(now + 30).to_string())
}

on_every_layout! {
    async fn a_password_alone_no_longer_signs_in_and_a_code_works_once(site: &mut Site) {
        let before = site.nobody().register("ann").await;
        let (ann, code) = enrol(&before).await;
        assert_eq!(before.get("/me").await.status, 401);
        assert_eq!(ann.get("/me/sign-in-methods").await.ok()["second_factor"], true);

        let sign_in = async |password| {
            site.nobody().post("/sessions", json!({"name": "ann", "password": password, "second_factor_code": code})).await
        };
        site.nobody().sign_in("ann", "12345").await.refused(401, "code_required");
        assert_eq!(sign_in("wrong").await.status, 401);
        sign_in("12345").await.ok();
        sign_in("12345").await.refused(403, "wrong_second_factor");
        let removal = json!({"password": "12345", "code": code});
        ann.send(Method::DELETE, "/me/second-factor", removal).await.refused(403, "wrong_second_factor");

        let recovery = json!({"name": "ann", "recovery_code": before.session["recovery_code"], "new_password": "54321"});
        site.nobody().post("/sessions/recover", recovery).await.ok();
        site.nobody().sign_in("ann", "54321").await.ok();
    }
}

#[tokio::test]
async fn a_site_can_keep_a_role_from_whoever_has_no_second_factor() {
    let site = Site::alone(&["--staff-second-factor", "on"]).await;
    let judith = site.nobody().register("judith").await;
    site.admin(&["role", "judith", "moderator"]);
    let is_told =
        async || (judith.get("/me/access").await.ok()["lacks_second_factor"] == true).then_some(());
    eventually("the role is given", is_told).await;
    judith.get("/moderation/reports").await.refused(403, "moderators_only");

    let (judith, code) = enrol(&judith).await;
    judith.get("/moderation/reports").await.ok();
    judith
        .send(Method::DELETE, "/me/second-factor", json!({"password": "12345", "code": code}))
        .await
        .ok();
    judith.get("/moderation/reports").await.refused(403, "moderators_only");
}
