//! Somebody who watches one table's games.

use std::sync::Arc;

use damka_api::{GameId, ServerFrame};
use tokio::{sync::watch, time::sleep};

use crate::{
    client::{Error, Frame, Socket, User},
    context::Context,
    observation::Observation,
};

/// Follows the table from game to game, until its players leave.
pub(crate) async fn spectate(
    context: Arc<Context>,
    mut user: User,
    mut table: watch::Receiver<Option<GameId>>,
) -> User {
    let mut observation = None;
    while let Err(error) = follow(&context, &mut user, &mut table, &mut observation).await {
        match error.pause() {
            Some(pause) if !context.ending.is_cancelled() => {
                context.metrics.retry(error.code());
                sleep(pause).await;
            }
            Some(_) => break,
            None => {
                context.metrics.error(error.code());
                break;
            }
        }
    }
    user
}

/// Follows the table on one socket, until that fails.
async fn follow(
    context: &Context,
    user: &mut User,
    table: &mut watch::Receiver<Option<GameId>>,
    watched: &mut Option<Observation>,
) -> Result<(), Error> {
    let mut socket = Box::pin(Socket::open(user)).await?;
    loop {
        let game_id = table.borrow_and_update().clone();
        if let Some(over) =
            watched.take_if(|observation| Some(&observation.game_id) != game_id.as_ref())
        {
            socket.send(&over.unwatch()).await?;
            socket.unsubscribe(&over.table()).await?;
        }
        let mut game = game_id.map(|id| {
            let pace = context.paces.join(&id, context.plan.think_time());
            (pace, watched.get_or_insert_with(|| Observation::new(id)))
        });
        if let Some((_, observation)) = &game {
            socket.send(&observation.watch()).await?;
            socket.subscribe(&observation.table()).await?;
        }
        loop {
            if socket.needs_token() {
                Box::pin(socket.stay_signed_in(user)).await?;
            }
            // As people do, they see a game to its end before they go on to the next.
            let is_in_play = game.as_ref().is_some_and(|(_, seen)| seen.outcome.is_none());
            let frame = tokio::select! {
                frame = socket.next(None) => frame?,
                () = context.ending.cancelled(), if is_in_play => return Ok(()),
                changed = table.changed(), if !is_in_play => match changed {
                    Ok(()) => break,
                    Err(_) => return Ok(()),
                },
            };
            match (frame, &mut game) {
                (Some(Frame::Other(ServerFrame::Error { problem, .. })), _) => {
                    return Err(Error::Refused(problem));
                }
                (Some(frame), Some((pace, observation))) => {
                    let is_move = matches!(frame, Frame::Moved(_));
                    let moved = observation.see(frame).filter(|_| is_move);
                    if let Some(sent) =
                        moved.and_then(|now| pace.sent(now.revision.checked_sub(1)?))
                    {
                        context.metrics.reached_spectator(sent);
                    }
                    if std::mem::take(&mut observation.is_disordered) {
                        context.metrics.error("spectator_disordered");
                    }
                }
                _ => {}
            }
        }
    }
}
