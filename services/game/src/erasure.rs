//! A deleted user leaves their games and loses their history. The logs stay for their opponents,
//! and hold nothing of theirs but an id. Those of a lapsed guest's games without an opponent go.

use damka_game::{Action, Command};
use damka_proto::account::v1::FeedItem;
use damka_runtime::{Page, Result, if_found};
use damka_types::{GameId, UserId};

use crate::{live_games::Games, store::Store};

pub(crate) async fn erase(games: &Games, store: &Store, erased: FeedItem) -> Result<()> {
    let (user_id, mut token) = (&UserId::from(erased.user_id), String::new());
    loop {
        let page = store.live_games(Some(user_id), true, None, &Page::new(0, &token)?).await?;
        for game_id in page.items {
            leave(games, &game_id, user_id).await?;
        }
        token = page.next;
        if token.is_empty() {
            store.erase_connections(user_id).await?;
            store.erase_notes(user_id).await?;
            store.erase_holidays(user_id).await?;
            let mut unwanted = Vec::new();
            if erased.leave_no_trace {
                unwanted = store.finished_ids_of(user_id).await?;
            } else if erased.lapsed {
                for id in store.finished_ids_of(user_id).await? {
                    let is_solo =
                        if_found(games.read(&id, |game, _| game.setup().is_solo()).await)?;
                    unwanted.extend((is_solo == Some(true)).then_some(id));
                }
            }
            return store.erase_history(user_id, &unwanted).await;
        }
    }
}

async fn leave(games: &Games, game_id: &GameId, user_id: &UserId) -> Result<()> {
    // Returns whether the game is then over, or `None` if the command was refused.
    let carry_out = async |command: Command| {
        let done =
            games.execute(game_id, None, &command, games.now(), |game, _| game.outcome().is_some());
        match done.await {
            Err(error) if error.is_passing() => Err(error),
            done => Ok(done.ok()),
        }
    };
    // A game in another database may have ended, and be yet to leave its line of history.
    games.finish_if_over(game_id).await?;
    // Three at one screen have more than one seat to leave.
    while let Some(is_over) =
        carry_out(Command::Player { user_id: user_id.to_owned(), act: Action::Leave }).await?
    {
        if is_over {
            return Ok(());
        }
    }
    carry_out(Command::Erase { user_id: user_id.to_owned() }).await.map(drop)
}
