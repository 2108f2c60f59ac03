//! Puzzles and their answers.

use axum::{Json, extract::State};
use chrono::{DateTime, Utc};
use damka_proto::coach::v1 as pb;
use damka_runtime::call;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{Routes, analysis::of_paths};
use crate::{
    auth::Identity,
    extract::{Body, Paging, Path, Query},
    gateway::Shared,
    json::{self, List, Move},
    problem::Answer,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_next_puzzle))
        .routes(routes!(get_daily_puzzle))
        .routes(routes!(answer_puzzle))
        .routes(routes!(list_attempts))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct InVariant {
    #[param(example = "russian")]
    variant: String,
}

#[derive(Serialize, ToSchema)]
struct Puzzle {
    id: String,
    variant: String,
    /// How hard it is.
    rating: i32,
    /// After the moves so far.
    fen: String,
    turn: String,
    legal: Vec<Move>,
}

#[derive(Serialize, ToSchema)]
struct NextPuzzle {
    #[serde(flatten)]
    puzzle: Puzzle,
    /// Your puzzle rating in this variant.
    your_rating: i32,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PuzzleAnswer {
    /// The paths of all your own moves so far.
    moves: Vec<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
struct PuzzleVerdict {
    /// After your last move and the reply.
    #[serde(flatten)]
    puzzle: Puzzle,
    /// Null while the moves are right and there is more to find.
    #[schema(required)]
    solved: Option<bool>,
    #[schema(required)]
    reply: Option<Move>,
    /// Both sides' moves, once it is solved or failed.
    solution: Vec<Move>,
    /// The try that counts, once it is solved or failed.
    #[schema(required)]
    first_attempt: Option<PuzzleAttempt>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct PuzzleAttempt {
    /// The puzzle's id.
    puzzle: String,
    variant: String,
    solved: bool,
    /// Yours, after it.
    rating: i32,
    /// Won or lost.
    points: i32,
    ended_at: DateTime<Utc>,
}

/// The puzzle nearest to your rating that you have not tried. Without a token, any puzzle.
#[utoipa::path(
    get, path = "/puzzles/next", tag = "coach", security((), ("token" = [])), params(InVariant),
    responses((status = OK, description = "The puzzle", body = NextPuzzle)),
)]
async fn get_next_puzzle(
    State(gateway): Shared,
    me: Option<Identity>,
    Query(InVariant { variant }): Query<InVariant>,
) -> Answer<Json<NextPuzzle>> {
    let request = pb::GetNextPuzzleRequest { caller: me.and_then(|me| me.caller.field()), variant };
    let next = call!(gateway.coach, get_next_puzzle(request)).await?;
    Ok(Json(NextPuzzle {
        puzzle: next.puzzle.unwrap_or_default().into(),
        your_rating: next.rating,
    }))
}

/// The puzzle of the day, which changes at midnight in UTC.
#[utoipa::path(
    get, path = "/puzzles/daily", tag = "coach", params(InVariant),
    responses((status = OK, description = "The puzzle", body = Puzzle)),
)]
async fn get_daily_puzzle(
    State(gateway): Shared,
    Query(InVariant { variant }): Query<InVariant>,
) -> Answer<Json<Puzzle>> {
    let request = pb::GetDailyPuzzleRequest { variant };
    let daily = call!(gateway.coach, get_daily_puzzle(request)).await?;
    Ok(Json(daily.puzzle.unwrap_or_default().into()))
}

/// Checks your moves so far. Only your first try at a puzzle changes your rating.
#[utoipa::path(
    post, path = "/puzzles/{id}/answer", tag = "coach", security(("token" = [])),
    params(("id" = String, Path)), request_body = PuzzleAnswer,
    responses((status = OK, description = "The verdict", body = PuzzleVerdict)),
)]
async fn answer_puzzle(
    State(gateway): Shared,
    me: Identity,
    Path(puzzle_id): Path<String>,
    Body(PuzzleAnswer { moves }): Body<PuzzleAnswer>,
) -> Answer<Json<PuzzleVerdict>> {
    let request =
        pb::AnswerPuzzleRequest { caller: me.caller.field(), puzzle_id, moves: of_paths(moves) };
    let verdict = call!(gateway.coach, answer_puzzle(request)).await?;
    Ok(Json(PuzzleVerdict {
        puzzle: verdict.puzzle.unwrap_or_default().into(),
        solved: verdict.solved,
        reply: verdict.reply.map(Into::into),
        solution: verdict.solution.into_iter().map(Into::into).collect(),
        first_attempt: verdict.first_attempt.map(Into::into),
    }))
}

/// Your first try at each puzzle, the latest first.
#[utoipa::path(
    get, path = "/me/puzzles", tag = "coach", security(("token" = [])), params(Paging),
    responses((status = OK, description = "A page of them", body = List<PuzzleAttempt>)),
)]
pub(super) async fn list_attempts(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<PuzzleAttempt>>> {
    let request = pb::ListAttemptsRequest {
        caller: me.caller.field(),
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.coach, list_attempts(request)).await?;
    Ok(Json(List::new(page.attempts.into_iter().map(Into::into), page.next_page_token)))
}

impl From<pb::Puzzle> for Puzzle {
    fn from(pb::Puzzle { id, variant, rating, turn, fen, legal }: pb::Puzzle) -> Self {
        Self { id, variant, rating, fen, turn, legal: legal.into_iter().map(Into::into).collect() }
    }
}

impl From<pb::Attempt> for PuzzleAttempt {
    fn from(attempt: pb::Attempt) -> Self {
        let pb::Attempt { puzzle_id, variant, solved, rating, points, end_time } = attempt;
        Self { puzzle: puzzle_id, variant, solved, rating, points, ended_at: json::time(end_time) }
    }
}
