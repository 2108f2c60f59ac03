//! Frames that need a service other than game. They run beside the socket's loop, one after
//! another, so that a slow service never holds up a move or the news of one.

use std::{collections::VecDeque, future::pending, sync::Arc};

use axum::http::StatusCode;
use damka_proto::chat::v1::place::Place;
use damka_runtime::Caller;
use futures::future::BoxFuture;
use tracing::Instrument;

use super::{
    ClientFrame, ServerFrame,
    requests::{Asked, Done},
};
use crate::{
    extract::{Key, Paging},
    gateway::Gateway,
    json::Challenge,
    problem::{Answer, Problem},
    routes::{
        challenges::{self, NewTicket},
        chat, commands,
    },
    viewer::Viewer,
};

const MAX_WAITING: usize = 32;

#[derive(Default)]
pub(super) struct Errands(VecDeque<(Asked, BoxFuture<'static, Answer<Done>>)>);

impl Errands {
    pub(super) fn add(
        &mut self,
        asked: Asked,
        gateway: Arc<Gateway>,
        caller: Caller,
        key: Key,
        frame: ClientFrame,
    ) -> Answer<()> {
        if self.0.len() >= MAX_WAITING {
            let detail = format!("{MAX_WAITING} frames are unanswered. Wait for them.");
            return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, "too_many_frames", detail));
        }
        let viewer = Viewer::of(&gateway, &caller);
        let errand = viewer.scope(async move { run(&gateway, &caller, &key, frame).await });
        let errand = errand.instrument(asked.meter.span.clone());
        self.0.push_back((asked, Box::pin(errand)));
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Dropping this loses nothing: the errand goes on where it was at the next call.
    pub(super) async fn next(&mut self) -> (Asked, Answer<Done>) {
        let Some((asked, errand)) = self.0.front_mut() else { return pending().await };
        let done = errand.await;
        let asked = asked.clone();
        self.0.pop_front();
        (asked, done)
    }
}

async fn run(gateway: &Gateway, caller: &Caller, key: &Key, frame: ClientFrame) -> Answer<Done> {
    let request_id = key.request_id(&caller.id);
    Ok(match frame {
        ClientFrame::Hint { game } => {
            ServerFrame::Hint { hint: commands::hint(gateway, caller, &game).await?, game }.into()
        }
        ClientFrame::Chat { game, text } => {
            chat::write(gateway, caller, request_id, Place::GameId(game), text).await?;
            Done::default()
        }
        ClientFrame::Message { to, text } => {
            let place = Place::UserId(gateway.user_named(to).await?.id);
            chat::write(gateway, caller, request_id, place, text).await?;
            Done::default()
        }
        ClientFrame::WatchLobby => {
            let all = Paging { limit: u32::MAX, cursor: String::new() };
            ServerFrame::Lobby(challenges::lobby(gateway, Some(&caller.id), all).await?).into()
        }
        ClientFrame::Pair { variant, clock, rated } => {
            let ticket = challenges::ticket(
                gateway,
                caller,
                request_id,
                NewTicket { variant, clock, rated },
            )
            .await?;
            Done { ticket_id: Some(ticket.id().to_owned()), ..ticket.into() }
        }
        ClientFrame::Accept { challenge } => {
            let accepted = challenges::accept(gateway, caller, challenge).await?;
            Challenge::one(&gateway.names, accepted.challenge).await.into()
        }
        ClientFrame::Cancel { challenge } => {
            challenges::cancel(gateway, caller, challenge).await?.into()
        }
        ClientFrame::Rematch { game } => {
            challenges::rematch(gateway, caller, request_id, game).await?.into()
        }
        // The loop carries out the rest itself.
        _ => Done::default(),
    })
}
