//! The list of notifications, and subscribing to them by Web Push.

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode, header::ORIGIN},
};
use damka_api::{NewPushSubscription, Notifications, Paging, PushKey, PushSubscription};
use damka_proto::account::v1 as pb;
use damka_runtime::call;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{identity::Identity, rate_limits::Rate},
    gateway::{Answer, Shared},
    http::extract::{Body, Query},
    operations::notifications,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_notifications))
        .routes(routes!(mark_notifications_read))
        .routes(routes!(get_push_key))
        .routes(routes!(get_push_subscription, subscribe_to_push, unsubscribe_from_push))
}

/// Your notifications, the latest first.
#[utoipa::path(
    get, path = "/me/notifications", tag = "users", params(Paging), security(("token" = [])),
    responses((status = OK, description = "A page of them", body = Notifications)),
)]
async fn list_notifications(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<Notifications>> {
    Ok(Json(notifications::list(&gateway, &me.caller, page).await?))
}

/// Mark all your notifications as read.
#[utoipa::path(
    post, path = "/me/notifications/read", tag = "users", security(("token" = [])),
    responses((status = NO_CONTENT, description = "None is unread")),
)]
async fn mark_notifications_read(State(gateway): Shared, me: Identity) -> Answer<StatusCode> {
    let request = pb::MarkNotificationsReadRequest { caller: me.caller.field() };
    call!(gateway.account, mark_notifications_read(request)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The site's public key for Web Push.
#[utoipa::path(
    get, path = "/push-key", tag = "users",
    responses((status = OK, description = "The key", body = PushKey)),
)]
async fn get_push_key(State(gateway): Shared) -> Answer<Json<PushKey>> {
    let found = call!(gateway.account, get_push_key(pb::GetPushKeyRequest {})).await?;
    Ok(Json(PushKey { public_key: found.public_key }))
}

/// Where this sign-in's notifications are pushed.
#[utoipa::path(
    get, path = "/me/push-subscription", tag = "users", security(("token" = [])),
    responses((status = OK, description = "Its subscription", body = PushSubscription)),
)]
async fn get_push_subscription(
    State(gateway): Shared,
    me: Identity,
) -> Answer<Json<PushSubscription>> {
    let request = pb::GetPushSubscriptionRequest { caller: me.caller.field() };
    let endpoint = call!(gateway.account, get_push_subscription(request)).await?.endpoint;
    Ok(Json(PushSubscription { endpoint }))
}

/// Have your notifications pushed to this browser, until this sign-in ends.
///
/// The address must be at a known push service, or at one that the operator allows.
#[utoipa::path(
    put, path = "/me/push-subscription", tag = "users", request_body = NewPushSubscription, security(("token" = [])),
    responses((status = NO_CONTENT, description = "It is subscribed")),
)]
async fn subscribe_to_push(
    State(gateway): Shared,
    me: Identity,
    headers: HeaderMap,
    Body(NewPushSubscription { endpoint, keys }): Body<NewPushSubscription>,
) -> Answer<StatusCode> {
    gateway.limits.check(Rate::Arrangements, &me)?;
    let origin = headers.get(ORIGIN).and_then(|origin| origin.to_str().ok()).map(str::to_owned);
    let subscription =
        Some(pb::PushSubscription { endpoint, p256dh: keys.p256dh, auth: keys.auth, origin });
    let request = pb::UpdatePushSubscriptionRequest { caller: me.caller.field(), subscription };
    call!(gateway.account, update_push_subscription(request)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Stop the pushes to this sign-in.
#[utoipa::path(
    delete, path = "/me/push-subscription", tag = "users", security(("token" = [])),
    responses((status = NO_CONTENT, description = "It is not subscribed")),
)]
async fn unsubscribe_from_push(State(gateway): Shared, me: Identity) -> Answer<StatusCode> {
    let request =
        pb::UpdatePushSubscriptionRequest { caller: me.caller.field(), subscription: None };
    call!(gateway.account, update_push_subscription(request)).await?;
    Ok(StatusCode::NO_CONTENT)
}
