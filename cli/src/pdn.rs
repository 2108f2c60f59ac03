//! `damka pdn`: checks and tidies files of games.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Context;
use damka_rules::{
    Variant,
    pdn::{self, Fault, Games, Record},
};

use crate::output::unless_unread;

/// Check and tidy games in Portable Draughts Notation
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Replays every game, and names each fault by file, line and move
    Check {
        #[command(flatten)]
        rules: Rules,
        /// PDN files, or - for standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Writes the games to standard output as clean PDN 3.0
    Fmt {
        #[command(flatten)]
        rules: Rules,
        /// A PDN file, or - for standard input
        file: PathBuf,
    },
}

#[derive(Debug, clap::Args)]
struct Rules {
    /// Play every game by these rules [default: by its tags, or else found by replay]
    #[arg(long)]
    variant: Option<Variant>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut totals = Totals::default();
    let written = match args.command {
        Command::Check { rules, files } => check(&files, &rules, &mut totals, &mut out),
        Command::Fmt { rules, file } => format(&file, &rules, &mut totals, &mut out),
    };
    unless_unread(written.and_then(|()| out.flush()).context("cannot write the output"))?;
    let is_clean = totals.legal == totals.games && !totals.unusable_file;
    Ok(if is_clean { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Standard error, for as long as it is open. The games must not stop short when it closes.
struct Stderr;

impl Write for Stderr {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stderr().write(bytes).or(Ok(bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Default)]
struct Totals {
    games: u64,
    legal: u64,
    unusable_file: bool,
}

impl Totals {
    fn refuse(&mut self, path: &Path, cause: &str) -> io::Result<()> {
        self.unusable_file = true;
        writeln!(Stderr, "{}: error: {cause}", path.display())
    }
}

fn check(
    files: &[PathBuf],
    rules: &Rules,
    totals: &mut Totals,
    out: &mut impl Write,
) -> io::Result<()> {
    for path in files {
        read(path, rules, totals, out, |_| Ok(()))?;
        out.flush()?;
    }
    writeln!(out, "{} games, {} legal", totals.games, totals.legal)
}

fn format(path: &Path, rules: &Rules, totals: &mut Totals, out: &mut impl Write) -> io::Result<()> {
    let mut report = io::LineWriter::new(Stderr);
    read(path, rules, totals, &mut report, |record| write!(out, "{record}"))?;
    match totals.games - totals.legal {
        0 => Ok(()),
        damaged => {
            writeln!(report, "{}: error: Damaged games left out: {damaged}.", path.display())
        }
    }
}

/// Hands each legal game of a file to `keep`, and tells `report` everything else.
fn read(
    path: &Path,
    rules: &Rules,
    totals: &mut Totals,
    report: &mut impl Write,
    mut keep: impl FnMut(&Record) -> io::Result<()>,
) -> io::Result<()> {
    let name = path.display();
    let mut games = match open(path) {
        Ok(input) => pdn::read_games(input, rules.variant.clone()),
        Err(cause) => return totals.refuse(path, &Fault::Io(cause).to_string()),
    };
    let before = (totals.games, totals.legal);
    let mut without_moves = 0;
    let mut variants = BTreeSet::new();
    for game in &mut games {
        match game {
            Ok(record) => {
                totals.games += 1;
                totals.legal += 1;
                without_moves += u64::from(record.main_line().next().is_none());
                variants.insert(record.variant().to_string());
                for note in record.notes() {
                    writeln!(report, "{name}:{}: warning: {note}", note.line())?;
                }
                keep(&record)?;
            }
            Err(error) if matches!(error.fault(), Fault::Io(_)) => {
                return totals.refuse(path, &error.fault().to_string());
            }
            Err(error) => {
                totals.games += 1;
                variants.extend(error.variant().map(Variant::to_string));
                writeln!(report, "{name}:{}: error: {error}", error.line())?;
            }
        }
    }
    let (count, legal) = (totals.games - before.0, totals.legal - before.1);
    if count == 0 {
        return totals.refuse(path, "There are no games in this file.");
    }
    report_detected_variant(path, &games, report)?;
    let variants = Vec::from_iter(variants).join(", ");
    let variants = if variants.is_empty() { "no variant" } else { &variants };
    writeln!(report, "{name}: {variants}: {legal} of {count} legal, {without_moves} without moves")
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

fn report_detected_variant(
    path: &Path,
    games: &Games<impl Read>,
    out: &mut impl Write,
) -> io::Result<()> {
    let name = path.display();
    if let [chosen, others @ ..] = games.detected() {
        write!(out, "{name}: note: Replay chose {chosen} for games that name no variant")?;
        if !others.is_empty() {
            let others: Vec<&str> = others.iter().map(Variant::id).collect();
            write!(out, " (as good a fit: {}; choose with --variant)", others.join(", "))?;
        }
        writeln!(out, ".")?;
    }
    Ok(())
}
