//! One list of all that a user is notified of. Other services send their notices by outbox.

mod push_hosts;
mod pusher;
mod web_push;

use std::sync::Arc;

use damka_proto::account::v1 as pb;
use damka_runtime::{
    Caller, Context, Error, Result, Timestamp, id,
    notices::{About, Notice},
};
use damka_types::{NotificationKind, UserId};
use tokio::sync::Notify;

pub use self::push_hosts::PushHost;
use self::web_push::WebPush;
use crate::{
    settings,
    store::{Notification, PushSubscription, Store},
};

#[derive(Clone)]
pub(crate) struct Notifications {
    store: Store,
    web_push: Arc<WebPush>,
    /// Wakes this replica's pusher.
    has_news: Arc<Notify>,
}

impl Notifications {
    /// `hosts` are the push services that the operator allows beside the known ones.
    pub(crate) async fn start(
        context: &Context,
        store: Store,
        hosts: Vec<PushHost>,
    ) -> Result<Self> {
        let web_push = Arc::new(WebPush::new(&store.push_key(WebPush::new_key()?).await?, hosts)?);
        let notifications = Self { store, web_push, has_news: Arc::default() };
        context.tasks.spawn(notifications.clone().push_for_ever());
        Ok(notifications)
    }

    /// Notices may come twice, and in any order.
    pub(crate) async fn apply(&self, notices: &[Notice], now: Timestamp) -> Result<()> {
        let mut rows = Vec::new();
        for notice in notices {
            rows.extend(self.row(notice, now).await?);
        }
        let has_push = rows.iter().any(|row| row.push_at.is_some());
        if !rows.is_empty() {
            self.store.put_notifications(rows).await?;
        }
        if has_push {
            self.has_news.notify_one();
        }
        Ok(())
    }

    /// A notice that is not wanted still withdraws what it replaces. There is no row for a deleted user.
    async fn row(&self, notice: &Notice, now: Timestamp) -> Result<Option<Notification>> {
        let (user_id, other_id) =
            (UserId::from(notice.user_id.as_str()), notice.other_id.as_str().into());
        let contacts = self.store.contacts(&user_id, &other_id).await?;
        let Some(user) = contacts.iter().find(|contact| contact.id == user_id) else {
            return Ok(None);
        };
        let settings = settings::complete(&user.settings)?;
        let kind = notice.kind.as_deref().map(str::parse).transpose().map_err(Error::internal)?;
        // This one would withdraw the notification of a turn that still waits.
        if kind == Some(NotificationKind::LowTime) && !settings.notify_low_time() {
            return Ok(None);
        }
        // A game goes on although its players have fallen out, or one is deleted.
        let is_game = matches!(About::of(&notice.subject), Some(About::Game(_)));
        let is_apart =
            contacts.len() < 2 || contacts.iter().any(|contact| contact.blacklists_the_other);
        let kind =
            kind.filter(|kind| settings::notifies(&settings, *kind) && (is_game || !is_apart));
        let has_push = kind.is_some() && !self.store.push_subscriptions(&user_id).await?.is_empty();
        Ok(Some(Notification {
            id: id::derive(&["notification", &user_id, &notice.subject]),
            user_id: user_id.into(),
            subject: notice.subject.clone(),
            version: notice.version,
            kind: kind.map(|kind| kind.to_string()),
            other_id: other_id.into(),
            read: false,
            created_at: now.0,
            push_at: has_push.then_some(now.0),
        }))
    }

    pub(crate) fn public_key(&self) -> &str {
        self.web_push.public_key()
    }

    pub(crate) async fn subscribe(
        &self,
        caller: Caller,
        new: pb::PushSubscription,
        now: Timestamp,
    ) -> Result<()> {
        let pb::PushSubscription { endpoint, p256dh, auth, origin } = new;
        let (session_id, user_id) = (caller.session_id, caller.id.into());
        let origin = origin.as_deref().and_then(web_push::contact);
        let subscription = PushSubscription {
            session_id,
            user_id,
            endpoint,
            p256dh,
            auth,
            origin,
            created_at: now.0,
        };
        self.web_push.check(&subscription)?;
        self.store.subscribe(subscription).await
    }
}

impl From<Notification> for pb::Notification {
    fn from(row: Notification) -> Self {
        let about = About::of(&row.subject);
        Self {
            game_id: if let Some(About::Game(id)) = about { Some(id.to_owned()) } else { None },
            challenge_id: if let Some(About::Challenge(id)) = about {
                Some(id.to_owned())
            } else {
                None
            },
            id: row.id,
            kind: row.kind.unwrap_or_default(),
            other_id: row.other_id,
            read: row.read,
            create_time: Timestamp(row.created_at).field(),
        }
    }
}
