//! The backups that a site in one process takes by itself. The folders' names are the only record, so a laptop that is
//! seldom on still takes one soon after it is due.

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use damka_api::Backups;
use damka_runtime::{Tasks, telemetry};
use jiff::{SignedDuration, Timestamp, civil::DateTime, tz::Offset};
use tokio::{runtime, sync::oneshot, time::sleep};

use super::backup;
use crate::{
    services::{Service, options::Switch},
    storage::folder::{Folder, private_folder, sync_folder},
};

/// The name of a backup's folder, in UTC. No folder with another name is ever deleted.
const NAME: &str = "scheduled-%Y-%m-%d-%H%M%S";
/// Where one is made. It gets its name once it is whole.
const DRAFT: &str = "scheduled-draft";
/// How often it is seen whether one is due. It is also the wait after a start, and after a failure.
const LOOK: Duration = Duration::from_secs(300);
/// A backup that is due has had its chance after this long.
const GRACE: Duration = LOOK.saturating_mul(3);

#[derive(Clone, clap::Args)]
pub(crate) struct Schedule {
    /// Whether a site in one process, on SQLite, backs itself up
    #[arg(long, default_value = "on")]
    backups: Switch,
    /// Where it does, best on another disk; `backups` in the data folder unless given
    #[arg(long, value_name = "DIR")]
    backups_dir: Option<PathBuf>,
    /// The time from one to the next, such as 24h or 90m
    #[arg(long, value_name = "TIME", default_value = "24h", value_parser = interval)]
    backups_every: Duration,
    /// How many are kept
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..))]
    backups_kept: u16,
}

impl Schedule {
    pub(crate) fn start(&self, tasks: &Tasks, site: Folder<'_>, boards: Option<PathBuf>) {
        if self.backups == Switch::Off {
            return;
        }
        let (schedule, site) = (self.clone(), site.0.to_owned());
        let taken_at = telemetry::gauge(
            "damka.backup.timestamp.seconds",
            "When the newest scheduled backup was taken",
        );
        tasks.spawn(async move {
            loop {
                sleep(LOOK.min(schedule.backups_every)).await;
                let (schedule, site, boards, (done, ended)) =
                    (schedule.clone(), site.clone(), boards.clone(), oneshot::channel());
                // A stop does not wait for this thread. The next backup deletes the draft that it leaves.
                thread::spawn(move || {
                    done.send(schedule.take_if_due(Folder(&site), boards.as_deref()))
                });
                match ended.await.map_err(Into::into).flatten() {
                    Ok(newest) => taken_at.record(newest.as_second().unsigned_abs(), &[]),
                    Err(error) => {
                        tracing::error!(cause = format!("{error:#}"), "the scheduled backup failed")
                    }
                }
            }
        });
    }

    /// Tells the administrators' page how the backups stand, unless they are off.
    pub(crate) fn watch(&self, site: Folder<'_>) -> Option<Box<dyn Fn() -> Backups + Send + Sync>> {
        let (folder, every, started) = (self.folder(site), self.backups_every, Instant::now());
        let read = move || {
            let (now, taken) = (Timestamp::now(), taken(&folder).unwrap_or_default());
            let last = taken.into_iter().map(|(time, _)| time).filter(|time| *time <= now).max();
            let is_late =
                last.is_none_or(|last| now.duration_since(last).unsigned_abs() > every + GRACE);
            let last_at = last.map(|last| damka_runtime::Timestamp(last.as_millisecond()).utc());
            Backups { last_at, overdue: is_late && started.elapsed() > GRACE }
        };
        (self.backups == Switch::On).then(|| Box::new(read) as _)
    }

    fn folder(&self, site: Folder<'_>) -> PathBuf {
        self.backups_dir.clone().unwrap_or_else(|| site.0.join("backups"))
    }

    /// Returns the time of the newest. The oldest are deleted only once a new one is whole.
    fn take_if_due(&self, site: Folder<'_>, boards: Option<&Path>) -> Result<Timestamp> {
        let (folder, now) = (self.folder(site), Timestamp::now());
        private_folder()
            .recursive(true)
            .create(&folder)
            .with_context(|| format!("can't make {}", folder.display()))?;
        // One from the future was taken while the clock was wrong, and must not put off all others.
        let mut earlier =
            Vec::from_iter(taken(&folder)?.into_iter().filter(|(time, _)| *time <= now));
        earlier.sort_unstable();
        if let Some((newest, _)) = earlier
            .last()
            .filter(|(time, _)| now.duration_since(*time).unsigned_abs() < self.backups_every)
        {
            return Ok(*newest);
        }
        let (draft, name) = (folder.join(DRAFT), folder.join(now.strftime(NAME).to_string()));
        if draft.exists() {
            fs::remove_dir_all(&draft)?;
        }
        // The site may be on the same disk, and must not be left without room.
        let size: u64 = Service::with_databases()
            .into_iter()
            .filter_map(|it| Some(fs::metadata(site.database(it)).ok()?.len()))
            .sum();
        ensure!(
            fs4::available_space(&folder)? > 2 * size,
            "{} needs {} MB free",
            folder.display(),
            size.div_ceil(500_000)
        );
        runtime::Builder::new_current_thread()
            .enable_all()
            .build()?
            .block_on(backup::take(site, boards, &draft))?;
        fs::rename(&draft, &name)?;
        sync_folder(&folder)?;
        tracing::info!(folder = %name.display(), "backed up");
        for (_, old) in earlier.iter().rev().skip(usize::from(self.backups_kept) - 1) {
            fs::remove_dir_all(old)?;
        }
        Ok(now)
    }
}

fn taken(folder: &Path) -> Result<Vec<(Timestamp, PathBuf)>> {
    let time_of = |path: &Path| {
        Offset::UTC.to_timestamp(DateTime::strptime(NAME, path.file_name()?.to_str()?).ok()?).ok()
    };
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    Ok(paths.into_iter().filter_map(|path| Some((time_of(&path)?, path))).collect())
}

fn interval(text: &str) -> Result<Duration, &'static str> {
    let read = text.parse().ok().filter(|length: &SignedDuration| length.as_secs() >= 1);
    read.map(SignedDuration::unsigned_abs)
        .ok_or("write it as hours, minutes or seconds, such as 24h or 90m")
}
