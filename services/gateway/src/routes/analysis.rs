//! The engine's lines, and reading a file for the analysis board.

use std::{collections::BTreeMap, time::Duration};

use axum::{
    Json,
    extract::{Request, State},
};
use damka_proto::{coach::v1 as pb, types::v1 as types};
use damka_runtime::{Result, call};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    auth::Identity,
    extract::{self, Body, Query},
    gateway::{Gateway, Shared},
    json::{List, Move},
    limits::Rate,
    problem::Answer,
};

const MAX_FILE_BYTES: usize = 128 << 10;
const FILE_TIMEOUT: Duration = Duration::from_secs(30);
const USUAL_LINES: u32 = 3;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(analyse)).routes(routes!(read_upload))
}

/// A start and the moves played from it.
#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Sequence {
    #[schema(examples("russian"))]
    variant: String,
    /// The variant's usual start unless given.
    fen: Option<String>,
    /// The path of each.
    #[serde(default)]
    moves: Vec<Vec<String>>,
    /// `house`, which is the default, or `federation`.
    draw_rules: Option<String>,
    /// In a game for three, who resigned or ran out of time, in that order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    withdrawals: Vec<Withdrawal>,
}

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Withdrawal {
    side: String,
    /// How many had been played.
    plies: u32,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Breadth {
    /// How many of the best moves to score: 3 unless given.
    #[param(minimum = 1, maximum = 5)]
    lines: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct Analysis {
    /// In plies.
    depth: u32,
    /// The best for the side to move first. After a game's last move there is one, without moves.
    lines: Vec<AnalysisLine>,
}

#[derive(Serialize, ToSchema)]
struct AnalysisLine {
    /// For White, or among three sides for the one to move; 100 is about a man. A forced win in n
    /// plies is 30000 - n.
    score: i32,
    moves: Vec<Move>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Rules {
    /// It overrules a PDN's tags. A FEN is of the first in `GET /variants` unless this is given.
    variant: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum UploadedGame {
    Whole(WholeGame),
    Damaged(DamagedGame),
}

#[derive(Serialize, ToSchema)]
struct WholeGame {
    variant: String,
    tags: BTreeMap<String, String>,
    /// The start comes first, and each node after its parent.
    nodes: Vec<TreeNode>,
    warnings: Vec<Remark>,
}

#[derive(Serialize, ToSchema)]
struct DamagedGame {
    fault: Remark,
}

#[derive(Serialize, ToSchema)]
struct TreeNode {
    /// An index into `nodes`; null for the start.
    #[schema(required)]
    parent: Option<u32>,
    /// Null for the start, and where the pieces are set up afresh.
    #[serde(rename = "move")]
    #[schema(required)]
    played: Option<Move>,
    /// The move as PDN writes it, with any mark such as `!?`.
    notation: String,
    /// After the move.
    fen: String,
    main_line: bool,
    comments: Vec<String>,
    /// How many of the `comments` stand before the move, as they can at the start of a variation.
    comments_before: u32,
    /// PDN's numeric annotations.
    glyphs: Vec<u32>,
}

#[derive(Serialize, ToSchema)]
struct Remark {
    /// In the file, from 1.
    line: u32,
    detail: String,
}

/// The engine's best lines after these moves.
///
/// The present position of a rated game that you are playing gets 403, as do those a move ahead.
#[utoipa::path(
    post, path = "/analysis/lines", tag = "coach", security(("token" = [])),
    params(Breadth), request_body = Sequence,
    responses((status = OK, description = "The lines", body = Analysis)),
)]
async fn analyse(
    State(gateway): Shared,
    me: Identity,
    Query(Breadth { lines }): Query<Breadth>,
    Body(sequence): Body<Sequence>,
) -> Answer<Json<Analysis>> {
    gateway.limits.check(Rate::Analyses, &me.caller.id)?;
    let request = pb::AnalyseRequest {
        caller: me.caller.field(),
        sequence: Some(sequence.field(&gateway)?),
        lines: lines.unwrap_or(USUAL_LINES),
    };
    let coach = gateway.coach.patient();
    let pb::AnalyseResponse { lines, depth } = call!(coach, analyse(request)).await?;
    let line = |pb::Line { score, moves }| AnalysisLine {
        score,
        moves: moves.into_iter().map(Into::into).collect(),
    };
    Ok(Json(Analysis { depth, lines: lines.into_iter().map(line).collect() }))
}

/// Reads a FEN, or a PDN file in any encoding, into trees of positions. Nothing is stored.
///
/// A file with no legal game gets 422, with the `line` of its first fault.
#[utoipa::path(
    post, path = "/analysis/uploads", tag = "coach", security(("token" = [])), params(Rules),
    request_body(content = String, content_type = "text/plain"),
    responses((status = OK, description = "Every game in it", body = List<UploadedGame>)),
)]
async fn read_upload(
    State(gateway): Shared,
    me: Identity,
    Query(Rules { variant }): Query<Rules>,
    request: Request,
) -> Answer<Json<List<UploadedGame>>> {
    gateway.limits.check(Rate::Reviews, &me.caller.id)?;
    let file = extract::bytes(request, MAX_FILE_BYTES, FILE_TIMEOUT).await?.into();
    let terms = variant.map(|id| gateway.terms(&id)).transpose()?;
    let coach = gateway.coach.patient();
    let request = pb::ReadUploadRequest { file, terms, user_id: me.caller.id };
    let games = call!(coach, read_upload(request)).await?.games;
    Ok(Json(List::new(games.into_iter().map(Into::into), String::new())))
}

pub(super) fn of_paths(paths: Vec<Vec<String>>) -> Vec<types::Move> {
    paths.into_iter().map(|path| types::Move { path, ..Default::default() }).collect()
}

impl Sequence {
    pub(super) fn field(self, gateway: &Gateway) -> Result<pb::Sequence> {
        let Self { variant, fen, moves, draw_rules, withdrawals } = self;
        let withdrawal = |Withdrawal { side, plies }| types::Withdrawal { side, plies };
        Ok(pb::Sequence {
            terms: Some(types::Terms { fen, draw_rules, ..gateway.terms(&variant)? }),
            moves: of_paths(moves),
            withdrawals: withdrawals.into_iter().map(withdrawal).collect(),
        })
    }
}

impl From<pb::Sequence> for Sequence {
    fn from(pb::Sequence { terms, moves, withdrawals }: pb::Sequence) -> Self {
        let types::Terms { variant, fen, draw_rules, .. } = terms.unwrap_or_default();
        let moves = moves.into_iter().map(|played| played.path).collect();
        let withdrawal = |types::Withdrawal { side, plies }| Withdrawal { side, plies };
        let withdrawals = withdrawals.into_iter().map(withdrawal).collect();
        Self { variant, fen, moves, draw_rules, withdrawals }
    }
}

impl From<pb::UploadedGame> for UploadedGame {
    fn from(pb::UploadedGame { variant, tags, nodes, warnings, fault }: pb::UploadedGame) -> Self {
        let remark = |pb::Remark { line, detail }| Remark { line, detail };
        let node = |node: pb::Node| TreeNode {
            parent: node.parent,
            played: node.r#move.map(Into::into),
            notation: node.notation,
            fen: node.fen,
            main_line: node.main_line,
            comments: node.comments,
            comments_before: node.comments_before,
            glyphs: node.glyphs,
        };
        match fault {
            Some(fault) => Self::Damaged(DamagedGame { fault: remark(fault) }),
            None => Self::Whole(WholeGame {
                variant,
                tags: tags.into_iter().collect(),
                nodes: nodes.into_iter().map(node).collect(),
                warnings: warnings.into_iter().map(remark).collect(),
            }),
        }
    }
}
