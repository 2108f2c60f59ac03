//! The pulses of gateways, game replicas and databases, and the outages between them.

use damka_game::outages::{GAP, GATEWAY_GIVEN_UP, STALLS_KEPT, refund};
use damka_runtime::{Database, Result, Timestamp, database, id};
use sea_orm::{
    ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect,
    sea_query::{Expr, OnConflict},
};

use super::{
    Store,
    entities::{outage, pulse},
};
use crate::{
    metrics,
    role::Role,
    timeline::{LastPulse, Span},
};

/// A turn that spans more outages than this is refunded only the latest.
const MAX_OUTAGES: u64 = 10_000;

/// What a pulse found.
pub(crate) struct Found {
    /// The last pulses of all the others.
    pub(crate) others: Vec<LastPulse>,
    /// Whether another node of its role was given up.
    pub(crate) has_lost_another: bool,
}

impl Store {
    /// Notes that a node is alive. That ends its own outage or stall, and that of its whole role if
    /// no other has had a pulse. It also gives up those in its role that have long been silent.
    ///
    /// It takes no transaction, which a frozen process would hold open. An outage is written
    /// before its trace in the pulses goes, and two records of one outage do no harm.
    pub(crate) async fn record_pulse(
        &self,
        node: &str,
        role: Role,
        now: Timestamp,
    ) -> Result<Found> {
        let pulses = self.pulses().await?;
        let (own, others): (Vec<_>, Vec<_>) = pulses.into_iter().partition(|it| it.node == node);
        let patience = if role == Role::Gateway { GATEWAY_GIVEN_UP } else { GAP };
        let is_peer = |it: &LastPulse| it.role == role && role != Role::Database;
        let (gone, others): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|it| is_peer(it) && now.since(it.at) > patience);

        let of_role = own.iter().chain(&gone).chain(&others).filter(|it| is_peer(it));
        let latest = of_role.map(|it| it.at).max();
        let late = own.iter().chain(&gone).filter(|it| role != Role::Game && Some(it.at) != latest);
        let gaps =
            latest.map(|at| (None, at)).into_iter().chain(late.map(|it| (Some(&it.node), it.at)));
        let lost =
            gaps.map(|(node, at)| (node, refund(now.since(at)))).filter(|it| !it.1.is_zero());
        let lost: Vec<_> = lost.collect();
        for (node, lost) in &lost {
            self.record_outage(node.cloned(), now - *lost, now).await?;
        }
        for gone in &gone {
            self.end_all_connections(&gone.node, now).await?;
            pulse::Entity::delete_by_id(&gone.node).exec(&self.db).await?;
        }
        let databases = (role == Role::Game).then(|| self.logs.names().join(","));
        renew(
            &self.db,
            pulse::Model {
                node: node.to_owned(),
                role: role.name().to_owned(),
                at: now.0,
                databases,
            },
        )
        .await?;
        match lost.iter().map(|(_, lost)| *lost).max() {
            Some(lost) if lost > GAP => {
                let ms = lost.as_millis() as u64;
                tracing::info!(role = role.name(), ms, "an outage is over; clocks are refunded");
                metrics::count_outage(role, lost);
            }
            Some(lost) => metrics::count_stall(role, lost),
            None => {}
        }
        Ok(Found { others, has_lost_another: !gone.is_empty() })
    }

    async fn pulses(&self) -> Result<Vec<LastPulse>> {
        let rows =
            self.db.look_up(self.db.statement("SELECT node, role, at FROM pulses", [])).await?;
        let pulse = |(node, name, at): (_, String, _)| {
            let role = Role::ALL.into_iter().find(|role| role.name() == name)?;
            Some(LastPulse { node, role, at: Timestamp(at) })
        };
        Ok(rows.into_iter().filter_map(pulse).collect())
    }

    /// Recording an outage also deletes the old ones that no turn can span any more: stalls, and
    /// those of one node, which only games with a clock are refunded.
    async fn record_outage(
        &self,
        node: Option<String>,
        start: Timestamp,
        end: Timestamp,
    ) -> Result<()> {
        let outage = outage::Model { id: id::random(), started_at: start.0, ended_at: end.0, node };
        database::insert(&self.db, outage).await?;
        let is_minor =
            format!("(node IS NOT NULL OR ended_at - started_at <= {})", GAP.as_millis());
        let old =
            outage::Entity::delete_many().filter(outage::Column::EndedAt.lt((end - STALLS_KEPT).0));
        old.filter(Expr::cust(is_minor)).exec(&self.db).await?;
        Ok(())
    }

    /// The outages and stalls that ended at this time or later, each with its node if it has one.
    pub(crate) async fn outages_since(
        &self,
        since: Timestamp,
    ) -> Result<Vec<(Option<String>, Span)>> {
        let rows = outage::Entity::find()
            .filter(outage::Column::EndedAt.gte(since.0))
            .order_by_desc(outage::Column::EndedAt)
            .limit(MAX_OUTAGES);
        let span =
            |row: outage::Model| (row.node, (Timestamp(row.started_at), Timestamp(row.ended_at)));
        Ok(rows.all(&self.db).await?.into_iter().map(span).collect())
    }
}

pub(super) async fn renew(db: &Database, pulse: pulse::Model) -> Result<()> {
    let renew = OnConflict::column(pulse::Column::Node).update_column(pulse::Column::At).to_owned();
    pulse::Entity::insert(pulse.into_active_model())
        .on_conflict(renew)
        .exec_without_returning(db)
        .await?;
    Ok(())
}
