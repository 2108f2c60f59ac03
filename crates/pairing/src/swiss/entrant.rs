//! What the pairing needs to know of one player's past rounds.

use std::cmp::Ordering;

use super::colours::Colours;
use crate::{
    crosstable::{Cell, Crosstable},
    round::{Player, WIN},
};

/// A game outside one's own score group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Float {
    Up,
    Down,
}

pub(super) struct Entrant {
    pub(super) player: Player,
    /// The place by rating among those who are present, from 0.
    pub(super) seed: usize,
    pub(super) points: u32,
    pub(super) colours: Colours,
    /// The rounds that gave a win's points with no game played, by a bye or by a forfeit.
    pub(super) byes: usize,
    /// How the player floated in the last round.
    pub(super) floated: Option<Float>,
    /// Sorted. Two who were paired but did not play may be paired again.
    barred: Vec<Player>,
}

impl Entrant {
    pub(super) fn new(
        table: &Crosstable,
        player: Player,
        seed: usize,
        forbidden: &[(Player, Player)],
    ) -> Self {
        let row = table.row(player);
        let (mut barred, colours): (Vec<_>, Vec<_>) =
            row.iter().filter_map(|cell| cell.played()).unzip();
        barred.extend(
            forbidden
                .iter()
                .filter(|(a, b)| player == *a || player == *b)
                .map(|(a, b)| a + b - player),
        );
        barred.sort_unstable();
        Self {
            player,
            seed,
            points: table.points(player),
            colours: Colours::new(colours),
            byes: row.iter().filter(|cell| cell.played().is_none() && cell.points() == WIN).count(),
            floated: row.last().and_then(|&last| float(table, player, last)),
            barred,
        }
    }

    pub(super) fn may_meet(&self, other: &Self) -> bool {
        self.barred.binary_search(&other.player).is_err()
    }
}

fn float(table: &Crosstable, player: Player, last: Cell) -> Option<Float> {
    let Some((opponent, _)) = last.played() else {
        return (last.points() > 0).then_some(Float::Down);
    };
    let before = |player| table.points_after(player, table.rounds() - 1);
    match before(player).cmp(&before(opponent)) {
        Ordering::Greater => Some(Float::Down),
        Ordering::Less => Some(Float::Up),
        Ordering::Equal => None,
    }
}
