//! `damka load`: simulated players on a site, and the report of how it bore them.

mod args;

use std::{
    fs::File,
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use damka_load::{Phase, Plan, Run};

pub(crate) use self::args::Args;
use crate::progress::Progress;

/// Calls in flight and the process's own files need this many, besides the sockets.
const SPARE_FILES: u64 = 256;

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let plan = args.plan().unwrap_or_else(|usage| usage.exit());
    allow_sockets(&plan)?;
    // The file is created first, so that a wrong path does not lose the report.
    let create = |path: &std::path::PathBuf| {
        File::create(path).with_context(|| format!("the report {}", path.display()))
    };
    let page = args.html.as_ref().map(create).transpose()?;
    let run = Run::new(plan)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let progress = tokio::spawn(show_progress(run.clone()));
        tokio::spawn(end_when_interrupted(run.clone()));
        let played = run.play().await.context("the run could not begin")?;
        let report = played.audit().await;
        progress.abort();
        Progress::new().erase();

        let thresholds = args.thresholds();
        if let Some(mut page) = page {
            page.write_all(report.html(&thresholds).as_bytes()).context("the HTML report")?;
        }
        let text = if args.json { serde_json::to_string(&report)? } else { report.to_string() };
        writeln!(io::stdout(), "{text}")?;
        let failures = report.failures(&thresholds);
        failures.iter().for_each(|failure| eprintln!("damka: {failure}"));
        // After a fault, their games and ratings are the evidence.
        if !args.keep_players && report.audit.fault_count() == 0 {
            played.remove_players().await.context("not every player was removed")?;
        }
        Ok(if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    })
}

fn allow_sockets(plan: &Plan) -> Result<()> {
    let needed = (2 * plan.games + plan.mix.spectators) as u64 + SPARE_FILES;
    let allowed = rlimit::increase_nofile_limit(u64::MAX).context("the limit on open files")?;
    ensure!(allowed >= needed, "this run needs {needed} open files, and `ulimit -Hn` is {allowed}");
    Ok(())
}

async fn show_progress(run: Run) {
    let mut line = Progress::new();
    loop {
        tokio::time::sleep(Duration::from_millis(250)).await;
        let damka_load::Progress { phase, done, total, second, .. } = run.progress();
        let figures = format!(
            "{} moves a second, p99 {:.1} ms, {} retries, {} errors",
            second.latency.count, second.latency.p99_ms, second.retries, second.errors
        );
        line.show(match phase {
            Phase::SigningIn => format!("signing in {done}/{total}"),
            Phase::Ramp => format!("ramp {done}/{total} s: {figures}"),
            Phase::Measuring => format!("measuring {done}/{total} s: {figures}"),
            Phase::Ending => format!("ending {done}/{total}"),
            Phase::Audit => format!("audit {done}/{total}"),
        });
    }
}

/// The first Ctrl-C in play ends the games and goes on to the report. Any other ends the program.
async fn end_when_interrupted(run: Run) {
    while tokio::signal::ctrl_c().await.is_ok() {
        if !matches!(run.progress().phase, Phase::Ramp | Phase::Measuring) {
            std::process::exit(1);
        }
        run.end();
    }
}
