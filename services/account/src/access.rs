//! What a user may do and see, and how moderators restrict that.

use damka_proto::account::v1 as pb;
use damka_runtime::{Caller, Result, Timestamp};
use damka_types::Refusal;

use crate::{
    accounts::Accounts,
    kind::AccountKind,
    store::{Effects, User},
};

impl Accounts {
    pub(crate) async fn access(&self, user_id: &str, now: Timestamp) -> Result<pb::Access> {
        let user = self.store.user(user_id).await?.ok_or(Refusal::UserNotFound)?;
        let mute_end = Timestamp(user.muted_until);
        Ok(pb::Access {
            registered: !user.is_guest(),
            unlisted: AccountKind::of(user_id).is_unlisted(),
            moderator: user.moderator && !user.is_child(),
            child_mode: user.is_child(),
            mute_end_time: mute_end.field().filter(|_| mute_end > now),
            blacklist: self.store.whole_blacklist(user_id).await?,
            blacklisted_by: self.store.blacklisted_by(user_id).await?,
            locked_session_ids: self.store.locked_session_ids(user_id).await?,
        })
    }

    pub(crate) async fn restrict(
        &self,
        request: pb::RestrictUserRequest,
        now: Timestamp,
    ) -> Result<()> {
        let caller = Caller::in_person(request.caller)?;
        if !self.access(&caller.id, now).await?.of_session(&caller.session_id).moderator {
            return Err(Refusal::ModeratorsOnly.into());
        }
        let [mute, ban] =
            [request.mute_end_time, request.ban_end_time].map(|end| end.map(Timestamp::from));
        if let Some(end) = mute.max(ban) {
            self.store.hold_name_until(&request.user_id, end).await?;
        }
        let restrict = |user: &mut User| {
            if user.moderator && mute.max(ban) > Some(now) {
                return Err(Refusal::IsModerator.into());
            }
            if request.remove_profile {
                user.profile = "{}".to_owned();
            }
            user.muted_until = mute.map_or(user.muted_until, |end| end.0);
            user.banned_until = ban.map_or(user.banned_until, |end| end.0);
            let effects =
                if ban > Some(now) { Effects::starting_over(None) } else { Effects::changed() };
            Ok(Effects { photo: request.remove_photo.then_some(None), ..effects })
        };
        self.store.update_user(&request.user_id, restrict).await.map(drop)
    }
}
