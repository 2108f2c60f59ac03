//! Looking after an account: its password, recovery code, sign-ins and personal tokens, and its end.

use std::time::Duration;

use damka_proto::account::v1 as pb;
use damka_runtime::{Caller, Error, PERSONAL_PREFIX, Page, Paged, Result, Timestamp, id, text};
use damka_types::{Refusal, UserId};

use crate::{
    accounts::Accounts,
    guess_limits,
    name::Name,
    recovery_code::RecoveryCode,
    store::{Effects, Session, User},
    token::RefreshToken,
    token_request::TokenRequest,
    user,
};

const MAX_PERSONAL_TOKENS: u64 = 20;
/// A sign-in this recent stands for the password of an account that has none.
const FRESH_MINUTES: u64 = 10;

impl Accounts {
    pub(crate) async fn change_password(
        &self,
        request: &TokenRequest,
        caller: &Caller,
        password: &str,
        new: &str,
    ) -> Result<pb::Session> {
        if let Some(session) = self.answer_again(request).await? {
            return Ok(session);
        }
        let user = self.confirmed(caller, password, request.now).await?;
        let hash = self.passwords.hash(new).await?;
        let change = |locked: &mut User| {
            locked.password_hash = Some(hash);
            Ok(Effects::signing_out_everywhere(Some(request.session(&user.id()))))
        };
        self.issue_first_tokens(self.store.update_user(&user.id(), change).await?, request).await
    }

    /// A code works once, and the answer has the next. Whoever else has had the account may have
    /// added a way in, so all the others go.
    pub(crate) async fn recover(
        &self,
        request: &TokenRequest,
        name: &str,
        code: &str,
        password: &str,
    ) -> Result<pb::Session> {
        let wrong = || Error::from(Refusal::WrongRecoveryCode);
        let next = RecoveryCode::of(&request.request_id);
        let with_code = |session| pb::Session { recovery_code: Some(next.reveal()), ..session };
        if let Some(session) = self.answer_again(request).await? {
            return Ok(with_code(session));
        }
        let (name, code) =
            (Name::parse(name).map_err(|_| wrong())?, Some(RecoveryCode::typed(code).hash()));
        let owner = self.store.user_named(&name).await?;
        if let Some(owner) = &owner
            && let Some(session) = self.repeat_late(request, owner, &next, password).await?
        {
            return Ok(session);
        }
        let guess = async { Ok(owner.clone().filter(|user| user.recovery_hash == code)) };
        // These guesses are counted apart, as whoever forgot their password has used those up.
        let target = format!("{}/recovery", name.key());
        let user =
            guess_limits::check_signed_out(&self.store, &target, owner.as_ref(), request, guess)
                .await?
                .ok_or_else(wrong)?;
        let hash = self.passwords.hash(password).await?;
        let recover = |locked: &mut User| {
            locked.check_not_banned(request.now)?;
            (locked.recovery_hash == code).then_some(()).ok_or_else(wrong)?;
            (locked.password_hash, locked.recovery_hash) = (Some(hash), Some(next.hash()));
            (locked.totp_secret, locked.email) = (None, None);
            Ok(Effects::taking_back(Some(request.session(&user.id()))))
        };
        let user = self.store.update_user(&user.id(), recover).await?;
        self.store.forget_guesses_at(&user.name_key).await?;
        self.issue_first_tokens(user, request).await.map(with_code)
    }

    pub(crate) async fn new_recovery_code(
        &self,
        request_id: &str,
        caller: &Caller,
        password: &str,
    ) -> Result<String> {
        let (user, code) = (
            self.confirmed(caller, password, Timestamp::now()).await?,
            RecoveryCode::of(request_id),
        );
        let replace = |user: &mut User| {
            user.recovery_hash = Some(code.hash());
            Ok(Effects::default())
        };
        self.store.update_user(&user.id(), replace).await?;
        Ok(code.reveal())
    }

    pub(crate) async fn grants(
        &self,
        caller: &Caller,
        personal: bool,
        page: &Page,
    ) -> Result<Paged<pb::Grant>> {
        Ok(self.store.sessions(&caller.id, personal, page).await?.map(Into::into))
    }

    /// Ending one that is gone, or another's, changes nothing.
    pub(crate) async fn revoke(&self, caller: &Caller, session_id: &str) -> Result<()> {
        if !id::is_valid(session_id) {
            return Ok(());
        }
        self.store.revoke_session(&caller.id, session_id).await
    }

    pub(crate) async fn create_personal_token(
        &self,
        request: &TokenRequest,
        caller: &Caller,
        label: &str,
        scopes: &[String],
    ) -> Result<(pb::Grant, String)> {
        let (token, label) = (request.token(), text::line("name", label, 1..=100)?);
        let session = Session {
            personal: true,
            label,
            scopes: scopes.join(" "),
            ..request.session(&caller.id)
        };
        if self.store.session(&token).await?.is_none() {
            self.check_room_for_token(&caller.id).await?;
            let open_browser = self.store.check_browser_open(caller).await;
            let add = |user: &mut User| {
                user.check_registered()?;
                user.check_not_banned(request.now)?;
                // A token is in no browser, so only the account's own lock would hold it.
                if user.child_lock.is_none() {
                    open_browser?;
                }
                Ok(Effects { add_session: Some(session.clone()), ..Effects::default() })
            };
            self.store.update_user(&caller.id, add).await?;
        }
        Ok((session.into(), format!("{PERSONAL_PREFIX}{}", token.reveal())))
    }

    pub(crate) async fn check_room_for_token(&self, user_id: &UserId) -> Result<()> {
        if self.store.count_personal_tokens(user_id).await? >= MAX_PERSONAL_TOKENS {
            return Err(Refusal::TooManyTokens { max: MAX_PERSONAL_TOKENS }.into());
        }
        Ok(())
    }

    pub(crate) async fn verify_personal_token(
        &self,
        token: &str,
        now: Timestamp,
    ) -> Result<Session> {
        let void = || Error::from(Refusal::InvalidToken);
        let token =
            token.strip_prefix(PERSONAL_PREFIX).and_then(RefreshToken::parse).ok_or_else(void)?;
        if !self.store.renew_session(&token, &token, true, now).await? {
            return Err(void());
        }
        self.store.session(&token).await?.ok_or_else(void)
    }

    /// Deletes the account, which other services learn from the feed. It is refused in child mode,
    /// or the lock would go with the account.
    pub(crate) async fn erase(
        &self,
        caller: &Caller,
        password: &str,
        now: Timestamp,
    ) -> Result<()> {
        let Some(user) = self.store.user(&caller.id).await? else { return Ok(()) };
        user.check_not_child()?;
        self.store.check_browser_open(caller).await?;
        if !user.is_guest() {
            self.confirmed(caller, password, now).await?;
        }
        self.store.erase_user(&user.id()).await?;
        self.store.announce(user::deleted(user.id()));
        Ok(())
    }

    /// It can't be undone, so it takes the password, and is refused in child mode.
    pub(crate) async fn declare_bot(
        &self,
        caller: &Caller,
        password: &str,
        now: Timestamp,
    ) -> Result<()> {
        self.confirmed_adult(caller, password, now).await?;
        let declare = |user: &mut User| {
            user.bot = true;
            Ok(Effects::changed())
        };
        self.store.announce(self.store.update_user(&caller.id, declare).await?.into());
        Ok(())
    }

    /// The caller, if they have confirmed who they are and are not in child mode.
    pub(crate) async fn confirmed_adult(
        &self,
        caller: &Caller,
        password: &str,
        now: Timestamp,
    ) -> Result<User> {
        self.store.check_browser_open(caller).await?;
        let user = self.confirmed(caller, password, now).await?;
        user.check_not_child().map(|()| user)
    }

    /// The caller, if this is their password. It is not a 401, which would say that the token is bad.
    async fn confirmed(&self, caller: &Caller, password: &str, now: Timestamp) -> Result<User> {
        let user = self.store.user(&caller.id).await?.ok_or(Refusal::UserNotFound)?;
        user.check_registered()?;
        if !user.has_password() {
            let fresh = now - Duration::from_secs(60 * FRESH_MINUTES);
            let session = self.store.session_with_id(&caller.session_id).await?;
            if session.is_none_or(|session| session.created_at < fresh.0) {
                return Err(Refusal::FreshSignInRequired { minutes: FRESH_MINUTES }.into());
            }
        } else if !guess_limits::check_signed_in(
            &self.store,
            &user.id,
            now,
            self.is_password_of(&user, password),
        )
        .await?
        {
            return Err(Refusal::WrongPassword.into());
        }
        Ok(user)
    }
}

impl From<Session> for pb::Grant {
    fn from(session: Session) -> Self {
        let [create_time, use_time] =
            [session.created_at, session.refreshed_at].map(|at| Timestamp(at).field());
        let scopes = session.scopes.split_whitespace().map(Into::into).collect();
        Self { id: session.id, label: session.label, create_time, use_time, scopes }
    }
}
