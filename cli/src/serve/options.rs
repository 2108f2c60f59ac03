//! What an operator can choose.

use std::{net::IpAddr, path::PathBuf};

use anyhow::{Context, bail};
use clap::{Args, ValueEnum, value_parser};
use damka_runtime::{Tls, telemetry};
use http::HeaderValue;
use ipnet::IpNet;
use url::Url;

use super::{
    branding::BrandingOptions,
    peer_addresses::{Addresses, CLUSTER},
};
use crate::{
    admin::Schedule,
    services::{
        Service,
        options::{ServiceOptions, Switch},
    },
    storage::Storage,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum LogFormat {
    Text,
    Json,
}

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
    #[command(flatten)]
    pub(super) for_services: ServiceOptions,

    /// Boards of your own, a NAME.txt for each; `boards` in the data folder unless given
    #[arg(long, value_name = "DIR")]
    pub(super) boards_dir: Option<PathBuf>,
    /// Serve the web client from this folder, in place of the built-in one
    #[arg(long, value_name = "DIR")]
    pub(super) web_dir: Option<PathBuf>,
    /// The address at which users reach the site, such as https://damka.example, for links that it hands out
    #[arg(long, value_name = "URL", value_parser = crate::site_url::origin)]
    pub(super) public_url: Option<String>,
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
    #[command(flatten)]
    pub(super) backups: Schedule,
    #[command(flatten)]
    pub(super) branding: BrandingOptions,

    /// Redis or Valkey, between processes: redis://, redis+sentinel:// or redis+cluster://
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
    /// The authority that signs the services' certificates, in PEM; with it, gRPC uses mutual TLS
    #[arg(long, value_name = "FILE", help_heading = CLUSTER)]
    grpc_ca: Option<PathBuf>,
    /// This process's certificate, which has each of its services as a DNS name
    #[arg(long, value_name = "FILE", help_heading = CLUSTER)]
    grpc_certificate: Option<PathBuf>,
    /// That certificate's private key
    #[arg(long, value_name = "FILE", help_heading = CLUSTER)]
    grpc_key: Option<PathBuf>,
    #[command(flatten)]
    pub(super) addresses: Addresses,
}

impl Options {
    /// The options that `--help` must not show the values of.
    pub(crate) const SECRETS: [&str; 7] = [
        "database_url",
        "game_databases",
        "redis_url",
        "service_key",
        "sign_in_providers",
        "signing_keys",
        "smtp_url",
    ];

    pub(super) fn runs(&self, service: Service) -> bool {
        self.services.is_empty() || self.services.contains(&service)
    }

    /// The files are checked now, so that a wrong one stops the start.
    pub(super) fn tls(&self) -> anyhow::Result<Option<Tls>> {
        let tls = match (self.grpc_ca.clone(), self.grpc_certificate.clone(), self.grpc_key.clone())
        {
            (None, None, None) => return Ok(None),
            (Some(authorities), Some(certificate), Some(key)) => {
                Tls { authorities, certificate, key }
            }
            _ => bail!("give all of --grpc-ca, --grpc-certificate and --grpc-key, or none"),
        };
        let services = Vec::from_iter(
            Service::all().filter(|service| self.runs(*service)).map(|service| service.name),
        );
        tls.check(&services).context("the files for gRPC's TLS")?;
        Ok(Some(tls))
    }

    /// What traces call this process.
    pub(super) fn name(&self) -> String {
        match self.services[..] {
            [only] => format!("damka-{only}"),
            _ => "damka".to_owned(),
        }
    }

    /// Whether this process has all the site's data in its own folder.
    pub(super) fn can_back_up(&self) -> bool {
        self.is_alone() && self.storage.is_on_sqlite()
    }

    /// Whether this process is the whole site.
    pub(super) fn is_alone(&self) -> bool {
        self.redis_url.is_none() && Service::all().all(|service| self.runs(service))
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
