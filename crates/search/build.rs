//! Lists the files in `weights`, so that one is shipped by being put there.

#![expect(clippy::disallowed_methods, reason = "a build script runs on the machine that builds")]

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=weights");
    let mut ids = Vec::new();
    for file in fs::read_dir("weights")? {
        ids.extend(file?.file_name().to_string_lossy().strip_suffix(".gz").map(str::to_owned));
    }
    ids.sort();
    let out = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(out.join("weights.rs"), format!("files!{ids:?}"))?)
}
