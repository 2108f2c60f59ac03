//! Why a move was refused, in terms that a page can show.

use crate::{Coded, MAX_PATH_LEN, Move, Param, Position, Square, excerpt};

macro_rules! rules {
    ($($name:ident $code:literal $sentence:literal,)*) => {
        /// The rule that forbids a move.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Rule {
            $(#[doc = $sentence] $name,)*
        }

        impl Rule {
            /// Every rule, for instance to check that each has a translation.
            pub const ALL: &[Rule] = &[$(Rule::$name,)*];

            /// Its stable name in the API.
            pub const fn code(self) -> &'static str {
                match self {
                    $(Rule::$name => $code,)*
                }
            }

            /// The rule in a sentence.
            pub const fn sentence(self) -> &'static str {
                match self {
                    $(Rule::$name => $sentence,)*
                }
            }
        }
    };
}

rules! {
    MalformedPath "malformed_path" "A move names its start and then each square that it lands on.",
    UnknownSquare "unknown_square" "That square is not on this board.",
    GameOver "game_over" "The game is over.",
    NoPiece "no_piece" "There is no piece on that square.",
    NotYourPiece "not_your_piece" "That piece is your opponent's.",
    Ambiguous "ambiguous_move" "More than one capture has that start and end. Name every landing square.",
    CaptureRequired "capture_required" "Capturing is compulsory.",
    CaptureUnfinished "capture_unfinished" "A capture must go on for as long as there is a piece to jump.",
    MustCaptureMost "must_capture_most" "You must capture as many pieces as you can.",
    MustCaptureHighestValue "must_capture_highest_value" "You must capture the highest value: a king is worth more than one man and less than two.",
    MustCaptureWithKing "must_capture_with_king" "Here you must capture with a king rather than a man.",
    MustCaptureMostKings "must_capture_most_kings" "Of equally long captures, you must choose the one that takes the most kings.",
    MustCaptureKingsFirst "must_capture_kings_first" "Of otherwise equal captures, you must choose the one that takes a king earliest.",
    KingStepLimit "king_step_limit" "That king has moved three times in a row. Capture with it or move another piece first.",
    BiyMustMove "biy_must_move" "The biy can capture, so it must either capture or move.",
    ReserveOnlyDrops "reserve_only_drops" "A reserve does not step. The one nearest the field may be dropped on its own half.",
    HomeClosed "home_closed" "While you have a reserve your home is closed, except that the biy may enter the gate.",
    SquareOccupied "square_occupied" "A piece can land only on an empty square.",
    PathBlocked "path_blocked" "Another piece is in the way.",
    ManMovesForward "man_cannot_move_backward" "A man cannot move backward.",
    ManCapturesForward "man_cannot_capture_backward" "In this variant a man cannot capture backward.",
    ManCannotCaptureKing "man_cannot_capture_king" "In this variant a man cannot capture a king.",
    JumpedTwice "piece_jumped_twice" "A piece cannot be jumped twice. It blocks the way until the move ends.",
    NoTurningBack "no_turning_back" "A king cannot turn straight back between two jumps.",
    CrowningEndsMove "crowning_ends_move" "A man that reaches the far row is crowned, and its move ends there.",
    NothingToJump "nothing_to_jump" "A move goes on only by jumping another piece.",
    WrongDirection "wrong_direction" "That piece does not move or capture in that direction.",
    TooFar "too_far" "That piece moves one square, or jumps a piece next to it and lands right behind.",
}

/// A refused move: which rule forbids it, and what could be played instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct MoveError {
    rule: Rule,
    detail: String,
    params: Box<[(&'static str, Param)]>,
    pieces: Vec<Square>,
    candidates: Vec<Move>,
}

impl MoveError {
    pub(super) fn new(position: &Position, rule: Rule) -> MoveError {
        MoveError::among(position, position.legal_moves(), rule)
    }

    /// For a caller that has the `legal` moves already.
    pub(super) fn among(position: &Position, legal: Vec<Move>, rule: Rule) -> MoveError {
        let mut pieces: Vec<Square> = legal.iter().map(Move::from).collect();
        pieces.sort();
        pieces.dedup();
        let captures: Vec<Move> = legal.into_iter().filter(Move::is_capture).collect();

        let (mut detail, mut params) = (rule.sentence().to_owned(), Vec::new());
        if rule == Rule::MalformedPath {
            detail += &format!(" That makes from 2 to {MAX_PATH_LEN} squares.");
            params = vec![("min", Param::Number(2)), ("max", Param::number(MAX_PATH_LEN))];
        } else if !captures.is_empty() && rule != Rule::CaptureUnfinished {
            let board = position.variant().board();
            let names: Vec<String> = pieces.iter().map(|&at| board.name(at).to_owned()).collect();
            detail += &format!(" Capture with the piece on {}.", names.join(" or "));
            params.push(("capture_with", Param::List(names)));
        }
        MoveError { rule, detail, params: params.into(), pieces, candidates: captures }
    }

    pub(super) fn unknown_square(position: &Position, name: &str) -> MoveError {
        let name = excerpt(name);
        let detail = format!("There is no playable square \"{name}\" on this board.");
        let params = vec![("square", Param::Text(name))];
        MoveError { detail, params: params.into(), ..MoveError::new(position, Rule::UnknownSquare) }
    }

    pub(super) fn ambiguous(position: &Position, candidates: Vec<Move>) -> MoveError {
        /// The sentence stays readable; the candidates themselves are all kept.
        const SHOWN: usize = 6;
        let variant = position.variant();
        let sign = variant.screen_notation().capture_sign.to_string();
        let written = candidates.iter().take(SHOWN).map(|candidate| {
            let names = candidate.path().iter().map(|&square| variant.board().name(square));
            names.collect::<Vec<_>>().join(&sign)
        });
        let written: Vec<String> = written.collect();
        let mut examples = written.join(" or ");
        if candidates.len() > SHOWN {
            examples += " or another";
        }
        let rule = Rule::Ambiguous;
        let detail = format!("{}: {examples}.", rule.sentence().trim_end_matches('.'));
        let params =
            vec![("moves", Param::List(written)), ("count", Param::number(candidates.len()))];
        let pieces = candidates.iter().take(1).map(Move::from).collect();
        MoveError { rule, detail, params: params.into(), pieces, candidates }
    }

    /// The rule that forbids the move.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The rule's stable name in the API, such as `capture_required`.
    pub fn code(&self) -> &'static str {
        self.rule.code()
    }

    /// The pieces that could move. For an ambiguous move it is the one that was meant.
    pub fn pieces(&self) -> &[Square] {
        &self.pieces
    }

    /// For an ambiguous move, the moves that fit it. Otherwise the legal captures, if any.
    pub fn candidates(&self) -> &[Move] {
        &self.candidates
    }
}

impl Coded for MoveError {
    fn code(&self) -> &'static str {
        self.rule.code()
    }

    fn params(&self) -> Vec<(&'static str, Param)> {
        self.params.to_vec()
    }
}
