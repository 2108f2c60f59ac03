//! The distance to the end of every game with a few pieces, if both sides play perfectly and no
//! count draws it first.

mod index;
mod retrograde;

use std::io::{self, Read};

use damka_rules::{
    Goal, Position, Variant,
    fast::{BitPosition, Bits},
};
use index::Index;

use crate::gzip::{self, Compression};

/// The most pieces on the board that the tables cover.
pub(crate) const MAX_PIECES: usize = 4;

/// On more squares, the tables would take minutes to make and hundreds of megabytes to hold.
const MAX_SQUARES: usize = 50;

/// How a game ends for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableResult {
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

    /// Reads what [`Endgames::to_bytes`] wrote for this variant. Any damage is an error.
    pub fn read(variant: &Variant, source: impl Read) -> io::Result<Endgames> {
        if !Endgames::exist_for(variant) {
            return Err(gzip::damaged("the variant has no tables"));
        }
        let index = Index::new(variant);
        let distances = gzip::unpack(source, &title(variant, &index), index.len())?;
        if distances.len() < index.len() {
            return Err(gzip::damaged("it is too short"));
        }
        Ok(Endgames { variant: variant.clone(), index, distances })
    }

    /// The contents of a file that saves working them out again.
    pub fn to_bytes(&self) -> Vec<u8> {
        gzip::pack(&title(&self.variant, &self.index), &self.distances, Compression::fast())
    }

    /// The variant that they are for.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// How a position ends, if it is of their variant and has few enough pieces.
    pub fn look_up(&self, position: &Position) -> Option<TableResult> {
        let bits = &position.bits();
        let is_covered = position.variant() == &self.variant
            && bits.enemy().any()
            && bits.occupied().count() as usize <= MAX_PIECES;
        is_covered.then(|| self.probe(bits))
    }

    #[inline(never)]
    pub(crate) fn probe<B: Bits>(&self, position: &BitPosition<B>) -> TableResult {
        let is_over = position.own().is_empty();
        self.decode(if is_over { 1 } else { self.distances[self.index.of(position)] })
    }

    fn decode(&self, stored: u8) -> TableResult {
        let Some(plies) = stored.checked_sub(1) else { return TableResult::Draw };
        // After an even number of plies, it is this side that has no move.
        let wins = plies.is_multiple_of(2) == (self.variant.goal() == Goal::Giveaway);
        if wins { TableResult::Win(plies) } else { TableResult::Loss(plies) }
    }
}

/// The first number rises whenever the format changes.
fn title(variant: &Variant, index: &Index) -> String {
    format!("damka endgames 1 {variant} {}", index.len())
}
