//! A guest who signs in gives their games to the account. A game between the two stays as it is.

use damka_runtime::{Page, Result};

use crate::{
    game::{Command, Game},
    games::Games,
    store::Store,
};

/// Games in play go first, so that one which ends meanwhile is found among the finished.
pub(crate) async fn hand_over(
    games: &Games,
    store: &Store,
    guest_id: &str,
    account_id: &str,
) -> Result<()> {
    let command = Command::HandOver { guest_id: guest_id.into(), account_id: account_id.into() };
    let seats_guest = |game: &Game| game.setup().people().contains(&guest_id);
    let mut token = String::new();
    loop {
        let page = store.live_games(Some(guest_id), None, &Page::new(0, &token)?).await?;
        for id in page.items {
            if !games.execute(&id, None, &command, games.now(), |game, _| seats_guest(game)).await?
            {
                store.hand_over_seat(&id, guest_id, account_id).await?;
            }
        }
        token = page.next;
        if token.is_empty() {
            break;
        }
    }
    loop {
        let finished = store.hand_over_history(guest_id, account_id).await?;
        if finished.is_empty() {
            return Ok(());
        }
        for id in finished {
            games.forget(&id).await?;
        }
    }
}
