//! What each release in `tests/released` promised, and this one must keep.

mod api;
mod commands;
mod data;
mod sample;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::harness::Site;

fn releases() -> Vec<PathBuf> {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released"));
    let releases: Vec<_> = folders.unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn no_released_route_or_frame_is_broken() {
    let now = serde_json::from_str(damka_gateway::openapi()).unwrap();
    for release in releases() {
        let breaks = api::breaks(&read_json(&release.join("openapi.json")), &now);
        assert!(breaks.is_empty(), "since {release:?}: {breaks:#?}");
    }
}

#[test]
fn no_released_command_or_flag_is_gone() {
    let now = commands::list();
    for release in releases() {
        let then = fs::read_to_string(release.join("commands.txt")).unwrap();
        let gone: Vec<_> = then.lines().filter(|line| !now.contains(*line)).collect();
        assert!(gone.is_empty(), "since {release:?}: {gone:#?}");
    }
}

#[tokio::test]
async fn what_a_release_stored_on_sqlite_opens_whole() {
    for release in releases() {
        data::open(Site::plan_alone(&[]), &release.join("sqlite")).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn what_a_release_stored_on_postgresql_opens_whole() {
    for release in releases() {
        data::open(Site::plan_cluster(&[]).await, &release.join("postgresql")).await;
    }
}

/// `.ci/pin-release` keeps what this writes, by naming a folder in `PIN_RELEASE`.
#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn this_version_can_be_pinned() {
    let scratch = TempDir::new().unwrap();
    let folder = env::var_os("PIN_RELEASE").map_or(scratch.path().to_owned(), PathBuf::from);
    fs::write(folder.join("openapi.json"), damka_gateway::openapi()).unwrap();
    let commands: Vec<_> = commands::list().into_iter().collect();
    fs::write(folder.join("commands.txt"), commands.join("\n") + "\n").unwrap();

    let (sqlite, postgresql) = (folder.join("sqlite"), folder.join("postgresql"));
    data::save(Site::plan_alone(&[]), &sqlite).await;
    data::open(Site::plan_alone(&[]), &sqlite).await;
    data::save(Site::plan_cluster(&[]).await, &postgresql).await;
    data::open(Site::plan_cluster(&[]).await, &postgresql).await;
}
