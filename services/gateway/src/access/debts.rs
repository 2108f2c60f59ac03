//! Counting for rate limits. Each call costs its sender some time, which is paid off as time passes,
//! and a call is refused while they owe more than a burst would cost.
//!
//! No call waits for Redis. A gateway decides by what it knows, then adds the cost to the debt that
//! all gateways share, and learns that debt from the answer. So whatever slips through meanwhile is
//! paid for afterwards, and while Redis is away each gateway still counts for itself.

use std::{collections::HashMap, sync::Arc, time::Duration};

use damka_runtime::{Context, Redis};
use parking_lot::Mutex;
use tokio::{sync::mpsc, time::Instant};

const TIDY: Duration = Duration::from_secs(60);
/// Costs are shared once they come to this part of a burst, so most frames cause no command.
const SHARES_TO_A_BURST: u32 = 20;
const WAITING_SHARES: usize = 4096;
const SHARES_AT_ONCE: usize = 256;

pub(super) struct Debts {
    accounts: Arc<Accounts>,
    to_share: Option<mpsc::Sender<(u64, Duration)>>,
}

type Accounts = Mutex<HashMap<u64, Account>>;

struct Account {
    paid_at: Instant,
    /// The costs that other gateways have not been told of.
    unshared: Duration,
}

impl Debts {
    pub(super) fn start(context: &Context) -> Self {
        let accounts = Arc::<Accounts>::default();
        let tidied = accounts.clone();
        context.tasks.repeat(TIDY, move || {
            let now = Instant::now();
            tidied.lock().retain(|_, account| account.paid_at > now);
            async { Ok(()) }
        });
        let to_share = context.redis.clone().map(|redis| {
            let (sender, costs) = mpsc::channel(WAITING_SHARES);
            context.tasks.spawn(share(redis, accounts.clone(), costs));
            sender
        });
        Self { accounts, to_share }
    }

    /// Charges one call, or else returns how long it would have to wait.
    pub(super) fn charge(&self, key: u64, cost: Duration, burst: u32) -> Result<(), Duration> {
        let (now, mut accounts) = (Instant::now(), self.accounts.lock());
        let account =
            accounts.entry(key).or_insert(Account { paid_at: now, unshared: Duration::ZERO });
        let debt = account.paid_at.saturating_duration_since(now) + cost;
        if debt > cost * burst {
            return Err(debt - cost * burst);
        }
        account.paid_at = now + debt;
        if let Some(to_share) = &self.to_share {
            account.unshared += cost;
            if account.unshared >= cost * (burst / SHARES_TO_A_BURST) {
                to_share.try_send((key, std::mem::take(&mut account.unshared))).ok();
            }
        }
        Ok(())
    }
}

async fn share(redis: Redis, accounts: Arc<Accounts>, mut queue: mpsc::Receiver<(u64, Duration)>) {
    let mut costs = Vec::new();
    while queue.recv_many(&mut costs, SHARES_AT_ONCE).await > 0 {
        let asked_at = Instant::now();
        let Ok(debts) = redis.add_debts(&costs).await else {
            // What waited meanwhile has been paid off, and would be charged a second time.
            while queue.try_recv().is_ok() {}
            costs.clear();
            continue;
        };
        let mut accounts = accounts.lock();
        for ((key, _), debt) in costs.drain(..).zip(debts) {
            accounts.entry(key).and_modify(|it| it.paid_at = it.paid_at.max(asked_at + debt));
        }
    }
}

#[cfg(test)]
mod tests {
    use damka_runtime::{Secret, testing};

    use super::*;

    const MINUTE: Duration = Duration::from_secs(60);

    #[tokio::test(start_paused = true)]
    async fn a_burst_passes_and_then_one_call_for_each_cost_that_is_paid_off() {
        let debts = Debts::start(&testing::context());
        let passes = |key| (0..10).filter(|_| debts.charge(key, MINUTE, 3).is_ok()).count();
        assert_eq!((passes(1), passes(2), debts.charge(1, MINUTE, 3)), (3, 3, Err(MINUTE)));
        tokio::time::advance(2 * MINUTE).await;
        assert_eq!(passes(1), 2);
    }

    #[tokio::test]
    #[ignore = "needs Redis"]
    async fn a_second_gateway_learns_with_its_first_call_what_the_first_has_let_through() {
        let redis = testing::redis().await;
        let start = || Debts::start(&Context::new(Secret::generate(), Some(redis.clone())));
        let (one, two) = (start(), start());
        assert!((0..10).all(|_| one.charge(7, MINUTE, 10).is_ok()));
        while redis.add_debts(&[(7, Duration::ZERO)]).await.unwrap()[0] < 9 * MINUTE {}
        two.charge(7, MINUTE, 10).unwrap();
        while two.accounts.lock()[&7].paid_at < Instant::now() + 2 * MINUTE {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        assert!(two.charge(7, MINUTE, 10).unwrap_err() > MINUTE, "its one call is paid for too");
    }
}
