//! Games for three.

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    analysis::plies,
    harness::{Site, eventually, id},
};

on_every_layout! {
    async fn two_people_and_a_computer_play_on_after_one_resigns(site: &mut Site) {
        let (ann, bob) = (site.nobody().register("ann").await, site.nobody().register("bob").await);
        let game = ann.game_against(&bob, json!({"variant": "trio", "computers": [{"level": 2}]})).await;
        let seats = game["seats"].as_array().unwrap();
        let bobs = seats.iter().find(|seat| seat["user"]["name"] == "bob").unwrap()["side"].clone();
        assert_eq!((seats.len(), &game["unrated_reason"]), (3, &json!("computer")));

        let mut game = game;
        for (player, side) in [(&ann, json!("white")), (&bob, bobs.clone()), (&ann, json!("white"))] {
            game = player.await_game(&game, |game| game["turn"] == side).await;
            game = player.play_path(&game, &game["legal"][0]["path"]).await.ok();
        }
        let game = ann.act(&game, "resign").await.ok();
        assert_eq!((&game["out"][0]["side"], &game["outcome"]), (&json!("white"), &Value::Null));
        ann.act(&game, "draw").await.refused(409, "player_out");
        let mut game = game;
        for _ in 0..2 {
            game = bob.await_game(&game, |game| game["turn"] == bobs).await;
            game = bob.play_path(&game, &game["legal"][0]["path"]).await.ok();
        }
        let game = bob.act(&game, "resign").await.ok();
        assert_eq!(game["outcome"]["reason"], "resignation");
        assert_eq!(ann.get("/me/games").await.ok()["items"][0]["result"], "loss");

        let pdn = ann.get(&format!("/games/{}/pdn", id(&game))).await.text;
        let record = damka_rules::pdn::read_games(pdn.as_bytes(), None).next().unwrap().unwrap();
        assert!(record.has_setups() && record.tag("Red").is_some(), "{pdn}");
        let review = plies(&ann.get(&format!("/games/{}/review", id(&game))).await);
        assert_eq!(review.len(), record.plies().count());
        assert!(review[0]["scores"]["white"].as_i64() > Some(-300), "{}", review[0]);
        assert_eq!(review[review.len() - 1]["scores"]["white"], -30_000);
    }

    async fn a_challenge_for_three_waits_until_every_seat_is_taken(site: &mut Site) {
        let nobody = site.nobody();
        let [ann, bob, cid, dan] = futures::future::join_all([0; 4].map(|_| nobody.guest())).await.try_into().ok().unwrap();
        let challenge = ann.post("/challenges", json!({"variant": "trio"})).await.ok();
        let waiting = dan.accept(&challenge).await;
        assert_eq!((waiting.status, &waiting.json()["open_seats"]), (202, &json!(1)));
        assert_eq!(waiting.json()["players"][1]["id"], dan.user()["id"]);
        let left = dan.delete(&format!("/challenges/{}", id(&challenge))).await.ok();
        assert_eq!((&left["status"], &left["open_seats"]), (&json!("open"), &json!(2)));

        bob.accept(&challenge).await.ok();
        let game = cid.accept(&challenge).await.ok();
        dan.accept(&challenge).await.refused(409, "challenge_closed");
        ann.act(&game, "resign").await.ok();
        bob.act(&game, "resign").await.ok();

        let rematch = ann.act(&game, "rematch").await.ok();
        assert_eq!(bob.act(&game, "rematch").await.ok()["open_seats"], 1);
        assert_eq!(cid.delete(&format!("/challenges/{}", id(&rematch))).await.ok()["status"], "cancelled");
    }

    async fn a_deleted_user_gives_up_their_seat_at_a_challenge_for_three(site: &mut Site) {
        let (ann, bob) = (site.nobody().guest().await, site.nobody().register("bob").await);
        let challenge = ann.post("/challenges", json!({"variant": "trio"})).await.ok();
        assert_eq!(bob.accept(&challenge).await.ok()["open_seats"], 1);
        bob.send(Method::DELETE, "/me", json!({"password": "12345"})).await.ok();
        let path = format!("/challenges/{}", id(&challenge));
        eventually("the seat is free", async || (ann.get(&path).await.ok()["open_seats"] == 2).then_some(())).await;
        assert_eq!(site.nobody().guest().await.accept(&challenge).await.ok()["open_seats"], 1);
    }
}

#[tokio::test]
async fn computers_may_fill_a_table_but_not_overfill_it_and_nothing_is_rated() {
    let site = Site::alone(&[]).await;
    let ann = site.nobody().register("ann").await;
    let levels =
        |levels: &[u32]| levels.iter().map(|level| json!({"level": level})).collect::<Vec<_>>();
    let full = ann
        .post("/challenges", json!({"variant": "trio", "computers": levels(&[9, 1])}))
        .await
        .ok();
    assert_eq!(
        (&full["status"], &full["computers"]),
        (&json!("accepted"), &json!(levels(&[1, 9])))
    );
    ann.get(&format!("/games/{}", full["game"].as_str().unwrap())).await.ok();

    for (path, body, code) in [
        (
            "/challenges",
            json!({"variant": "trio", "computers": levels(&[1, 1, 1])}),
            "invalid_seats",
        ),
        (
            "/challenges",
            json!({"variant": "trio", "computers": levels(&[1, 1]), "lobby": true}),
            "invalid_seats",
        ),
        ("/challenges", json!({"variant": "trio", "computers": levels(&[11])}), "invalid_level"),
        ("/challenges", json!({"variant": "trio", "rated": true}), "cannot_be_rated"),
        ("/tickets", json!({"variant": "trio"}), "cannot_be_paired"),
        (
            "/analysis/lines",
            json!({"variant": "russian", "withdrawals": [{"side": "white", "plies": 0}]}),
            "invalid_withdrawal",
        ),
        (
            "/analysis/lines",
            json!({"variant": "trio", "withdrawals": [{"side": "red", "plies": 1}]}),
            "invalid_withdrawal",
        ),
    ] {
        ann.post(path, body).await.refused(422, code);
    }
}
