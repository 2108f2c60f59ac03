//! Somebody who watches one table's games.

use std::sync::Arc;

use tokio::{sync::watch, time::sleep};

use crate::{
    client::{Error, Frame, Line, User},
    run::Stage,
    witness::Witness,
};

/// Follows the table from game to game, until its players leave.
pub(crate) async fn spectate(
    stage: Arc<Stage>,
    mut user: User,
    mut table: watch::Receiver<Option<String>>,
) -> User {
    let mut witness = None;
    while let Err(error) = follow(&stage, &mut user, &mut table, &mut witness).await {
        match error.pause() {
            Some(pause) if !stage.ending.is_cancelled() => {
                stage.meter.retry(&error);
                sleep(pause).await;
            }
            Some(_) => break,
            None => {
                stage.meter.error(error.code());
                break;
            }
        }
    }
    user
}

/// On one line, for as long as that lasts.
async fn follow(
    stage: &Stage,
    user: &mut User,
    table: &mut watch::Receiver<Option<String>>,
    watched: &mut Option<Witness>,
) -> Result<(), Error> {
    let mut line = Box::pin(Line::open(user)).await?;
    loop {
        let game_id = table.borrow_and_update().clone();
        if let Some(over) = watched.take_if(|witness| Some(&witness.game_id) != game_id.as_ref()) {
            line.send(over.unwatch()).await?;
        }
        let mut game = game_id.map(|id| {
            let pace = stage.paces.join(&id, stage.plan.think_time());
            (pace, watched.get_or_insert_with(|| Witness::new(id)))
        });
        if let Some((_, witness)) = &game {
            line.send(witness.watch()).await?;
        }
        loop {
            Box::pin(line.stay_signed_in(user)).await?;
            let frame = tokio::select! {
                frame = line.next(None) => frame?,
                changed = table.changed() => match changed {
                    Ok(()) => break,
                    Err(_) => return Ok(()),
                },
            };
            match (frame, &mut game) {
                (Some(Frame::Error { problem, .. }), _) => return Err(Error::Refused(problem)),
                (Some(frame), Some((pace, witness))) => {
                    let is_move = matches!(frame, Frame::Moved { .. });
                    let moved = witness.see(frame).filter(|_| is_move);
                    if let Some(sent) =
                        moved.and_then(|now| pace.sent(now.revision.checked_sub(1)?))
                    {
                        stage.meter.reached_spectator(sent);
                    }
                    if std::mem::take(&mut witness.is_disordered) {
                        stage.meter.error("spectator_disordered");
                    }
                }
                _ => {}
            }
        }
    }
}
