//! News for large audiences, a few sockets at a time. Woken all at once, thousands of sockets would
//! stand in the runtime's queue ahead of every other game's moves.

use std::sync::Arc;

use damka_runtime::Tasks;
use tokio::sync::mpsc;

use super::mailbox::{Delivery, Mailbox, Notice};

/// An audience of up to this many is told at once, and a larger one so many at a time.
pub(super) const HANDFUL: usize = 32;
const WAITING: usize = 256;

type Round = (Arc<Delivery>, Vec<Mailbox>);

pub(super) struct Crowds(mpsc::Sender<Round>);

impl Crowds {
    pub(super) fn start(tasks: &Tasks) -> Self {
        let (rounds, mut queue) = mpsc::channel::<Round>(WAITING);
        tasks.spawn(async move {
            while let Some((delivery, mailboxes)) = queue.recv().await {
                for handful in mailboxes.chunks(HANDFUL) {
                    for mailbox in handful {
                        mailbox.post(Notice::News(delivery.clone()));
                    }
                    tokio::task::yield_now().await;
                }
            }
        });
        Self(rounds)
    }

    /// If too much is waiting already, the audience is told of a gap instead.
    pub(super) fn tell(&self, delivery: Arc<Delivery>, mailboxes: Vec<Mailbox>) {
        if let Err(refused) = self.0.try_send((delivery, mailboxes)) {
            refused.into_inner().1.iter().for_each(|mailbox| mailbox.post(Notice::Gap));
        }
    }
}
