//! What a token that is limited to some scopes may do on a socket. `http/scopes.rs` has the routes.

use damka_api::{ClientFrame, Refusal, Scope, Topic};
use damka_runtime::Result;

/// A set of scopes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scopes(u8);

impl Scopes {
    /// Those of a sign-in, and of a personal token that names none.
    pub(crate) const UNLIMITED: Self = Self(u8::MAX);

    pub(crate) fn of(scopes: impl IntoIterator<Item = Scope>) -> Self {
        Self(scopes.into_iter().fold(0, |set, scope| set | 1 << scope as u8))
    }

    /// Those of a personal token, as the account service has them.
    pub(crate) fn stored(names: &[String]) -> Self {
        if names.is_empty() {
            Self::UNLIMITED
        } else {
            Self::of(names.iter().filter_map(|name| name.parse().ok()))
        }
    }

    pub(crate) fn list(self) -> Vec<Scope> {
        Scope::ALL.iter().copied().filter(|scope| self.has(*scope)).collect()
    }

    pub(crate) fn names(self) -> Vec<String> {
        self.list().iter().map(ToString::to_string).collect()
    }

    pub(crate) fn has(self, scope: Scope) -> bool {
        self.0 & Self::of([scope]).0 != 0
    }

    pub(crate) fn check(self, scope: Scope) -> Result<()> {
        if self.has(scope) {
            Ok(())
        } else {
            Err(Refusal::ScopeRequired { scope: scope.to_string() }.into())
        }
    }

    /// A socket needs `play` to begin with.
    pub(crate) fn check_frame(self, frame: &ClientFrame) -> Result<()> {
        let is_chat = matches!(frame, ClientFrame::Chat { .. } | ClientFrame::Message { .. });
        if is_chat { self.check(Scope::Chat) } else { Ok(()) }
    }

    /// A topic needs the scope of each of its parts.
    pub(crate) fn check_topic(self, topic: &Topic) -> Result<()> {
        let needed: &[Scope] = match topic {
            Topic::Me => &[Scope::Profile, Scope::Chat],
            Topic::Friends => &[Scope::Profile],
            Topic::Table(_) => &[Scope::Chat],
            Topic::Tournament(_) | Topic::Club(_) => &[Scope::Clubs, Scope::Chat],
            Topic::Class(_) => &[Scope::Classes],
            Topic::Study(_) | Topic::Collection(_) => &[Scope::Study],
            Topic::Lobby
            | Topic::Pools
            | Topic::Online
            | Topic::Games
            | Topic::Featured
            | Topic::Challenge(_)
            | Topic::Tournaments
            | Topic::League(_) => &[],
        };
        needed.iter().try_for_each(|scope| self.check(*scope))
    }
}
