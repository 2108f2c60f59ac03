//! Messages that the filter has flagged. Only their authors see them until they are approved.

use damka_proto::{account::v1::Access, chat::v1 as pb};
use damka_runtime::{Caller, Page, Paged, Result, Timestamp, blocking, bus::News, filter};

use crate::{
    audience::Audience, messages::Messages, moderation::Moderation, room::Room, store::Message,
};

impl Messages {
    /// Spam waits wherever it would reach a stranger, and so do a guest's rude words.
    pub(crate) async fn needs_approval(
        &self,
        message: &Message,
        author: &Access,
        audience: &Audience,
    ) -> Result<bool> {
        if author.moderator || message.phrase_id.is_some() {
            return Ok(false);
        }
        let text = &message.text;
        if let Some(recipient_id) = &message.recipient() {
            return Ok(filter::is_spam(text)
                && !self.store.has_written(recipient_id, &audience.room).await?);
        }
        let is_rude = || !author.registered && blocking(|| filter::is_rude(text));
        Ok(audience.among_strangers && (filter::is_spam(text) || is_rude()))
    }

    /// It counts as sent now, or it would turn up far down a list that has moved on.
    pub(crate) async fn approve(&self, message: Message) -> Result<()> {
        if !message.held {
            return Ok(());
        }
        if message.recipient_id.is_some() {
            self.check_recipient(&message, &self.clients.access(&message.author()).await?).await?;
        }
        let message = Message { held: false, created_at: Timestamp::now().0, ..message };
        if self.store.release_message(&message).await? {
            self.announce(&Room::of_key(&message.room), &News::Message(message.into()));
        }
        Ok(())
    }
}

impl Moderation {
    pub(crate) async fn held(&self, caller: &Caller, page: &Page) -> Result<Paged<pb::Message>> {
        self.clients.check_moderator(caller).await?;
        Ok(self.store.held_messages(page).await?.map(Into::into))
    }
}
