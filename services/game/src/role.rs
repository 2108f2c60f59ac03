//! The kinds of thing whose silence stops clocks.

/// Only a process of the same role can take over from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Game,
    Gateway,
    /// One that holds some shards of the logs. The game replicas store its pulse.
    Database,
}

impl Role {
    pub(crate) const ALL: [Self; 3] = [Self::Game, Self::Gateway, Self::Database];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Gateway => "gateway",
            Self::Database => "database",
        }
    }
}
