//! Keys that the operator gives, or that are made on first start.

use std::{fmt, str::FromStr, sync::Arc};

use crate::id;

const MIN_LENGTH: usize = 32;

/// A key. It is never shown in logs.
#[derive(Clone)]
pub struct Secret(Arc<str>);

impl Secret {
    /// A fresh key.
    pub fn generate() -> Self {
        Self((0..4).map(|_| id::random()).collect::<String>().into())
    }

    /// The key's text.
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl FromStr for Secret {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if text.len() < MIN_LENGTH || !text.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(format!("a key needs {MIN_LENGTH} or more ASCII characters and no spaces"));
        }
        Ok(Self(text.into()))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
