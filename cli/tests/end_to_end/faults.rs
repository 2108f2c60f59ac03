//! Processes die and freeze, and no acknowledged move is lost.

use std::time::Duration;

use damka_runtime::testing::rename_table;
use futures::future::join_all;
use reqwest::Method;
use sea_orm::ConnectionTrait;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::harness::{Site, Table, eventually, id, play_all};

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

    async fn a_damaged_game_breaks_no_list_and_no_export(site: &mut Site) {
        let (white, black) = (site.nobody().register("white").await, site.nobody().register("black").await);
        let in_play = async || white.open(&black, white.game_against(&black, json!({})).await).await;
        let (live, past) = ([in_play().await, in_play().await], [white.beat(&black).await, white.beat(&black).await]);
        site.kill_all();
        let gap = format!("DELETE FROM entries WHERE seq = 2 AND game_id IN ('{}', '{}')", id(&live[0]), id(&past[0]));
        site.database("game").await.execute_unprepared(&gap).await.unwrap();
        site.start_all().await;

        assert_eq!(white.ids("/me/unfinished-games").await, [id(&live[1])]);
        for export in ["/users/white/pdn", "/me/export"] {
            let file = white.get(export).await;
            assert!(file.status == 200 && file.text.matches("[GameId").count() == 1, "{}", file.text);
        }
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

#[cfg(unix)]
#[tokio::test]
async fn a_server_that_is_starved_for_longer_than_the_clock_flags_nobody() {
    let mut site = Site::alone(&[]).await;
    let mut tables = Table::many(&site, 1, json!({"clock": {"initial_s": 7}})).await;
    play_all(&mut tables, 3).await;
    site.starve(Duration::from_secs(10)).await;

    play_all(&mut tables, 1).await;
    let game = &tables[0].game;
    assert!(game["clocks"]["remaining_ms"]["black"].as_u64() > Some(0), "{game}");
}

#[cfg(unix)]
#[tokio::test]
async fn a_freeze_during_a_search_is_not_charged_to_the_computer() {
    let mut site = Site::alone(&[]).await;
    let guest = site.nobody().guest().await;
    let solo = json!({"variant": "canadian", "computer": {"level": 10}, "side": "white", "clock": {"initial_s": 30}});
    let game = guest.post("/games", solo).await.ok();
    let reply_to = async |game: &Value| guest.play_path(game, &game["legal"][0]["path"]).await.ok();
    reply_to(&game).await;
    reply_to(&guest.await_game(&game, |game| game["revision"] == 2).await).await;
    sleep(Duration::from_millis(100)).await;
    site.signal("all", "STOP");
    sleep(Duration::from_secs(5)).await;
    site.signal("all", "CONT");

    // It may think for a twenty-fifth of its time.
    let game = guest.await_game(&game, |game| game["revision"] == 4).await;
    assert!(game["clocks"]["remaining_ms"]["black"].as_u64() > Some(27_000), "{game}");
}

#[tokio::test]
async fn the_log_does_not_say_that_an_outage_is_over_while_nothing_can_be_written() {
    let (mut site, log) =
        (Site::plan_alone(&["--log", "info"]), tempfile::NamedTempFile::new().unwrap());
    site.command("all").stderr(log.reopen().unwrap());
    site.start_all().await;
    let count = |words: &str| std::fs::read_to_string(&log).unwrap().matches(words).count();
    let full = |table| {
        format!(
            "CREATE TRIGGER full_{table} BEFORE INSERT ON {table} BEGIN SELECT RAISE(ABORT, 'disk is full'); END;"
        )
    };
    let db = site.database("game").await;
    db.execute_unprepared(&(full("pulses") + &full("outages"))).await.unwrap();
    sleep(Duration::from_secs(1)).await;
    let earlier = count("outage is over");
    sleep(Duration::from_secs(3)).await;
    assert_eq!((count("outage is over"), count("disk is full")), (earlier, 1));

    db.execute_unprepared("DROP TRIGGER full_pulses; DROP TRIGGER full_outages").await.unwrap();
    eventually("the outage is over", async || (count("outage is over") > earlier).then_some(()))
        .await;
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
    for service in [
        "account",
        "arbiter",
        "rating",
        "chat",
        "club",
        "coach",
        "engine",
        "library",
        "matchmaking",
        "matchmaking 2",
        "tournament",
    ] {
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

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_deletion_or_ban_while_account_or_chat_is_down_is_refused_whole_or_done_whole() {
    let mut site = Site::cluster().await;
    let register = async |name| site.nobody().register(name).await;
    let (staff, troll, leaver) =
        (register("staff").await, register("troll").await, register("leaver").await);
    site.admin(&["role", "staff", "moderator"]);
    leaver.post("/guest-book", json!({"text": "Goodbye."})).await.ok();
    let (game, mut socket) = (leaver.game_against(&troll, json!({})).await, troll.socket().await);
    let delete = async || leaver.send(Method::DELETE, "/me", json!({"password": "12345"})).await;
    let ban =
        async || staff.post("/moderation/actions", json!({"action": "ban", "user": "troll"})).await;

    site.kill("account");
    delete().await.refused(503, "unavailable");
    ban().await.refused(503, "unavailable");
    leaver.play(&game, "c3-d4").await.ok();
    site.start_all().await;
    eventually("account is back", async || (leaver.get("/me").await.status == 200).then_some(()))
        .await;
    assert!(staff.ids("/moderation/actions").await.is_empty());

    site.kill("chat");
    ban().await.refused(503, "unavailable");
    delete().await.ok();
    leaver.get("/me").await.refused(401, "token_revoked");
    troll.await_game(&game, |game| !game["outcome"].is_null()).await;
    site.start_all().await;
    let is_erased = async || {
        staff.get("/guest-book").await.json()["items"].as_array()?.is_empty().then_some(())
    };
    eventually("chat has erased what it missed", is_erased).await;

    ban().await.ok();
    assert_eq!(socket.expect("close").await["code"], 4401);
    assert_eq!(staff.ids("/moderation/actions").await.len(), 1);
}
