//! The colour that a player is due, and who has which when two meet.

use crate::round::Colour;

pub(super) const MOST_DISAPPOINTMENT: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// The colours are level, and the player would like a change.
    Mild,
    /// The player has had the other colour once more.
    Strong,
    /// The other colour would be the third running, or put it three ahead.
    Absolute,
}

/// The colours of the games that a player has really played.
pub(super) struct Colours {
    history: Vec<Colour>,
    lead: usize,
    due: Option<(Colour, Claim)>,
}

impl Colours {
    pub(super) fn new(history: Vec<Colour>) -> Self {
        let whites = history.iter().filter(|&&colour| colour == Colour::White).count();
        let blacks = history.len() - whites;
        let lead = whites.abs_diff(blacks);
        let rarer = if whites < blacks { Colour::White } else { Colour::Black };
        let due = match history[..] {
            [] => None,
            _ if lead > 1 => Some((rarer, Claim::Absolute)),
            [.., before, last] if before == last => Some((!last, Claim::Absolute)),
            _ if lead == 1 => Some((rarer, Claim::Strong)),
            [.., last] => Some((!last, Claim::Mild)),
        };
        Self { history, lead, due }
    }

    /// The claim that must be refused if the two meet, which is the weaker of two to one colour.
    fn refused(&self, other: &Self) -> Option<Claim> {
        let ((colour, claim), (other_colour, other_claim)) = self.due.zip(other.due)?;
        (colour == other_colour).then_some(claim.min(other_claim))
    }

    /// Whether a game between the two would break the rule on colours for one of them.
    pub(super) fn breach(&self, other: &Self) -> bool {
        self.refused(other) == Some(Claim::Absolute)
    }

    /// Two refusals of a mild claim are worse than one of a strong claim.
    pub(super) fn disappointment(&self, other: &Self) -> usize {
        match self.refused(other) {
            None => 0,
            Some(Claim::Mild) => 2,
            Some(Claim::Strong | Claim::Absolute) => MOST_DISAPPOINTMENT,
        }
    }

    /// This player's colour against a `lower` one. The stronger claim wins. Between equal claims,
    /// the two swap the colours of the last time that they differed, or else the higher player has
    /// their way. If neither has played, the colours alternate down the seeds.
    pub(super) fn against(&self, lower: &Self, seed: usize) -> Colour {
        match (self.due, lower.due) {
            (None, None) if seed.is_multiple_of(2) => Colour::White,
            (None, None) => Colour::Black,
            (Some((colour, _)), None) => colour,
            (None, Some((colour, _))) => !colour,
            (Some((colour, _)), Some((other, _))) if colour != other => colour,
            (Some((colour, claim)), Some((_, other_claim))) => {
                let (strength, other_strength) = ((claim, self.lead), (other_claim, lower.lead));
                if strength != other_strength {
                    return if strength > other_strength { colour } else { !colour };
                }
                let mut past = self.history.iter().rev().zip(lower.history.iter().rev());
                past.find(|(own, other)| own != other).map_or(colour, |(_, &other)| other)
            }
        }
    }
}
