//! The ways into an account beside its password, and the second factor that guards them.

mod apps;
mod email;
mod passkeys;
mod providers;
mod second_factor;

use damka_proto::account::v1 as pb;
use damka_runtime::{Caller, Result, Timestamp, id};
use damka_types::{Refusal, UserId};

pub use self::providers::Provider;
pub(crate) use self::providers::Providers;
use crate::{
    accounts::Accounts,
    store::{Credential, CredentialChange, Effects},
};

impl Accounts {
    pub(crate) async fn sign_in_methods(
        &self,
        caller: &Caller,
    ) -> Result<pb::GetSignInMethodsResponse> {
        let user = self.store.user(&caller.id).await?.ok_or(Refusal::UserNotFound)?;
        let credentials = self.store.credentials(&caller.id).await?;
        Ok(pb::GetSignInMethodsResponse {
            password: user.has_password(),
            second_factor: user.totp_secret.is_some(),
            email: user.email,
            credentials: credentials.into_iter().map(Into::into).collect(),
        })
    }

    pub(crate) async fn remove_credential(
        &self,
        request: pb::DeleteCredentialRequest,
        now: Timestamp,
    ) -> Result<()> {
        let caller = Caller::in_person(request.caller)?;
        self.confirmed_adult(&caller, &request.password, now).await?;
        if !id::is_valid(&request.credential_id) {
            return Ok(());
        }
        self.change_credentials(&caller.id, CredentialChange::Remove(request.credential_id)).await
    }

    async fn change_credentials(&self, user_id: &UserId, change: CredentialChange) -> Result<()> {
        let effects = Effects { credentials: Some(change), ..Effects::default() };
        self.store.update_user(user_id, |_| Ok(effects)).await.map(drop)
    }
}

impl From<Credential> for pb::Credential {
    fn from(Credential { id, provider_id, label, created_at, .. }: Credential) -> Self {
        Self { id, provider_id, label, create_time: Timestamp(created_at).field() }
    }
}
