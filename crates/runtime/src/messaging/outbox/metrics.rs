//! How an outbox is doing.

use opentelemetry::{KeyValue, metrics::Counter};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};

use super::table::{Column, Entity};
use crate::{Database, Tasks, Timestamp, telemetry};

pub(super) struct Metrics {
    labels: [KeyValue; 2],
    refusals: Counter<u64>,
}

impl Metrics {
    pub(super) fn new(outbox: &'static str, consumer: &'static str) -> Self {
        let labels = [KeyValue::new("outbox", outbox), KeyValue::new("consumer", consumer)];
        let refusals = telemetry::counter("damka.outbox.refusals", "Deliveries that were refused");
        refusals.add(0, &labels);
        Self { labels, refusals }
    }

    pub(super) fn count_refusal(&self) {
        self.refusals.add(1, &self.labels);
    }

    pub(super) fn watch(&self, tasks: &Tasks, db: &Database, consumer: &'static str) {
        let letters = telemetry::gauge("damka.outbox.letters", "Facts not yet acknowledged");
        let age = telemetry::meter()
            .f64_gauge("damka.outbox.oldest_age")
            .with_description("How long the next fact has waited")
            .with_unit("s")
            .build();
        let shared = (db.clone(), letters, age, self.labels.clone());
        telemetry::sample(tasks, move || {
            let (db, letters, age, labels) = shared.clone();
            async move {
                let backlog = Entity::find()
                    .filter(Column::Consumer.eq(consumer))
                    .select_only()
                    .expr_as(Column::Id.count(), "letters")
                    .expr_as(Column::QueuedAt.min(), "oldest")
                    .into_tuple::<(i64, Option<i64>)>();
                let (count, oldest) = backlog.one(&db).await?.unwrap_or_default();
                let waited = oldest.map(|at| Timestamp::now().since(Timestamp(at)));
                letters.record(count.unsigned_abs(), &labels);
                age.record(waited.unwrap_or_default().as_secs_f64(), &labels);
                Ok(())
            }
        });
    }
}
