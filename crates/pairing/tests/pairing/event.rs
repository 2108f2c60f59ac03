//! Made-up events for the tests and the benchmark.

use damka_pairing::{Bye, Colour, Crosstable, Outcome, Player, Round};
use rand::{RngExt, SeedableRng, rngs::StdRng};

/// A Swiss event whose results follow the ratings, and whose players come and go.
pub(crate) struct Event {
    random: StdRng,
    /// The chance that a game is forfeited, and that somebody leaves or enters before a round.
    unrest: f64,
    ratings: Vec<Option<u32>>,
    rounds: Vec<Round>,
    pub(crate) present: Vec<Player>,
    pub(crate) forbidden: Vec<(Player, Player)>,
}

impl Event {
    pub(crate) fn new(seed: u64, players: usize, unrest: f64) -> Self {
        let random = StdRng::seed_from_u64(seed);
        let mut event = Self {
            random,
            unrest,
            ratings: vec![],
            rounds: vec![],
            present: vec![],
            forbidden: vec![],
        };
        for _ in 0..players {
            event.enter();
        }
        event
    }

    pub(crate) fn table(&self) -> Crosstable {
        Crosstable::new(self.ratings.clone(), &self.rounds).expect("every round is well formed")
    }

    fn enter(&mut self) {
        let player = self.ratings.len();
        self.ratings.push(Some(self.random.random_range(900..2400)));
        self.present.push(player);
        for round in &mut self.rounds {
            round.byes.push((player, Bye::Half));
        }
    }

    pub(crate) fn play(&mut self, mut round: Round) {
        for board in &mut round.boards {
            let rating = |player: Player| f64::from(self.ratings[player].unwrap_or_default());
            let expected =
                1.0 / (1.0 + 10_f64.powf((rating(board.black) - rating(board.white)) / 400.0));
            let winner =
                if self.random.random_bool(expected) { Colour::White } else { Colour::Black };
            board.outcome = Some(if self.random.random_bool(self.unrest / 4.0) {
                Outcome::Forfeit(self.random.random_bool(0.8).then_some(winner))
            } else if self.random.random_bool(0.3) {
                Outcome::Draw
            } else {
                Outcome::Won(winner)
            });
        }
        self.rounds.push(round);

        if self.random.random_bool(self.unrest) {
            self.present.remove(self.random.random_range(0..self.present.len()));
        }
        if self.random.random_bool(self.unrest) {
            self.enter();
        }
        let pair = [(); 2].map(|()| self.random.random_range(0..self.ratings.len()));
        if pair[0] != pair[1] && self.random.random_bool(self.unrest) {
            self.forbidden.push(pair.into());
        }
    }
}
