//! Classes: signing in, who meets a pupil and sees their name, and the end of an account.

use reqwest::Method;
use sea_orm::{ConnectionTrait, Statement};
use serde_json::{Value, json};

use crate::harness::{Browser, Class, Event, Reply, Site, eventually, id};

async fn rows(site: &Site, service: &str, table: &str) -> usize {
    let db = site.database(service).await;
    let all = Statement::from_string(db.get_database_backend(), format!("SELECT 1 FROM {table}"));
    db.query_all_raw(all).await.unwrap().len()
}

on_every_layout! {
    async fn a_pupil_signs_in_by_card_or_by_pictures_and_guessing_ends_until_the_teacher_unlocks(site: &mut Site) {
        let class = Class::create(site, "teacher", &["Ann", "Bob"]).await;
        assert_eq!(site.nobody().get(&format!("/class-codes/{}", class.code)).await.ok(), json!({"pictures": [0, 1]}));
        let (right, wrong) = (&class.cards[0]["password"], json!([0, 0, 0, 0]));
        let ann = site.nobody().with(&class.tap_pictures(0, right).await);
        assert_eq!(ann.get("/me/access").await.ok(), json!({"moderator": false, "administrator": false, "child_mode": true, "muted_until": null, "class": class.id}));
        for _ in 0..10 {
            class.tap_pictures(0, &wrong).await.refused(401, "wrong_pictures");
        }
        class.tap_pictures(0, right).await.refused(403, "pictures_locked");
        class.show_card(0).await.ok();
        class.tap_pictures(1, &class.cards[1]["password"]).await.ok();
        assert_eq!(class.change(0, json!({})).await["locked"], true);
        class.change(0, json!({"unlock": true})).await;
        class.tap_pictures(0, right).await.ok();

        class.change(0, json!({"hand_over": true})).await;
        let card = class.change(0, json!({"new_card": true})).await;
        assert_eq!(card["handover_code"], Value::Null);
        class.show_card(0).await.refused(401, "wrong_card");
        ann.get("/me").await.refused(401, "token_revoked");
        class.tap_pictures(0, &card["password"]).await.ok();
        let too_many = json!({"names": vec!["Cas"; 59]});
        class.teacher.post(&class.path("/pupils"), too_many).await.refused(409, "too_many_pupils");
        let app = site.nobody().with(&class.teacher.post("/me/tokens", json!({"name": "app"})).await);
        app.get(&class.path("")).await.refused(403, "sign_in_required");
        assert_eq!(app.ids("/classes").await, [""; 0]);

        let mut tablet = Browser::new(site);
        tablet.enter("/sessions/pupil", json!({"sign_in_code": card["sign_in_code"]})).await;
        tablet.switch(true, "2468").await.ok();
        assert_eq!(tablet.sign_out().await.get("/me/access").await.ok()["child_mode"], true);
    }

    async fn a_pupil_meets_only_classmates_and_bots_and_their_name_stays_in_the_class(site: &mut Site) {
        let (class, other) = (Class::create(site, "teacher", &["Ann Smit", "Bob"]).await, Class::create(site, "other", &["Cas"]).await);
        let (ann, bob, cas, stranger) = (class.pupil(0).await, class.pupil(1).await, other.pupil(0).await, site.nobody().register("stranger").await);
        let link = ann.post("/challenges", json!({"variant": "russian"})).await.ok();
        for outsider in [&cas, &stranger] {
            outsider.accept(&link).await.refused(403, "opponent_unavailable");
            outsider.post("/challenges", json!({"variant": "russian", "to": ann.name()})).await.refused(403, "invitation_refused");
            outsider.get(&class.path("")).await.refused(404, "class_not_found");
            outsider.post("/tickets", json!({"variant": "english"})).await.ok();
        }
        assert_eq!(ann.post("/tickets", json!({"variant": "english"})).await.ok()["status"], "open");
        ann.accept(&stranger.post("/challenges", json!({"variant": "russian"})).await.ok()).await.refused(403, "opponent_unavailable");
        Event::create(&stranger, json!({})).await.enter(&ann).await.refused(403, "entry_refused");
        let watched = stranger.game_against(&other.teacher, json!({})).await;
        let chat = format!("/games/{}/chat", id(&watched));
        ann.post(&chat, json!({"text": "Hello!"})).await.refused(403, "child_mode");
        class.teacher.post(&chat, json!({"text": "Hello!"})).await.ok();
        assert_eq!((ann.ids(&chat).await.len(), class.teacher.ids(&chat).await.len()), (0, 1));
        ann.post("/accounts", json!({"name": "free", "password": "12345"})).await.refused(403, "child_mode");
        ann.delete("/me").await.refused(403, "child_mode");
        ann.put("/me/child-mode", json!({"on": false, "pin": "1234"})).await;
        assert_eq!(ann.get("/me/access").await.ok()["child_mode"], true);
        ann.post("/challenges", json!({"variant": "pool", "to": "Bibi[bot]"})).await.ok();
        let game = bob.accept(&ann.post("/challenges", json!({"variant": "russian", "to": bob.name()})).await.ok()).await.ok();

        let _sockets = (ann.socket().await, stranger.socket().await);
        for path in ["/games", "/online", "/challenges", "/users?search=Player"] {
            assert!(!stranger.get(path).await.text.contains(id(ann.user())), "{path}");
        }
        for path in [format!("/games/{}", id(&game)), format!("/games/{}/pdn", id(&game)), format!("/users/{}", ann.name())] {
            let text = stranger.get(&path).await.text;
            assert!(text.contains(ann.name()) && !text.contains("Smit"), "{text}");
        }
        bob.act(&game, "leave").await.ok();
        let terms = json!({"variant": "russian", "side": "white", "to": bob.name()});
        let played = ann.open(&bob, bob.accept(&ann.post("/challenges", terms).await.ok()).await.ok()).await;
        bob.act(&played, "resign").await.ok();
        let history = format!("/users/{}/pdn", ann.name());
        assert!(ann.get(&history).await.text.contains(bob.name()) && stranger.get(&history).await.text.is_empty());
        let seen = bob.get(&class.path("")).await.ok();
        assert_eq!((&seen["code"], &seen["pupils"][0]["name"]), (&Value::Null, &json!("Ann Smit")));
        assert!(!seen.to_string().contains(class.cards[0]["sign_in_code"].as_str().unwrap()) && seen["pupils"][0]["password"] == json!([]));
        assert!(!bob.get("/me/export").await.ok().to_string().contains("Smit"));
        for (method, rest) in [(Method::GET, "/progress"), (Method::GET, "/progress/csv"), (Method::DELETE, ""), (Method::DELETE, "/activity")] {
            bob.send(method, &class.path(rest), Value::Null).await.refused(403, "teachers_only");
        }
    }

    async fn a_late_repeat_of_adding_pupils_brings_back_nobody_who_has_gone_to_a_parent(site: &mut Site) {
        let mut class = Class::create(site, "teacher", &[]).await;
        let (teacher, path) = (class.teacher.clone(), class.path("/pupils"));
        let add = async || Reply::to(teacher.request(Method::POST, &path).header("Idempotency-Key", "one").json(&json!({"names": ["Ann"]}))).await;
        class.cards.push(add().await.ok()["items"][0].take());
        assert_eq!(add().await.ok()["items"], json!(class.cards));
        let code = class.change(0, json!({"hand_over": true})).await["handover_code"].take();
        site.nobody().post("/accounts/pupil", json!({"handover_code": code, "name": "annie", "password": "12345", "pin": "2468"})).await.ok();
        add().await.refused(422, "idempotency_key_reused");
    }

    async fn a_parent_takes_an_account_over_and_the_rest_goes_with_the_last_teacher(site: &mut Site) {
        let class = Class::create(site, "teacher", &["Ann", "Bob"]).await;
        let (ann, bob, helper) = (class.pupil(0).await, class.pupil(1).await, site.nobody().register("helper").await);
        for pupil in [&ann, &bob] {
            pupil.put("/me/progress/russian/step", json!({"stars": 3})).await.ok();
        }
        let code = class.change(0, json!({"hand_over": true})).await["handover_code"].take();
        let take = async |name: &str| {
            let body = json!({"handover_code": code, "name": name, "password": "12345", "pin": "2468"});
            Reply::to(site.nobody().request(Method::POST, "/accounts/pupil").header("Idempotency-Key", name).json(&body)).await
        };
        take("helper").await.refused(409, "name_taken");
        let own = site.nobody().with(&take("annie").await);
        assert_eq!(take("annie").await.ok()["recovery_code"], own.session["recovery_code"]);
        take("again").await.refused(401, "wrong_handover_code");
        ann.get("/me").await.refused(401, "token_revoked");
        class.show_card(0).await.refused(401, "wrong_card");
        let access = own.get("/me/access").await.ok();
        assert_eq!((own.user()["id"] == ann.user()["id"], &access["child_mode"], &access["class"]), (true, &json!(true), &Value::Null));

        class.teacher.put(&class.path("/teachers/helper"), Value::Null).await.refused(403, "teacher_not_friend");
        class.teacher.put("/me/friends/helper", Value::Null).await.ok();
        helper.put("/me/friends/teacher", Value::Null).await.ok();
        class.teacher.put(&class.path("/teachers/helper"), Value::Null).await.ok();
        assert_eq!(helper.get("/me/export").await.ok()["classes"][0]["progress"][0]["name"], "Bob");
        let mut socket = helper.socket().await;
        socket.subscribe(&class.topic()).await;
        class.teacher.send(Method::DELETE, "/me", json!({"password": "12345"})).await.ok();
        socket.find(|frame| frame["class"]["teachers"].as_array().is_some_and(|all| all.len() == 1)).await;
        bob.get("/me").await.ok();

        helper.send(Method::DELETE, "/me", json!({"password": "12345"})).await.ok();
        let is_gone = async || rows(site, "club", "pupils").await + rows(site, "club", "classes").await == 0 && rows(site, "coach", "completions").await == 1;
        eventually("the class is erased", async || is_gone().await.then_some(())).await;
        assert_eq!(rows(site, "account", "users").await, 1);
        assert_eq!(own.each("/me/progress", "stars").await, json!([3]));
        own.put("/me/child-mode", json!({"on": false, "pin": "2468"})).await.ok();
        assert_eq!(own.get("/me/access").await.ok()["child_mode"], false);
    }
}
