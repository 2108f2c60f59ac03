//! `damka engine train`.

use std::{
    fs::File,
    io::{self, Write},
    num::NonZeroUsize,
    path::PathBuf,
};

use anyhow::Context;
use damka_lab::training::{self, Settings, Training};
use damka_rules::Variant;
use damka_search::Weights;

use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The variant, such as russian, international or english
    #[arg(long, value_parser = super::for_two)]
    variant: Variant,
    /// Where the run keeps its games and weights
    #[arg(long, value_name = "DIR")]
    folder: PathBuf,
    /// Stop after the round in which the run reaches so many CPU minutes
    #[arg(long, default_value_t = 10)]
    minutes: u32,
    /// Stop after this round, if it comes first
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// What a new run begins with: shipped, material, or a file of weights
    #[arg(long, value_name = "WEIGHTS", default_value = "shipped")]
    from: PathBuf,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// About how many positions to search for each move
    #[arg(long, default_value_t = training::DEFAULT_NODES, value_parser = clap::value_parser!(u64).range(100..=1_000_000))]
    nodes: u64,
    /// Games at a time
    #[arg(long, default_value = "1", value_parser = super::threads)]
    threads: NonZeroUsize,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let Args { variant, folder, minutes, rounds, from, seed, nodes, threads } = args;
    let start = match from.to_str() {
        Some("shipped") => Weights::shipped(&variant),
        Some("material") => Weights::material(&variant),
        _ => File::open(&from)
            .and_then(|file| Weights::read(&variant, file))
            .with_context(|| format!("{} holds no weights for {variant}", from.display()))?,
    };
    let in_folder = || format!("can't keep the run in {}", folder.display());
    let warn = |warning| drop(writeln!(io::stderr(), "{warning}"));
    let mut training = Training::open(&folder, Settings { start, seed, nodes, threads }, warn)
        .with_context(in_folder)?;

    let (mut line, mut reached) = (Progress::new(), training.progress());
    while reached.spent.as_secs() / 60 < minutes.into()
        && rounds.is_none_or(|last| reached.round < last)
    {
        let (round, games, mut played) = (reached.round + 1, training.next_games(), 0);
        let error = training.advance(|| {
            played += 1;
            line.show(format_args!("round {round}: {played} of {games} games"));
        });
        line.erase();
        let error = error.with_context(in_folder)?;
        reached = training.progress();
        let (games, minutes) = (reached.games, reached.spent.as_secs_f64() / 60.0);
        writeln!(
            io::stdout(),
            "round {round}: {games} games in {minutes:.1} CPU minutes, error {error:.5}"
        )?;
    }
    Ok(writeln!(io::stdout(), "The weights are in {}", reached.weights.display())?)
}
