//! An account's email address, and getting back in by it.

use std::time::Duration;

use damka_proto::account::v1 as pb;
use damka_runtime::{Caller, Required, Result, Timestamp};
use damka_types::Refusal;
use serde::{Deserialize, Serialize};

use crate::{
    accounts::Accounts,
    mail::{self, Letter, Mailer},
    name::Name,
    store::{Effects, User, ceremonies::Ceremony},
    token_request::TokenRequest,
};

const LINK_LIFE: Duration = Duration::from_secs(3600);
/// The links of one kind that an account can have sent within that time, so that nobody's mailbox is flooded.
const MAX_LINKS: u64 = 3;

#[derive(Serialize, Deserialize)]
struct NewAddress {
    address: String,
    language: String,
}

impl Ceremony for NewAddress {
    const KIND: &str = "email";
    const LIFE: Duration = LINK_LIFE;
}

#[derive(Serialize, Deserialize)]
struct Recovery {
    /// The link is void once the account has another.
    address: String,
}

impl Ceremony for Recovery {
    const KIND: &str = "recovery";
    const LIFE: Duration = LINK_LIFE;
}

impl Accounts {
    pub(crate) async fn change_email(
        &self,
        mailer: Option<&Mailer>,
        request: pb::UpdateEmailRequest,
        now: Timestamp,
    ) -> Result<()> {
        let user = self
            .confirmed_adult(&Caller::in_person(request.caller)?, &request.password, now)
            .await?;
        let Some(address) = request.address else {
            let remove = |user: &mut User| {
                user.email = None;
                Ok(Effects::default())
            };
            return self.store.update_user(&user.id(), remove).await.map(drop);
        };
        let mailer = mailer.ok_or(Refusal::NoMail)?;
        let new = NewAddress {
            address: mail::address(&address)?,
            language: mail::language(&request.language).to_owned(),
        };
        if self.store.count_begun::<NewAddress>(&user.id(), now).await? >= MAX_LINKS {
            return Err(Refusal::TooManyMails { retry_after_s: LINK_LIFE.as_secs() }.into());
        }
        let ticket = self.store.begin(&new, Some(&user.id()), now).await?;
        let to = User { email: Some(new.address), email_language: new.language, ..user };
        mailer.send(&to, Letter::Confirmation { ticket: &ticket }, now).await
    }

    pub(crate) async fn confirm_email(&self, ticket: &str, now: Timestamp) -> Result<()> {
        let (NewAddress { address, language }, user_id) = self.store.resume(ticket, now).await?;
        let confirm = |user: &mut User| {
            (user.email, user.email_language) = (Some(address), language);
            Ok(Effects::default())
        };
        let user = self.store.update_user(&user_id.required()?, confirm).await?;
        // An earlier link may have gone to a mistyped address.
        self.store.cancel_all::<NewAddress>(&user.id()).await
    }

    /// It does not say whether the account has an address.
    pub(crate) async fn send_recovery_mail(
        &self,
        mailer: Option<&Mailer>,
        name: &str,
        now: Timestamp,
    ) -> Result<()> {
        let mailer = mailer.ok_or(Refusal::NoMail)?;
        let Some(user) = self.store.user_named(&Name::parse(name)?).await? else { return Ok(()) };
        let Some(address) = user.email.clone() else { return Ok(()) };
        if self.store.count_begun::<Recovery>(&user.id(), now).await? >= MAX_LINKS {
            return Ok(());
        }
        let ticket = self.store.begin(&Recovery { address }, Some(&user.id()), now).await?;
        mailer.send(&user, Letter::Recovery { ticket: &ticket }, now).await
    }

    /// A mailbox stands for the password alone, so the second factor is asked for, and stays.
    pub(crate) async fn recover_by_mail(
        &self,
        request: &TokenRequest,
        ticket: &str,
        password: &str,
    ) -> Result<pb::Session> {
        if let Some(session) = self.answer_again(request).await? {
            return Ok(session);
        }
        let (Recovery { address }, user_id) = self.store.resume(ticket, request.now).await?;
        let user = self.store.user(&user_id.required()?).await?.ok_or(Refusal::TicketNotFound)?;
        let hash = self.passwords.hash(password).await?;
        self.check_second_factor(&user, request.second_factor_code.as_deref(), request.now).await?;
        let recover = |locked: &mut User| {
            locked.check_not_banned(request.now)?;
            if locked.email != Some(address) || locked.password_hash != user.password_hash {
                return Err(Refusal::TicketNotFound.into());
            }
            locked.password_hash = Some(hash);
            Ok(Effects::taking_back(Some(request.session(&user.id()))))
        };
        let user = self.store.update_user(&user.id(), recover).await?;
        self.store.forget_guesses_at(&user.name_key).await?;
        self.issue_first_tokens(user, request).await
    }
}
