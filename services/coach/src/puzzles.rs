//! Choosing puzzles, checking answers and rating solvers.

use std::collections::HashSet;

use damka_proto::{coach::v1 as pb, types::v1 as types};
use damka_rules::{Move, Position};
use damka_runtime::{Page, Paged, Result, Timestamp};
use damka_types::{Refusal, UserId, VariantId};
use damka_wire::IntoProto;

use crate::{
    move_paths,
    puzzle_collection::{self, Puzzle},
    store::{Attempt, Store},
};

const FIRST_RATING: i64 = 1200;
const K: f64 = 40.0;
const DAY_MS: i64 = 24 * 60 * 60 * 1000;

pub(crate) struct Puzzles(pub(crate) Store);

impl Puzzles {
    /// Returns the untried puzzle nearest to the user's rating, and that rating.
    pub(crate) async fn next(
        &self,
        user_id: Option<&UserId>,
        variant: &VariantId,
        now: Timestamp,
    ) -> Result<(pb::Puzzle, i32)> {
        let all = puzzle_collection::of_variant(variant)?;
        let attempts = match user_id {
            Some(user_id) => self.0.attempts_in(user_id, variant).await?,
            None => Vec::new(),
        };
        let rating = rating(&attempts);
        let tried: HashSet<_> = attempts.iter().map(|attempt| &attempt.puzzle_id).collect();
        let untried = all.iter().filter(|puzzle| user_id.is_some() && !tried.contains(&puzzle.id));
        let nearest = untried.min_by_key(|puzzle| puzzle.rating.abs_diff(rating));
        // Any puzzle will do for a visitor who is not signed in, or who has tried them all.
        let puzzle = nearest.unwrap_or(&all[now.0 as usize % all.len()]);
        Ok((show(puzzle, &puzzle.start), rating as i32))
    }

    /// `moves` are all of the solver's so far, so nothing is kept between them.
    pub(crate) async fn answer(
        &self,
        user_id: &UserId,
        id: &str,
        moves: &[types::Move],
        now: Timestamp,
    ) -> Result<pb::AnswerPuzzleResponse> {
        let puzzle = puzzle_collection::by_id(id)?;
        let (variant, solution) = (puzzle.start.variant(), &puzzle.solution);
        if !(1..=solution.len().div_ceil(2)).contains(&moves.len()) {
            return Err(Refusal::InvalidAnswer.into());
        }
        let (mut position, mut is_right, mut reply) = (puzzle.start.clone(), true, None);
        for (step, (given, right)) in moves.iter().zip(solution.chunks(2)).enumerate() {
            let played = move_paths::find_move(&position, &given.path, 2 * step)?;
            position = position.after(&played);
            is_right = position == after(&puzzle.start, &solution[..=2 * step]);
            reply = right.get(1).filter(|_| is_right);
            let Some(reply) = reply else { break };
            position = position.after(reply);
        }
        let mut answer = pb::AnswerPuzzleResponse {
            puzzle: Some(show(puzzle, &position)),
            reply: reply.map(|reply| damka_wire::show(variant, reply)),
            ..Default::default()
        };
        if is_right && 2 * moves.len() < solution.len() {
            return Ok(answer);
        }
        let rate = |earlier: &[Attempt]| {
            let points = points(rating(earlier), puzzle.rating, is_right);
            Attempt {
                user_id: user_id.into(),
                puzzle_id: puzzle.id.clone(),
                variant: variant.id().to_owned(),
                solved: is_right,
                rating: rating(earlier) + points,
                points,
                ended_at: now.0,
            }
        };
        let first = self.0.attempt_once(user_id, &variant.id().into(), id, rate).await?;
        answer.solved = Some(is_right);
        answer.solution = solution.iter().map(|played| damka_wire::show(variant, played)).collect();
        answer.first_attempt = Some(attempt(first));
        Ok(answer)
    }

    pub(crate) async fn attempts(
        &self,
        user_id: &UserId,
        page: &Page,
    ) -> Result<Paged<pb::Attempt>> {
        Ok(self.0.attempts(user_id, page).await?.map(attempt))
    }
}

/// The daily puzzle is the same for everybody, until midnight in UTC.
pub(crate) fn daily(variant: &VariantId, now: Timestamp) -> Result<pb::Puzzle> {
    let all = puzzle_collection::of_variant(variant)?;
    let puzzle = &all[(now.0 / DAY_MS) as usize % all.len()];
    Ok(show(puzzle, &puzzle.start))
}

fn after(start: &Position, moves: &[Move]) -> Position {
    moves.iter().fold(start.clone(), |position, played| position.after(played))
}

pub(crate) fn rating<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> i64 {
    FIRST_RATING + attempts.into_iter().map(|attempt| attempt.points).sum::<i64>()
}

/// Elo, with the puzzle as the opponent.
fn points(solver: i64, puzzle: i64, is_solved: bool) -> i64 {
    let expected = 1.0 / (1.0 + 10_f64.powf((puzzle - solver) as f64 / 400.0));
    (K * (f64::from(u8::from(is_solved)) - expected)).round() as i64
}

fn show(puzzle: &Puzzle, position: &Position) -> pb::Puzzle {
    let variant = position.variant();
    pb::Puzzle {
        id: puzzle.id.clone(),
        variant: variant.id().to_owned(),
        rating: puzzle.rating as i32,
        turn: position.turn().to_string(),
        fen: position.fen(),
        legal: damka_game::Move::list(position, &position.legal_moves()).into_proto(),
    }
}

fn attempt(row: Attempt) -> pb::Attempt {
    pb::Attempt {
        puzzle_id: row.puzzle_id,
        variant: row.variant,
        solved: row.solved,
        rating: row.rating as i32,
        points: row.points as i32,
        end_time: Timestamp(row.ended_at).field(),
    }
}

#[cfg(test)]
mod tests {
    use damka_runtime::{on_both_databases, testing::TestDatabase};

    use super::*;
    use crate::Migrator;

    #[test]
    fn the_puzzle_of_the_day_changes_at_midnight() {
        let [first, last, next] =
            [0, DAY_MS - 1, DAY_MS].map(|ms| daily(&"russian".into(), Timestamp(ms)).unwrap());
        assert!(first == last && last != next);
    }

    on_both_databases! {
        async fn only_the_first_try_counts_and_a_tried_puzzle_is_not_offered_again(database: TestDatabase) {
            let (puzzles, now) = (Puzzles(Store::new(database.open::<Migrator>().await)), Timestamp(1));
            let next = async || puzzles.next(Some(&"ann".into()), &"russian".into(), now).await.unwrap();
            let right = |id: &str| {
                let Puzzle { start, solution, .. } = puzzle_collection::by_id(id).unwrap();
                solution.iter().step_by(2).map(|played| damka_wire::show(start.variant(), played)).collect::<Vec<_>>()
            };
            let answer = async |id: &str, moves: &[types::Move]| puzzles.answer(&"ann".into(), id, moves, now).await.unwrap();

            let (first, rating) = next().await;
            let moves = right(&first.id);
            let begun = answer(&first.id, &moves[..1]).await;
            assert!(begun.solved.is_none() && begun.reply.is_some() && begun.solution.is_empty());
            let solved = answer(&first.id, &moves).await;
            assert_eq!((solved.solved, &answer(&first.id, &moves).await), (Some(true), &solved));

            let (second, higher) = next().await;
            assert!(second.id != first.id && higher > rating && higher == solved.first_attempt.unwrap().rating);
            let moves = right(&second.id);
            let wrong = second.legal.iter().find(|legal| **legal != moves[0]).unwrap();
            let failed = answer(&second.id, std::slice::from_ref(wrong)).await;
            assert_eq!((failed.solved, &failed.solution[0]), (Some(false), &moves[0]));
            let again = answer(&second.id, &moves).await;
            assert_eq!((again.solved, again.first_attempt), (Some(true), failed.first_attempt));
            assert!(next().await.1 < higher);
        }
    }
}
