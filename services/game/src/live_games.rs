//! The games that this replica has in memory, and the way from a command to its commit.
//!
//! Memory is only a cache of the log. A game is taken out of its slot before it is changed and
//! put back once the change is committed, so after any failure the next command reloads it.

use std::{
    mem,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use damka_game::{Command, Entry, Event, Game, Moment, Setup, Verdict, outages::GAP};
use damka_proto::game::v1 as pb;
use damka_runtime::{
    Context, Error, Page, Result, Timestamp,
    bus::{Bus, News, Subject, Topic},
    id,
};
use damka_types::{GameId, Refusal, UserId};
use damka_wire::{CachedMoves, Meter};
use moka::{policy::EvictionPolicy, sync::Cache};
use prost::Message;
use tokio::sync::{Mutex, OwnedMutexGuard, mpsc};
use tracing::Instrument;

use crate::{
    activity::Activity,
    engine_job::EngineJob,
    game_ends::GameEnds,
    metrics,
    pulse::Pulse,
    store::{Append, Store},
    view,
};

const MAX_IN_MEMORY: u64 = 200_000;
const IDLE: Duration = Duration::from_secs(300);
/// How often a command is judged again because others changed the game first.
const MAX_RACES: usize = 8;
const WAITING_QUESTIONS: usize = 4096;
/// A watcher who missed more than this gets a snapshot instead.
const MAX_MISSED_BYTES: usize = 2 << 20;

type Slot = OwnedMutexGuard<Option<Game>>;

pub(crate) struct Games {
    slots: Cache<GameId, Arc<Mutex<Option<Game>>>>,
    store: Store,
    pulse: Pulse,
    bus: Arc<dyn Bus>,
    ends: GameEnds,
    questions: mpsc::Sender<EngineJob>,
    /// Whether nothing else writes to the logs, and no failover can take an entry back. Memory
    /// is then current without asking, until the first commit whose end is not known.
    pub(crate) is_only_writer: AtomicBool,
    pub(crate) meter: Meter,
    pub(crate) activity: Activity,
}

impl Games {
    /// Also returns the questions that the games will have for the engine.
    pub(crate) fn new(
        context: &Context,
        store: Store,
        pulse: Pulse,
        ends: GameEnds,
    ) -> (Self, mpsc::Receiver<EngineJob>) {
        let slots = Cache::builder()
            .max_capacity(MAX_IN_MEMORY)
            .time_to_idle(IDLE)
            .eviction_policy(EvictionPolicy::lru())
            .build();
        let (questions, for_the_engine) = mpsc::channel(WAITING_QUESTIONS);
        let bus = context.bus.clone();
        (
            Self {
                slots,
                activity: Activity::new(store.clone()),
                store,
                pulse,
                bus,
                ends,
                questions,
                is_only_writer: false.into(),
                meter: Meter::default(),
            },
            for_the_engine,
        )
    }

    /// The time to stamp a command with.
    pub(crate) fn now(&self) -> Timestamp {
        self.pulse.now()
    }

    pub(crate) fn has_no_pulse(&self) -> bool {
        let moment = self.pulse.moment_at(self.now());
        moment.now.since(moment.outages.read_at()) > GAP
    }

    /// Creating the same game again changes nothing.
    pub(crate) async fn create(&self, id: &GameId, setup: Setup) -> Result<pb::Game> {
        let mut slot = self.slot(id).await?;
        let events = vec![Event::Created(setup)];
        let first = Entry { seq: 1, at: self.now(), request_id: None, events };
        let game = Game::new(id, &first).map_err(Error::internal)?;
        let moment = self.pulse.moment_of(&game, None, first.at).await?;
        let due =
            if game.setup().terms.is_correspondence() { Some(first.at) } else { game.due(&moment) };
        let is_new = self.begin(&game, &first, due).await?;
        // Also for a repeat: the first try may have ended between its commit and its announcement.
        self.announce_to_players(&game);
        if is_new {
            self.ask_computer(&game);
            return Ok(view::snapshot(slot.insert(game), &moment));
        }
        drop(slot);
        self.read(id, view::snapshot).await
    }

    /// Stores a game that was played elsewhere, whose one entry has all of it.
    pub(crate) async fn store_finished(&self, id: &GameId, entry: &Entry) -> Result<pb::Game> {
        let mut slot = self.slot(id).await?;
        let sent = Game::new(id, entry).map_err(Error::internal)?;
        if self.begin(&sent, entry, None).await? {
            metrics::count_end(&sent);
            self.activity.count_end(&sent);
        }
        let game = self.refresh(id, &mut slot).await?;
        self.store.list_for_finish(game, self.now()).await?;
        self.finish(game).await?;
        Ok(view::snapshot(game, &Moment::undisturbed(self.now())))
    }

    /// Stores a game's first entry. Returns false if the same game was begun before.
    async fn begin(&self, game: &Game, first: &Entry, due: Option<Timestamp>) -> Result<bool> {
        // It is refused with no earlier log to show for it if its shard has just moved.
        for _ in 0..MAX_RACES {
            let outbox = self.ends.rows(game, self.now())?;
            if self.append(Append::new(game, first, Some(due), outbox)?).await? {
                metrics::count_start(game);
                return Ok(true);
            }
            if let Some(earlier) = self.store.logs.entries(game.id(), 0).await?.first() {
                let earlier = Game::new(game.id(), earlier).map_err(Error::internal)?;
                let is_same = earlier.setup().repeats(game.setup());
                return is_same.then_some(false).ok_or_else(|| Refusal::KeyReused.into());
            }
        }
        Err(Error::unavailable("a game could not be begun"))
    }

    /// Looks at a game as it is stored now.
    pub(crate) async fn read<T>(
        &self,
        id: &GameId,
        look: impl FnOnce(&Game, &Moment) -> T,
    ) -> Result<T> {
        let mut slot = self.slot(id).await?;
        let game = self.refresh(id, &mut slot).await?;
        Ok(look(game, &self.moment_of(game).await?))
    }

    /// Looks at each of these games. One that is damaged or gone is left out, so that it can't
    /// break a list.
    pub(crate) async fn read_each<T>(
        &self,
        ids: &[GameId],
        look: impl Fn(&Game, &Moment) -> T,
    ) -> Result<Vec<T>> {
        let mut seen = Vec::new();
        for id in ids {
            match self.read(id, &look).await {
                Err(error) if error.is_passing() => return Err(error),
                looked => seen.extend(looked.ok()),
            }
        }
        Ok(seen)
    }

    /// Looks at each of a user's newest games in play.
    pub(crate) async fn read_own<T>(
        &self,
        user_id: &UserId,
        look: impl Fn(&Game, &Moment) -> T,
    ) -> Result<Vec<T>> {
        let newest = self.store.live_games(Some(user_id), true, None, &Page::new(0, "")?).await?;
        self.read_each(&newest.items, look).await
    }

    /// Carries out a command, and then looks at the game. The command is judged as of `at`, when it
    /// arrived, but the next turn starts now: neither player pays for its wait.
    pub(crate) async fn execute<T>(
        &self,
        id: &GameId,
        request_id: Option<&str>,
        command: &Command,
        at: Timestamp,
        look: impl FnOnce(&Game, &Moment) -> T,
    ) -> Result<T> {
        Ok(self.play(id, request_id, command, at, look).await?.0)
    }

    /// Like [`Self::execute`], and also returns what was announced of the command.
    pub(crate) async fn play<T>(
        &self,
        id: &GameId,
        request_id: Option<&str>,
        command: &Command,
        at: Timestamp,
        look: impl FnOnce(&Game, &Moment) -> T,
    ) -> Result<(T, Option<pb::Update>)> {
        let mut slot = self.slot(id).await?;
        let mut is_fresh = false;
        for _ in 0..MAX_RACES {
            let game = match &*slot {
                Some(game) => game,
                None => {
                    is_fresh = true;
                    Box::pin(self.refresh(id, &mut slot)).await?
                }
            };
            let moment = self.pulse.moment_of(game, Some(command), at).await?;
            let verdict = match request_id {
                Some(request_id) if game.has_request(request_id) => Ok(Verdict::Accept(Vec::new())),
                _ => {
                    self.meter
                        .run(game.payer(command), || {
                            Ok(game.judge(command, &moment, &CachedMoves)?)
                        })
                        .await
                }
            };
            match verdict {
                Ok(Verdict::Accept(events)) if !events.is_empty() => {
                    let entry = game.entry(self.now(), request_id, events);
                    if let Some((game, update, moment)) =
                        self.commit(&mut slot, &entry, moment).await?
                    {
                        return Ok((look(game, &moment), Some(update)));
                    }
                }
                Ok(Verdict::Late(events)) => {
                    let entry = game.entry(at, None, events);
                    Box::pin(self.commit(&mut slot, &entry, moment)).await?;
                }
                // No append backs the remaining answers, so memory must be shown to be current.
                _ if !is_fresh => {
                    Box::pin(self.refresh(id, &mut slot)).await?;
                    is_fresh = true;
                }
                Ok(Verdict::InDoubt) => Box::pin(self.pulse.settle(at)).await?,
                Ok(Verdict::Accept(_)) => {
                    let moment = self.moment_of(game).await?;
                    // The first try of a repeated command may have ended before its announcement.
                    if matches!(command, Command::Player { .. }) {
                        self.bus.publish_change(Topic::game(id), Subject::Games);
                    }
                    return Ok((look(game, &moment), None));
                }
                Err(refusal) => return Err(refusal),
            }
        }
        Err(Error::unavailable("a command kept losing races"))
    }

    /// What a watcher has missed who has seen the entry `after_seq`, which had the time `stamp`.
    pub(crate) async fn updates(
        &self,
        id: &GameId,
        after_seq: u32,
        stamp: Option<Timestamp>,
    ) -> Result<Vec<pb::Update>> {
        let is_seen = |seq, at| seq == after_seq && stamp.is_none_or(|stamp| stamp == at);
        if self.read(id, |game, _| is_seen(game.seq(), game.changed_at())).await? {
            return Ok(Vec::new());
        }
        let entries = self.store.logs.entries(id, 0).await?;
        let (first, last) = entries.first().zip(entries.last()).ok_or(Refusal::GameNotFound)?;
        let mut game = Game::new(id, first).map_err(Error::internal)?;
        let (mut updates, mut bytes) = (Vec::new(), 0);
        for entry in &entries {
            if entry.seq > first.seq {
                game.apply(entry).map_err(Error::internal)?;
            }
            if entry.seq > after_seq && bytes <= MAX_MISSED_BYTES {
                let moment = match entry.seq == last.seq {
                    true => self.moment_of(&game).await?,
                    false => self.pulse.moment_at(entry.at),
                };
                let update = view::update(&game, entry, &moment);
                bytes += update.encoded_len();
                updates.push(update);
            }
        }
        let is_lost = after_seq > 0 && !entries.iter().any(|entry| is_seen(entry.seq, entry.at));
        if is_lost || updates.last().is_none_or(|update| update.seq < last.seq) {
            return Ok(vec![view::whole_update(&game, &self.moment_of(&game).await?)]);
        }
        Ok(updates)
    }

    /// Has the computer do what the game is waiting for. If too much is waiting already, the
    /// sweeper asks again.
    pub(crate) fn ask_computer(&self, game: &Game) {
        if let Some(question) = game.question() {
            self.questions.try_send(EngineJob::new(game, question)).ok();
        }
    }

    /// Says that the list of each player's unfinished games has changed.
    pub(crate) fn announce_to_players(&self, game: &Game) {
        game.setup().people().into_iter().for_each(|user_id| self.announce_to(user_id));
    }

    pub(crate) fn announce_to(&self, user_id: &UserId) {
        self.bus.publish_change(Topic::own_state(user_id), Subject::Games);
    }

    pub(crate) fn wake_outbox(&self) {
        self.ends.relay.wake();
    }

    /// Makes the effects of a game's end, if the replica that stored it did not get to.
    pub(crate) async fn finish(&self, game: &Game) -> Result<()> {
        self.store.finish(game, self.ends.rows(game, self.now())?).await?;
        self.ends.relay.wake();
        self.announce_to_players(game);
        Ok(())
    }

    /// For a game that is listed as in play. One that is damaged or gone is passed over.
    pub(crate) async fn finish_if_over(&self, id: &GameId) -> Result<()> {
        let finished = |game: &Game, _: &Moment| game.outcome().map(|_| game.clone());
        match self.read_each(std::slice::from_ref(id), finished).await?.pop().flatten() {
            Some(game) => self.finish(&game).await,
            None => Ok(()),
        }
    }

    async fn moment_of(&self, game: &Game) -> Result<Moment> {
        self.pulse.moment_of(game, None, self.now()).await
    }

    async fn append(&self, append: Append) -> Result<bool> {
        let unconfirmed = Unconfirmed(self);
        let is_stored =
            self.store.append(append).instrument(tracing::debug_span!("commit")).await?;
        mem::forget(unconfirmed);
        Ok(is_stored)
    }

    async fn slot(&self, id: &GameId) -> Result<Slot> {
        if !id::is_valid(id) {
            return Err(Refusal::GameNotFound.into());
        }
        Ok(self.slots.get_with_by_ref(id, Arc::default).lock_owned().await)
    }

    /// Brings the slot's game to the stored head, which after a failover may be behind it.
    async fn refresh<'a>(&self, id: &GameId, slot: &'a mut Slot) -> Result<&'a Game> {
        if let Some(game) = slot
            .take_if(|game| self.is_only_writer.load(Ordering::Relaxed) && game.outcome().is_none())
        {
            return Ok(slot.insert(game));
        }
        let mut entries = Vec::new();
        // A finished game is read whole, since a handover rewrites its first entry.
        if let Some(game) = slot.as_ref().filter(|game| game.outcome().is_none()) {
            entries = self.store.logs.entries(id, game.seq() - 1).await?;
        }
        let is_stored = |game: &Game| entries.first().is_some_and(|last| game.ends_with(last));
        let mut game = match slot.take().filter(is_stored) {
            Some(game) => game,
            None => {
                entries = self.store.logs.entries(id, 0).await?;
                let Some(first) = entries.first() else {
                    self.slots.invalidate(id);
                    return Err(Refusal::GameNotFound.into());
                };
                Game::new(id, first).map_err(Error::internal)?
            }
        };
        entries[1..].iter().try_for_each(|entry| game.apply(entry)).map_err(Error::internal)?;
        Ok(slot.insert(game))
    }

    /// Stores and announces an entry. Returns `None` if it does not follow the stored head, because
    /// another replica took its seq first, or a failover has lost the entry before it.
    async fn commit<'a>(
        &self,
        slot: &'a mut Slot,
        entry: &Entry,
        judged: Moment,
    ) -> Result<Option<(&'a Game, pb::Update, Moment)>> {
        let Some(mut game) = slot.take() else { return Ok(None) };
        let moment = &Moment { now: entry.at, ..judged };
        let (was_due, was_waiting) = (game.due(moment), game.waits_for_computer());
        game.apply(entry).map_err(Error::internal)?;
        // A new turn has met no outage of its own yet, but its player may be on holiday.
        let (is_slow, is_new_turn) =
            (game.setup().terms.is_correspondence(), game.turn_started() == entry.at);
        let moment = match (is_slow, is_new_turn) {
            (true, _) => self.pulse.moment_of(&game, None, entry.at).await?,
            (false, true) => self.pulse.moment_at(entry.at),
            (false, false) => moment.clone(),
        };
        // The sweeper follows up every change of a correspondence game.
        let due = if is_slow { Some(entry.at) } else { game.due(&moment) };
        let is_sooner = due.is_some_and(|due| was_due.is_none_or(|was_due| due < was_due));
        let append = Append::new(
            &game,
            entry,
            (is_sooner || was_waiting || is_slow).then_some(due),
            self.ends.rows(&game, entry.at)?,
        )?;
        if !self.append(append).await? {
            return Ok(None);
        }
        let moment = match is_new_turn && !is_slow {
            true => self.pulse.moment_at(self.now()),
            false => Moment { now: self.now(), ..moment },
        };
        let update = view::update(&game, entry, &moment);
        self.bus.publish(Topic::game(game.id()), News::Game(update.clone()));
        metrics::count_end(&game);
        self.activity.count_end(&game);

        self.ask_computer(&game);
        // Few are looked at again, and a busy site would hold more of them than games in play.
        if game.outcome().is_some() {
            self.slots.invalidate(game.id());
            self.ends.relay.wake();
            self.announce_to_players(&game);
        }
        Ok(Some((slot.insert(game), update, moment)))
    }
}

/// A commit that fails, or whose caller goes away, may be made all the same, and then nobody
/// announces it. This is dropped in either case.
struct Unconfirmed<'a>(&'a Games);

impl Drop for Unconfirmed<'_> {
    fn drop(&mut self) {
        self.0.is_only_writer.store(false, Ordering::Relaxed);
        self.0.bus.publish_doubt();
    }
}
