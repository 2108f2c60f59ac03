//! What an operator can choose.

use std::{fmt, net::IpAddr, num::NonZeroUsize, path::PathBuf};

use clap::{Args, ValueEnum, value_parser};
use damka_rules::DrawRules;
use damka_runtime::telemetry;
use http::HeaderValue;
use ipnet::IpNet;
use url::Url;

use crate::storage::Storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum)]
pub(crate) enum Service {
    Gateway,
    Game,
    Matchmaking,
    Rating,
    Account,
    Chat,
    Coach,
    Engine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum LogFormat {
    Text,
    Json,
}

const CLUSTER: &str = "Cluster";

#[derive(Args)]
pub(crate) struct Options {
    /// The services to run; all unless given
    #[arg(value_name = "SERVICE", value_delimiter = ',')]
    services: Vec<Service>,

    /// A TOML file whose keys are these options, such as `data_dir`
    #[arg(long, value_name = "FILE")]
    pub(super) config: Option<PathBuf>,
    /// Where the gateway listens, or gRPC if the gateway is not run
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub(super) listen: String,
    /// A private address for /metrics, /healthz and /readyz
    #[arg(long, value_name = "ADDR")]
    pub(super) metrics_listen: Option<String>,
    /// Whether requests are limited by address and by user
    #[arg(long, default_value = "on")]
    pub(super) rate_limits: Switch,
    /// The proxies whose X-Forwarded-For is believed, as addresses or ranges
    #[arg(long, value_name = "CIDR", value_delimiter = ',', value_parser = range)]
    pub(super) trusted_proxies: Vec<IpNet>,
    /// Other sites whose pages may call the API, such as https://app.example, or *
    #[arg(long, value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    pub(super) cors_origins: Vec<HeaderValue>,
    /// How International and English games are drawn unless a game chooses: house or federation
    #[arg(long, value_name = "RULES", default_value = "house")]
    pub(super) draw_rules: DrawRules,
    /// Whether a draw moves points in the usual Elo way
    #[arg(long, default_value = "off")]
    pub(super) rate_draws: Switch,
    /// How many searches run at a time; one for each core unless given
    #[arg(long, value_name = "N")]
    pub(super) engine_threads: Option<NonZeroUsize>,
    /// Where the engine keeps the endgame tables that it makes; `endgames` in the data folder unless given
    #[arg(long, value_name = "DIR")]
    pub(super) engine_cache_dir: Option<PathBuf>,
    /// Boards of your own, a NAME.txt for each; `boards` in the data folder unless given
    #[arg(long, value_name = "DIR")]
    pub(super) boards_dir: Option<PathBuf>,
    /// Serve the web client from this folder, in place of the built-in one
    #[arg(long, value_name = "DIR")]
    pub(super) web_dir: Option<PathBuf>,
    /// Where players can get the release archive; the page on playing offline links to it
    #[arg(long, value_name = "URL", value_parser = link)]
    pub(super) download_url: Option<String>,
    /// What to log, as a tracing filter
    #[arg(long, value_name = "FILTER", default_value = telemetry::DEFAULT_FILTER)]
    pub(super) log: String,
    /// How to write the log
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    pub(super) log_format: LogFormat,
    #[command(flatten)]
    pub(super) storage: Storage,

    /// Redis, for the bus and presence between processes
    #[arg(long, value_name = "URL", help_heading = CLUSTER)]
    pub(super) redis_url: Option<String>,
    /// The private CA of Redis's certificate, in PEM
    #[arg(long, value_name = "FILE", help_heading = CLUSTER)]
    pub(super) redis_ca: Option<PathBuf>,
    /// How long to go on serving, though unready, after a signal to stop
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = value_parser!(u64).range(..=300), help_heading = CLUSTER)]
    pub(super) drain_delay: u64,
    /// The credential that services show each other: 32 or more random characters
    #[arg(long, value_name = "KEY", help_heading = CLUSTER)]
    pub(super) service_key: Option<String>,
    /// The account service's keys for tokens, like the above: the first signs, and all verify
    #[arg(long, value_name = "KEYS", value_delimiter = ',', help_heading = CLUSTER)]
    pub(super) signing_keys: Vec<String>,
    /// Where gRPC listens
    #[arg(long, value_name = "ADDR", help_heading = CLUSTER)]
    pub(super) grpc_listen: Option<String>,
    /// The account service's replicas; every address that a name resolves to is used
    #[arg(long, value_name = "HOST:PORT", value_delimiter = ',', value_parser = address, help_heading = CLUSTER)]
    account_address: Vec<String>,
    /// The chat service's replicas
    #[arg(long, value_name = "HOST:PORT", value_delimiter = ',', value_parser = address, help_heading = CLUSTER)]
    chat_address: Vec<String>,
    /// The coach service's replicas
    #[arg(long, value_name = "HOST:PORT", value_delimiter = ',', value_parser = address, help_heading = CLUSTER)]
    coach_address: Vec<String>,
    /// The engine service's replicas
    #[arg(long, value_name = "HOST:PORT", value_delimiter = ',', value_parser = address, help_heading = CLUSTER)]
    engine_address: Vec<String>,
    /// The game service's replicas
    #[arg(long, value_name = "HOST:PORT", value_delimiter = ',', value_parser = address, help_heading = CLUSTER)]
    game_address: Vec<String>,
    /// The matchmaking service's replicas
    #[arg(long, value_name = "HOST:PORT", value_delimiter = ',', value_parser = address, help_heading = CLUSTER)]
    matchmaking_address: Vec<String>,
    /// The rating service's replicas
    #[arg(long, value_name = "HOST:PORT", value_delimiter = ',', value_parser = address, help_heading = CLUSTER)]
    rating_address: Vec<String>,
}

impl Options {
    /// The options that `--help` must not show the values of.
    pub(crate) const SECRETS: [&str; 4] =
        ["database_url", "redis_url", "service_key", "signing_keys"];

    pub(super) fn runs(&self, service: Service) -> bool {
        self.services.is_empty() || self.services.contains(&service)
    }

    /// What traces call this process.
    pub(super) fn name(&self) -> String {
        match self.services[..] {
            [only] => format!("damka-{only}"),
            _ => "damka".to_owned(),
        }
    }

    /// Whether this process is the whole site.
    pub(super) fn is_alone(&self) -> bool {
        self.redis_url.is_none()
            && Service::value_variants().iter().all(|service| self.runs(*service))
    }

    pub(super) fn addresses(&self, service: Service) -> &[String] {
        match service {
            Service::Gateway => &[],
            Service::Game => &self.game_address,
            Service::Matchmaking => &self.matchmaking_address,
            Service::Rating => &self.rating_address,
            Service::Account => &self.account_address,
            Service::Chat => &self.chat_address,
            Service::Coach => &self.coach_address,
            Service::Engine => &self.engine_address,
        }
    }
}

fn address(text: &str) -> Result<String, &'static str> {
    match text.trim().rsplit_once(':') {
        Some((host, port))
            if !host.is_empty() && !host.contains('/') && port.parse::<u16>().is_ok() =>
        {
            Ok(text.trim().to_owned())
        }
        _ => Err("write it as HOST:PORT"),
    }
}

fn range(text: &str) -> Result<IpNet, &'static str> {
    let one = || text.trim().parse::<IpAddr>().map(IpNet::from);
    text.trim()
        .parse()
        .or_else(|_| one())
        .map_err(|_| "write it as an IP address, or as ADDRESS/BITS")
}

fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let text = text.trim().trim_end_matches('/').to_lowercase();
    let is_origin = text.split_once("://").is_some_and(|(_, host)| !host.contains('/'));
    text.parse().ok().filter(|_| is_origin || text == "*").ok_or("write it as https://HOST, or *")
}

fn link(text: &str) -> Result<String, &'static str> {
    let link = Url::parse(text).ok().filter(|link| matches!(link.scheme(), "http" | "https"));
    link.map(String::from).ok_or("write it as https://HOST/PATH")
}

impl fmt::Display for Service {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}
