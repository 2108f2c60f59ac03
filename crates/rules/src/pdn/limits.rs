//! The limits on the size of a game. The number of games has no limit.

/// The most bytes in one tag, comment or other token.
pub const MAX_TOKEN_BYTES: usize = 64 * 1024;

/// The most bytes in the tokens of one game.
pub const MAX_GAME_BYTES: usize = 1024 * 1024;

/// The most tags in one game.
pub const MAX_TAGS: usize = 256;

/// The deepest that variations may nest.
pub const MAX_DEPTH: usize = 100;

/// The most games that are read ahead to find a file's variant.
pub const SAMPLE_GAMES: usize = 1000;

/// Reading ahead also stops at this many bytes, so that large games cost no more memory.
pub(super) const SAMPLE_BYTES: usize = 1024 * 1024;

/// The most positions that are followed at once to settle an ambiguous move.
pub(super) const MAX_READINGS: usize = 64;
