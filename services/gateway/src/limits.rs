//! Limits on sizes and rates. Each gateway counts for itself.

use std::{
    hash::{BuildHasher, Hash, RandomState},
    num::NonZeroU32,
    sync::Arc,
    time::Duration,
};

use axum::{
    extract::{Request, State},
    http::HeaderValue,
    middleware::Next,
    response::Response,
};
use damka_runtime::{Tasks, Timestamp, id, load_key};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use crate::{
    gateway::Shared,
    origin::Address,
    problem::{Answer, Problem},
    server::Connection,
};

pub(crate) const MAX_BODY_BYTES: usize = 16 * 1024;
const MAX_SOCKETS_PER_USER: usize = 32;
const MAX_CONNECTIONS_PER_ADDRESS: usize = 2000;
const LOAD_KEY: &str = "damka-load-key";
const TIDY: Duration = Duration::from_secs(60);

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
    /// By address, with room for a classroom behind it.
    Requests: 12_000 a minute, 1000 at once;
    /// New guests, accounts and sign-ins, by address.
    Identities: 60 a minute, 120 at once;
    /// Whole histories and data exports, by address.
    Exports: 6 a minute, 10 at once;
    /// Requests and socket frames, by user.
    Calls: 6000 a minute, 500 at once;
    /// New games, challenges and tickets, by user.
    Creations: 60 a minute, 120 at once;
    /// By user.
    Hints: 30 a minute, 20 at once;
    /// By user.
    Messages: 60 a minute, 20 at once;
    /// Entries in the guest book and reports, by address, as guests cost nothing to make.
    Notes: 6 a minute, 30 at once;
    /// By user.
    Photos: 6 a minute, 10 at once;
    /// The engine's lines for a position, by user.
    Analyses: 60 a minute, 30 at once;
    /// Reviews and uploaded games, by user.
    Reviews: 10 a minute, 20 at once;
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

impl<T: AsRef<str> + Hash + ?Sized> Counted for &T {
    fn is_exempt(&self) -> bool {
        id::is_simulated(self.as_ref())
    }
}

/// Marks a request that came with a good load key.
#[derive(Clone, Copy)]
pub(crate) struct LoadTest;

pub(crate) struct Limits {
    /// None when the limits are off.
    limiters: Option<Arc<[DefaultKeyedRateLimiter<u64>; QUOTAS.len()]>>,
    keys: RandomState,
}

impl Limits {
    pub(crate) fn start(tasks: &Tasks, on: bool) -> Self {
        let limiter = |(per_minute, burst)| {
            let positive = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
            RateLimiter::keyed(Quota::per_minute(positive(per_minute)).allow_burst(positive(burst)))
        };
        let limiters = on.then(|| Arc::new(QUOTAS.map(limiter)));
        if let Some(limiters) = limiters.clone() {
            tasks.repeat(TIDY, move || {
                limiters.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
                async { Ok(()) }
            });
        }
        Self { limiters, keys: RandomState::new() }
    }

    pub(crate) fn check(&self, rate: Rate, whose: impl Counted) -> Answer<()> {
        let Some(limiters) = self.limiters.as_ref().filter(|_| !whose.is_exempt()) else {
            return Ok(());
        };
        let limiter = &limiters[rate as usize];
        let verdict = limiter.check_key(&self.keys.hash_one(whose));
        verdict.map_err(|until| Problem::rate_limited(until.wait_time_from(limiter.clock().now())))
    }

    pub(crate) fn max_connections_per_address(&self) -> usize {
        if self.limiters.is_some() { MAX_CONNECTIONS_PER_ADDRESS } else { usize::MAX }
    }

    pub(crate) fn max_sockets_per_user(&self) -> usize {
        if self.limiters.is_some() { MAX_SOCKETS_PER_USER } else { usize::MAX }
    }
}

pub(crate) async fn by_address(
    State(gateway): Shared,
    address: Address,
    mut request: Request,
    next: Next,
) -> Answer<Response> {
    let key = request.headers().get(LOAD_KEY).map(HeaderValue::as_bytes);
    let key = key.map(|key| load_key::check(&gateway.context.service_key, key, Timestamp::now()));
    if let Some(Ok(())) = key {
        let extensions = request.extensions_mut();
        extensions.get::<Arc<Connection>>().inspect(|connection| connection.stop_counting());
        extensions.insert(LoadTest);
    } else {
        gateway.limits.check(Rate::Requests, address)?;
        key.transpose()?;
    }
    Ok(next.run(request).await)
}
