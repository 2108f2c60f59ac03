//! What the administrators have set for the whole site, and whom they have appointed.

use damka_runtime::{Page, Paged, Required, Result};
use sea_orm::{ColumnTrait, EntityTrait, ExprTrait, QueryFilter, QueryTrait, sea_query::Expr};

use super::{
    Store, User,
    entities::{
        site::{Column, Entity, Model},
        user,
    },
};

impl Store {
    pub(crate) async fn site(&self) -> Result<Model> {
        Entity::find().one(&self.db).await?.required()
    }

    pub(crate) async fn update_site(
        &self,
        announcement: Option<String>,
        maintenance: Option<bool>,
    ) -> Result<()> {
        Entity::update_many()
            .col_expr(Column::Revision, Expr::col(Column::Revision).add(1))
            .apply_if(announcement, |site, text| site.col_expr(Column::Announcement, text.into()))
            .apply_if(maintenance, |site, is_on| site.col_expr(Column::Maintenance, is_on.into()))
            .exec(&self.db)
            .await?;
        Ok(())
    }

    pub(crate) async fn appointed(&self, page: &Page) -> Result<Paged<User>> {
        use user::Column::{CreatedAt, Id, Moderator, Title};
        let rows = user::Entity::find().filter(Moderator.eq(true).or(Title.is_not_null()));
        page.fetch(&self.db, rows, [CreatedAt, Id]).await
    }
}
