//! How an outbox is doing.

use opentelemetry::{KeyValue, metrics::Counter};
use sea_orm::{ColumnTrait, EntityTrait, QuerySelect};

use super::{Column, Entity};
use crate::{Database, Tasks, Timestamp, telemetry};

pub(super) struct Meters {
    labels: [KeyValue; 1],
    refusals: Counter<u64>,
}

impl Meters {
    pub(super) fn new(outbox: &'static str) -> Self {
        let labels = [KeyValue::new("outbox", outbox)];
        let refusals = telemetry::counter("damka.outbox.refusals", "Deliveries that were refused");
        refusals.add(0, &labels);
        Self { labels, refusals }
    }

    pub(super) fn count_refusal(&self) {
        self.refusals.add(1, &self.labels);
    }

    pub(super) fn watch(&self, tasks: &Tasks, db: &Database) {
        let letters = telemetry::gauge("damka.outbox.letters", "Letters not yet acknowledged");
        let age = telemetry::meter()
            .f64_gauge("damka.outbox.oldest_age")
            .with_description("How long the next letter has waited")
            .with_unit("s")
            .build();
        let shared = (db.clone(), letters, age, self.labels.clone());
        telemetry::sample(tasks, move || {
            let (db, letters, age, labels) = shared.clone();
            async move {
                let backlog = Entity::find()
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
