//! The distance to the end of every game with a few pieces, if both sides play perfectly and no
//! count draws it first.

mod index;
mod retrograde;

use std::{fs::File, io, path::Path};

use damka_rules::{
    Goal, Position, Variant,
    fast::{BitPosition, Bits},
};
use flate2::Compression;
use index::Index;

use crate::packed;

/// The most pieces on the board that the tables cover.
pub(crate) const MAX_PIECES: usize = 4;

/// On more squares, the tables would take minutes to make and hundreds of megabytes to hold.
const MAX_SQUARES: usize = 50;

/// How a game ends for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// In so many plies.
    Win(u8),
    /// Neither side can force a win.
    Draw,
    /// In so many plies.
    Loss(u8),
}

/// The endgame tables of one variant.
#[derive(Debug)]
pub struct Endgames {
    variant: Variant,
    index: Index,
    /// Zero for a draw, and else one more than the plies. Whether they are odd tells who wins.
    distances: Vec<u8>,
}

impl Endgames {
    /// Whether a variant can have tables: a position must be only its pieces and the turn.
    pub fn exist_for(variant: &Variant) -> bool {
        variant.board().squares().len() <= MAX_SQUARES
            && variant.goal() != Goal::FirstKing
            && !variant.limits_king_steps()
            && variant.custom_board().is_none()
    }

    /// Works them out, which takes seconds on 32 squares and ten times as long on 50.
    pub fn generate(variant: &Variant) -> Option<Endgames> {
        let index = Endgames::exist_for(variant).then(|| Index::new(variant))?;
        let mut endgames =
            Endgames { variant: variant.clone(), distances: vec![0; index.len()], index };
        variant.start().visit(retrograde::Solve(&mut endgames));
        Some(endgames)
    }

    /// Reads them from `folder`. If they are missing or damaged there, they are worked out and
    /// saved. Trouble with the file is passed to `warn`, and costs only time.
    pub fn cached(
        variant: &Variant,
        folder: &Path,
        mut warn: impl FnMut(String),
    ) -> Option<Endgames> {
        let index = Endgames::exist_for(variant).then(|| Index::new(variant))?;
        let path = folder.join(format!("{variant}.endgames.gz"));
        let title = format!("damka endgames 1 {variant} {}", index.len());
        match File::open(&path).and_then(|file| packed::unpack(file, &title, index.len())) {
            Ok(distances) if distances.len() == index.len() => {
                return Some(Endgames { variant: variant.clone(), index, distances });
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Ok(_) => warn(format!("{} is too short, so it is made again", path.display())),
            Err(error) => {
                warn(format!("{} is damaged ({error}), so it is made again", path.display()))
            }
        }
        let endgames = Endgames::generate(variant)?;
        let file = packed::pack(&title, &endgames.distances, Compression::fast());
        if let Err(error) =
            std::fs::create_dir_all(folder).and_then(|()| packed::save(&path, &file))
        {
            warn(format!("{} could not be saved: {error}", path.display()));
        }
        Some(endgames)
    }

    /// The variant that they are for.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// How a position ends, if it is of their variant and has few enough pieces.
    pub fn look_up(&self, position: &Position) -> Option<Fate> {
        let bits = &position.bits();
        let is_covered = position.variant() == &self.variant
            && bits.enemy().any()
            && bits.occupied().count() as usize <= MAX_PIECES;
        is_covered.then(|| self.fate(bits))
    }

    #[inline(never)]
    pub(crate) fn fate<B: Bits>(&self, position: &BitPosition<B>) -> Fate {
        let is_over = position.own().is_empty();
        self.fate_of(if is_over { 1 } else { self.distances[self.index.of(position)] })
    }

    fn fate_of(&self, stored: u8) -> Fate {
        let Some(plies) = stored.checked_sub(1) else { return Fate::Draw };
        // After an even number of plies, it is this side that has no move.
        let wins = plies.is_multiple_of(2) == (self.variant.goal() == Goal::Giveaway);
        if wins { Fate::Win(plies) } else { Fate::Loss(plies) }
    }
}
