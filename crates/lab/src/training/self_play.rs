//! Quick games of the engine against itself, and the samples that they yield.

use damka_rules::{
    DrawRules, Game, Variant,
    fast::{Generator, Root, Visitor},
};
use damka_search::{Engine, Limits, MAN, Noise, expected_result, plies_to_end};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::sample::Sample;

const TABLE_BYTES: usize = 1 << 18;

/// A game begins with up to this many noisy moves, and has one now and then after that. A search
/// meets far more bad positions than a good game does, and has to know them for what they are.
const NOISY_OPENING: usize = 12;
const NOISY_PERCENT: u32 = 3;
const SPREADS: [i32; 4] = [MAN / 4, MAN / 2, MAN, 3 * MAN];

/// The share of a position's target that comes from the next one's; the rest is its own score.
/// Results are true but noisy, and scores are steady but only as good as the weights.
const NEXT_TARGET_SHARE: f32 = 0.9;

/// Most games stop once one side has been this far ahead for some plies. The rest are played out,
/// so that such leads are learned too.
const HOPELESS: i32 = 3 * MAN;
const HOPELESS_PLIES: u32 = 4;
const PLAYED_OUT_PERCENT: u32 = 15;

/// A game stops when neither side has had more than this for so many idle plies.
const LEVEL: i32 = MAN / 8;
const LEVEL_PLIES: u32 = 10;

const MAX_PLIES: usize = 500;

/// One ply of a game.
struct Ply {
    /// `None` for a forced or a noisy move.
    expected: Option<f32>,
    is_noisy: bool,
    sample: Option<(damka_rules::fast::BitPosition<u128>, [usize; 2])>,
}

/// Plays the game that follows from `seed`, searching about `nodes` for each move.
pub(super) fn play(engine: &mut Engine, variant: &Variant, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::from_start(variant, DrawRules::Federation);
    let opening = random.random_range(NOISY_OPENING / 3..=NOISY_OPENING);
    let is_played_out = random.random_ratio(PLAYED_OUT_PERCENT, 100);
    let (mut plies, mut hopeless, mut level) = (Vec::new(), 0, 0);
    engine.forget(TABLE_BYTES);
    while game.outcome().is_none() && plies.len() < MAX_PLIES {
        let mut legal = game.legal_moves();
        if legal.len() == 1 {
            plies.push(Ply { expected: None, is_noisy: false, sample: None });
            game.play_legal(legal.swap_remove(0));
            continue;
        }
        let is_noisy = plies.len() < opening || random.random_ratio(NOISY_PERCENT, 100);
        let spreads = if plies.len() < opening { &SPREADS[..3] } else { &SPREADS };
        let spread = *spreads.choose(&mut random).filter(|_| is_noisy).unwrap_or(&0);
        let enough_nodes = if is_noisy { nodes / 8 } else { nodes / 2 };
        let limits = Limits { nodes: Some(8 * nodes), ..Limits::default() };
        let noise = Noise::new(spread, random.random());
        let found = engine.search_with_noise(&game, &limits, noise, enough_nodes);
        let (score, chosen) = found.expect("the game goes on");

        let (steps, idle_plies) = game.visit(StepCounts);
        let is_sample = !is_noisy && !legal[0].is_capture();
        plies.push(Ply {
            expected: (!is_noisy).then(|| expected_result(score)),
            is_noisy,
            sample: is_sample.then(|| (game.position().bits(), steps)),
        });
        hopeless = if !is_noisy && score.abs() >= HOPELESS { hopeless + 1 } else { 0 };
        level = if idle_plies > 0 && score.abs() <= LEVEL { level + 1 } else { 0 };
        let is_decided =
            hopeless >= HOPELESS_PLIES || hopeless > 0 && plies_to_end(score).is_some();
        if is_decided && !is_played_out || level >= LEVEL_PLIES {
            return samples(&plies, None);
        }
        legal.retain(|legal| legal.to_bits::<u128>() == chosen);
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
        // What followed a noisy move says nothing of the positions before it.
        let next_target = target.filter(|_| !ply.is_noisy).map(|theirs| 1.0 - theirs);
        target = match (ply.expected, next_target) {
            (Some(own), Some(next_target)) => Some(own + NEXT_TARGET_SHARE * (next_target - own)),
            (own, next_target) => own.or(next_target),
        };
        if let (Some((position, steps)), Some(target)) = (&ply.sample, target) {
            samples.push(Sample::new(position, *steps, target));
        }
    }
    samples
}

/// Both sides' steps, and the idle plies.
struct StepCounts;

impl Visitor for StepCounts {
    type Output = ([usize; 2], u32);

    fn visit<G: Generator>(self, generator: G, root: Root<'_, G::Bits>) -> Self::Output {
        let position = root.node.position();
        let steps = [*position, position.passed()].map(|turn| generator.count_steps(&turn));
        (steps, root.node.idle_plies())
    }
}
