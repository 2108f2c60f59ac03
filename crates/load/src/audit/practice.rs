//! Every game with a house bot moved its player's practice rating exactly once, and no other rating.

use std::collections::HashMap;

use damka_api::{Game, GameId, GameRating, List, Profile, Side, UnratedReason, VariantId};

use super::{Audit, Fault};
use crate::client::{Client, Error};

/// One player's games with bots: each with their side, and whether they won, or None for a draw.
pub(super) type Games = Vec<(GameId, Side, Option<bool>)>;

/// What the site shows of a player's practice.
pub(super) struct Practice {
    /// For each of their games, the rating after it and the points that it moved, if it has moved any.
    pub(super) changes: Vec<Option<(i32, i32)>>,
    /// The rating and the count of games in their profile.
    pub(super) shown: Option<(i32, usize)>,
    pub(super) has_other_rating: bool,
}

/// Notes a game under its player's name, if it is one that counts for practice.
pub(super) fn note_game(by_name: &mut HashMap<String, Games>, game: &Game) {
    let is_practice = game.unrated_reason == Some(UnratedReason::Bot);
    let Some(outcome) = game.situation.outcome.as_ref().filter(|it| is_practice && !it.void) else {
        return;
    };
    for seat in &game.seats {
        if let Some(user) = seat.user.as_ref().filter(|user| !user.bot) {
            let won = outcome.winner.map(|winner| winner == seat.side);
            by_name.entry(user.name.clone()).or_default().push((game.id.clone(), seat.side, won));
        }
    }
}

pub(super) async fn read(
    client: &Client,
    name: &str,
    variant: &VariantId,
    games: &Games,
) -> Result<Practice, Error> {
    let mut changes = Vec::new();
    for (id, side, _) in games {
        let ratings: List<GameRating> = client.get(&format!("/games/{id}/ratings")).await?;
        let own = ratings.items.iter().find(|it| it.side == *side && it.practice);
        changes.push(own.and_then(|it| Some((it.rating, it.points?))));
    }
    let profile: Profile = client.get(&format!("/users/{name}")).await?;
    let shown = profile.practice_ratings.get(variant).map(|it| (it.rating, it.games as usize));
    Ok(Practice { changes, shown, has_other_rating: !profile.ratings.is_empty() })
}

pub(super) fn check(audit: &mut Audit, name: &str, practice: &Practice, games: &Games) {
    audit.results += games.len() as u64;
    let mut wrong = |detail: String| audit.find(Fault::WrongRating, format!("{name}: {detail}"));
    for ((game, _, won), change) in games.iter().zip(&practice.changes) {
        match (change, won) {
            (None, _) => return wrong(format!("game {game} moved no practice points.")),
            (Some((_, points)), Some(won)) if *points != 0 && *won != (*points > 0) => {
                wrong(format!("game {game} moved practice points the wrong way."));
            }
            _ => {}
        }
    }
    // The games are in no order, so any of them may have been the first.
    let points: i32 = practice.changes.iter().flatten().map(|change| change.1).sum();
    let mut sums =
        practice.changes.iter().flatten().map(|(rating, own)| (rating - own + points, games.len()));
    if !sums.any(|sum| Some(sum) == practice.shown) {
        wrong("the practice rating is not the sum of its changes.".to_owned());
    }
    if practice.has_other_rating {
        wrong("a game with a bot moved the rating between people.".to_owned());
    }
}
