//! Passkeys (WebAuthn). The device finds the account, so nobody types a name, and it always checks
//! its owner's finger, face or PIN.

use base64::{Engine, prelude::BASE64_STANDARD};
use damka_proto::account::v1 as pb;
use damka_runtime::{Caller, Error, Result, Timestamp, id, text};
use damka_types::Refusal;
use serde::{Deserialize, Serialize};
use serde_json::json;
use webauthn_rs::prelude::{
    DiscoverableAuthentication, Passkey, PasskeyRegistration, PublicKeyCredential, Url, Uuid,
    Webauthn, WebauthnBuilder,
};

use crate::{
    accounts::Accounts,
    store::{Credential, CredentialChange, ceremonies::Ceremony},
    token_request::TokenRequest,
};

#[derive(Serialize, Deserialize)]
struct Challenge<State> {
    origin: String,
    state: State,
}

impl Ceremony for Challenge<PasskeyRegistration> {
    const KIND: &str = "new_passkey";
}

impl Ceremony for Challenge<DiscoverableAuthentication> {
    const KIND: &str = "passkey";
}

impl Accounts {
    pub(crate) async fn begin_passkey(
        &self,
        request: pb::BeginPasskeyRequest,
        now: Timestamp,
    ) -> Result<pb::BeginPasskeyResponse> {
        let pb::BeginPasskeyRequest { caller, password, origin, site_name } = request;
        let user = self.confirmed_adult(&Caller::in_person(caller)?, &password, now).await?;
        let mut known = Vec::new();
        for stored in self.store.credentials(&user.id()).await?.iter().flat_map(|it| &it.passkey) {
            known.push(serde_json::from_str::<Passkey>(stored)?.cred_id().clone());
        }
        // A device keeps one passkey for each handle, so a user always has the same.
        let mut handle = [0; 16];
        handle.copy_from_slice(&id::derive_secret(&["passkey", &user.id]).as_bytes()[..16]);
        let (options, state) = site(&origin)?
            .start_passkey_registration(
                Uuid::from_bytes(handle),
                &user.name,
                &user.name,
                Some(known),
            )
            .map_err(Error::internal)?;
        let mut options = json!(options.public_key);
        options["rp"]["name"] = site_name.into();
        // The library leaves it to the device whether it can find the key without a name.
        options["authenticatorSelection"]["residentKey"] = "required".into();
        options["authenticatorSelection"]["requireResidentKey"] = true.into();
        let ticket = self.store.begin(&Challenge { origin, state }, Some(&user.id()), now).await?;
        Ok(pb::BeginPasskeyResponse { ticket, options: options.to_string() })
    }

    /// The ticket is not spent, so that the request may be repeated.
    pub(crate) async fn add_passkey(
        &self,
        request: pb::CreatePasskeyRequest,
        now: Timestamp,
    ) -> Result<pb::Credential> {
        let (caller, label) =
            (Caller::in_person(request.caller)?, text::line("name", &request.label, 1..=100)?);
        let Challenge::<PasskeyRegistration> { origin, state } =
            self.store.resume_own(&request.ticket, &caller.id, now).await?;
        let answer = serde_json::from_str(&request.answer).map_err(|_| Refusal::InvalidPasskey)?;
        let passkey = site(&origin)?.finish_passkey_registration(&answer, &state);
        let passkey = passkey.map_err(|_| Refusal::InvalidPasskey)?;
        let credential = Credential {
            id: credential_id(passkey.cred_id()),
            user_id: caller.id.to_string(),
            provider_id: None,
            passkey: Some(serde_json::to_string(&passkey)?),
            label,
            created_at: now.0,
        };
        self.change_credentials(&caller.id, CredentialChange::Add(credential.clone())).await?;
        Ok(credential.into())
    }

    pub(crate) async fn begin_passkey_session(
        &self,
        origin: String,
        now: Timestamp,
    ) -> Result<pb::BeginPasskeySessionResponse> {
        let (options, state) =
            site(&origin)?.start_discoverable_authentication().map_err(Error::internal)?;
        let ticket = self.store.begin(&Challenge { origin, state }, None, now).await?;
        Ok(pb::BeginPasskeySessionResponse {
            ticket,
            options: json!(options.public_key).to_string(),
        })
    }

    pub(crate) async fn sign_in_by_passkey(
        &self,
        request: &TokenRequest,
        ticket: &str,
        answer: &str,
    ) -> Result<pb::Session> {
        if let Some(session) = self.answer_again(request).await? {
            return Ok(session);
        }
        let (Challenge::<DiscoverableAuthentication> { origin, state }, _) =
            self.store.resume(ticket, request.now).await?;
        self.store.spend::<Challenge<DiscoverableAuthentication>>(ticket).await?;
        let answer: PublicKeyCredential =
            serde_json::from_str(answer).map_err(|_| Refusal::InvalidPasskey)?;
        let Some(Credential { id, user_id, passkey: Some(stored), .. }) =
            self.store.credential(&credential_id(answer.get_credential_id())).await?
        else {
            return Err(Refusal::UnknownPasskey.into());
        };
        let mut passkey: Passkey = serde_json::from_str(&stored)?;
        let used = site(&origin)?.finish_discoverable_authentication_v2(&answer, state, &passkey);
        // Its counter must rise, which is how a copy of a hardware key shows.
        if passkey.update_credential(&used.map_err(|_| Refusal::InvalidPasskey)?) == Some(true) {
            self.store.update_passkey(&id, serde_json::to_string(&passkey)?).await?;
        }
        let user = self.store.user(&user_id.into()).await?.ok_or(Refusal::UnknownPasskey)?;
        self.begin_session(user, request).await
    }
}

/// A passkey is tied to the host itself. So a false origin gains nothing: no device signs for it with this site's keys.
fn site(origin: &str) -> Result<Webauthn> {
    let origin = Url::parse(origin).map_err(|_| Refusal::PasskeysNeedHostName)?;
    let host = origin.domain().ok_or(Refusal::PasskeysNeedHostName)?;
    WebauthnBuilder::new(host, &origin).and_then(WebauthnBuilder::build).map_err(Error::internal)
}

fn credential_id(of_device: &[u8]) -> String {
    id::derive(&["passkey", &BASE64_STANDARD.encode(of_device)])
}
