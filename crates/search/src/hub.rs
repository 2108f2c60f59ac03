//! The Hub protocol, version 2: lines of text between a draughts program and an engine.

mod client;
mod message;
mod notation;
mod options;
mod server;

pub(crate) use client::Client;
pub use server::serve;

/// Why a line could not be acted on, as a sentence.
type Complaint = String;

/// Enough of some bad input to recognise it, however long it was.
fn excerpt(input: &str) -> String {
    const SHOWN: usize = 40;
    let more = if input.chars().nth(SHOWN).is_some() { "..." } else { "" };
    format!("'{}{more}'", input.chars().take(SHOWN).collect::<String>())
}
