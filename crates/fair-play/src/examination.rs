//! Going through one game, a position at a time.

use std::time::Duration;

use damka_rules::{Game, Move, Side};
use damka_types::score::SCORE_PER_LOGIT;
use serde::{Deserialize, Serialize};

/// The size of the search for each position.
pub const NODES: u64 = 50_000;
/// How many moves of a position get a score. A worse one counts as the last of them.
pub const LINES: u32 = 16;

/// Players know these by heart.
const OPENING_PLIES: usize = 8;
/// It bounds the work for one game.
const MAX_PLIES: usize = 300;
/// With better chances than this for either side, many moves will do and none shows anything.
const DECIDED: f32 = 0.9;
/// A move that leads all others by this much is one that most players see.
const OBVIOUS: f32 = 0.15;
/// Where no move gives away this much, there is nothing to choose.
const INDIFFERENT: f32 = 0.02;
/// A blunder counts for no more, or it would hide many exact moves.
const MAX_LOSS: f32 = 0.2;

/// How one side played one game. The arbiter stores it as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Play {
    /// The turns with a real choice.
    pub choices: u32,
    /// Those of them in which it made the engine's move.
    pub agreed: u32,
    /// What they gave away in all, in parts of a win.
    pub lost: f32,
    /// How long each took, where that is known.
    pub times_ms: Vec<u32>,
}

/// A position for the engine to search.
#[derive(Debug)]
pub struct Question<'a> {
    /// The game up to it.
    pub game: &'a Game,
    played: &'a Move,
}

impl Question<'_> {
    /// Whether this is the move that was made there, by any of its routes.
    pub fn is_about(&self, legal: &Move) -> bool {
        legal.to_bits::<u128>() == self.played.to_bits()
    }
}

/// A finished game for two, whose positions are scored one after another.
#[derive(Debug)]
pub struct Examination<'a> {
    replay: Game,
    moves: &'a [Move],
    times: &'a [Duration],
    plays: [Play; Side::ALL.len()],
}

impl<'a> Examination<'a> {
    /// `start` has no moves yet. `times` has one for each of the moves, or none.
    pub fn new(start: Game, moves: &'a [Move], times: &'a [Duration]) -> Self {
        Self { replay: start, moves, times, plays: Default::default() }
    }

    /// The next position in which there may have been a choice.
    pub fn question(&mut self) -> Option<Question<'_>> {
        loop {
            let ply = self.replay.moves().len();
            let played = self
                .moves
                .get(ply)
                .filter(|_| ply < MAX_PLIES && self.replay.outcome().is_none())?;
            if ply >= OPENING_PLIES && self.replay.legal_moves().len() > 1 {
                return Some(Question { game: &self.replay, played });
            }
            self.replay.play_legal(played.clone());
        }
    }

    /// Takes the scores of that position's moves, the best first, and the place among them of the one that was made.
    pub fn answer(&mut self, scores: &[i32], place: Option<usize>) {
        let ply = self.replay.moves().len();
        if let Some(loss) = loss_by_choice(scores, place) {
            let play = &mut self.plays[self.replay.position().turn().index()];
            play.choices += 1;
            play.agreed += u32::from(place == Some(0));
            play.lost += loss;
            play.times_ms.extend(
                self.times.get(ply).map(|time| time.as_millis().min(u32::MAX.into()) as u32),
            );
        }
        self.replay.play_legal(self.moves[ply].clone());
    }

    /// What has been found for a side.
    pub fn play_of(&self, side: Side) -> &Play {
        &self.plays[side.index()]
    }
}

/// The result to expect with this score, from 0 for a loss to 1 for a win.
pub(crate) fn chances(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_PER_LOGIT).exp())
}

/// It is `None` where there was no real choice.
fn loss_by_choice(scores: &[i32], place: Option<usize>) -> Option<f32> {
    let [best, second, worst] =
        [scores.first()?, scores.get(1)?, scores.last()?].map(|it| chances(*it));
    let is_real = (1.0 - DECIDED..=DECIDED).contains(&best)
        && best - second < OBVIOUS
        && best - worst >= INDIFFERENT;
    is_real.then(|| (best - place.map_or(worst, |place| chances(scores[place]))).min(MAX_LOSS))
}

#[cfg(test)]
mod tests {
    use damka_rules::{DrawRules, Variant};

    use super::*;

    #[test]
    fn a_decided_an_obvious_or_an_indifferent_position_is_no_choice() {
        for scores in [&[200, 190, 0][..], &[-200, -210, -900], &[10, -60, -70], &[0, 0, -1], &[5]]
        {
            assert_eq!(loss_by_choice(scores, Some(0)), None, "{scores:?}");
        }
        let scores = [10, 0, -300];
        assert_eq!(loss_by_choice(&scores, Some(0)), Some(0.0));
        assert!(loss_by_choice(&scores, Some(1)).is_some_and(|loss| (loss - 0.05).abs() < 0.001));
        assert_eq!(loss_by_choice(&scores, None), Some(MAX_LOSS));
    }

    #[test]
    fn each_side_is_asked_about_only_after_the_opening_and_where_it_had_several_moves() {
        let start = Game::from_start(&Variant::by_id("russian").unwrap(), DrawRules::House);
        let (mut game, mut open) = (start.clone(), [0; 3]);
        while game.outcome().is_none() {
            let mut legal = game.legal_moves();
            open[game.position().turn().index()] +=
                u32::from(legal.len() > 1 && game.moves().len() >= 8);
            game.play_legal(legal.remove(0));
        }
        let times = vec![Duration::from_secs(2); game.moves().len()];
        let mut examination = Examination::new(start, game.moves(), &times);
        while let Some(question) = examination.question() {
            let place = usize::from(question.game.position().turn() == Side::Black);
            examination.answer(&[10, 0], Some(place));
        }
        let [white, black] = [Side::White, Side::Black].map(|side| examination.play_of(side));
        assert!(white.choices > 0 && white.choices == open[0] && black.choices == open[2]);
        assert_eq!((white.agreed, black.agreed), (white.choices, 0));
        assert_eq!(black.times_ms, vec![2000; black.choices as usize]);
    }
}
