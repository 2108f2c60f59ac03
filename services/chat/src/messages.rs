//! Who may write and read where.

use std::sync::Arc;

use damka_proto::{
    account::v1::Access,
    chat::v1::{self as pb, place::Place},
};
use damka_runtime::{
    Caller, Error, Page, Paged, Result, Timestamp,
    bus::{Bus, News},
    id,
};

use crate::{
    clients::Clients,
    phrases,
    room::Room,
    store::{Message, Store, View},
};

pub(crate) struct Messages {
    store: Store,
    clients: Clients,
    bus: Arc<dyn Bus>,
}

impl Messages {
    pub(crate) fn new(store: Store, clients: Clients, bus: Arc<dyn Bus>) -> Self {
        Self { store, clients, bus }
    }

    pub(crate) async fn write(
        &self,
        request_id: &str,
        caller: Caller,
        place: Option<Place>,
        text: &str,
    ) -> Result<pb::Message> {
        let place = place.ok_or_else(|| Error::invalid("invalid_place", "Say where to write."))?;
        let access = self.clients.access(&caller.id).await?;
        let room = self.room(&caller.id, &access, &place).await?;
        let text = room.tidy(text)?;
        let phrase_id = phrases::id_of(&text);
        if access.mute_end_time.is_some() {
            return Err(Error::muted(Timestamp::from_field(access.mute_end_time)));
        }
        if access.child_mode && phrase_id.is_none() {
            return Err(Error::child_mode());
        }
        let recipient_id = if let Place::UserId(id) = place { Some(id) } else { None };
        if let Some(recipient_id) = &recipient_id {
            // One answer for every reason, so that it tells a stranger nothing.
            let theirs = self.clients.access(recipient_id).await?;
            let is_apart =
                theirs.blacklist.contains(&caller.id) || access.blacklist.contains(recipient_id);
            if is_apart || !theirs.registered || (theirs.child_mode && phrase_id.is_none()) {
                return Err(Error::forbidden(
                    "message_refused",
                    "That player can't be sent this message.",
                ));
            }
        }
        let message = Message {
            id: id::derive(&["message", request_id]),
            room: room.key(),
            user_id: caller.id,
            unread: recipient_id.is_some(),
            recipient_id,
            text,
            phrase_id: phrase_id.map(str::to_owned),
            created_at: Timestamp::now().0,
            ..Message::default()
        };
        if !self.store.insert_message(&message).await? {
            let earlier = self.store.message(&message.id).await?;
            let same = earlier
                .filter(|earlier| earlier.room == message.room && earlier.text == message.text);
            return same.map(Into::into).ok_or_else(Error::request_id_reused);
        }
        let message = pb::Message::from(message);
        self.announce(&room, &News::Message(message.clone()));
        Ok(message)
    }

    pub(crate) async fn read(
        &self,
        caller: Result<Caller>,
        place: Option<Place>,
        page: &Page,
    ) -> Result<Paged<pb::Message>> {
        if let (Err(_), Some(Place::GuestBook(_))) = (&caller, &place) {
            let everything = View { room: Some(Room::GuestBook), ..View::default() };
            return Ok(self.store.messages(everything, page).await?.map(Into::into));
        }
        let user_id = caller?.id;
        let access = self.clients.access(&user_id).await?;
        let room = match &place {
            Some(place) => Some(self.room(&user_id, &access, place).await?),
            None => None,
        };
        let mut view = View { room, phrases_only: access.child_mode, ..View::default() };
        match &place {
            Some(Place::GameId(_)) => {
                view.hidden = [access.blacklist, access.blacklisted_by].concat()
            }
            Some(Place::UserId(other)) => {
                view.after = self.store.cleared_at(&user_id, other).await?
            }
            // Not the other way round, or an author could hide an entry from the moderators.
            Some(Place::GuestBook(_)) => view.hidden = access.blacklist,
            // All of one's own words are in an export, but a child gets no others'.
            None => view.user_id = Some(user_id),
        }
        Ok(self.store.messages(view, page).await?.map(Into::into))
    }

    /// Deleting one that is gone changes nothing.
    pub(crate) async fn delete_own(&self, caller: &Caller, id: &str) -> Result<()> {
        match self.store.message(id).await? {
            Some(message) if message.user_id == caller.id => self.delete(message).await,
            Some(_) => {
                Err(Error::forbidden("not_your_message", "You can delete only your own messages."))
            }
            None => Ok(()),
        }
    }

    pub(crate) async fn delete(&self, message: Message) -> Result<()> {
        self.store.delete_message(&message.id).await?;
        self.announce(&Room::of_key(&message.room), &News::DeletedMessageId(message.id));
        Ok(())
    }

    /// With the number of unread messages in all of them.
    pub(crate) async fn conversations(
        &self,
        caller: &Caller,
        page: &Page,
    ) -> Result<(Paged<pb::Conversation>, u32)> {
        let phrases_only = self.clients.access(&caller.id).await?.child_mode;
        let unread = self.store.unread(&caller.id, phrases_only).await?;
        let page =
            self.store.conversations(&caller.id, page).await?.map(|(user_id, updated_at)| {
                pb::Conversation {
                    unread_count: unread.get(&user_id).copied().unwrap_or_default(),
                    update_time: updated_at.field(),
                    user_id,
                }
            });
        Ok((page, unread.values().sum()))
    }

    pub(crate) async fn mark_read(
        &self,
        caller: &Caller,
        other_id: &str,
        clear: bool,
    ) -> Result<()> {
        self.store.mark_read(&caller.id, other_id, clear).await
    }

    /// The room that this user means by a place, if they may be there.
    async fn room(&self, user_id: &str, access: &Access, place: &Place) -> Result<Room> {
        match place {
            Place::GameId(game_id) => Ok(Room::Table {
                players: self.clients.is_player(user_id, game_id).await?,
                game_id: game_id.clone(),
            }),
            Place::UserId(_) if !access.registered => {
                Err(Error::registration_required("Private messages are for registered players."))
            }
            Place::UserId(other) if other == user_id || !id::is_valid(other) => {
                Err(Error::invalid("own_name", "Write to somebody else."))
            }
            Place::UserId(other) => Ok(Room::between(user_id, other)),
            Place::GuestBook(_) if access.child_mode => Err(Error::child_mode()),
            Place::GuestBook(_) => Ok(Room::GuestBook),
        }
    }

    fn announce(&self, room: &Room, news: &News) {
        room.topics().into_iter().for_each(|topic| self.bus.publish(topic, news.clone()));
    }
}

impl From<Message> for pb::Message {
    fn from(message: Message) -> Self {
        let reply =
            message.reply_user_id.zip(message.reply_text).map(|(user_id, text)| pb::Reply {
                user_id,
                text,
                create_time: message.replied_at.and_then(|at| Timestamp(at).field()),
            });
        Self {
            id: message.id,
            place: Some(pb::Place {
                place: Some(Room::of_key(&message.room).place(&message.user_id)),
            }),
            user_id: message.user_id,
            text: message.text,
            phrase_id: message.phrase_id,
            create_time: Timestamp(message.created_at).field(),
            unread: message.unread,
            reply,
        }
    }
}
