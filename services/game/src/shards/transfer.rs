//! Moving one shard. Its logs are copied while play goes on, and then those that changed meanwhile.
//! The last few are copied while the old database holds its appends back, in the transaction that
//! says where the shard has gone. Until that commits, nothing has moved.

use anyhow::{Result, ensure};
use damka_runtime::{Database, Transaction, database};
use sea_orm::{
    ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, Value,
    sea_query::{Expr, ExprTrait},
};

use crate::store::entities::{
    entry::{self, Column},
    shard,
};

const ROWS_AT_ONCE: u64 = 5000;
const GAMES_AT_ONCE: usize = 200;
/// Every statement on the logs reads this table, so the lock waits for those that are under way and
/// holds the next ones back.
const HOLD_APPENDS: &str = "LOCK TABLE shards IN ACCESS EXCLUSIVE MODE";

/// A database, as one run of a move uses it.
pub(super) struct Holder<'a> {
    pub(super) db: &'a Database,
    /// The run's id.
    pub(super) mover: &'a str,
}

pub(super) struct Transfer<'a> {
    pub(super) from: Holder<'a>,
    pub(super) to: Holder<'a>,
    pub(super) main: Holder<'a>,
}

impl Transfer<'_> {
    pub(super) async fn run(&self, place: &shard::Model, next: &shard::Model) -> Result<()> {
        let source = self.from.begin().await?;
        source.execute_unprepared(HOLD_APPENDS).await?;
        self.from.put(&source, &[shard::Model { is_leaving: true, ..place.clone() }]).await?;
        source.commit().await?;

        self.copy_all(&place.shard).await?;
        loop {
            let source = self.from.begin().await?;
            let has_more = self.copy_changed(&source).await?;
            source.commit().await?;
            if !has_more {
                break;
            }
        }

        let source = self.from.begin().await?;
        source.execute_unprepared(HOLD_APPENDS).await?;
        while self.copy_changed(&source).await? {}
        self.from.put(&source, std::slice::from_ref(next)).await?;
        source.commit().await?;

        for holder in [&self.to, &self.main] {
            let transaction = holder.begin().await?;
            holder.put(&transaction, std::slice::from_ref(next)).await?;
            transaction.commit().await?;
        }
        self.from.clear(&place.shard).await
    }

    async fn copy_all(&self, shard: &str) -> Result<()> {
        let mut after = (shard.to_owned(), 0_i64);
        loop {
            let key = Expr::tuple([Column::GameId, Column::Seq].map(Expr::col));
            let rows = entry::Entity::find()
                .filter(key.gt(Expr::tuple([after.0.into(), after.1.into()])))
                .filter(Column::GameId.lt(end_of(shard)))
                .order_by_asc(Column::GameId)
                .order_by_asc(Column::Seq);
            let rows = rows.limit(ROWS_AT_ONCE).all(self.from.db).await?;
            let Some(last) = rows.last() else { return Ok(()) };
            after = (last.game_id.clone(), last.seq);
            self.to.replace(&[], &rows).await?;
        }
    }

    /// Copies some of the logs that have changed, and returns whether there may be more.
    async fn copy_changed(&self, source: &Transaction) -> Result<bool> {
        let take = format!(
            "DELETE FROM changed_logs WHERE ctid = ANY (ARRAY(SELECT ctid FROM changed_logs LIMIT {GAMES_AT_ONCE}))
            RETURNING game_id"
        );
        let notes = source.query_all_raw(self.from.db.statement(&take, [])).await?;
        let ids = notes
            .iter()
            .map(|note| note.try_get_by_index(0))
            .collect::<Result<Vec<String>, _>>()?;
        if !ids.is_empty() {
            let rows = entry::Entity::find().filter(Column::GameId.is_in(&ids)).all(source).await?;
            self.to.replace(&ids, &rows).await?;
        }
        Ok(ids.len() == GAMES_AT_ONCE)
    }
}

impl Holder<'_> {
    /// Every write is made in one of these, so a run that has been taken over can do no harm.
    async fn begin(&self) -> Result<Transaction> {
        let transaction = database::begin(self.db).await?;
        let own = self
            .db
            .statement("SELECT 1 FROM identity WHERE mover = $1 FOR UPDATE", [self.mover.into()]);
        ensure!(
            transaction.query_one_raw(own).await?.is_some(),
            "another move of shards has taken over"
        );
        Ok(transaction)
    }

    /// Stores where every shard is, and forgets a move that was left unfinished.
    pub(super) async fn start_afresh(&self, places: &[shard::Model]) -> Result<()> {
        let transaction = self.begin().await?;
        transaction.execute_unprepared(HOLD_APPENDS).await?;
        self.put(&transaction, places).await?;
        transaction.commit().await?;
        loop {
            let some = format!(
                "DELETE FROM changed_logs WHERE ctid = ANY (ARRAY(SELECT ctid FROM changed_logs LIMIT {ROWS_AT_ONCE}))"
            );
            if self.delete(&some, []).await? == 0 {
                return Ok(());
            }
        }
    }

    /// Deletes the logs of a shard that is elsewhere.
    pub(super) async fn clear(&self, shard: &str) -> Result<()> {
        let some = format!(
            "DELETE FROM entries WHERE ctid = ANY (ARRAY(SELECT ctid FROM entries
                WHERE game_id >= $1 AND game_id < $2 ORDER BY game_id LIMIT {ROWS_AT_ONCE}))"
        );
        while self.delete(&some, [shard.into(), end_of(shard).into()]).await? == ROWS_AT_ONCE {}
        Ok(())
    }

    async fn delete(&self, sql: &str, values: impl IntoIterator<Item = Value>) -> Result<u64> {
        let transaction = self.begin().await?;
        let deleted =
            transaction.execute_raw(self.db.statement(sql, values)).await?.rows_affected();
        transaction.commit().await?;
        Ok(deleted)
    }

    async fn put(&self, transaction: &Transaction, places: &[shard::Model]) -> Result<()> {
        const PUT: &str = "INSERT INTO shards SELECT * FROM json_populate_recordset(NULL::shards, $1::json)
            ON CONFLICT (shard) DO UPDATE
            SET epoch = excluded.epoch, database = excluded.database, is_leaving = excluded.is_leaving";
        transaction
            .execute_raw(self.db.statement(PUT, [serde_json::to_string(places)?.into()]))
            .await?;
        Ok(())
    }

    /// Deletes the logs of these games, and adds these rows.
    async fn replace(&self, game_ids: &[String], rows: &[entry::Model]) -> Result<()> {
        const ADD: &str =
            "INSERT INTO entries SELECT * FROM json_populate_recordset(NULL::entries, $1::json)";
        let transaction = self.begin().await?;
        entry::Entity::delete_many()
            .filter(Column::GameId.is_in(game_ids))
            .exec(&transaction)
            .await?;
        transaction
            .execute_raw(self.db.statement(ADD, [serde_json::to_string(rows)?.into()]))
            .await?;
        Ok(transaction.commit().await?)
    }
}

/// Every id of the shard sorts from its name up to this, as the column is compared by its bytes.
fn end_of(shard: &str) -> String {
    format!("{shard}~")
}
