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
use damka_types::NotificationKind;
use tokio::sync::Notify;

pub use self::push_hosts::PushHost;
use self::web_push::WebPush;
use crate::{
    mail::REMINDER_DELAY,
    settings,
    store::{Notification, Parties, PushSubscription, Store},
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
        let (parties, mut rows) = (self.store.parties(notices).await?, Vec::new());
        for notice in notices {
            rows.extend(row(notice, &parties, now)?);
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

/// A notice that is not wanted still withdraws what it replaces. There is no row for a deleted user.
fn row(notice: &Notice, parties: &Parties, now: Timestamp) -> Result<Option<Notification>> {
    let Notice { user_id, other_id, subject, .. } = notice;
    let Some(settings) = parties.settings.get(user_id) else { return Ok(None) };
    let settings = settings::complete(settings)?;
    let kind = notice.kind.as_deref().map(str::parse).transpose().map_err(Error::internal)?;
    // This one would withdraw the notification of a turn that still waits.
    if kind == Some(NotificationKind::LowTime) && !settings.notify_low_time() {
        return Ok(None);
    }
    // A game goes on although its players have fallen out, or one is deleted.
    let is_game = matches!(About::of(subject), Some(About::Game(_)));
    let kind = kind.filter(|kind| {
        settings::notifies(&settings, *kind) && (is_game || !parties.are_apart(user_id, other_id))
    });
    Ok(Some(Notification {
        id: id::derive(&["notification", user_id, subject]),
        user_id: user_id.clone(),
        subject: subject.clone(),
        version: notice.version,
        kind: kind.map(|kind| kind.to_string()),
        other_id: other_id.clone(),
        read: false,
        created_at: now.0,
        push_at: (kind.is_some() && parties.subscribers.contains(user_id)).then_some(now.0),
        mail_at: (kind.is_some() && settings.notify_by_email()).then_some((now + REMINDER_DELAY).0),
    }))
}

impl From<Notification> for pb::Notification {
    fn from(row: Notification) -> Self {
        let mut shown = Self {
            id: row.id,
            kind: row.kind.unwrap_or_default(),
            other_id: row.other_id,
            read: row.read,
            create_time: Timestamp(row.created_at).field(),
            ..Self::default()
        };
        match About::of(&row.subject) {
            Some(About::Game(id)) => shown.game_id = Some(id.to_owned()),
            Some(About::Challenge(id)) => shown.challenge_id = Some(id.to_owned()),
            Some(About::Club(id) | About::Applicant(id)) => shown.club_id = Some(id.to_owned()),
            Some(About::Tournament(id)) => shown.tournament_id = Some(id.to_owned()),
            Some(About::Conversation | About::Friendship | About::Mark | About::Refund) | None => {}
        }
        shown
    }
}
