//! What users report to the moderators, and their appeals to them.

use std::time::Duration;

use damka_proto::chat::v1 as pb;
use damka_runtime::{Caller, Page, Paged, Result, Timestamp, id, text};
use damka_types::Refusal;

use crate::{
    moderation::{MAX_NOTE_CHARS, Moderation, no_such_message},
    room::Room,
    store::Report,
};

/// The time between two appeals against one mark.
const APPEAL_DAYS: u64 = 30;

impl Moderation {
    /// The report keeps a copy of the message, as its author may delete it.
    pub(crate) async fn report(&self, request: pb::CreateReportRequest) -> Result<pb::Report> {
        let caller = Caller::required(request.caller)?;
        let reason = text::paragraphs("reason", &request.reason, 0..=MAX_NOTE_CHARS)?;
        let access = self.clients.access_of(&caller).await?;
        if access.child_mode && !reason.is_empty() {
            return Err(Refusal::ChildMode.into());
        }
        let id = id::derive(&["report", id::of_request(&request.request_id)?]);
        if request.appeal {
            self.check_may_appeal(&caller, access.mark_time.map(Into::into), &id).await?;
        }
        let message = self.message(request.message_id.as_deref().map(Into::into)).await?;
        if message
            .as_ref()
            .and_then(|message| message.recipient_id.as_ref())
            .is_some_and(|to| *to != *caller.id)
        {
            return Err(no_such_message());
        }
        let user_id = message
            .as_ref()
            .map(|message| message.user_id.clone())
            .or(request.user_id)
            .or(request.appeal.then(|| caller.id.to_string()));
        let report = Report {
            id,
            reporter_id: caller.id.to_string(),
            user_id: user_id.ok_or(Refusal::InvalidReport)?,
            message_id: request.message_id,
            room: message.as_ref().map(|message| message.room.clone()),
            message_text: message.map(|message| message.text),
            reason,
            appeal: request.appeal,
            open: true,
            kept_until: None,
            created_at: Timestamp::now().0,
        };
        Ok(self.store.insert_report(report).await?.into())
    }

    async fn check_may_appeal(
        &self,
        caller: &Caller,
        marked_at: Option<Timestamp>,
        id: &str,
    ) -> Result<()> {
        let marked_at = marked_at.ok_or(Refusal::NotMarked)?;
        let since = marked_at.max(Timestamp::now() - Duration::from_secs(APPEAL_DAYS * 24 * 3600));
        match self.store.last_appeal(&caller.id).await? {
            Some(last) if last.id != id && last.created_at >= since.0 => {
                Err(Refusal::AppealTooSoon { days: APPEAL_DAYS }.into())
            }
            _ => Ok(()),
        }
    }

    pub(crate) async fn reports(
        &self,
        caller: &Caller,
        own: bool,
        page: &Page,
    ) -> Result<Paged<pb::Report>> {
        if !own {
            self.clients.check_moderator(caller).await?;
        }
        Ok(self.store.reports(own.then_some(&caller.id), page).await?.map(Into::into))
    }
}

impl From<Report> for pb::Report {
    fn from(report: Report) -> Self {
        let place =
            report.room.map(|key| Room::of_key(&key).place(&report.user_id.as_str().into()));
        Self {
            place: place.map(|place| pb::Place { place: Some(place) }),
            id: report.id,
            reporter_id: report.reporter_id,
            user_id: report.user_id,
            message_id: report.message_id,
            message_text: report.message_text,
            reason: report.reason,
            appeal: report.appeal,
            create_time: Timestamp(report.created_at).field(),
        }
    }
}
