//! An event of fixed length, in which whoever is free is paired again at once.

use crate::{
    matching::{Penalty, cheapest},
    round::{Board, Colour, Outcome, Player, WIN},
};

/// After this many wins running, each game counts double, up to and including the first not won.
pub const STREAK: u32 = 2;

/// Players are matched this many at a time, so that the work grows only in step with the field.
const BATCH: usize = 64;

/// One player's games so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub points: u32,
    pub wins_running: u32,
    /// Games with White, less games with Black.
    pub colour_lead: i32,
    pub last_opponent: Option<Player>,
}

impl Sheet {
    pub fn is_on_streak(&self) -> bool {
        self.wins_running >= STREAK
    }

    /// Adds a game and returns its points. A win by forfeit is never doubled, and leaves a streak
    /// as it was.
    pub fn add(&mut self, opponent: Player, colour: Colour, outcome: Outcome) -> u32 {
        let mut points = outcome.points(colour);
        let won = points == WIN;
        if !outcome.is_forfeit() {
            points *= if self.is_on_streak() { 2 } else { 1 };
            self.wins_running += u32::from(won);
            self.colour_lead += if colour == Colour::White { 1 } else { -1 };
        }
        if !won {
            self.wins_running = 0;
        }
        self.points += points;
        self.last_opponent = Some(opponent);
        points
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Waiting {
    pub player: Player,
    /// The place in the standings.
    pub rank: usize,
    pub sheet: Sheet,
}

/// Pairs those who wait with others near them in the standings. Of an odd number, one who came
/// last waits on, so `waiting` must be in order of arrival.
///
/// Nobody meets their last opponent, unless those two are all the players who are `present`,
/// waiting or playing.
pub fn pair(
    waiting: &[Waiting],
    present: usize,
    may_meet: impl Fn(Player, Player) -> bool,
) -> Vec<Board> {
    // Gaps in the standings wider than this are all alike.
    const FAR: usize = 1_000;

    let allowed = |a: &Waiting, b: &Waiting| {
        let again =
            a.sheet.last_opponent == Some(b.player) || b.sheet.last_opponent == Some(a.player);
        (present <= 2 || !again) && may_meet(a.player, b.player)
    };
    let mut by_rank: Vec<usize> = (0..waiting.len()).collect();
    by_rank.sort_by_key(|&arrival| waiting[arrival].rank);

    let mut boards = Vec::new();
    let mut batch: Vec<usize> = Vec::new();
    for more in by_rank.chunks(BATCH) {
        batch.extend(more);
        let pairs = cheapest(batch.len(), |a, b| {
            let (higher, lower) = (&waiting[batch[a]], &waiting[batch[b]]);
            allowed(higher, lower).then_some([
                Penalty { cost: batch[a] + batch[b], most: 2 * waiting.len() },
                Penalty { cost: (lower.rank - higher.rank).min(FAR).pow(2), most: FAR * FAR },
            ])
        });
        let paired: Vec<usize> = pairs.iter().flat_map(|&(a, b)| [batch[a], batch[b]]).collect();
        boards.extend(pairs.iter().map(|&(a, b)| {
            let (higher, lower) = (&waiting[batch[a]], &waiting[batch[b]]);
            let colour = if higher.sheet.colour_lead < lower.sheet.colour_lead {
                Colour::White
            } else {
                Colour::Black
            };
            Board::new(higher.player, colour, lower.player)
        }));
        // Whoever is left over has another chance among the next batch.
        batch.retain(|arrival| !paired.contains(arrival));
    }
    boards
}
