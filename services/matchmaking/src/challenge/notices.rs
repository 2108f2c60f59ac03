//! What an invited player is notified of.

use damka_runtime::{Result, notices, notices::About, outbox};
use damka_types::NotificationKind;

use super::{Challenge, Kind, State};

impl Challenge {
    /// The outbox's row that goes with this change, if any does. An offer of a rematch is shown at the
    /// table, unless the players are not expected there.
    pub(crate) fn notice(&self) -> Result<Option<outbox::Model>> {
        let is_slow_rematch =
            matches!(self.kind, Kind::Rematch { .. }) && self.terms.is_correspondence();
        let Some(invited_id) =
            self.invited_id.as_ref().filter(|_| self.kind == Kind::Invitation || is_slow_rematch)
        else {
            return Ok(None);
        };
        let is_unanswered = self.state == State::Open && self.invited().any(|id| id == invited_id);
        // It is news only as it is made, and there is nothing to withdraw then.
        if is_unanswered != (self.version == 0) {
            return Ok(None);
        }
        let kind = is_unanswered.then_some(NotificationKind::Challenge);
        let notice =
            About::Challenge(&self.id).notice([invited_id, &self.creator_id], kind, self.version);
        notices::row(&format!("{}:{}", self.id, self.version), &[notice]).map(Some)
    }
}
