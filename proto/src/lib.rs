//! The gRPC interfaces between Damka's services, generated from `damka/*/v1/*.proto`.

#[allow(missing_docs, unreachable_pub, clippy::large_enum_variant, reason = "generated code")]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/packages.rs"));
}

pub use self::generated::damka::*;

/// Every file's descriptor, for gRPC reflection.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// The largest file that `UpdatePhoto` takes.
pub const MAX_PHOTO_BYTES: usize = 20 << 20;

/// The largest message that holds trees of positions, or a file that is read into them.
pub const MAX_TREES_BYTES: usize = 32 << 20;

impl account::v1::Access {
    /// Whether either this user or the other is on the other's blacklist.
    pub fn keeps_away(&self, other_id: &str) -> bool {
        self.blacklist.iter().chain(&self.blacklisted_by).any(|id| id == other_id)
    }

    /// Whether this sign-in is in child mode, by the account's lock or by its browser's.
    pub fn is_child(&self, session_id: &str) -> bool {
        self.child_mode || self.locked_session_ids.iter().any(|id| id == session_id)
    }

    /// What the user may do and see through this sign-in.
    pub fn of_session(self, session_id: &str) -> Self {
        let child_mode = self.is_child(session_id);
        let (moderator, administrator) =
            (self.moderator && !child_mode, self.administrator && !child_mode);
        Self { child_mode, moderator, administrator, ..self }
    }
}

impl types::v1::Seat {
    /// The person in this seat, unless it is the computer's.
    pub fn user_id(&self) -> Option<&str> {
        match &self.player {
            Some(types::v1::seat::Player::UserId(id)) => Some(id),
            _ => None,
        }
    }
}

impl game::v1::Game {
    /// Whether this user has a seat.
    pub fn seats_user(&self, user_id: &str) -> bool {
        self.seats.iter().any(|seat| seat.user_id() == Some(user_id))
    }
}
