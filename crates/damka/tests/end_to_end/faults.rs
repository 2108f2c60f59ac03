//! Processes die and freeze, and no acknowledged move is lost.

use std::time::Duration;

use damka_runtime::testing::rename_table;
use futures::future::join_all;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::harness::{Site, Table, play_all};

on_every_layout! {
    async fn after_kill_9_in_mid_game_every_acknowledged_move_is_there_and_play_goes_on(site: &mut Site) {
        let mut tables = Table::many(site, 8, json!({"variant": "canadian"})).await;
        let solo = json!({"variant": "russian", "computer": {"level": 10}, "side": "white"});
        let guest = tables[0].players[0].clone();
        let against_computer = guest.post("/games", solo).await.ok();
        play_all(&mut tables, 4).await;
        guest.play(&against_computer, "c3-d4").await.ok();

        let in_flight = join_all(tables.iter_mut().map(async |table| {
            for _ in 0..20 {
                if !table.try_move().await {
                    break;
                }
            }
        }));
        let kill = async {
            sleep(Duration::from_millis(60)).await;
            site.kill_all();
        };
        tokio::join!(in_flight, kill);
        site.start_all().await;

        for table in &tables {
            let stored = guest.reload(&table.game).await;
            assert!(stored["moves"].as_array().unwrap().starts_with(table.game["moves"].as_array().unwrap()));
        }
        play_all(&mut tables, 4).await;
        guest.await_game(&against_computer, |game| game["revision"] == 2).await;
    }

    async fn a_move_that_the_database_refuses_gets_503_and_succeeds_when_sent_again(site: &mut Site) {
        let mut tables = Table::many(site, 1, json!({})).await;
        let (table, db) = (&mut tables[0], site.database("game").await);
        rename_table(&db, "entries", "away").await;
        table.players[0].play(&table.game, "c3-d4").await.refused(503, "unavailable");
        rename_table(&db, "away", "entries").await;
        table.play(2).await;
    }

    async fn an_outage_longer_than_the_clock_flags_nobody(site: &mut Site) {
        let mut tables = Table::many(site, 1, json!({"clock": {"initial_s": 6}})).await;
        play_all(&mut tables, 3).await;
        site.kill_all();
        sleep(Duration::from_secs(8)).await;
        site.start_all().await;

        play_all(&mut tables, 1).await;
        let game = &tables[0].game;
        assert!(game["outcome"].is_null() && game["clocks"]["remaining_ms"]["black"].as_u64() > Some(0), "{game}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn when_a_game_replica_is_killed_the_other_takes_its_moves_and_its_flags() {
    let mut site = Site::cluster().await;
    let mut tables =
        Table::many(&site, 12, json!({"variant": "canadian", "clock": {"initial_s": 8}})).await;
    let mut watcher = tables[0].players[0].socket().await;
    play_all(&mut tables, 4).await;
    site.kill("game");
    play_all(&mut tables, 5).await;
    for table in &tables {
        watcher.watch(&table.game).await;
    }
    for _ in &tables {
        let game = watcher.expect("game").await["game"].take();
        assert_eq!(
            (&game["outcome"], &game["revision"]),
            (&json!({"winner": "white", "reason": "timeout"}), &json!(9))
        );
    }
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_replica_that_freezes_and_wakes_with_old_games_in_memory_doubles_nothing() {
    let mut site = Site::cluster().await;
    let mut tables =
        Table::many(&site, 12, json!({"variant": "canadian", "clock": {"initial_s": 60}})).await;
    let mut watcher = tables[0].players[0].socket().await;
    watcher.watch(&tables[0].game).await;
    play_all(&mut tables, 2).await;
    site.signal("game", "STOP");
    play_all(&mut tables, 12).await;
    site.signal("game", "CONT");
    play_all(&mut tables, 4).await;

    for played in tables[0].game["moves"].as_array().unwrap() {
        assert_eq!(watcher.expect("moved").await["move"], *played);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn games_go_on_without_the_other_services_and_a_result_waits_for_rating() {
    let mut site = Site::cluster().await;
    let (white, black) =
        (site.nobody().register("white").await, site.nobody().register("black").await);
    let game = white.game_against(&black, json!({})).await;
    let solo = json!({"variant": "russian", "computer": {"level": 1}, "side": "white", "clock": {"initial_s": 1}});
    let solo = white.post("/games", solo).await.ok();
    for service in ["account", "rating", "chat", "coach", "engine", "matchmaking", "matchmaking 2"]
    {
        site.kill(service);
    }

    white.play(&solo, "c3-d4").await.ok();
    black.act(&white.open(&black, game).await, "resign").await.ok();
    assert_eq!(white.get("/me/games").await.ok()["items"][0]["points"], Value::Null);
    white.get("/users/white").await.refused(503, "unavailable");
    assert_eq!(white.reload(&solo).await["revision"], 1);

    site.start_all().await;
    assert_eq!(white.await_rating(1).await["rating"], 1520);
    white.await_game(&solo, |game| game["revision"] == 2).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_watcher_gets_every_move_even_if_the_bus_loses_them() {
    let site = Site::cluster().await;
    let mut tables = Table::many(&site, 1, json!({"variant": "canadian"})).await;
    let mut watcher = tables[0].players[0].socket().await;
    watcher.watch(&tables[0].game).await;
    for _ in 0..3 {
        damka_runtime::testing::cut_subscribers().await;
        play_all(&mut tables, 2).await;
    }
    for played in tables[0].game["moves"].as_array().unwrap() {
        assert_eq!(watcher.expect("moved").await["move"], *played);
    }
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_service_that_hangs_holds_up_no_move_and_no_pairing() {
    let mut site = Site::cluster().await;
    let table = Table::many(&site, 1, json!({})).await.remove(0);
    let mut socket = table.players[0].socket().await;
    site.signal("chat", "STOP");
    site.signal("rating", "STOP");
    socket
        .send_text(
            &json!({"type": "chat", "id": 1, "game": table.game["id"], "text": "hi"}).to_string(),
        )
        .await;
    socket.send_text(&json!({"type": "move", "id": 2, "game": table.game["id"], "revision": 0, "path": ["c3", "d4"]}).to_string()).await;
    assert_eq!(socket.expect("ok").await["id"], 2);
    table.players[1].post("/tickets", json!({"variant": "russian"})).await.ok();
}
