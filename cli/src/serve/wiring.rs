//! Starts the chosen services, each after those that it calls, and joins them up.

use std::{collections::HashMap, fs::File};

use anyhow::{Context as _, Result, anyhow};
use damka_runtime::{
    Context, Database, Error, Peers, Readiness, Replicas, Tasks,
    bus::{News, Topic},
    server::{self, Served},
};
use tokio::net::TcpListener;

use super::{
    keys,
    options::Options,
    ports::Ports,
    redis::{self, REDIS},
    web_client,
};
use crate::{
    services::{Launch, Service, options::Switch},
    storage::{Unreached, boards},
};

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
    let stateful: Vec<_> =
        Service::with_databases().into_iter().filter(|service| options.runs(*service)).collect();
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
    let tls = options.tls()?;
    let context = Context { readiness: readiness.clone(), tls, ..Context::new(service_key, redis) };
    if options.redis_url.is_some() {
        let bus = context.bus.clone();
        readiness.watch(&context.tasks, REDIS, move || {
            let bus = bus.clone();
            async move { bus.check().await }
        });
    }
    let here = || Service::all().filter(|service| options.runs(*service));
    let local = here().map(|service| (service, Replicas::default())).collect();
    let (wiring, mut served) =
        (Wiring { options, context: &context, ports: &ports, local }, Vec::new());
    for service in here() {
        served.extend(wiring.start_service(service).await?);
    }
    // The process that this one replaces may have ended between a commit and its announcement.
    for service in
        here().filter(|it| options.redis_url.is_some() && it.uses_bus && it.grpc.is_some())
    {
        context.bus.publish(Topic::gaps(), News::Restarted(service.name.to_owned()));
    }
    let gateway = Context { tasks: Tasks::default(), ..context.clone() };
    if let Some(listener) = ports.http()? {
        wiring.start_gateway(&gateway, listener).await?;
    }
    if let Some(listener) = ports.grpc()? {
        server::serve(&context, listener, served)?;
    }
    if options.can_back_up() {
        options.backups.start(&context.tasks, options.storage.folder(), options.boards_dir.clone());
    }
    Ok(Running { gateway: gateway.tasks, services: context.tasks, _lock: lock })
}

struct Wiring<'a> {
    options: &'a Options,
    context: &'a Context,
    ports: &'a Ports,
    /// The services that run here.
    local: HashMap<Service, Replicas>,
}

impl Wiring<'_> {
    async fn start_service(&self, service: Service) -> Result<Option<Served>> {
        let Some((grpc_name, start)) = service.grpc else { return Ok(None) };
        let options = self.options;
        let (peers, database) = (self.peers(service).await?, self.database(service).await?);
        let mut game_databases = None;
        if let Some(main) = database.as_ref().filter(|_| service == Service::GAME) {
            let open = async || options.storage.open_game_databases(main).await;
            game_databases = self.ports.wait_for("game_database", open).await?;
        }
        let launch = Launch {
            context: self.context,
            peers,
            database,
            game_databases,
            options: &options.for_services,
            data_folder: options.storage.folder().0,
            public_url: options.public_url.as_deref(),
            signing_keys: &|| keys::signing_keys(options),
        };
        // A service may write as it starts, so an outage that begins just now holds it up too.
        let has_servers = !options.storage.is_on_sqlite() || options.redis_url.is_some();
        let start = async || {
            start(&launch).await.map_err(|cause| match cause.downcast_ref::<Error>() {
                Some(error) if error.is_passing() => Unreached {
                    cause: anyhow!("can't write to the {service} database"),
                    is_away: has_servers,
                },
                _ => Unreached { cause, is_away: false },
            })
        };
        let routes = match launch.database {
            Some(_) => self.ports.wait_for(&format!("{service}_database"), start).await?,
            None => start().await?,
        };
        self.local[&service].serve_locally(routes.clone(), &self.context.service_key);
        let callers =
            Service::all().filter(|other| other.callees().any(|callee| callee == service));
        Ok(Some(Served {
            name: grpc_name,
            routes,
            callers: callers.map(|caller| caller.name).collect(),
        }))
    }

    async fn start_gateway(&self, context: &Context, listener: TcpListener) -> Result<()> {
        let peers = self.peers(Service::GATEWAY).await?;
        let client = web_client::files(self.options.web_dir.as_deref())?;
        let boards = boards::read(
            self.options.boards_dir.as_deref(),
            &self.options.storage.folder().0.join("boards"),
        )?;
        let branding = self.options.branding.read(&client, &boards)?;
        let settings = damka_gateway::Settings {
            address: listener.local_addr()?,
            public_url: self.options.public_url.clone(),
            rate_limits: self.options.rate_limits == Switch::On,
            trusted_proxies: self.options.trusted_proxies.clone(),
            cors_origins: self.options.cors_origins.clone(),
            site: branding.apply(client),
            download_url: self.options.download_url.clone(),
            branding,
            boards,
            backups: self
                .options
                .can_back_up()
                .then(|| self.options.backups.watch(self.options.storage.folder()))
                .flatten(),
        };
        damka_gateway::start(context, listener, &peers, settings).await;
        Ok(())
    }

    async fn database(&self, service: Service) -> Result<Option<Database>> {
        if service.database.is_none() {
            return Ok(None);
        }
        let name = format!("{service}_database");
        let db =
            self.ports.wait_for(&name, async || self.options.storage.open(service).await).await?;
        let watched = db.clone();
        self.context.readiness.watch(&self.context.tasks, &name, move || {
            let db = watched.clone();
            async move { Ok(db.check().await?) }
        });
        Ok(Some(db))
    }

    /// A service is called at its address if it has one, so that a process with a replica of its
    /// own still uses the others.
    async fn peers(&self, caller: Service) -> Result<Peers> {
        let mut peers = Peers::default();
        for service in caller.callees() {
            let missing = || {
                format!("the {service} service is not run here, so --{service}-address is needed")
            };
            let replicas = match self.options.addresses.of(service) {
                [] => self.local.get(&service).with_context(missing)?.clone(),
                addresses => Replicas::remote(self.context, service.name, addresses.to_vec()).await,
            };
            peers.0.insert(service.name, replicas);
        }
        Ok(peers)
    }
}
