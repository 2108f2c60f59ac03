//! The pulses of gateways and game replicas, and the outages between them.

use damka_runtime::{Result, Timestamp, database, id};
use sea_orm::{
    ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect,
    sea_query::OnConflict,
};

use super::{
    Store,
    entities::{outage, pulse},
};
use crate::{meters, outages::GAP};

/// A turn that spans more outages than this is refunded only the latest.
const MAX_OUTAGES: u64 = 10_000;

/// Only a process of the same role can take over from another.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    Game,
    Gateway,
}

impl Role {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Gateway => "gateway",
        }
    }
}

impl Store {
    /// Notes that a process is alive, which ends the outage of any in its role that fell silent,
    /// itself included. Returns the time until which every outage is on record.
    ///
    /// It takes no transaction, which a frozen process would hold open. An outage is written
    /// before its trace in the pulses goes, and two records of one outage do no harm.
    pub(crate) async fn record_pulse(
        &self,
        node: &str,
        role: Role,
        now: Timestamp,
    ) -> Result<Timestamp> {
        let is_silent =
            |row: &pulse::Model| row.role == role.name() && now.since(Timestamp(row.at)) > GAP;
        let pulses = pulse::Entity::find().all(&self.db).await?;
        let (silent, others): (Vec<_>, Vec<_>) = pulses.into_iter().partition(is_silent);
        if let Some(started_at) = silent.iter().map(|row| row.at).min() {
            let ms = now.0 - started_at;
            tracing::info!(role = role.name(), ms, "an outage is over; clocks are refunded");
            let outage = outage::Model { id: id::random(), started_at, ended_at: now.0 };
            database::insert(&self.db, outage).await?;
            meters::count_outage(role, now.since(Timestamp(started_at)));
            let gone = pulse::Column::Node.is_in(silent.into_iter().map(|row| row.node));
            pulse::Entity::delete_many().filter(gone).exec(&self.db).await?;
        }
        let own = pulse::Model { node: node.to_owned(), role: role.name().to_owned(), at: now.0 };
        let renew =
            OnConflict::column(pulse::Column::Node).update_column(pulse::Column::At).to_owned();
        let upsert = pulse::Entity::insert(own.into_active_model()).on_conflict(renew);
        upsert.exec_without_returning(&self.db).await?;
        let others = others.iter().filter(|row| row.node != node);
        Ok(others.map(|row| Timestamp(row.at)).fold(now, Timestamp::min))
    }

    /// Start and end of the outages that ended at this time or later.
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
