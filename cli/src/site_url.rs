//! The address of a site, as an option gives it.

use url::Url;

pub(crate) fn parse(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("it is an address such as http://127.0.0.1:8080")
}
