//! The cases. A closed one stays, to say which games have been weighed.

use damka_runtime::{Page, Paged, Result, Timestamp, database};
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter};

use super::{
    Case, PLAYERS, Store,
    entities::case::{Column, Entity},
};

impl Store {
    pub(crate) async fn case(&self, user_id: &str) -> Result<Option<Case>> {
        Ok(Entity::find_by_id(user_id).one(&self.db).await?)
    }

    /// One that is open keeps its place in the queue, and one that has been closed meanwhile stays so.
    pub(crate) async fn open_case(&self, new: Case) -> Result<()> {
        self.change_case(&new.user_id.clone(), |known| match known {
            Some(known) if known.closed_at != new.closed_at => known,
            Some(known) if known.open => Case { grounds: new.grounds, ..known },
            _ => new,
        })
        .await
    }

    pub(crate) async fn close_case(&self, user_id: &str, now: Timestamp) -> Result<()> {
        let closed = Case {
            user_id: user_id.to_owned(),
            grounds: String::new(),
            open: false,
            opened_at: 0,
            closed_at: now.0,
        };
        self.change_case(user_id, |_| closed).await
    }

    pub(crate) async fn open_cases(&self, page: &Page) -> Result<Paged<Case>> {
        let open = Entity::find().filter(Column::Open.eq(true));
        page.fetch(&self.db, open, [Column::OpenedAt, Column::UserId]).await
    }

    pub(crate) async fn count_open_cases(&self) -> Result<u64> {
        Ok(Entity::find().filter(Column::Open.eq(true)).count(&self.db).await?)
    }

    async fn change_case(
        &self,
        user_id: &str,
        change: impl FnOnce(Option<Case>) -> Case,
    ) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        if !database::lock_user(&transaction, PLAYERS, user_id, false).await? {
            let known = Entity::delete_by_id(user_id).exec_with_returning(&transaction).await?;
            database::insert(&transaction, change(known)).await?;
        }
        Ok(transaction.commit().await?)
    }
}
