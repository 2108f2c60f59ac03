//! What moderators do, and the record of it.

use std::{sync::Arc, time::Duration};

use damka_proto::{account::v1::RestrictUserRequest, chat::v1 as pb};
use damka_runtime::{Caller, Error, Page, Paged, Required, Result, Timestamp, id, text};
use damka_types::{MessageId, NotificationKind, Refusal};

use crate::{
    clients::Clients,
    messages::Messages,
    room::Room,
    store::{Action, Message, Store},
};

pub(crate) const MAX_NOTE_CHARS: usize = 1000;

pub(crate) struct Moderation {
    pub(crate) store: Store,
    pub(crate) clients: Clients,
    messages: Arc<Messages>,
}

impl Moderation {
    pub(crate) fn new(store: Store, clients: Clients, messages: Arc<Messages>) -> Self {
        Self { store, clients, messages }
    }

    pub(crate) async fn act(
        &self,
        request_id: &str,
        caller: &Caller,
        action: pb::Action,
    ) -> Result<pb::Action> {
        self.clients.check_moderator(caller).await?;
        let (id, now) = (id::derive(&["action", request_id]), Timestamp::now());
        if let Some(earlier) = self.store.action(&id).await? {
            return Ok(earlier.into());
        }
        let note = text::paragraphs("note", &action.note, 0..=MAX_NOTE_CHARS)?;
        let no_such_report = || Error::from(Refusal::ReportNotFound);
        let report = match &action.report_id {
            Some(id) => Some(self.store.report(id).await?.ok_or_else(no_such_report)?),
            None => None,
        };
        let message = match (
            &action.message_id,
            report.as_ref().and_then(|report| report.message_id.as_ref()),
        ) {
            (None, Some(reported)) => self.store.message(&reported.as_str().into()).await?,
            (named, _) => self.message(named.as_deref().map(Into::into)).await?,
        };

        let author = message.as_ref().map(|message| message.user_id.clone());
        let user_id =
            action.user_id.or(author).or(report.as_ref().map(|report| report.user_id.clone()));
        let user_id = user_id.ok_or(Refusal::ActionWithoutSubject)?;
        let message_id = message.as_ref().map(|message| message.id.clone());

        let minutes = action.minutes.map(|minutes| Duration::from_secs(60 * u64::from(minutes)));
        let end = minutes
            .map_or(Timestamp::NEVER, |minutes| (now + minutes).min(Timestamp::NEVER))
            .field();
        let (over, none) = (
            Timestamp(0).field(),
            RestrictUserRequest {
                caller: caller.field(),
                user_id: user_id.clone(),
                ..Default::default()
            },
        );
        let is_kept = report.as_ref().is_some_and(|report| report.kept_until.is_some());
        // The text is erased with the user whom the line names, so it is kept only under its author's name.
        let reported = report
            .as_ref()
            .filter(|_| !is_kept)
            .and_then(|it| Some((&it.user_id, it.message_text.as_ref()?)));
        let message_text = (message.as_ref().map(|it| (&it.user_id, &it.text)).or(reported))
            .filter(|(author, _)| action.kind == "remove_message" && **author == user_id)
            .map(|(_, text)| text.clone());
        let news = match action.kind.as_str() {
            "mark_cheat" => Some(NotificationKind::Marked),
            "unmark_cheat" => Some(NotificationKind::Unmarked),
            "dismiss" if report.as_ref().is_some_and(|it| it.appeal) => {
                Some(NotificationKind::AppealRefused)
            }
            _ => None,
        };
        let outcome = match action.kind.as_str() {
            "mark_cheat" | "unmark_cheat" => {
                let cheat = Some(news == Some(NotificationKind::Marked));
                match self.clients.restrict(RestrictUserRequest { cheat, ..none }).await {
                    Ok(()) => self.clients.close_case(caller, &user_id).await,
                    refused => refused,
                }
            }
            "dismiss_case" => self.clients.close_case(caller, &user_id).await,
            "mute" => {
                self.clients.restrict(RestrictUserRequest { mute_end_time: end, ..none }).await
            }
            "unmute" => {
                self.clients.restrict(RestrictUserRequest { mute_end_time: over, ..none }).await
            }
            "ban" => self.clients.restrict(RestrictUserRequest { ban_end_time: end, ..none }).await,
            "unban" => {
                self.clients.restrict(RestrictUserRequest { ban_end_time: over, ..none }).await
            }
            "remove_photo" => {
                self.clients.restrict(RestrictUserRequest { remove_photo: true, ..none }).await
            }
            "remove_profile" => {
                self.clients.restrict(RestrictUserRequest { remove_profile: true, ..none }).await
            }
            "approve_message" => {
                self.messages.approve(message.ok_or(Refusal::ActionWithoutMessage)?).await
            }
            "remove_message" => match message {
                Some(message) => self.messages.delete(message).await,
                // Its author, or the answer to another report, has removed it already.
                None => report
                    .and_then(|report| report.message_id)
                    .map(drop)
                    .ok_or_else(|| Refusal::ActionWithoutMessage.into()),
            },
            "dismiss" => report.map(drop).ok_or_else(|| Refusal::ActionWithoutReport.into()),
            _ => Err(Refusal::UnknownAction.into()),
        };
        // A report can be decided although its subject has deleted their account.
        outcome.or_else(|error| {
            (is_kept && error.code == "user_not_found").then_some(()).ok_or(error)
        })?;
        let (kind, report_id, minutes) =
            (action.kind, action.report_id, action.minutes.map(i64::from));
        let done = Action {
            id,
            moderator_id: caller.id.to_string(),
            kind,
            user_id,
            message_id,
            message_text,
            report_id,
            minutes,
            note,
            subject_id: None,
            created_at: now.0,
        };
        self.store.record(&done, news).await?;
        Ok(done.into())
    }

    /// For what another service has let a moderator do. An event of the site's own stands under the moderator's name.
    pub(crate) async fn record(&self, actions: Vec<pb::Action>) -> Result<()> {
        for action in actions {
            let done = Action {
                id: action.id,
                user_id: action.user_id.unwrap_or_else(|| action.moderator_id.clone()),
                moderator_id: action.moderator_id,
                kind: action.kind,
                message_id: None,
                message_text: None,
                report_id: None,
                minutes: None,
                note: action.note,
                subject_id: action.subject_id,
                created_at: Timestamp::from(action.create_time.required()?).0,
            };
            self.store.record(&done, None).await?;
        }
        Ok(())
    }

    pub(crate) async fn actions(&self, caller: &Caller, page: &Page) -> Result<Paged<pb::Action>> {
        self.clients.check_moderator(caller).await?;
        Ok(self.store.actions(page).await?.map(Into::into))
    }

    /// Without a text, the entry loses its reply.
    pub(crate) async fn reply(
        &self,
        caller: &Caller,
        message_id: &MessageId,
        text: Option<&str>,
    ) -> Result<pb::Message> {
        self.clients.check_moderator(caller).await?;
        let entry = self
            .store
            .message(message_id)
            .await?
            .filter(|entry| Room::of_key(&entry.room) == Room::GuestBook);
        let answered = Message {
            reply_user_id: text.map(|_| caller.id.to_string()),
            reply_text: text.map(|text| Room::GuestBook.clean_text(text)).transpose()?,
            replied_at: text.map(|_| Timestamp::now().0),
            ..entry.ok_or_else(no_such_message)?
        };
        self.store.update_message(&answered).await?;
        Ok(answered.into())
    }

    /// If one is named, it must exist.
    pub(crate) async fn message(&self, id: Option<MessageId>) -> Result<Option<Message>> {
        let Some(id) = id else { return Ok(None) };
        self.store.message(&id).await?.ok_or_else(no_such_message).map(Some)
    }
}

pub(crate) fn no_such_message() -> Error {
    Refusal::MessageNotFound.into()
}

impl From<Action> for pb::Action {
    fn from(action: Action) -> Self {
        Self {
            id: action.id,
            moderator_id: action.moderator_id,
            kind: action.kind,
            user_id: Some(action.user_id),
            message_id: action.message_id,
            message_text: action.message_text,
            report_id: action.report_id,
            minutes: action.minutes.map(|minutes| minutes as u32),
            note: action.note,
            subject_id: action.subject_id,
            create_time: Timestamp(action.created_at).field(),
        }
    }
}
