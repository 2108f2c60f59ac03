//! What the players, the spectators and the audit of one run share.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use crate::{metrics::Metrics, pace::Paces, plan::Plan};

pub(crate) struct Context {
    pub(crate) plan: Plan,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) paces: Paces,
    pub(crate) ending: CancellationToken,
}
