//! Names for user ids. They come from a cache, with a placeholder while the account service is
//! away, so that its outage never fails a move.

use std::{collections::HashMap, time::Duration};

use damka_proto::account::v1::{
    BatchGetUsersRequest, account_service_client::AccountServiceClient,
};
use damka_runtime::{
    Context, Link, Peer,
    bus::{News, Signal, Topic},
    call,
};
use moka::sync::Cache;

use crate::json::User;

const CAPACITY: u64 = 200_000;
/// The longest that a name stays stale if the news of its change is lost.
const FRESH: Duration = Duration::from_secs(600);
const PATIENCE: Duration = Duration::from_secs(1);
const PLACEHOLDER: &str = "Player";

pub(crate) struct Names {
    account: Peer<AccountServiceClient<Link>>,
    cache: Cache<String, User>,
}

/// The users that an answer mentions.
pub(crate) struct Directory(HashMap<String, User>);

impl Names {
    pub(crate) fn start(context: &Context, account: Peer<AccountServiceClient<Link>>) -> Self {
        let cache = Cache::builder().max_capacity(CAPACITY).time_to_live(FRESH).build();
        let (listener, mut signals) = context.bus.listen();
        let changed = cache.clone();
        context.tasks.spawn(async move {
            listener.subscribe(Topic::names()).await;
            while let Some(signal) = signals.recv().await {
                if let Signal::News(_, news, _) = signal
                    && let News::User(user) = &*news
                {
                    changed.insert(user.id.clone(), user.clone().into());
                }
            }
        });
        Self { account, cache }
    }

    pub(crate) fn remember(&self, user: &User) {
        self.cache.insert(user.id.clone(), user.clone());
    }

    pub(crate) fn forget(&self, user_id: &str) {
        self.cache.invalidate(user_id);
    }

    pub(crate) async fn of(&self, ids: Vec<&str>) -> Directory {
        let mut known = HashMap::new();
        let mut missing = Vec::new();
        for id in ids {
            match self.cache.get(id) {
                Some(user) => drop(known.insert(id.to_owned(), user)),
                None => missing.push(id.to_owned()),
            }
        }
        if !missing.is_empty() {
            let request = BatchGetUsersRequest { user_ids: missing };
            let fetch = call!(self.account, batch_get_users(request));
            if let Ok(Ok(found)) = tokio::time::timeout(PATIENCE, fetch).await {
                for user in found.users.into_iter().map(User::from) {
                    self.remember(&user);
                    known.insert(user.id.clone(), user);
                }
            }
        }
        Directory(known)
    }
}

impl Directory {
    pub(crate) fn user(&self, id: &str) -> User {
        let unknown =
            || User { id: id.to_owned(), name: PLACEHOLDER.to_owned(), registered: false };
        self.0.get(id).cloned().unwrap_or_else(unknown)
    }
}
