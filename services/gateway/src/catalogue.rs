//! The variants that the site offers: the built-in ones, and the operator's boards.

use damka_proto::types::v1::Terms;
use damka_rules::Variant;
use damka_runtime::Result;

use crate::gateway::Gateway;

impl Gateway {
    pub(crate) fn variants(&self) -> impl Iterator<Item = &Variant> {
        Variant::all().iter().chain(&self.settings.boards)
    }

    pub(crate) fn variant(&self, id: &str) -> Result<Variant> {
        let board = self.settings.boards.iter().find(|board| board.id() == id);
        board.cloned().map_or_else(|| damka_wire::variant(id, None), Ok)
    }

    /// No other service has the operator's files, so a board travels in the terms.
    pub(crate) fn terms(&self, id: &str) -> Result<Terms> {
        Ok(damka_wire::terms(&self.variant(id)?))
    }
}
