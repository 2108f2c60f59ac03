//! Quick pairing.

use std::{collections::VecDeque, sync::LazyLock, time::Duration};

use damka_proto::matchmaking::v1::{CreateTicketRequest, Pool};
use damka_runtime::{Caller, Required, Result, Timestamp, id, telemetry};
use damka_types::Refusal;
use damka_wire::IntoProto;
use opentelemetry::metrics::Histogram;

use crate::{
    challenge::{Challenge, Kind, Preferences, State},
    leavers,
    matchmaker::Matchmaker,
    opponents,
};

const RETRY: Duration = Duration::from_secs(2);
const DOUBLE_CLICK: Duration = Duration::from_secs(10);

static WAITS: LazyLock<Histogram<f64>> = LazyLock::new(|| {
    let bounds = [0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 30.0, 60.0, 120.0, 300.0];
    telemetry::seconds_within("damka.pairing.wait", "Time from a ticket to its pairing", &bounds)
});

impl Matchmaker {
    pub(crate) async fn create_ticket(
        &self,
        request: CreateTicketRequest,
        now: Timestamp,
    ) -> Result<Challenge> {
        let CreateTicketRequest { request_id, caller, terms, rated } = request;
        let caller = Caller::required(caller)?;
        let terms = self.clients.check_terms(&caller.id, terms).await?;
        let variant = terms.rules()?;
        if !damka_game::is_ratable(&variant) || terms.fen.is_some() {
            return Err(Refusal::CannotBePaired.into());
        }
        let kind = Kind::Ticket {
            surplus: self.clients.surplus(&caller.id, &terms.variant, variant.sides()[0]).await?,
        };
        let id = id::derive(&["ticket", id::of_request(&request_id)?]).into();
        let preferences = Preferences { rated, ..Preferences::default() };
        let paired_from = leavers::paired_from(&self.store.leaves(&caller.id, now).await?, now);
        let ticket = Challenge {
            paired_from,
            ..Challenge::new(id, kind, &caller, terms, preferences, now)?
        };
        let ticket = self.open(ticket).await?;
        if ticket.state == State::Open {
            if let Some(earlier) = self.just_paired(&ticket, now).await? {
                self.commit(vec![Challenge {
                    state: State::Cancelled { by: caller.id },
                    ..ticket
                }])
                .await?;
                return Ok(earlier);
            }
            self.pair(&ticket, now).await?;
        }
        self.get(&ticket.id).await
    }

    /// One ticket of each pool is read for its terms, and is closed if its owner has gone. So a pool
    /// of those who have all gone soon empties.
    pub(crate) async fn pools(&self, now: Timestamp) -> Result<Vec<Pool>> {
        let mut pools = Vec::new();
        for (ticket, waiting) in
            self.store.pools().await?.into_iter().filter(|(it, _)| !it.unlisted)
        {
            let terms = Some(ticket.terms.clone().into_proto());
            let lapsed = self.without_lapsed(vec![ticket], now).await?.is_empty();
            pools.push(Pool { terms, waiting: waiting - u32::from(lapsed) });
        }
        pools.retain(|pool| pool.waiting > 0);
        Ok(pools)
    }

    /// Finds an equal ticket that got its owner a game a moment ago, as after a double click.
    async fn just_paired(&self, ticket: &Challenge, now: Timestamp) -> Result<Option<Challenge>> {
        let last = self.store.last_closed_by(&ticket.creator_id).await?;
        let Some(last) = last.filter(|last| last.repeats(ticket) && last.game_id().is_some())
        else {
            return Ok(None);
        };
        let last = self.get(&last.id).await?;
        let game = self.clients.game(last.game_id().required()?).await?;
        let is_new = now.since(game.create_time.required()?.into()) < DOUBLE_CLICK;
        Ok((is_new && game.situation.is_some_and(|now| now.outcome.is_none())).then_some(last))
    }

    /// Pairs a ticket if anybody suits it. If not, returns when one of those who wait will. Whoever
    /// comes later works that out for themselves.
    pub(crate) async fn pair(
        &self,
        ticket: &Challenge,
        now: Timestamp,
    ) -> Result<Option<Timestamp>> {
        let neighbours = self.without_lapsed(self.store.neighbours(ticket).await?, now).await?;
        let mut untried = VecDeque::from(opponents::suitable(ticket, &neighbours, now));
        while let Some(opponent) = untried.pop_front() {
            let contact = self.clients.contact(&ticket.creator_id, &opponent.creator_id).await?;
            if contact.unreachable || !contact.bot_ids.is_empty() {
                continue;
            }
            let mut pairing = opponents::pair(ticket, opponent);
            pairing.iter_mut().for_each(|paired| paired.note_contact(&contact));
            if self.commit_and_start(pairing.into()).await?.is_some() {
                for paired in [ticket, opponent] {
                    WAITS.record(now.since(paired.created_at).as_secs_f64(), &[]);
                }
                return Ok(None);
            }
            // In a crowd, others have been paired meanwhile too, and perhaps this ticket.
            let owners: Vec<_> =
                untried.iter().chain([&ticket]).map(|it| it.creator_id.clone()).collect();
            let left = self.store.waiting_of(&owners).await?;
            let is_left = |wanted: &Challenge| left.iter().any(|waits| waits.id == wanted.id);
            if !is_left(ticket) {
                break;
            }
            untried.retain(|opponent| is_left(opponent));
        }
        // One that suits already was kept away or taken by another, and that may change.
        let times = neighbours.iter().filter_map(|other| opponents::meeting_time(ticket, other));
        Ok(times.map(|time| if time > now { time } else { now + RETRY }).min())
    }
}
