//! The learned weights of a variant, and the format of their file.

use std::io::{self, Read};

use damka_rules::{Goal, Variant};

use super::layout::Layout;
use crate::{gzip, score::MAN};

/// Weights are in this many parts of a point of score.
pub const WEIGHT_PARTS: i32 = 4;

/// A scale of this much more than zero doubles the sum.
pub const WHOLE_SCALE: i32 = 256;

/// The worth of a feature to its side: in the opening and in the ending, then what having the move
/// adds to each. The side that waits has that taken off.
pub type Weight = [i16; 4];

/// The numbers of an evaluation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    pub(crate) variant: Variant,
    pub(crate) values: Vec<Weight>,
}

impl Weights {
    /// An evaluation that only counts pieces: against their owner, where the aim is to lose them.
    pub fn material(variant: &Variant) -> Weights {
        let man =
            (MAN * WEIGHT_PARTS) as i16 * if variant.goal() == Goal::Giveaway { -1 } else { 1 };
        let king = if variant.kings_fly() { 3 * man } else { man * 7 / 5 };
        let mut values = vec![Weight::default(); Layout::new(variant).len()];
        values[Layout::MAN] = [man, man, 0, 0];
        values[Layout::KING] = [king, king, 0, 0];
        Weights { variant: variant.clone(), values }
    }

    /// The variant that they are for.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The weights, in the order of the variant's [`Layout`].
    pub fn values(&self) -> &[Weight] {
        &self.values
    }

    /// The same, for training to change.
    pub fn values_mut(&mut self) -> &mut [Weight] {
        &mut self.values
    }

    /// Reads what [`Weights::to_bytes`] wrote for this variant. Any damage is an error.
    pub fn read(variant: &Variant, source: impl Read) -> io::Result<Weights> {
        let len = Layout::new(variant).len();
        let planes = gzip::unpack(source, &title(variant), 8 * len)?;
        if planes.len() != 8 * len {
            return Err(gzip::damaged("it holds too few weights"));
        }
        let value = |index: usize, part: usize| {
            let folded = u16::from_le_bytes([0, 4].map(|byte| planes[(byte + part) * len + index]));
            (folded >> 1) as i16 ^ -((folded & 1) as i16)
        };
        let values = (0..len).map(|index| [0, 1, 2, 3].map(|part| value(index, part))).collect();
        Ok(Weights { variant: variant.clone(), values })
    }

    /// The contents of a file. Signs go to the lowest bit and like bytes stand together, which
    /// makes small numbers compress well.
    pub fn to_bytes(&self) -> Vec<u8> {
        let planes = (0..8).flat_map(|plane| {
            let parts = self.values.iter().map(move |weight| weight[plane % 4]);
            parts.map(move |value| (value << 1 ^ value >> 15).to_le_bytes()[plane / 4])
        });
        gzip::pack(&title(&self.variant), &planes.collect::<Vec<_>>(), gzip::Compression::best())
    }
}

/// The number rises whenever the layout changes.
fn title(variant: &Variant) -> String {
    format!("damka weights 1 {variant}")
}
