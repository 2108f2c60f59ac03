//! The operator's leave for one load test. Nothing is stored: a key says when it lapses, and is
//! signed with the service key.

use aws_lc_rs::constant_time::verify_slices_are_equal;
use damka_types::{Refusal, Until};

use crate::{Result, Secret, Timestamp, id};

/// A key that is good until then.
pub fn make(service_key: &Secret, end: Timestamp) -> String {
    let end = end.0.to_string();
    format!("{end}.{}", id::derive_secret(&["load key", &end, service_key.reveal()]))
}

/// Refuses a key that is not this site's, or has lapsed.
pub fn check(service_key: &Secret, key: &[u8], now: Timestamp) -> Result<()> {
    let end = str::from_utf8(key).ok().and_then(|key| key.split_once('.')?.0.parse().ok());
    let is_ours =
        |end: &Timestamp| verify_slices_are_equal(make(service_key, *end).as_bytes(), key).is_ok();
    match end.map(Timestamp).filter(is_ours) {
        Some(end) if end > now => Ok(()),
        Some(end) => Err(Refusal::ExpiredLoadKey { until: Until(end) }.into()),
        None => Err(Refusal::ForeignLoadKey.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_good_on_its_own_site_until_its_own_end() {
        let (site, other) = (Secret::generate(), Secret::generate());
        let key = make(&site, Timestamp(2000));
        let is_good = |site, key: &str, now| check(site, key.as_bytes(), Timestamp(now)).is_ok();
        assert!(is_good(&site, &key, 1999));
        assert!(!is_good(&site, &key, 2000));
        assert!(!is_good(&other, &key, 0));
        for forged in [&key.replacen("2000", "3000", 1), "2000.", "2000", ""] {
            assert!(!is_good(&site, forged, 0), "{forged}");
        }
    }
}
