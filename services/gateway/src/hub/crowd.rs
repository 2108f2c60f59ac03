//! News for large audiences, a few sockets at a time. Woken all at once, thousands of sockets would
//! stand in the runtime's queue ahead of every other game's moves.

use std::{mem, sync::Arc, time::Duration};

use damka_runtime::bus::Topic;
use tokio::{
    runtime::Handle,
    time::{MissedTickBehavior, interval},
};

use super::{
    Hub,
    mailbox::{Delivery, Mailbox, Notice},
};

/// An audience of up to this many is told at once.
pub(super) const HANDFUL: usize = 32;
/// How many of a crowd are told at a tick, for each thread. It is about a tenth of its time.
const PACE: usize = 5;
const TICK: Duration = Duration::from_millis(1);
/// Timers fire on whole milliseconds, so this much lateness means nothing.
const ON_TIME: Duration = Duration::from_millis(2);
const MAX_PAUSE: Duration = Duration::from_millis(8);

impl Hub {
    /// Runs until the crowd has had all its news. What comes during one round goes out together in
    /// the next, so a quick game costs no more writes than a slow one.
    pub(super) async fn tell_crowd(self: Arc<Self>, topic: Topic) {
        let at_once = PACE * Handle::current().metrics().num_workers();
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
        while let Some((news, crowd)) = self.next_round(&topic) {
            for some in crowd.chunks(at_once) {
                // A tick that is late shows that the threads have other work, which comes first.
                let lateness = ticks.tick().await.elapsed().saturating_sub(ON_TIME);
                if !lateness.is_zero() {
                    ticks.reset_after(MAX_PAUSE.min(TICK + 4 * lateness));
                }
                for mailbox in some {
                    news.iter().for_each(|delivery| mailbox.post(Notice::News(delivery.clone())));
                }
            }
        }
    }

    fn next_round(&self, topic: &Topic) -> Option<(Vec<Arc<Delivery>>, Vec<Mailbox>)> {
        let mut topics = self.topics.lock();
        let audience = topics.get_mut(topic)?;
        audience.news_for_crowd.take_if(|news| news.is_empty());
        let news = mem::take(audience.news_for_crowd.as_mut()?);
        let crowd = audience.members.values().filter(|member| !member.is_player);
        Some((news, crowd.map(|member| member.mailbox.clone()).collect()))
    }
}
