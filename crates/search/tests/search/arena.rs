//! Seeded games between levels and scripted players.

use std::sync::atomic::AtomicBool;

use damka_rules::{DrawRules, Game, Move, Position, Side, Variant};
use damka_search::{Level, Limits, choose_move};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Player {
    Computer(Level),
    Random,
    /// Moves at random, but not so that the opponent can capture, if it can help that.
    Careful,
}

impl Player {
    fn choose(self, game: &Game, random: &mut Xoshiro256PlusPlus) -> Move {
        let mut moves = game.legal_moves();
        match self {
            Player::Computer(level) => {
                let limits = Limits { level, max_time: None, seed: random.random() };
                let choice = choose_move(game, limits, &AtomicBool::new(false));
                return choice.expect("the game goes on").best;
            }
            Player::Random => {}
            Player::Careful => {
                let is_safe = |played: &Move| !must_capture(&game.position().play(played));
                if moves.iter().any(is_safe) {
                    moves.retain(is_safe);
                }
            }
        }
        moves.swap_remove(random.random_range(0..moves.len()))
    }
}

fn must_capture(position: &Position) -> bool {
    position.legal_moves().iter().any(Move::is_capture)
}

/// The results of a match, for its first player.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
}

impl Tally {
    pub(crate) fn percent(self) -> u32 {
        (100 * self.wins + 50 * self.draws) / (self.wins + self.draws + self.losses).max(1)
    }
}

/// Plays a game to its end, and returns the winner.
pub(crate) fn play_out(mut game: Game, white: Player, black: Player, seed: u64) -> Option<Side> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome.winner;
        }
        let player = if game.position().turn() == Side::White { white } else { black };
        game.play(player.choose(&game, &mut random));
    }
}

/// Plays from the start position, changing sides after every game.
pub(crate) fn play_match(variant: &Variant, first: Player, second: Player, games: u64) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..games {
        let game = Game::new(variant.start(), DrawRules::House).expect("a start is playable");
        let (side, white, black) =
            if seed % 2 == 0 { (Side::White, first, second) } else { (Side::Black, second, first) };
        match play_out(game, white, black, seed) {
            None => tally.draws += 1,
            Some(winner) if winner == side => tally.wins += 1,
            Some(_) => tally.losses += 1,
        }
    }
    tally
}
