//! Saving files safely, and keeping endgame tables in a folder.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
    process,
};

use damka_rules::Variant;
use damka_search::Endgames;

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

/// Warns of a file that could not be read, unless it simply does not exist yet.
pub(crate) fn warn_if_damaged(path: &Path, error: &io::Error, mut warn: impl FnMut(String)) {
    if error.kind() != io::ErrorKind::NotFound {
        warn(format!("{} is damaged ({error}), so it is made again", path.display()));
    }
}

/// Replaces a file at once, so that nobody sees half a file, even if the process is killed
/// or another writes the same one.
pub(crate) fn save(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = path.with_extension(format!("{}.draft", process::id()));
    let saved = File::create(&draft)
        .and_then(|mut file| file.write_all(contents).and_then(|()| file.sync_all()))
        .and_then(|()| fs::rename(&draft, path));
    saved.inspect_err(|_| drop(fs::remove_file(&draft)))
}
