//! A long schedule of faults under load, and how soon play resumes after each. Run it as
//! `cargo bench --bench faults [FAULTS [SEED]]`.

#![allow(clippy::unwrap_used, reason = "a benchmark should stop at a fault")]

#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use more of it")]
#[path = "../tests/end_to_end"]
mod end_to_end {
    pub(crate) mod harness;
}

#[cfg(not(unix))]
fn main() {
    eprintln!("The faults are signals, which only Unix has.");
}

#[cfg(unix)]
#[tokio::main]
async fn main() {
    use std::{collections::BTreeMap, time::Duration};

    use crate::end_to_end::harness::schedule::{Fault, play_under_faults};

    const GAMES: usize = 100;
    /// Longer than play may take to resume, so that a stall belongs to one fault.
    const REST: Duration = Duration::from_secs(6);

    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u64>().ok());
    let (count, seed) = (numbers.next().unwrap_or(200), numbers.next().unwrap_or(1));
    let run = play_under_faults(GAMES, &Fault::schedule(seed, count as usize), REST).await;

    let mut by_fault = BTreeMap::<String, (u32, f64)>::new();
    for &(fault, from, to) in &run.faults {
        let stalls = run.report.stalls.iter();
        let own = stalls.filter(|it| it.to_s > from && it.from_s < to + REST.as_secs_f64() - 1.0);
        let (times, longest) = by_fault.entry(format!("{fault:?}")).or_default();
        *times += 1;
        *longest = own.map(|stall| stall.to_s - to).fold(*longest, f64::max);
    }
    println!("| fault | times | longest stall after its end |\n| --- | --- | --- |");
    for (fault, (times, longest)) in by_fault {
        println!("| {fault} | {times} | {longest:.1} s |");
    }
    println!("\n{}", run.report);
    run.assert_unharmed();
}
