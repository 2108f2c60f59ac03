//! What one person saw of one game.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::client::{Frame, Move, Outcome, Situation};

/// Stands for a move, as a long run has millions to remember.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mark(u32);

impl Mark {
    pub(crate) fn of(played: &Move) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one(played) as u32)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Witness {
    pub(crate) game_id: String,
    /// Of the last frame. None before the first snapshot.
    pub(crate) seq: Option<u32>,
    pub(crate) moves: Vec<Mark>,
    /// Their own moves that got an `ok`, each with the number of moves before it.
    pub(crate) acknowledged: Vec<(u32, Mark)>,
    pub(crate) outcome: Option<Outcome>,
    /// Whether a frame was skipped or came twice.
    pub(crate) is_disordered: bool,
}

impl Witness {
    pub(crate) fn new(game_id: String) -> Self {
        Self { game_id, ..Self::default() }
    }

    /// Takes in a frame, and returns how the game then stands if the frame is about it.
    pub(crate) fn see(&mut self, frame: Frame) -> Option<Situation> {
        let situation = match frame {
            Frame::Moved { game, seq, r#move, situation } if game == self.game_id => {
                self.is_disordered |= self.seq.replace(seq).is_none_or(|last| last + 1 != seq);
                self.moves.push(Mark::of(&r#move));
                situation
            }
            Frame::Game { game } if game.id == self.game_id => {
                self.is_disordered |=
                    self.seq.replace(game.seq).is_some_and(|last| last > game.seq);
                // A snapshot adds to what was seen, and must not paper over it.
                self.moves.extend(game.moves.iter().skip(self.moves.len()).map(Mark::of));
                game.situation
            }
            _ => return None,
        };
        self.outcome.clone_from(&situation.outcome);
        Some(situation)
    }

    /// The frame that follows the game from where this witness has got to.
    pub(crate) fn watch(&self) -> serde_json::Value {
        serde_json::json!({"type": "watch", "game": self.game_id, "after_seq": self.seq})
    }

    pub(crate) fn unwatch(&self) -> serde_json::Value {
        serde_json::json!({"type": "unwatch", "game": self.game_id})
    }
}
