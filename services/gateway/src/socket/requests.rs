//! Carrying out the client's frames. Those about games are done at once, in the order sent.

use std::collections::HashMap;

use axum::http::StatusCode;
use damka_proto::game::v1::{self as pb, play_request::Command};
use damka_runtime::{Error, bus::Topic};
use serde::Deserialize;
use serde_json::Value;
use tracing::Instrument;

use super::{ClientFrame, End, ServerFrame, Socket, Visitor};
use crate::{
    extract::Key,
    json::Challenge,
    limits::Rate,
    meters,
    play::Order,
    problem::{Answer, Problem},
    routes::commands::step,
    viewer::Viewer,
};

/// What must be remembered of a frame in order to answer it.
#[derive(Clone)]
pub(super) struct Asked {
    id: Value,
    /// An error is always sent; an `ok` only if the frame had an id or was a ping.
    wants_ok: bool,
    is_for_lobby: bool,
    pub(super) meter: meters::Frame,
}

/// What carrying out a frame leaves to do.
#[derive(Default)]
pub(super) struct Done {
    /// These go before the `ok`.
    pub(super) frames: Vec<ServerFrame>,
    pub(super) challenge: Option<Challenge>,
    pub(super) ticket_id: Option<String>,
}

impl From<ServerFrame> for Done {
    fn from(frame: ServerFrame) -> Self {
        Self { frames: vec![frame], ..Self::default() }
    }
}

impl From<Challenge> for Done {
    fn from(challenge: Challenge) -> Self {
        Self { challenge: Some(challenge), ..Self::default() }
    }
}

impl Socket {
    pub(super) async fn answer(&mut self, text: &str) -> Result<(), End> {
        let ([id, key], frame) = parse(text);
        let wants_ok = !id.is_null() || matches!(frame, Ok(ClientFrame::Ping));
        let is_for_lobby = matches!(frame, Ok(ClientFrame::WatchLobby));
        let meter = meters::Frame::arrived(frame.as_ref().map_or("invalid", ClientFrame::kind));
        let span = meter.span.clone();
        let asked = Asked { id, wants_ok, is_for_lobby, meter };
        let done = match frame {
            Ok(ClientFrame::Auth { token }) => {
                self.ping().await?;
                Box::pin(self.authenticate(&token))
                    .instrument(span)
                    .await
                    .map(|()| Some(Done::default()))
            }
            Ok(frame) => self.carry_out(&asked, &key, frame).instrument(span).await,
            Err(problem) => Err(problem),
        };
        match done.transpose() {
            Some(done) => self.conclude(asked, done).await,
            None => Ok(()),
        }
    }

    pub(super) async fn conclude(&mut self, asked: Asked, done: Answer<Done>) -> Result<(), End> {
        let Asked { id, wants_ok, is_for_lobby, meter } = asked;
        meter.answered(&done);
        let mut held = None;
        if let Some(visitor) = &mut self.visitor {
            held = visitor.held.take_if(|_| is_for_lobby);
            if let Ok(Done { ticket_id: ticket_id @ Some(_), .. }) = &done {
                visitor.ticket_id.clone_from(ticket_id);
            }
        }
        let frames = match done {
            Ok(Done { mut frames, challenge, .. }) => {
                frames.extend(
                    wants_ok.then(|| ServerFrame::Ok { id, challenge: challenge.map(Box::new) }),
                );
                frames
            }
            Err(problem) => vec![ServerFrame::Error { id, problem }],
        };
        for frame in frames {
            self.send(frame).await?;
        }
        for notice in held.into_iter().flatten() {
            Box::pin(self.notice(notice)).await?;
        }
        Ok(())
    }

    /// None if the frame has become an errand, and will be concluded later.
    async fn carry_out(
        &mut self,
        asked: &Asked,
        key: &Value,
        frame: ClientFrame,
    ) -> Answer<Option<Done>> {
        let (gateway, mailbox) = (&self.gateway, &self.mailbox);
        let no_auth = || Error::unauthenticated("token_required", "Send an `auth` frame first.");
        let visitor = self.visitor.as_mut().ok_or_else(no_auth)?;
        gateway.accesses.check(&visitor.identity).await?;
        let caller = &visitor.identity.caller;
        gateway.limits.check(Rate::Calls, &caller.id)?;
        let key = Key::of_frame(gateway, frame.kind(), key)?;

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
            ClientFrame::Undo { game, revision, count } => {
                (game, Command::Undo(step(revision, count)))
            }
            ClientFrame::Redo { game, revision, count } => {
                (game, Command::Redo(step(revision, count)))
            }
            ClientFrame::Level { game, level } => (game, Command::SetLevel(pb::SetLevel { level })),

            ClientFrame::Ping => return Ok(Some(Done::default())),
            ClientFrame::Watch { game, after_seq } => {
                let viewer = Viewer::of(gateway, caller);
                let watch = viewer.scope(visitor.watch(gateway, mailbox, game, after_seq));
                let frames = Box::pin(watch).await?;
                return Ok(Some(Done { frames, ..Done::default() }));
            }
            ClientFrame::Unwatch { game } => {
                visitor.watches.remove(&game);
                return Ok(Some(Done::default()));
            }
            ClientFrame::UnwatchLobby => {
                visitor.lobby = None;
                return Ok(Some(Done::default()));
            }
            errand => {
                visitor.identity.check_unexpired()?;
                if asked.is_for_lobby {
                    visitor.lobby = Some(gateway.hub.subscribe(Topic::lobby(), mailbox).await);
                    visitor.held.get_or_insert_default();
                }
                return self
                    .errands
                    .add(asked.clone(), gateway.clone(), caller.clone(), key, errand)
                    .map(|()| None);
            }
        };
        let order = Order {
            caller,
            game_id: &game_id,
            request_id: key.resource_id(&caller.id),
            command,
            return_game: false,
        };
        gateway.streams.play(order).await?;
        Ok(Some(Done::default()))
    }

    /// Another user's token starts the socket afresh, with nothing watched.
    async fn authenticate(&mut self, token: &str) -> Answer<()> {
        let gateway = &self.gateway;
        let identity = gateway.verify(token).await?;
        let user_id = &identity.caller.id;
        gateway.limits.check(Rate::Calls, user_id)?;
        if let Some(visitor) =
            self.visitor.as_mut().filter(|visitor| visitor.identity.caller.id == *user_id)
        {
            visitor.identity = identity;
            return Ok(());
        }
        let most = gateway.limits.max_sockets_per_user();
        let visit = gateway.attendance.visit(user_id, most).ok_or_else(|| {
            let detail = format!("You have {most} sockets open already. Close one.");
            Problem::new(StatusCode::TOO_MANY_REQUESTS, "too_many_sockets", detail)
        })?;
        let own_news = gateway.hub.subscribe(Topic::user(user_id), &self.mailbox).await;
        self.visitor = Some(Visitor {
            identity,
            watches: HashMap::new(),
            lobby: None,
            held: None,
            ticket_id: None,
            _own_news: own_news,
            _visit: visit,
        });
        Ok(())
    }
}

/// The id and the key are read on their own, so that even a frame that makes no sense gets its id
/// back.
fn parse(text: &str) -> ([Value; 2], Answer<ClientFrame>) {
    let refuse = |status, code| {
        move |error: serde_json::Error| Problem::new(status, code, error.to_string())
    };
    match serde_json::from_str::<Value>(text)
        .map_err(refuse(StatusCode::BAD_REQUEST, "malformed_json"))
    {
        Ok(json) => {
            let frame = ClientFrame::deserialize(&json)
                .map_err(refuse(StatusCode::UNPROCESSABLE_ENTITY, "invalid_frame"));
            (["id", "key"].map(|field| json.get(field).cloned().unwrap_or_default()), frame)
        }
        Err(problem) => (Default::default(), Err(problem)),
    }
}
