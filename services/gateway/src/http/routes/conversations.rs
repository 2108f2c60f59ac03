//! Private messages between registered players.

use axum::{Json, extract::State, http::StatusCode};
use damka_api::{ChatMessage, Inbox, List, NewMessage, Paging};
use damka_proto::chat::v1::{self as pb, place::Place};
use damka_runtime::call;
use utoipa_axum::routes;

use super::{
    Routes, chat,
    chat::{Messages, Sent},
};
use crate::{
    access::identity::Identity,
    gateway::{Answer, Gateway, Shared},
    http::extract::{Body, Path, Query},
    idempotency::Key,
    operations::messages,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_conversations))
        .routes(routes!(list_private_messages, send_private_message, delete_conversation))
        .routes(routes!(mark_read))
}

/// Your conversations, the latest first.
#[utoipa::path(
    get, path = "/me/conversations", tag = "chat", params(Paging), security(("token" = [])),
    responses((status = OK, description = "A page of them", body = Inbox)),
)]
async fn list_conversations(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<Inbox>> {
    Ok(Json(messages::conversations(&gateway, &me.caller, page).await?))
}

/// Your conversation with a player, the newest message first.
#[utoipa::path(
    get, path = "/me/conversations/{name}", tag = "chat", params(("name" = String, Path), Paging),
    security(("token" = [])),
    responses((status = OK, description = "A page of messages", body = List<ChatMessage>)),
)]
async fn list_private_messages(
    State(gateway): Shared,
    me: Identity,
    Path(name): Path<String>,
    Query(page): Query<Paging>,
) -> Messages {
    chat::read(&gateway, Some(&me), Some(Place::UserId(gateway.user_named(name).await?.id)), page)
        .await
}

/// Write to a player.
#[utoipa::path(
    post, path = "/me/conversations/{name}", tag = "chat", params(("name" = String, Path)),
    request_body = NewMessage, security(("token" = [])),
    responses((status = CREATED, description = "The message", body = ChatMessage)),
)]
async fn send_private_message(
    State(gateway): Shared,
    me: Identity,
    key: Key,
    Path(name): Path<String>,
    Body(new): Body<NewMessage>,
) -> Sent {
    chat::send(&gateway, &me, &key, Place::UserId(gateway.user_named(name).await?.id), new).await
}

/// Mark a conversation as read.
#[utoipa::path(
    post, path = "/me/conversations/{name}/read", tag = "chat", params(("name" = String, Path)),
    security(("token" = [])),
    responses((status = NO_CONTENT, description = "Nothing in it is unread")),
)]
async fn mark_read(
    State(gateway): Shared,
    me: Identity,
    Path(name): Path<String>,
) -> Answer<StatusCode> {
    update(&gateway, me, name, false).await
}

/// Delete a conversation for yourself. The other player keeps it.
#[utoipa::path(
    delete, path = "/me/conversations/{name}", tag = "chat", params(("name" = String, Path)),
    security(("token" = [])), responses((status = NO_CONTENT, description = "It is gone for you")),
)]
async fn delete_conversation(
    State(gateway): Shared,
    me: Identity,
    Path(name): Path<String>,
) -> Answer<StatusCode> {
    update(&gateway, me, name, true).await
}

async fn update(gateway: &Gateway, me: Identity, name: String, clear: bool) -> Answer<StatusCode> {
    let request = pb::UpdateConversationRequest {
        caller: me.caller.field(),
        user_id: gateway.user_named(name).await?.id,
        clear,
    };
    call!(gateway.chat, update_conversation(request)).await?;
    Ok(StatusCode::NO_CONTENT)
}
