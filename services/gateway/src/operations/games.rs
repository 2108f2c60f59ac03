//! Reading games and what surrounds them, and asking for a hint.

use std::num::NonZeroU32;

use damka_api::{
    Game, GameId, GameRating, Hint, List, Paging, Presence, Side, UnratedReason, UserId, VariantId,
};
use damka_bots::HouseBot;
use damka_proto::{game::v1 as pb, rating::v1 as rating};
use damka_runtime::{Required, Result, call, presence::ONLINE};
use damka_wire::IntoTyped;

use crate::{
    access::{identity::Identity, rate_limits::Rate},
    gateway::Gateway,
    views,
};

/// Whose unfinished games are listed.
pub(crate) enum Whose<'a> {
    /// Those between users, but for correspondence.
    Everybody,
    /// Those that anybody may see.
    Player(&'a UserId),
    /// All of the caller's.
    Own(&'a UserId),
}

pub(crate) async fn live(
    gateway: &Gateway,
    whose: Whose<'_>,
    variant: Option<VariantId>,
    page: Paging,
) -> Result<List<Game>> {
    variant.as_deref().map(|id| gateway.variant(id)).transpose()?;
    let request = pb::ListLiveGamesRequest {
        with_unlisted: matches!(whose, Whose::Own(_)),
        user_id: match whose {
            Whose::Everybody => None,
            Whose::Player(user_id) | Whose::Own(user_id) => Some(user_id.into()),
        },
        variant: variant.map(Into::into),
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.game, list_live_games(request)).await?;
    let mut games = views::games(&gateway.names, page.games).await?;
    if let Whose::Own(user_id) = whose {
        for game in &mut games {
            let mover = game.seats.iter().find(|seat| seat.side == game.situation.turn);
            game.your_turn = Some(
                mover.and_then(|seat| seat.user.as_ref()).is_some_and(|user| user.id == *user_id),
            );
        }
    }
    Ok(List::new(games, page.next_page_token))
}

/// An item for each seat with a person in it.
pub(crate) async fn presence(gateway: &Gateway, game_id: &GameId) -> Result<Vec<Presence>> {
    // A seat changes hands when a guest signs in, and that guest is then seen no more. So the seats
    // are read again only if somebody is missing.
    if let Some(people) = gateway.samples.people.get(game_id) {
        let presence = presence_of(gateway, people).await?;
        if presence.iter().all(|seat| seat.online) {
            return Ok(presence);
        }
    }
    let people = people(&gateway.get_game(game_id).await?)?;
    gateway.samples.people.insert(game_id.clone(), people.clone());
    presence_of(gateway, people).await
}

async fn presence_of(gateway: &Gateway, people: Vec<(Side, String)>) -> Result<Vec<Presence>> {
    let (sides, user_ids): (Vec<_>, Vec<_>) = people.into_iter().unzip();
    let absences = super::users::absences(gateway, &user_ids).await?;
    let items = sides.into_iter().zip(absences).map(|(side, absence)| {
        let online = absence <= ONLINE;
        Presence { side, online, absent_s: if online { 0 } else { absence.as_secs() } }
    });
    Ok(items.collect())
}

/// The ratings that a game's players had then, and what its result did to them.
pub(crate) async fn ratings(gateway: &Gateway, game_id: &GameId) -> Result<Vec<GameRating>> {
    let game = gateway.get_game(game_id).await?;
    let request = rating::BatchGetChangesRequest { game_ids: vec![game_id.into()] };
    let changes = call!(gateway.rating, batch_get_changes(request)).await?.changes;
    let variant = &game.terms.as_ref().required()?.variant;
    let has_house_bot = people(&game)?.iter().any(|(_, user_id)| HouseBot::of(user_id).is_some());
    let practice = has_house_bot
        || game.unrated_reason.clone().typed::<Option<_>>()? == Some(UnratedReason::Bot);
    let mut ratings = Vec::new();
    for (side, user_id) in people(&game)? {
        let shown = |rating, provisional, points| GameRating {
            side,
            rating,
            points,
            provisional,
            practice,
        };
        if let Some(fixed) = HouseBot::of(&user_id).and_then(|bot| bot.in_variant(variant)) {
            ratings.push(shown(fixed.rating, false, None));
        } else if let Some(change) = changes.iter().find(|change| change.user_id == user_id) {
            ratings.push(shown(change.rating, change.provisional, Some(change.points)));
        } else {
            let (variant, time) = (variant.clone(), game.create_time);
            let request = rating::GetPastRatingRequest { user_id, variant, time, practice };
            let then = call!(gateway.rating, get_past_rating(request)).await?.last_change;
            ratings.extend(then.map(|then| shown(then.rating, then.provisional, None)));
        }
    }
    Ok(ratings)
}

fn people(game: &pb::Game) -> Result<Vec<(Side, String)>> {
    let seated = game.seats.iter().filter_map(|seat| Some((seat.side.clone(), seat.user_id()?)));
    seated.map(|(side, user_id)| Ok((side.typed()?, user_id.to_owned()))).collect()
}

pub(crate) async fn hint(gateway: &Gateway, me: &Identity, game_id: &GameId) -> Result<Hint> {
    gateway.limits.check(Rate::Hints, me)?;
    let request = pb::GetHintRequest { caller: me.caller.field(), game_id: game_id.into() };
    let hint = call!(gateway.game.patient(), get_hint(request), game_id).await?;
    Ok(Hint { revision: hint.revision, r#move: hint.r#move.required()?.typed()? })
}

/// How far to undo or redo.
pub(crate) fn step(revision: Option<u32>, count: Option<NonZeroU32>) -> pb::Step {
    pb::Step { revision, count: count.map_or(1, NonZeroU32::get) }
}
