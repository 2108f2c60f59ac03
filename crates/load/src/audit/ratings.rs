//! Every rated result moved its players' points exactly once.

use std::collections::{HashMap, HashSet};

use damka_api::{Game, GameId, RatingChange, UserId};

use super::{Audit, Fault};

/// One player's rated games, by id: whether they won, or None for a draw. A draw moves points only
/// if the operator says so.
pub(super) type Results = HashMap<GameId, Option<bool>>;

/// A player's rating, as the site shows it.
pub(super) struct RatingHistory {
    /// The oldest comes first.
    pub(super) changes: Vec<RatingChange>,
    /// The rating and the count of games in their profile.
    pub(super) standing: Option<(i32, usize)>,
}

impl RatingHistory {
    pub(super) fn is_behind(&self, results: &Results) -> bool {
        self.unrated(results).is_some() || self.standing != self.sum()
    }

    fn unrated<'a>(&self, results: &'a Results) -> Option<&'a GameId> {
        let rated: HashSet<_> = self.changes.iter().map(|change| &change.game).collect();
        results
            .iter()
            .find(|(game, won)| won.is_some() && !rated.contains(game))
            .map(|(game, _)| game)
    }

    fn sum(&self) -> Option<(i32, usize)> {
        let first = self.changes.first()?;
        let points: i32 = self.changes.iter().map(|change| change.points).sum();
        Some((first.rating - first.points + points, self.changes.len()))
    }
}

pub(super) fn note_result(by_user: &mut HashMap<UserId, Results>, game: &Game) {
    let counts = game.situation.outcome.as_ref().filter(|outcome| game.rated && !outcome.void);
    let Some(outcome) = counts else { return };
    for seat in &game.seats {
        if let Some(user) = &seat.user {
            let won = outcome.winner.as_ref().map(|winner| *winner == seat.side);
            by_user.entry(user.id.clone()).or_default().insert(game.id.clone(), won);
        }
    }
}

pub(super) fn check(audit: &mut Audit, name: &str, history: &RatingHistory, results: &Results) {
    audit.results += results.values().flatten().count() as u64;
    let mut wrong = |detail: String| audit.find(Fault::WrongRating, format!("{name}: {detail}"));
    let mut seen = HashSet::new();
    for RatingChange { game, points, .. } in &history.changes {
        match results.get(game) {
            _ if !seen.insert(game) => wrong(format!("game {game} moved points twice.")),
            None => wrong(format!("game {game} moved points, and should not have.")),
            Some(&Some(won)) if *points != 0 && won != (*points > 0) => {
                wrong(format!("game {game} moved points the wrong way."));
            }
            Some(_) => {}
        }
    }
    if let Some(game) = history.unrated(results) {
        wrong(format!("game {game} moved no points."));
    }
    if history.standing != history.sum() {
        wrong("the rating is not the sum of its changes.".to_owned());
    }
}
