//! Compiles the protos with protox, so that no `protoc` is needed.

use std::{env, error::Error, fs, path::PathBuf};

use prost::Message;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=damka");

    let mut files = Vec::new();
    for package in fs::read_dir("damka")? {
        for file in fs::read_dir(package?.path().join("v1"))? {
            files.push(file?.path());
        }
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "proto"));
    files.sort();

    let descriptors = protox::compile(files, ["."])?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("descriptors.bin"), descriptors.encode_to_vec())?;
    let mut builder = tonic_prost_build::configure()
        .build_transport(false)
        .include_file("packages.rs")
        .bytes(".damka.game.v1.Update.moved_frame");
    // These are stored as JSON, so their field names are a format.
    for stored in [
        "game.v1.GameEnded",
        "game.v1.Origin",
        "account.v1.Notice",
        "account.v1.Settings",
        "account.v1.Profile",
    ] {
        let derive = "#[derive(serde::Serialize, serde::Deserialize)] #[serde(default)]";
        builder = builder.type_attribute(format!(".damka.{stored}"), derive);
    }
    builder.compile_fds(descriptors)?;
    Ok(())
}
