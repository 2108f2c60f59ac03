//! Passwords may be short, so wrong guesses are counted, in the database that all replicas share.
//!
//! An address is stopped by its own failures alone. Many failures against a name only shrink each
//! address's allowance, so a stranger elsewhere can never lock the owner out.

use std::time::Duration;

use damka_runtime::{Error, Kind, Result, Timestamp};

use crate::{accounts::Visit, store::Store};

pub(crate) const WINDOW: Duration = Duration::from_secs(15 * 60);
const BY_ADDRESS_AT_ONE_NAME: u64 = 10;
const BY_ADDRESS: u64 = 100;
/// From this many, a name is under attack.
const AT_ONE_NAME: u64 = 30;
/// Enough for its owner to mistype.
const UNDER_ATTACK: u64 = 3;

/// The guesses in the window, the present one included.
pub(crate) struct Counts {
    pub(crate) both: u64,
    pub(crate) address: u64,
    pub(crate) target: u64,
}

/// Runs a guess at the secret that `target` stands for. `None` from it means that it was wrong.
pub(crate) async fn by_stranger<T>(
    store: &Store,
    target: &str,
    visit: &Visit,
    guess: impl Future<Output = Result<Option<T>>>,
) -> Result<Option<T>> {
    match &visit.client.address {
        Some(address) => counted(store, target, address, visit.now, guess).await,
        None => guess.await,
    }
}

/// Runs a guess by somebody who is signed in already, at the secret that `target` stands for.
pub(crate) async fn by_insider(
    store: &Store,
    target: &str,
    now: Timestamp,
    guess: impl Future<Output = Result<bool>>,
) -> Result<bool> {
    // No name or address has a slash.
    let target = format!("/{target}");
    let guess = async { Ok(guess.await?.then_some(())) };
    Ok(counted(store, &target, &target, now, guess).await?.is_some())
}

/// A guess is written down before it is tried, so that many at once are all counted.
async fn counted<T>(
    store: &Store,
    target: &str,
    address: &str,
    now: Timestamp,
    guess: impl Future<Output = Result<Option<T>>>,
) -> Result<Option<T>> {
    let (id, counts) = store.add_guess(target, address, now).await?;
    let allowance = if counts.target > AT_ONE_NAME { UNDER_ATTACK } else { BY_ADDRESS_AT_ONE_NAME };
    if counts.both > allowance || counts.address > BY_ADDRESS {
        store.withdraw_guess(&id).await?;
        let detail = format!("Too many wrong tries. Wait {} minutes.", WINDOW.as_secs() / 60);
        let refusal = Error::new(Kind::Exhausted, "too_many_guesses", detail);
        return Err(refusal.with("retry_after_s", WINDOW.as_secs().into()));
    }
    let right = guess.await?;
    if right.is_some() {
        store.forgive_guesses(target, address).await?;
    }
    Ok(right)
}
