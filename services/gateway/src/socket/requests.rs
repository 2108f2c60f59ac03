//! Carrying out the client's frames. Those about games are done at once, in the order sent.

use std::collections::HashMap;

use damka_api::{ClientFrame, Problem, Refusal, Scope, Topic};
use damka_proto::game::v1::{self as pb, play_request::Command};
use damka_runtime::bus;
use serde::Deserialize;
use serde_json::Value;
use tokio_tungstenite::tungstenite::Message;
use tracing::Instrument;

use super::{
    End, SignedIn, Socket,
    pending::{Done, Pending},
    render,
    subscription::{SnapshotFrame, Subscription},
};
use crate::{
    access::rate_limits::Rate, gateway::Answer, idempotency::Key, metrics, operations::games::step,
    play::PlayerCommand,
};

const MAX_TOPICS: usize = 50;

impl Socket {
    pub(super) async fn answer(&mut self, text: &str) -> Result<(), End> {
        let ([id, key], frame) = parse(text);
        let wants_ok = !id.is_null() || matches!(frame, Ok(ClientFrame::Ping));

        let meter = metrics::Frame::arrived(frame.as_ref().map_or("invalid", ClientFrame::kind));
        let span = meter.span.clone();
        let pending = Pending { id, wants_ok, meter };
        let done = match frame {
            Ok(ClientFrame::Auth { token }) => {
                self.ping().await?;
                Box::pin(self.authenticate(&token))
                    .instrument(span)
                    .await
                    .map(|()| Some(Done::default()))
            }
            Ok(frame) => self.carry_out(&pending, &key, frame).instrument(span).await,
            Err(problem) => Err(problem),
        };
        match done.transpose() {
            Some(done) => self.conclude(pending, done).await,
            None => Ok(()),
        }
    }

    pub(super) async fn conclude(
        &mut self,
        pending: Pending,
        done: Answer<Done>,
    ) -> Result<(), End> {
        if let (Some(user), Ok(Done { ticket_id: ticket_id @ Some(_), .. })) =
            (&mut self.user, &done)
        {
            user.ticket_id.clone_from(ticket_id);
        }
        for frame in pending.answer(done) {
            self.transmit(Message::Text(frame)).await?;
        }
        Ok(())
    }

    /// None if the frame is carried out in the background, and will be answered later.
    async fn carry_out(
        &mut self,
        pending: &Pending,
        key: &Value,
        frame: ClientFrame,
    ) -> Answer<Option<Done>> {
        let (gateway, mailbox) = (&self.gateway, &self.mailbox);

        let user = self.user.as_mut().ok_or(Refusal::AuthFrameRequired)?;
        gateway.access.check(&user.identity).await?;
        let caller = &user.identity.caller;
        gateway.limits.check(Rate::Calls, &user.identity)?;
        user.identity.scopes.check_frame(&frame)?;
        let key = Key::new(
            (!key.is_null()).then(|| key.as_str()),
            frame.kind().to_owned(),
            &gateway.context.service_key,
        )?;

        let (game_id, command) = match frame {
            ClientFrame::Move { game, revision, path, think_ms } => {
                let round_trip_ms = self.round_trip.as_millis() as u32;
                (game, Command::Move(pb::PlayMove { revision, path, think_ms, round_trip_ms }))
            }
            ClientFrame::Resign { game } => (game, Command::Resign(pb::Resign {})),
            ClientFrame::Leave { game } => (game, Command::Leave(pb::Leave {})),
            ClientFrame::Draw { game } => (game, Command::OfferDraw(pb::OfferDraw {})),
            ClientFrame::DeclineDraw { game } => (game, Command::DeclineDraw(pb::DeclineDraw {})),
            ClientFrame::Claim { game } => (game, Command::ClaimWin(pb::ClaimWin {})),
            ClientFrame::Takeback { game } => (game, Command::Takeback(pb::Takeback {})),
            ClientFrame::DeclineTakeback { game } => {
                (game, Command::DeclineTakeback(pb::DeclineTakeback {}))
            }
            ClientFrame::GiveTime { game } => (game, Command::GiveTime(pb::GiveTime {})),
            ClientFrame::Undo { game, revision, count } => {
                (game, Command::Undo(step(revision, count)))
            }
            ClientFrame::Redo { game, revision, count } => {
                (game, Command::Redo(step(revision, count)))
            }
            ClientFrame::Level { game, level } => (game, Command::SetLevel(pb::SetLevel { level })),

            ClientFrame::Ping => return Ok(Some(Done::default())),
            ClientFrame::Watch { game, after_seq } => {
                let viewer = gateway.viewer(caller);
                let watch = viewer.scope(user.watch(gateway, mailbox, game, after_seq));
                let frames = Box::pin(watch).await?;
                return Ok(Some(Done { frames, ..Done::default() }));
            }
            ClientFrame::Unwatch { game } => {
                user.watches.remove(&game);
                return Ok(Some(Done::default()));
            }
            ClientFrame::Subscribe { topic } => {
                return self.subscribe(pending, topic.parse()?, SnapshotFrame::Snapshot);
            }
            ClientFrame::WatchLobby => {
                return self.subscribe(pending, Topic::Lobby, SnapshotFrame::Lobby);
            }
            ClientFrame::Unsubscribe { topic } => {
                user.subscriptions.remove(&topic.parse()?);
                return Ok(Some(Done::default()));
            }
            ClientFrame::UnwatchLobby => {
                user.subscriptions.remove(&Topic::Lobby);
                return Ok(Some(Done::default()));
            }
            request => {
                user.identity.check_unexpired()?;
                let me = user.identity.clone();
                return self
                    .background
                    .add(pending.clone(), gateway.clone(), me, key, request)
                    .map(|()| None);
            }
        };
        let order = PlayerCommand {
            caller,
            game_id: &game_id,
            request_id: key.resource_id(&caller.id),
            command,
            return_game: false,
        };
        let update = gateway.streams.play(order).await?.update;
        let moved = update.and_then(|it| render::of_move(&it).filter(|_| self.advance_to(&it)));
        Ok(Some(Done { moved, ..Done::default() }))
    }

    /// It replaces any subscription to the same topic.
    fn subscribe(
        &mut self,
        pending: &Pending,
        topic: Topic,
        frame: SnapshotFrame,
    ) -> Answer<Option<Done>> {
        let SignedIn { identity, subscriptions, .. } =
            self.user.as_mut().ok_or(Refusal::AuthFrameRequired)?;
        identity.scopes.check_topic(&topic)?;
        // A table belongs to play, which an overdue token may go on with.
        if !matches!(topic, Topic::Table(_)) {
            identity.check_unexpired()?;
        }
        subscriptions.retain(|other, subscription| *other != topic && subscription.is_running());
        if subscriptions.len() >= MAX_TOPICS {
            return Err(Refusal::TooManyTopics { max: MAX_TOPICS }.into());
        }
        let wanted = (topic.clone(), frame);
        let subscription = Subscription::start(
            &self.gateway,
            &self.mailbox,
            &identity.caller,
            wanted,
            pending.clone(),
        );
        subscriptions.insert(topic, subscription);
        Ok(None)
    }

    /// Another user's token, or one with other scopes, starts the socket afresh, with nothing watched.
    async fn authenticate(&mut self, token: &str) -> Answer<()> {
        let gateway = &self.gateway;
        let identity = gateway.verify(token).await?;
        identity.scopes.check(Scope::Play)?;
        let user_id = &identity.caller.id;
        gateway.limits.check(Rate::Calls, &identity)?;
        if let Some(user) = self.user.as_mut().filter(|user| {
            (&user.identity.caller.id, user.identity.scopes) == (user_id, identity.scopes)
        }) {
            if user.identity.caller != identity.caller {
                user.subscriptions.values().for_each(|it| it.refresh(&identity.caller));
            }
            user.identity = identity;
            return Ok(());
        }
        let most = gateway.limits.max_sockets_per_user();
        let presence = gateway
            .sightings
            .open_socket(&identity.caller, most)
            .ok_or_else(|| Problem::from(Refusal::TooManySocketsOfUser { max: most }))?;
        let own_news = gateway.hub.subscribe(bus::Topic::user(user_id), &self.mailbox).await;
        self.user = Some(SignedIn {
            identity,
            watches: HashMap::new(),
            subscriptions: HashMap::new(),
            ticket_id: None,
            _own_news: own_news,
            _presence: presence,
        });
        Ok(())
    }
}

/// Returns the id and the key too. A frame that makes no sense is read again, for the cause and so
/// that it gets its id back.
fn parse(text: &str) -> ([Value; 2], Answer<ClientFrame>) {
    #[derive(Deserialize)]
    struct Whole {
        #[serde(default)]
        id: Value,
        #[serde(default)]
        key: Value,
        #[serde(flatten)]
        frame: ClientFrame,
    }
    if let Ok(Whole { id, key, frame }) = serde_json::from_str(text) {
        return ([id, key], Ok(frame));
    }
    match serde_json::from_str::<Value>(text) {
        Ok(json) => {
            let frame = ClientFrame::deserialize(&json)
                .map_err(|error| Refusal::InvalidFrame { cause: error.to_string() }.into());
            (["id", "key"].map(|field| json.get(field).cloned().unwrap_or_default()), frame)
        }
        Err(error) => {
            (Default::default(), Err(Refusal::MalformedJson { cause: error.to_string() }.into()))
        }
    }
}
