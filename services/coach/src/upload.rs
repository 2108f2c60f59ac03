//! A pasted or uploaded FEN or PDN, read into trees of positions.

#[cfg(test)]
mod tests;

use std::fmt::Display;

use damka_game::rule_errors;
use damka_proto::coach::v1 as pb;
use damka_rules::{Coded, Variant, pdn};
use damka_runtime::Result;
use damka_types::Refusal;

use crate::tree;

const MAX_GAMES: usize = 100;
/// With the largest board's FENs, the answer still fits a gRPC message.
const MAX_NODES: usize = 10_000;

/// Call it through a [`Meter`](damka_wire::Meter), as a file may be full of crowded positions.
pub(crate) fn read(file: &[u8], variant: Option<Variant>) -> Result<Vec<pb::UploadedGame>> {
    if let Some(fen) = as_fen(file) {
        let variant = variant.unwrap_or_default();
        let nodes = vec![pb::Node {
            fen: damka_wire::set_up(&variant, Some(fen))?.fen(),
            main_line: true,
            ..Default::default()
        }];
        let variant = variant.id().to_owned();
        return Ok(vec![pb::UploadedGame { variant, nodes, ..Default::default() }]);
    }
    let (mut games, mut nodes, mut first_fault) = (Vec::new(), 0, None);
    for record in pdn::read_games(file, variant) {
        let game = record.as_ref().map_or_else(damaged, whole);
        first_fault = first_fault.or(record.err());
        nodes += game.nodes.len();
        games.push(game);
        if games.len() > MAX_GAMES || nodes > MAX_NODES {
            return Err(Refusal::FileTooLong { max: MAX_GAMES, max_positions: MAX_NODES }.into());
        }
    }
    if games.iter().any(|game| game.fault.is_none()) {
        return Ok(games);
    }
    let fault = first_fault.ok_or(Refusal::EmptyFile { line: 1 })?;
    let refusal = rule_errors::refusal(&fault).under("invalid_pdn").with("line", fault.line());
    Err(damka_types::Error { detail: format!("Line {}: {fault}", fault.line()), ..refusal }.into())
}

/// A FEN begins with the turn and a colon, as no PDN does.
fn as_fen(file: &[u8]) -> Option<&str> {
    let text = str::from_utf8(file).ok()?.trim_start_matches('\u{feff}').trim().trim_matches('"');
    matches!(text.as_bytes(), [turn, b':', ..] if !turn.is_ascii_digit()).then_some(text)
}

fn whole(record: &pdn::Record) -> pb::UploadedGame {
    pb::UploadedGame {
        variant: record.variant().id().to_owned(),
        tags: record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
        nodes: tree::of_record(record),
        warnings: record.notes().iter().map(|note| remark(note.line(), note)).collect(),
        fault: None,
    }
}

fn damaged(error: &pdn::Error) -> pb::UploadedGame {
    pb::UploadedGame { fault: Some(remark(error.line(), error)), ..Default::default() }
}

fn remark(line: u64, remark: &(impl Coded + Display)) -> pb::Remark {
    let damka_types::Error { code, detail, params, .. } = rule_errors::refusal(remark);
    pb::Remark {
        line: line as u32,
        detail,
        code,
        params: serde_json::Value::Object(params).to_string(),
    }
}
