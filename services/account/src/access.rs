//! What a user may do and see, and how moderators restrict that.

use damka_proto::account::v1::{self as pb, list_restrictions_response::Restriction};
use damka_runtime::{Caller, Page, Result, Timestamp};
use damka_types::{Refusal, Role, UserId};

use crate::{
    accounts::Accounts,
    store::{Effects, User},
};

impl Accounts {
    pub(crate) async fn access(&self, user_id: &UserId, now: Timestamp) -> Result<pb::Access> {
        let user = self.store.user(user_id).await?.ok_or(Refusal::UserNotFound)?;
        let lacks_second_factor =
            user.moderator && self.staff_need_second_factor && user.totp_secret.is_none();
        let role = if lacks_second_factor || user.is_child() { Role::Player } else { user.role() };
        Ok(pb::Access {
            registered: !user.is_guest(),
            unlisted: user.is_unlisted(),
            class_id: user.class_id.clone(),
            moderator: role >= Role::Moderator,
            administrator: role == Role::Administrator,
            lacks_second_factor,
            mark_time: user.marked_at.and_then(|at| Timestamp(at).field()),
            child_mode: user.is_child(),
            mute_end_time: if_ahead(user.muted_until, now).and_then(Timestamp::field),
            banned: if_ahead(user.banned_until, now).is_some(),
            blacklist: self
                .store
                .whole_blacklist(user_id)
                .await?
                .into_iter()
                .map(Into::into)
                .collect(),
            blacklisted_by: self
                .store
                .blacklisted_by(user_id)
                .await?
                .into_iter()
                .map(Into::into)
                .collect(),
            locked_session_ids: self.store.locked_session_ids(user_id).await?,
        })
    }

    pub(crate) async fn restrict(
        &self,
        request: pb::RestrictUserRequest,
        now: Timestamp,
    ) -> Result<()> {
        let (caller, user_id) =
            (Caller::in_person(request.caller.clone())?, UserId::from(request.user_id.as_str()));
        self.check_moderator(&caller, now).await?;
        let [mute, ban] =
            [request.mute_end_time, request.ban_end_time].map(|end| end.map(Timestamp::from));
        if let Some(end) = mute.max(ban) {
            self.store.hold_name_until(&user_id, end).await?;
        }
        let restrict = |user: &mut User| {
            if user.moderator && (mute.max(ban) > Some(now) || request.cheat()) {
                return Err(Refusal::IsModerator.into());
            }
            if request.remove_profile {
                user.profile = "{}".to_owned();
            }
            if let Some(is_cheat) = request.cheat {
                user.check_registered()?;
                user.marked_at = is_cheat.then(|| user.marked_at.unwrap_or(now.0));
            }
            user.muted_until = mute.map_or(user.muted_until, |end| end.0);
            user.banned_until = ban.map_or(user.banned_until, |end| end.0);
            let effects = if ban > Some(now) {
                Effects::signing_out_everywhere(None)
            } else {
                Effects::changed()
            };
            Ok(Effects { photo: request.remove_photo.then_some(None), ..effects })
        };
        self.store.update_user(&user_id, restrict).await.map(drop)
    }

    pub(crate) async fn restrictions(
        &self,
        request: pb::ListRestrictionsRequest,
        now: Timestamp,
    ) -> Result<pb::ListRestrictionsResponse> {
        self.check_moderator(&Caller::in_person(request.caller)?, now).await?;
        let page = Page::new(request.page_size, &request.page_token)?;
        let page = self.store.restricted(now, &page).await?.map(|user| Restriction {
            mute_end_time: if_ahead(user.muted_until, now).and_then(Timestamp::field),
            ban_end_time: if_ahead(user.banned_until, now).and_then(Timestamp::field),
            user_id: user.id,
        });
        Ok(pb::ListRestrictionsResponse { restrictions: page.items, next_page_token: page.next })
    }

    async fn check_moderator(&self, caller: &Caller, now: Timestamp) -> Result<()> {
        let access = self.access(&caller.id, now).await?.of_session(&caller.session_id);
        if access.moderator { Ok(()) } else { Err(Refusal::ModeratorsOnly.into()) }
    }
}

fn if_ahead(end: i64, now: Timestamp) -> Option<Timestamp> {
    Some(Timestamp(end)).filter(|end| *end > now)
}
