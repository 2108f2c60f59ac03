//! Saving a file safely, and warning of one that is damaged.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
    process,
};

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
