//! The Swiss system: players with equal points meet, and no two meet twice.
//!
//! A round is made in three steps, each of which is a cheapest matching. The first finds whether
//! the field can be paired at all, and who has the bye. The second decides who plays outside their
//! score group. The third pairs what is left of each group, top half against bottom half.

mod colours;
mod entrant;

use std::{cmp::Reverse, collections::HashSet};

use self::entrant::{Entrant, Float};
use crate::{
    crosstable::Crosstable,
    matching::{Penalty, cheapest},
    round::{Board, Bye, Player, Round, WIN},
};

/// These two limits keep every weight of a matching within the 61 bits that its library allows.
pub const MAX_PLAYERS: usize = 2_000;
pub const MAX_ROUNDS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unpairable {
    #[error("fewer than two players are left")]
    TooFewPlayers,
    #[error("a Swiss round takes at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    #[error("a Swiss tournament has at most {MAX_ROUNDS} rounds")]
    TooManyRounds,
    #[error("every pairing of the players who are left repeats a game or has a forbidden pair")]
    NoLegalPairing,
}

/// Makes the next round for the players who are `present`, with its boards from the top down.
///
/// The matching's library keeps about 75 bytes times the square of the field for as long as the
/// thread lives, which is 300 MB for 2,000 players. A server should pair on a thread of its own.
pub fn pair(
    table: &Crosstable,
    present: &[Player],
    forbidden: &[(Player, Player)],
) -> Result<Round, Unpairable> {
    let present: HashSet<Player> = present.iter().copied().collect();
    let seeded = table.seeding().into_iter().filter(|player| present.contains(player));
    let mut field: Vec<Entrant> = seeded
        .enumerate()
        .map(|(seed, player)| Entrant::new(table, player, seed, forbidden))
        .collect();
    if field.len() < 2 {
        return Err(Unpairable::TooFewPlayers);
    } else if field.len() > MAX_PLAYERS {
        return Err(Unpairable::TooManyPlayers);
    } else if table.rounds() >= MAX_ROUNDS {
        return Err(Unpairable::TooManyRounds);
    }
    field.sort_by_key(|entrant| Reverse(entrant.points));

    let mut byes = Vec::new();
    if field.len() % 2 == 1 {
        let place = choose_bye(&field).ok_or(Unpairable::NoLegalPairing)?;
        byes.push((field.remove(place).player, Bye::Paired));
    }

    let mut pairs = across_groups(&field).ok_or(Unpairable::NoLegalPairing)?;
    let floaters: HashSet<usize> =
        pairs.iter().flat_map(|&(higher, lower)| [higher, lower]).collect();
    let residents: Vec<usize> =
        (0..field.len()).filter(|place| !floaters.contains(place)).collect();
    for group in residents.chunk_by(|&a, &b| field[a].points == field[b].points) {
        pairs.extend(within_group(&field, group));
    }

    pairs.sort_by_key(|&(higher, lower)| {
        (Reverse((field[higher].points, field[lower].points)), higher)
    });
    let boards = pairs.into_iter().map(|(higher, lower)| {
        let (higher, lower) = (&field[higher], &field[lower]);
        Board::new(higher.player, higher.colours.against(&lower.colours, higher.seed), lower.player)
    });
    Ok(Round { boards: boards.collect(), byes })
}

/// The place of the lowest player who has had no bye, and without whom the rest can be paired.
/// Somebody has a second bye only if nobody can take a first.
fn choose_bye(field: &[Entrant]) -> Option<usize> {
    let bye = field.len();
    let pairs = cheapest(field.len() + 1, |a, b| {
        let (repeated, breach, height) = if b == bye {
            (field[a].byes, false, bye - 1 - a)
        } else if field[a].may_meet(&field[b]) {
            (0, field[a].colours.breach(&field[b].colours), 0)
        } else {
            return None;
        };
        Some([
            Penalty { cost: repeated, most: MAX_ROUNDS },
            Penalty::flag(breach),
            Penalty { cost: height, most: bye },
        ])
    });
    (pairs.len() * 2 > field.len())
        .then_some(pairs)?
        .into_iter()
        .find(|&(_, b)| b == bye)
        .map(|(a, _)| a)
}

/// Pairs the whole field, and returns the pairs whose points differ. Where the colours allow it,
/// the lowest of a group goes down to meet the highest of the next, unless either did so last time.
fn across_groups(field: &[Entrant]) -> Option<Vec<(usize, usize)>> {
    // Places further than this from the edge of a group are all alike, which keeps weights small.
    const EDGE: usize = 63;
    const FLOATED_AGAIN: usize = 2 * EDGE + 1;
    const DISAPPOINTED: usize = 3 * FLOATED_AGAIN;

    let mut above = Vec::new();
    let mut below = Vec::new();
    for group in field.chunk_by(|a, b| a.points == b.points) {
        above.extend((0..group.len()).map(|count| count.min(EDGE)));
        below.extend((0..group.len()).rev().map(|count| count.min(EDGE)));
    }
    let pairs = cheapest(field.len(), |a, b| {
        let (higher, lower) = (&field[a], &field[b]);
        let gap = (higher.points - lower.points) as usize;
        let mut taste = DISAPPOINTED * higher.colours.disappointment(&lower.colours);
        if gap > 0 {
            let again = usize::from(higher.floated == Some(Float::Down))
                + usize::from(lower.floated == Some(Float::Up));
            taste += FLOATED_AGAIN * again + below[a] + above[b];
        }
        higher.may_meet(lower).then_some([
            Penalty::flag(higher.colours.breach(&lower.colours)),
            Penalty { cost: gap * gap, most: (WIN as usize * MAX_ROUNDS).pow(2) },
            Penalty { cost: taste, most: DISAPPOINTED * (colours::MOST_DISAPPOINTMENT + 1) },
        ])
    });
    let complete = pairs.len() * 2 == field.len();
    complete
        .then(|| pairs.into_iter().filter(|&(a, b)| field[a].points != field[b].points).collect())
}

/// Pairs places with equal points, which are known to have a legal pairing among themselves.
fn within_group(field: &[Entrant], group: &[usize]) -> Vec<(usize, usize)> {
    let half = group.len() / 2;
    let pairs = cheapest(group.len(), |a, b| {
        let (higher, lower) = (&field[group[a]], &field[group[b]]);
        // The first of the top half should meet the first of the bottom half, and so on. If two of
        // one half must meet, the one who changes halves is as near the middle as can be.
        let exchange =
            |from_middle: usize, shift: usize| half * half + 2 * half * from_middle + shift * shift;
        let disorder = if b < half {
            exchange(half - 1 - b, a)
        } else if a >= half {
            exchange(a - half, group.len() - 1 - b)
        } else {
            (b - half).abs_diff(a).pow(2)
        };
        higher.may_meet(lower).then_some([
            Penalty::flag(higher.colours.breach(&lower.colours)),
            Penalty {
                cost: higher.colours.disappointment(&lower.colours),
                most: colours::MOST_DISAPPOINTMENT,
            },
            Penalty { cost: disorder, most: 4 * half * half },
        ])
    });
    pairs.into_iter().map(|(a, b)| (group[a], group[b])).collect()
}
