//! Starts the chosen services, each after those that it calls, and joins them up.

use std::{collections::HashMap, fs::File, num::NonZeroUsize, thread};

use anyhow::{Context as _, Result, anyhow};
use damka_runtime::{Context, Database, Readiness, Replicas, Tasks, server};
use tokio::net::TcpListener;
use tonic::service::Routes;

use super::{
    keys,
    options::{Options, Service, Switch},
    ports::Ports,
    redis::{self, REDIS},
    site::site,
};
use crate::storage::{STATEFUL, Unreached};

pub(super) struct Running {
    gateway: Tasks,
    services: Tasks,
    _lock: Option<File>,
}

impl Running {
    /// The gateway first, since what it has in flight needs the services.
    pub(super) async fn stop(&self) {
        self.gateway.stop().await;
        self.services.stop().await;
    }
}

/// Waits for as long as PostgreSQL or Redis is away, and fails at a wrong setting.
pub(super) async fn start(
    options: &Options,
    ports: Ports,
    readiness: &Readiness,
) -> Result<Running> {
    let stateful: Vec<_> = STATEFUL.into_iter().filter(|service| options.runs(*service)).collect();
    options.storage.check(&stateful)?;
    let has_files = !stateful.is_empty() && options.storage.is_on_sqlite();
    let lock = match options.is_alone() {
        // Two whole sites on one folder would not hear each other's moves.
        true => Some(options.storage.folder().lock()?),
        false => has_files.then(|| options.storage.folder().share()).transpose()?,
    };
    lock.iter().try_for_each(|_| options.storage.folder().check_whole())?;

    let service_key = keys::service_key(options)?;
    let redis = redis::connect(options, &ports, &service_key).await?;
    let context = Context { readiness: readiness.clone(), ..Context::new(service_key, redis) };
    if options.redis_url.is_some() {
        let bus = context.bus.clone();
        readiness.watch(&context.tasks, REDIS, move || {
            let bus = bus.clone();
            async move { bus.check().await }
        });
    }
    let mut wiring = Wiring { options, context: &context, ports: &ports, local: HashMap::new() };
    wiring.start_services().await?;
    let gateway = Context { tasks: Tasks::default(), ..context.clone() };
    if let Some(listener) = ports.http()? {
        wiring.start_gateway(&gateway, listener).await?;
    }
    if let Some(listener) = ports.grpc()? {
        server::serve(&context, listener, wiring.local.into_values().collect())?;
    }
    Ok(Running { gateway: gateway.tasks, services: context.tasks, _lock: lock })
}

struct Wiring<'a> {
    options: &'a Options,
    context: &'a Context,
    ports: &'a Ports,
    /// The services that run here, each with its full gRPC name.
    local: HashMap<Service, (&'static str, Routes)>,
}

impl Wiring<'_> {
    async fn start_services(&mut self) -> Result<()> {
        use Service::{Account, Chat, Coach, Engine, Game, Matchmaking, Rating};
        let (options, context) = (self.options, self.context);
        if options.runs(Account) {
            let keys = keys::signing_keys(options)?;
            let db = self.database(Account).await?;
            let routes = damka_account::start(context, db, &keys)?;
            self.local.insert(Account, (damka_account::SERVICE_NAME, routes));
        }
        if options.runs(Engine) {
            let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
            let threads = options.engine_threads.unwrap_or_else(cores);
            let in_data_folder = || options.storage.folder().0.join("endgames");
            let cache = options.engine_cache_dir.clone().unwrap_or_else(in_data_folder);
            let routes = damka_engine::start(threads, cache);
            self.local.insert(Engine, (damka_engine::SERVICE_NAME, routes));
        }
        if options.runs(Rating) {
            let peers = damka_rating::Peers { account: self.find(Account).await? };
            let db = self.database(Rating).await?;
            let routes = damka_rating::start(context, db, peers, options.rate_draws == Switch::On);
            self.local.insert(Rating, (damka_rating::SERVICE_NAME, routes));
        }
        if options.runs(Game) {
            let peers = damka_game::Peers {
                engine: self.find(Engine).await?,
                rating: self.find(Rating).await?,
                account: self.find(Account).await?,
            };
            let db = self.database(Game).await?;
            // It writes its first pulse, so an outage that begins just now stops it too.
            let start = async || {
                let routes =
                    damka_game::start(context, db.clone(), peers.clone(), options.draw_rules);
                let is_away = !options.storage.is_on_sqlite() || options.redis_url.is_some();
                let cause = anyhow!("can't write to the game database");
                routes.await.map_err(|_| Unreached { cause, is_away })
            };
            let routes = self.ports.wait_for("game_database", start).await?;
            self.local.insert(Game, (damka_game::SERVICE_NAME, routes));
        }
        if options.runs(Matchmaking) {
            let peers = damka_matchmaking::Peers {
                game: self.find(Game).await?,
                rating: self.find(Rating).await?,
                account: self.find(Account).await?,
            };
            let db = self.database(Matchmaking).await?;
            let routes = damka_matchmaking::start(context, db, peers);
            self.local.insert(Matchmaking, (damka_matchmaking::SERVICE_NAME, routes));
        }
        if options.runs(Chat) {
            let peers = damka_chat::Peers {
                game: self.find(Game).await?,
                account: self.find(Account).await?,
            };
            let db = self.database(Chat).await?;
            let routes = damka_chat::start(context, db, peers);
            self.local.insert(Chat, (damka_chat::SERVICE_NAME, routes));
        }
        if options.runs(Coach) {
            let peers = damka_coach::Peers {
                account: self.find(Account).await?,
                engine: self.find(Engine).await?,
                game: self.find(Game).await?,
            };
            let db = self.database(Coach).await?;
            let routes = damka_coach::start(context, db, peers);
            self.local.insert(Coach, (damka_coach::SERVICE_NAME, routes));
        }
        Ok(())
    }

    async fn start_gateway(&self, context: &Context, listener: TcpListener) -> Result<()> {
        let peers = damka_gateway::Peers {
            account: self.find(Service::Account).await?,
            chat: self.find(Service::Chat).await?,
            coach: self.find(Service::Coach).await?,
            game: self.find(Service::Game).await?,
            matchmaking: self.find(Service::Matchmaking).await?,
            rating: self.find(Service::Rating).await?,
        };
        let settings = damka_gateway::Settings {
            address: listener.local_addr()?,
            rate_limits: self.options.rate_limits == Switch::On,
            trusted_proxies: self.options.trusted_proxies.clone(),
            cors_origins: self.options.cors_origins.clone(),
            site: site(self.options.web_dir.as_deref())?,
            download_url: self.options.download_url.clone(),
            boards: super::boards::read(
                self.options.boards_dir.as_deref(),
                &self.options.storage.folder().0.join("boards"),
            )?,
        };
        damka_gateway::start(context, listener, peers, settings).await;
        Ok(())
    }

    async fn database(&self, service: Service) -> Result<Database> {
        let name = format!("{service}_database");
        let db =
            self.ports.wait_for(&name, async || self.options.storage.open(service).await).await?;
        let watched = db.clone();
        self.context.readiness.watch(&self.context.tasks, &name, move || {
            let db = watched.clone();
            async move { Ok(db.check().await?) }
        });
        Ok(db)
    }

    /// At its address if it has one, so that a process with its own replica still uses the others.
    async fn find(&self, service: Service) -> Result<Replicas> {
        let addresses = self.options.addresses(service);
        if !addresses.is_empty() {
            return Ok(
                Replicas::remote(self.context, &service.to_string(), addresses.to_vec()).await
            );
        }
        let missing =
            || format!("the {service} service is not run here, so --{service}-address is needed");
        let (_, routes) = self.local.get(&service).with_context(missing)?;
        Ok(Replicas::local(self.context, routes.clone()))
    }
}
