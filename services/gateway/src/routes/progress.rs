//! Progress in the course.

use axum::{Json, extract::State};
use chrono::{DateTime, Utc};
use damka_proto::coach::v1 as pb;
use damka_runtime::call;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    auth::Identity,
    extract::{Body, Path},
    gateway::Shared,
    json::{self, List},
    problem::Answer,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_progress)).routes(routes!(record_progress))
}

#[derive(Serialize, ToSchema)]
pub(super) struct LessonProgress {
    /// `{rules}/{lesson}`, as in the path that recorded it.
    #[schema(example = "russian/step")]
    lesson: String,
    /// The most so far.
    stars: u32,
    /// The first time.
    completed_at: DateTime<Utc>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LessonResult {
    #[schema(minimum = 1, maximum = 3)]
    stars: u32,
}

impl From<pb::Progress> for LessonProgress {
    fn from(pb::Progress { lesson, stars, complete_time }: pb::Progress) -> Self {
        Self { lesson, stars, completed_at: json::time(complete_time) }
    }
}

/// The lessons that you have completed.
#[utoipa::path(
    get, path = "/me/progress", tag = "coach", security(("token" = [])),
    responses((status = OK, description = "All of them, by id", body = List<LessonProgress>)),
)]
pub(super) async fn list_progress(
    State(gateway): Shared,
    me: Identity,
) -> Answer<Json<List<LessonProgress>>> {
    let request = pb::ListProgressRequest { caller: me.caller.field() };
    let lessons = call!(gateway.coach, list_progress(request)).await?.lessons;
    Ok(Json(List::new(lessons.into_iter().map(Into::into), String::new())))
}

/// Note that you completed a lesson. Of several results the best is kept.
#[utoipa::path(
    put, path = "/me/progress/{rules}/{lesson}", tag = "coach", security(("token" = [])),
    params(
        ("rules" = String, Path, pattern = "^[a-z0-9_-]{1,40}$"),
        ("lesson" = String, Path, pattern = "^[a-z0-9_-]{1,40}$"),
    ),
    request_body = LessonResult,
    responses((status = OK, description = "What is now kept", body = LessonProgress)),
)]
async fn record_progress(
    State(gateway): Shared,
    me: Identity,
    Path((rules, lesson)): Path<(String, String)>,
    Body(LessonResult { stars }): Body<LessonResult>,
) -> Answer<Json<LessonProgress>> {
    let request = pb::RecordProgressRequest { caller: me.caller.field(), rules, lesson, stars };
    let kept = call!(gateway.coach, record_progress(request)).await?.progress;
    Ok(Json(kept.unwrap_or_default().into()))
}
