//! Keeping endgame tables in a folder, so that they are worked out only once.

use std::{
    fs::{self, File},
    path::Path,
};

use damka_rules::Variant;
use damka_search::Endgames;

use crate::files::{save, warn_if_damaged};

/// Reads a variant's tables from `folder`, if it can have any. If they are missing or damaged there,
/// they are worked out and saved. Trouble with the file is passed to `warn`, and costs only time.
pub fn cached_endgames(
    variant: &Variant,
    folder: &Path,
    mut warn: impl FnMut(String),
) -> Option<Endgames> {
    if !Endgames::exist_for(variant) {
        return None;
    }
    let path = folder.join(format!("{variant}.endgames.gz"));
    match File::open(&path).and_then(|file| Endgames::read(variant, file)) {
        Ok(endgames) => return Some(endgames),
        Err(error) => warn_if_damaged(&path, &error, &mut warn),
    }
    let endgames = Endgames::generate(variant)?;
    if let Err(error) = fs::create_dir_all(folder).and_then(|()| save(&path, &endgames.to_bytes()))
    {
        warn(format!("{} could not be saved: {error}", path.display()));
    }
    Some(endgames)
}
