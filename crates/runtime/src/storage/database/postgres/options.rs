//! From a `postgres://` address to the driver's options, and whose certificates they trust.

use std::env;

use base64::{Engine, prelude::BASE64_STANDARD};
use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
};
use url::Url;

/// As in libpq, an authority that is named is the only one trusted, and is checked under
/// `sslmode=require` too. The driver has no authorities of its own: see `crates/no-roots`.
pub(super) fn parse(url: &str) -> sqlx::Result<PgConnectOptions> {
    let url = Url::parse(url).map_err(sqlx::Error::config)?;
    let names_authority = url.query_pairs().any(|(name, _)| name == "sslrootcert")
        || env::var_os("PGSSLROOTCERT").is_some();
    // PgBouncer refuses a connection that sets the digits.
    let options =
        PgConnectOptions::from_url(&url)?.extra_float_digits(None).disable_statement_logging();
    Ok(match options.get_ssl_mode() {
        PgSslMode::Require if names_authority => options.ssl_mode(PgSslMode::VerifyCa),
        PgSslMode::VerifyCa | PgSslMode::VerifyFull if !names_authority => {
            options.ssl_root_cert_from_pem(public_authorities().into())
        }
        _ => options,
    })
}

fn public_authorities() -> String {
    let pem = |certificate| {
        let text = BASE64_STANDARD.encode(certificate);
        format!("-----BEGIN CERTIFICATE-----\n{text}\n-----END CERTIFICATE-----\n")
    };
    webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().map(pem).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_authorities_are_trusted_only_if_no_other_is_named() {
        assert!(webpki_roots::TLS_SERVER_ROOTS.is_empty(), "the driver would add these to any");
        let trusted = |query| format!("{:?}", parse(&format!("postgres://db?{query}")).unwrap());
        assert!(trusted("sslmode=verify-full").contains("Inline("));
        assert!(trusted("sslmode=verify-full&sslrootcert=ca.pem").contains(r#"File("ca.pem")"#));
    }

    #[test]
    fn a_named_authority_is_checked_whenever_tls_is_required() {
        let options = parse("postgres://db?sslmode=require&sslrootcert=ca.pem").unwrap();
        assert!(matches!(options.get_ssl_mode(), PgSslMode::VerifyCa));
    }
}
