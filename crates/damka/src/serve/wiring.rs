//! Starts the chosen services, each after those that it calls, and joins them up.

use std::{
    collections::HashMap,
    fs::{self, File},
    net::SocketAddr,
    num::NonZeroUsize,
    path::{Component, Path},
    sync::Arc,
    thread,
};

use anyhow::{Context as _, Result, anyhow, ensure};
use damka_gateway::Site;
use damka_proto as proto;
use damka_runtime::{Context, Redis, Replicas, server};
use tokio::net::TcpListener;
use tonic::service::Routes;

use super::{
    data::Data,
    options::{Options, Service, Switch},
};

/// The services that publish on the bus or listen to it.
const ON_THE_BUS: [Service; 5] =
    [Service::Gateway, Service::Game, Service::Matchmaking, Service::Account, Service::Chat];

pub(super) struct Running {
    pub(super) context: Context,
    _lock: Option<File>,
}

/// Also returns the address of the gateway, or of gRPC if there is no gateway.
pub(super) async fn start(options: &Options) -> Result<(Running, SocketAddr)> {
    let (http, grpc) = match (options.runs(Service::Gateway), &options.grpc_listen) {
        (true, None) => (Some(bind(&options.listen).await?), None),
        (true, Some(grpc)) => (Some(bind(&options.listen).await?), Some(bind(grpc).await?)),
        (false, grpc) => (None, Some(bind(grpc.as_ref().unwrap_or(&options.listen)).await?)),
    };
    let address = http.as_ref().or(grpc.as_ref()).context("nothing listens")?.local_addr()?;

    let (data, lock) = Data::open(options)?;
    let context = Context::new(data.service_key()?, redis(options).await?);
    let mut wiring = Wiring { options, context: &context, local: HashMap::new() };
    wiring.start_services(&data).await?;
    if let Some(listener) = http {
        wiring.start_gateway(listener).await?;
    }
    if let Some(listener) = grpc {
        server::serve(&context, listener, wiring.local.into_values().collect()).await?;
    }
    Ok((Running { context, _lock: lock }, address))
}

struct Wiring<'a> {
    options: &'a Options,
    context: &'a Context,
    /// The services that run here, each with its full gRPC name.
    local: HashMap<Service, (&'static str, Routes)>,
}

impl Wiring<'_> {
    async fn start_services(&mut self, data: &Data<'_>) -> Result<()> {
        use Service::{Account, Chat, Engine, Game, Matchmaking, Rating};
        let (options, context) = (self.options, self.context);
        if options.runs(Account) {
            let keys = data.signing_keys()?;
            let db = data.database::<damka_account::Migrator>(Account).await?;
            let name = proto::account::v1::account_service_server::SERVICE_NAME;
            self.local.insert(Account, (name, damka_account::start(context, db, &keys)?));
        }
        if options.runs(Engine) {
            let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
            let name = proto::engine::v1::engine_service_server::SERVICE_NAME;
            self.local.insert(
                Engine,
                (name, damka_engine::start(options.engine_threads.unwrap_or_else(cores))),
            );
        }
        if options.runs(Rating) {
            let account = self.find(Account).await?;
            let db = data.database::<damka_rating::Migrator>(Rating).await?;
            let name = proto::rating::v1::rating_service_server::SERVICE_NAME;
            self.local.insert(
                Rating,
                (
                    name,
                    damka_rating::start(context, db, &account, options.rate_draws == Switch::On),
                ),
            );
        }
        if options.runs(Game) {
            let peers = damka_game::Peers {
                engine: &self.find(Engine).await?,
                rating: &self.find(Rating).await?,
                account: &self.find(Account).await?,
            };
            let db = data.database::<damka_game::Migrator>(Game).await?;
            let routes = damka_game::start(context, db, peers, options.draw_rules).await;
            let name = proto::game::v1::game_service_server::SERVICE_NAME;
            self.local.insert(
                Game,
                (name, routes.map_err(|_| anyhow!("can't write to the game database"))?),
            );
        }
        if options.runs(Matchmaking) {
            let peers = damka_matchmaking::Peers {
                game: &self.find(Game).await?,
                rating: &self.find(Rating).await?,
                account: &self.find(Account).await?,
            };
            let db = data.database::<damka_matchmaking::Migrator>(Matchmaking).await?;
            let name = proto::matchmaking::v1::matchmaking_service_server::SERVICE_NAME;
            self.local.insert(Matchmaking, (name, damka_matchmaking::start(context, db, peers)));
        }
        if options.runs(Chat) {
            let (game, account) = (self.find(Game).await?, self.find(Account).await?);
            let db = data.database::<damka_chat::Migrator>(Chat).await?;
            let name = proto::chat::v1::chat_service_server::SERVICE_NAME;
            self.local.insert(Chat, (name, damka_chat::start(context, db, &game, &account)));
        }
        Ok(())
    }

    async fn start_gateway(&self, listener: TcpListener) -> Result<()> {
        let peers = damka_gateway::Peers {
            account: self.find(Service::Account).await?,
            chat: self.find(Service::Chat).await?,
            game: self.find(Service::Game).await?,
            matchmaking: self.find(Service::Matchmaking).await?,
            rating: self.find(Service::Rating).await?,
        };
        let settings = damka_gateway::Settings {
            rate_limits: self.options.rate_limits == Switch::On,
            trusted_proxies: self.options.trusted_proxies.clone(),
            cors_origins: self.options.cors_origins.clone(),
            site: site(self.options.web_dir.as_deref())?,
        };
        damka_gateway::start(self.context, listener, peers, settings).await;
        Ok(())
    }

    /// At its address if it has one, so that a process with its own replica still uses the others.
    async fn find(&self, service: Service) -> Result<Replicas> {
        let addresses = self.options.addresses(service);
        if !addresses.is_empty() {
            return Ok(Replicas::remote(self.context, addresses.to_vec()).await);
        }
        let missing =
            || format!("the {service} service is not run here, so --{service}-address is needed");
        let (_, routes) = self.local.get(&service).with_context(missing)?;
        Ok(Replicas::local(self.context, routes.clone()))
    }
}

async fn bind(address: &str) -> Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("can't listen on {address}"))
}

async fn redis(options: &Options) -> Result<Option<Redis>> {
    let Some(url) = &options.redis_url else {
        let here = ON_THE_BUS.into_iter().filter(|service| options.runs(*service)).count();
        ensure!(
            here == 0 || here == ON_THE_BUS.len(),
            "--redis-url is needed when the services run in several processes"
        );
        return Ok(None);
    };
    Ok(Some(Redis::connect(url).await.map_err(|error| anyhow!("can't connect to Redis: {error}"))?))
}

fn site(folder: Option<&Path>) -> Result<Site> {
    let Some(folder) = folder.map(Path::to_owned) else { return Ok(Arc::new(damka_web::file)) };
    ensure!(
        folder.join("index.html").is_file(),
        "--web-dir: {} has no index.html",
        folder.display()
    );
    Ok(Arc::new(move |path| {
        let stays_inside =
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        stays_inside.then(|| fs::read(folder.join(path)).ok()).flatten().map(Into::into)
    }))
}
