//! A guest who signs in gives their games to the account. A game between the two stays as it is.

use damka_game::{Command, Game};
use damka_runtime::{Page, Result};
use damka_types::UserId;

use crate::{live_games::Games, store::Store};

/// Games in play go first, so that one which ends meanwhile is found among the finished.
pub(crate) async fn hand_over(
    games: &Games,
    store: &Store,
    guest_id: &UserId,
    account_id: &UserId,
) -> Result<()> {
    let command = Command::HandOver { guest_id: guest_id.clone(), account_id: account_id.clone() };
    let seats_guest = |game: &Game| game.setup().people().contains(&guest_id);
    let mut token = String::new();
    loop {
        let page = store.live_games(Some(guest_id), true, None, &Page::new(0, &token)?).await?;
        for id in page.items {
            games.finish_if_over(&id).await?;
            match games.execute(&id, None, &command, games.now(), |game, _| seats_guest(game)).await
            {
                Ok(false) => {
                    store.hand_over_seat(&id, guest_id, account_id).await?;
                    games.read(&id, |game, _| games.announce_to_players(game)).await?;
                }
                Err(error) if error.is_passing() => return Err(error),
                // A damaged game stays the guest's too, and does not stop the sign-in.
                Ok(true) | Err(_) => {}
            }
        }
        token = page.next;
        if token.is_empty() {
            break;
        }
    }
    while store.hand_over_history(guest_id, account_id).await? > 0 {}
    store.hand_over_notes(guest_id, account_id).await
}
