//! A pasted or uploaded FEN or PDN, read into trees of positions.

#[cfg(test)]
mod tests;
mod tree;

use damka_proto::coach::v1 as pb;
use damka_rules::{Variant, pdn};
use damka_runtime::{Error, Result};

use self::tree::Tree;

const MAX_GAMES: usize = 100;
/// With the largest board's FENs, the answer still fits a gRPC message.
const MAX_NODES: usize = 10_000;

/// Call it through a [`Meter`](damka_wire::Meter), as a file may be full of crowded positions.
pub(crate) fn read(file: &[u8], variant: Option<Variant>) -> Result<Vec<pb::UploadedGame>> {
    if let Some(fen) = as_fen(file) {
        let variant = variant.unwrap_or_default();
        let nodes = Tree::new(&damka_wire::set_up(&variant, Some(fen))?, &[]).into_nodes();
        let variant = variant.id().to_owned();
        return Ok(vec![pb::UploadedGame { variant, nodes, ..Default::default() }]);
    }
    let (mut games, mut nodes) = (Vec::new(), 0);
    for record in pdn::read_games(file, variant) {
        let game = record.map_or_else(|error| damaged(&error), |record| whole(&record));
        nodes += game.nodes.len();
        games.push(game);
        if games.len() > MAX_GAMES || nodes > MAX_NODES {
            let detail = format!(
                "A file has at most {MAX_GAMES} games and {MAX_NODES} positions. Split it."
            );
            return Err(Error::invalid("file_too_long", detail));
        }
    }
    if games.iter().any(|game| game.fault.is_none()) {
        return Ok(games);
    }
    let empty = || remark(1, &"There is no game or position in it.");
    let pb::Remark { line, detail } =
        games.into_iter().find_map(|game| game.fault).unwrap_or_else(empty);
    Err(Error::invalid("invalid_pdn", format!("Line {line}: {detail}")).with("line", line.into()))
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
        nodes: Tree::new(record.start(), record.nodes()).into_nodes(),
        warnings: record.notes().iter().map(|note| remark(note.line(), note)).collect(),
        fault: None,
    }
}

fn damaged(error: &pdn::Error) -> pb::UploadedGame {
    pb::UploadedGame { fault: Some(remark(error.line(), error)), ..Default::default() }
}

fn remark(line: u64, detail: &impl ToString) -> pb::Remark {
    pb::Remark { line: line as u32, detail: detail.to_string() }
}
