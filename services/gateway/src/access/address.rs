//! Where a request comes from: whose address, and which site's page.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::{HeaderMap, header};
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

    /// Whether it is a loopback address. IPv6's is all zeros once it is cut to its /64.
    pub(crate) fn is_this_machine(self) -> bool {
        self.0.is_loopback() || self.0.is_unspecified()
    }
}

/// Some proxies add the port.
fn parse(hop: &str) -> Option<IpAddr> {
    hop.trim().parse().ok().or_else(|| Some(hop.trim().parse::<std::net::SocketAddr>().ok()?.ip()))
}

/// Whether our own page sent this. What is no browser names no origin, and passes.
///
/// Over plain HTTP a browser sends no `Sec-Fetch-Site`, and a proxy may have replaced `Host`. So
/// our client adds a header, which a browser lets another site's page add only after asking us. We
/// never allow credentials in that answer, so such a request neither carries nor keeps a cookie.
pub(crate) fn is_own_page(headers: &HeaderMap) -> bool {
    if let Some(site) = headers.get("sec-fetch-site") {
        return site == "same-origin" || site == "none";
    }
    let origin = headers.get(header::ORIGIN).filter(|_| !headers.contains_key("x-requested-with"));
    let Some(origin) = origin else { return true };
    let host =
        origin.to_str().ok().and_then(|origin| origin.split_once("://")).map(|(_, host)| host);
    ["host", "x-forwarded-host"]
        .iter()
        .any(|name| headers.get(*name).is_some_and(|ours| host.is_some_and(|host| ours == host)))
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
