//! Checking what an app asks for. Nobody is sent anywhere until it has passed.

use damka_api::{AuthorizationRequest, Refusal};
use damka_runtime::{Result, is_private_channel};
use url::Url;

use crate::access::scopes::Scopes;

const MAX_FIELD_BYTES: usize = 1000;
/// A SHA-256 in base64url.
const CHALLENGE_CHARS: usize = 43;

pub(super) struct Checked {
    /// Where the token goes: a host, or an app's own scheme.
    pub(super) app: String,
    pub(super) scopes: Scopes,
    /// With the app's `state`.
    back: Url,
}

impl Checked {
    pub(super) fn new(request: &AuthorizationRequest) -> Result<Self> {
        let wrong = |field| Refusal::InvalidAuthorization { field };
        let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        let challenge = &request.code_challenge;
        for (field, is_right) in [
            ("response_type", request.response_type == "code"),
            ("client_id", (1..=MAX_FIELD_BYTES).contains(&request.client_id.len())),
            ("redirect_uri", request.redirect_uri.len() <= MAX_FIELD_BYTES),
            ("state", request.state.as_ref().is_none_or(|state| state.len() <= MAX_FIELD_BYTES)),
            (
                "code_challenge",
                challenge.len() == CHALLENGE_CHARS && challenge.bytes().all(is_base64),
            ),
            ("code_challenge_method", request.code_challenge_method == "S256"),
        ] {
            is_right.then_some(()).ok_or(wrong(field))?;
        }
        let scopes: Option<Vec<_>> =
            request.scope.split_whitespace().map(|name| name.parse().ok()).collect();
        let scopes = Scopes::of(scopes.filter(|scopes| !scopes.is_empty()).ok_or(wrong("scope"))?);
        let mut back = Url::parse(&request.redirect_uri).map_err(|_| wrong("redirect_uri"))?;
        let app = app_at(&back).ok_or(wrong("redirect_uri"))?;
        back.query_pairs_mut().extend_pairs(request.state.iter().map(|state| ("state", state)));
        Ok(Self { app, scopes, back })
    }

    /// The address that gives the app this answer. It names the site, for an app that uses several (RFC 9207).
    pub(super) fn answer(&self, site: &str, name: &str, value: &str) -> String {
        let mut url = self.back.clone();
        url.query_pairs_mut().append_pair(name, value).append_pair("iss", site);
        url.into()
    }
}

/// These are the kinds of address in RFC 8252. A scheme with a dot is never one that a browser runs.
fn app_at(url: &Url) -> Option<String> {
    let is_plain =
        url.fragment().is_none() && url.username().is_empty() && url.password().is_none();
    match url.scheme() {
        _ if !is_plain => None,
        "https" => url.host_str().map(str::to_owned),
        "http" if is_private_channel(url) => Some("localhost".to_owned()),
        // The colon keeps it from passing for a host.
        scheme => scheme.contains('.').then(|| format!("{scheme}:")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_goes_only_where_nobody_else_can_read_it() {
        let app = |uri| app_at(&Url::parse(uri).unwrap());
        for (uri, shown) in [
            ("https://app.example/back?a=1", "app.example"),
            ("https://\u{430}pp.example/", "xn--pp-6kc.example"),
            ("http://127.0.0.1:4711/", "localhost"),
            ("org.example.app:/back", "org.example.app:"),
        ] {
            assert_eq!(app(uri).as_deref(), Some(shown));
        }
        for uri in [
            "http://app.example/",
            "javascript:alert(1)",
            "data:text/html,x",
            "https://good.example@bad.example/",
            "https://app.example/#x",
        ] {
            assert_eq!(app(uri), None, "{uri}");
        }
    }
}
