//! The games of a file, one at a time.

use std::collections::VecDeque;
use std::io::Read;
use std::iter::FusedIterator;

use super::detect;
use super::draft::Draft;
use super::error::Error;
use super::game_type::declared;
use super::limits::{SAMPLE_BYTES, SAMPLE_GAMES};
use super::parser::Parser;
use super::record::Record;
use super::replay::Replay;
use crate::Variant;

/// Reads and replays the games of a PDN file. The input needs no buffering.
///
/// With `variant`, every game is played by those rules, whatever its tags say. Without it, a
/// game's `Variant` or `GameType` tag decides, and games that have neither share the variant that
/// fits most of them: see [`Games::detected`].
///
/// A damaged game is an `Err`, and the games after it are still read.
pub fn read_games<R: Read>(input: R, variant: Option<Variant>) -> Games<R> {
    Games {
        parser: Parser::new(input),
        forced: variant,
        sample: VecDeque::new(),
        leaders: Vec::new(),
    }
}

/// The iterator that [`read_games`] returns.
pub struct Games<R> {
    parser: Parser<R>,
    forced: Option<Variant>,
    /// Games that were read ahead and have had their say on the variant.
    sample: VecDeque<Result<Draft, Error>>,
    /// The variants that fit the games without tags equally well so far. The first is in use.
    leaders: Vec<Variant>,
}

impl<R: Read> Games<R> {
    /// The variant found by replay, followed by any that fit just as well. It is empty until a
    /// game has needed one.
    pub fn detected(&self) -> &[Variant] {
        &self.leaders
    }

    /// The encoding that was guessed, if some of the text so far was not Unicode.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        self.parser.lexer().decoder().guessed_encoding()
    }

    /// Whether any bytes so far had no meaning in the file's encoding and became U+FFFD.
    pub fn replaced_bytes(&self) -> bool {
        self.parser.lexer().decoder().replaced_bytes()
    }

    fn replay(&mut self, draft: &Draft, was_sampled: bool) -> Result<Record, Error> {
        let named = match &self.forced {
            Some(variant) => Some(variant.clone()),
            None => declared(draft)?,
        };
        if let Some(variant) = named {
            return Replay::new(draft, &variant).run();
        }
        if self.leaders.is_empty() {
            self.leaders = Variant::all().to_vec();
            self.narrow(draft);
        }
        let mut result = Replay::new(draft, &self.leaders[0]).run();
        // A tie that the first sample left may be broken by any later game.
        if result.is_err() && self.leaders.len() > 1 && !was_sampled && self.sample.is_empty() {
            self.narrow(draft);
            result = Replay::new(draft, &self.leaders[0]).run();
        }
        result.map_err(|error| error.fitting(detect::alternative(draft)))
    }

    /// Keeps the leaders that best fit `draft` and the games that follow it.
    fn narrow(&mut self, draft: &Draft) {
        let mut bytes = draft.bytes;
        while self.sample.len() + 1 < SAMPLE_GAMES && bytes < SAMPLE_BYTES {
            let Some(next) = self.parser.next() else { break };
            bytes += next.as_ref().map_or(0, |draft| draft.bytes);
            self.sample.push_back(next);
        }
        let ahead = self.sample.iter().flatten().filter(|it| matches!(declared(it), Ok(None)));
        self.leaders = detect::leaders(&self.leaders, ahead.chain([draft]));
    }
}

impl<R: Read> Iterator for Games<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let was_sampled = !self.sample.is_empty();
        let draft = self.sample.pop_front().or_else(|| self.parser.next())?;
        Some(draft.and_then(|draft| self.replay(&draft, was_sampled)))
    }
}

impl<R: Read> FusedIterator for Games<R> {}
