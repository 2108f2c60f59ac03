//! Which scope each route needs. That follows from its tag, so a new route is covered by itself.

use std::{collections::HashMap, sync::LazyLock};

use axum::{
    extract::{MatchedPath, Request},
    middleware::Next,
    response::Response,
};
use damka_api::{API_PREFIX, Refusal, Scope};
use damka_runtime::Result;
use serde_json::{Value, json};

use crate::{
    access::{identity::Identity, scopes::Scopes},
    gateway::Answer,
};

/// Any token may ask whose it is.
const ALWAYS: [&str; 2] = ["GET /me", "GET /me/access"];

/// By method and path: the scope, and whether the route also answers without a token.
static NEEDS: LazyLock<HashMap<String, (Option<Scope>, bool)>> = LazyLock::new(|| {
    let document: Value = serde_json::from_str(super::routes::openapi()).expect("we wrote it");
    let mut needs = HashMap::new();
    for (path, operations) in document["paths"].as_object().into_iter().flatten() {
        for (method, operation) in operations.as_object().into_iter().flatten() {
            let is_public =
                operation["security"].as_array().is_none_or(|ways| ways.contains(&json!({})));
            let scope = operation["tags"][0].as_str().and_then(scope_of);
            needs.insert(format!("{} {path}", method.to_uppercase()), (scope, is_public));
        }
    }
    needs
});

/// No scope opens the routes of another tag, such as those for accounts or for moderators.
fn scope_of(tag: &str) -> Option<Scope> {
    Some(match tag {
        "games" | "play" | "history" | "matchmaking" => Scope::Play,
        "chat" => Scope::Chat,
        "users" => Scope::Profile,
        "clubs" | "tournaments" => Scope::Clubs,
        "classes" => Scope::Classes,
        "coach" | "studies" | "collections" | "pictures" => Scope::Study,
        _ => return None,
    })
}

/// Outside its scopes a token is refused, or is passed over where none is needed.
pub(super) async fn check(
    route: MatchedPath,
    mut request: Request,
    next: Next,
) -> Answer<Response> {
    let scopes = match request.extensions().get::<Result<Identity>>() {
        Some(Ok(identity)) if identity.scopes != Scopes::UNLIMITED => identity.scopes,
        _ => return Ok(next.run(request).await),
    };
    let method = request.method().as_str().replace("HEAD", "GET");
    let route = format!("{method} {}", route.as_str().trim_start_matches(API_PREFIX));
    // A method that the route lacks is refused as such further on.
    let (scope, is_public) = NEEDS.get(&route).copied().unwrap_or((None, true));
    let allowed =
        scope.map_or_else(|| Err(Refusal::SignInRequired.into()), |scope| scopes.check(scope));
    match allowed {
        Err(_) if ALWAYS.contains(&&*route) => {}
        Err(_) if is_public => drop(request.extensions_mut().remove::<Result<Identity>>()),
        allowed => allowed?,
    }
    Ok(next.run(request).await)
}
