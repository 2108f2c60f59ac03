//! `damka engine mine`: puzzles from the computer's games against itself.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use damka_lab::puzzles::{self, Puzzle};
use damka_rules::{Move, Variant};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The variant, such as russian, international or english
    #[arg(long, value_parser = super::for_two)]
    variant: Variant,
    /// How many puzzles to print
    #[arg(long, value_name = "N")]
    count: usize,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Give up after so many games
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    max_games: u32,
}

pub(super) fn run(Args { variant, count, seed, max_games }: Args) -> Result<()> {
    let mut found = 0;
    for Puzzle { start, solution, rating } in puzzles::mine(&variant, seed, max_games).take(count) {
        let moves: Vec<_> = solution.iter().map(|played| spell(&variant, played)).collect();
        writeln!(io::stdout(), "{variant}\t{rating}\t{}\t{}", start.fen(), moves.join(" "))?;
        found += 1;
    }
    ensure!(found == count, "{max_games} games held only {found} puzzles");
    Ok(())
}

fn spell(variant: &Variant, played: &Move) -> String {
    let names = played.path().iter().map(|&square| variant.board().name(square));
    names.collect::<Vec<_>>().join("-")
}
