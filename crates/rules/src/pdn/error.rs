//! Why a game could not be read, and where.

use std::{fmt, io};

use super::limits::{MAX_DEPTH, MAX_GAME_BYTES, MAX_TAGS, MAX_TOKEN_BYTES};
use crate::{BadBoardName, BoardFileError, Coded, FenError, MoveError, Param, Variant};

/// The first fault in a game. It displays without the line, which callers put with a file name.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    game: u64,
    line: u64,
    at: Option<String>,
    fault: Fault,
    variant: Option<Variant>,
    fits: Option<Variant>,
}

/// What is wrong with a game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The input failed. No more games follow.
    #[error("The input cannot be read: {0}.")]
    Io(io::Error),
    /// A word that PDN does not have.
    #[error("\"{0}\" is not a move. Remarks belong between braces.")]
    Unreadable(String),
    /// A `[` that opens no tag.
    #[error("This is not a tag. A tag has a Latin name and a quoted value: [Event \"Cup\"].")]
    BadTag,
    /// A tag without its `"]`.
    #[error("This tag is not closed with \"].")]
    UnclosedTag,
    /// Two different values of `FEN`, `GameType`, `Variant` or `BoardLayout`.
    #[error("The game has two different {0} tags.")]
    ConflictingTags(String),
    /// A `{` without its `}`.
    #[error("The comment that opens here is not closed with }}.")]
    UnclosedComment,
    /// A `}` without its `{`.
    #[error("This }} closes no comment.")]
    StrayBrace,
    /// A `(` without its `)`.
    #[error("The variation that opens here is not closed with ).")]
    UnclosedVariation,
    /// A `)` without its `(`.
    #[error("This ) closes no variation.")]
    StrayParenthesis,
    /// Beyond [`MAX_TOKEN_BYTES`].
    #[error("A tag, comment or word is not closed within the limit of {MAX_TOKEN_BYTES} bytes.")]
    TokenTooLong,
    /// Beyond [`MAX_GAME_BYTES`].
    #[error("The game is longer than the limit of {MAX_GAME_BYTES} bytes.")]
    GameTooLong,
    /// Beyond [`MAX_TAGS`].
    #[error("The game has more than the limit of {MAX_TAGS} tags.")]
    TooManyTags,
    /// Beyond [`MAX_DEPTH`].
    #[error("Variations are nested deeper than the limit of {MAX_DEPTH}.")]
    TooDeep,
    /// A `GameType` for a game whose rules are not here.
    #[error("GameType \"{0}\" is not a variant that Damka plays.")]
    GameType(String),
    /// A `BoardLayout` tag that draws no board, and why.
    #[error("The BoardLayout tag can't be used. Row {}: {}", .0.line, .0.fault)]
    BoardLayout(BoardFileError),
    /// A `Variant` tag that can't name the board of a `BoardLayout` tag.
    #[error("The BoardLayout tag can't be used. {0}")]
    BoardName(BadBoardName),
    /// A `FEN` tag or a set-up that is no position.
    #[error(transparent)]
    Fen(FenError),
    /// A square of some other board.
    #[error("There is no playable square \"{0}\" on this board.")]
    UnknownSquare(String),
    /// A move that the rules forbid.
    #[error(transparent)]
    Illegal(MoveError),
    /// Several captures fit both the move and the rest of the game. Each is written in full.
    #[error("The move is ambiguous. Write it as {}.", .0.join(" or "))]
    Ambiguous(Vec<String>),
}

impl Coded for Fault {
    fn code(&self) -> &'static str {
        match self {
            Fault::Io(_) => "pdn_input_failed",
            Fault::Unreadable(_) => "pdn_not_a_move",
            Fault::BadTag => "pdn_bad_tag",
            Fault::UnclosedTag => "pdn_unclosed_tag",
            Fault::ConflictingTags(_) => "pdn_conflicting_tags",
            Fault::UnclosedComment => "pdn_unclosed_comment",
            Fault::StrayBrace => "pdn_stray_brace",
            Fault::UnclosedVariation => "pdn_unclosed_variation",
            Fault::StrayParenthesis => "pdn_stray_parenthesis",
            Fault::TokenTooLong => "pdn_token_too_long",
            Fault::GameTooLong => "pdn_game_too_long",
            Fault::TooManyTags => "pdn_too_many_tags",
            Fault::TooDeep => "pdn_too_deep",
            Fault::GameType(_) => "pdn_unknown_game_type",
            Fault::UnknownSquare(_) => "pdn_unknown_square",
            Fault::Ambiguous(_) => "pdn_ambiguous_move",
            Fault::BoardLayout(cause) => cause.code(),
            Fault::BoardName(cause) => cause.code(),
            Fault::Fen(cause) => cause.code(),
            Fault::Illegal(cause) => cause.code(),
        }
    }

    fn params(&self) -> Vec<(&'static str, Param)> {
        let max = |limit| vec![("max", Param::number(limit))];
        match self {
            Fault::Io(_)
            | Fault::BadTag
            | Fault::UnclosedTag
            | Fault::UnclosedComment
            | Fault::StrayBrace
            | Fault::UnclosedVariation
            | Fault::StrayParenthesis => Vec::new(),
            Fault::Unreadable(text) | Fault::GameType(text) => vec![("text", Param::text(text))],
            Fault::ConflictingTags(name) => vec![("tag", Param::text(name))],
            Fault::TokenTooLong => max(MAX_TOKEN_BYTES),
            Fault::GameTooLong => max(MAX_GAME_BYTES),
            Fault::TooManyTags => max(MAX_TAGS),
            Fault::TooDeep => max(MAX_DEPTH),
            Fault::UnknownSquare(square) => vec![("square", Param::text(square))],
            Fault::Ambiguous(moves) => vec![("moves", Param::List(moves.clone()))],
            Fault::BoardLayout(cause) => cause.params(),
            Fault::BoardName(cause) => cause.params(),
            Fault::Fen(cause) => cause.params(),
            Fault::Illegal(cause) => cause.params(),
        }
    }
}

impl Error {
    pub(super) fn new(game: u64, line: u64, fault: Fault) -> Self {
        Self(Box::new(Details { game, line, at: None, fault, variant: None, fits: None }))
    }

    pub(super) fn in_game(mut self, game: u64) -> Self {
        self.0.game = game;
        self
    }

    pub(super) fn at(mut self, label: String) -> Self {
        self.0.at = Some(label);
        self
    }

    pub(super) fn played_as(mut self, variant: &Variant) -> Self {
        self.0.variant = Some(variant.clone());
        self
    }

    pub(super) fn fitting(mut self, variant: Option<Variant>) -> Self {
        self.0.fits = variant;
        self
    }

    /// The game's place in the file, from 1.
    pub fn game(&self) -> u64 {
        self.0.game
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The move at fault, as in `12... 23x34`, or the last move number before unreadable text.
    pub fn move_label(&self) -> Option<&str> {
        self.0.at.as_deref()
    }

    /// What is wrong.
    pub fn fault(&self) -> &Fault {
        &self.0.fault
    }

    /// The rules by which the game was replayed, if it got that far.
    pub fn variant(&self) -> Option<&Variant> {
        self.0.variant.as_ref()
    }
}

impl Coded for Error {
    fn code(&self) -> &'static str {
        self.0.fault.code()
    }

    fn params(&self) -> Vec<(&'static str, Param)> {
        let Details { game, at, fault, variant, fits, .. } = &*self.0;
        let mut params = fault.params();
        params.push(("game", Param::Number(*game)));
        params.extend(at.as_ref().map(|label| ("move", Param::text(label))));
        params.extend(variant.as_ref().map(|variant| ("variant", Param::text(variant))));
        params.extend(fits.as_ref().map(|variant| ("fits", Param::text(variant))));
        params
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}", self.0.game)?;
        if let Some(variant) = &self.0.variant {
            write!(f, " ({variant})")?;
        }
        if let Some(label) = &self.0.at {
            write!(f, ", move {label}")?;
        }
        write!(f, ": {}", self.0.fault)?;
        if let Some(variant) = &self.0.fits {
            write!(f, " The game is legal as {variant}; if that is its variant, tag it so.")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
