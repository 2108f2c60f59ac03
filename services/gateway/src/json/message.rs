use chrono::{DateTime, Utc};
use damka_proto::chat::v1::{self as pb, place::Place};
use serde::Serialize;
use utoipa::ToSchema;

use super::{User, time};
use crate::names::Names;

/// Something said at a table, in private or in the guest book. It is plain text, never markup.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct ChatMessage {
    id: String,
    /// At a table: the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(crate) game: Option<String>,
    user: User,
    /// In private: whom it is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    to: Option<User>,
    /// In private: whether they have yet to read it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    unread: Option<bool>,
    text: String,
    /// If the text is a set phrase: its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    phrase: Option<String>,
    /// In the guest book: the staff's answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    reply: Option<StaffReply>,
    /// Present while it waits for a moderator. Until then only its author sees it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    held: Option<bool>,
    sent_at: DateTime<Utc>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct StaffReply {
    user: User,
    text: String,
    sent_at: DateTime<Utc>,
}

impl ChatMessage {
    pub(crate) async fn all(names: &Names, messages: Vec<pb::Message>) -> Vec<Self> {
        let mut ids = Vec::new();
        for message in &messages {
            ids.push(message.user_id.as_str());
            ids.extend(message.reply.as_ref().map(|reply| reply.user_id.as_str()));
            if let Some(pb::Place { place: Some(Place::UserId(to)) }) = &message.place {
                ids.push(to);
            }
        }
        let users = names.of(ids).await;
        let show = |message: pb::Message| {
            let (game, to) = match message.place.and_then(|at| at.place) {
                Some(Place::GameId(game)) => (Some(game), None),
                Some(Place::UserId(to)) => (None, Some(users.user(&to))),
                _ => (None, None),
            };
            let reply = |reply: pb::Reply| StaffReply {
                user: users.user(&reply.user_id),
                text: reply.text,
                sent_at: time(reply.create_time),
            };
            Self {
                id: message.id,
                game,
                user: users.user(&message.user_id),
                unread: to.as_ref().map(|_| message.unread),
                to,
                text: message.text,
                phrase: message.phrase_id,
                reply: message.reply.map(reply),
                held: message.held.then_some(true),
                sent_at: time(message.create_time),
            }
        };
        messages.into_iter().map(show).collect()
    }

    pub(crate) async fn one(names: &Names, message: Option<pb::Message>) -> Self {
        Self::all(names, vec![message.unwrap_or_default()]).await.remove(0)
    }
}
