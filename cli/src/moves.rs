//! `damka moves`: the legal moves of positions, as JSON.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context, ensure};
use damka_rules::{FenError, MAX_FEN_LEN, Position, Square, Variant};
use serde::Serialize;

use crate::output::unless_unread;

/// Prints the legal moves of each position as a JSON array on a line of its own.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The variant, such as russian, international or english
    #[arg(long)]
    variant: Variant,
    /// The position; without it, positions are read from standard input, one to a line
    fen: Option<String>,
}

#[derive(Serialize)]
struct Listed<'a> {
    path: Vec<&'a str>,
    captures: Vec<&'a str>,
    /// The position after the move.
    fen: String,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    let listed = match &args.fen {
        Some(fen) => list(&args.variant, fen, &mut output),
        None => list_each_line(&args.variant, BufReader::new(io::stdin().lock()), &mut output),
    };
    // The answers before a bad line are still owed.
    let flushed = output.flush().context("cannot write the moves");
    unless_unread(listed.and(flushed))
}

/// Stops at the first bad line, so that the nth answer always belongs to the nth position.
fn list_each_line(
    variant: &Variant,
    mut input: BufReader<impl Read>,
    output: &mut impl Write,
) -> anyhow::Result<()> {
    const LONGEST_LINE: usize = MAX_FEN_LEN + "\r\n".len();
    let mut line = Vec::new();
    for number in 1u64.. {
        // A program that sends one position at a time waits for each answer.
        if !input.buffer().contains(&b'\n') {
            output.flush().context("cannot write the moves")?;
        }
        line.clear();
        let read = input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line);
        if read.context("cannot read standard input")? == 0 {
            break;
        }
        ensure!(line.len() <= LONGEST_LINE, "line {number}: {}", FenError::TooLong);
        let text = String::from_utf8_lossy(&line);
        let fen = text.trim_start_matches('\u{feff}').trim();
        if !fen.is_empty() {
            list(variant, fen, output).with_context(|| format!("line {number}"))?;
        }
    }
    Ok(())
}

fn list(variant: &Variant, fen: &str, output: &mut impl Write) -> anyhow::Result<()> {
    let position = Position::from_fen(variant, fen)?;
    let names = |squares: &[Square]| squares.iter().map(|&at| variant.board().name(at)).collect();
    let listed: Vec<Listed<'_>> = position
        .successors()
        .map(|(legal, after)| Listed {
            path: names(legal.path()),
            captures: names(legal.captures()),
            fen: after.fen(),
        })
        .collect();
    writeln!(output, "{}", serde_json::to_string(&listed)?).context("cannot write the moves")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(input: &[u8]) -> (String, Result<(), String>) {
        let mut output = Vec::new();
        let result = list_each_line(&Variant::default(), BufReader::new(input), &mut output);
        (String::from_utf8(output).unwrap(), result.map_err(|error| format!("{error:#}")))
    }

    #[test]
    fn each_position_gets_one_line() {
        let (output, result) = answer(b"W:Wc3:Bd4,h8\r\n\nB:Wc3:B");
        let capture = r#"{"path":["c3","e5"],"captures":["d4"],"fen":"B:We5:Bh8"}"#;
        assert_eq!(output, format!("[{capture}]\n[]\n"));
        assert_eq!(result, Ok(()));
    }

    #[test]
    fn a_bad_line_is_named_and_ends_the_run() {
        let (output, result) = answer(b"B:Wc3:B\nW:Wz9:B\nB:Wc3:B\n");
        assert_eq!(output, "[]\n");
        assert_eq!(
            result.unwrap_err(),
            "line 2: There is no playable square \"z9\" on this board."
        );
    }

    #[test]
    fn an_endless_line_is_refused_without_being_read() {
        let endless = BufReader::new(io::repeat(b' '));
        let error = list_each_line(&Variant::default(), endless, &mut io::sink()).unwrap_err();
        assert!(error.to_string().starts_with("line 1: The FEN is too long"), "{error}");
    }
}
