//! A position with its expected result, from which the weights are learned.

use damka_rules::{Side, fast::BitPosition};

/// A position without a capture, and the result that its side to move can expect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sample {
    /// White's pieces, Black's and the kings.
    sets: [[u8; 16]; 3],
    white_moves: bool,
    /// The mover's steps, and then the other side's.
    pub(super) steps: [u8; 2],
    target: u16,
}

impl Sample {
    pub(super) const BYTES: usize = 53;

    pub(super) fn new(position: &BitPosition<u128>, steps: [usize; 2], target: f32) -> Sample {
        let sets = [position.side(Side::White), position.side(Side::Black), position.kings()];
        Sample {
            sets: sets.map(u128::to_le_bytes),
            white_moves: position.turn() == Side::White,
            steps: steps.map(|count| count.min(255) as u8),
            target: (target * f32::from(u16::MAX)).round() as u16,
        }
    }

    pub(super) fn position(&self) -> BitPosition<u128> {
        let [white, black, kings] = self.sets.map(u128::from_le_bytes);
        BitPosition::new(
            white,
            black,
            kings,
            if self.white_moves { Side::White } else { Side::Black },
        )
    }

    /// From 0 for a loss to 1 for a win.
    pub(super) fn target(&self) -> f32 {
        f32::from(self.target) / f32::from(u16::MAX)
    }

    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.sets.as_flattened());
        bytes.extend([self.white_moves.into(), self.steps[0], self.steps[1]]);
        bytes.extend(self.target.to_le_bytes());
    }

    pub(super) fn read(bytes: &[u8; Sample::BYTES]) -> Sample {
        let [.., white_moves, own, enemy, low, high] = *bytes;
        Sample {
            sets: std::array::from_fn(|set| std::array::from_fn(|byte| bytes[16 * set + byte])),
            white_moves: white_moves != 0,
            steps: [own, enemy],
            target: u16::from_le_bytes([low, high]),
        }
    }
}
