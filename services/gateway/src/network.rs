//! The addresses at which other devices on the network can open the site.

use std::net::{IpAddr, SocketAddr};

/// The origins that lead other devices to a gateway that listens here, the likeliest first. They
/// are looked up each time, since a laptop changes networks while it runs.
pub fn origins(listen: SocketAddr) -> Vec<String> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let connected = interfaces.iter().filter(|interface| interface.is_oper_up());
    origins_among(listen, connected.map(if_addrs::Interface::ip).collect())
}

fn origins_among(listen: SocketAddr, machine: Vec<IpAddr>) -> Vec<String> {
    let mut addresses = if listen.ip().is_unspecified() { machine } else { vec![listen.ip()] };
    addresses.retain(|address| match address {
        IpAddr::V4(address) => !address.is_loopback() && !address.is_link_local(),
        IpAddr::V6(address) => {
            listen.is_ipv6() && !address.is_loopback() && !address.is_unicast_link_local()
        }
    });
    addresses.sort_by_key(|address| match address {
        // Home and school routers use these two ranges. The third private one is Docker's choice.
        IpAddr::V4(address) if address.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(address) if address.octets()[0] == 10 => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(_) => 3,
    });
    let origin = |address| format!("http://{}", SocketAddr::new(address, listen.port()));
    addresses.into_iter().map(origin).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_that_lead_others_to_the_listener_are_named_and_the_likeliest_first() {
        let machine =
            ["127.0.0.1", "172.17.0.1", "::1", "fe80::1", "fd00::5", "169.254.3.4", "192.168.1.20"];
        let origins = |listen: &str| {
            origins_among(listen.parse().unwrap(), machine.map(|ip| ip.parse().unwrap()).into())
        };
        assert_eq!(origins("0.0.0.0:81"), ["http://192.168.1.20:81", "http://172.17.0.1:81"]);
        assert_eq!(origins("[::]:81")[2], "http://[fd00::5]:81");
        assert_eq!(origins("172.17.0.1:81"), ["http://172.17.0.1:81"]);
        assert_eq!(origins("127.0.0.1:81"), [""; 0]);
    }
}
