//! The rounds so far, as a row for each player.

use std::cmp::Reverse;

use crate::round::{Bye, Colour, Outcome, Player, Round};

/// What one player did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Game { opponent: Player, colour: Colour, outcome: Option<Outcome> },
    Bye(Bye),
}

impl Cell {
    pub fn points(self) -> u32 {
        match self {
            Self::Game { colour, outcome, .. } => {
                outcome.map_or(0, |outcome| outcome.points(colour))
            }
            Self::Bye(bye) => bye.points(),
        }
    }

    /// The opponent and the player's own colour, if the two really sat down to play.
    pub fn played(self) -> Option<(Player, Colour)> {
        match self {
            Self::Game { outcome: Some(Outcome::Forfeit(_)), .. } | Self::Bye(_) => None,
            Self::Game { opponent, colour, .. } => Some((opponent, colour)),
        }
    }

    pub(crate) fn is_in_play(self) -> bool {
        matches!(self, Self::Game { outcome: None, .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRound {
    #[error("round {round} names player {player}, who has not entered")]
    Unknown { round: usize, player: Player },
    #[error("round {round} names player {player} twice")]
    Twice { round: usize, player: Player },
}

#[derive(Clone, Debug)]
pub struct Crosstable {
    ratings: Vec<Option<u32>>,
    rows: Vec<Vec<Cell>>,
    rounds: usize,
}

impl Crosstable {
    /// `ratings` has an item for everybody who ever entered, including those who have left.
    pub fn new(ratings: Vec<Option<u32>>, rounds: &[Round]) -> Result<Self, BadRound> {
        let mut rows = vec![Vec::with_capacity(rounds.len()); ratings.len()];
        for (round, Round { boards, byes }) in (1..).zip(rounds) {
            let games = boards.iter().flat_map(|board| {
                let game =
                    |opponent, colour| Cell::Game { opponent, colour, outcome: board.outcome };
                [
                    (board.white, game(board.black, Colour::White)),
                    (board.black, game(board.white, Colour::Black)),
                ]
            });
            for (player, cell) in
                games.chain(byes.iter().map(|&(player, bye)| (player, Cell::Bye(bye))))
            {
                let row = rows.get_mut(player).ok_or(BadRound::Unknown { round, player })?;
                if row.len() == round {
                    return Err(BadRound::Twice { round, player });
                }
                row.push(cell);
            }
            for row in &mut rows {
                row.resize(round, Cell::Bye(Bye::Zero));
            }
        }
        Ok(Self { ratings, rows, rounds: rounds.len() })
    }

    pub fn players(&self) -> usize {
        self.rows.len()
    }

    pub fn rounds(&self) -> usize {
        self.rounds
    }

    pub fn rating(&self, player: Player) -> Option<u32> {
        self.ratings[player]
    }

    pub fn row(&self, player: Player) -> &[Cell] {
        &self.rows[player]
    }

    pub fn points(&self, player: Player) -> u32 {
        self.points_after(player, self.rounds)
    }

    pub(crate) fn points_after(&self, player: Player, rounds: usize) -> u32 {
        self.rows[player][..rounds].iter().map(|cell| cell.points()).sum()
    }

    /// The players from the highest rating down, with the unrated last and equals in order of entry.
    pub fn seeding(&self) -> Vec<Player> {
        let mut players: Vec<Player> = (0..self.players()).collect();
        players.sort_by_key(|&player| Reverse(self.ratings[player]));
        players
    }
}
