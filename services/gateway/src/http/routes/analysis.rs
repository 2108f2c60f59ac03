//! The engine's lines, and reading a file for the analysis board.

use std::time::Duration;

use axum::{
    Json,
    extract::{Request, State},
    http::header::CONTENT_TYPE,
    response::IntoResponse,
};
use damka_api::{
    Analysis, AnalysisLine, DamagedGame, GameTree, List, Remark, Sequence, TreeNode, UploadedGame,
    WholeGame, Withdrawal,
};
use damka_proto::{coach::v1 as pb, types::v1 as types};
use damka_runtime::{Required, Result, call};
use damka_wire::{IntoProto, IntoTyped};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{identity::Identity, rate_limits::Rate},
    gateway::{Answer, Gateway, Shared},
    http::{
        extract,
        extract::{Body, Query},
    },
};

const MAX_FILE_BYTES: usize = 128 << 10;
const MAX_TREE_BYTES: usize = 2 << 20;
const FILE_TIMEOUT: Duration = Duration::from_secs(30);
const USUAL_LINES: u32 = 3;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(analyse)).routes(routes!(read_upload)).routes(routes!(write_pdn))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Breadth {
    /// How many of the best moves to score: 3 unless given.
    #[param(minimum = 1, maximum = 5)]
    lines: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Rules {
    /// It overrules a PDN's tags. A FEN is of the first in `GET /variants` unless this is given.
    variant: Option<String>,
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
    gateway.limits.check(Rate::Analyses, &me)?;
    let request = pb::AnalyseRequest {
        caller: me.caller.field(),
        sequence: Some(sequence_to_proto(&gateway, sequence)?),
        lines: lines.unwrap_or(USUAL_LINES),
    };
    let coach = gateway.coach.patient();
    let pb::AnalyseResponse { lines, depth } = call!(coach, analyse(request)).await?;
    let line = |pb::Line { score, moves }| Ok(AnalysisLine { score, moves: moves.typed()? });
    Ok(Json(Analysis { depth, lines: lines.into_iter().map(line).collect::<Result<_>>()? }))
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
    gateway.limits.check(Rate::Reviews, &me)?;
    let file = extract::bytes(request, MAX_FILE_BYTES, FILE_TIMEOUT).await?.into();
    let terms = variant.map(|id| gateway.terms(&id)).transpose()?;
    let coach = gateway.coach.patient();
    let request = pb::ReadUploadRequest { file, terms, user_id: me.caller.id.into() };
    let games = call!(coach, read_upload(request)).await?.games;
    Ok(Json(List::whole(games.into_iter().map(uploaded_game).collect::<Result<Vec<_>>>()?)))
}

pub(super) fn of_paths(paths: Vec<Vec<String>>) -> Vec<types::Move> {
    paths.into_iter().map(|path| types::Move { path, ..Default::default() }).collect()
}

/// Writes a game with its variations and comments as PDN. Nothing is stored.
#[utoipa::path(
    post, path = "/analysis/pdn", tag = "coach", security(("token" = [])), request_body = GameTree,
    responses((status = OK, description = "PDN 3.0", body = String, content_type = "application/x-draughts-pdn")),
)]
async fn write_pdn(
    State(gateway): Shared,
    me: Identity,
    request: Request,
) -> Answer<impl IntoResponse> {
    gateway.limits.check(Rate::Analyses, &me)?;
    let GameTree { variant, tags, nodes } =
        extract::json(&extract::bytes(request, MAX_TREE_BYTES, FILE_TIMEOUT).await?)?;
    let node = |node: TreeNode| pb::Node {
        parent: node.parent,
        r#move: node.played.into_proto(),
        notation: node.notation,
        fen: node.fen,
        main_line: node.main_line,
        comments: node.comments,
        comments_before: node.comments_before,
        glyphs: node.glyphs,
    };
    let request = pb::WritePdnRequest {
        terms: Some(gateway.terms(&variant)?),
        tags: tags.into_iter().collect(),
        nodes: nodes.into_iter().map(node).collect(),
        user_id: me.caller.id.into(),
    };
    let pdn = call!(gateway.coach.patient(), write_pdn(request)).await?.pdn;
    Ok(([(CONTENT_TYPE, "application/x-draughts-pdn; charset=utf-8")], pdn))
}

pub(super) fn sequence_to_proto(gateway: &Gateway, sequence: Sequence) -> Result<pb::Sequence> {
    let Sequence { variant, fen, moves, draw_rules, withdrawals } = sequence;
    let withdrawal = |Withdrawal { side, plies }| types::Withdrawal { side, plies };
    Ok(pb::Sequence {
        terms: Some(types::Terms { fen, draw_rules, ..gateway.terms(&variant)? }),
        moves: of_paths(moves),
        withdrawals: withdrawals.into_iter().map(withdrawal).collect(),
    })
}

pub(super) fn sequence(
    pb::Sequence { terms, moves, withdrawals }: pb::Sequence,
) -> Result<Sequence> {
    let types::Terms { variant, fen, draw_rules, .. } = terms.required()?;
    let moves = moves.into_iter().map(|played| played.path).collect();
    let withdrawal = |types::Withdrawal { side, plies }| Withdrawal { side, plies };
    let withdrawals = withdrawals.into_iter().map(withdrawal).collect();
    Ok(Sequence { variant: variant.into(), fen, moves, draw_rules, withdrawals })
}

fn uploaded_game(game: pb::UploadedGame) -> Result<UploadedGame> {
    let remark = |pb::Remark { line, detail, code, params }| {
        Ok(Remark { line, detail, code, params: serde_json::from_str(&params)? })
    };
    let node = |node: pb::Node| {
        Ok(TreeNode {
            parent: node.parent,
            played: node.r#move.typed()?,
            notation: node.notation,
            fen: node.fen,
            main_line: node.main_line,
            comments: node.comments,
            comments_before: node.comments_before,
            glyphs: node.glyphs,
        })
    };
    let warnings = game.warnings.into_iter().map(remark).collect::<Result<_>>()?;
    Ok(match game.fault {
        Some(fault) => UploadedGame::Damaged(DamagedGame { fault: remark(fault)? }),
        None => UploadedGame::Whole(WholeGame {
            variant: game.variant.into(),
            tags: game.tags.into_iter().collect(),
            nodes: game.nodes.into_iter().map(node).collect::<Result<_>>()?,
            warnings,
        }),
    })
}
