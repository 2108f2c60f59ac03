//! What one person saw of one game.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use damka_api::{ClientFrame, GameId, Move, Outcome, ServerFrame};

use crate::client::{Frame, Turn};

/// A move is kept as a hash, because a long run has millions to remember.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MoveHash(u32);

impl MoveHash {
    pub(crate) fn of(played: &Move) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one(&played.path) as u32)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub(crate) game_id: GameId,
    /// This is the seq of the last frame, once a snapshot has come.
    pub(crate) seq: Option<u32>,
    pub(crate) moves: Vec<MoveHash>,
    /// Their own moves that got an `ok`, each with the number of moves before it.
    pub(crate) acknowledged: Vec<(u32, MoveHash)>,
    pub(crate) outcome: Option<Outcome>,
    /// Whether a frame was skipped or came twice.
    pub(crate) is_disordered: bool,
    /// Whether a turn came with no deadline, as every turn does outside correspondence.
    pub(crate) lacked_deadline: bool,
}

impl Observation {
    pub(crate) fn new(game_id: GameId) -> Self {
        Self {
            game_id,
            seq: None,
            moves: Vec::new(),
            acknowledged: Vec::new(),
            outcome: None,
            is_disordered: false,
            lacked_deadline: false,
        }
    }

    /// Takes in a frame, and returns how the game then stands if the frame is about it.
    pub(crate) fn see(&mut self, frame: Frame) -> Option<Turn> {
        let turn = match frame {
            Frame::Moved(moved) if moved.game == self.game_id => {
                let seq = moved.seq;
                self.is_disordered |= self.seq.replace(seq).is_none_or(|last| last + 1 != seq);
                self.moves.push(MoveHash::of(&moved.r#move));
                Turn::after(moved)
            }
            Frame::Other(ServerFrame::Game { game }) if game.id == self.game_id => {
                self.is_disordered |=
                    self.seq.replace(game.seq).is_some_and(|last| last > game.seq);
                // A snapshot adds to what was seen, and must not paper over it.
                self.moves.extend(game.moves.iter().skip(self.moves.len()).map(MoveHash::of));
                Turn::of(*game)
            }
            _ => return None,
        };
        self.lacked_deadline |= turn.outcome.is_none() && !turn.has_deadline;
        self.outcome.clone_from(&turn.outcome);
        Some(turn)
    }

    /// The frame that follows the game from the last frame that was seen.
    pub(crate) fn watch(&self) -> ClientFrame {
        ClientFrame::Watch { game: self.game_id.clone(), after_seq: self.seq }
    }

    /// The topic of all that surrounds the game.
    pub(crate) fn table(&self) -> String {
        format!("table:{}", self.game_id)
    }

    pub(crate) fn unwatch(&self) -> ClientFrame {
        ClientFrame::Unwatch { game: self.game_id.clone() }
    }
}
