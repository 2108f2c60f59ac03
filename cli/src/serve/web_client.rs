//! The web client's files: the built-in ones, or the operator's folder.

use std::{
    fs,
    path::{Component, Path},
    sync::Arc,
};

use anyhow::{Result, ensure};
use damka_gateway::Site;

pub(super) fn files(folder: Option<&Path>) -> Result<Site> {
    let Some(folder) = folder.map(Path::to_owned) else { return Ok(Arc::new(damka_web::file)) };
    ensure!(
        folder.join("index.html").is_file(),
        "--web-dir: {} has no index.html",
        folder.display()
    );
    Ok(Arc::new(move |path| {
        let stays_inside =
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        stays_inside.then(|| fs::read(folder.join(path)).ok()).flatten().map(Into::into)
    }))
}
