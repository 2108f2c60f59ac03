//! What has become of the players since they entered. It is asked before every pairing.

use std::collections::HashSet;

use damka_types::UserId;

use super::{
    Draft,
    log::{Entrant, Event, Who},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Restrictions {
    /// They are banned, marked as cheats or deleted, or have left the club whose tournament it is.
    pub(crate) excluded: HashSet<UserId>,
    pub(crate) is_director_excluded: bool,
    pub(crate) registered: HashSet<UserId>,
    pub(crate) bots: HashSet<UserId>,
    /// One of each two has the other on their blacklist.
    pub(crate) apart: Vec<(UserId, UserId)>,
    /// No game may begin on the site.
    pub(crate) maintenance: bool,
}

impl Draft<'_> {
    /// A guest may have registered, and an account may have declared itself a bot. Neither can be undone.
    pub(crate) fn follow(&mut self, restrictions: &Restrictions) {
        let Restrictions { excluded, is_director_excluded, registered, bots, .. } = restrictions;
        let updated = |entrant: &Entrant| {
            let Who::User { id, registered: was_registered, bot } = &entrant.who else {
                return None;
            };
            let who = Who::User {
                id: id.clone(),
                registered: *was_registered || registered.contains(id),
                bot: *bot || bots.contains(id),
            };
            (who != entrant.who).then(|| Entrant { who, ..entrant.clone() })
        };
        for entrant in
            Vec::from_iter(self.players.iter().filter_map(|player| updated(&player.entrant)))
        {
            self.emit(Event::Replaced(entrant));
        }
        let takes_bots = self.settings().bots;
        for user_id in excluded.iter().chain(bots.iter().filter(|_| !takes_bots)) {
            self.exclude(user_id);
        }
        if *is_director_excluded && self.settings().repeat.is_some() {
            self.change_header(|header| header.settings.repeat = None);
        }
    }
}
