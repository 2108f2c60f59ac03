//! What administrators do: appointments, the announcement, and maintenance.

use std::ops::RangeInclusive;

use damka_proto::{account::v1 as pb, types::v1 as types};
use damka_runtime::{Caller, Error, Page, Result, Timestamp, text};
use damka_types::{Refusal, UserId};

use crate::{
    accounts::Accounts,
    store::{Effects, User},
};

const MAX_ANNOUNCEMENT_CHARS: usize = 300;
const TITLE_LETTERS: RangeInclusive<usize> = 2..=4;

impl Accounts {
    pub(crate) async fn update_site(&self, request: pb::UpdateSiteStateRequest) -> Result<()> {
        self.administrator(request.caller).await?;
        let clean = |text: String| text::line("announcement", &text, 0..=MAX_ANNOUNCEMENT_CHARS);
        let announcement = request.announcement.map(clean).transpose()?;
        self.store.update_site(announcement, request.maintenance).await
    }

    /// Nobody changes their own role, so a site is not left without an administrator by mistake.
    pub(crate) async fn appoint(
        &self,
        request: pb::UpdateAppointmentRequest,
    ) -> Result<pb::Appointment> {
        let (caller, user_id) =
            (self.administrator(request.caller).await?, UserId::from(request.user_id));
        let role = request.role.map(|role| role.parse()).transpose().map_err(Error::internal)?;
        let title = request.title.as_deref().map(title).transpose()?;
        let appoint = |user: &mut User| {
            user.check_registered()?;
            if let Some(role) = role.filter(|role| *role != user.role()) {
                (user_id != caller.id).then_some(()).ok_or(Refusal::OwnRole)?;
                user.set_role(role)?;
            }
            user.title = title.unwrap_or(user.title.take());
            Ok(Effects::changed())
        };
        Ok(self.store.update_user(&user_id, appoint).await?.into())
    }

    pub(crate) async fn appointments(
        &self,
        request: pb::ListAppointmentsRequest,
    ) -> Result<pb::ListAppointmentsResponse> {
        self.administrator(request.caller).await?;
        let page = Page::new(request.page_size, &request.page_token)?;
        let page = self.store.appointed(&page).await?.map(Into::into);
        Ok(pb::ListAppointmentsResponse { appointments: page.items, next_page_token: page.next })
    }

    async fn administrator(&self, caller: Option<types::Caller>) -> Result<Caller> {
        let caller = Caller::in_person(caller)?;
        let access =
            self.access(&caller.id, Timestamp::now()).await?.of_session(&caller.session_id);
        if access.administrator { Ok(caller) } else { Err(Refusal::AdministratorsOnly.into()) }
    }
}

/// Federations have titles of their own, so only the form is checked. An empty text is no title.
fn title(text: &str) -> Result<Option<String>> {
    let title = text.trim().to_ascii_uppercase();
    if title.is_empty() {
        return Ok(None);
    }
    if !TITLE_LETTERS.contains(&title.len()) || !title.bytes().all(|it| it.is_ascii_uppercase()) {
        let (min, max) = TITLE_LETTERS.into_inner();
        return Err(Refusal::InvalidTitle { min, max }.into());
    }
    Ok(Some(title))
}

impl From<User> for pb::Appointment {
    fn from(user: User) -> Self {
        Self {
            role: user.role().to_string(),
            second_factor: user.totp_secret.is_some(),
            user_id: user.id,
        }
    }
}
