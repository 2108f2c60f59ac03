//! Frames that need a service other than game. They run beside the socket's loop, one after
//! another, so that a slow service never holds up a move or the news of one.

use std::{collections::VecDeque, future, sync::Arc};

use damka_api::{ClientFrame, NewTicket, Refusal, ServerFrame};
use damka_proto::chat::v1::place::Place;
use damka_runtime::Required;
use futures::future::BoxFuture;
use tracing::Instrument;

use super::pending::{Done, Pending};
use crate::{
    access::identity::Identity,
    gateway::{Answer, Gateway},
    idempotency::Key,
    operations::{challenges, games, messages},
    views,
};

const MAX_WAITING: usize = 32;

#[derive(Default)]
pub(super) struct Background(VecDeque<(Pending, BoxFuture<'static, Answer<Done>>)>);

impl Background {
    pub(super) fn add(
        &mut self,
        pending: Pending,
        gateway: Arc<Gateway>,
        me: Identity,
        key: Key,
        frame: ClientFrame,
    ) -> Answer<()> {
        if self.0.len() >= MAX_WAITING {
            return Err(Refusal::TooManyFrames { max: MAX_WAITING }.into());
        }
        let viewer = gateway.viewer(&me.caller);
        let request = viewer.scope(async move { run(&gateway, &me, &key, frame).await });
        let request = request.instrument(pending.meter.span.clone());
        self.0.push_back((pending, Box::pin(request)));
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Dropping this loses nothing: the request goes on where it was at the next call.
    pub(super) async fn next(&mut self) -> (Pending, Answer<Done>) {
        let Some((pending, request)) = self.0.front_mut() else { return future::pending().await };
        let done = request.await;
        let pending = pending.clone();
        self.0.pop_front();
        (pending, done)
    }
}

async fn run(gateway: &Gateway, me: &Identity, key: &Key, frame: ClientFrame) -> Answer<Done> {
    let caller = &me.caller;
    let request_id = key.request_id(&caller.id);
    Ok(match frame {
        ClientFrame::Hint { game } => {
            ServerFrame::Hint { hint: games::hint(gateway, me, &game).await?, game }.into()
        }
        ClientFrame::Chat { game, text } => {
            messages::write(gateway, me, request_id, Place::GameId(game.into()), text).await?;
            Done::default()
        }
        ClientFrame::Message { to, text } => {
            let place = Place::UserId(gateway.user_named(to).await?.id);
            messages::write(gateway, me, request_id, place, text).await?;
            Done::default()
        }

        ClientFrame::Pair { variant, clock, rated } => {
            let ticket =
                challenges::ticket(gateway, me, request_id, NewTicket { variant, clock, rated })
                    .await?;
            Done { ticket_id: Some(ticket.id.clone()), ..ticket.into() }
        }
        ClientFrame::Accept { challenge } => {
            let accepted = challenges::accept(gateway, caller, challenge).await?;
            views::challenge(&gateway.names, accepted.challenge.required()?).await?.into()
        }
        ClientFrame::Cancel { challenge } => {
            challenges::cancel(gateway, caller, challenge).await?.into()
        }
        ClientFrame::Rematch { game } => {
            challenges::rematch(gateway, me, request_id, game).await?.into()
        }
        // The loop carries out the rest itself.
        _ => Done::default(),
    })
}
