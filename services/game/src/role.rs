//! The kinds of process whose silence stops the clocks.

/// Only a process of the same role can take over from another.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    Game,
    Gateway,
}

impl Role {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Gateway => "gateway",
        }
    }
}
