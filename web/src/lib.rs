//! The web client, built and embedded. Without the `client` feature it has no files.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/dist"]
struct Files;

/// The file at this path, such as `index.html`.
pub fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    Files::get(path).map(|file| file.data)
}
