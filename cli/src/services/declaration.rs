//! What the table says of a service.

use std::path::Path;

use anyhow::{Context as _, Result};
use damka_game_service::{Ends, shards::Databases};
use damka_runtime::{
    Context, Database, Peers, Secret,
    database::{self, Location},
};
use futures::future::LocalBoxFuture;
use sea_orm::DbErr;
use sea_orm_migration::MigratorTrait;
use tonic::service::Routes;

use super::options::ServiceOptions;

type Open = for<'a> fn(&'a Location) -> LocalBoxFuture<'a, Result<Database, DbErr>>;
type Start = for<'a> fn(&'a Launch<'a>) -> LocalBoxFuture<'a, Result<Routes>>;

pub(crate) struct Declaration {
    /// It names the service in flags, variables, files, databases and manifests.
    pub(crate) name: &'static str,
    /// How its database is opened and migrated, if it has one.
    pub(crate) database: Option<Open>,
    /// The names of the services that it calls.
    pub(crate) calls: &'static [&'static str],
    /// Those that only its outbox calls, and which may therefore start after it.
    pub(crate) tells: &'static [&'static str],
    /// Whether it must hear the bus or be heard on it, and so needs Redis in a cluster.
    pub(crate) uses_bus: bool,
    /// The ends of games with which game calls its method `ApplyGameEnds`.
    pub(crate) follows_game_ends: Option<Ends>,
    /// Its full name in gRPC, and how it starts. The gateway has neither, as it serves HTTP.
    pub(crate) grpc: Option<(&'static str, Start)>,
}

/// All that a service is given to start with.
pub(crate) struct Launch<'a> {
    pub(crate) context: &'a Context,
    pub(crate) database: Option<Database>,
    /// Only for the game service, and only on PostgreSQL.
    pub(crate) game_databases: Option<Databases>,
    pub(crate) peers: Peers,
    pub(crate) options: &'a ServiceOptions,
    pub(crate) data_folder: &'a Path,
    pub(crate) public_url: Option<&'a str>,
    /// Only a service that signs tokens asks for these, as other processes are not given them.
    pub(crate) signing_keys: &'a dyn Fn() -> Result<Vec<Secret>>,
}

impl Launch<'_> {
    pub(super) fn db(&self) -> Result<Database> {
        self.database.clone().context("the service's row in the table gives it no database")
    }
}

pub(super) fn open<M: MigratorTrait + 'static>(
    location: &Location,
) -> LocalBoxFuture<'_, Result<Database, DbErr>> {
    Box::pin(database::open::<M>(location))
}
