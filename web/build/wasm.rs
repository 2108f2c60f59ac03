//! Builds `web/wasm` for the browser, and puts it beside the files that it loads.
//!
//! `DAMKA_WASM_TOOLCHAIN` names the folder of another Rust that has the target. With
//! `DAMKA_REQUIRE_WASM` set, a missing target fails the build.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use wasm_bindgen_cli_support::Bindgen;

use crate::steps::{copy, remove, run};

const TARGET: &str = "wasm32-unknown-unknown";
const SOURCES: [&str; 14] = [
    "wasm/Cargo.toml",
    "wasm/src",
    "../Cargo.toml",
    "../Cargo.lock",
    "../crates/api/src",
    "../crates/bots",
    "../crates/coaching/src",
    "../crates/game/src",
    "../crates/rules/boards",
    "../crates/rules/src",
    "../crates/search/books",
    "../crates/search/src",
    "../crates/tactics/src",
    "../crates/types/src",
];
const WEIGHTS: &str = "../crates/search/weights";
const PUZZLES: &str = "../services/coach/puzzles.tsv";
/// Cargo sets these for the server's build, and they would be wrong for the browser's.
const INHERITED: [&str; 3] = ["CARGO_ENCODED_RUSTFLAGS", "RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER"];

pub(crate) fn build(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=DAMKA_WASM_TOOLCHAIN");
    println!("cargo::rerun-if-env-changed=DAMKA_REQUIRE_WASM");
    let dist = out.join("wasm").join("dist");
    remove(&dist)?;
    if !get_target()? {
        let missing = format!("Rust has no {TARGET} target");
        if env::var_os("DAMKA_REQUIRE_WASM").is_some() {
            return Err(io::Error::other(missing));
        }
        println!(
            "cargo::warning={missing}, so the site will work online only. See docs/offline.md."
        );
        return Ok(());
    }
    for source in SOURCES.into_iter().chain([WEIGHTS, PUZZLES]) {
        println!("cargo::rerun-if-changed={source}");
    }

    // `out` is PROFILE/build/PACKAGE/out in Cargo's folder. All profiles share the one module.
    let folder = out.ancestors().nth(4).unwrap_or(out).join("wasm");
    let mut cargo = Command::new(program("cargo"));
    cargo.args(["build", "--locked", "--package", "damka-wasm", "--profile", "wasm"]);
    cargo.args(["--target", TARGET, "--target-dir"]).arg(&folder).env("RUSTC", program("rustc"));
    // The engine's network is written for vectors.
    run(INHERITED
        .into_iter()
        .fold(&mut cargo, Command::env_remove)
        .env("RUSTFLAGS", "-C target-feature=+simd128"))?;

    let mut bindgen = Bindgen::new();
    bindgen.input_path(folder.join(TARGET).join("wasm").join("damka_wasm.wasm")).out_name("damka");
    bindgen.remove_name_section(true).remove_producers_section(true).omit_default_module_path(true);
    bindgen.web(true).and_then(|bindgen| bindgen.generate(&dist)).map_err(io::Error::other)?;
    copy(Path::new(PUZZLES), &dist.join("puzzles.tsv"))?;
    fs::create_dir(dist.join("weights"))?;
    for file in fs::read_dir(WEIGHTS)? {
        // Some servers would unpack a file that ends in .gz on its way.
        let file = file?;
        copy(&file.path(), &dist.join("weights").join(file.file_name()).with_extension("weights"))?;
    }
    // The checks and `npm run dev` find it here.
    copy(&dist, &folder.join("dist"))
}

/// Returns whether the target is there, after asking rustup for it if it was not.
fn get_target() -> io::Result<bool> {
    let asked = Command::new(program("rustc")).args(["--print", "sysroot"]).output()?;
    let targets = Path::new(String::from_utf8_lossy(&asked.stdout).trim()).join("lib/rustlib");
    if !targets.join(TARGET).exists() {
        // There may be no rustup, or no network.
        Command::new("rustup").args(["target", "add", TARGET]).output().ok();
    }
    let is_there = targets.join(TARGET).exists();
    if !is_there {
        println!("cargo::rerun-if-changed={}", targets.display());
    }
    Ok(is_there)
}

/// Cargo names its own programs in `CARGO` and `RUSTC`.
fn program(name: &str) -> PathBuf {
    match env::var_os("DAMKA_WASM_TOOLCHAIN") {
        Some(folder) => Path::new(&folder).join("bin").join(name),
        None => env::var_os(name.to_uppercase()).map_or_else(|| name.into(), PathBuf::from),
    }
}
