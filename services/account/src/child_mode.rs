//! Child mode: a lock with a parent's PIN, which a browser passes on to whoever signs in there.

use damka_proto::account::v1::{self as pb, Client};
use damka_runtime::{Caller, Error, Result, Timestamp, id};

use crate::{
    accounts::Accounts,
    guesses,
    store::{Effects, User},
    user::nobody,
};

const PIN_DIGITS: std::ops::RangeInclusive<usize> = 4..=12;

impl Accounts {
    /// Returns the lock that the browser is to keep.
    pub(crate) async fn set_child_mode(
        &self,
        request: pb::UpdateChildModeRequest,
        now: Timestamp,
    ) -> Result<Option<String>> {
        let (id, client) =
            (Caller::in_person(request.caller)?.id, request.client.unwrap_or_default());
        let user = async || self.store.user(&id).await?.ok_or_else(nobody);
        // Before, so that a token from before the lock needs its PIN too; and after, in case the
        // PIN was of another lock than the browser's.
        self.inherit_child_mode(&user().await?, &client).await?;
        let before = user().await?;
        match before.child_lock.zip(before.child_pin_hash) {
            None if request.on => self.lock(&id, &request.pin).await?,
            None => {}
            Some((lock, hash)) => {
                let guess = self.passwords.matches(&request.pin, &hash);
                if !guesses::by_insider(&self.store, &lock, now, guess).await? {
                    return Err(Error::forbidden(
                        "wrong_pin",
                        "Child mode is on with another PIN.",
                    ));
                }
                if !request.on {
                    self.store.open_lock(&lock).await?;
                }
            }
        }
        self.inherit_child_mode(&user().await?, &client).await
    }

    async fn lock(&self, user_id: &str, pin: &str) -> Result<()> {
        if !PIN_DIGITS.contains(&pin.len()) || !pin.bytes().all(|digit| digit.is_ascii_digit()) {
            let detail =
                format!("A PIN has {} to {} digits.", PIN_DIGITS.start(), PIN_DIGITS.end());
            return Err(Error::invalid("invalid_pin", detail));
        }
        self.put_under(user_id, Some(id::random()), Some(self.passwords.hash_any(pin).await?)).await
    }

    /// Whoever uses a browser that is in child mode comes under its lock. Returns the lock that
    /// the browser is to keep: its own for as long as that is shut, and else the user's.
    pub(crate) async fn inherit_child_mode(
        &self,
        user: &User,
        client: &Client,
    ) -> Result<Option<String>> {
        if let Some(lock) = client.child_lock.as_deref().filter(|lock| id::is_valid(lock))
            && let Some(child) = self.store.user_under(lock).await?
        {
            self.put_under(&user.id, child.child_lock.clone(), child.child_pin_hash).await?;
            return Ok(child.child_lock);
        }
        Ok(user.child_lock.clone())
    }

    /// A user who is under a lock already keeps that one.
    async fn put_under(
        &self,
        user_id: &str,
        lock: Option<String>,
        pin_hash: Option<String>,
    ) -> Result<()> {
        let put = |user: &mut User| {
            let changed = !user.is_child();
            if changed {
                (user.child_lock, user.child_pin_hash) = (lock, pin_hash);
            }
            Ok(Effects { changed, ..Effects::default() })
        };
        self.store.update_user(user_id, put).await.map(drop)
    }
}
