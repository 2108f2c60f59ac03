//! Reading what is known of a user, and who is online.

use std::{collections::BTreeMap, time::Duration};

use damka_api::{Access, List, Online, Rating, Settings, Standing, User, UserId, VariantId};
use damka_bots::HouseBot;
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
    Ok(Access {
        moderator: access.moderator,
        child_mode: access.child_mode,
        muted_until,
        administrator: access.administrator,
        lacks_second_factor: access.lacks_second_factor,
        marked_at: access.mark_time.map(|time| Timestamp::from(time).utc()),
        class: access.class_id.map(Into::into),
    })
}

pub(crate) async fn settings(gateway: &Gateway, user_id: &UserId) -> Result<Settings> {
    let request = pb::GetSettingsRequest { user_id: user_id.into() };
    Ok(views::settings(call!(gateway.account, get_settings(request)).await?.settings.required()?))
}

/// A user's ratings by variant: those from games with people, and the practice ratings.
pub(crate) async fn ratings(
    gateway: &Gateway,
    user_id: &str,
) -> Result<(BTreeMap<VariantId, Standing>, BTreeMap<VariantId, Rating>)> {
    let request = BatchGetStandingsRequest { user_ids: vec![user_id.into()], variants: Vec::new() };
    let found = call!(gateway.rating, batch_get_standings(request)).await?;
    let standings =
        found.standings.iter().map(|it| (it.variant.as_str().into(), views::standing(it)));
    let practice = found.practice_ratings.into_iter();
    let practice = practice.filter_map(|it| Some((it.variant.into(), views::rating(it.rating?))));
    let fixed = gateway.variants().filter_map(|variant| {
        let rating = HouseBot::of(user_id)?.in_variant(variant.id())?.rating;
        Some((variant.id().into(), Rating { rating, games: 0, provisional: false }))
    });
    Ok((standings.collect(), practice.chain(fixed).collect()))
}

/// How long each of these users has been away. A house bot never is.
pub(crate) async fn absences(gateway: &Gateway, user_ids: &[String]) -> Result<Vec<Duration>> {
    let absences = gateway.context.presence.absences(user_ids, Timestamp::now()).await?;
    let own = |(id, absence): (&String, _)| {
        if HouseBot::of(id).is_some() { Duration::ZERO } else { absence }
    };
    Ok(user_ids.iter().zip(absences).map(own).collect())
}

/// `ids` are some of the `count` who are online.
pub(crate) async fn online(gateway: &Gateway, (count, ids): (usize, Vec<String>)) -> Online {
    let users = gateway.names.of(ids.iter().map(String::as_str).collect()).await;
    Online { count, users: List::whole(ids.iter().map(|id| users.user(id))) }
}
