//! Child mode: what it hides, and whom its locks hold.

use reqwest::Method;
use sea_orm::ConnectionTrait;
use serde_json::{Value, json};

use crate::harness::{Browser, Client, Reply, Site, id};

async fn say(client: &Client, place: &str, text: &str) -> Reply {
    client.post(place, json!({"text": text})).await
}

async fn is_child(client: &Client) -> bool {
    client.get("/me/access").await.ok()["child_mode"] == true
}

/// A browser in which this new account has switched child mode on, with the PIN 2468.
async fn childs_browser(site: &Site, name: &str) -> Browser {
    let mut browser = Browser::new(site);
    browser.register(name).await;
    browser.switch(true, "2468").await.ok();
    browser
}

on_every_layout! {
    async fn a_child_says_and_hears_only_set_phrases_and_sees_no_photo(site: &mut Site) {
        let (child, adult) = (site.nobody().register("child").await, site.nobody().register("adult").await);
        for user in [&child, &adult] {
            user.send(Method::PATCH, "/me/profile", json!({"about": "words"})).await.ok();
            user.upload_photo().await.ok();
        }
        let photo = adult.get("/me/profile").await.ok()["photo"].as_str().unwrap().replace("/api/v1", "");
        let game = child.game_against(&adult, json!({})).await;
        let (table, mut socket) = (format!("/games/{}/chat", id(&game)), child.socket().await);
        socket.watch(&game).await;
        child.put("/me/child-mode", json!({"on": true, "pin": "2468"})).await.ok();

        let phrase = child.get("/phrases").await.ok()["items"][1].take();
        say(&adult, &table, "where do you live?").await.ok();
        let wish = say(&adult, &table, phrase["text"].as_str().unwrap()).await.ok();
        assert_eq!(socket.expect("chat").await["phrase"], phrase["id"]);
        assert_eq!(child.ids(&table).await, [id(&wish)]);
        say(&child, &table, "Thank you!").await.ok();
        say(&adult, "/me/conversations/child", "hi there").await.refused(403, "message_refused");
        for refusal in [
            say(&child, &table, "at number 5").await,
            say(&child, "/me/conversations/adult", "at number 5").await,
            say(&child, "/guest-book", "Hello!").await,
            child.get("/guest-book").await,
            child.get(&photo).await,
            child.upload_photo().await,
            child.send(Method::PATCH, "/me/profile", json!({"city": "here"})).await,
            child.send(Method::DELETE, "/me", json!({"password": "12345"})).await,
        ] {
            refusal.refused(403, "child_mode");
        }
        for profile in [child.get("/users/adult").await.ok(), adult.get("/users/child").await.ok()] {
            assert_eq!((&profile["about"], &profile["photo"]), (&json!(""), &Value::Null));
        }
    }

    async fn a_child_and_a_stranger_meet_under_aliases_that_work_as_names(site: &mut Site) {
        let (child, stranger) = (site.nobody().register("12 Elm Street").await, site.nobody().register("Ring me tonight").await);
        let other = site.nobody().register("other").await;
        let game = child.game_against(&stranger, json!({})).await;
        let names = |game: &Value| [0, 1].map(|seat| game["seats"][seat]["user"]["name"].as_str().unwrap().to_owned());
        let mut sockets = [child.socket().await, stranger.socket().await, other.socket().await];
        for socket in &mut sockets {
            assert_eq!(names(&socket.watch(&game).await), [child.name(), stranger.name()]);
            socket.ok(json!({"type": "watch_lobby"})).await;
            socket.expect("lobby").await;
        }
        child.put("/me/child-mode", json!({"on": true, "pin": "2468"})).await.ok();
        let [childs_alias, _] = names(&stranger.reload(&game).await);
        let [_, strangers_alias] = names(&child.reload(&game).await);
        assert!(childs_alias.starts_with("Player-") && strangers_alias.starts_with("Player-"));

        // One piece of news, which each socket gets with its own names.
        stranger.act(&game, "draw").await.ok();
        let views = [[child.name(), &strangers_alias], [&childs_alias, stranger.name()], [&childs_alias, stranger.name()]];
        for (socket, view) in sockets.iter_mut().zip(views) {
            assert_eq!(names(&socket.expect("game").await["game"]), view);
        }
        say(&stranger, &format!("/games/{}/chat", id(&game)), "Hello!").await.ok();
        assert_eq!(sockets[0].expect("chat").await["user"]["name"], strangers_alias);
        say(&stranger, &format!("/me/conversations/{childs_alias}"), "Hello!").await.ok();
        assert_eq!(sockets[0].expect("message").await["user"]["name"], strangers_alias);
        let open = stranger.post("/challenges", json!({"variant": "russian", "lobby": true})).await.ok();
        assert_eq!(sockets[0].challenge(&open, "open").await["creator"]["name"], strangers_alias);
        assert_eq!(sockets[2].challenge(&open, "open").await["creator"]["name"], stranger.name());

        for name in [child.name(), &childs_alias] {
            stranger.post("/challenges", json!({"variant": "russian", "to": name})).await.refused(403, "invitation_refused");
        }
        child.put(&format!("/me/blacklist/{strangers_alias}"), Value::Null).await.ok();
        assert_eq!(child.get("/me/blacklist").await.ok()["items"][0], json!({"id": id(stranger.user()), "name": strangers_alias, "registered": true}));

        let pdn = format!("/games/{}/pdn", id(&game));
        let by_link = Reply::to(site.nobody().request(Method::GET, &pdn).header("Cookie", "damka_child=any")).await.text;
        assert!(by_link.contains(&strangers_alias) && by_link.contains(&childs_alias), "{by_link}");
        child.put("/me/child-mode", json!({"on": false, "pin": "2468"})).await.ok();
        assert_eq!(names(&other.reload(&game).await), [child.name(), stranger.name()]);
    }

    async fn a_browsers_lock_holds_whoever_signs_in_there_and_only_there(site: &mut Site) {
        let mut browser = childs_browser(site, "child").await;
        let at_work = site.nobody().register("adult").await;
        site.admin(&["role", "adult", "moderator"]);
        assert!(is_child(&browser.sign_out().await).await);
        let at_home = browser.sign_in("adult").await;
        assert!(is_child(&at_home).await && !is_child(&at_work).await);

        let friend = site.nobody().register("friend").await;
        assert_eq!(friend.get("/users/adult").await.ok()["name"], "adult");
        say(&at_work, "/me/conversations/friend", "free text").await.ok();
        say(&friend, "/me/conversations/adult", "more of it").await.ok();
        assert!(at_home.ids("/me/conversations/friend").await.is_empty());
        at_home.get("/moderation/reports").await.refused(403, "moderators_only");
        for refusal in [
            say(&at_home, "/me/conversations/friend", "free text").await,
            at_home.get("/guest-book").await,
            at_home.upload_photo().await,
            at_home.send(Method::PATCH, "/me/profile", json!({"city": "here"})).await,
            at_home.post("/me/tokens", json!({"name": "a way out"})).await,
            at_home.send(Method::DELETE, "/me", json!({"password": "12345"})).await,
        ] {
            refusal.refused(403, "child_mode");
        }

        browser.switch(false, "0000").await.refused(403, "wrong_pin");
        browser.switch(false, "2468").await.ok();
        assert!(!is_child(&at_home).await && !is_child(&browser.sign_out().await).await);
        assert!(is_child(&Browser::new(site).sign_in("child").await).await, "the child's own lock stays");
    }

    async fn an_accounts_pin_opens_no_other_lock(site: &mut Site) {
        let mut browser = childs_browser(site, "child").await;
        let child = browser.client.clone();
        let other = site.nobody().register("other").await;
        other.put("/me/child-mode", json!({"on": true, "pin": "1111"})).await.ok();
        let visitor = browser.sign_in("other").await;
        browser.switch(true, "0000").await.refused(403, "wrong_pin");
        browser.switch(false, "1111").await.ok();
        assert!(!is_child(&other).await && is_child(&visitor).await && is_child(&child).await);

        // Nor does a token from outside the lock take the cookie away.
        browser.client = site.nobody().guest().await;
        browser.switch(false, "").await.refused(403, "wrong_pin");
        browser.client = site.nobody();
        browser.send(Method::GET, "/guest-book", Value::Null).await.refused(403, "child_mode");
    }

    async fn every_device_that_was_open_stays_locked_however_its_sign_in_ends(site: &mut Site) {
        let [mut parents, mut tablet, mut phone, mut laptop] = [(); 4].map(|()| Browser::new(site));
        let child = parents.register("child").await;
        for device in [&mut tablet, &mut phone, &mut laptop] {
            device.sign_in("child").await;
        }
        parents.switch(true, "2468").await.ok();
        assert!(is_child(&tablet.sign_out().await).await);

        let phones_session = &phone.client.session["refresh_token"].as_str().unwrap()[..12];
        child.delete(&format!("/me/sessions/{phones_session}")).await.ok();
        phone.client = site.nobody();
        phone.send(Method::POST, "/sessions/refresh", Value::Null).await.refused(401, "invalid_refresh_token");
        assert!(is_child(&phone.enter("/guests", Value::Null).await).await);

        parents.switch(false, "2468").await.ok();
        assert!(!is_child(&laptop.client).await, "it opens with the account that is signed in there");
        tablet.switch(false, "2468").await.ok();
        assert!(!is_child(&tablet.client).await && is_child(&phone.client).await, "each has its own lock");
    }

    async fn an_account_made_in_a_locked_browser_is_a_childs_until_it_signs_in_elsewhere(site: &mut Site) {
        let (mut browser, stranger) = (childs_browser(site, "child").await, site.nobody().guest().await);
        let guest = browser.sign_out().await;
        let invite = async |name: &str| stranger.post("/challenges", json!({"variant": "russian", "to": name})).await;
        invite(guest.name()).await.refused(403, "invitation_refused");
        assert!(is_child(&browser.register("Elm-Street-12").await).await);
        assert_ne!(stranger.get("/users/Elm-Street-12").await.ok()["name"], "Elm-Street-12");
        invite("Elm-Street-12").await.refused(403, "invitation_refused");

        assert!(!is_child(&Browser::new(site).sign_in("Elm-Street-12").await).await);
        invite("Elm-Street-12").await.ok();
        assert!(is_child(&browser.client).await);
    }

    async fn new_browsers_bring_no_more_guesses_at_a_pin_and_the_operator_can_open_it(site: &mut Site) {
        let mut first = childs_browser(site, "child").await;
        let mut second = Browser::new(site);
        second.sign_in("child").await;
        let guest = second.sign_out().await;
        for _ in 0..10 {
            first.switch(false, "0000").await.refused(403, "wrong_pin");
        }
        second.switch(false, "2468").await.refused(429, "too_many_guesses");
        site.admin(&["end-child-mode", guest.name()]);
        assert!(!is_child(&guest).await && is_child(&first.client).await);
        site.admin(&["end-child-mode", "child"]);
        assert!(!is_child(&first.client).await);
    }

    async fn a_cookie_from_the_first_release_still_locks_its_browser(site: &mut Site) {
        let child = childs_browser(site, "child").await.client;
        let as_then = "UPDATE users SET child_lock = 'sharedLock12' WHERE name = 'child'";
        site.database("account").await.execute_unprepared(as_then).await.unwrap();
        let mut browser = Browser::new(site);
        browser.cookies.insert("damka_child".to_owned(), "sharedLock12".to_owned());
        let guest = browser.enter("/guests", Value::Null).await;
        assert!(is_child(&guest).await);
        browser.switch(false, "2468").await.ok();
        assert!(!is_child(&guest).await && is_child(&child).await);
    }
}
