//! The cheapest way to split a field into pairs.

/// What a pair costs by one rule, and the most that any pair can cost by that rule.
#[derive(Clone, Copy)]
pub(crate) struct Penalty {
    pub(crate) cost: usize,
    pub(crate) most: usize,
}

impl Penalty {
    pub(crate) fn flag(broken: bool) -> Self {
        Self { cost: broken.into(), most: 1 }
    }
}

/// Pairs as many of the places `0..size` as can be paired, and returns each pair with its lower
/// place first. `penalties` is asked about each pair in that form, and gives `None` for one that
/// may not meet. Its rules are in order of rank: the total under one rule is made as small as it
/// can be, whatever that costs under the later ones.
pub(crate) fn cheapest<const RULES: usize>(
    size: usize,
    penalties: impl Fn(usize, usize) -> Option<[Penalty; RULES]>,
) -> Vec<(usize, usize)> {
    let pairs = size / 2;
    let mut weights = vec![0_i64; size * size];
    for first in 0..size {
        for second in first + 1..size {
            let Some(penalties) = penalties(first, second) else { continue };
            // The cost is a number with a digit for each rule, in a base that no total can reach.
            // A pair is worth more than any total of costs, so that pairing more always wins.
            let (cost, worth) = penalties.iter().fold((0, 1), |(cost, worth), penalty| {
                let base = (penalty.most * pairs + 1) as i64;
                (cost * base + penalty.cost as i64, worth * base)
            });
            weights[first * size + second] = worth - cost;
        }
    }
    let mates = integer_blossom::max_weight_matching(&weights, size);
    (0..size)
        .filter_map(|place| mates[place].filter(|&mate| place < mate).map(|mate| (place, mate)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_pairs_are_better_than_cheaper_pairs() {
        let path = |a: usize, b: usize| (b == a + 1).then_some([Penalty::flag(a != 1)]);
        assert_eq!(cheapest(4, path), [(0, 1), (2, 3)]);
    }

    #[test]
    fn an_earlier_rule_outweighs_every_breach_of_a_later_one() {
        let pairs = cheapest(4, |a, b| {
            let late = Penalty { cost: if a + b == 3 { 9 } else { 0 }, most: 9 };
            Some([Penalty::flag(a == 0 && b != 3), late])
        });
        assert_eq!(pairs, [(0, 3), (1, 2)]);
    }
}
