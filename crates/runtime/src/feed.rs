//! Following the account service's feed of revocations, changes of access and erasures.

use std::{sync::Arc, time::Duration};

use damka_proto::account::v1::{
    FeedItem, ListFeedRequest, account_service_client::AccountServiceClient,
};
use sea_orm::{ColumnTrait, ConnectionTrait, DbErr, EntityTrait, QueryFilter};
use sea_orm_migration::{MigrationName, MigrationTrait, SchemaManager, schema::big_integer};

use crate::{Context, Database, Peer, Replicas, Result, bus::Topic, call, schema};

/// The bus wakes a follower sooner, when it works.
const POLL: Duration = Duration::from_secs(1);

crate::entities! {
    /// One row: how far this service has followed.
    cursor in "feed_cursor" {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: i64,
        pub seq: i64,
    }
}

/// Runs `catch_up` now, and again whenever the feed may have grown.
pub fn follow<F>(context: &Context, catch_up: impl Fn() -> F + Send + 'static)
where
    F: Future<Output = Result<()>> + Send,
{
    let (listener, mut signals) = context.bus.listen();
    context.tasks.spawn(async move {
        listener.subscribe(Topic::feed()).await;
        loop {
            catch_up().await.ok();
            tokio::time::timeout(POLL, signals.recv()).await.ok();
            while signals.try_recv().is_ok() {}
        }
    });
}

/// Calls `erase` for every deleted user and lapsed guest, at least once. The database needs [`Migration`].
pub fn follow_erasures<F>(
    context: &Context,
    account: &Replicas,
    db: Database,
    erase: impl Fn(FeedItem) -> F + Send + Sync + 'static,
) where
    F: Future<Output = Result<()>> + Send,
{
    let (account, erase) = (Peer::new(account, AccountServiceClient::new), Arc::new(erase));
    follow(context, move || {
        let (account, db, erase) = (account.clone(), db.clone(), erase.clone());
        async move {
            let after_seq = cursor::Entity::find().one(&db).await?.map_or(0, |cursor| cursor.seq);
            let request = ListFeedRequest { after_seq, erasures_only: true };
            for item in call!(account, list_feed(request)).await?.items {
                let seq = item.seq;
                erase(item).await?;
                let advance =
                    cursor::Entity::update_many().col_expr(cursor::Column::Seq, seq.into());
                advance.filter(cursor::Column::Seq.lt(seq)).exec(&db).await?;
            }
            Ok(())
        }
    });
}

/// Makes the cursor's table, for a service to list among its migrations.
pub struct Migration;

impl MigrationName for Migration {
    fn name(&self) -> &'static str {
        "m000_feed_cursor"
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let columns = [big_integer("id"), big_integer("seq")];
        manager.create_table(schema::table("feed_cursor", &["id"], columns)).await?;
        let start = "INSERT INTO feed_cursor VALUES (1, 0)";
        manager.get_connection().execute_unprepared(start).await.map(drop)
    }
}
