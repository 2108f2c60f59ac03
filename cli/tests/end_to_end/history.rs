use damka_rules::pdn::{Ending, read_games};
use serde_json::{Value, json};

use crate::harness::{Site, id};

on_every_layout! {
    async fn history_shows_points_and_ranks_and_is_filtered_and_paged(site: &mut Site) {
        let (me, rival) = (site.nobody().register("me_").await, site.nobody().register("rival").await);
        let won = me.beat(&rival).await;
        me.await_rating(1).await;
        let lost = rival.beat(&me).await;
        me.await_rating(2).await;
        let casual = me.open(&rival, me.game_against(&rival, json!({"variant": "giveaway", "rated": false})).await).await;
        me.act(&casual, "resign").await.ok();

        let first = me.get("/me/games?limit=2").await.ok();
        let (newest, middle) = (&first["items"][0], &first["items"][1]);
        assert_eq!((id(newest), &newest["points"], &newest["opponent"]["rank"]), (id(&casual), &Value::Null, &Value::Null));
        assert_eq!((id(middle), &middle["result"], &middle["points"]), (id(&lost), &json!("loss"), &json!(-22)));
        assert_eq!(middle["opponent"], json!({"side": "white", "user": rival.user(), "rating": 1502, "rank": 1}));
        let rest = me.get(&format!("/me/games?limit=2&cursor={}", first["next"].as_str().unwrap())).await.ok();
        assert_eq!((id(&rest["items"][0]), &rest["next"]), (id(&won), &Value::Null));

        let favourite = format!("/me/games/{}/favourite", id(&lost));
        me.put(&favourite, Value::Null).await.ok();
        for (filter, game) in [("favourite=true", &lost), ("result=win", &won), ("variant=giveaway", &casual)] {
            assert_eq!(me.ids(&format!("/me/games?{filter}")).await, [id(game)], "{filter}");
        }
        assert!(rival.ids("/me/games?favourite=true").await.is_empty());
        site.nobody().guest().await.put(&favourite, Value::Null).await.refused(404, "not_in_history");
        me.delete(&favourite).await.ok();
        assert!(me.ids("/me/games?favourite=true").await.is_empty());

        let board = me.get("/leaderboards/russian").await.ok();
        assert_eq!(board["items"][1], json!({"user": me.user(), "rating": 1498, "games": 2, "rank": 2, "provisional": true, "speeds": {}}));
        let changes = me.get("/users/me_/ratings/russian").await.ok();
        assert_eq!((&changes["items"][0]["rating"], &changes["items"][1]["rating"]), (&json!(1498), &json!(1520)));
    }
}

#[tokio::test]
async fn a_game_and_a_history_of_many_pages_are_exported_as_pdn_that_replays() {
    let site = Site::alone(&[]).await;
    let (white, black) = (site.nobody().register("O'Маша").await, site.nobody().guest().await);
    let timed =
        white.game_against(&black, json!({"clock": {"initial_s": 600, "increment_s": 5}})).await;
    black.act(&white.open(&black, timed.clone()).await, "resign").await.ok();

    let pdn = site.nobody().get(&format!("/games/{}/pdn", id(&timed))).await;
    assert!(pdn.headers["content-disposition"].to_str().unwrap().ends_with(".pdn\""));
    let record = read_games(pdn.text.as_bytes(), None).next().unwrap().unwrap();
    assert_eq!((record.tag("White"), record.tag("TimeControl")), (Some("O'Маша"), Some("600+5")));
    assert_eq!(
        (record.main_line().count(), record.result()),
        (3, Some(Ending::Win(damka_rules::Side::White)))
    );
    assert_eq!(record.clock(1).unwrap().as_secs(), 600);

    for _ in 0..13 {
        futures::future::join_all((0..8).map(|_| white.beat(&black))).await;
    }
    let all = site.nobody().get("/users/O'Маша/pdn").await.text;
    let mut ids: Vec<_> = read_games(all.as_bytes(), None)
        .map(|game| game.unwrap().tag("GameId").unwrap().to_owned())
        .collect();
    assert_eq!(ids.last().unwrap(), id(&timed));
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 105);
}

#[tokio::test]
async fn an_operator_may_have_draws_rated() {
    let site = Site::alone(&["--rate-draws", "on"]).await;
    let (white, black) =
        (site.nobody().register("white").await, site.nobody().register("black").await);
    white.beat(&black).await;
    white.await_rating(1).await;
    let game = white.open(&black, white.game_against(&black, json!({})).await).await;
    white.act(&game, "draw").await.ok();
    black.act(&game, "draw").await.ok();
    assert_eq!(white.await_rating(2).await["rating"], 1518);
}
