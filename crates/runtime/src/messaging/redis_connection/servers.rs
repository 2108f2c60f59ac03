//! The three ways in which Redis is run, and how an address names each.

use std::io;

use futures::future::{select_ok, try_join_all};
use redis::{
    AsyncConnectionConfig, Client, ErrorKind, Pipeline, ProtocolVersion, RedisError, RedisResult,
    TlsCertificates, Value, aio::MultiplexedConnection, cluster::ClusterClient,
    cluster_async::ClusterConnection,
};
use url::Url;

use super::TIMEOUT;

/// A command follows this many redirections, as slots move.
const REDIRECTIONS: u32 = 4;
const MAX_REDIRECTION_WAIT_MS: u64 = 50;

pub(crate) enum Servers {
    One(Client),
    Sentinel(Sentinels),
    Cluster(Box<ClusterClient>),
}

pub(crate) struct Sentinels {
    sentinels: Vec<Client>,
    /// What they call the primary.
    name: String,
    /// The primary's address, but for its host and port.
    primary: Url,
    ca: Option<Vec<u8>>,
}

#[derive(Clone)]
pub(crate) enum Connection {
    One(MultiplexedConnection),
    Cluster(ClusterConnection),
}

impl Servers {
    pub(super) fn parse(address: &str, ca: Option<&[u8]>) -> RedisResult<Self> {
        let (scheme, rest) = address.split_once("://").unwrap_or_default();
        let Some((scheme @ ("redis" | "rediss"), kind)) = scheme.split_once('+') else {
            return Ok(Self::One(client(address, ca)?));
        };
        let mut first = Url::parse(&format!("{scheme}://{rest}")).map_err(wrong)?;
        let options: Vec<(String, String)> = first.query_pairs().into_owned().collect();
        first.set_query(None);
        let (mut nodes, mut sentinel_password) = (vec![first.clone()], None);
        for (option, value) in &options {
            match (option.as_str(), kind) {
                ("node", _) => nodes.push(at(&first, value)?),
                ("sentinel_password", "sentinel") => sentinel_password = Some(value.as_str()),
                _ => return Err(wrong("it has an option other than node and sentinel_password")),
            }
        }
        match kind {
            "cluster" => Ok(Self::Cluster(cluster(&nodes, ca)?.into())),
            "sentinel" => Ok(Self::Sentinel(Sentinels::new(nodes, sentinel_password, ca)?)),
            _ => Err(wrong("its scheme may end only in +cluster or +sentinel")),
        }
    }

    /// The number of the database. A cluster and the primary of sentinels use the first.
    pub(super) fn database(&self) -> i64 {
        match self {
            Self::One(client) => client.get_connection_info().redis_settings().db(),
            Self::Sentinel(_) | Self::Cluster(_) => 0,
        }
    }

    /// Also returns the one server's client, unless it is a cluster.
    pub(super) async fn dial(&self) -> RedisResult<(Connection, Option<Client>)> {
        let client = match self {
            Self::One(client) => client.clone(),
            Self::Sentinel(sentinels) => sentinels.primary().await?,
            Self::Cluster(cluster) => {
                return Ok((Connection::Cluster(cluster.get_async_connection().await?), None));
            }
        };
        Ok((Connection::One(connect(&client).await?), Some(client)))
    }
}

impl Sentinels {
    fn new(nodes: Vec<Url>, password: Option<&str>, ca: Option<&[u8]>) -> RedisResult<Self> {
        let mut primary = nodes[0].clone();
        let name = primary.path().trim_matches('/').to_owned();
        if name.is_empty() {
            return Err(wrong("it must end in /NAME, the sentinels' name for the primary"));
        }
        primary.set_path("");
        let sentinel = |mut node: Url| {
            node.set_path("");
            let is_set = node.set_username("").and(node.set_password(password));
            is_set.map_err(|()| wrong("it has no host"))?;
            client(node.as_str(), ca)
        };
        let sentinels = nodes.into_iter().map(sentinel).collect::<RedisResult<_>>()?;
        Ok(Self { sentinels, name, primary, ca: ca.map(<[u8]>::to_vec) })
    }

    /// The primary, as the first sentinel to answer knows it.
    pub(super) async fn primary(&self) -> RedisResult<Client> {
        let ask = async |sentinel: &Client| {
            let mut question = redis::cmd("SENTINEL");
            question.arg("GET-MASTER-ADDR-BY-NAME").arg(&self.name);
            let answer: Option<(String, u16)> =
                question.query_async(&mut connect(sentinel).await?).await?;
            answer.ok_or_else(|| wrong("the sentinels know no primary of that name"))
        };
        let asked: Vec<_> = self.sentinels.iter().map(|it| Box::pin(ask(it))).collect();
        let (host, port) = select_ok(asked).await?.0;
        let host = if host.contains(':') { format!("[{host}]") } else { host };
        client(at(&self.primary, &format!("{host}:{port}"))?.as_str(), self.ca.as_deref())
    }
}

impl Connection {
    /// The answers, as an array. In a cluster each command goes to the server of its own key.
    pub(super) async fn run(&mut self, commands: &Pipeline) -> RedisResult<Value> {
        match self {
            Self::One(connection) => commands.query_async(connection).await,
            Self::Cluster(cluster) => {
                let send = |command: &redis::Cmd| {
                    let (command, mut cluster) = (command.clone(), cluster.clone());
                    async move { command.query_async(&mut cluster).await }
                };
                let sent: Vec<_> = commands.cmd_iter().map(send).collect();
                Ok(Value::Array(try_join_all(sent).await?))
            }
        }
    }
}

async fn connect(client: &Client) -> RedisResult<MultiplexedConnection> {
    let config = AsyncConnectionConfig::new()
        .set_connection_timeout(Some(TIMEOUT))
        .set_response_timeout(Some(TIMEOUT));
    client.get_multiplexed_async_connection_with_config(&config).await
}

fn client(url: &str, ca: Option<&[u8]>) -> RedisResult<Client> {
    match certificates(ca) {
        Some(certificates) => Client::build_with_tls(url, certificates),
        None => Client::open(url),
    }
}

fn cluster(nodes: &[Url], ca: Option<&[u8]>) -> RedisResult<ClusterClient> {
    let builder = ClusterClient::builder(nodes.iter().map(Url::as_str))
        .use_protocol(ProtocolVersion::RESP3)
        // A server that is silent must leave time to ask the others.
        .connection_timeout(TIMEOUT / 4)
        .response_timeout(TIMEOUT)
        .retries(REDIRECTIONS)
        .min_retry_wait(1)
        .max_retry_wait(MAX_REDIRECTION_WAIT_MS);
    certificates(ca).into_iter().fold(builder, |builder, ca| builder.certs(ca)).build()
}

fn certificates(ca: Option<&[u8]>) -> Option<TlsCertificates> {
    ca.map(|ca| TlsCertificates { client_tls: None, root_cert: Some(ca.to_vec()) })
}

/// The same address, at another `HOST:PORT`.
fn at(url: &Url, node: &str) -> RedisResult<Url> {
    let bad = || wrong("a node is written as HOST:PORT");
    let (host, port) = node.rsplit_once(':').ok_or_else(bad)?;
    let mut url = url.clone();
    url.set_host(Some(host)).map_err(|_| bad())?;
    url.set_port(Some(port.parse().map_err(|_| bad())?)).map_err(|()| bad())?;
    Ok(url)
}

fn wrong(cause: impl ToString) -> RedisError {
    (ErrorKind::InvalidClientConfig, "the address is wrong", cause.to_string()).into()
}

pub(crate) async fn in_time<T>(work: impl Future<Output = RedisResult<T>>) -> RedisResult<T> {
    tokio::time::timeout(TIMEOUT, work).await.map_err(io::Error::from)?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentinels_get_their_own_password_and_never_the_primarys() {
        let address = "redis+sentinel://:secret@a:1/main?node=b:2&sentinel_password=other";
        let Ok(Servers::Sentinel(found)) = Servers::parse(address, None) else { panic!() };
        let sentinels = found.sentinels.iter().map(Client::get_connection_info);
        let sentinels =
            sentinels.map(|it| format!("{} {:?}", it.addr(), it.redis_settings().password()));
        assert_eq!(Vec::from_iter(sentinels), [r#"a:1 Some("other")"#, r#"b:2 Some("other")"#]);
        assert_eq!((&*found.name, found.primary.password()), ("main", Some("secret")));
    }

    #[test]
    fn a_wrong_address_is_refused_with_its_cause_and_without_its_password() {
        for (address, cause) in [
            ("redis+sentinel://:secret@a:1", "/NAME"),
            ("redis+cluster://:secret@a:1?node=b", "HOST:PORT"),
            ("redis+cluster://:secret@a:1?nodes=b:2", "option"),
            ("redis+ring://:secret@a:1", "+cluster"),
        ] {
            let error = Servers::parse(address, None).err().unwrap().to_string();
            assert!(error.contains(cause) && !error.contains("secret"), "{error}");
        }
    }
}
