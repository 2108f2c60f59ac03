//! Reports, and the record of what moderators did.

use std::time::Duration;

use damka_runtime::{
    Page, Paged, Result, Timestamp, database, id,
    notices::{self, About},
};
use damka_types::{NotificationKind, UserId};
use sea_orm::{ColumnTrait, Condition, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder};

use super::{
    Action, Report, Store,
    entities::{
        action,
        report::{Column, Entity},
    },
};

/// How long an open report outlasts the account of its author or its subject.
const KEPT: Duration = Duration::from_secs(90 * 24 * 3600);

impl Store {
    /// Returns the report that has its id, which is an earlier one if the request is a repeat.
    pub(crate) async fn insert_report(&self, report: Report) -> Result<Report> {
        let insert = Entity::insert(report.clone().into_active_model()).on_conflict_do_nothing();
        insert.exec_without_returning(&self.db).await?;
        Ok(self.report(&report.id).await?.unwrap_or(report))
    }

    pub(crate) async fn report(&self, id: &str) -> Result<Option<Report>> {
        self.by_id::<Entity>(id).await
    }

    /// Lists one user's reports, or everybody's open ones.
    pub(crate) async fn reports(
        &self,
        reporter_id: Option<&UserId>,
        page: &Page,
    ) -> Result<Paged<Report>> {
        let which =
            reporter_id.map_or(Column::Open.eq(true), |id| Column::ReporterId.eq(id.as_str()));
        page.fetch(&self.db, Entity::find().filter(which), [Column::CreatedAt, Column::Id]).await
    }

    pub(crate) async fn last_appeal(&self, user_id: &UserId) -> Result<Option<Report>> {
        let own = Entity::find()
            .filter(Column::ReporterId.eq(user_id.as_str()))
            .filter(Column::Appeal.eq(true));
        Ok(own.order_by_desc(Column::CreatedAt).one(&self.db).await?)
    }

    /// Also closes the report that the action names, and tells its subject any `news`.
    pub(crate) async fn record(&self, done: &Action, news: Option<NotificationKind>) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        let insert =
            action::Entity::insert(done.clone().into_active_model()).on_conflict_do_nothing();
        insert.exec_without_returning(&transaction).await?;
        if news.is_some() {
            let notice =
                About::Mark.notice([&done.user_id.as_str().into(); 2], news, done.created_at);
            database::insert(&transaction, notices::row(&id::random(), &[notice])?).await?;
        }
        let answered = Entity::update_many().filter(Column::Id.is_in(&done.report_id));
        answered.col_expr(Column::Open, false.into()).exec(&transaction).await?;
        let decided = Entity::delete_many().filter(Column::Id.is_in(&done.report_id));
        decided.filter(Column::KeptUntil.is_not_null()).exec(&transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn action(&self, id: &str) -> Result<Option<Action>> {
        self.by_id::<action::Entity>(id).await
    }

    pub(crate) async fn actions(&self, page: &Page) -> Result<Paged<Action>> {
        page.fetch(
            &self.db,
            action::Entity::find(),
            [action::Column::CreatedAt, action::Column::Id],
        )
        .await
    }

    pub(crate) async fn forget_undecided_reports(&self, now: Timestamp) -> Result<()> {
        Entity::delete_many().filter(Column::KeptUntil.lte(now.0)).exec(&self.db).await?;
        Ok(())
    }

    pub(super) async fn erase_removed_texts(&self, user_id: &UserId) -> Result<()> {
        let theirs =
            action::Entity::update_many().filter(action::Column::UserId.eq(user_id.as_str()));
        theirs.col_expr(action::Column::MessageText, None::<String>.into()).exec(&self.db).await?;
        Ok(())
    }

    /// Open reports stay for the moderators, or deleting an account would bury them.
    pub(super) async fn erase_reports(&self, user_id: &UserId) -> Result<()> {
        let either = Condition::any()
            .add(Column::ReporterId.eq(user_id.as_str()))
            .add(Column::UserId.eq(user_id.as_str()));
        let unmarked =
            Entity::update_many().filter(either.clone()).filter(Column::KeptUntil.is_null());
        let end = Timestamp::now() + KEPT;
        unmarked.col_expr(Column::KeptUntil, end.0.into()).exec(&self.db).await?;
        Entity::delete_many().filter(either).filter(Column::Open.eq(false)).exec(&self.db).await?;
        Ok(())
    }
}
