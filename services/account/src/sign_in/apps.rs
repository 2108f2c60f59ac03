//! Other people's apps, which get a limited token by OAuth's authorization code with PKCE (RFC 7636).

use std::time::Duration;

use aws_lc_rs::digest::{SHA256, digest};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use damka_proto::account::v1 as pb;
use damka_runtime::{Caller, PERSONAL_PREFIX, Required, Result, Timestamp};
use damka_types::Refusal;
use serde::{Deserialize, Serialize};

use crate::{
    accounts::Accounts,
    store::{Effects, Session, User, ceremonies::Ceremony},
    token::RefreshToken,
    token_request::TokenRequest,
};

#[derive(Serialize, Deserialize)]
struct Authorization {
    label: String,
    client_id: String,
    redirect_uri: String,
    code_challenge: String,
    scopes: Vec<String>,
}

impl Ceremony for Authorization {
    const KIND: &str = "authorization";
    const LIFE: Duration = Duration::from_secs(120);
}

impl Accounts {
    /// Returns the code.
    pub(crate) async fn authorize(
        &self,
        request: pb::CreateAuthorizationRequest,
        now: Timestamp,
    ) -> Result<String> {
        let pb::CreateAuthorizationRequest {
            caller,
            label,
            client_id,
            redirect_uri,
            code_challenge,
            scopes,
        } = request;
        let caller = Caller::in_person(caller)?;
        let user = self.store.user(&caller.id).await?.ok_or(Refusal::UserNotFound)?;
        user.check_registered()?;
        user.check_not_child()?;
        self.store.check_browser_open(&caller).await?;
        self.check_room_for_token(&caller.id).await?;
        let authorization =
            Authorization { label, client_id, redirect_uri, code_challenge, scopes };
        self.store.begin(&authorization, Some(&caller.id), now).await
    }

    /// A wrong try spends the code too.
    pub(crate) async fn exchange(
        &self,
        sent: pb::ExchangeAuthorizationRequest,
    ) -> Result<pb::ExchangeAuthorizationResponse> {
        let request = TokenRequest::new(&sent.request_id, pb::Client::default())?;
        let answer = |session: Session| pb::ExchangeAuthorizationResponse {
            token: format!("{PERSONAL_PREFIX}{}", request.token().reveal()),
            scopes: pb::Grant::from(session).scopes,
        };
        if let Some(made) = self.store.session(&request.token()).await? {
            return Ok(answer(made));
        }
        let (given, user_id) = self.store.resume::<Authorization>(&sent.code, request.now).await?;
        self.store.spend::<Authorization>(&sent.code).await?;
        let challenge =
            BASE64_URL_SAFE_NO_PAD.encode(digest(&SHA256, sent.code_verifier.as_bytes()));
        if (given.client_id, given.redirect_uri, given.code_challenge)
            != (sent.client_id, sent.redirect_uri, challenge)
        {
            return Err(Refusal::TicketNotFound.into());
        }
        let (user_id, scopes) = (user_id.required()?, given.scopes.join(" "));
        self.check_room_for_token(&user_id).await?;
        let session =
            Session { personal: true, label: given.label, scopes, ..request.session(&user_id) };
        let add = |user: &mut User| {
            user.check_not_banned(request.now)?;
            Ok(Effects { add_session: Some(session.clone()), ..Effects::default() })
        };
        self.store.update_user(&user_id, add).await?;
        Ok(answer(session))
    }

    pub(crate) async fn revoke_token(&self, token: &str) -> Result<()> {
        let Some(token) = token.strip_prefix(PERSONAL_PREFIX).and_then(RefreshToken::parse) else {
            return Ok(());
        };
        match self.store.session(&token).await?.filter(|session| session.personal) {
            Some(session) => self.store.revoke_session(&session.user_id.into(), &session.id).await,
            None => Ok(()),
        }
    }
}
