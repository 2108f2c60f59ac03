//! Measures how many players who use an engine are found, and how many honest ones are suspected.
//! The file holds one tournament, whose players are taken to be honest and of one strength.
//!
//! ```sh
//! cargo run --release -p damka-fair-play --example detection -- russian tournament.pdn
//! ```

use std::{collections::BTreeMap, env, error::Error, fs::File, sync::atomic::AtomicBool};

use damka_fair_play::{
    Comparison, Examination, Figures, LINES, MAX_GAMES, MAX_PEERS, MIN_CHOICES, NODES, Play,
};
use damka_lab::SystemClock;
use damka_rules::{DrawRules, Game, Variant, pdn};
use damka_search::{Engine, Level, Limits, Turn};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// The games that are played for each kind of player. A player is a random choice of 20 of them.
const GAMES: usize = 120;
const PLAYERS: usize = 2000;
/// A cheat's search is not the arbiter's: it is larger, and for one line.
const CHEATS_NODES: u64 = 150_000;
static NEVER: AtomicBool = AtomicBool::new(false);

struct Bench {
    variant: Variant,
    engine: Engine,
    random: Xoshiro256PlusPlus,
}

fn main() -> Result<(), Box<dyn Error>> {
    let [variant, path] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("Give a variant, and the PDN file of a tournament in it.".into());
    };
    let (engine, random) = (Engine::new(0, &SystemClock), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut bench = Bench { variant: Variant::by_id(variant)?, engine, random };

    let people = bench.people(File::open(path)?)?;
    let suspected = (0..people.len())
        .filter(|&at| is_suspected(&people[at], &[&people[..at], &people[at + 1..]].concat()));
    println!("the tournament: {} of {} players are suspected", suspected.count(), people.len());
    println!(
        "their middle: {:?}",
        Comparison::new(&Figures::default(), &people).map(|it| it.median)
    );

    let mut honest = BTreeMap::new();
    for level in 4..=8 {
        honest.insert(level, bench.plays(Level::new(level)?, 0.0));
    }
    for level in [5, 7] {
        for share in [0.0, 1.0 / 3.0, 1.0] {
            let plays = if share == 0.0 {
                honest[&level].clone()
            } else {
                bench.plays(Level::new(level)?, share)
            };
            let [mut among_equals, mut among_people] = [0; 2];
            for _ in 0..PLAYERS {
                // Players of one rating differ in style, so the peers are of three levels.
                let mut player_near = || {
                    let near = bench.random.random_range(level - 1..=level + 1);
                    bench.player(&honest[&near])
                };
                let peers = Vec::from_iter((0..MAX_PEERS).map(|_| player_near()));
                let own = if share == 0.0 { player_near() } else { bench.player(&plays) };
                among_equals += usize::from(is_suspected(&own, &peers));
                among_people += usize::from(is_suspected(&own, &people));
            }
            let Figures { choices, agreement, loss, .. } = Figures::of(&plays);
            println!(
                "level {level}, engine on {share:.2}: {:.1} choices a game, agreement {agreement:.2}, loss {loss:.3}; \
                 of {PLAYERS}, {among_equals} are suspected among equals and {among_people} among the tournament's",
                choices as f32 / plays.len() as f32,
            );
        }
    }
    Ok(())
}

fn is_suspected(own: &Figures, peers: &[Figures]) -> bool {
    Comparison::new(own, peers).is_some_and(|comparison| comparison.is_suspicious)
}

impl Bench {
    /// Those of the tournament's players who had enough choices.
    fn people(&mut self, file: File) -> Result<Vec<Figures>, Box<dyn Error>> {
        let mut plays = BTreeMap::<_, Vec<_>>::new();
        for record in pdn::read_games(file, Some(self.variant.clone())) {
            let record = record?;
            let mut game = Game::from_start(&self.variant, DrawRules::Federation);
            for played in record.main_line() {
                if game.outcome().is_none() {
                    game.play(played.clone())?;
                }
            }
            for (side, play) in self.variant.clone().sides().iter().zip(self.examine(&game)) {
                let name = record.tag(side.title()).ok_or("A game lacks a player's name.")?;
                plays.entry(name.to_owned()).or_default().push(play);
            }
        }
        let figures = plays.values().map(|plays| Figures::of(plays.iter().take(MAX_GAMES)));
        Ok(figures.filter(|it| it.choices >= MIN_CHOICES).collect())
    }

    /// How a player of this level, who asks the engine on a share of the moves, plays against an honest one.
    fn plays(&mut self, level: Level, share: f64) -> Vec<Play> {
        let mut plays = Vec::new();
        for number in 0..GAMES {
            let (seat, mut game) = (number % 2, Game::from_start(&self.variant, DrawRules::House));
            while game.outcome().is_none() {
                let is_own_turn = game.position().turn() == self.variant.sides()[seat];
                let choice = if is_own_turn && self.random.random_bool(share) {
                    self.engine.forget(4 * CHEATS_NODES as usize);
                    self.engine.search(
                        &game,
                        &Limits { nodes: Some(CHEATS_NODES), ..Limits::default() },
                        &NEVER,
                    )
                } else {
                    self.engine.choose_move(
                        &game,
                        Turn { level, max_time: None, seed: self.random.random() },
                        &NEVER,
                    )
                };
                game.play_legal(choice.expect("the game goes on").best().clone());
            }
            let both = self.examine(&game).into_iter().enumerate();
            plays.extend(both.filter(|(at, _)| share == 0.0 || *at == seat).map(|(_, play)| play));
        }
        plays
    }

    fn player(&mut self, plays: &[Play]) -> Figures {
        Figures::of(plays.sample(&mut self.random, MAX_GAMES))
    }

    /// As the arbiter does it. The plays are in the order of the variant's sides.
    fn examine(&mut self, game: &Game) -> Vec<Play> {
        let mut examination =
            Examination::new(Game::from_start(&self.variant, game.draw_rules()), game.moves(), &[]);
        let limits = Limits { nodes: Some(NODES), ..Limits::default() };
        while let Some(question) = examination.question() {
            self.engine.forget(4 * NODES as usize);
            let analysis =
                self.engine.analyse(question.game, &limits, LINES as usize, &NEVER, drop);
            let lines = analysis.expect("a question is about a game that goes on").lines;
            let place = lines.iter().position(|line| question.is_about(&line.moves[0]));
            examination.answer(&Vec::from_iter(lines.iter().map(|line| line.score)), place);
        }
        self.variant.sides().iter().map(|side| examination.play_of(*side).clone()).collect()
    }
}
