//! Who has a socket here or has just made a call, written to the shared presence in batches.

use std::{collections::HashSet, mem, sync::Arc, time::Duration};

use damka_runtime::{Context, Timestamp, presence::RENEWAL};
use parking_lot::Mutex;

use crate::tally::Tally;

const FLUSH: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(crate) struct Attendance {
    seen: Mutex<HashSet<String>>,
    sockets: Tally<String>,
}

/// A user's open socket. They are present until it is dropped.
pub(crate) struct Visit {
    attendance: Arc<Attendance>,
    user_id: String,
}

impl Attendance {
    pub(crate) fn start(context: &Context) -> Arc<Self> {
        let attendance = Arc::new(Self::default());
        let (this, presence) = (attendance.clone(), context.presence.clone());
        let mut renewed = Timestamp::default();
        context.tasks.repeat(FLUSH, move || {
            let (now, presence) = (Timestamp::now(), presence.clone());
            let mut seen: Vec<_> = mem::take(&mut *this.seen.lock()).into_iter().collect();
            let is_renewal = now.since(renewed) >= RENEWAL;
            if is_renewal {
                renewed = now;
                seen.extend(this.sockets.holders());
            }
            async move {
                if seen.is_empty() && !is_renewal { Ok(()) } else { presence.see(&seen, now).await }
            }
        });
        attendance
    }

    pub(crate) fn see(&self, user_id: &str) {
        self.seen.lock().insert(user_id.to_owned());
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
        self.attendance.see(&self.user_id);
        self.attendance.sockets.give_back(&self.user_id);
    }
}
