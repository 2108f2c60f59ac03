use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Site};

const FRIENDS: &str = "/me/friends";
const REQUESTS: &str = "/me/friend-requests";

pub(crate) async fn ask(client: &Client, name: &str) -> Value {
    client.put(&format!("{FRIENDS}/{name}"), Value::Null).await.ok()["status"].take()
}

on_every_layout! {
    async fn friends_ask_accept_and_see_each_other_online_and_playing(site: &mut Site) {
        let (ann, bob) = (site.nobody().register("ann").await, site.nobody().register("bob").await);
        let mut socket = ann.socket().await;
        socket.subscribe("friends").await;
        assert_eq!([ask(&bob, "ANN").await, ask(&bob, "ann").await], ["asked", "asked"]);
        let request = socket.find(|frame| frame["friend_requests"][0]["name"] == "bob").await;
        assert_eq!((&request["friend_requests"][0]["incoming"], &request["friends"]), (&json!(true), &json!([])));
        assert_eq!(ann.each("/me/notifications", "kind").await, json!(["friend_request"]));

        assert_eq!(ask(&ann, "bob").await, "friends");
        assert_eq!([ann.each(FRIENDS, "name").await, bob.each(FRIENDS, "name").await, bob.each(REQUESTS, "name").await], [json!(["bob"]), json!(["ann"]), json!([])]);
        assert_eq!([ann.each("/me/notifications", "kind").await, bob.each("/me/notifications", "kind").await], [json!([]), json!(["friend_accepted"])]);
        let (_online, game) = (bob.socket().await, bob.game_against(&site.nobody().guest().await, json!({})).await);
        socket.find(|frame| frame["friends"][0]["game"] == game["id"] && frame["friends"][0]["online"] == true).await;

        ann.beat(&bob).await;
        ann.beat(&bob).await;
        bob.beat(&ann).await;
        assert_eq!(ann.get("/me/scores/bob").await.ok(), json!({"wins": 2, "losses": 1, "draws": 0}));
        assert_eq!(ann.get("/me/export").await.ok()["friends"][0]["name"], "bob");
        bob.delete("/me/friends/ann").await.ok();
        assert_eq!([ann.each(FRIENDS, "name").await, ann.each(REQUESTS, "name").await], [json!([]), json!([])]);
        ann.put("/me/friends/ann", Value::Null).await.refused(422, "own_name");
    }

    async fn a_blacklist_or_an_erasure_ends_a_friendship_and_its_notifications(site: &mut Site) {
        let ann = site.nobody().register("ann").await;
        let (bob, cat) = (site.nobody().register("bob").await, site.nobody().register("cat").await);
        for other in [&bob, &cat] {
            ask(&ann, other.name()).await;
            ask(other, "ann").await;
        }
        ann.put("/me/blacklist/bob", Value::Null).await.ok();
        bob.put("/me/friends/ann", Value::Null).await.refused(403, "friend_refused");
        ann.put("/me/friends/bob", Value::Null).await.refused(403, "friend_refused");
        assert_eq!(ann.each(FRIENDS, "name").await, json!(["cat"]));
        cat.send(Method::DELETE, "/me", json!({"password": "12345"})).await.ok();
        for (client, path) in [(&ann, FRIENDS), (&ann, REQUESTS), (&ann, "/me/notifications"), (&bob, FRIENDS), (&bob, REQUESTS)] {
            assert_eq!(client.ids(path).await, [""; 0], "{path}");
        }
    }

    async fn a_childs_friendship_needs_the_parents_pin_and_lets_the_friend_invite(site: &mut Site) {
        let (child, pal) = (site.nobody().register("little one").await, site.nobody().register("littleton").await);
        ask(&pal, "little one").await;
        ask(&child, "littleton").await;
        assert_eq!(pal.each("/users?search=LITT", "name").await, json!(["little one", "littleton"]));
        let earlier = site.nobody().guest().await.post("/challenges", json!({"variant": "russian", "to": "little one", "days_per_move": 3})).await.ok();
        child.await_each("/me/notifications", "kind", json!(["challenge"])).await;
        child.put("/me/child-mode", json!({"on": true, "pin": "2468"})).await.ok();
        child.accept(&earlier).await.refused(403, "opponent_unavailable");
        for client in [&child, &pal] {
            assert_eq!(client.each("/me/notifications", "kind").await, json!([]));
        }
        assert_eq!(pal.each("/users?search=litt", "name").await, json!(["littleton"]));
        assert_eq!(child.each("/users?search=litt", "name").await, json!([]));
        assert_eq!(pal.each("/users?search=%25_", "name").await, json!([]));
        pal.get("/users?search=l").await.refused(422, "invalid_text");

        assert_eq!(child.each(FRIENDS, "name").await, json!([]), "no parent agreed to it");
        let path = format!("{FRIENDS}/{}", child.each(REQUESTS, "name").await[0].as_str().unwrap());
        let invite = async || pal.post("/challenges", json!({"variant": "russian", "to": "little one"})).await;
        invite().await.refused(403, "invitation_refused");
        child.put(&path, Value::Null).await.refused(403, "pin_required");
        child.put(&path, json!({"pin": "1111"})).await.refused(403, "wrong_pin");
        assert_eq!(child.put(&path, json!({"pin": "2468"})).await.ok()["status"], "friends");
        invite().await.ok();
        for client in [&child, &pal] {
            let seen = client.get(FRIENDS).await.text + &client.get("/me/notifications").await.text;
            assert!(seen.contains("Player-") && !seen.contains("little"), "{seen}");
        }
    }
}
