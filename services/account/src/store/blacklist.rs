//! Who keeps whom away.

use damka_proto::account::v1::feed_item::What;
use damka_runtime::{Page, Paged, Result, Timestamp, Transaction, database};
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
        owner: &str,
        other: &str,
        listed: bool,
    ) -> Result<()> {
        let (owner_id, listed_id) = (owner.to_owned(), other.to_owned());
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
        let news = [owner, other].map(|user_id| (user_id, What::Changed(true)));
        self.commit_with_news_of(transaction, news.into_iter().filter(|_| changed).collect()).await
    }

    pub(crate) async fn blacklisted_by(&self, listed: &str) -> Result<Vec<String>> {
        let rows = Entity::find().filter(Column::ListedId.eq(listed));
        let latest = rows.order_by_desc(Column::CreatedAt).limit(MAX_BLACKLISTED_BY);
        Ok(latest.all(&self.db).await?.into_iter().map(|row| row.owner_id).collect())
    }

    pub(crate) async fn whole_blacklist(&self, owner: &str) -> Result<Vec<String>> {
        let rows = Entity::find().filter(Column::OwnerId.eq(owner)).all(&self.db).await?;
        Ok(rows.into_iter().map(|row| row.listed_id).collect())
    }

    pub(crate) async fn blacklist(&self, owner: &str, page: &Page) -> Result<Paged<String>> {
        let rows = Entity::find().filter(Column::OwnerId.eq(owner));
        Ok(page
            .fetch(&self.db, rows, [Column::CreatedAt, Column::ListedId])
            .await?
            .map(|row| row.listed_id))
    }

    pub(crate) async fn either_blacklists(&self, one: &str, other: &str) -> Result<bool> {
        // Nobody is on their own list, so any row among the two is between them.
        let rows = Entity::find()
            .filter(Column::OwnerId.is_in([one, other]))
            .filter(Column::ListedId.is_in([one, other]));
        Ok(rows.one(&self.db).await?.is_some())
    }
}

pub(super) async fn forget(transaction: &Transaction, user_id: &str) -> Result<()> {
    let either =
        Condition::any().add(Column::OwnerId.eq(user_id)).add(Column::ListedId.eq(user_id));
    Entity::delete_many().filter(either).exec(transaction).await?;
    Ok(())
}
