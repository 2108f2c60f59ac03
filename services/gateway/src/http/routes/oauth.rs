//! OAuth: other people's apps get a limited token, and never see a password.

mod request;

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use damka_api::{
    API_PREFIX, AppToken, Authorization, AuthorizationRequest, Consent, OAuthError, Problem,
    Revocation, Scope, TokenExchange,
};
use damka_proto::account::v1 as pb;
use damka_runtime::{Kind, call};
use serde_json::{Value, json};
use utoipa_axum::routes;

use self::request::Checked;
use super::Routes;
use crate::{
    access::{address::Address, identity::Identity, rate_limits::Rate},
    gateway::{Answer, Shared},
    http::{
        extract::{Body, Form, Query},
        origin::Origin,
    },
    idempotency::Key,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_consent, create_authorization))
        .routes(routes!(exchange_code))
        .routes(routes!(revoke_app_token))
}

/// Check an app's request, for the page that asks the user.
#[utoipa::path(
    get, path = "/oauth/authorizations", tag = "accounts",
    params(AuthorizationRequest),
    responses((status = OK, description = "What to ask", body = Consent)),
)]
async fn get_consent(
    Origin(site): Origin,
    Query(request): Query<AuthorizationRequest>,
) -> Answer<Json<Consent>> {
    let checked = Checked::new(&request)?;
    let refusal_url = checked.answer(&site, "error", "access_denied");
    Ok(Json(Consent { app: checked.app, scopes: checked.scopes.list(), refusal_url }))
}

/// Agree to an app's request.
#[utoipa::path(
    post, path = "/oauth/authorizations", tag = "accounts", request_body = AuthorizationRequest,
    security(("token" = [])),
    responses((status = CREATED, description = "Where to go", body = Authorization)),
)]
async fn create_authorization(
    State(gateway): Shared,
    me: Identity,
    address: Address,
    Origin(site): Origin,
    Body(asked): Body<AuthorizationRequest>,
) -> Answer<(StatusCode, Json<Authorization>)> {
    gateway.limits.check(Rate::SignIns, address)?;
    let checked = Checked::new(&asked)?;
    let request = pb::CreateAuthorizationRequest {
        caller: me.caller.field(),
        label: checked.app.clone(),
        client_id: asked.client_id,
        redirect_uri: asked.redirect_uri,
        code_challenge: asked.code_challenge,
        scopes: checked.scopes.names(),
    };
    let code = call!(gateway.account, create_authorization(request)).await?.code;
    Ok((StatusCode::CREATED, Json(Authorization { url: checked.answer(&site, "code", &code) })))
}

/// Trade a code for a token.
#[utoipa::path(
    post, path = "/oauth/token", tag = "accounts",
    request_body(content = TokenExchange, content_type = "application/x-www-form-urlencoded"),
    responses(
        (status = OK, description = "The token", body = AppToken),
        (status = BAD_REQUEST, description = "A refusal as OAuth's libraries read it, or a malformed header",
            content((OAuthError = "application/json"), (Problem = "application/problem+json"))),
    ),
)]
async fn exchange_code(
    State(gateway): Shared,
    address: Address,
    key: Key,
    Form(sent): Form<TokenExchange>,
) -> Answer<Response> {
    gateway.limits.check(Rate::SignIns, address)?;
    let refuse = |error: &str, description: &str| {
        let error =
            OAuthError { error: error.to_owned(), error_description: description.to_owned() };
        Ok((StatusCode::BAD_REQUEST, Json(error)).into_response())
    };
    let TokenExchange { grant_type, code, client_id, redirect_uri, code_verifier } = sent;
    if grant_type != "authorization_code" {
        return refuse("unsupported_grant_type", "The grant_type must be authorization_code.");
    } else if [&code, &client_id, &redirect_uri, &code_verifier]
        .iter()
        .any(|field| field.is_empty())
    {
        return refuse(
            "invalid_request",
            "Give a code, a client_id, a redirect_uri and a code_verifier.",
        );
    }
    let request_id = key.request_id(&format!("{code} {code_verifier}"));
    let request = pb::ExchangeAuthorizationRequest {
        request_id,
        code,
        client_id,
        redirect_uri,
        code_verifier,
    };
    match call!(gateway.account.patient(), exchange_authorization(request)).await {
        Ok(made) => {
            let (token_type, scope) = ("Bearer".to_owned(), made.scopes.join(" "));
            Ok(Json(AppToken { access_token: made.token, token_type, scope }).into_response())
        }
        Err(error) if matches!(error.kind, Kind::NotFound | Kind::Forbidden | Kind::Conflict) => {
            refuse("invalid_grant", &error.detail)
        }
        Err(error) => Err(error.into()),
    }
}

/// End a token that you hold.
#[utoipa::path(
    post, path = "/oauth/revoke", tag = "accounts",
    request_body(content = Revocation, content_type = "application/x-www-form-urlencoded"),
    responses((status = OK, description = "It has ended, or never was one")),
)]
async fn revoke_app_token(
    State(gateway): Shared,
    address: Address,
    Form(Revocation { token }): Form<Revocation>,
) -> Answer<()> {
    gateway.limits.check(Rate::SignIns, address)?;
    call!(gateway.account, revoke_token(pb::RevokeTokenRequest { token })).await?;
    gateway.access.follow_now().await;
    Ok(())
}

/// What an OAuth library needs to know of the site (RFC 8414).
pub(crate) async fn metadata(Origin(site): Origin) -> Json<Value> {
    Json(json!({
        "issuer": site,
        "authorization_endpoint": format!("{site}/oauth"),
        "token_endpoint": format!("{site}{API_PREFIX}/oauth/token"),
        "revocation_endpoint": format!("{site}{API_PREFIX}/oauth/revoke"),
        "scopes_supported": Scope::ALL,
        "response_types_supported": ["code"],
        "grant_types_supported": ["authorization_code"],
        "code_challenge_methods_supported": ["S256"],
        "token_endpoint_auth_methods_supported": ["none"],
        "revocation_endpoint_auth_methods_supported": ["none"],
        "authorization_response_iss_parameter_supported": true,
    }))
}
