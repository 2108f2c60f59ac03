//! Starting rounds and pairing arenas, with what other services must be asked first.

use std::{thread, time::Instant};

use damka_api::TournamentEnding;
use damka_pairing::{Round, swiss::Unpairable};
use damka_runtime::{Error, Result, Timestamp};
use damka_types::{Refusal, TournamentId};
use tokio::sync::{Semaphore, oneshot};

use crate::{
    metrics,
    tournament::{Draft, Step, SwissPairing, Tournament, log::Event},
    tournaments::{Order, Tournaments},
};

/// How often a round is paired afresh because its field has changed meanwhile.
const TRIES: usize = 5;
/// Fields of more than this take turns, as the largest needs 300 MB.
const LARGE_FIELD: usize = 500;

static LARGE_PAIRINGS: Semaphore = Semaphore::const_new(1);

impl Tournaments {
    /// Does whatever is due.
    pub(crate) async fn advance(&self, id: &TournamentId) -> Result<()> {
        match self.store.read(id, |it| it.step_due(Timestamp::now())).await? {
            None => Ok(()),
            Some(Step::Round) => self.start_round(id, None).await,
            Some(Step::Pair) => self.pair_arena(id).await,
            Some(Step::End(_)) => {
                let end = |draft: &mut Draft| {
                    if let Some(Step::End(ending)) = draft.step_due(draft.now) {
                        draft.emit(Event::Finished(ending));
                    }
                    Ok(())
                };
                self.store.change(id, end).await
            }
        }
    }

    /// Starts the next round now if a director orders it, and else if it is due.
    pub(crate) async fn start_round(
        &self,
        id: &TournamentId,
        order: Option<&Order<'_>>,
    ) -> Result<()> {
        let by = order.map(|order| &order.caller.id);
        for _ in 0..TRIES {
            let (header, people) = self
                .store
                .read(id, |it| (it.header.clone(), it.people(0..it.players.len())))
                .await?;
            let restrictions = self.clients.restrictions(&header, &people).await?;
            if restrictions.maintenance {
                // A round that is due stays so, and begins afterwards.
                return order.map_or(Ok(()), |_| Err(Refusal::Maintenance.into()));
            }
            let plan = |draft: &mut Draft| {
                let is_wanted = match order {
                    Some(order) => !draft.has_request(order.request_id),
                    None => draft.step_due(draft.now) == Some(Step::Round),
                };
                if is_wanted { draft.plan_round(by, &restrictions) } else { Ok(None) }
            };
            let Some(plan) = self.store.change(id, plan).await? else { return Ok(()) };
            let swiss = match plan.swiss.clone() {
                Some(pairing) => Some(pair_swiss(pairing).await?),
                None => None,
            };
            let begin = |draft: &mut Draft| {
                order.map(|order| draft.take_request(order.request_id)).transpose()?;
                Ok(draft.begin_round(by, &plan, swiss)?.then(|| draft.progress().ending))
            };
            match self.store.change(id, begin).await? {
                Some(Some(TournamentEnding::NoLegalPairing)) if order.is_some() => {
                    return Err(Refusal::NoLegalPairing.into());
                }
                Some(_) => return Ok(()),
                None => {}
            }
        }
        Err(Error::unavailable("a tournament kept changing while its round was paired"))
    }

    async fn pair_arena(&self, id: &TournamentId) -> Result<()> {
        let look = |it: &Tournament| (it.people(it.free_players()), it.header.clone());
        let (free, header) = self.store.read(id, look).await?;
        let online = self.clients.online(free).await?;
        if online.len() + usize::from(header.settings.bots) < 2 {
            return Ok(());
        }
        let restrictions =
            self.clients.restrictions(&header, &Vec::from_iter(online.iter().cloned())).await?;
        if restrictions.maintenance {
            return Ok(());
        }
        self.store.change(id, |draft| draft.pair_arena(&online, &restrictions)).await
    }
}

/// On a thread of its own, so that it holds up no move and the matching's memory is freed with the thread.
async fn pair_swiss(pairing: SwissPairing) -> Result<Result<Round, Unpairable>> {
    let turn = match pairing.field() > LARGE_FIELD {
        true => Some(LARGE_PAIRINGS.acquire().await.map_err(Error::internal)?),
        false => None,
    };
    let (answer, paired) = oneshot::channel();
    let work = move || {
        let begun = Instant::now();
        answer.send(pairing.pair()).ok();
        metrics::PAIRING_TIME.record(begun.elapsed().as_secs_f64(), &[]);
        drop(turn);
    };
    thread::Builder::new().name("swiss".to_owned()).spawn(work).map_err(Error::unavailable)?;
    paired.await.map_err(Error::internal)
}
