//! Passwords may be short, so wrong guesses are counted, in the database that all replicas share.
//!
//! A whole school may share an address, so guesses are counted for each name, and within it for
//! each guesser: a browser's guest, or else the address. Guests cost nothing to make, so many
//! failures against a name also shrink what each address may add to them. That could stop the
//! name's owner, so a browser that has signed in to the account before counts as an address itself.

use damka_proto::account::v1::Client;
use damka_runtime::{Result, Timestamp, id};
use damka_types::Refusal;

use crate::{
    store::{
        Store, User,
        guesses::{Guess, WINDOW},
    },
    token_request::TokenRequest,
};

const BY_ONE_GUESSER: u64 = 10;
/// After this many wrong guesses, a name counts as under attack.
const AT_ONE_NAME: u64 = 30;
/// Each address then gets this many guesses, which is enough for the owner to mistype.
const UNDER_ATTACK: u64 = 3;

/// What a browser keeps to show that it has been signed in to this account: the one that it has
/// already, or a new one. It is signed with the password's salted hash, so a new password voids it.
pub(crate) fn known_mark(owner: &User, client: &Client) -> Option<String> {
    kept_mark(owner, client).map(str::to_owned).or_else(|| mark(owner, &id::random()))
}

fn kept_mark<'a>(owner: &User, client: &'a Client) -> Option<&'a str> {
    let is_good = |kept: &&str| {
        let nonce = kept.get(..kept.len() / 2).filter(|nonce| id::is_valid(nonce));
        nonce.and_then(|nonce| mark(owner, nonce)).as_deref() == Some(*kept)
    };
    client.known_marks.iter().map(String::as_str).find(is_good)
}

fn mark(owner: &User, nonce: &str) -> Option<String> {
    Some(format!("{nonce}{}", id::derive(&["known", owner.password_hash.as_ref()?, nonce])))
}

/// Runs a guess at the secret of `owner` that `target` stands for. `None` from it means that it
/// was wrong.
pub(crate) async fn check_signed_out<T>(
    store: &Store,
    target: &str,
    owner: Option<&User>,
    TokenRequest { client, now, .. }: &TokenRequest,
    attempt: impl Future<Output = Result<Option<T>>>,
) -> Result<Option<T>> {
    let Some(address) = &client.address else { return attempt.await };
    let guess = match owner.and_then(|owner| kept_mark(owner, client)) {
        // Only the mark's random half is stored, which proves nothing by itself.
        Some(mark) => Guess { target, address: &mark[..mark.len() / 2], guesser: "" },
        None => Guess { target, address, guesser: client.user_id() },
    };
    counted(store, &guess, *now, attempt).await
}

/// Runs a guess by somebody who is signed in already, at the secret that `target` stands for.
pub(crate) async fn check_signed_in(
    store: &Store,
    target: &str,
    now: Timestamp,
    guess: impl Future<Output = Result<bool>>,
) -> Result<bool> {
    // No name or address has a slash.
    let target = format!("/{target}");
    let attempt = async { Ok(guess.await?.then_some(())) };
    let guess = Guess { target: &target, address: &target, guesser: "" };
    Ok(counted(store, &guess, now, attempt).await?.is_some())
}

/// A guess is written down before it is tried, so that many at once are all counted.
async fn counted<T>(
    store: &Store,
    guess: &Guess<'_>,
    now: Timestamp,
    attempt: impl Future<Output = Result<Option<T>>>,
) -> Result<Option<T>> {
    let (id, counts) = store.add_guess(guess, now).await?;
    if counts.by_guesser > BY_ONE_GUESSER
        || (counts.in_all > AT_ONE_NAME && counts.by_address > UNDER_ATTACK)
    {
        store.withdraw_guess(&id).await?;
        let (minutes, retry_after_s) = (WINDOW.as_secs() / 60, WINDOW.as_secs());
        return Err(Refusal::TooManyGuesses { minutes, retry_after_s }.into());
    }
    let right = attempt.await?;
    if right.is_some() {
        store.forgive_guesses(guess).await?;
    }
    Ok(right)
}
