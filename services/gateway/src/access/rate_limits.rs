//! Limits on sizes and rates.
//!
//! A whole school may have one address. So whatever can be is counted for each person first, and
//! only what passes that counts towards the address's far larger share.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use damka_api::{Refusal, UserId};
use damka_runtime::{Context, Result, id};

use super::{address::Address, debts::Debts, identity::Identity};

pub(crate) const MAX_BODY_BYTES: usize = 16 * 1024;
const MAX_SOCKETS_PER_USER: usize = 32;

/// Declares [`Rate`], and each one's quota at its index in `QUOTAS`.
macro_rules! rates {
    ($($(#[$doc:meta])* $rate:ident: $per_minute:literal a minute, $burst:literal at once;)*) => {
        /// What is counted.
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Rate {
            $($(#[$doc])* $rate,)*
        }

        const QUOTAS: [(u32, u32); [$(Rate::$rate),*].len()] = [$(($per_minute, $burst)),*];
    };
}

rates! {
    /// Requests without a good token, by address.
    Requests: 12_000 a minute, 1000 at once;
    /// Requests with a good token, by address.
    SignedRequests: 60_000 a minute, 5000 at once;
    /// By address.
    NewUsers: 120 a minute, 200 at once;
    /// Uses of a password, a recovery code or a PIN, by sender.
    Passwords: 20 a minute, 30 at once;
    PasswordsOfAddress: 120 a minute, 600 at once;
    /// Steps of signing in by a provider or a passkey, and of an app's getting a token, by address.
    SignIns: 300 a minute, 600 at once;
    /// Whole histories and data exports, by sender.
    Exports: 6 a minute, 10 at once;
    ExportsOfAddress: 20 a minute, 100 at once;
    /// Requests and socket frames, by user.
    Calls: 6000 a minute, 500 at once;
    /// New games, challenges and tickets, by user.
    Creations: 60 a minute, 120 at once;
    /// By user.
    Hints: 30 a minute, 20 at once;
    /// By user.
    Messages: 60 a minute, 20 at once;
    /// Entries in the guest book and reports, by sender.
    Notes: 6 a minute, 30 at once;
    NotesOfAddress: 12 a minute, 120 at once;
    /// By user.
    Photos: 6 a minute, 10 at once;
    /// Requests for friendship, by user.
    Friendships: 10 a minute, 60 at once;
    /// Searches for a player, and scores against one, by user.
    Searches: 120 a minute, 60 at once;
    /// Changes of holiday and of push subscription, by user.
    Arrangements: 10 a minute, 30 at once;
    /// Changes of notes and conditional moves, by user.
    Annotations: 120 a minute, 60 at once;
    /// New tournaments, leagues, clubs, classes, lists of pupils, studies and collections, and files for them, by user.
    Organising: 10 a minute, 60 at once;
    /// Entering and leaving tournaments and clubs, and looking for one by its code, by user.
    Entries: 20 a minute, 60 at once;
    /// The files of a tournament or a class, and series of puzzles, by sender.
    Files: 30 a minute, 60 at once;
    FilesOfAddress: 120 a minute, 300 at once;
    /// Moves in puzzles and exercises, by user.
    Answers: 120 a minute, 240 at once;
    /// What a teacher changes in a class, moves on the demonstration board included, by user.
    Teaching: 240 a minute, 240 at once;
    /// Pupils' sign-ins and lookups of a class code, by address.
    Cards: 600 a minute, 1000 at once;
    /// The engine's lines for a position, by user.
    Analyses: 60 a minute, 30 at once;
    /// Reviews and uploaded games, by user.
    Reviews: 10 a minute, 20 at once;
    /// Edits of studies and a presenter's steps, by user.
    Edits: 600 a minute, 300 at once;
    /// Questions to the explorer and searches for games, by sender.
    Explorations: 600 a minute, 200 at once;
    ExplorationsOfAddress: 3000 a minute, 1000 at once;
    /// Diagrams as PNG, by address.
    Pictures: 300 a minute, 300 at once;
    /// Animated pictures, by address.
    Animations: 10 a minute, 40 at once;
}

/// Whom a rate is counted for: an address, or a user by id.
pub(crate) trait Counted: Hash {
    fn is_exempt(&self) -> bool;
}

impl Counted for Address {
    fn is_exempt(&self) -> bool {
        false
    }
}

impl Counted for &Identity {
    fn is_exempt(&self) -> bool {
        self.unlimited
    }
}

/// A user is counted as one, whichever token they send.
impl Hash for Identity {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.caller.id.hash(state);
    }
}

/// Who sent a request, as far as can be told.
#[derive(Clone)]
pub(crate) struct Sender {
    pub(crate) address: Address,
    /// Whose good token came with it.
    pub(crate) user_id: Option<UserId>,
}

/// What a sender's requests are counted under.
#[derive(Hash)]
enum Share<'a> {
    User(&'a str),
    /// Those without a token are told apart by the name that they ask about.
    Name(Address, String),
    /// Those without a token can't use up the share of those with one.
    Address {
        address: Address,
        has_token: bool,
    },
}

impl Counted for Share<'_> {
    fn is_exempt(&self) -> bool {
        false
    }
}

/// A rate for each sender, and one for all at their address, as guests cost nothing to make.
#[derive(Clone, Copy)]
pub(crate) struct Rates(Rate, Rate);

impl Rates {
    pub(crate) const PASSWORDS: Self = Self(Rate::Passwords, Rate::PasswordsOfAddress);
    pub(crate) const EXPORTS: Self = Self(Rate::Exports, Rate::ExportsOfAddress);
    pub(crate) const FILES: Self = Self(Rate::Files, Rate::FilesOfAddress);
    pub(crate) const EXPLORATIONS: Self = Self(Rate::Explorations, Rate::ExplorationsOfAddress);
    pub(crate) const NOTES: Self = Self(Rate::Notes, Rate::NotesOfAddress);
}

/// Marks a request that came with a good load key.
#[derive(Clone, Copy)]
pub(crate) struct LoadTest;

pub(crate) struct RateLimits {
    /// None when the limits are off.
    debts: Option<Debts>,
    /// It begins with a secret that all gateways share, so nobody can pick a name that collides.
    hasher: DefaultHasher,
}

impl RateLimits {
    pub(crate) fn start(context: &Context, on: bool) -> Self {
        let mut hasher = DefaultHasher::new();
        id::derive_secret(&["rates", context.service_key.reveal()]).hash(&mut hasher);
        Self { debts: on.then(|| Debts::start(context)), hasher }
    }

    pub(crate) fn check(&self, rate: Rate, whose: impl Counted) -> Result<()> {
        let Some(debts) = self.debts.as_ref().filter(|_| !whose.is_exempt()) else {
            return Ok(());
        };
        let ((per_minute, burst), mut key) = (QUOTAS[rate as usize], self.hasher.clone());
        (rate as usize, whose).hash(&mut key);
        let verdict = debts.charge(key.finish(), Duration::from_secs(60) / per_minute, burst);
        verdict.map_err(|wait| Refusal::RateLimited { retry_after_s: wait.as_secs() + 1 }.into())
    }

    /// For a route that needs a token.
    pub(crate) fn check_sender(&self, rates: Rates, sender: &Sender) -> Result<()> {
        self.check_sender_about(rates, sender, "")
    }

    /// For a route that is about the player of this name, and needs no token.
    pub(crate) fn check_sender_about(
        &self,
        Rates(own, shared): Rates,
        &Sender { address, ref user_id }: &Sender,
        name: &str,
    ) -> Result<()> {
        let by_name = || Share::Name(address, name.trim().to_lowercase());
        self.check(own, user_id.as_deref().map_or_else(by_name, Share::User))?;
        self.check(shared, Share::Address { address, has_token: user_id.is_some() })
    }

    pub(crate) fn max_sockets_per_user(&self) -> usize {
        if self.debts.is_some() { MAX_SOCKETS_PER_USER } else { usize::MAX }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sender(user_id: Option<String>) -> Sender {
        Sender { address: Address([192, 0, 2, 1].into()), user_id: user_id.map(Into::into) }
    }

    #[tokio::test]
    async fn one_sender_who_floods_leaves_the_rest_of_their_address_its_share() {
        for rates in [Rates::PASSWORDS, Rates::EXPORTS, Rates::NOTES] {
            for has_token in [true, false] {
                let limits = RateLimits::start(&damka_runtime::testing::context(), true);
                let passes = |name: &str| {
                    let sender = sender(has_token.then(|| name.to_owned()));
                    limits.check_sender_about(rates, &sender, name).is_ok()
                };
                assert!((0..2000).filter(|_| passes("flooder")).count() < 100);
                assert!((0..40).all(|pupil| passes(&format!("pupil {pupil}"))));
            }
        }
    }

    #[tokio::test]
    async fn new_names_without_end_use_up_only_the_share_of_those_without_a_token() {
        let limits = RateLimits::start(&damka_runtime::testing::context(), true);
        let passes =
            |sender, name: &str| limits.check_sender_about(Rates::PASSWORDS, &sender, name).is_ok();
        assert!((0..2000).filter(|name| passes(sender(None), &name.to_string())).count() < 1000);
        assert!(passes(sender(Some("guest".into())), "pupil"));
    }
}
