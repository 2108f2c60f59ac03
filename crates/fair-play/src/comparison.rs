//! A player beside those who are nearest in rating. Medians are used throughout, so a few cheats
//! among those others change little.

use crate::{Figures, figures::median};

/// A player's figures come from their latest games, up to this many.
pub const MAX_GAMES: usize = 20;
/// With fewer choices, a player is neither suspected nor anybody's peer.
pub const MIN_CHOICES: u32 = 100;
/// How many others a player is compared with, if there are so many.
pub const MAX_PEERS: usize = 40;
const MIN_PEERS: usize = 10;
/// The standard deviations above the peers from which a moderator is asked to look.
const SUSPICIOUS: f32 = 3.0;
/// In a normal distribution, the standard deviation is this many times the median one.
const PER_MEDIAN_DEVIATION: f32 = 1.4826;

/// How a player stands among their peers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    /// Each figure of the middling peer.
    pub median: Figures,
    /// How many standard deviations the player's agreement with the engine is above that.
    pub deviation: f32,
    /// Whether that is a ground for a look.
    pub is_suspicious: bool,
}

impl Comparison {
    /// There is none with too few peers.
    pub fn new(own: &Figures, peers: &[Figures]) -> Option<Self> {
        if peers.len() < MIN_PEERS {
            return None;
        }
        let middle =
            |figure: &dyn Fn(&Figures) -> Option<f32>| median(peers.iter().filter_map(figure));
        let median = Figures {
            choices: middle(&|it| Some(it.choices as f32))? as u32,
            agreement: middle(&|it| Some(it.agreement))?,
            loss: middle(&|it| Some(it.loss))?,
            usual_time_s: middle(&|it| it.usual_time_s),
            time_spread: middle(&|it| it.time_spread),
        };
        // Players differ, and so do one player's runs of games. The peers' spread holds both, but
        // the player's own luck may be greater than theirs, as it is with fewer choices.
        let luck =
            |choices: u32| median.agreement * (1.0 - median.agreement) / choices.max(1) as f32;
        let spread =
            PER_MEDIAN_DEVIATION * middle(&|it| Some((it.agreement - median.agreement).abs()))?;
        let variance = (spread * spread - luck(median.choices)).max(0.0) + luck(own.choices);
        let deviation = (own.agreement - median.agreement) / variance.max(f32::EPSILON).sqrt();
        let is_suspicious =
            own.choices >= MIN_CHOICES && deviation >= SUSPICIOUS && own.loss < median.loss;
        Some(Self { median, deviation, is_suspicious })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn figures(choices: u32, agreement: f32, loss: f32) -> Figures {
        Figures { choices, agreement, loss, ..Figures::default() }
    }

    #[test]
    fn it_takes_enough_choices_enough_peers_a_high_agreement_and_a_low_loss() {
        let mut peers =
            Vec::from_iter((0..20).map(|at| figures(300, 0.3 + 0.005 * at as f32, 0.04)));
        // Cheats among the peers don't hide another.
        peers.extend([figures(300, 0.9, 0.0); 3]);
        let is_suspicious = |own| Comparison::new(&own, &peers).unwrap().is_suspicious;
        assert!(is_suspicious(figures(300, 0.6, 0.01)));
        for honest in [figures(300, 0.42, 0.01), figures(300, 0.6, 0.05), figures(99, 0.9, 0.0)] {
            assert!(!is_suspicious(honest), "{honest:?}");
        }
        assert_eq!(Comparison::new(&figures(300, 0.9, 0.0), &peers[..9]), None);
    }
}
