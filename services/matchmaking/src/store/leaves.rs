//! The games that were left lately, and by whom.

use damka_proto::game::v1::GameEnded;
use damka_runtime::{Result, Timestamp};
use damka_types::UserId;
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter};

use super::{
    Store,
    entities::leave::{Column, Entity, Model},
};
use crate::leavers::REMEMBERED;

impl Store {
    pub(crate) async fn note_leaves(&self, ends: Vec<GameEnded>) -> Result<()> {
        let row = |end: GameEnded| {
            let (user_id, game_id, at) = (end.leaver_id?, end.game_id, end.end_time_ms);
            Some(Model { user_id, game_id, at }.into_active_model())
        };
        let insert = Entity::insert_many(Vec::from_iter(ends.into_iter().filter_map(row)));
        insert.on_conflict_do_nothing().exec_without_returning(&self.db).await?;
        Ok(())
    }

    pub(crate) async fn leaves(&self, user_id: &UserId, now: Timestamp) -> Result<Vec<Timestamp>> {
        let values = [user_id.as_str().into(), (now - REMEMBERED).0.into()];
        let query =
            self.db.statement("SELECT at FROM leaves WHERE user_id = $1 AND at > $2", values);
        let times: Vec<(i64,)> = self.db.look_up(query).await?;
        Ok(times.into_iter().map(|(at,)| Timestamp(at)).collect())
    }

    pub(super) async fn erase_leaves(&self, user_id: &UserId) -> Result<()> {
        Entity::delete_many().filter(Column::UserId.eq(user_id.as_str())).exec(&self.db).await?;
        Ok(())
    }

    pub(crate) async fn forget_old_leaves(&self, now: Timestamp) -> Result<()> {
        Entity::delete_many().filter(Column::At.lte((now - REMEMBERED).0)).exec(&self.db).await?;
        Ok(())
    }
}
