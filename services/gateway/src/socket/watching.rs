//! Following games: every entry once and in order, whatever the bus loses.

use axum::extract::ws::Message;
use damka_proto::{
    game::v1::{ListUpdatesRequest, Update},
    matchmaking::v1::challenge::{Kind, State},
};
use damka_runtime::{
    Error, Result,
    bus::{News, Topic},
    call, id,
};
use tokio::sync::mpsc;
use tracing::Instrument;

use super::{End, ServerFrame, Socket, Visitor};
use crate::{
    gateway::Gateway,
    hub::{Delivery, Notice, Subscription},
    json::{Game, User},
    viewer::Viewer,
};

const MAX_WATCHES: usize = 100;

pub(super) struct Watch {
    game: Subscription,
    _table: Subscription,
}

impl Watch {
    pub(super) fn seq(&self) -> u32 {
        self.game.seq()
    }

    fn is_next(&self, update: &Update) -> bool {
        update.seq == self.seq() + 1
            && self.game.stamp().is_none_or(|stamp| stamp == update.previous_stamp)
    }

    /// After a failover that lost entries, a new one can have a seq that was sent before.
    fn is_new(&self, update: &Update) -> bool {
        update.seq > self.seq() || self.game.stamp().is_some_and(|stamp| stamp < update.stamp)
    }
}

impl Visitor {
    /// Returns the frames that bring the client up to date.
    pub(super) async fn watch(
        &mut self,
        gateway: &Gateway,
        mailbox: &mpsc::Sender<Notice>,
        game_id: String,
        after_seq: Option<u32>,
    ) -> Result<Vec<ServerFrame>> {
        if !id::is_valid(&game_id) {
            return Err(Error::game_not_found());
        }
        if self.watches.len() >= MAX_WATCHES && !self.watches.contains_key(&game_id) {
            let detail = format!("A socket watches at most {MAX_WATCHES} games. Unwatch one.");
            return Err(Error::conflict("too_many_watches", detail));
        }
        // Before the snapshot, so that nothing can fall between the two.
        let subscription = gateway.hub.watch(&game_id, mailbox).await;
        let _turn = subscription.turn(&self.identity.caller.id).await;
        let game = gateway.get_game(&game_id).await?;
        let is_player = game.seats_user(&self.identity.caller.id);
        subscription.seat(&game, is_player);
        let room = Topic::table(&game_id, is_player);
        let table = gateway.hub.subscribe(room, mailbox).await;
        let frames = match after_seq {
            Some(seq) => {
                subscription.reach(seq, None);
                missed(gateway, &game_id, &subscription).await?
            }
            None => {
                subscription.reach(game.seq, Some(game.stamp));
                vec![ServerFrame::Game { game: Game::one(&gateway.names, game).await.into() }]
            }
        };
        self.watches.insert(game_id, Watch { game: subscription, _table: table });
        Ok(frames)
    }
}

impl Socket {
    pub(super) async fn notice(&mut self, notice: Notice) -> Result<(), End> {
        let delivery = match notice {
            Notice::Behind { game_id, head } => {
                let is_behind = self.watch_of(&game_id).is_some_and(|watch| watch.seq() < head);
                return if is_behind { self.catch_up(&game_id).await } else { Ok(()) };
            }
            Notice::Ahead { game_id } => return self.catch_up(&game_id).await,
            Notice::Revocation => return Box::pin(self.check_token()).await,
            Notice::Access => return Box::pin(self.send_heartbeat(true)).await,
            Notice::News(delivery) => delivery,
        };
        let Some(visitor) = &mut self.visitor else { return Ok(()) };
        match (&*delivery.news, &mut visitor.held) {
            (News::Message(message), _)
                if !Box::pin(
                    self.gateway.accesses.lets_through(&visitor.identity.caller, message),
                )
                .await =>
            {
                return Ok(());
            }
            (News::Challenge(challenge), _)
                if challenge.state() == State::Open
                    && challenge.kind() == Kind::Lobby
                    && Box::pin(
                        self.gateway
                            .accesses
                            .are_apart(&visitor.identity.caller.id, &challenge.creator_id),
                    )
                    .await =>
            {
                return Ok(());
            }
            (News::Challenge(_), Some(held)) => {
                held.extend((held.len() < super::MAILBOX).then_some(Notice::News(delivery)));
                return Ok(());
            }
            _ => {}
        }
        if let News::Game(update) = &*delivery.news {
            match self.watch_of(&update.game_id) {
                Some(watch) if watch.is_next(update) => {
                    watch.game.reach(update.seq, Some(update.stamp));
                }
                Some(watch) if watch.is_new(update) => return self.catch_up(&update.game_id).await,
                _ => return Ok(()),
            }
        }
        let (Delivery { news, frame, span }, names) = (&*delivery, &self.gateway.names);
        let render = |viewer: Viewer| {
            let text = async { Some(ServerFrame::of_news(names, News::clone(news)).await?.text()) };
            Box::pin(viewer.scope(text))
        };
        let shared = frame.get_or_init(|| render(Viewer::Public)).instrument(span.clone()).await;
        let Some(mut text) = shared.clone() else { return Ok(()) };
        // A child is shown no chosen name, and so can't share a frame that has one.
        if let Some(visitor) = self.visitor.as_ref().filter(|_| User::has_chosen_name(&text)) {
            let viewer = Viewer::of(&self.gateway, &visitor.identity.caller);
            if Box::pin(viewer.is_child()).await {
                let Some(own) = render(viewer).await else { return Ok(()) };
                text = own;
            }
        }
        self.transmit(Message::Text(text)).await
    }

    /// If the game service is away, the next check of the heads brings us here again.
    async fn catch_up(&mut self, game_id: &str) -> Result<(), End> {
        let Some(Visitor { identity, watches, .. }) = &self.visitor else { return Ok(()) };
        let Some(Watch { game, .. }) = watches.get(game_id) else { return Ok(()) };
        let frames = Box::pin(Viewer::of(&self.gateway, &identity.caller).scope(async {
            let _turn = game.turn(&identity.caller.id).await;
            missed(&self.gateway, game_id, game).await
        }));
        for frame in frames.await.unwrap_or_default() {
            self.send(frame).await?;
        }
        Ok(())
    }

    fn watch_of(&self, game_id: &str) -> Option<&Watch> {
        self.visitor.as_ref()?.watches.get(game_id)
    }
}

/// The frames after the subscription's seq, which it then counts as sent.
async fn missed(
    gateway: &Gateway,
    game_id: &str,
    subscription: &Subscription,
) -> Result<Vec<ServerFrame>> {
    let request = ListUpdatesRequest {
        game_id: game_id.to_owned(),
        after_seq: subscription.seq(),
        after_stamp: subscription.stamp(),
    };
    let mut frames = Vec::new();
    for update in call!(gateway.game, list_updates(request), game_id).await?.updates {
        subscription.reach(update.seq, Some(update.stamp));
        frames.extend(ServerFrame::of_news(&gateway.names, News::Game(update)).await);
    }
    Ok(frames)
}
