//! Builds the client with npm, on a copy in `OUT_DIR`, so that the source tree stays clean.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

const LOCK: &str = "package-lock.json";
const SOURCES: [&str; 7] =
    ["package.json", LOCK, "index.html", "tsconfig.json", "vite.config.ts", "public", "client"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const WAYS_OUT: &str = "Install Node 20 (20.19 or later), 22 or 24, or build with \
                        --no-default-features for the API alone.";

fn main() -> ExitCode {
    if let Err(error) = build() {
        eprintln!("The web client could not be built: {error}.\n{WAYS_OUT}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn build() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR").map_err(io::Error::other)?);
    if env::var_os("CARGO_FEATURE_CLIENT").is_none() {
        return fs::create_dir_all(out.join("dist"));
    }
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        copy(Path::new(source), &out.join(source))?;
    }
    let installed = out.join("node_modules").join(".installed-lock");
    if fs::read(&installed).ok() != Some(fs::read(LOCK)?) {
        npm(&out, &["ci", "--omit=dev", "--no-audit", "--no-fund"])?;
        fs::copy(LOCK, installed)?;
    }
    npm(&out, &["run", "build"])
}

/// Replaces `to`, so that a deleted source goes from the copy too.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(&name))
    })
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let command = format!("npm {}", arguments.join(" "));
    // Cargo reads this script's standard output as instructions.
    let status =
        Command::new(NPM).args(arguments).current_dir(folder).stdout(io::stderr()).status();
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(io::Error::other(format!("`{command}` ended with {status}"))),
        Err(error) => Err(io::Error::other(format!("`{command}` did not start ({error})"))),
    }
}
