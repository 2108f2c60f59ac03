//! Following who is banned for good. The whole list is compared, so no ban or unban can be missed.

use std::sync::Arc;

use damka_proto::account::v1::{
    ListBannedUsersRequest, account_service_client::AccountServiceClient,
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
            let request = ListBannedUsersRequest { known_version: *applied };
            let banned = call!(account, list_banned_users(request)).await?;
            if *applied != Some(banned.version) {
                store.set_banned(banned.user_ids.into_iter().map(Into::into).collect()).await?;
                *applied = Some(banned.version);
            }
            Ok(())
        }
    });
}
