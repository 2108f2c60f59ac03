//! The number of games that ended on each day.

use std::collections::HashMap;

use damka_runtime::Result;
use sea_orm::{
    ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter,
    sea_query::{Expr, OnConflict},
};

use super::{
    Store,
    entities::day::{Column, Entity, Model},
};

impl Store {
    pub(crate) async fn add_to_day(&self, day: i64, games: u32) -> Result<()> {
        let add = OnConflict::column(Column::Day)
            .value(Column::Games, Expr::cust("days.games + excluded.games"))
            .to_owned();
        let row = Model { day, games: games.into() }.into_active_model();
        Entity::insert(row).on_conflict(add).exec_without_returning(&self.db).await?;
        Ok(())
    }

    pub(crate) async fn games_by_day(&self, first: i64) -> Result<HashMap<i64, i64>> {
        let days = Entity::find().filter(Column::Day.gte(first)).all(&self.db).await?;
        Ok(days.into_iter().map(|row| (row.day, row.games)).collect())
    }
}
