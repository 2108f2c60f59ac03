//! How many games end each day. They are counted in memory and added to the database now and then, so
//! that games don't queue for one row. A crash loses the last few seconds' count.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use damka_game::Game;
use damka_proto::game::v1::GetActivityResponse;
use damka_runtime::{Result, Tasks, Timestamp};

use crate::store::Store;

const DAYS: i64 = 30;
const DAY_MS: i64 = 24 * 3600 * 1000;
const PAUSE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(crate) struct Activity {
    store: Store,
    unsaved: Arc<AtomicU32>,
}

impl Activity {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, unsaved: Arc::default() }
    }

    pub(crate) fn keep_saving(&self, tasks: &Tasks) {
        let activity = self.clone();
        tasks.repeat(PAUSE, move || {
            let activity = activity.clone();
            async move { activity.save().await }
        });
    }

    /// Does nothing for a game that goes on, or is void.
    pub(crate) fn count_end(&self, game: &Game) {
        if game.outcome().is_some() && !game.is_void() {
            self.unsaved.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub(crate) async fn read(&self) -> Result<GetActivityResponse> {
        self.save().await?;
        let days = today() + 1 - DAYS..=today();
        let counts = self.store.games_by_day(*days.start()).await?;
        let finished_games =
            days.map(|day| counts.get(&day).map_or(0, |games| games.unsigned_abs())).collect();
        Ok(GetActivityResponse { live_games: self.store.count_live_games().await?, finished_games })
    }

    async fn save(&self) -> Result<()> {
        match self.unsaved.swap(0, Ordering::Relaxed) {
            0 => Ok(()),
            games => self.store.add_to_day(today(), games).await.inspect_err(|_| {
                self.unsaved.fetch_add(games, Ordering::Relaxed);
            }),
        }
    }
}

fn today() -> i64 {
    Timestamp::now().0 / DAY_MS
}
