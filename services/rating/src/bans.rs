//! Following who is banned for good, is a bot or is marked as a cheat, and so has no rank. The whole
//! list is compared, so no change can be missed.

use std::{sync::Arc, time::Duration};

use damka_proto::account::v1::{
    ListUnrankedUsersRequest, NotifyRequest, account_service_client::AccountServiceClient,
};
use damka_runtime::{Context, Link, Peer, Replicas, Result, Timestamp, call, feed, notices::About};
use damka_types::NotificationKind;
use tokio::sync::Mutex;

use crate::store::Store;

/// A victim's later games have made up for an older loss, so a refund would overrate them.
const REFUNDED: Duration = Duration::from_secs(90 * 24 * 3600);

type Account = Peer<AccountServiceClient<Link>>;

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
                for cheat_id in store.set_cheats(&banned.cheat_ids.into_iter().collect()).await? {
                    refund_victims(&account, &store, &cheat_id).await?;
                }
                *applied = Some(banned.version);
            }
            Ok(())
        }
    });
}

/// A victim is told first, so that a failure in between can repeat the news but not lose it.
async fn refund_victims(account: &Account, store: &Store, cheat_id: &str) -> Result<()> {
    let now = Timestamp::now();
    for loss in store.owed_by(cheat_id, now - REFUNDED).await? {
        let victim = loss.user_id.as_str().into();
        let notice =
            About::Refund.notice([&victim; 2], Some(NotificationKind::PointsRefunded), now.0);
        call!(account, notify(NotifyRequest { notices: vec![notice] })).await?;
        store.refund(&loss).await?;
    }
    store.settle(cheat_id).await
}
