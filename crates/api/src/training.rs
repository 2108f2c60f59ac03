//! Puzzles, and progress in the course.

use chrono::{DateTime, Utc};
use damka_game::Move;
use damka_rules::Side;
use damka_types::VariantId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Puzzle {
    pub id: String,
    pub variant: VariantId,
    /// How hard it is.
    pub rating: i32,
    /// After the moves so far.
    pub fen: String,
    pub turn: Side,
    pub legal: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct NextPuzzle {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// Your puzzle rating in this variant.
    pub your_rating: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PuzzleAnswer {
    /// The paths of all your own moves so far.
    pub moves: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PuzzleVerdict {
    /// After your last move and the reply.
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// Null while the moves are right and there is more to find.
    #[schema(required)]
    pub solved: Option<bool>,
    #[schema(required)]
    pub reply: Option<Move>,
    /// Both sides' moves, once it is solved or failed.
    pub solution: Vec<Move>,
    /// The try that counts, once it is solved or failed.
    #[schema(required)]
    pub first_attempt: Option<PuzzleAttempt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PuzzleAttempt {
    /// The puzzle's id.
    pub puzzle: String,
    pub variant: VariantId,
    pub solved: bool,
    /// Yours, after it.
    pub rating: i32,
    /// Won or lost.
    pub points: i32,
    pub ended_at: DateTime<Utc>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LessonProgress {
    /// `{rules}/{lesson}`, as in the path that recorded it.
    #[schema(example = "russian/step")]
    pub lesson: String,
    /// The most so far.
    pub stars: u32,
    /// The first time.
    pub completed_at: DateTime<Utc>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LessonResult {
    #[schema(minimum = 1, maximum = 3)]
    pub stars: u32,
}
