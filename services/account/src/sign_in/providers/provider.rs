//! A provider, as the operator describes it.

use std::{collections::HashMap, str::FromStr};

use damka_runtime::is_private_channel;
use openidconnect::ClientSecret;
use url::Url;

const FORM: &str = "write it as id=ID;name=NAME;issuer=URL;client_id=ID;client_secret=SECRET";

/// An OpenID Connect provider, written as `id=school;name=Our School;issuer=https://login.example;client_id=damka;client_secret=...`.
#[derive(Clone, Debug)]
pub struct Provider {
    /// It is part of the address to which users come back.
    pub(crate) id: String,
    /// What the button says.
    pub(crate) name: String,
    /// Links are stored under it, so they hold only while it stays the same.
    pub(crate) issuer: String,
    pub(crate) client_id: String,
    pub(crate) client_secret: Option<ClientSecret>,
}

impl Provider {
    /// What tells it from the site's others.
    pub fn id(&self) -> &str {
        &self.id
    }
}

impl FromStr for Provider {
    type Err = String;

    /// No error repeats the text, as it holds a secret.
    fn from_str(text: &str) -> Result<Self, String> {
        let pairs = text.trim().split_terminator(';').map(|pair| {
            pair.split_once('=').map(|(key, value)| (key.trim(), value.trim())).ok_or(FORM)
        });
        let mut fields: HashMap<_, _> = pairs.collect::<Result<_, _>>()?;
        let client_secret =
            fields.remove("client_secret").map(|secret| ClientSecret::new(secret.to_owned()));
        let mut field = |key: &str| {
            let value = fields.remove(key).filter(|value| !value.is_empty());
            value.map(str::to_owned).ok_or_else(|| format!("it has no {key}; {FORM}"))
        };
        let (id, name, issuer, client_id) =
            (field("id")?, field("name")?, field("issuer")?, field("client_id")?);
        if !fields.is_empty() {
            return Err(format!("it has an unknown field; {FORM}"));
        }
        if !id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
            return Err("its id may have only small letters, digits and dashes".to_owned());
        }
        if !Url::parse(&issuer).is_ok_and(|url| is_private_channel(&url)) {
            return Err("its issuer must be an https address".to_owned());
        }
        Ok(Self { id, name, issuer, client_id, client_secret })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_provider_is_read_whole_or_refused_without_showing_its_secret() {
        let text = "id=school; name=Our School; issuer=https://login.example/a; client_id=d; client_secret=hush==;";
        let provider: Provider = text.parse().unwrap();
        assert_eq!((&*provider.name, &*provider.issuer), ("Our School", "https://login.example/a"));
        assert_eq!(provider.client_secret.unwrap().secret(), "hush==");
        for (good, bad) in [
            ("https", "http"),
            ("id=school", "id=A/b"),
            ("client_id", "client"),
            ("client_secret=", ""),
        ] {
            let error = text.replace(good, bad).parse::<Provider>().unwrap_err();
            assert!(!error.contains("hush"), "{error}");
        }
    }
}
