//! What the account service has decided about users, kept here so that no request need ask: which
//! tokens are void, whose the personal ones are, and what each user may see. The feed keeps it true.
//!
//! A token that expires while the account service is away is **overdue**: its owner could not renew
//! it, and every revocation made until then is known here. It is still good for games in play.

use std::{sync::Arc, time::Duration};

use damka_api::Refusal;
use damka_proto::{
    account::v1::{self as pb, account_service_client::AccountServiceClient, feed_item::What},
    chat::v1::{Message, place::Place},
};
use damka_runtime::{Caller, Context, Link, Peer, Required, Result, Timestamp, call, feed};
use moka::sync::Cache;
use tokio::sync::{Mutex, OnceCell};

use super::{identity::Identity, scopes::Scopes};

const CAPACITY: u64 = 200_000;
const CACHED: Duration = Duration::from_secs(600);
/// How long past its expiry an overdue token counts.
const GRACE: Duration = Duration::from_secs(2 * 3600);
/// The feed is read every second, so after this long the account service is away.
const SILENCE: Duration = Duration::from_secs(3);
/// Longer than an access token with its grace, or a cached personal token, lasts.
const REVOKED: Duration = GRACE.saturating_add(Duration::from_secs(20 * 60));
const PATIENCE: Duration = Duration::from_secs(1);

pub(crate) struct AccessCache {
    account: Peer<AccountServiceClient<Link>>,
    /// Told of each item of the feed, once this cache has applied it.
    follower: Box<dyn Fn(&pb::FeedItem) + Send + Sync>,
    /// The last seq of the feed that has been applied.
    seq: Mutex<i64>,
    caught_up: OnceCell<()>,
    /// When the feed was last read to its end.
    heard: parking_lot::Mutex<Timestamp>,
    /// It comes with each reading of the feed.
    site: parking_lot::Mutex<Arc<pb::SiteState>>,
    revoked: Cache<String, ()>,
    personal: Cache<String, Identity>,
    /// A cell is made before it is fetched, so a change meanwhile drops it and what it will hold.
    by_user: Cache<String, Arc<OnceCell<Arc<pb::Access>>>>,
}

impl AccessCache {
    pub(crate) fn start(
        context: &Context,
        account: Peer<AccountServiceClient<Link>>,
        follower: impl Fn(&pb::FeedItem) + Send + Sync + 'static,
    ) -> Arc<Self> {
        let access = Arc::new(Self {
            account,
            follower: Box::new(follower),
            seq: Mutex::new(0),
            caught_up: OnceCell::new(),
            heard: parking_lot::Mutex::default(),
            site: parking_lot::Mutex::default(),
            revoked: Cache::builder().time_to_live(REVOKED).build(),
            personal: Cache::builder().max_capacity(CAPACITY).time_to_live(CACHED).build(),
            by_user: Cache::builder().max_capacity(CAPACITY).time_to_live(CACHED).build(),
        });
        let this = access.clone();
        feed::follow(context, move || {
            let this = this.clone();
            async move { this.catch_up().await }
        });
        access
    }

    /// A handler calls this after a change, so that its answer and the change's effect come together.
    pub(crate) async fn follow_now(&self) {
        tokio::time::timeout(PATIENCE, self.catch_up()).await.ok();
    }

    async fn catch_up(&self) -> Result<()> {
        let mut seq = self.seq.lock().await;
        loop {
            let request = pb::ListFeedRequest { after_seq: *seq, erasures_only: false };
            let pb::ListFeedResponse { items, site } =
                call!(self.account, list_feed(request)).await?;
            *self.site.lock() = Arc::new(site.unwrap_or_default());
            if items.is_empty() {
                *self.heard.lock() = Timestamp::now();
                return Ok(());
            }
            for item in items {
                self.by_user.invalidate(&item.user_id);
                if let Some(What::RevokedGrantId(id)) = &item.what {
                    self.revoked.insert(id.clone(), ());
                }
                (self.follower)(&item);
                *seq = item.seq;
            }
        }
    }

    /// No token is believed until the feed has been read once.
    pub(crate) async fn prepare(&self) -> Result<()> {
        self.caught_up.get_or_try_init(|| Box::pin(self.catch_up())).await.copied()
    }

    pub(crate) async fn check(&self, identity: &Identity) -> Result<()> {
        self.prepare().await?;
        let now = Timestamp::now();
        if identity.expires < now && !is_overdue(identity.expires, *self.heard.lock(), now) {
            return Err(Refusal::TokenExpired.into());
        }
        if self.revoked.contains_key(&identity.caller.session_id) {
            return Err(Refusal::TokenRevoked.into());
        }
        Ok(())
    }

    pub(crate) fn site(&self) -> Arc<pb::SiteState> {
        self.site.lock().clone()
    }

    pub(crate) fn knows_personal(&self, token: &str) -> bool {
        self.personal.contains_key(token)
    }

    pub(crate) async fn personal(&self, token: &str) -> Result<Identity> {
        if let Some(identity) = self.personal.get(token) {
            return Ok(identity);
        }
        let request = pb::VerifyPersonalTokenRequest { token: token.to_owned() };
        let grant = call!(self.account, verify_personal_token(request)).await?;
        let caller = Caller {
            id: grant.user_id.into(),
            unlisted: grant.unlisted,
            registered: true,
            app: true,
            session_id: grant.grant_id,
        };
        let identity = Identity {
            caller,
            scopes: Scopes::stored(&grant.scopes),
            unlimited: grant.unlimited,
            expires: Timestamp::NEVER,
        };
        self.personal.insert(token.to_owned(), identity.clone());
        Ok(identity)
    }

    pub(crate) async fn of(&self, user_id: &str) -> Result<Arc<pb::Access>> {
        let fetch = || async {
            let request = pb::GetAccessRequest { user_id: user_id.to_owned() };
            Ok(Arc::new(call!(self.account, get_access(request)).await?.access.required()?))
        };
        self.by_user.get_with_by_ref(user_id, Arc::default).get_or_try_init(fetch).await.cloned()
    }

    /// None while the account service is away.
    pub(crate) async fn in_time(&self, user_id: &str) -> Option<Arc<pb::Access>> {
        tokio::time::timeout(PATIENCE, self.of(user_id)).await.ok()?.ok()
    }

    /// Whether either of the two is on the other's blacklist. In doubt, neither is.
    pub(crate) async fn are_apart(&self, user_id: &str, other_id: &str) -> bool {
        self.in_time(user_id).await.is_some_and(|access| access.keeps_away(other_id))
    }

    pub(crate) fn forget(&self, user_id: &str) {
        self.by_user.invalidate(user_id);
    }

    /// While the account service is away, only what is known already: play must not wait for it.
    pub(crate) async fn unless_away(&self, user_id: &str) -> Option<Arc<pb::Access>> {
        let known = self.by_user.get(user_id).and_then(|cell| cell.get().cloned());
        let is_away = || Timestamp::now().since(*self.heard.lock()) > SILENCE;
        if known.is_some() || is_away() { known } else { self.in_time(user_id).await }
    }

    /// Whether a message may be delivered to this user. None while that can't be found out.
    pub(crate) async fn lets_through(&self, caller: &Caller, message: &Message) -> Option<bool> {
        let access = self.in_time(&caller.id).await?;
        let is_hidden = match message.place.as_ref().and_then(|at| at.place.as_ref()) {
            _ if message.for_spectators && access.class_id.is_some() => true,
            Some(Place::GameId(_)) => access.keeps_away(&message.user_id),
            // Nobody hides their words from a director by putting them on a blacklist.
            Some(Place::TournamentId(_)) => access.blacklist.contains(&message.user_id),
            _ => false,
        };
        let phrases_only =
            access.is_child(&caller.session_id) || (message.for_spectators && !caller.registered);
        Some(!is_hidden && (!phrases_only || message.phrase_id.is_some()))
    }
}

fn is_overdue(expired: Timestamp, heard: Timestamp, now: Timestamp) -> bool {
    heard <= expired && now.since(heard) > SILENCE && now.since(expired) <= GRACE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_expired_token_counts_only_if_it_could_not_be_renewed_and_only_for_two_hours() {
        let at = |seconds: i64| Timestamp(seconds * 1000);
        assert!(is_overdue(at(100), at(90), at(101)));
        assert!(is_overdue(at(100), at(90), at(7300)));
        assert!(!is_overdue(at(100), at(90), at(7301)));
        assert!(!is_overdue(at(100), at(101), at(200)), "it expired before the outage");
        assert!(!is_overdue(at(100), at(99), at(101)), "there is no outage");
    }
}
