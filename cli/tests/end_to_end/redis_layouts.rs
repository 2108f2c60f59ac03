//! The bus, presence and rate limits on Redis Cluster and under Sentinel, and on Valkey.

use std::{collections::BTreeSet, time::Duration};

use damka_runtime::testing;
use serde_json::json;
use tokio::time::{sleep, timeout};

use crate::harness::{
    Site, Socket, Table, eventually, id, play_all,
    redis_nodes::{Node, naming},
};

/// Games at one gateway that are watched at another. They are enough to be on every primary.
struct Watched {
    site: Site,
    tables: Vec<Table>,
    watchers: Vec<Socket>,
    /// How many plies of each game the watchers have been checked for.
    seen: usize,
}

impl Watched {
    async fn on(redis: String) -> Self {
        let mut site = Site::plan_cluster_on(&testing::postgres_url(), redis, &["gateway 2"]).await;
        site.start_all().await;
        let terms = json!({"variant": "canadian", "clock": {"initial_s": 600}});
        let (tables, mut watchers) = (Table::many(&site, 12, terms).await, Vec::new());
        for table in &tables {
            let mut watcher = table.players[1].at(site.address_of("gateway 2")).socket().await;
            watcher.watch(&table.game).await;
            watchers.push(watcher);
        }
        let mut watched = Self { site, tables, watchers, seen: 0 };
        watched.assert_all_is_heard().await;
        watched
    }

    /// Moves are found even without the bus, so it is chat that shows the bus to be working.
    async fn assert_all_is_heard(&mut self) {
        play_all(&mut self.tables, 2).await;
        for (table, watcher) in self.tables.iter().zip(&mut self.watchers) {
            for played in &table.game["moves"].as_array().unwrap()[self.seen..] {
                assert_eq!(watcher.find(|frame| frame["type"] == "moved").await["move"], *played);
            }
            let (chat, mut tries) = (format!("/games/{}/chat", id(&table.game)), 0);
            let is_heard = async || {
                tries += 1;
                let text = format!("Round {} and try {tries}", self.seen);
                table.players[0].post(&chat, json!({"text": text})).await.ok();
                timeout(Duration::from_secs(1), watcher.find(|frame| frame["text"] == text))
                    .await
                    .ok()
            };
            eventually("chat is heard", is_heard).await;
        }
        self.seen += 2;
        let newcomer = self.site.nobody().guest().await.at(self.site.address_of("gateway 2"));
        let (_socket, nobody) = (newcomer.socket().await, self.site.nobody());
        let is_online =
            async || nobody.get("/online").await.text.contains(id(newcomer.user())).then_some(());
        eventually("the other gateway's user is online", is_online).await;
    }
}

async fn through_a_resharding_and_a_failover(program: &str) {
    let mut nodes = Node::cluster(program).await;
    let mut watched = Watched::on(format!("redis+cluster://{}", naming(&nodes[..3], ""))).await;
    for primary in &nodes[..3] {
        assert!(primary.ask("PUBSUB SHARDCHANNELS").contains("damka:"));
        assert!(primary.ask("KEYS *presence*").contains("damka:"));
    }

    // Every slot of the first primary that is in use moves, and games go on while they are half way.
    let (from, to) = (&nodes[0], &nodes[1]);
    let names = from.ask("PUBSUB SHARDCHANNELS") + &from.ask("KEYS *");
    let slots =
        names.lines().map(|name| from.ask(&format!("CLUSTER KEYSLOT {name}")).trim().to_owned());
    let slots = BTreeSet::from_iter(slots);
    slots.iter().for_each(|slot| from.begin_moving(slot, to));
    watched.assert_all_is_heard().await;
    slots.iter().for_each(|slot| from.finish_moving(slot, to));
    watched.assert_all_is_heard().await;

    drop(nodes.remove(1));
    watched.assert_all_is_heard().await;
}

async fn through_two_failovers(program: &str) {
    let (mut servers, mut sentinels) = Node::under_sentinels(program).await;
    let mut watched =
        Watched::on(format!("redis+sentinel://{}", naming(&sentinels, "/damka"))).await;

    drop((servers.remove(0), sentinels.remove(0)));
    watched.assert_all_is_heard().await;

    // This time the old primary runs on, and takes writes for a while.
    let primary = || sentinels[0].ask("SENTINEL GET-MASTER-ADDR-BY-NAME damka");
    let old = primary();
    sentinels[0].await_answer("SENTINEL FAILOVER damka", "OK").await;
    eventually("another is the primary", async || (primary() != old).then_some(())).await;
    watched.assert_all_is_heard().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_site_on_redis_cluster_goes_on_through_a_resharding_and_a_failover() {
    through_a_resharding_and_a_failover("redis-server").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Valkey"]
async fn a_site_on_a_cluster_of_valkey_goes_on_through_a_resharding_and_a_failover() {
    through_a_resharding_and_a_failover("valkey-server").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_site_under_redis_sentinel_goes_on_through_two_failovers() {
    through_two_failovers("redis-server").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Valkey"]
async fn a_site_under_valkeys_sentinels_goes_on_through_two_failovers() {
    through_two_failovers("valkey-server").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_second_gateway_gives_nobody_a_second_allowance() {
    let mut site = Site::plan_cluster(&["gateway 2"]).await;
    site.set("DAMKA_RATE_LIMITS", "on");
    site.start_all().await;
    let (user, mut passed) = (site.nobody().register("exporter").await, 0);
    // Ten exports are allowed at once, and then one in ten seconds.
    for gateway in ["gateway", "gateway 2"] {
        let user = user.at(site.address_of(gateway));
        while user.get("/me/export").await.status == 200 {
            passed += 1;
            sleep(Duration::from_millis(100)).await;
        }
    }
    assert!((10..16).contains(&passed), "{passed} passed");
}
