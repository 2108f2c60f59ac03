use serde_json::{Value, json};

use crate::harness::{Client, Site, id};

async fn own_turn(player: &Client, game: &Value) -> Value {
    player.await_game(game, |game| game["turn"] == "white" || !game["outcome"].is_null()).await
}

fn plies(game: &Value) -> usize {
    game["moves"].as_array().unwrap().len()
}

on_every_layout! {
    async fn a_guest_plays_the_computer_with_hints_undo_and_a_new_level(site: &mut Site) {
        let guest = site.nobody().guest().await;
        let new = json!({"variant": "russian", "computer": {"level": 1}, "side": "white"});
        let mut game = guest.post("/games", new).await.ok();
        let path = format!("/games/{}", id(&game));
        for _ in 0..2 {
            let hint = guest.get(&format!("{path}/hint")).await.ok();
            assert_eq!(hint["revision"], game["revision"]);
            game = own_turn(&guest, &guest.play_path(&game, &hint["move"]["path"]).await.ok()).await;
        }

        let undone = guest.post(&format!("{path}/undo"), json!({"count": 2})).await.ok();
        assert_eq!((plies(&undone), &undone["redoable_plies"]), (0, &json!(4)));
        assert_eq!(plies(&guest.act(&game, "redo").await.ok()), 2);
        assert_eq!(guest.act(&game, "redo").await.ok()["moves"], game["moves"]);

        game = guest.put(&format!("{path}/computer"), json!({"level": 6})).await.ok();
        assert_eq!(game["seats"][1], json!({"side": "black", "computer": {"level": 6}}));
        while game["outcome"].is_null() {
            game = own_turn(&guest, &guest.play_path(&game, &game["legal"][0]["path"]).await.ok()).await;
        }
        assert_eq!(game["outcome"]["winner"], "black");
        assert_eq!(guest.get("/me/games").await.ok()["items"][0]["points"], Value::Null);

        let rematch = guest.act(&game, "rematch").await.ok();
        let next = guest.await_game(&json!({"id": rematch["game"]}), |game| plies(game) == 1).await;
        assert_eq!(next["seats"][0], json!({"side": "white", "computer": {"level": 6}}));
    }
}

#[tokio::test]
async fn the_computer_answers_a_draw_offer_on_the_merits() {
    let site = Site::alone(&[]).await;
    let guest = site.nobody().guest().await;
    for (fen, accepts) in [("W:Wa1,c1,e1,g1:Bh8", true), ("W:Wa1:Bb8,d8,f8,h8", false)] {
        let new =
            json!({"variant": "russian", "computer": {"level": 1}, "side": "white", "fen": fen});
        let game = guest.act(&guest.post("/games", new).await.ok(), "draw").await.ok();
        let game = guest.await_game(&game, |game| game["draw_offers"] == json!([])).await;
        assert_eq!(game["outcome"]["reason"] == "agreement", accepts, "{fen}");
    }
}

#[tokio::test]
async fn every_variant_can_be_played_to_its_end_against_the_computer_and_opened_against_a_person() {
    let site = Site::alone(&[]).await;
    let (guest, friend) = (site.nobody().guest().await, site.nobody().guest().await);
    let variants = guest.get("/variants").await.ok();
    let variants = variants["items"].as_array().unwrap();
    assert_eq!(variants.len(), damka_rules::Variant::all().len());
    let play = async |variant: &Value| {
        let computers = vec![json!({"level": 1}); variant["sides"].as_array().unwrap().len() - 2];
        let terms = json!({"variant": variant["id"], "computers": computers});
        let game = guest.game_against(&friend, terms).await;
        assert_eq!(game["fen"], variant["start"]);
        let first = if game["turn"] == "white" { &guest } else { &friend };
        assert_eq!(first.play_path(&game, &game["legal"][0]["path"]).await.ok()["revision"], 1);

        let new = json!({"variant": variant["id"], "computer": {"level": 3}, "side": "white"});
        let mut game = own_turn(&guest, &guest.post("/games", new).await.ok()).await;
        while game["outcome"].is_null() {
            game = own_turn(&guest, &guest.play_path(&game, &game["legal"][0]["path"]).await.ok())
                .await;
        }
        assert!(plies(&game) > 3, "{game}");
    };
    futures::future::join_all(variants.iter().map(play)).await;
}
