//! The way back in without the password.

use damka_runtime::id;

/// Twenty characters that are easy to copy by hand.
pub(crate) struct RecoveryCode(String);

impl RecoveryCode {
    pub(crate) fn of(request_id: &str) -> Self {
        let secret = id::derive_secret(&["recovery", request_id]);
        Self(Self::typed(&secret).0[..20].to_owned())
    }

    /// Case, spaces and dashes don't matter, and O is 0 and I and L are 1.
    pub(crate) fn typed(text: &str) -> Self {
        let plain =
            text.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase();
        Self(plain.replace('O', "0").replace(['I', 'L'], "1"))
    }

    pub(crate) fn hash(&self) -> String {
        id::derive_secret(&["hash", &self.0])
    }

    pub(crate) fn reveal(&self) -> String {
        [0, 5, 10, 15].map(|start| &self.0[start..start + 5]).join("-")
    }
}
