//! PostgreSQL and Redis fail over, fall silent or stop taking writes, and the site goes on.

use std::time::Duration;

use damka_runtime::testing;
use reqwest::Method;
use serde_json::json;
use tokio::time::sleep;

use crate::harness::{
    Reply, Site, Table, eventually, id, play_all,
    server::{Server, postgres_url},
    stores::Stores,
};

async fn cluster_with_its_own_stores() -> (Site, Stores) {
    let stores = Stores::start().await;
    let mut site = stores.plan_site(&[]).await;
    site.open_private_port("game");
    site.start_all().await;
    (site, stores)
}

/// Waits until the game service's `/readyz` says this.
async fn await_readiness(site: &Site, words: &str) {
    let says = async || site.private("game", "/readyz").await.text.contains(words).then_some(());
    eventually(words, says).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn after_a_failover_that_loses_commits_play_goes_on_and_no_news_of_accounts_is_skipped() {
    let (site, mut stores) = cluster_with_its_own_stores().await;
    let mut tables = Table::many(&site, 2, json!({})).await;
    play_all(&mut tables, 2).await;
    let (white, kept) = (tables[0].players[0].clone(), tables[0].game.clone());
    let mut watcher = white.socket().await;
    watcher.watch(&kept).await;
    let (lost, leaver) =
        (site.nobody().register("lost").await, site.nobody().register("leaver").await);
    let solo = json!({"variant": "russian", "one_screen": true});
    let games =
        [lost.post("/games", solo.clone()).await.ok(), leaver.post("/games", solo).await.ok()];
    let delete = json!({"password": "12345"});

    let standby = stores.synchronous_standby().await;
    stores.leave_behind(&standby).await;
    play_all(&mut tables, 2).await;
    watcher.find(|frame| frame["seq"] == 5).await;
    lost.send(Method::DELETE, "/me", delete.clone()).await.ok();
    white.await_game(&games[0], |game| !game["outcome"].is_null()).await;
    stores.postgres.primary.crash();
    stores.promote(standby).await;

    let snapshot = watcher.expect("game").await["game"].take();
    assert_eq!((&snapshot["seq"], &snapshot["moves"]), (&kept["seq"], &kept["moves"]));
    // Nobody watches the other game, so the replica still has its lost moves in memory.
    let stale = &tables[1].game;
    white.play_path(stale, &stale["legal"][0]["path"]).await.refused(409, "stale_revision");
    tables[0].game = kept;
    tables[0].play(1).await;
    assert_eq!(watcher.expect("moved").await["seq"], 4);
    assert_eq!(white.ids("/me/unfinished-games").await.len(), 2);
    white.act(&tables[1].game, "resign").await.ok();

    let is_deleted = async || {
        let status = leaver.send(Method::DELETE, "/me", delete.clone()).await.status;
        (status != 503).then_some(())
    };
    eventually("an account is deleted", is_deleted).await;
    eventually("its token ends", async || {
        (leaver.get("/me/games").await.status == 401).then_some(())
    })
    .await;
    white.await_game(&games[1], |game| !game["outcome"].is_null()).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_demoted_primary_makes_the_site_unready_and_holds_up_a_start_until_the_new_one_is_there()
{
    let (mut site, mut stores) = cluster_with_its_own_stores().await;
    let mut tables = Table::many(&site, 2, json!({})).await;
    let standby = stores.synchronous_standby().await;
    stores.postgres.primary.set("default_transaction_read_only", "on").await;
    await_readiness(&site, "Waiting for game_database").await;

    site.kill("rating");
    let promotion = tokio::spawn(async move {
        sleep(Duration::from_secs(3)).await;
        (stores.promote(standby).await, stores)
    });
    site.start_all().await;
    let _servers = promotion.await.unwrap();
    play_all(&mut tables, 2).await;
    await_readiness(&site, "ready").await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_service_with_nothing_to_write_leaves_a_primary_whose_standby_has_taken_over() {
    let (site, mut stores) = cluster_with_its_own_stores().await;
    site.nobody().register("before").await;
    let standby = stores.synchronous_standby().await;
    let old = stores.promote(standby).await;

    // Account commits nothing meanwhile, so no statement of its own shows it what has happened.
    let connections = "SELECT 1 FROM pg_stat_activity WHERE datname LIKE '%_account'";
    stores.postgres.primary.await_row(connections).await;
    let is_left = async || (!old.sql(connections).await).then_some(());
    eventually("the old primary is left", is_left).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn after_silent_connections_moves_are_stored_and_heard_and_flags_fall() {
    let (site, stores) = cluster_with_its_own_stores().await;
    let mut tables = Table::many(&site, 10, json!({"clock": {"initial_s": 8}})).await;
    let mut watcher = tables[0].players[0].socket().await;
    watcher.watch(&tables[0].game).await;
    play_all(&mut tables, 2).await;

    stores.postgres.silence();
    stores.redis.silence();
    let reopen = async {
        await_readiness(&site, "Waiting for game_database, redis").await;
        stores.postgres.reopen();
        stores.redis.reopen();
    };
    tokio::join!(play_all(&mut tables, 1), reopen);
    let end = watcher.find(|frame| frame["game"]["outcome"].is_object()).await;
    assert_eq!(end["game"]["outcome"], json!({"winner": "white", "reason": "timeout"}));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn no_win_is_claimed_from_a_player_whose_presence_redis_could_not_take() {
    let (site, stores) = cluster_with_its_own_stores().await;
    let mut tables = Table::many(&site, 1, json!({"clock": {"initial_s": 600}})).await;
    play_all(&mut tables, 3).await;
    let Table { players: [white, black], game } = &tables[0];
    let mut present = black.socket().await;

    // It refuses in three ways, with no break, for more than the minute that a claim needs.
    for commands in [
        &["CONFIG SET maxmemory 1"][..],
        &["REPLICAOF 127.0.0.1 0", "CONFIG SET maxmemory 0"],
        &["ACL SETUSER default -zadd", "REPLICAOF NO ONE"],
    ] {
        commands.iter().for_each(|command| stores.redis.primary.command(command));
        sleep(Duration::from_secs(22)).await;
        present.ok(json!({"type": "ping"})).await;
        let readiness =
            Reply::to(white.http.get(format!("http://{}/readyz", site.address()))).await;
        assert_eq!(readiness.status, 503, "{commands:?}");
    }
    white.act(game, "claim").await.refused(409, "opponent_present");
}

#[tokio::test]
#[ignore = "needs PostgreSQL, Redis and PgBouncer"]
async fn the_site_runs_behind_pgbouncer() {
    let server = testing::postgres_url();
    let pooler = Server::pooler_of(server.rsplit_once('@').unwrap().1);
    let mut site =
        Site::plan_cluster_on(&postgres_url(&pooler.address), testing::redis_url(), &[]).await;
    site.start_all().await;
    let (white, black) =
        (site.nobody().register("white").await, site.nobody().register("black").await);
    let game = white.beat(&black).await;
    assert_eq!(white.await_rating(1).await["rating"], 1520);
    assert_eq!(white.ids("/me/games").await, [id(&game)]);
}
