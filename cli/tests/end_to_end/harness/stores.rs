//! A PostgreSQL and a Redis that fail over as managed ones do, each behind an address that stays.

use std::{mem, time::Duration};

use tokio::time::sleep;

use super::{
    Site,
    relay::Relay,
    server::{Server, postgres_url, redis_url},
};

/// A test that has these needs a runtime with several threads.
pub(crate) struct Stores {
    pub(crate) postgres: Store,
    pub(crate) redis: Store,
}

pub(crate) struct Store {
    pub(crate) primary: Server,
    relay: Relay,
}

/// A PostgreSQL that follows the primary.
pub(crate) struct Standby {
    server: Server,
    replication: Relay,
}

impl Stores {
    pub(crate) async fn start() -> Self {
        Self { postgres: Store::start("postgres").await, redis: Store::start("redis").await }
    }

    /// A cluster on these, with these further replicas.
    pub(crate) async fn plan_site(&self, replicas: &[&'static str]) -> Site {
        let postgres = postgres_url(&self.postgres.relay.address);
        Site::plan_cluster_on(&postgres, redis_url(&self.redis.relay.address), replicas).await
    }

    /// `postgres` or `redis`.
    pub(crate) fn named(&self, kind: &str) -> &Store {
        if kind == "redis" { &self.redis } else { &self.postgres }
    }

    /// It has every commit that is acknowledged from now on.
    pub(crate) async fn synchronous_standby(&self) -> Standby {
        let primary = &self.postgres.primary;
        let replication = Relay::to(&primary.address).await;
        let server = Server::standby_of(&replication.address);
        primary.await_row("SELECT 1 FROM pg_stat_replication WHERE state = 'streaming'").await;
        primary.set("synchronous_standby_names", "*").await;
        primary.await_row("SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'").await;
        // This commit waits for the standby to have all the earlier ones.
        primary.sql("SELECT pg_logical_emit_message(true, '', '')").await;
        Standby { server, replication }
    }

    /// From now on the primary acknowledges commits that the standby never gets.
    pub(crate) async fn leave_behind(&self, standby: &Standby) {
        self.postgres.primary.set("synchronous_standby_names", "").await;
        standby.replication.silence();
    }

    /// Returns the old primary, whose connections stay open if it runs.
    pub(crate) async fn promote(&mut self, standby: Standby) -> Server {
        standby.server.sql("SELECT pg_promote()").await;
        // A managed server's name follows a moment later.
        sleep(Duration::from_secs(1)).await;
        self.postgres.replace(standby.server)
    }

    /// A new, empty Redis takes over. Returns the old one, which is now a read-only replica that
    /// has lost its primary.
    pub(crate) fn demote_redis(&mut self) -> Server {
        let old = self.redis.replace(Server::new("redis"));
        old.command("REPLICAOF 127.0.0.1 0");
        old
    }
}

impl Store {
    async fn start(kind: &'static str) -> Self {
        let primary = Server::new(kind);
        Self { relay: Relay::to(&primary.address).await, primary }
    }

    fn replace(&mut self, primary: Server) -> Server {
        self.relay.lead_to(&primary.address);
        mem::replace(&mut self.primary, primary)
    }

    /// The connections that are open, or are opened before [`Self::reopen`], never answer again.
    pub(crate) fn silence(&self) {
        self.relay.silence();
    }

    pub(crate) fn reopen(&self) {
        self.relay.lead_to(&self.primary.address);
    }
}
