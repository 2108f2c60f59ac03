//! A short schedule of faults under load. It needs the whole machine, so it runs by itself.

use std::time::Duration;

use crate::harness::schedule::{Fault, play_under_faults};

#[test]
fn a_seed_decides_a_schedule_that_has_every_fault_equally_often() {
    let names =
        |seed| Fault::schedule(seed, 368).iter().map(|it| format!("{it:?}")).collect::<Vec<_>>();
    let schedule = names(1);
    assert!(schedule == names(1) && schedule != names(2));
    assert!(schedule.iter().all(|one| schedule.iter().filter(|other| *other == one).count() == 8));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis"]
async fn one_fault_of_each_kind_loses_no_move_and_flags_nobody() {
    let schedule = [
        Fault::Kill("game"),
        Fault::Kill("gateway"),
        Fault::Freeze("game 2"),
        Fault::FlushRedis,
        Fault::Crash("redis"),
        Fault::RefuseWrites("game"),
        Fault::Crash("postgres"),
        Fault::Silence("postgres"),
        Fault::Silence("redis"),
        Fault::FailOver,
        Fault::DemotePostgres,
        Fault::AbandonPostgres,
        Fault::DemoteRedis,
        Fault::FillRedis,
        Fault::Starve,
        Fault::MoveShards,
        Fault::CrashSecondDatabase,
        Fault::RestartOneByOne,
        Fault::Kill("rating"),
    ];
    play_under_faults(20, &schedule, Duration::from_secs(3)).await.assert_unharmed();
}
