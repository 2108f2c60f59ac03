//! Where the games of a match begin.

use std::{collections::HashSet, io::Read};

use damka_rules::{DrawRules, Game, Variant, pdn};
use damka_search::{Engine, opening};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::SystemClock;

/// The most openings in a list.
const MAX_OPENINGS: usize = 200_000;

/// How the games of a match begin.
#[derive(Clone, Debug)]
pub enum Openings {
    /// From the start position, for players that vary their own games.
    Start,
    /// After a few noisy moves that leave one side ahead, since equals draw nearly every level game.
    Unbalanced,
    /// Each of these in turn, and then again.
    Listed(Vec<Game>),
}

/// Why there is no list of openings.
#[derive(Debug, thiserror::Error)]
pub enum NoOpenings {
    /// A game of the file can't be read.
    #[error(transparent)]
    Damaged(#[from] pdn::Error),
    /// The game with this number can't be played on.
    #[error("Opening {0} is over already, or sets up a position between its moves.")]
    Unplayable(usize),
    /// There are none, or too many.
    #[error("A match takes from 1 to {MAX_OPENINGS} openings.")]
    Count,
}

impl Openings {
    /// The games of a PDN file, each played on from its end, in an order that follows from `seed`.
    pub fn read(
        file: impl Read,
        variant: &Variant,
        draw_rules: DrawRules,
        seed: u64,
    ) -> Result<Openings, NoOpenings> {
        let records = pdn::read_games(file, Some(variant.clone())).take(MAX_OPENINGS + 1);
        let games = (1..).zip(records).map(|(number, record)| {
            replay(&record?, draw_rules).ok_or(NoOpenings::Unplayable(number))
        });
        Openings::shuffled(games.collect::<Result<_, _>>()?, seed)
    }

    /// Every position that so many plies can reach, which no player has had a say in.
    pub fn after_plies(
        plies: u32,
        variant: &Variant,
        draw_rules: DrawRules,
        seed: u64,
    ) -> Result<Openings, NoOpenings> {
        let start = vec![Game::from_start(variant, draw_rules)];
        let games = (0..plies).try_fold(start, |games, _| a_ply_further(&games))?;
        Openings::shuffled(games, seed)
    }

    fn shuffled(mut games: Vec<Game>, seed: u64) -> Result<Openings, NoOpenings> {
        games.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let is_fit = (1..=MAX_OPENINGS).contains(&games.len());
        is_fit.then_some(Openings::Listed(games)).ok_or(NoOpenings::Count)
    }

    pub(crate) fn pick(
        &self,
        variant: &Variant,
        draw_rules: DrawRules,
        seed: u64,
        pair: u64,
    ) -> Game {
        match self {
            Openings::Start => Game::from_start(variant, draw_rules),
            Openings::Unbalanced => {
                let (engine, seed) =
                    (&mut Engine::new(0, &SystemClock), seed.rotate_left(32) ^ pair);
                opening::unbalanced(engine, Game::from_start(variant, draw_rules), seed)
            }
            Openings::Listed(games) => games[pair as usize % games.len()].clone(),
        }
    }
}

/// One game for each position that is a move on from one of `games`, and in which play goes on.
pub fn a_ply_further(games: &[Game]) -> Result<Vec<Game>, NoOpenings> {
    let (mut seen, mut next) = (HashSet::new(), Vec::new());
    for game in games {
        for legal in game.legal_moves() {
            let mut game = game.clone();
            game.play_legal(legal);
            if game.outcome().is_none() && seen.insert(game.position().hash()) {
                next.push(game);
            }
        }
        if next.len() > MAX_OPENINGS {
            return Err(NoOpenings::Count);
        }
    }
    Ok(next)
}

fn replay(record: &pdn::Record, draw_rules: DrawRules) -> Option<Game> {
    let mut game =
        Game::new(record.start().clone(), draw_rules).ok().filter(|_| !record.has_setups())?;
    record.main_line().try_for_each(|played| game.play(played.clone())).ok()?;
    game.outcome().is_none().then_some(game)
}
