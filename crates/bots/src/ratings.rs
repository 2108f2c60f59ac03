//! How strongly each bot plays each variant, and the rating that its matches gave it there.
//!
//! A level is worth more in one variant than in another, so the strengths are found for each.
//! The example `house_bots` of `damka-lab` plays the matches and writes `ratings.tsv`.

use std::{collections::HashMap, sync::LazyLock};

use crate::house_bot::HouseBot;

/// A level of the computer in hundredths. At 340 a bot plays two moves in five at level 4, and the
/// others at level 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(pub u32);

impl Strength {
    /// The level for one move, by a random number.
    pub fn level(self, random: u32) -> u32 {
        (self.0 + random % 100) / 100
    }
}

/// One bot in one variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    /// How it plays.
    pub strength: Strength,
    /// It never changes with play on a site.
    pub rating: i32,
}

static TABLE: LazyLock<HashMap<&str, Vec<Rated>>> = LazyLock::new(|| {
    let mut table = HashMap::<_, Vec<_>>::new();
    for line in include_str!("../ratings.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let number = |column: usize| fields[column].parse::<u32>().expect("a test reads the table");
        let rated = Rated { strength: Strength(number(2)), rating: number(3).cast_signed() };
        table.entry(fields[0]).or_default().push(rated);
    }
    table
});

impl HouseBot {
    /// Returns `None` for a variant that the bots do not play.
    pub fn in_variant(&self, variant: &str) -> Option<Rated> {
        TABLE.get(variant)?.get(Self::ALL.iter().position(|bot| bot == self)?).copied()
    }
}

#[cfg(test)]
mod tests {
    use damka_rules::Variant;

    use super::*;

    #[test]
    fn in_every_variant_for_two_the_ratings_rise_by_at_most_200_from_a_childs_to_a_masters() {
        for variant in Variant::all().iter().filter(|variant| variant.is_for_two()) {
            let rating = |bot: &HouseBot| bot.in_variant(variant.id()).unwrap().rating;
            let ratings = Vec::from_iter(HouseBot::ALL.iter().map(rating));
            let is_step = |pair: &[i32]| (1..=200).contains(&(pair[1] - pair[0]));
            assert!(ratings.windows(2).all(is_step), "{variant}: {ratings:?}");
            // Most games of Diagonal between the top levels are drawn, so its ladder ends lower.
            let top = if variant.id() == "diagonal" { 1800 } else { 2000 };
            assert!(ratings[0] <= 800 && ratings[11] >= top, "{variant}: {ratings:?}");
        }
        assert_eq!(HouseBot::ALL[0].in_variant("trio"), None);
    }

    #[test]
    fn a_strength_between_two_levels_mixes_them_in_proportion() {
        let levels = Vec::from_iter((0..100).map(|random| Strength(340).level(random)));
        assert_eq!([3, 4].map(|level| levels.iter().filter(|it| **it == level).count()), [60, 40]);
    }
}
