//! Quick pairing, and the round in which what has lapsed is closed.

use std::{collections::VecDeque, sync::LazyLock};

use damka_proto::matchmaking::v1::CreateTicketRequest;
use damka_runtime::{Caller, Required, Result, Timestamp, id, presence::ONLINE, telemetry};
use damka_types::{ChallengeId, Refusal};
use opentelemetry::metrics::{Gauge, Histogram};

use crate::{
    challenge::{Challenge, Kind, Preferences, State},
    matchmaker::Matchmaker,
    opponents,
};

/// How many of a ticket's best opponents are tried in one round, should blacklists rule them out.
const TRIES: usize = 16;
const DOUBLE_CLICK: std::time::Duration = std::time::Duration::from_secs(10);

static WAITS: LazyLock<Histogram<f64>> = LazyLock::new(|| {
    let bounds = [0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 30.0, 60.0, 120.0, 300.0];
    telemetry::seconds_within("damka.pairing.wait", "Time from a ticket to its pairing", &bounds)
});
static WAITING: LazyLock<Gauge<u64>> = LazyLock::new(|| {
    telemetry::gauge("damka.pairing.waiting", "Tickets and lobby challenges on the whole site")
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
        let ticket = self.open(Challenge::new(id, kind, &caller, terms, preferences, now)?).await?;
        if ticket.state == State::Open {
            if let Some(earlier) = self.just_paired(&ticket, now).await? {
                self.commit(vec![Challenge {
                    state: State::Cancelled { by: caller.id },
                    ..ticket
                }])
                .await?;
                return Ok(earlier);
            }
            self.pair(&ticket, &self.store.waiting().await?, now).await?;
        }
        self.get(&ticket.id).await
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

    /// Closes what has expired or lost its owner, and pairs those whose windows have come to meet.
    pub(crate) async fn round(&self, now: Timestamp) -> Result<()> {
        let mut lapsed = self.store.expired(now).await?;
        let mut waiting = Vec::new();
        let unchecked = self.store.waiting().await?;
        WAITING.record(unchecked.len() as u64, &[]);
        let owners: Vec<_> = unchecked.iter().map(|waits| waits.creator_id.to_string()).collect();
        for (waits, absence) in
            unchecked.into_iter().zip(self.presence.absences(&owners, now).await?)
        {
            // The call that made a ticket may not have been noted yet.
            let has_left = absence.min(now.since(waits.created_at)) > ONLINE;
            if has_left {
                lapsed.push(waits);
            } else if waits.left_at.is_none() {
                waiting.push(waits);
            } else if !waits.is_abandoned(absence, now) {
                self.store.commit(&[Challenge { left_at: None, ..waits }]).await?;
            }
        }
        for challenge in lapsed {
            self.commit(vec![Challenge { state: State::Expired, ..challenge }]).await?;
        }
        while let Some(oldest) = waiting.pop() {
            if let Some(opponent_id) = self.pair(&oldest, &waiting, now).await? {
                waiting.retain(|waits| waits.id != opponent_id);
            }
        }
        self.store.forget_old(now).await
    }

    /// Returns the ticket that this one was paired with.
    async fn pair(
        &self,
        ticket: &Challenge,
        waiting: &[Challenge],
        now: Timestamp,
    ) -> Result<Option<ChallengeId>> {
        let mut untried: VecDeque<_> =
            opponents::suitable(ticket, waiting, now).into_iter().take(TRIES).collect();
        while let Some(opponent) = untried.pop_front() {
            if self.clients.contact(&ticket.creator_id, &opponent.creator_id).await?.unreachable {
                continue;
            }
            if self.commit(opponents::pair(ticket, opponent).into()).await? {
                for paired in [ticket, opponent] {
                    WAITS.record(now.since(paired.created_at).as_secs_f64(), &[]);
                }
                return Ok(self.find(&opponent.id).await?.map(|opponent| opponent.id));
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
        Ok(None)
    }
}
