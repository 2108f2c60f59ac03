//! Asking, accepting and removing friends, and finding a player by name.

use damka_bots::HouseBot;
use damka_proto::account::v1 as pb;
use damka_runtime::{Caller, Kind, Result, Timestamp, notices::About, text};
use damka_types::{NotificationKind, Refusal};

use crate::{
    accounts::Accounts, kind::AccountKind, name, notifications::Notifications, store::Store,
};

const MAX_FOUND: u64 = 20;

impl Accounts {
    /// Returns whether the two are friends now.
    pub(crate) async fn update_friendship(
        &self,
        notifications: &Notifications,
        request: pb::UpdateFriendshipRequest,
        now: Timestamp,
    ) -> Result<bool> {
        let caller = Caller::required(request.caller)?;
        let other = self.store.lookup(&request.name).await?;
        let (own, theirs) = ([&caller.id, &other.id()], [&other.id(), &caller.id]);
        if !request.wanted {
            if self.store.end_friendship(own).await? {
                let gone = [own, theirs].map(|users| About::Friendship.notice(users, None, now.0));
                notifications.apply(&gone, now).await?;
            }
            return Ok(false);
        }
        let user = self.store.user(&caller.id).await?.ok_or(Refusal::UserNotFound)?;
        user.check_registered()?;
        if other.id == user.id {
            return Err(Refusal::BefriendingSelf.into());
        }
        if HouseBot::of(&other.id).is_some() {
            return Err(Refusal::HouseBot.into());
        }
        if other.is_guest()
            || other.check_not_banned(now).is_err()
            || AccountKind::of(own[0]) != AccountKind::of(own[1])
        {
            return Err(Refusal::FriendRefused.into());
        }
        self.check_parents_pin(&user, &caller, request.pin.as_deref(), now).await?;
        let asked = self.store.befriend(own[0], own[1], now).await?;
        // They have the time of the first asking, so a repeat makes good a lost notice and adds none.
        let kind = if asked.is_mutual {
            NotificationKind::FriendAccepted
        } else {
            NotificationKind::FriendRequest
        };
        let notices = [(theirs, Some(kind)), (own, None)];
        notifications
            .apply(
                &notices.map(|(users, kind)| About::Friendship.notice(users, kind, asked.at.0)),
                now,
            )
            .await?;
        Ok(asked.is_mutual)
    }
}

/// Whoever has this whole name or alias comes first. A child is found in no other way.
pub(crate) async fn search(
    store: &Store,
    request: pb::SearchUsersRequest,
    now: Timestamp,
) -> Result<Vec<pb::User>> {
    let text = text::line("search", &request.text, 2..=name::MAX_CHARS)?;
    let mut found = match store.lookup(&text).await {
        Err(error) if error.kind == Kind::NotFound => Vec::new(),
        whole => vec![whole?],
    };
    found.retain(|user| !user.is_guest() && !AccountKind::of(&user.id()).is_unlisted());
    if !request.whole_name {
        let mut more = store.users_beginning(&name::key(&text), MAX_FOUND, now).await?;
        for bot in HouseBot::ALL
            .iter()
            .filter(|bot| bot.name.to_lowercase().starts_with(&text.to_lowercase()))
        {
            more.push(store.lookup(bot.name).await?);
        }
        more.retain(|user| !found.contains(user));
        found.extend(more);
    }
    Ok(found.into_iter().take(MAX_FOUND as usize).map(Into::into).collect())
}
