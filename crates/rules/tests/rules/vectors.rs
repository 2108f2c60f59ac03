//! Move lists and perft counts whose sources are named in `tests/data`.

use crate::notation::{ends_and_victims, position};

pub(crate) fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn check_perft(most_leaves: u64) {
    for row in rows(include_str!("../data/perft.tsv")) {
        let (id, name, start) = (row[0], row[1], position(row[0], row[2]));
        let counts = row[3].split(',').map(|count| count.parse::<u64>().expect("a count"));
        for (depth, count) in (1..).zip(counts).take_while(|&(_, count)| count <= most_leaves) {
            assert_eq!(start.perft(depth), Ok(count), "{id} {name} at depth {depth}");
        }
    }
}

#[test]
fn perft_agrees_at_shallow_depths() {
    check_perft(5_000_000);
}

#[test]
#[ignore = "counts over 20 billion leaves; run it with --release"]
fn perft_agrees_at_full_depth() {
    check_perft(u64::MAX);
}

#[test]
fn each_variant_starts_from_its_published_position() {
    for row in rows(include_str!("../data/perft.tsv")).filter(|row| row[1] == "start") {
        let published = position(row[0], row[2]);
        assert_eq!(published.variant().start(), published);
    }
}

#[test]
fn the_legal_moves_are_exactly_those_listed() {
    for row in rows(include_str!("../data/legal.tsv")) {
        let position = position(row[0], row[1]);
        let legal = position.legal_moves();
        let mut found: Vec<_> = legal.iter().map(|one| ends_and_victims(&position, one)).collect();
        let mut listed: Vec<_> = row[2].split(' ').collect();
        found.sort();
        listed.sort();
        assert_eq!(found, listed, "{position:?}: {}", row[3]);
    }
}
