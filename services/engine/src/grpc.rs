//! The service's gRPC methods, which convert between its messages and its own types.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use damka_proto::engine::v1::{engine_service_server::EngineService, *};
use damka_runtime::{DEADLINE, server::Reply};
use damka_search::Engine;
use damka_types::UserId;
use tonic::{Request, Response};

use crate::{endgames::EndgameTables, pool::Pool, queue::Priority, searcher::Searcher};

/// This much of the deadline is kept for sending the answer.
const REPLY_MARGIN: Duration = Duration::from_millis(100);

pub(crate) struct Grpc {
    pub(crate) pool: Pool,
    pub(crate) tables: EndgameTables,
}

#[tonic::async_trait]
impl EngineService for Grpc {
    async fn choose_move(&self, request: Request<ChooseMoveRequest>) -> Reply<ChooseMoveResponse> {
        let (time_left, tables) = (countdown(&request), self.tables.clone());
        let (user, request) =
            (UserId::from(request.get_ref().user_id.as_str()), request.into_inner());
        let search = move |engine: &mut Engine, share, stop: &AtomicBool| {
            Searcher { engine, tables: &tables, time: time_left().min(share), stop }
                .choose_move(&request)
        };
        Ok(Response::new(self.pool.run(Priority::Live, &user, search).await??))
    }

    async fn analyse(&self, request: Request<AnalyseRequest>) -> Reply<AnalyseResponse> {
        let (time_left, tables) = (countdown(&request), self.tables.clone());
        let (user, request) =
            (UserId::from(request.get_ref().user_id.as_str()), request.into_inner());
        let priority = if request.idle { Priority::Idle } else { Priority::Analysis };
        let search = move |engine: &mut Engine, _, stop: &AtomicBool| {
            Searcher { engine, tables: &tables, time: time_left(), stop }.analyse(&request)
        };
        Ok(Response::new(self.pool.run(priority, &user, search).await??))
    }
}

/// Tells how long a search may still take. Waiting for a thread counts against it.
fn countdown<T>(request: &Request<T>) -> impl Fn() -> Duration + use<T> {
    let header = request.metadata().get("grpc-timeout").and_then(|value| value.to_str().ok());
    let allowed = header.and_then(timeout).map_or(DEADLINE, |timeout| timeout.min(DEADLINE));
    let arrived = Instant::now();
    move || allowed.saturating_sub(arrived.elapsed() + REPLY_MARGIN)
}

/// A number and a letter for its unit. tonic enforces the header, but does not share its reading.
fn timeout(header: &str) -> Option<Duration> {
    let (count, unit) = header.split_at_checked(header.len().checked_sub(1)?)?;
    let unit = match unit {
        "H" => Duration::from_secs(3600),
        "M" => Duration::from_secs(60),
        "S" => Duration::from_secs(1),
        "m" => Duration::from_millis(1),
        "u" => Duration::from_micros(1),
        "n" => Duration::from_nanos(1),
        _ => return None,
    };
    unit.checked_mul(count.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_ends_before_the_deadline_that_its_caller_set() {
        for deadline in [1, 90, 500, 2_000, 200_000].map(Duration::from_millis) {
            let mut request = Request::new(());
            request.set_timeout(deadline);
            let header = request.metadata().get("grpc-timeout").unwrap().to_str().unwrap();
            assert_eq!(timeout(header), Some(deadline));
            assert!(countdown(&request)() < deadline.min(DEADLINE));
        }
    }
}
