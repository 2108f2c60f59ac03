//! Commands travel to each game replica on one bidirectional stream.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Instant,
};

use damka_api::GameId;
use damka_proto::game::v1::{
    PlayRequest, PlayResponse, game_service_client::GameServiceClient, play_request::Command,
};
use damka_runtime::{Caller, Error, Link, Peer, Replicas, Result, SharedTime, telemetry::Trace};
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};
use tokio_stream::wrappers::ReceiverStream;

use crate::{access::admission::Admission, hub::Hub, metrics};

const QUEUE: usize = 8192;

type Reply = oneshot::Sender<PlayResponse>;

/// A player's command for a game.
pub(crate) struct PlayerCommand<'a> {
    pub(crate) caller: &'a Caller,
    pub(crate) game_id: &'a GameId,
    pub(crate) request_id: String,
    pub(crate) command: Command,
    pub(crate) return_game: bool,
}

pub(crate) struct Streams {
    game: Peer<Link>,
    open: Arc<Mutex<HashMap<Arc<str>, Stream>>>,
    tags: AtomicU64,
    time: Arc<SharedTime>,
    hub: Arc<Hub>,
    pub(crate) admission: Admission,
}

#[derive(Clone)]
struct Stream {
    requests: mpsc::Sender<PlayRequest>,
    /// By tag. None once the stream has ended.
    waiting: Arc<Mutex<Option<HashMap<u64, Reply>>>>,
}

impl Streams {
    pub(crate) fn new(game: &Replicas, time: Arc<SharedTime>, hub: Arc<Hub>) -> Self {
        Self {
            game: Peer::new(game, |link| link),
            open: Arc::default(),
            tags: AtomicU64::new(0),
            time,
            hub,
            admission: Admission::default(),
        }
    }

    /// Returns once the command is committed.
    pub(crate) async fn play(&self, order: PlayerCommand<'_>) -> Result<PlayResponse> {
        let (arrive_time, start) = (self.time.now().field(), Instant::now());
        let send = |link: Link| {
            let request = PlayRequest {
                tag: self.tags.fetch_add(1, Ordering::Relaxed),
                request_id: order.request_id.clone(),
                caller: order.caller.field(),
                game_id: order.game_id.into(),
                return_game: order.return_game,
                arrive_time,
                traceparent: Trace::current().0,
                command: Some(order.command.clone()),
            };
            self.stream(link).send(request)
        };
        let played = self.game.ask(Some(order.game_id), send).await;
        if played.as_ref().is_ok_and(|answer| answer.may_be_unheard) {
            self.hub.share_doubt();
        }
        if matches!(order.command, Command::Move(_)) {
            metrics::count_move(start, &played);
            self.admission.note(start.elapsed(), Instant::now());
        }
        played
    }

    fn stream(&self, link: Link) -> Stream {
        let name = link.name().clone();
        let connect = || {
            let (requests, queue) = mpsc::channel(QUEUE);
            let stream = Stream { requests, waiting: Arc::new(Mutex::new(Some(HashMap::new()))) };
            let (open, name, answers) = (self.open.clone(), name.clone(), stream.clone());
            let hub = self.hub.clone();
            tokio::spawn(async move {
                if let Err(status) = answers.receive(link, queue).await {
                    tracing::warn!(
                        replica = &*name,
                        cause = status.message(),
                        "a play stream broke"
                    );
                }
                open.lock().remove(&name);
                answers.waiting.lock().take();
                // The replica may have ended between a commit and its announcement.
                hub.doubt();
            });
            stream
        };
        self.open.lock().entry(name.clone()).or_insert_with(connect).clone()
    }
}

impl Stream {
    async fn send(self, request: PlayRequest) -> Result<PlayResponse> {
        let broken = || Error::unavailable("no answer on the play stream");
        let (reply, answer) = oneshot::channel();
        let _waits = Waits(&self, request.tag);
        self.waiting.lock().as_mut().ok_or_else(broken)?.insert(request.tag, reply);
        self.requests.try_send(request).map_err(|_| broken())?;
        let mut response = answer.await.map_err(|_| broken())?;
        response.failure.take().map_or(Ok(response), |failure| Err(failure.into()))
    }

    async fn receive(
        &self,
        link: Link,
        queue: mpsc::Receiver<PlayRequest>,
    ) -> Result<(), tonic::Status> {
        let responses = GameServiceClient::new(link).play(ReceiverStream::new(queue)).await?;
        let mut responses = responses.into_inner();
        while let Some(response) = responses.message().await? {
            if let Some(reply) = self.stop_waiting(response.tag) {
                reply.send(response).ok();
            }
        }
        Ok(())
    }

    fn stop_waiting(&self, tag: u64) -> Option<Reply> {
        self.waiting.lock().as_mut()?.remove(&tag)
    }
}

/// Forgets a request whose sender has given up on it.
struct Waits<'a>(&'a Stream, u64);

impl Drop for Waits<'_> {
    fn drop(&mut self) {
        self.0.stop_waiting(self.1);
    }
}
