//! Who keeps whom away.

use damka_proto::account::v1::feed_item::What;
use damka_runtime::{Page, Paged, Result, Timestamp, Transaction, database};
use damka_types::UserId;
use sea_orm::{
    ColumnTrait, Condition, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect,
};

use super::{
    Store,
    entities::blacklist::{Column, Entity, Model},
};

const MAX_BLACKLISTED_BY: u64 = 1000;

impl Store {
    pub(crate) async fn update_blacklist(
        &self,
        owner: &UserId,
        other: &UserId,
        listed: bool,
    ) -> Result<()> {
        let (owner_id, listed_id) = (owner.to_string(), other.to_string());
        let transaction = database::begin(&self.db).await?;
        let changed = if listed {
            let row =
                Model { owner_id, listed_id, created_at: Timestamp::now().0 }.into_active_model();
            let insert = Entity::insert(row).on_conflict_do_nothing();
            matches!(
                insert.exec_without_returning(&transaction).await?,
                sea_orm::TryInsertResult::Inserted(1)
            )
        } else {
            Entity::delete_by_id((owner_id, listed_id)).exec(&transaction).await?.rows_affected == 1
        };
        // Each now hears the other, or no longer does.
        let news = [owner, other].map(|user_id| (user_id.clone(), What::Changed(true)));
        self.commit_with_news_of(transaction, news.into_iter().filter(|_| changed).collect()).await
    }

    pub(crate) async fn blacklisted_by(&self, listed: &UserId) -> Result<Vec<UserId>> {
        let rows = Entity::find().filter(Column::ListedId.eq(listed.as_str()));
        let latest = rows.order_by_desc(Column::CreatedAt).limit(MAX_BLACKLISTED_BY);
        Ok(latest.all(&self.db).await?.into_iter().map(|row| row.owner_id.into()).collect())
    }

    pub(crate) async fn whole_blacklist(&self, owner: &UserId) -> Result<Vec<UserId>> {
        let rows = Entity::find().filter(Column::OwnerId.eq(owner.as_str())).all(&self.db).await?;
        Ok(rows.into_iter().map(|row| row.listed_id.into()).collect())
    }

    pub(crate) async fn blacklist(&self, owner: &UserId, page: &Page) -> Result<Paged<UserId>> {
        let rows = Entity::find().filter(Column::OwnerId.eq(owner.as_str()));
        Ok(page
            .fetch(&self.db, rows, [Column::CreatedAt, Column::ListedId])
            .await?
            .map(|row| row.listed_id.into()))
    }

    pub(crate) async fn either_blacklists(&self, one: &UserId, other: &UserId) -> Result<bool> {
        // Nobody is on their own list, so any row among the two is between them.
        let rows = Entity::find()
            .filter(Column::OwnerId.is_in([one.as_str(), other.as_str()]))
            .filter(Column::ListedId.is_in([one.as_str(), other.as_str()]));
        Ok(rows.one(&self.db).await?.is_some())
    }
}

pub(super) async fn forget(transaction: &Transaction, user_id: &UserId) -> Result<()> {
    let either = Condition::any()
        .add(Column::OwnerId.eq(user_id.as_str()))
        .add(Column::ListedId.eq(user_id.as_str()));
    Entity::delete_many().filter(either).exec(transaction).await?;
    Ok(())
}
