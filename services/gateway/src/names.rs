//! Names for user ids. They come from a cache, with a placeholder while the account service is
//! away, so that its outage never fails a move.
//!
//! A name is free text, so a child is shown everybody else's alias in its place, and everybody else
//! is shown the child's. That is decided here alone, by the [`Viewer`].

use std::{collections::HashMap, time::Duration};

use damka_api::User;
use damka_bots::HouseBot;
use damka_proto::account::v1::{
    self as pb, BatchGetUsersRequest, account_service_client::AccountServiceClient,
};
use damka_runtime::{
    Context, Link, MAX_BATCH, Peer,
    bus::{News, Signal, Topic},
    call,
};
use moka::sync::Cache;

use crate::viewer::Viewer;

const CAPACITY: u64 = 200_000;
/// The longest that a name stays stale if the news of its change is lost.
const FRESH: Duration = Duration::from_secs(600);
/// Longer than a call to the account service lasts.
const UNSETTLED: Duration = Duration::from_secs(30);
const PATIENCE: Duration = Duration::from_secs(1);
const PLACEHOLDER: &str = "Player";

#[derive(Clone)]
pub(crate) struct Names {
    account: Peer<AccountServiceClient<Link>>,
    cache: Cache<String, pb::User>,
    /// Users who have just changed. What is heard of them may be from before, so it is not kept.
    unsettled: Cache<String, ()>,
}

/// The users that an answer mentions, as its viewer may see them.
pub(crate) struct Directory(HashMap<String, User>);

impl Names {
    pub(crate) fn start(context: &Context, account: Peer<AccountServiceClient<Link>>) -> Self {
        let names = Self {
            account,
            cache: Cache::builder().max_capacity(CAPACITY).time_to_live(FRESH).build(),
            unsettled: Cache::builder().time_to_live(UNSETTLED).build(),
        };
        let (listener, mut signals) = context.bus.listen();
        let this = names.clone();
        context.tasks.spawn(async move {
            listener.subscribe(Topic::names()).await;
            while let Some(signal) = signals.recv().await {
                if let Signal::News(_, news, _) = signal
                    && let News::User(user) = &*news
                {
                    this.remember(user);
                }
            }
        });
        names
    }

    pub(crate) fn remember(&self, user: &pb::User) {
        self.cache.insert(user.id.clone(), user.clone());
        if self.unsettled.contains_key(&user.id) {
            self.cache.invalidate(&user.id);
        }
    }

    pub(crate) fn forget(&self, user_id: &str) {
        self.unsettled.insert(user_id.to_owned(), ());
        self.cache.invalidate(user_id);
    }

    pub(crate) async fn of(&self, ids: Vec<&str>) -> Directory {
        let (mut known, mut missing) = (Vec::new(), Vec::new());
        for id in ids {
            match self.cache.get(id) {
                Some(user) => known.push(user),
                None => missing.push(id.to_owned()),
            }
        }
        missing.sort_unstable();
        missing.dedup();
        for batch in missing.chunks(MAX_BATCH) {
            let request = BatchGetUsersRequest { user_ids: batch.to_vec() };
            let fetch = call!(self.account, batch_get_users(request));
            if let Ok(Ok(found)) = tokio::time::timeout(PATIENCE, fetch).await {
                found.users.iter().for_each(|user| self.remember(user));
                known.extend(found.users);
            }
        }
        Directory::new(known).await
    }
}

impl Directory {
    pub(crate) async fn new(users: Vec<pb::User>) -> Self {
        let viewer = Viewer::current();
        // A guest's name is generated already.
        let is_chosen_by_another = |user: &pb::User| user.registered && !viewer.is(&user.id);
        let is_for_child = users.iter().any(is_chosen_by_another) && viewer.is_child().await;
        let show = |user: pb::User| {
            // Few have a title, so it would give away who is behind an alias.
            let (name, title) = match is_chosen_by_another(&user) && (is_for_child || user.child) {
                true => (user.alias.unwrap_or_else(|| PLACEHOLDER.to_owned()), None),
                false => (user.name, user.title),
            };
            (
                user.id.clone(),
                User {
                    id: user.id.into(),
                    name,
                    registered: user.registered,
                    bot: user.bot,
                    title,
                },
            )
        };
        Self(users.into_iter().map(show).collect())
    }

    pub(crate) fn user(&self, id: &str) -> User {
        // A house bot is marked as one even while the account service is away.
        let bot = HouseBot::of(id);
        let name = bot.map_or(PLACEHOLDER, |bot| bot.name);
        let unknown = || User {
            id: id.into(),
            name: name.to_owned(),
            registered: bot.is_some(),
            bot: bot.is_some(),
            title: None,
        };
        self.0.get(id).cloned().unwrap_or_else(unknown)
    }
}
