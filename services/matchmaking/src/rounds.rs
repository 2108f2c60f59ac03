//! What time does to challenges. A round reads only those that are due, so a ticket that waits for
//! an opponent who has not come yet costs nothing.

use std::time::Duration;

use damka_runtime::{Page, Result, Timestamp};
use futures::{StreamExt, stream};

use crate::{
    challenge::{Challenge, State},
    matchmaker::Matchmaker,
};

pub(crate) const INTERVAL: Duration = Duration::from_secs(1);
const AT_ONCE: usize = 16;
/// As many as a subscriber to the lobby is shown.
const LOBBY_PAGE: u32 = 100;

impl Matchmaker {
    /// Closes what has expired or lost its owner, and pairs those whose windows have come to meet.
    pub(crate) async fn round(&self, now: Timestamp) -> Result<()> {
        self.expire(self.store.expired(now).await?).await?;
        let lobby = self.store.challenges(None, None, &Page::new(LOBBY_PAGE, "")?).await?;
        self.without_lapsed(lobby.items, now).await?;

        let due = self.without_lapsed(self.store.due(now).await?, now).await?;
        // One that fails stays due, and is looked at again in the next round.
        let visit = |waits| async move { drop(self.visit(waits, now).await) };
        stream::iter(due).for_each_concurrent(AT_ONCE, visit).await;
        self.store.forget_old(now).await
    }

    /// One whose owner has closed their tab stays due until they are back, or it lapses.
    async fn visit(&self, waits: Challenge, now: Timestamp) -> Result<()> {
        if waits.left_at.is_none() {
            let next_look = self.pair(&waits, now).await?;
            return self.store.postpone(&waits, next_look).await;
        }
        if !self.is_abandoned(&waits, now).await? {
            self.store.commit(&[Challenge { left_at: None, ..waits }]).await?;
        }
        Ok(())
    }

    pub(crate) async fn expire(&self, lapsed: Vec<Challenge>) -> Result<()> {
        let expire = |it| self.commit(vec![Challenge { state: State::Expired, ..it }]);
        let outcomes: Vec<_> = stream::iter(lapsed).map(expire).buffered(AT_ONCE).collect().await;
        outcomes.into_iter().try_for_each(|outcome| outcome.map(drop))
    }
}
