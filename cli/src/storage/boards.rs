//! The operator's boards: a text file for each, in one folder.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{ErrorKind, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use damka_rules::{BoardFile, Variant};

const MAX_BOARDS: usize = 100;
const MAX_FILE_BYTES: u64 = 4096;

/// The boards' files in the order of their names. The folder may be missing only if it is the default.
pub(crate) fn files(chosen: Option<&Path>, default: &Path) -> Result<Vec<PathBuf>> {
    let folder = chosen.unwrap_or(default);
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound && chosen.is_none() => return Ok(vec![]),
        entries => entries.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()),
    };
    let mut paths: Vec<PathBuf> =
        entries.with_context(|| format!("can't read the boards in {}", folder.display()))?;
    paths.retain(|path| is_board(path));
    paths.sort();
    ensure!(paths.len() <= MAX_BOARDS, "{} has over {MAX_BOARDS} boards", folder.display());
    Ok(paths)
}

/// Every faulty file is named in the one error.
pub(crate) fn read(chosen: Option<&Path>, default: &Path) -> Result<Vec<Variant>> {
    let (mut boards, mut faults) = (Vec::new(), Vec::new());
    for path in files(chosen, default)? {
        match board(&path, &boards) {
            Ok(board) => boards.push(board),
            Err(fault) => faults.push(format!("{}: {fault}", path.display())),
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join(" "));
    Ok(boards)
}

/// Editors, macOS and Kubernetes leave files of their own, whose names start with a dot.
fn is_board(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
}

fn board(path: &Path, earlier: &[Variant]) -> Result<Variant> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "A board has up to {MAX_FILE_BYTES} bytes.");
    // It goes by a byte order mark, so Notepad's "Unicode" is read too.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let name = path.file_stem().map(OsStr::to_string_lossy).unwrap_or_default();
    let board = Variant::custom(&name, &BoardFile::read(&text)?)?;
    if Variant::all().iter().chain(earlier).any(|other| other.id() == board.id()) {
        bail!("There is a variant called {board} already. Rename the file.");
    }
    Ok(board)
}
