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
use damka_runtime::{
    Caller, Context, Error, Link, Peer, Result, Timestamp, call, presence::RENEWAL,
};
use parking_lot::Mutex;

use crate::{access::counter::Counter, roster::Roster};

const FLUSH: Duration = Duration::from_millis(250);
const DEPARTURES_TO_A_CALL: usize = 1000;

type Matchmaking = Peer<MatchmakingServiceClient<Link>>;

/// A user's id, and whether they may be listed as online.
type Seen = (String, bool);

pub(crate) struct Sightings {
    /// For each, whether the last that they did was to close their last socket.
    seen: Mutex<HashMap<Seen, bool>>,
    sockets: Counter<Seen>,
    /// Whether the last batch could not be written.
    is_failing: AtomicBool,
    /// They stay empty if there can be no other gateway, as an outage is then everybody's.
    pub(crate) rosters: [Roster; 2],
}

/// A user's open socket. They are present until it is dropped.
pub(crate) struct OpenSocketOfUser {
    sightings: Arc<Sightings>,
    user: Seen,
}

impl Sightings {
    pub(crate) fn start(context: &Context, matchmaking: Matchmaking) -> Arc<Self> {
        let (seen, sockets, is_failing) = Default::default();
        let sightings =
            Arc::new(Self { seen, sockets, is_failing, rosters: [true, false].map(Roster::new) });
        let (this, presence) =
            (sightings.clone(), [context.presence.clone(), context.listed_presence.clone()]);
        let tasks = context.tasks.clone();
        let has_others = context.redis.is_some();
        let mut renewed = Timestamp::default();
        context.tasks.repeat(FLUSH, move || {
            let (this, now, presence) = (this.clone(), Timestamp::now(), presence.clone());
            let seen = mem::take(&mut *this.seen.lock());
            let left =
                seen.iter().filter(|(_, has_left)| **has_left).map(|((id, _), _)| id.clone());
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
                let ids = |is_wanted: fn(&&Seen) -> bool| -> Vec<_> {
                    seen.iter().filter(is_wanted).map(|(id, _)| id.clone()).collect()
                };
                let (all, listed) = (ids(|_| true), ids(|(_, is_listed)| *is_listed));
                for roster in this.rosters.iter().filter(|_| has_others) {
                    let own = seen
                        .iter()
                        .filter(|user| this.sockets.is_held_by(user) == roster.by_socket);
                    roster.see(own.map(|(id, _)| id), now);
                    if is_renewal {
                        roster.drop_the_absent(now);
                    }
                }
                let written =
                    tokio::try_join!(presence[0].see(&all, now), presence[1].see(&listed, now))
                        .map(drop);
                this.is_failing.store(written.is_err(), Ordering::Relaxed);
                if written.is_err() {
                    let mut next = this.seen.lock();
                    for user in seen {
                        next.entry(user).or_insert(false);
                    }
                }
                written
            }
        });
        sightings
    }

    /// Fails while players who are here may look absent to others.
    pub(crate) fn check(&self) -> Result<()> {
        match self.is_failing.load(Ordering::Relaxed) {
            true => Err(Error::unavailable("presence can't be written")),
            false => Ok(()),
        }
    }

    pub(crate) fn see(&self, caller: &Caller) {
        self.seen.lock().insert(seen(caller), false);
    }

    /// None if the user has `most` sockets here already.
    pub(crate) fn open_socket(
        self: &Arc<Self>,
        caller: &Caller,
        most: usize,
    ) -> Option<OpenSocketOfUser> {
        self.see(caller);
        let user = seen(caller);
        self.sockets.take(&user, most).then(|| OpenSocketOfUser { sightings: self.clone(), user })
    }
}

impl Drop for OpenSocketOfUser {
    fn drop(&mut self) {
        let mut seen = self.sightings.seen.lock();
        let was_last = self.sightings.sockets.give_back(&self.user);
        seen.insert(self.user.clone(), was_last);
    }
}

fn seen(caller: &Caller) -> Seen {
    (caller.id.to_string(), !caller.unlisted)
}

/// If this fails, their tickets still lapse once they are no longer online.
async fn report_departures(matchmaking: Matchmaking, user_ids: Vec<String>, seen: Timestamp) {
    for user_ids in user_ids.chunks(DEPARTURES_TO_A_CALL) {
        let request = NoteDeparturesRequest { user_ids: user_ids.to_vec(), see_time: seen.field() };
        call!(matchmaking, note_departures(request)).await.ok();
    }
}
