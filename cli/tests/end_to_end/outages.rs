//! An outage stops the clocks of those whom it touched, and no others.

use std::time::Duration;

use damka_runtime::testing;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::harness::{
    Site, Table, eventually, id, play_all,
    relay::Relay,
    server::{Server, postgres_url},
};

const OUTAGE: Duration = Duration::from_secs(8);

fn terms() -> Value {
    json!({"variant": "canadian", "clock": {"initial_s": 600}})
}

/// The time that White, who is to move, has been charged since the table's last move.
async fn charged(site: &Site, table: &Table) -> Duration {
    let left = |game: &Value| game["clocks"]["remaining_ms"]["white"].as_u64().unwrap();
    let (nobody, path) = (site.nobody(), format!("/games/{}", id(&table.game)));
    let read = async || Some(nobody.get(&path).await).filter(|reply| reply.status != 503);
    let now = eventually("the game's database is dialled", read).await.ok();
    Duration::from_millis(left(&table.game).saturating_sub(left(&now)))
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_silent_gateway_stops_the_clocks_of_its_own_players_alone() {
    let mut site = Site::plan_cluster(&["gateway 2"]).await;
    site.start_all().await;
    let mut tables = Vec::new();
    for gateway in ["gateway", "gateway 2"] {
        let nobody = site.nobody().at(site.address_of(gateway));
        let players = [nobody.guest().await, nobody.guest().await];
        tables.push(Table { game: players[0].game_against(&players[1], terms()).await, players });
    }
    // A pulse has to have named them.
    sleep(Duration::from_secs(2)).await;
    play_all(&mut tables, 2).await;

    site.signal("gateway 2", "STOP");
    sleep(OUTAGE).await;
    for signal in ["STOP", "CONT"] {
        site.signal("gateway 2", signal);
        sleep(Duration::from_secs(1)).await;
        let (untouched, touched) =
            (charged(&site, &tables[0]).await, charged(&site, &tables[1]).await);
        assert!(untouched > touched + OUTAGE / 2, "{untouched:?} and {touched:?}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_game_database_that_is_down_stops_its_own_games_alone() {
    let second = Server::new("postgres");
    let url = testing::create_postgres(&postgres_url(&second.address), "second").await;
    let mut site = Site::plan_cluster(&[]).await;
    site.set("DAMKA_GAME_DATABASES", &format!("second={url}"));
    site.start_all().await;
    let mut tables = Table::many(&site, 30, terms()).await;
    site.admin(&["move-shards", "second", "31"]);
    assert_eq!(site.admin(&["shards"]), "main 31\nsecond 31\n");
    play_all(&mut tables, 2).await;
    // Shards move in their order, so these have gone.
    let (mut moved, mut stayed): (Vec<_>, Vec<_>) =
        tables.into_iter().partition(|it| id(&it.game) < "V");

    second.crash();
    assert!(!moved[0].try_move().await && stayed[0].try_move().await);
    sleep(OUTAGE).await;
    second.start();
    let (touched, untouched) = (charged(&site, &moved[0]).await, charged(&site, &stayed[1]).await);
    assert!(untouched > touched + OUTAGE / 2, "{untouched:?} and {touched:?}");
    play_all(&mut moved, 2).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn the_moves_of_a_replica_that_is_cut_off_from_redis_still_reach_their_watchers() {
    let redis = Relay::to(testing::redis_url().trim_start_matches("redis://")).await;
    let mut site = Site::plan_cluster(&["game 2", "gateway 2"]).await;
    site.command("game 2").env("DAMKA_REDIS_URL", format!("redis://{}", redis.address));
    site.start_all().await;
    let mut tables = Table::many(&site, 16, terms()).await;
    let mut watcher = tables[0].players[0].at(site.address_of("gateway 2")).socket().await;
    for table in &tables {
        watcher.watch(&table.game).await;
    }
    redis.silence();
    // By then the gateways have stopped looking for what was lost as the replica fell silent.
    sleep(Duration::from_secs(16)).await;
    play_all(&mut tables, 1).await;
    for _ in &tables {
        watcher.expect("moved").await;
    }
}
