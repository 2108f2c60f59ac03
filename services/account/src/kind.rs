//! The kinds of account. Other services know no kinds: they are told what follows from one.

use damka_runtime::id;
use damka_types::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AccountKind {
    Person,
    /// A player of a load test, who meets only others of the kind.
    Simulated,
}

impl AccountKind {
    /// The kind is part of the id, so it is still known after the account has been erased.
    pub(crate) fn of(user_id: &UserId) -> Self {
        if user_id.starts_with(id::SIMULATED) { Self::Simulated } else { Self::Person }
    }

    /// Whether the user and all that is theirs stay out of public lists.
    pub(crate) fn is_unlisted(self) -> bool {
        self == Self::Simulated
    }

    /// Whether the user is free of the rate limits.
    pub(crate) fn is_unlimited(self) -> bool {
        self == Self::Simulated
    }
}
