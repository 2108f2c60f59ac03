//! Fans the bus out to this gateway's sockets. It subscribes only to what they watch.
//!
//! News can be lost on the bus or at a full mailbox. So the stored heads of all watched games are
//! checked in batches, and a socket that is behind, or ahead, is told to catch up.

mod audience;
mod crowd;
pub(crate) mod mailbox;
mod throttle;

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicI64, AtomicU32, AtomicU64, Ordering},
    },
    time::Duration,
};

use damka_api::GameId;
use damka_proto::game::v1::{BatchGetHeadsRequest, Game, game_service_client::GameServiceClient};
use damka_runtime::{
    Context, Link, Peer, Result,
    bus::{Listener, News, Signal, Topic},
    call,
    telemetry::Trace,
};
use parking_lot::Mutex;
use tokio::sync::{OnceCell, watch};
use tracing::Span;

use self::{
    audience::{Audience, Member},
    crowd::{Crowds, HANDFUL},
    mailbox::{Delivery, Mailbox, Notice},
    throttle::Turn,
};

const HEAD_CHECK: Duration = Duration::from_secs(2);
/// News that is merely on its way gets this long to arrive. Catching up costs far more than a move,
/// so a gateway that did it for being slow would get slower still.
const ON_ITS_WAY: Duration = Duration::from_millis(300);
const HEADS_AT_ONCE: usize = 1000;

pub(crate) struct Hub {
    listener: Box<dyn Listener>,
    topics: Mutex<HashMap<Topic, Audience>>,
    ids: AtomicU64,
    crowds: Crowds,
    /// It changes whenever the bus may have lost something.
    pub(crate) gaps: watch::Sender<()>,
}

/// Ends when it is dropped.
pub(crate) struct Membership {
    hub: Arc<Hub>,
    topic: Topic,
    id: u64,
    seq: Arc<AtomicU32>,
    /// The stamp of that entry, or zero.
    stamp: AtomicI64,
}

impl Hub {
    pub(crate) fn start(context: &Context, game: Peer<GameServiceClient<Link>>) -> Arc<Self> {
        let (listener, mut signals) = context.bus.listen();
        let (ids, crowds) = (AtomicU64::new(0), Crowds::start(&context.tasks));
        let hub = Arc::new(Self {
            listener,
            topics: Mutex::default(),
            ids,
            crowds,
            gaps: watch::Sender::default(),
        });
        let (this, mut gaps) = (hub.clone(), hub.gaps.subscribe());
        context.tasks.spawn(async move {
            this.listener.subscribe(Topic::gaps()).await;
            while let Some(signal) = signals.recv().await {
                match signal {
                    Signal::News(topic, news, cause) if topic != Topic::gaps() => {
                        this.deliver(&topic, news, cause)
                    }
                    Signal::News(..) | Signal::Gap => this.gaps.send_replace(()),
                }
            }
        });
        let this = hub.clone();
        context.tasks.spawn(async move {
            loop {
                tokio::time::timeout(HEAD_CHECK, gaps.changed()).await.ok();
                this.check_heads(&game).await.ok();
            }
        });
        hub
    }

    pub(crate) async fn subscribe(self: &Arc<Self>, topic: Topic, mailbox: &Mailbox) -> Membership {
        self.join(topic, None, mailbox).await
    }

    /// The subscriber says how far it has come with [`Membership::reach`].
    pub(crate) async fn watch(self: &Arc<Self>, game_id: &GameId, mailbox: &Mailbox) -> Membership {
        self.join(Topic::game(game_id), Some(game_id.clone()), mailbox).await
    }

    async fn join(
        self: &Arc<Self>,
        topic: Topic,
        game_id: Option<GameId>,
        mailbox: &Mailbox,
    ) -> Membership {
        let (id, seq) = (self.ids.fetch_add(1, Ordering::Relaxed), Arc::<AtomicU32>::default());
        let subscribed = {
            let mut topics = self.topics.lock();
            let audience = topics.entry(topic.clone()).or_default();
            audience.game_id = game_id;
            audience.members.insert(
                id,
                Member { mailbox: mailbox.clone(), seq: seq.clone(), is_player: false },
            );
            self.listener.subscribe(topic.clone())
        };
        let subscription =
            Membership { hub: self.clone(), topic, id, seq, stamp: AtomicI64::new(0) };
        subscribed.await;
        subscription
    }

    fn deliver(&self, topic: &Topic, news: Arc<News>, cause: Trace) {
        let span = match cause.is_empty() {
            true => Span::none(),
            false => cause.adopt(tracing::debug_span!("announcement", otel.kind = "consumer")),
        };
        let delivery =
            Arc::new(Delivery { topic: topic.clone(), news, frame: OnceCell::new(), span });
        let topics = self.topics.lock();
        let Some(Audience { members, .. }) = topics.get(topic) else { return };
        let mut crowd = Vec::new();
        for Member { mailbox, is_player, .. } in members.values() {
            if *is_player || members.len() <= HANDFUL {
                mailbox.post(Notice::News(delivery.clone()));
            } else {
                crowd.push(mailbox.clone());
            }
        }
        if !crowd.is_empty() {
            self.crowds.tell(delivery, crowd);
        }
    }

    pub(crate) fn notify(&self, topic: &Topic, notice: impl Fn() -> Notice) {
        for member in
            self.topics.lock().get(topic).into_iter().flat_map(|audience| audience.members.values())
        {
            member.mailbox.post(notice());
        }
    }

    async fn check_heads(&self, game: &Peer<GameServiceClient<Link>>) -> Result<()> {
        // Noted before the heads are read, so that no news which came meanwhile is taken for lost.
        let furthest: HashMap<_, _> =
            self.topics.lock().values().filter_map(Audience::furthest).collect();
        let watched: Vec<_> = furthest.keys().map(String::from).collect();
        let mut heads = Vec::new();
        for game_ids in watched.chunks(HEADS_AT_ONCE) {
            let request = BatchGetHeadsRequest { game_ids: game_ids.to_vec() };
            for (game_id, head) in call!(game, batch_get_heads(request)).await?.heads {
                let game_id = GameId::from(game_id);
                if furthest.get(&game_id).is_some_and(|seq| *seq > head) {
                    let ahead = || Notice::Ahead { game_id: game_id.clone() };
                    self.notify(&Topic::game(&game_id), ahead);
                } else if !self.behind(&game_id, head).is_empty() {
                    heads.push((game_id, head));
                }
            }
        }
        if !heads.is_empty() {
            tokio::time::sleep(ON_ITS_WAY).await;
        }
        for (game_id, head) in heads {
            for mailbox in self.behind(&game_id, head) {
                mailbox.post(Notice::Behind { game_id: game_id.clone(), head });
            }
        }
        Ok(())
    }

    /// The mailboxes of a game's watchers who have not come to `head`.
    fn behind(&self, game_id: &GameId, head: u32) -> Vec<Mailbox> {
        let topics = self.topics.lock();
        let audience = topics.get(&Topic::game(game_id));
        let members = audience.into_iter().flat_map(|audience| audience.members.values());
        let behind = members.filter(|member| member.seq.load(Ordering::Relaxed) < head);
        behind.map(|member| member.mailbox.clone()).collect()
    }
}

impl Membership {
    /// The last seq that the socket has sent.
    pub(crate) fn seq(&self) -> u32 {
        self.seq.load(Ordering::Relaxed)
    }

    /// The stamp of that entry, unless the client had it from elsewhere.
    pub(crate) fn stamp(&self) -> Option<i64> {
        Some(self.stamp.load(Ordering::Relaxed)).filter(|stamp| *stamp != 0)
    }

    /// Waits until this user may ask the game service for the game or its updates.
    pub(crate) async fn turn(&self, user_id: &str) -> Turn {
        let throttle = self.hub.topics.lock().get_mut(&self.topic)?.throttle(user_id)?;
        throttle.pass().await
    }

    /// Tells the hub who plays, and whether this subscriber does.
    pub(crate) fn seat(&self, game: &Game, is_player: bool) {
        if let Some(audience) = self.hub.topics.lock().get_mut(&self.topic) {
            audience.seat(game, self.id, is_player);
        }
    }

    pub(crate) fn reach(&self, seq: u32, stamp: Option<i64>) {
        self.seq.store(seq, Ordering::Relaxed);
        self.stamp.store(stamp.unwrap_or(0), Ordering::Relaxed);
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        let mut topics = self.hub.topics.lock();
        let Some(audience) = topics.get_mut(&self.topic) else { return };
        audience.members.remove(&self.id);
        if audience.members.is_empty() {
            topics.remove(&self.topic);
            self.hub.listener.unsubscribe(self.topic.clone());
        }
    }
}
