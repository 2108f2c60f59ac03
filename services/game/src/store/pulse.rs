//! The pulses of gateways and game replicas, and the outages between them.

use std::time::Duration;

use damka_game::outages::{GAP, STALLS_KEPT, refund};
use damka_runtime::{Result, Timestamp, database, id};
use sea_orm::{
    ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect,
    sea_query::{Expr, OnConflict},
};

use super::{
    Store,
    entities::{outage, pulse},
};
use crate::{metrics, role::Role};

/// A turn that spans more outages than this is refunded only the latest.
const MAX_OUTAGES: u64 = 10_000;

impl Store {
    /// Notes that a process is alive, which ends the outage of any in its role that fell silent,
    /// itself included, or its own stall. Returns the time until which every outage is on record.
    ///
    /// It takes no transaction, which a frozen process would hold open. An outage is written
    /// before its trace in the pulses goes, and two records of one outage do no harm.
    pub(crate) async fn record_pulse(
        &self,
        node: &str,
        role: Role,
        now: Timestamp,
    ) -> Result<Timestamp> {
        let gap = |row: &pulse::Model| now.since(Timestamp(row.at));
        let pulses = pulse::Entity::find().all(&self.db).await?;
        let (silent, others): (Vec<_>, Vec<_>) =
            pulses.into_iter().partition(|row| row.role == role.name() && gap(row) > GAP);
        let own = others.iter().find(|row| row.node == node);
        let lost = silent.iter().chain(own).map(gap).max().map_or(Duration::ZERO, refund);
        if !lost.is_zero() {
            self.record_outage(now - lost, now).await?;
        }
        let own = pulse::Model { node: node.to_owned(), role: role.name().to_owned(), at: now.0 };
        let renew =
            OnConflict::column(pulse::Column::Node).update_column(pulse::Column::At).to_owned();
        let upsert = pulse::Entity::insert(own.into_active_model()).on_conflict(renew);
        upsert.exec_without_returning(&self.db).await?;
        if !silent.is_empty() {
            let gone = silent.into_iter().map(|row| row.node).filter(|gone| gone != node);
            let gone = pulse::Entity::delete_many().filter(pulse::Column::Node.is_in(gone));
            gone.exec(&self.db).await?;
            let ms = lost.as_millis() as u64;
            tracing::info!(role = role.name(), ms, "an outage is over; clocks are refunded");
            metrics::count_outage(role, lost);
        } else if !lost.is_zero() {
            metrics::count_stall(role, lost);
        }
        let others = others.iter().filter(|row| row.node != node);
        Ok(others.map(|row| Timestamp(row.at)).fold(now, Timestamp::min))
    }

    /// Recording an outage also deletes old stalls.
    async fn record_outage(&self, start: Timestamp, end: Timestamp) -> Result<()> {
        let outage = outage::Model { id: id::random(), started_at: start.0, ended_at: end.0 };
        database::insert(&self.db, outage).await?;
        let old_stalls = outage::Entity::delete_many()
            .filter(outage::Column::EndedAt.lt((end - STALLS_KEPT).0))
            .filter(Expr::cust(format!("ended_at - started_at <= {}", GAP.as_millis())));
        old_stalls.exec(&self.db).await?;
        Ok(())
    }

    /// Start and end of the outages and stalls that ended at this time or later.
    pub(crate) async fn outages_since(
        &self,
        since: Timestamp,
    ) -> Result<Vec<(Timestamp, Timestamp)>> {
        let rows = outage::Entity::find()
            .filter(outage::Column::EndedAt.gte(since.0))
            .order_by_desc(outage::Column::EndedAt)
            .limit(MAX_OUTAGES);
        let span = |row: outage::Model| (Timestamp(row.started_at), Timestamp(row.ended_at));
        Ok(rows.all(&self.db).await?.into_iter().map(span).collect())
    }
}
