//! Quick games of the engine against itself, and the samples that they yield.

use std::sync::atomic::AtomicBool;

use damka_rules::{
    DrawRules, Game, Variant,
    fast::{Generator, Root, Visitor},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::sample::Sample;
use crate::{
    Engine, Limits,
    engine::plan,
    score::{MAN, Score, expected_result, is_decisive},
    search::Plan,
    whim::Whim,
};

const TABLE_BYTES: usize = 1 << 18;

/// A game begins with up to this many loose moves, and has one now and then after that. A search
/// meets far more bad positions than a good game does, and has to know them for what they are.
const LOOSE_OPENING: usize = 12;
const LOOSE_PERCENT: u32 = 3;
const LOOSENESS: [Score; 4] = [MAN / 4, MAN / 2, MAN, 3 * MAN];

/// The share of a position's target that comes from the next one's; the rest is its own score.
/// Results are true but noisy, and scores are steady but only as good as the weights.
const TRUST_IN_SEQUEL: f32 = 0.9;

/// Most games stop once one side has been this far ahead for some plies. The rest are played out,
/// so that such leads are learned too.
const HOPELESS: Score = 3 * MAN;
const HOPELESS_PLIES: u32 = 4;
const PLAYED_OUT_PERCENT: u32 = 15;

/// A game stops when neither side has had more than this for so many idle plies.
const LEVEL: Score = MAN / 8;
const LEVEL_PLIES: u32 = 10;

const MAX_PLIES: usize = 500;

/// One ply of a game.
struct Ply {
    /// `None` for a forced or a loose move.
    expected: Option<f32>,
    is_loose: bool,
    sample: Option<(damka_rules::fast::BitPosition<u128>, [usize; 2])>,
}

/// Plays the game that follows from `seed`, searching about `nodes` for each move.
pub(super) fn play(engine: &mut Engine, variant: &Variant, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(variant.start(), DrawRules::Federation).expect("a start is playable");
    let opening = random.random_range(LOOSE_OPENING / 3..=LOOSE_OPENING);
    let is_played_out = random.random_ratio(PLAYED_OUT_PERCENT, 100);
    let (mut plies, mut hopeless, mut level) = (Vec::new(), 0, 0);
    engine.forget(TABLE_BYTES);
    while game.outcome().is_none() && plies.len() < MAX_PLIES {
        let mut legal = game.legal_moves();
        if legal.len() == 1 {
            plies.push(Ply { expected: None, is_loose: false, sample: None });
            game.play_legal(legal.swap_remove(0));
            continue;
        }
        let is_loose = plies.len() < opening || random.random_ratio(LOOSE_PERCENT, 100);
        let looseness = if plies.len() < opening { &LOOSENESS[..3] } else { &LOOSENESS };
        let spread = *looseness.choose(&mut random).filter(|_| is_loose).unwrap_or(&0);
        let enough_nodes = if is_loose { nodes / 8 } else { nodes / 2 };
        let limits = Limits { nodes: Some(8 * nodes), ..Limits::default() };
        let plan = Plan { enough_nodes, ..plan(&limits, Whim::new(spread, random.random())) };
        let finding = engine.think(&game, &limits, plan, &AtomicBool::new(false), None);
        let (score, line) = finding.expect("the game goes on").lines.swap_remove(0);

        let (steps, idle_plies) = game.visit(Survey);
        let is_sample = !is_loose && !legal[0].is_capture();
        plies.push(Ply {
            expected: (!is_loose).then(|| expected_result(score)),
            is_loose,
            sample: is_sample.then(|| (game.position().bits(), steps)),
        });
        hopeless = if !is_loose && score.abs() >= HOPELESS { hopeless + 1 } else { 0 };
        level = if idle_plies > 0 && score.abs() <= LEVEL { level + 1 } else { 0 };
        let is_decided = hopeless >= HOPELESS_PLIES || hopeless > 0 && is_decisive(score);
        if is_decided && !is_played_out || level >= LEVEL_PLIES {
            return samples(&plies, None);
        }
        legal.retain(|legal| legal.to_bits::<u128>() == line[0]);
        game.play_legal(legal.swap_remove(0));
    }
    let mover = game.position().turn();
    let result = |winner: Option<_>| winner.map_or(0.5, |winner| f32::from(winner == mover));
    samples(&plies, game.outcome().map(|outcome| result(outcome.winner)))
}

/// Works back from the `result` for the side to move after the last ply.
fn samples(plies: &[Ply], result: Option<f32>) -> Vec<Sample> {
    let (mut samples, mut target) = (Vec::new(), result);
    for ply in plies.iter().rev() {
        // What followed a loose move says nothing of the positions before it.
        let sequel = target.filter(|_| !ply.is_loose).map(|theirs| 1.0 - theirs);
        target = match (ply.expected, sequel) {
            (Some(own), Some(sequel)) => Some(own + TRUST_IN_SEQUEL * (sequel - own)),
            (own, sequel) => own.or(sequel),
        };
        if let (Some((position, steps)), Some(target)) = (&ply.sample, target) {
            samples.push(Sample::new(position, *steps, target));
        }
    }
    samples
}

/// Both sides' steps, and the idle plies.
struct Survey;

impl Visitor for Survey {
    type Output = ([usize; 2], u32);

    fn visit<G: Generator>(self, generator: G, root: Root<'_, G::Bits>) -> Self::Output {
        let position = root.node.position();
        let steps = [*position, position.passed()].map(|turn| generator.count_steps(&turn));
        (steps, root.node.idle_plies())
    }
}
