//! Who has a socket here or has just made a call, written to the shared presence in batches.
//! Matchmaking is told of those whose last socket has closed, so that it pairs them with nobody.

use std::{
    collections::HashMap,
    mem,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use damka_proto::matchmaking::v1::{
    NoteDeparturesRequest, matchmaking_service_client::MatchmakingServiceClient,
};
use damka_runtime::{Context, Error, Link, Peer, Result, Timestamp, call, presence::RENEWAL};
use parking_lot::Mutex;

use crate::tally::Tally;

const FLUSH: Duration = Duration::from_millis(250);
const DEPARTURES_TO_A_CALL: usize = 1000;

type Matchmaking = Peer<MatchmakingServiceClient<Link>>;

#[derive(Default)]
pub(crate) struct Attendance {
    /// For each, whether the last that they did was to close their last socket.
    seen: Mutex<HashMap<String, bool>>,
    sockets: Tally<String>,
    /// Whether the last batch could not be written.
    is_failing: AtomicBool,
}

/// A user's open socket. They are present until it is dropped.
pub(crate) struct Visit {
    attendance: Arc<Attendance>,
    user_id: String,
}

impl Attendance {
    pub(crate) fn start(context: &Context, matchmaking: Matchmaking) -> Arc<Self> {
        let attendance = Arc::new(Self::default());
        let (this, presence) = (attendance.clone(), context.presence.clone());
        let tasks = context.tasks.clone();
        let mut renewed = Timestamp::default();
        context.tasks.repeat(FLUSH, move || {
            let (this, now, presence) = (this.clone(), Timestamp::now(), presence.clone());
            let seen = mem::take(&mut *this.seen.lock());
            let left = seen.iter().filter(|(_, has_left)| **has_left).map(|(id, _)| id.clone());
            let left: Vec<_> = left.collect();
            if !left.is_empty() {
                tasks.spawn(report_departures(matchmaking.clone(), left, now));
            }
            let mut seen: Vec<_> = seen.into_keys().collect();
            let is_renewal =
                now.since(renewed) >= RENEWAL || this.is_failing.load(Ordering::Relaxed);
            if is_renewal {
                renewed = now;
                seen.extend(this.sockets.holders());
            }
            async move {
                if seen.is_empty() && !is_renewal {
                    return Ok(());
                }
                let written = presence.see(&seen, now).await;
                this.is_failing.store(written.is_err(), Ordering::Relaxed);
                if written.is_err() {
                    let mut next = this.seen.lock();
                    for user_id in seen {
                        next.entry(user_id).or_insert(false);
                    }
                }
                written
            }
        });
        attendance
    }

    /// Fails while players who are here may look absent to others.
    pub(crate) fn check(&self) -> Result<()> {
        match self.is_failing.load(Ordering::Relaxed) {
            true => Err(Error::unavailable("presence can't be written")),
            false => Ok(()),
        }
    }

    pub(crate) fn see(&self, user_id: &str) {
        self.seen.lock().insert(user_id.to_owned(), false);
    }

    /// None if the user has `most` sockets here already.
    pub(crate) fn visit(self: &Arc<Self>, user_id: &str, most: usize) -> Option<Visit> {
        self.see(user_id);
        let user_id = user_id.to_owned();
        self.sockets.take(&user_id, most).then(|| Visit { attendance: self.clone(), user_id })
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let mut seen = self.attendance.seen.lock();
        let was_last = self.attendance.sockets.give_back(&self.user_id);
        seen.insert(self.user_id.clone(), was_last);
    }
}

/// If this fails, their tickets still lapse once they are no longer online.
async fn report_departures(matchmaking: Matchmaking, user_ids: Vec<String>, seen: Timestamp) {
    for user_ids in user_ids.chunks(DEPARTURES_TO_A_CALL) {
        let request = NoteDeparturesRequest { user_ids: user_ids.to_vec(), see_time: seen.field() };
        call!(matchmaking, note_departures(request)).await.ok();
    }
}
