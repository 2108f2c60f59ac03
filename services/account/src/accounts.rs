//! Becoming a user, and signing in.

use std::time::Duration;

use damka_proto::account::v1::{self as pb};
use damka_runtime::{Caller, Claims, Error, Kind, Result, Secret, Timestamp, id};
use damka_types::Refusal;

use crate::{
    guess_limits,
    kind::AccountKind,
    name::{GUEST_NAME_LENGTHS, Name},
    password::Passwords,
    recovery_code::RecoveryCode,
    store::{Effects, Store, User},
    token::{ACCESS_LIFE, REFRESH_LIFE, RefreshToken, Signer},
    token_request::TokenRequest,
};

/// How long a request that yields tokens may be repeated, should its answer be lost.
const REPEATABLE: Duration = Duration::from_secs(60);

pub(crate) struct Accounts {
    pub(crate) store: Store,
    pub(crate) passwords: Passwords,
    /// Whether a role can be used only with a second factor.
    pub(crate) staff_need_second_factor: bool,
    signer: Signer,
}

impl Accounts {
    pub(crate) fn new(store: Store, signer: Signer, staff_need_second_factor: bool) -> Self {
        Self { store, signer, passwords: Passwords::new(), staff_need_second_factor }
    }

    pub(crate) fn keys(&self) -> &[pb::Key] {
        self.signer.public_keys()
    }

    pub(crate) async fn create_guest(&self, request: &TokenRequest) -> Result<pb::Session> {
        let id = request.new_user_id();
        for length in GUEST_NAME_LENGTHS {
            let user = User::new(id.clone(), &Name::guest(&id, length), request.now);
            if self.store.insert_user(&user, request.session(&id), None).await? {
                return self.issue_first_tokens(user, request).await;
            }
            if let Some(user) = self.repeated(&request.token(), request.now).await? {
                return self.issue_first_tokens(user, request).await;
            }
        }
        Err(Refusal::KeyReused.into())
    }

    /// A guest who registers keeps their id, and with it their games and settings, and their session.
    pub(crate) async fn register(
        &self,
        request: &TokenRequest,
        caller: Option<(Caller, String)>,
        name: &str,
        password: &str,
    ) -> Result<pb::Session> {
        let name = Name::chosen(name)?;
        // A load test's names are random letters, which may spell anything, and nobody sees them.
        if !request.client.load_test {
            name.check_acceptable()?;
        }
        let alias = self.store.free_alias().await?;
        let home_lock =
            self.lock_in_cookie(&request.client, request.now).await?.map(|lock| lock.id);
        let (hash, code) =
            (self.passwords.hash(password).await?, RecoveryCode::of(&request.request_id));
        let register = |user: &mut User| {
            user.rename(&name);
            user.alias = Some(alias.clone());
            user.home_lock = home_lock.clone().or(user.home_lock.take());
            (user.password_hash, user.recovery_hash) = (Some(hash.clone()), Some(code.hash()));
        };
        let (mut guest, mut request) = (None, request.clone());
        if let Some((caller, session_id)) = caller {
            guest = self.store.user(&caller.id).await?.filter(User::is_guest);
            // Only a teacher lets a pupil's account go.
            if guest.as_ref().is_some_and(|guest| guest.class_id.is_some()) {
                return Err(Refusal::ChildMode.into());
            }
            let continued = TokenRequest { session_id: Some(session_id), ..request.clone() };
            if guest.is_some() || self.repeated(&continued.token(), request.now).await?.is_some() {
                request = continued;
            }
        }
        let request = &request;
        let made = if let Some(guest) = guest {
            let promote = |user: &mut User| {
                user.is_guest().then(|| register(user)).ok_or(Refusal::KeyReused)?;
                Ok(Effects {
                    replace_sessions: Some(request.session(&guest.id())),
                    ..Effects::default()
                })
            };
            self.store.update_user(&guest.id(), promote).await
        } else {
            let mut user = User::new(request.new_user_id(), &name, request.now);
            register(&mut user);
            let is_new = self.store.insert_user(&user, request.session(&user.id()), None).await?;
            is_new.then_some(user).ok_or_else(|| Error::from(Refusal::KeyReused))
        };
        let user = match made {
            Ok(user) => user,
            Err(error) if error != Error::from(Refusal::KeyReused) => return Err(error),
            Err(error) => match self.repeated(&request.token(), request.now).await? {
                Some(owner)
                    if owner.name_key == name.key()
                        && self.is_password_of(&owner, password).await? =>
                {
                    owner
                }
                _ => {
                    let owner = self.store.user_with_similar_name(&name).await?.ok_or(error)?;
                    let late = self.repeat_late(request, &owner, &code, password).await?;
                    return late.ok_or_else(|| taken(&name, &owner));
                }
            },
        };
        self.store.announce(user.clone().into());
        Ok(pb::Session {
            recovery_code: Some(code.reveal()),
            ..self.issue_first_tokens(user, request).await?
        })
    }

    /// Answers a registration or a recovery that was carried out a while ago, and whose answer was
    /// lost. The code follows from the request, so an account that has it was given it by this
    /// request. The session of that time may have ended, so this is a sign-in like any other.
    pub(crate) async fn repeat_late(
        &self,
        request: &TokenRequest,
        owner: &User,
        code: &RecoveryCode,
        password: &str,
    ) -> Result<Option<pb::Session>> {
        if owner.recovery_hash != Some(code.hash()) {
            return Ok(None);
        }
        let request_id = Secret::generate().reveal().to_owned();
        let request = TokenRequest { session_id: None, request_id, ..request.clone() };
        match self.sign_in(&request, &owner.name, password).await {
            Ok(session) => Ok(Some(pb::Session { recovery_code: Some(code.reveal()), ..session })),
            Err(error) if error.kind == Kind::Unauthenticated => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub(crate) async fn sign_in(
        &self,
        request: &TokenRequest,
        name: &str,
        password: &str,
    ) -> Result<pb::Session> {
        let wrong = || Error::from(Refusal::WrongCredentials);
        let name = Name::parse(name).map_err(|_| wrong())?;
        // Names are public, so a quick answer for an unknown one gives nothing away.
        let owner = self.store.user_named(&name).await?;
        let guess = async {
            let Some(user) = &owner else { return Ok(None) };
            Ok(self.is_password_of(user, password).await?.then(|| user.clone()))
        };
        let user = guess_limits::check_signed_out(
            &self.store,
            &name.key(),
            owner.as_ref(),
            request,
            guess,
        )
        .await?
        .ok_or_else(wrong)?;
        if self.repeated(&request.token(), request.now).await?.is_none() {
            self.check_second_factor(&user, request.second_factor_code.as_deref(), request.now)
                .await?;
        }
        self.begin_session(user, request).await
    }

    /// Signs in a user who has shown who they are.
    pub(crate) async fn begin_session(
        &self,
        user: User,
        request: &TokenRequest,
    ) -> Result<pb::Session> {
        // This runs under the user's lock, or a sign-in could slip past a ban, a new password or a new second factor.
        let begin = |locked: &mut User| {
            locked.check_not_banned(request.now)?;
            let is_current = (&locked.password_hash, &locked.totp_secret)
                == (&user.password_hash, &user.totp_secret);
            let effects =
                Effects { add_session: Some(request.session(&user.id())), ..Effects::default() };
            is_current.then_some(effects).ok_or_else(|| Refusal::WrongCredentials.into())
        };
        if let Err(error) = self.store.update_user(&user.id(), begin).await
            && self
                .repeated(&request.token(), request.now)
                .await?
                .is_none_or(|owner| owner.id != user.id)
        {
            return Err(error);
        }
        self.issue_first_tokens(user, request).await
    }

    /// The answer to a request that was carried out a moment ago.
    pub(crate) async fn answer_again(&self, request: &TokenRequest) -> Result<Option<pb::Session>> {
        match self.repeated(&request.token(), request.now).await? {
            Some(user) => self.issue_first_tokens(user, request).await.map(Some),
            None => Ok(None),
        }
    }

    pub(crate) async fn refresh(&self, request: &TokenRequest, token: &str) -> Result<pb::Session> {
        let (request_id, now) = (&request.request_id, request.now);
        let spent = || Error::from(Refusal::InvalidRefreshToken);
        let token = RefreshToken::parse(token).ok_or_else(spent)?;
        let next = token.next(request_id);
        self.store.renew_session(&token, &next, false, now).await?;
        let user = self.repeated(&next, now).await?.ok_or_else(spent)?;
        self.issue(user, &next, request).await
    }

    pub(crate) async fn is_password_of(&self, user: &User, password: &str) -> Result<bool> {
        let Some(hash) = user.password_hash.as_ref().filter(|_| user.has_password()) else {
            return Ok(false);
        };
        self.passwords.matches(password, hash).await
    }

    /// The owner of a token that was handed out a moment ago.
    pub(crate) async fn repeated(
        &self,
        token: &RefreshToken,
        now: Timestamp,
    ) -> Result<Option<User>> {
        match self.store.session(token).await? {
            Some(session) if now.since(Timestamp(session.refreshed_at)) <= REPEATABLE => {
                self.store.user(&session.user_id.into()).await
            }
            _ => Ok(None),
        }
    }

    /// The tokens of a session that is already stored.
    pub(crate) async fn issue_first_tokens(
        &self,
        user: User,
        request: &TokenRequest,
    ) -> Result<pb::Session> {
        self.issue(user, &request.token(), request).await
    }

    async fn issue(
        &self,
        user: User,
        token: &RefreshToken,
        request: &TokenRequest,
    ) -> Result<pb::Session> {
        let kind = AccountKind::of(&user.id());
        if kind == AccountKind::Simulated && !request.client.load_test {
            return Err(Refusal::LoadKeyRequired.into());
        }
        let claims = Claims {
            sub: user.id.clone(),
            sid: token.session_id.clone(),
            jti: id::random(),
            registered: !user.is_guest(),
            unlisted: user.is_unlisted(),
            unlimited: kind.is_unlimited(),
            exp: (request.now + ACCESS_LIFE).0 / 1000,
        };
        let lock =
            self.lock_session(&user, &token.session_id, &request.client, request.now).await?;
        Ok(pb::Session {
            child_lock: lock.map(|lock| lock.id),
            known_mark: guess_limits::known_mark(&user, &request.client),
            user: Some(user.into()),
            token: self.signer.sign(&claims)?,
            expires_in_s: ACCESS_LIFE.as_secs() as u32,
            refresh_token: token.reveal(),
            refresh_expires_in_s: REFRESH_LIFE.as_secs() as u32,
            recovery_code: None,
        })
    }
}

pub(crate) fn taken(name: &Name, owner: &User) -> Error {
    match owner.name_key == name.key() || owner.is_child() {
        true => Refusal::NameTaken.into(),
        false => Refusal::NameLooksTaken { name: owner.name.clone() }.into(),
    }
}
