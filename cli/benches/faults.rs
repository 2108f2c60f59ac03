//! A long schedule of faults under load, and how soon play resumes after each. Run it as
//! `cargo bench --bench faults [FAULTS [SEED [SITES [GAMES]]]]`.
//!
//! The schedule is cut into parts, and each gets a site of its own, so many at a time. A part that
//! has passed is noted under `target/tmp`, and is not run again until the binary changes.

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
fn main() {
    parts::run_all();
}

#[cfg(unix)]
mod parts {
    use std::{
        collections::BTreeMap,
        env, fs, panic,
        path::{Path, PathBuf},
        sync::atomic::{AtomicUsize, Ordering},
        thread,
        time::{Duration, UNIX_EPOCH},
    };

    use serde::{Deserialize, Serialize};

    use crate::end_to_end::harness::schedule::{Fault, play_under_faults};

    const FAULTS_TO_A_PART: usize = 20;
    /// Longer than play takes to resume, so that a stall belongs to one fault.
    const REST: Duration = Duration::from_secs(6);

    #[derive(Serialize, Deserialize)]
    struct Passed {
        games: u64,
        moves: u64,
        results: u64,
        /// Each fault, and the longest stall after its end, in seconds.
        stalls: Vec<(String, f64)>,
    }

    pub(crate) fn run_all() {
        let mut numbers = env::args().filter_map(|argument| argument.parse::<usize>().ok());
        let [count, seed, sites, games] = [200, 1, 1, 100].map(|it| numbers.next().unwrap_or(it));
        let built = fs::metadata(env!("CARGO_BIN_EXE_damka")).unwrap().modified().unwrap();
        let built = built.duration_since(UNIX_EPOCH).unwrap().as_secs();
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join(format!("faults-{built}-{count}-{seed}-{games}"));
        fs::create_dir_all(&folder).unwrap();
        let schedule = Fault::schedule(seed as u64, count);
        let parts = schedule.chunks(FAULTS_TO_A_PART).enumerate();
        let parts: Vec<_> =
            parts.map(|(number, part)| (folder.join(number.to_string()), part)).collect();

        let next = AtomicUsize::new(0);
        let work = || {
            while let Some((file, part)) = parts.get(next.fetch_add(1, Ordering::Relaxed)) {
                // The panic of one part has been printed, and the others go on.
                if !file.exists()
                    && let Ok(passed) = panic::catch_unwind(|| run(games, part))
                {
                    fs::write(file, serde_json::to_vec(&passed).unwrap()).unwrap();
                }
            }
        };
        thread::scope(|scope| (0..sites).for_each(|_| drop(scope.spawn(work))));
        report(&Vec::from_iter(parts.into_iter().map(|(file, _)| file)));
    }

    #[tokio::main(worker_threads = 2)]
    async fn run(games: usize, part: &[Fault]) -> Passed {
        let run = play_under_faults(games, part, REST).await;
        run.assert_unharmed();
        let stall = |&(fault, from, to): &(Fault, f64, f64)| {
            let stalls = run.report.stalls.iter();
            let own =
                stalls.filter(|it| it.to_s > from && it.from_s < to + REST.as_secs_f64() - 1.0);
            (format!("{fault:?}"), own.map(|stall| stall.to_s - to).fold(0.0, f64::max))
        };
        let damka_load::Audit { games, moves, results, .. } = run.report.audit;
        Passed { games, moves, results, stalls: run.faults.iter().map(stall).collect() }
    }

    fn report(files: &[PathBuf]) {
        let read = |file| serde_json::from_slice(&fs::read(file).ok()?).ok();
        let passed: Vec<Passed> = files.iter().filter_map(read).collect();
        let mut by_fault = BTreeMap::<&str, (u32, f64)>::new();
        for (fault, stall) in passed.iter().flat_map(|part| &part.stalls) {
            let (times, longest) = by_fault.entry(fault).or_default();
            (*times, *longest) = (*times + 1, longest.max(*stall));
        }
        println!("| fault | times | longest stall after its end |\n| --- | --- | --- |");
        for (fault, (times, longest)) in by_fault {
            println!("| {fault} | {times} | {longest:.1} s |");
        }
        let sum = |of: fn(&Passed) -> u64| passed.iter().map(of).sum::<u64>();
        let (games, moves, results) =
            (sum(|it| it.games), sum(|it| it.moves), sum(|it| it.results));
        println!("\nAudited: {games} games, {moves} moves and {results} rated results.");
        assert_eq!(passed.len(), files.len(), "not every part has passed");
    }
}
