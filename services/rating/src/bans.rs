//! Following who is banned for good or is a bot, and so has no rank. The whole list is compared, so no ban or unban can be missed.

use std::sync::Arc;

use damka_proto::account::v1::{
    ListUnrankedUsersRequest, account_service_client::AccountServiceClient,
};
use damka_runtime::{Context, Peer, Replicas, call, feed};
use tokio::sync::Mutex;

use crate::store::Store;

pub(crate) fn follow(context: &Context, account: &Replicas, store: Store) {
    let account = Peer::new(account, AccountServiceClient::new);
    let applied = Arc::new(Mutex::new(None));
    feed::follow(context, move || {
        let (account, store, applied) = (account.clone(), store.clone(), applied.clone());
        async move {
            let mut applied = applied.lock().await;
            let request = ListUnrankedUsersRequest { known_version: *applied };
            let banned = call!(account, list_unranked_users(request)).await?;
            if *applied != Some(banned.version) {
                store.set_banned(banned.user_ids.into_iter().map(Into::into).collect()).await?;
                *applied = Some(banned.version);
            }
            Ok(())
        }
    });
}
