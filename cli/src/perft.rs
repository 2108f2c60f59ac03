//! `damka perft`: counts the ways to play a number of plies, to check and time the generator.

use std::{
    io::{self, Write},
    time::Instant,
};

use anyhow::Context;
use damka_rules::{Position, Variant, fast::MAX_PERFT_DEPTH};

use crate::output::unless_unread;

/// Counts the positions at a given depth of the game tree, on one thread and ignoring draws.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The variant, such as russian, international or english
    #[arg(long)]
    variant: Variant,
    /// The position to count from [default: the start]
    #[arg(long)]
    fen: Option<String>,
    /// The number of plies; each one more takes about five to ten times as long
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_PERFT_DEPTH)))]
    depth: u32,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let position = match &args.fen {
        Some(fen) => Position::from_fen(&args.variant, fen)?,
        None => args.variant.start(),
    };
    let started = Instant::now();
    let leaves = position.perft(args.depth)?;
    let seconds = started.elapsed().as_secs_f64();

    let written = writeln!(io::stdout(), "{leaves}").context("cannot write the count");
    if written.is_err() {
        return unless_unread(written);
    }
    let speed = leaves as f64 / seconds.max(1e-9) / 1e6;
    // The count is out, so a closed standard error is no reason to fail.
    let _ = writeln!(io::stderr(), "{seconds:.3} s, {speed:.1} million leaves a second");
    Ok(())
}
