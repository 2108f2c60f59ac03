//! Writing and reading messages.

use damka_api::{ChatMessage, Conversation, Inbox, List, Paging, TableChat};
use damka_proto::chat::v1::{self as pb, place::Place};
use damka_runtime::{Caller, Required, Result, call};

use crate::{
    access::{identity::Identity, rate_limits::Rate},
    gateway::Gateway,
    views,
};

pub(crate) async fn write(
    gateway: &Gateway,
    me: &Identity,
    request_id: String,
    place: Place,
    text: String,
) -> Result<pb::Message> {
    gateway.limits.check(Rate::Messages, me)?;
    let (caller, place) = (me.caller.field(), Some(pb::Place { place: Some(place) }));
    let request = pb::CreateMessageRequest { request_id, caller, place, text };
    call!(gateway.chat, create_message(request)).await?.message.required()
}

/// What the reader may see at a place, or with no place all that they wrote or were sent.
pub(crate) async fn read(
    gateway: &Gateway,
    reader: Option<&Caller>,
    place: Option<Place>,
    page: Paging,
) -> Result<TableChat> {
    let (caller, place) = (reader.and_then(Caller::field), Some(pb::Place { place }));
    list(gateway, page, pb::ListMessagesRequest { caller, place, ..Default::default() }).await
}

/// The latest messages of all the reader's conversations together.
pub(crate) async fn latest_private(gateway: &Gateway, reader: &Caller) -> Result<Vec<ChatMessage>> {
    let which = pb::ListMessagesRequest {
        caller: reader.field(),
        private_only: true,
        ..Default::default()
    };
    Ok(list(gateway, Paging::largest(), which).await?.messages.items)
}

async fn list(
    gateway: &Gateway,
    page: Paging,
    which: pb::ListMessagesRequest,
) -> Result<TableChat> {
    let request =
        pb::ListMessagesRequest { page_size: page.limit, page_token: page.cursor, ..which };
    let page = call!(gateway.chat, list_messages(request)).await?;
    let messages = views::messages(&gateway.names, page.messages).await?;
    Ok(TableChat {
        phrases_only: page.phrases_only,
        messages: List::new(messages, page.next_page_token),
    })
}

pub(crate) async fn conversations(
    gateway: &Gateway,
    reader: &Caller,
    page: Paging,
) -> Result<Inbox> {
    let request = pb::ListConversationsRequest {
        caller: reader.field(),
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.chat, list_conversations(request)).await?;
    let others = page.conversations.iter().map(|other| other.user_id.as_str());
    let users = gateway.names.of(others.collect()).await;
    let show = |other: &pb::Conversation| {
        let updated_at = views::time(other.update_time)?;
        Ok(Conversation {
            with: users.user(&other.user_id),
            unread: other.unread_count,
            updated_at,
        })
    };
    let items: Vec<_> = page.conversations.iter().map(show).collect::<Result<_>>()?;
    Ok(Inbox { unread: page.unread_count, conversations: List::new(items, page.next_page_token) })
}
