//! Variants, their boards and their legal moves.

use std::collections::BTreeMap;

use damka_game::Move;
use damka_rules::Side;
use damka_types::VariantId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// All that a client needs to draw a variant. It needs no rules: each position comes with its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Variant {
    pub id: VariantId,
    pub name: String,
    /// What sets it apart, in a line.
    pub summary: String,
    pub sides: Vec<Side>,
    pub board: Board,
    /// The usual start, as FEN. Its first letter is the side that moves first.
    pub start: String,
    /// Whether `draw_rules` makes a difference.
    pub has_draw_rules_choice: bool,
    /// Whether it has quick pairing and a rating.
    pub ratable: bool,
    /// False for an operator's board, which has Russian rules.
    pub built_in: bool,
    pub notation: Notation,
}

/// Lengths are in cells. The origin is the top left corner, with White at the bottom.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Board {
    pub width: f32,
    pub height: f32,
    /// Whether squares go by number, and not by file and rank.
    pub numbered: bool,
    /// By side, the degrees to turn the board clockwise so that the side sits at the bottom.
    pub rotation: BTreeMap<Side, u16>,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Cell {
    /// Absent if no piece can stand here.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub name: Option<String>,
    /// Of its centre.
    pub x: f32,
    pub y: f32,
    /// `square` or `hexagon`. Either is one cell high. A hexagon is regular, with a flat top.
    #[schema(examples("square", "hexagon"))]
    pub shape: String,
    /// `dark`, `light` or `medium`.
    #[schema(examples("dark", "light", "medium"))]
    pub shade: String,
    /// `fortress` or `gate`. Absent unless it is part of a side's home.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, examples("fortress", "gate"))]
    pub zone: Option<String>,
}

/// How its players write a capture on screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Notation {
    pub capture_sign: String,
    /// Whether every landing square is named, and not just the last.
    pub every_landing: bool,
}

/// A legal move, and where it leads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Successor {
    #[serde(flatten)]
    pub legal: Move,
    /// The position after the move.
    pub fen: String,
}

impl From<&damka_rules::Variant> for Variant {
    fn from(variant: &damka_rules::Variant) -> Self {
        let (board, notation) = (variant.board(), variant.screen_notation());
        let cell = |cell: &damka_rules::Cell| Cell {
            name: cell.square.map(|square| board.name(square).to_owned()),
            x: cell.x,
            y: cell.y,
            shape: cell.shape.as_str().to_owned(),
            shade: cell.shade.as_str().to_owned(),
            zone: cell.zone.map(|zone| zone.as_str().to_owned()),
        };
        Self {
            id: variant.id().into(),
            name: variant.name().to_owned(),
            summary: variant.summary().to_owned(),
            sides: variant.sides().to_vec(),
            board: Board {
                width: board.width(),
                height: board.height(),
                numbered: board.is_numbered(),
                rotation: variant
                    .sides()
                    .iter()
                    .map(|side| (*side, variant.rotation(*side)))
                    .collect(),
                cells: board.cells().iter().map(cell).collect(),
            },
            start: variant.start().fen(),
            has_draw_rules_choice: variant.has_draw_rules_choice(),
            ratable: damka_game::is_ratable(variant),
            built_in: variant.custom_board().is_none(),
            notation: Notation {
                capture_sign: notation.capture_sign.into(),
                every_landing: notation.every_landing,
            },
        }
    }
}
