//! An error as a code with parameters, from which a client writes its own sentence.

use serde::Serialize;
use serde_json::{Map, Value, json};

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The facts of an error, by name. None of them is prose.
pub type Params = Map<String, Value>;

/// What the caller can do about an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The request can't be read.
    Malformed,
    /// The request took too long to arrive.
    TooSlow,
    /// The request is over a limit on its size.
    TooLarge,
    /// The route does not take the request's method.
    WrongMethod,
    /// The request is wrong, whatever the state.
    Invalid,
    /// The credentials are missing or wrong.
    Unauthenticated,
    /// The caller is known, and may not do this.
    Forbidden,
    /// What the request names does not exist.
    NotFound,
    /// The request does not fit the present state.
    Conflict,
    /// The caller is over a rate limit.
    Exhausted,
    /// Something of ours is away. The request may have been carried out, and is safe to repeat.
    Unavailable,
    /// A fault of ours, which repeating will not mend.
    Internal,
}

/// A refusal or a failure. Most are made from a [`Refusal`](crate::Refusal).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Error {
    /// What the caller can do about it.
    pub kind: Kind,
    /// A stable name in snake case.
    pub code: String,
    /// A sentence in English, for people who read the JSON.
    pub detail: String,
    /// Everything that the sentence says beyond the code.
    pub params: Params,
}

impl Error {
    /// An error with no parameters yet.
    pub fn new(kind: Kind, code: &str, detail: String) -> Self {
        Self { kind, code: code.to_owned(), detail, params: Params::new() }
    }

    /// Adds a parameter, unless its value is null.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        let value = json!(value);
        if !value.is_null() {
            self.params.insert(name.to_owned(), value);
        }
        self
    }

    /// Files the error under a broader code. Its own code becomes the parameter `reason`.
    #[must_use]
    pub fn under(mut self, code: &str) -> Self {
        let reason = std::mem::replace(&mut self.code, code.to_owned());
        if reason == code { self } else { self.with("reason", reason) }
    }
}
