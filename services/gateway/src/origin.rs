//! Where a request comes from: whose address, and which site's page.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::{HeaderMap, HeaderValue, header};
use ipnet::IpNet;

/// The client's address. For IPv6 it is the /64, as one subscriber has all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address(pub(crate) IpAddr);

impl Address {
    /// `X-Forwarded-For` is read from the right, and only as far as our own proxies wrote it.
    pub(crate) fn of(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut address = peer.to_canonical();
        while proxies.iter().any(|proxy| proxy.contains(&address))
            && let Some(hop) = hops.next().and_then(parse)
        {
            address = hop.to_canonical();
        }
        Self(match address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// Some proxies add the port.
fn parse(hop: &str) -> Option<IpAddr> {
    hop.trim().parse().ok().or_else(|| Some(hop.trim().parse::<std::net::SocketAddr>().ok()?.ip()))
}

/// Whether a browser says that our own page sent this. What is no browser says nothing, and passes.
pub(crate) fn is_own_page(headers: &HeaderMap) -> bool {
    if let Some(site) = headers.get("sec-fetch-site") {
        return site == "same-origin" || site == "none";
    }
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let host =
        origin.to_str().ok().and_then(|origin| origin.split_once("://")).map(|(_, host)| host);
    ["host", "x-forwarded-host"]
        .iter()
        .any(|name| headers.get(*name).is_some_and(|ours| host.is_some_and(|host| ours == host)))
}

/// Whether it is our page, or one that the operator has allowed.
pub(crate) fn is_allowed(headers: &HeaderMap, origins: &[HeaderValue]) -> bool {
    let is_listed =
        |origin: &HeaderValue| origins.iter().any(|allowed| allowed == "*" || allowed == origin);
    is_own_page(headers) || headers.get(header::ORIGIN).is_some_and(is_listed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_is_believed_only_from_our_proxies() {
        let proxies = ["127.0.1.0/24".parse().unwrap()];
        for (peer, forwarded, client) in [
            ("127.0.0.9", "192.0.2.1", "127.0.0.9"),
            ("127.0.1.1", "192.0.2.1", "192.0.2.1"),
            ("::ffff:127.0.1.1", "192.0.2.6, 192.0.2.1:443, 127.0.1.2", "192.0.2.1"),
            ("127.0.1.1", "192.0.2.6, nonsense", "127.0.1.1"),
            ("127.0.1.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ] {
            let headers = HeaderMap::from_iter([(
                "x-forwarded-for".parse().unwrap(),
                forwarded.parse().unwrap(),
            )]);
            assert_eq!(
                Address::of(peer.parse().unwrap(), &headers, &proxies).0.to_string(),
                client
            );
        }
    }
}
