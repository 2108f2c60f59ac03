//! Following games: every entry once and in order, whatever the bus loses.

use damka_api::{GameId, Refusal, Scope};
use damka_proto::game::v1::{ListUpdatesRequest, Update};
use damka_runtime::{
    Result,
    bus::{News, Topic},
    call, id,
};
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};

use super::{End, SignedIn, Socket, render, subscription::Subscription};
use crate::{
    gateway::Gateway,
    hub::{
        Membership,
        mailbox::{Mailbox, Notice},
    },
};

const MAX_WATCHES: usize = 100;

pub(super) struct Watch {
    game: Membership,
    _table: Membership,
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

impl SignedIn {
    /// Returns the frames that bring the client up to date.
    pub(super) async fn watch(
        &mut self,
        gateway: &Gateway,
        mailbox: &Mailbox,
        game_id: GameId,
        after_seq: Option<u32>,
    ) -> Result<Vec<Utf8Bytes>> {
        if !id::is_valid(&game_id) {
            return Err(Refusal::GameNotFound.into());
        }
        if self.watches.len() >= MAX_WATCHES && !self.watches.contains_key(&game_id) {
            return Err(Refusal::TooManyWatches { max: MAX_WATCHES }.into());
        }
        // Before the snapshot, so that nothing can fall between the two.
        let subscription = gateway.hub.subscribe(Topic::game(&game_id), mailbox).await;
        let _turn = subscription.turn(&self.identity.caller.id).await;
        let game = gateway.get_game(&game_id).await?;
        let is_player = game.seats_user(&self.identity.caller.id);
        subscription.seat(&game, is_player);
        let room = Topic::chat(&game_id, is_player);
        let table = gateway.hub.subscribe(room, mailbox).await;
        let frames = match after_seq {
            Some(seq) => {
                subscription.reach(seq, None);
                missed(gateway, &game_id, &subscription).await?
            }
            None => {
                subscription.reach(game.seq, Some(game.stamp));
                vec![render::of_game(&gateway.names, game).await?]
            }
        };
        self.watches.insert(game_id, Watch { game: subscription, _table: table }.into());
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
            Notice::Unsure { game_id } => return self.catch_up(&game_id).await,
            Notice::Revocation => return Box::pin(self.check_token()).await,
            Notice::Access => {
                if let Some(SignedIn { identity, subscriptions, .. }) = &self.user {
                    subscriptions.values().for_each(|it| it.refresh(&identity.caller));
                }
                return Box::pin(self.send_heartbeat(true)).await;
            }
            Notice::Gap => {
                let watched = self.user.iter().flat_map(|user| user.watches.keys().cloned());
                for game_id in Vec::from_iter(watched) {
                    self.catch_up(&game_id).await?;
                }
                return Ok(());
            }
            Notice::Frame(text) => return self.transmit(Message::Text(text)).await,
            Notice::News(delivery) => delivery,
        };
        let Some(SignedIn { identity, subscriptions, .. }) = &self.user else { return Ok(()) };
        if let News::Game(update) = &*delivery.news {
            if !self.advance_to(update) {
                let is_new = self.watch_of(&update.game_id).is_some_and(|it| it.is_new(update));
                return if is_new {
                    self.catch_up(&update.game_id.as_str().into()).await
                } else {
                    Ok(())
                };
            }
        } else if let Some(game_id) = delivery.topic.game_id() {
            return self.catch_up(&game_id).await;
        } else if subscriptions
            .get(&render::topic_of(&delivery.topic))
            .is_some_and(Subscription::is_running)
            || matches!(*delivery.news, News::Message(_)) && !identity.scopes.has(Scope::Chat)
            || render::is_visible(&self.gateway, &identity.caller, &delivery.news).await
                != Some(true)
        {
            // A subscription sends the news of its topic itself, in order with its snapshots.
            return Ok(());
        }
        match render::delivery(&self.gateway, &identity.caller, &delivery).await {
            Some(text) => self.transmit(Message::Text(text)).await,
            None => Ok(()),
        }
    }

    /// If this is what a watch is to send next, it counts as sent.
    pub(super) fn advance_to(&self, update: &Update) -> bool {
        let watch = self.watch_of(&update.game_id).filter(|watch| watch.is_next(update));
        watch.inspect(|watch| watch.game.reach(update.seq, Some(update.stamp))).is_some()
    }

    /// If the game service is away, the next check of the heads brings us here again.
    async fn catch_up(&mut self, game_id: &GameId) -> Result<(), End> {
        let Some(SignedIn { identity, watches, .. }) = &self.user else { return Ok(()) };
        let Some(Watch { game, .. }) = watches.get(game_id).map(Box::as_ref) else { return Ok(()) };
        let frames = Box::pin(self.gateway.viewer(&identity.caller).scope(async {
            let _turn = game.turn(&identity.caller.id).await;
            missed(&self.gateway, game_id, game).await
        }));
        for frame in frames.await.inspect_err(|_| self.gateway.hub.doubt()).unwrap_or_default() {
            self.transmit(Message::Text(frame)).await?;
        }
        Ok(())
    }

    fn watch_of(&self, game_id: &str) -> Option<&Watch> {
        self.user.as_ref()?.watches.get(game_id).map(Box::as_ref)
    }
}

/// The frames after the subscription's seq, which it then counts as sent.
async fn missed(
    gateway: &Gateway,
    game_id: &GameId,
    subscription: &Membership,
) -> Result<Vec<Utf8Bytes>> {
    let request = ListUpdatesRequest {
        game_id: game_id.into(),
        after_seq: subscription.seq(),
        after_stamp: subscription.stamp(),
    };
    let mut frames = Vec::new();
    for update in call!(gateway.game, list_updates(request), game_id).await?.updates {
        subscription.reach(update.seq, Some(update.stamp));
        frames.push(render::of_update(&gateway.names, &update).await?);
    }
    Ok(frames)
}
