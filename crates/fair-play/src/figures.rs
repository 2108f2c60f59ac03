//! Summing up a player's choices.

use serde::{Deserialize, Serialize};

use crate::Play;

const MIN_TIMES: usize = 5;
/// It is added to each time, so that a premove is not endlessly quick beside the others.
const REACTION_S: f32 = 0.1;

/// How somebody has played where there was a real choice. The arbiter stores it as JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// How many there were.
    pub choices: u32,
    /// The share of them in which they made the engine's move.
    pub agreement: f32,
    /// The part of a win that one gave away, on average.
    pub loss: f32,
    /// The median time for one.
    pub usual_time_s: Option<f32>,
    /// The factor by which a time usually differs from that. People linger over hard moves, and
    /// whoever copies from an engine takes about as long over each.
    pub time_spread: Option<f32>,
}

impl Figures {
    /// Those of some games together.
    pub fn of<'a>(plays: impl IntoIterator<Item = &'a Play>) -> Self {
        let (mut choices, mut agreed, mut lost, mut times) = (0, 0, 0.0, Vec::new());
        for play in plays {
            (choices, agreed, lost) =
                (choices + play.choices, agreed + play.agreed, lost + play.lost);
            times.extend(play.times_ms.iter().map(|ms| *ms as f32 / 1000.0));
        }
        let usual_time_s = median(times.iter().copied()).filter(|_| times.len() >= MIN_TIMES);
        let spread = |usual: f32| {
            let factor = |time: &f32| ((time + REACTION_S) / (usual + REACTION_S)).ln().abs().exp();
            median(times.iter().map(factor))
        };
        let [agreement, loss] = [agreed as f32, lost].map(|sum| sum / choices.max(1) as f32);
        Self { choices, agreement, loss, usual_time_s, time_spread: usual_time_s.and_then(spread) }
    }
}

pub(crate) fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steady_times_have_no_spread_and_few_have_no_figure() {
        let of = |times_ms: &[u32]| {
            let play = Play { choices: 4, agreed: 1, lost: 0.2, times_ms: times_ms.into() };
            Figures::of([&play, &Play { choices: 4, agreed: 3, ..Play::default() }])
        };
        let (steady, varied) = (of(&[3000; 5]), of(&[400, 900, 1900, 3900, 30_000]));
        assert_eq!((steady.choices, steady.agreement, steady.loss), (8, 0.5, 0.025));
        assert_eq!((steady.usual_time_s, steady.time_spread), (Some(3.0), Some(1.0)));
        assert!(varied.time_spread.is_some_and(|spread| (spread - 2.0).abs() < 0.01));
        assert_eq!(of(&[3000; 4]).time_spread, None);
    }
}
