//! What passes between people who don't know each other: guests' chat, spam, and unfit names.

use sea_orm::ConnectionTrait;
use serde_json::{Value, json};

use crate::harness::{Client, Reply, Site, id};

const SPAM: &str = "Cheap pills at https://pills.example";

async fn say(client: &Client, place: &str, text: &str) -> Reply {
    client.post(place, json!({"text": text})).await
}

fn chat(game: &Value) -> String {
    format!("/games/{}/chat", id(game))
}

async fn rematch(one: &Client, other: &Client, game: &Value) -> Value {
    one.act(game, "resign").await.ok();
    one.act(game, "rematch").await.ok();
    json!({"id": other.act(game, "rematch").await.ok()["game"]})
}

async fn moderator(site: &Site) -> Client {
    let staff = site.nobody().register("staff").await;
    site.admin(&["role", "staff", "moderator"]);
    staff
}

async fn decide(staff: &Client, action: &str, message: &Value) {
    staff.post("/moderation/actions", json!({"action": action, "message": id(message)})).await.ok();
}

on_every_layout! {
    async fn only_set_phrases_pass_between_a_guest_and_a_stranger_unless_they_met_by_link(site: &mut Site) {
        let (guest, ann) = (site.nobody().guest().await, site.nobody().register("ann").await);
        let ticket = json!({"variant": "russian"});
        guest.post("/tickets", ticket.clone()).await.ok();
        let paired = json!({"id": ann.post("/tickets", ticket).await.ok()["game"]});
        let from_lobby = guest.game_against(&ann, json!({"lobby": true})).await;
        let invited = guest.game_against(&ann, json!({"to": "ann"})).await;
        let again = rematch(&guest, &ann, &from_lobby).await;
        for game in [&paired, &from_lobby, &invited, &again] {
            for player in [&guest, &ann] {
                say(player, &chat(game), "where do you live?").await.refused(403, "phrases_only");
                say(player, &chat(game), "Good luck!").await.ok();
                assert_eq!(player.get(&chat(game)).await.ok()["phrases_only"], true);
            }
        }

        let by_link = guest.game_against(&ann, json!({})).await;
        for game in [&by_link, &rematch(&guest, &ann, &by_link).await] {
            for player in [&guest, &ann] {
                assert_eq!(say(player, &chat(game), "see rules.example/draws").await.ok()["held"], Value::Null);
                assert_eq!(player.get(&chat(game)).await.ok()["phrases_only"], false);
            }
        }
        let bob = guest.register("bob").await;
        say(&bob, &chat(&paired), "free at last").await.ok();
    }

    async fn a_guest_among_spectators_says_and_hears_only_set_phrases(site: &mut Site) {
        let [white, black, guest] = [site.nobody().guest().await, site.nobody().guest().await, site.nobody().guest().await];
        let (game, fan) = (white.game_against(&black, json!({})).await, site.nobody().register("fan").await);
        let mut socket = guest.socket().await;
        socket.watch(&game).await;
        let refusal = socket.ask(json!({"type": "chat", "game": id(&game), "text": "I am back"})).await;
        assert_eq!(refusal["code"], "phrases_only");
        say(&fan, &chat(&game), "how old are you?").await.ok();
        let phrase = say(&fan, &chat(&game), "Good move!").await.ok();
        assert_eq!(socket.expect("chat").await["id"], phrase["id"]);
        assert_eq!(guest.ids(&chat(&game)).await, [id(&phrase)]);
        assert_eq!(fan.ids(&chat(&game)).await.len(), 2);
    }

    async fn a_doubtful_entry_in_the_guest_book_waits_for_a_moderator(site: &mut Site) {
        let (staff, guest, ann) = (moderator(site).await, site.nobody().guest().await, site.nobody().register("ann").await);
        let plain = say(&guest, "/guest-book", "Greetings from Scunthorpe. Is 1.c3-d4 best?").await.ok();
        let rude = say(&guest, "/guest-book", "fuck this site").await.ok();
        let (spam, link) = (say(&guest, "/guest-book", SPAM).await.ok(), say(&ann, "/guest-book", "see rules.example/draws").await.ok());
        assert_eq!([&plain, &rude, &spam, &link].map(|entry| entry["held"] == true), [false, true, true, true]);
        assert_eq!(site.nobody().ids("/guest-book").await, [id(&plain)]);
        assert_eq!(ann.ids("/guest-book").await, [id(&link), id(&plain)], "an author sees their own");
        assert_eq!(staff.ids("/moderation/messages").await, [id(&link), id(&spam), id(&rude)]);

        decide(&staff, "remove_message", &spam).await;
        decide(&staff, "approve_message", &link).await;
        assert_eq!(site.nobody().ids("/guest-book").await, [id(&link), id(&plain)]);
        assert_eq!(staff.ids("/moderation/messages").await, [id(&rude)]);
        assert_eq!(staff.get("/moderation/actions").await.ok()["items"][0]["action"], "approve_message");
    }

    async fn spam_to_a_stranger_is_held_in_private_and_at_a_table(site: &mut Site) {
        let (staff, ann, bob) = (moderator(site).await, site.nobody().register("ann").await, site.nobody().register("bob").await);
        let game = ann.game_against(&bob, json!({"lobby": true})).await;
        let mut socket = bob.socket().await;
        socket.watch(&game).await;
        let (at_table, letter) = (say(&ann, &chat(&game), SPAM).await.ok(), say(&ann, "/me/conversations/bob", SPAM).await.ok());
        let plain = say(&ann, &chat(&game), "have fun").await.ok();
        assert_eq!(socket.expect("chat").await["id"], plain["id"]);
        assert_eq!(bob.ids(&chat(&game)).await, [id(&plain)]);
        assert_eq!(bob.get("/me/conversations").await.ok(), json!({"unread": 0, "items": [], "next": null}));
        assert!(!bob.get("/me/export").await.text.contains("pills"));

        decide(&staff, "approve_message", &at_table).await;
        assert_eq!(socket.expect("chat").await["id"], at_table["id"]);
        decide(&staff, "approve_message", &letter).await;
        assert_eq!(socket.expect("message").await["id"], letter["id"]);
        assert_eq!(bob.get("/me/conversations").await.ok()["items"][0]["unread"], 1);
        assert_eq!(say(&bob, "/me/conversations/ann", SPAM).await.ok()["held"], Value::Null, "she wrote first");
    }

    async fn a_reserved_or_offensive_name_is_refused_but_an_account_that_has_one_still_works(site: &mut Site) {
        let credentials = |name: &str| json!({"name": name, "password": "12345"});
        for (name, code) in [("Admin", "reserved_name"), ("Moderator", "reserved_name"), ("Компьютер", "reserved_name"), ("Sh1tHead", "unfit_name")] {
            site.nobody().post("/accounts", credentials(name)).await.refused(422, code);
        }
        site.nobody().register("Dick van Dijk").await;
        let from_before = "UPDATE users SET name = 'Admin', name_key = 'admin'";
        site.database("account").await.execute_unprepared(from_before).await.unwrap();
        let admin = site.nobody().with(&site.nobody().post("/sessions", credentials("Admin")).await);
        assert_eq!(admin.get("/users/admin").await.ok()["name"], "Admin");
    }
}
