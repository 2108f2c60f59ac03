//! The matches that set the house bots' strengths and ratings.

use std::num::NonZeroUsize;

use damka_bots::{HouseBot, Strength};
use damka_rules::{DrawRules, Variant};
use damka_search::Limits;

use crate::{
    SystemClock,
    matches::{Match, Openings, Player, Standing},
};

/// The scale's one fixed point: level 1 is taken for a child who has just learnt the rules.
const FIRST_RATING: i32 = 750;
const WEAKEST: Strength = Strength(100);
/// Level 10 thinks by the clock, so its strength would depend on the machine.
const STRONGEST: Strength = Strength(900);
/// The lead over the bot below that is aimed at, and the leads that are accepted.
const AIM: f64 = 155.0;
const ACCEPTED: std::ops::RangeInclusive<f64> = 105.0..=199.0;
/// About what a hundredth of a level is worth, for the first guesses.
const USUAL_SLOPE: f64 = 2.5;

/// One bot's place on a variant's ladder.
#[derive(Clone, Debug)]
pub struct Rung {
    /// What it was given.
    pub strength: Strength,
    /// That of the bot below, and the lead that their match showed.
    pub rating: i32,
    /// That match.
    pub standing: Standing,
}

/// Finds each bot a strength that is a step above the bot below, and rates it by a match of so many
/// pairs of games. A match that shows too small or too large a step is played again at another strength.
/// `report` hears of every match, with the upper bot and its strength.
pub fn ladder(
    variant: &Variant,
    pairs: u64,
    report: impl Fn(&HouseBot, Strength, &Standing),
) -> Vec<Rung> {
    let first = Rung { strength: WEAKEST, rating: FIRST_RATING, standing: Standing::default() };
    let (mut rungs, mut step) = (vec![first], AIM / USUAL_SLOPE);
    for (index, bots) in HouseBot::ALL.windows(2).enumerate() {
        let below = rungs[index].clone();
        let play = |strength, pairs, round: u64| {
            let players = [(strength, &bots[1]), (below.strength, &bots[0])];
            let players = players.map(|(strength, bot)| Player::Bot(strength, bot.manner));
            play_match(variant, players, pairs, round << 8 | index as u64)
        };
        // Each bot above keeps some room, where the levels are too close to fill the scale.
        let most = STRONGEST.0 - 30 * (HouseBot::ALL.len() - index - 2) as u32;
        let mut guess = f64::from(below.strength.0) + step;
        for round in 1.. {
            let strength = Strength((guess as u32).clamp(WEAKEST.0, most));
            // Short matches come first, and find the way cheaply.
            let is_trial = round <= 2;
            let standing = play(strength, if is_trial { pairs.div_ceil(5) } else { pairs }, round);
            report(&bots[1], strength, &standing);
            let lead = standing.elo()[1].clamp(-400.0, 600.0);
            let is_all_it_can = strength.0 == most && (1.0..*ACCEPTED.start()).contains(&lead);
            if !is_trial && (ACCEPTED.contains(&lead) || is_all_it_can) {
                step = (f64::from(strength.0) - f64::from(below.strength.0)).clamp(20.0, 120.0);
                rungs.push(Rung { strength, rating: below.rating + lead.round() as i32, standing });
                break;
            }
            guess = f64::from(strength.0) + (AIM - lead) / USUAL_SLOPE / 2.0;
        }
    }
    rungs
}

fn play_match(variant: &Variant, players: [Player; 2], pairs: u64, seed: u64) -> Standing {
    let terms = Match {
        variant: variant.clone(),
        draw_rules: DrawRules::House,
        players,
        limits: Limits::default(),
        clock: &SystemClock,
        openings: Openings::Start,
        pairs,
        seed,
        threads: NonZeroUsize::MIN,
    };
    terms.play(|_, _| true).expect("a bot needs no file and no other program")
}
