//! The stored reviews.

use damka_runtime::{Page, Paged, Result, Transaction};
use damka_types::UserId;
use sea_orm::{
    ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect, QueryTrait,
    sea_query::{Expr, OnConflict},
};

use super::{
    Review, Store,
    entities::review::{Column, Entity},
};

impl Store {
    pub(crate) async fn review(&self, user_id: &UserId, id: &str) -> Result<Option<Review>> {
        Ok(Entity::find_by_id((user_id.to_string(), id.to_owned())).one(&self.db).await?)
    }

    pub(crate) async fn reviews(&self, user_id: &UserId, page: &Page) -> Result<Paged<Review>> {
        let own = Entity::find().filter(Column::UserId.eq(user_id.as_str()));
        page.fetch(&self.db, own, [Column::CreatedAt, Column::Id]).await
    }

    /// Stores a review unless more of it is stored already. Only the `most` newest stay.
    pub(crate) async fn keep_review(&self, review: Review, most: u64) -> Result<()> {
        let user_id = UserId::from(review.user_id.as_str());
        let transaction = self.begin_for(&user_id).await?;
        let extend = OnConflict::columns([Column::UserId, Column::Id])
            .update_columns([Column::Findings, Column::Positions])
            .action_and_where(Expr::cust("reviews.positions < excluded.positions"))
            .to_owned();
        let upsert = Entity::insert(review.into_active_model()).on_conflict(extend);
        upsert.exec_without_returning(&transaction).await?;
        keep_newest(&transaction, &user_id, most).await?;
        Ok(transaction.commit().await?)
    }
}

pub(super) async fn keep_newest(
    transaction: &Transaction,
    user_id: &UserId,
    most: u64,
) -> Result<()> {
    let is_own = Column::UserId.eq(user_id.as_str());
    let own = Entity::find().select_only().column(Column::Id).filter(is_own.clone());
    let newest = own.order_by_desc(Column::CreatedAt).limit(most).into_query();
    let old = Entity::delete_many().filter(is_own).filter(Column::Id.not_in_subquery(newest));
    old.exec(transaction).await?;
    Ok(())
}
