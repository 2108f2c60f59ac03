//! Signing in through an OpenID Connect provider. A sign-in there opens only the account that it has
//! made, or whose owner has linked it. No name or email address that a provider gives finds an account.

mod client;
mod provider;

use damka_proto::account::v1 as pb;
use damka_runtime::{Caller, Required, Result, Timestamp, id};
use damka_types::Refusal;
use serde::{Deserialize, Serialize};

pub(crate) use self::client::Providers;
use self::client::{Person, Secrets};
pub use self::provider::Provider;
use crate::{
    accounts::{self, Accounts},
    name::Name,
    recovery_code::RecoveryCode,
    store::{Credential, CredentialChange, User, ceremonies::Ceremony},
    token_request::TokenRequest,
};

#[derive(Serialize, Deserialize)]
struct Visit {
    provider_id: String,
    secrets: Secrets,
    /// A provider's code works once, and the user may yet be asked for a name or a second factor.
    confirmed: Option<Person>,
}

impl Ceremony for Visit {
    const KIND: &str = "provider";
}

impl Accounts {
    pub(crate) async fn begin_provider_sign_in(
        &self,
        providers: &Providers,
        request: pb::BeginProviderSignInRequest,
        now: Timestamp,
    ) -> Result<pb::BeginProviderSignInResponse> {
        let (provider, mut owner) = (providers.with_id(&request.provider_id)?, None);
        if request.caller.is_some() {
            let caller = Caller::in_person(request.caller)?;
            owner = Some(self.confirmed_adult(&caller, &request.password, now).await?.id());
        }
        let (url, secrets) = providers.invite(provider).await?;
        let visit = Visit { provider_id: request.provider_id, secrets, confirmed: None };
        let ticket = self.store.begin(&visit, owner.as_ref(), now).await?;
        Ok(pb::BeginProviderSignInResponse { ticket, url })
    }

    /// There is no new session after linking.
    pub(crate) async fn finish_provider_sign_in(
        &self,
        providers: &Providers,
        sent: pb::FinishProviderSignInRequest,
    ) -> Result<Option<pb::Session>> {
        let request = &TokenRequest::new(&sent.request_id, sent.client.required()?)?
            .with_code(sent.second_factor_code);
        if let Some(user) = self.repeated(&request.token(), request.now).await? {
            return self.with_recovery_code(user, request).await.map(Some);
        }
        let (visit, owner) = self.store.resume::<Visit>(&sent.ticket, request.now).await?;
        // Each provider sends users back to an address of its own, so one's code never reaches another.
        let is_expected =
            visit.provider_id == sent.provider_id && visit.secrets.has_state(&sent.state);
        let linker = sent.caller.map(|caller| Caller::in_person(Some(caller))).transpose()?;
        if !is_expected || linker.map(|caller| caller.id) != owner {
            return Err(Refusal::TicketNotFound.into());
        }
        let provider = providers.with_id(&visit.provider_id)?;
        let person = match visit.confirmed {
            Some(person) => person,
            None => {
                let person = providers.confirm(provider, &visit.secrets, sent.code).await?;
                self.store
                    .advance(&sent.ticket, &Visit { confirmed: Some(person.clone()), ..visit })
                    .await?;
                person
            }
        };
        let link = |user_id: String| Credential {
            id: id::derive(&["provider", &provider.issuer, &person.subject]),
            user_id,
            provider_id: Some(provider.id.clone()),
            passkey: None,
            label: provider.name.clone(),
            created_at: request.now.0,
        };
        if let Some(owner) = owner {
            let link = CredentialChange::Add(link(owner.to_string()));
            return self.change_credentials(&owner, link).await.map(|()| None);
        }
        let link = link(request.new_user_id().into());
        let session = match (self.store.credential(&link.id).await?, sent.name) {
            (Some(known), _) => {
                let user =
                    self.store.user(&known.user_id.into()).await?.ok_or(Refusal::TicketNotFound)?;
                self.check_second_factor(&user, request.second_factor_code.as_deref(), request.now)
                    .await?;
                self.begin_session(user, request).await?
            }
            (None, Some(name)) => self.register_linked(request, &name, link).await?,
            (None, None) => return Err(Refusal::NameRequired { suggestion: person.name }.into()),
        };
        self.store.spend::<Visit>(&sent.ticket).await?;
        Ok(Some(session))
    }

    async fn register_linked(
        &self,
        request: &TokenRequest,
        name: &str,
        link: Credential,
    ) -> Result<pb::Session> {
        let name = Name::chosen(name)?;
        name.check_acceptable()?;
        let mut user = User::new(request.new_user_id(), &name, request.now);
        user.register_without_password();
        user.recovery_hash = Some(RecoveryCode::of(&request.request_id).hash());
        user.alias = Some(self.store.free_alias().await?);
        user.home_lock =
            self.lock_in_cookie(&request.client, request.now).await?.map(|lock| lock.id);
        if !self.store.insert_user(&user, request.session(&user.id()), Some(link)).await? {
            let owner =
                self.store.user_with_similar_name(&name).await?.ok_or(Refusal::KeyReused)?;
            return Err(accounts::taken(&name, &owner));
        }
        self.store.announce(user.clone().into());
        self.with_recovery_code(user, request).await
    }

    /// The answer has the recovery code if it was this request that gave it.
    async fn with_recovery_code(&self, user: User, request: &TokenRequest) -> Result<pb::Session> {
        let code = Some(RecoveryCode::of(&request.request_id))
            .filter(|code| user.recovery_hash == Some(code.hash()));
        let session = self.issue_first_tokens(user, request).await?;
        Ok(pb::Session { recovery_code: code.map(|code| code.reveal()), ..session })
    }
}
