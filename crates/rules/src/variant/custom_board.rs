//! Russian rules on boards that are drawn as text: ours in `boards/`, and anybody else's.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{Declaration, ScreenNotation, Start, Variant, VariantData, russian::RUSSIAN};
use crate::{BoardFile, Coded, Param, Setup, Side, draw::DrawTable};

const DRAWS: &DrawTable = &DrawTable::new(25, &[]);
const MAX_ID_CHARS: usize = 32;

/// The id, name, summary and file of each.
const SHIPPED: &[[&str; 4]] = &[
    [
        "hourglass",
        "Hourglass",
        "Russian rules on a board with a narrow waist that every man must pass.",
        include_str!("../../boards/hourglass.txt"),
    ],
    [
        "lakes",
        "Lakes",
        "Russian rules around two lakes that no piece can cross.",
        include_str!("../../boards/lakes.txt"),
    ],
    [
        "diamond",
        "Diamond",
        "Russian rules on a board without corners, where only two squares crown.",
        include_str!("../../boards/diamond.txt"),
    ],
];

/// The custom variants that somebody holds, so that each is built once and equals itself.
static IN_USE: Mutex<Vec<Weak<VariantData>>> = Mutex::new(Vec::new());

/// What tells a custom variant from the others. Its declaration has no names.
pub(super) struct Custom {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) file: BoardFile,
}

/// Text that can't be a custom variant's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" can't name a board. A name has up to {MAX_ID_CHARS} letters, digits and hyphens, \
     and starts with a letter or a digit."
)]
pub struct BadBoardName(String);

impl Coded for BadBoardName {
    fn code(&self) -> &'static str {
        "pdn_board_name"
    }

    fn params(&self) -> Vec<(&'static str, Param)> {
        vec![("text", Param::text(&self.0)), ("max", Param::number(MAX_ID_CHARS))]
    }
}

pub(super) fn shipped() -> impl Iterator<Item = Declaration> {
    SHIPPED.iter().map(|&[id, name, summary, text]| {
        let file = BoardFile::read(text).expect("a shipped board is sound");
        Declaration { id, name, summary, ..declare(&file) }
    })
}

fn declare(file: &BoardFile) -> Declaration {
    let start = Setup { turn: Side::White, pieces: file.pieces.clone() };
    Declaration {
        id: "",
        name: "",
        summary: "Russian rules on a board of this site's own.",
        grid: file.grid,
        lower_left: file.lower_left,
        start: Start::Drawn(start.placement(false)),
        draws: DRAWS,
        screen_notation: ScreenNotation::CROSS,
        ..RUSSIAN
    }
}

impl Variant {
    /// Russian rules on a board that is not built in. `Big cross` has the id `big-cross`, and
    /// either spelling gives the same variant for the same board.
    pub fn custom(name: &str, file: &BoardFile) -> Result<Variant, BadBoardName> {
        let id = name.trim().to_lowercase().replace([' ', '_'], "-");
        let mut letters = id.chars();
        let first = letters.next().filter(|first| first.is_alphanumeric());
        let is_sound = letters.clone().count() < MAX_ID_CHARS
            && letters.clone().all(|letter| letter.is_alphanumeric() || letter == '-');
        let first = first.filter(|_| is_sound).ok_or_else(|| BadBoardName(crate::excerpt(name)))?;
        let name = first.to_uppercase().chain(letters).collect::<String>().replace('-', " ");

        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        in_use.retain(|built| built.strong_count() > 0);
        let mut held = in_use.iter().filter_map(Weak::upgrade).map(Variant);
        if let Some(same) = held.find(|held| held.id() == id && held.custom_board() == Some(file)) {
            return Ok(same);
        }
        let variant = Variant::new(declare(file), Some(Custom { id, name, file: file.clone() }));
        in_use.push(Arc::downgrade(&variant.0));
        Ok(variant)
    }

    /// The board of a [custom](Variant::custom) variant, whose id alone does not say what it is.
    pub fn custom_board(&self) -> Option<&BoardFile> {
        self.0.custom.as_ref().map(|custom| &custom.file)
    }
}
