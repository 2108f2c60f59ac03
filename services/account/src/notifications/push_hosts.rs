//! Where pushes may be sent. A subscription's address is user input, so without this anybody could have
//! the server send requests into its own network.

use std::str::FromStr;

use url::{Origin, Url};

/// Those of Chrome and the other Chromium browsers, Firefox, Safari and Edge. One that begins with a
/// dot stands for every host under it.
const KNOWN: [&str; 4] = [
    "fcm.googleapis.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];

/// A push service that the operator allows: a host that speaks HTTPS, or a scheme, a host and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PushHost(Origin);

impl FromStr for PushHost {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = if text.contains("://") {
            Url::parse(text)
        } else {
            Url::parse(&format!("https://{text}"))
        };
        let url =
            url.ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/");
        url.map(|url| Self(url.origin())).ok_or(
            "Give a host such as push.example.org, or an origin such as http://127.0.0.1:9000.",
        )
    }
}

pub(super) fn is_allowed(endpoint: &Url, further: &[PushHost]) -> bool {
    let is_known = |host: &str| {
        KNOWN.iter().any(|known| {
            if known.starts_with('.') { host.ends_with(known) } else { host == *known }
        })
    };
    let is_plain_https = endpoint.scheme() == "https" && endpoint.port().is_none();
    endpoint.username().is_empty()
        && endpoint.password().is_none()
        && ((is_plain_https && endpoint.domain().is_some_and(is_known))
            || further.contains(&PushHost(endpoint.origin())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_known_services_and_the_operators_are_allowed() {
        let further =
            ["push.example.org", "http://127.0.0.1:9000"].map(|host| host.parse().unwrap());
        let allows = |endpoint: &str| is_allowed(&endpoint.parse().unwrap(), &further);
        for good in [
            "https://fcm.googleapis.com/fcm/send/a",
            "https://FCM.googleapis.com:443/a",
            "https://web.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a",
            "https://push.example.org/a",
            "http://127.0.0.1:9000/a",
        ] {
            assert!(allows(good), "{good}");
        }
        for bad in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://notfcm.googleapis.com/a",
            "https://notpush.apple.com/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://name@fcm.googleapis.com/a",
            "http://push.example.org/a",
            "http://127.0.0.1:9001/a",
            "file:///a",
        ] {
            assert!(!allows(bad), "{bad}");
        }
        assert!("ftp://example.org".parse::<PushHost>().is_err());
    }
}
