use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

/// All that a client needs to draw a variant. It needs no rules: each position comes with its moves.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Variant {
    id: String,
    name: String,
    /// What sets it apart, in a line.
    summary: String,
    sides: Vec<&'static str>,
    board: Board,
    /// The usual start, as FEN. Its first letter is the side that moves first.
    start: String,
    /// Whether `draw_rules` makes a difference.
    has_draw_rules_choice: bool,
    /// Whether it has quick pairing and a rating.
    ratable: bool,
    /// False for an operator's board, which has Russian rules.
    built_in: bool,
    notation: Notation,
}

/// Lengths are in cells. The origin is the top left corner, with White at the bottom.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Board {
    width: f32,
    height: f32,
    /// Whether squares go by number, and not by file and rank.
    numbered: bool,
    /// By side, the degrees to turn the board clockwise so that the side sits at the bottom.
    rotation: BTreeMap<&'static str, u16>,
    cells: Vec<Cell>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Cell {
    /// Absent if no piece can stand here.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    name: Option<String>,
    /// Of its centre.
    x: f32,
    y: f32,
    /// `square` or `hexagon`. Either is one cell high. A hexagon is regular, with a flat top.
    #[schema(examples("square", "hexagon"))]
    shape: &'static str,
    /// `dark`, `light` or `medium`.
    #[schema(examples("dark", "light", "medium"))]
    shade: &'static str,
    /// `fortress` or `gate`. Absent unless it is part of a side's home.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, examples("fortress", "gate"))]
    zone: Option<&'static str>,
}

/// How its players write a capture on screen.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Notation {
    capture_sign: String,
    /// Whether every landing square is named, and not just the last.
    every_landing: bool,
}

impl From<&damka_rules::Variant> for Variant {
    fn from(variant: &damka_rules::Variant) -> Self {
        let (board, notation) = (variant.board(), variant.screen_notation());
        let cell = |cell: &damka_rules::Cell| Cell {
            name: cell.square.map(|square| board.name(square).to_owned()),
            x: cell.x,
            y: cell.y,
            shape: cell.shape.as_str(),
            shade: cell.shade.as_str(),
            zone: cell.zone.map(damka_rules::Zone::as_str),
        };
        Self {
            id: variant.id().to_owned(),
            name: variant.name().to_owned(),
            summary: variant.summary().to_owned(),
            sides: variant.sides().iter().map(|side| side.as_str()).collect(),
            board: Board {
                width: board.width(),
                height: board.height(),
                numbered: board.is_numbered(),
                rotation: variant
                    .sides()
                    .iter()
                    .map(|side| (side.as_str(), variant.rotation(*side)))
                    .collect(),
                cells: board.cells().iter().map(cell).collect(),
            },
            start: variant.start().fen(),
            has_draw_rules_choice: variant.has_draw_rules_choice(),
            ratable: damka_wire::is_ratable(variant),
            built_in: variant.custom_board().is_none(),
            notation: Notation {
                capture_sign: notation.capture_sign.into(),
                every_landing: notation.every_landing,
            },
        }
    }
}
