//! Reading what is known of a user, and who is online.

use std::collections::BTreeMap;

use damka_api::{Access, List, Online, Settings, Standing, User, UserId, VariantId};
use damka_proto::{account::v1 as pb, rating::v1::BatchGetStandingsRequest};
use damka_runtime::{Caller, Required, Result, Timestamp, call};

use crate::{gateway::Gateway, views};

pub(crate) const MAX_ONLINE: usize = 100;

pub(crate) async fn me(gateway: &Gateway, caller: &Caller) -> User {
    gateway.names.of(vec![&caller.id]).await.user(&caller.id)
}

pub(crate) async fn access(gateway: &Gateway, caller: &Caller) -> Result<Access> {
    let request = pb::GetAccessRequest { user_id: caller.id.to_string() };
    let access = call!(gateway.account, get_access(request)).await?.access.required()?;
    let access = access.of_session(&caller.session_id);
    let muted_until = access.mute_end_time.map(|end| Timestamp::from(end).utc());
    Ok(Access { moderator: access.moderator, child_mode: access.child_mode, muted_until })
}

pub(crate) async fn settings(gateway: &Gateway, user_id: &UserId) -> Result<Settings> {
    let request = pb::GetSettingsRequest { user_id: user_id.into() };
    Ok(views::settings(call!(gateway.account, get_settings(request)).await?.settings.required()?))
}

pub(crate) async fn standings(
    gateway: &Gateway,
    user_id: &str,
) -> Result<BTreeMap<VariantId, Standing>> {
    let request = BatchGetStandingsRequest { user_ids: vec![user_id.into()], variants: Vec::new() };
    let standings = call!(gateway.rating, batch_get_standings(request)).await?.standings;
    Ok(standings.iter().map(|it| (it.variant.as_str().into(), views::standing(it))).collect())
}

/// `ids` are some of the `count` who are online.
pub(crate) async fn online(gateway: &Gateway, (count, ids): (usize, Vec<String>)) -> Online {
    let users = gateway.names.of(ids.iter().map(String::as_str).collect()).await;
    Online { count, users: List::whole(ids.iter().map(|id| users.user(id))) }
}
