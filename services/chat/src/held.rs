//! Messages that the filter doubts. Only their authors see them until a moderator lets them through.

use damka_proto::{account::v1::Access, chat::v1 as pb};
use damka_runtime::{Caller, Page, Paged, Result, Timestamp, blocking, bus::News, filter};

use crate::{
    company::Company, messages::Messages, moderation::Moderation, room::Room, store::Message,
};

impl Messages {
    /// Spam waits wherever it would reach a stranger, and so do a guest's rude words.
    pub(crate) async fn is_doubtful(
        &self,
        message: &Message,
        author: &Access,
        company: &Company,
    ) -> Result<bool> {
        if author.moderator || message.phrase_id.is_some() {
            return Ok(false);
        }
        let text = &message.text;
        if let Some(recipient_id) = &message.recipient_id {
            return Ok(filter::is_spam(text)
                && !self.store.has_written(recipient_id, &company.room).await?);
        }
        let is_rude = || !author.registered && blocking(|| filter::is_rude(text));
        Ok(company.among_strangers && (filter::is_spam(text) || is_rude()))
    }

    /// It counts as sent now, or it would turn up far down a list that has moved on.
    pub(crate) async fn approve(&self, message: Message) -> Result<()> {
        if !message.held {
            return Ok(());
        }
        if message.recipient_id.is_some() {
            self.check_recipient(&message, &self.clients.access(&message.user_id).await?).await?;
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
