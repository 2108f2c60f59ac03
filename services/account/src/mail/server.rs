//! The operator's mail server.

use std::time::Duration;

use lettre::{AsyncSmtpTransport, Tokio1Executor, message::Mailbox};
use url::Url;

const TIMEOUT: Duration = Duration::from_secs(20);

/// Where email is handed in, and whom it is from.
#[derive(Clone)]
pub struct MailServer {
    pub(super) transport: AsyncSmtpTransport<Tokio1Executor>,
    pub(super) from: Mailbox,
}

impl MailServer {
    /// `smtps://` is TLS from the start. `smtp://` must go on to TLS, unless it has `?tls=off`.
    /// No error repeats the address, as it may hold a password.
    pub fn new(url: &str, from: &str) -> Result<Self, String> {
        const FORM: &str =
            "write the mail server as smtp://USER:PASSWORD@HOST:PORT, or with smtps://";
        let mut url = Url::parse(url).map_err(|_| FORM)?;
        match (url.scheme(), url.query()) {
            ("smtp", None) => url.set_query(Some("tls=required")),
            ("smtp", Some("tls=off")) | ("smtps", None) => url.set_query(None),
            _ => return Err(FORM.to_owned()),
        }
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.as_str());
        let transport = transport.map_err(|error| format!("the mail server: {error}"))?;
        let from = from.parse().map_err(|_| "write the sender as Our Club <club@example.org>")?;
        Ok(Self { transport: transport.timeout(Some(TIMEOUT)).build(), from })
    }
}
