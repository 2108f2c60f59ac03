//! The one error that crosses services, and its form on the wire (AIP 193).

use std::{collections::HashMap, fmt::Display};

use damka_proto::game::v1::Refusal;
use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

const DOMAIN: &str = "damka";

/// A result with a service's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What the caller can do about an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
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

const CODES: [(Kind, Code); 8] = [
    (Kind::Invalid, Code::InvalidArgument),
    (Kind::Unauthenticated, Code::Unauthenticated),
    (Kind::Forbidden, Code::PermissionDenied),
    (Kind::NotFound, Code::NotFound),
    (Kind::Conflict, Code::FailedPrecondition),
    (Kind::Exhausted, Code::ResourceExhausted),
    (Kind::Unavailable, Code::Unavailable),
    (Kind::Internal, Code::Internal),
];

/// A refusal or a failure, in words that a player may see.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Error {
    /// What the caller can do about it.
    pub kind: Kind,
    /// A stable name in snake case.
    pub code: String,
    /// A sentence for a player.
    pub detail: String,
    /// Further facts by name, each as JSON.
    pub facts: HashMap<String, String>,
}

impl Error {
    /// An error of any kind.
    pub fn new(kind: Kind, code: &str, detail: impl Into<String>) -> Self {
        Self { kind, code: code.to_owned(), detail: detail.into(), facts: HashMap::new() }
    }

    /// See [`Kind::Invalid`].
    pub fn invalid(code: &str, detail: impl Into<String>) -> Self {
        Self::new(Kind::Invalid, code, detail)
    }

    /// See [`Kind::Unauthenticated`].
    pub fn unauthenticated(code: &str, detail: impl Into<String>) -> Self {
        Self::new(Kind::Unauthenticated, code, detail)
    }

    /// See [`Kind::Forbidden`].
    pub fn forbidden(code: &str, detail: impl Into<String>) -> Self {
        Self::new(Kind::Forbidden, code, detail)
    }

    /// See [`Kind::NotFound`].
    pub fn not_found(code: &str, detail: impl Into<String>) -> Self {
        Self::new(Kind::NotFound, code, detail)
    }

    /// See [`Kind::Conflict`].
    pub fn conflict(code: &str, detail: impl Into<String>) -> Self {
        Self::new(Kind::Conflict, code, detail)
    }

    /// No game has this id.
    pub fn game_not_found() -> Self {
        Self::not_found("game_not_found", "There is no such game.")
    }

    /// A guest asked for what needs an account.
    pub fn registration_required(detail: &str) -> Self {
        Self::forbidden("registration_required", detail)
    }

    /// The caller lacks the role.
    pub fn moderators_only() -> Self {
        Self::forbidden("moderators_only", "Only a moderator can do that.")
    }

    /// A moderator has silenced the caller until this time.
    pub fn muted(end: crate::Timestamp) -> Self {
        Self::forbidden("muted", format!("A moderator has muted you {}.", end.until()))
    }

    /// Child mode forbids it.
    pub fn child_mode() -> Self {
        Self::forbidden("child_mode", "That is switched off in child mode.")
    }

    /// The cause goes to the log and not to the player.
    pub fn unavailable(cause: impl Display) -> Self {
        tracing::warn!(cause = cause.to_string(), "unavailable");
        let detail = "The server can't do that just now. Try again in a moment.";
        Self::new(Kind::Unavailable, "unavailable", detail)
    }

    /// The cause goes to the log and not to the player.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(cause = cause.to_string(), "internal error");
        Self::new(Kind::Internal, "internal", "Something went wrong on our side.")
    }

    /// A request id came again with another request.
    pub fn request_id_reused() -> Self {
        let detail = "This Idempotency-Key was already used for a different request.";
        Self::invalid("idempotency_key_reused", detail)
    }

    /// Adds a fact that a client can act on.
    #[must_use]
    pub fn with(mut self, name: &str, value: serde_json::Value) -> Self {
        self.facts.insert(name.to_owned(), value.to_string());
        self
    }

    /// Whether another replica, or a later try, may do better.
    pub fn is_passing(&self) -> bool {
        self.kind == Kind::Unavailable
    }

    /// Whether it is a failure, and not a refusal.
    pub fn is_our_fault(&self) -> bool {
        matches!(self.kind, Kind::Unavailable | Kind::Internal)
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let code = CODES.iter().find(|(kind, _)| *kind == error.kind).map(|(_, code)| *code);
        let info = ErrorDetails::with_error_info(error.code.to_uppercase(), DOMAIN, error.facts);
        Status::with_error_details(code.unwrap_or(Code::Unknown), error.detail, info)
    }
}

impl From<Status> for Error {
    fn from(status: Status) -> Self {
        let kind = CODES.iter().find(|(_, code)| *code == status.code()).map(|(kind, _)| *kind);
        match (kind, status.get_details_error_info()) {
            (Some(kind), Some(info)) if info.domain == DOMAIN => Self {
                kind,
                code: info.reason.to_lowercase(),
                detail: status.message().to_owned(),
                facts: info.metadata,
            },
            // The transport's own failures, and a refused service key, are never the player's.
            _ => Self::unavailable(format_args!("{:?}: {}", status.code(), status.message())),
        }
    }
}

/// On a stream, where a status would end the call for everybody.
impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = Status::from(error);
        let (message, details) = (status.message().to_owned(), status.details().to_vec());
        Self { code: status.code().into(), message, details }
    }
}

impl From<Refusal> for Error {
    fn from(Refusal { code, message, details }: Refusal) -> Self {
        Status::with_details(code.into(), message, details.into()).into()
    }
}

impl From<sea_orm::DbErr> for Error {
    fn from(error: sea_orm::DbErr) -> Self {
        Self::unavailable(error)
    }
}

impl From<redis::RedisError> for Error {
    fn from(error: redis::RedisError) -> Self {
        Self::unavailable(format_args!("Redis: {error}"))
    }
}

/// Only stored JSON is converted this way: a client's is refused with its cause.
impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_crosses_grpc_whole() {
        for (kind, _) in CODES {
            let error = Error::new(kind, "capture_required", "Бить обязательно.")
                .with("pieces", serde_json::json!(["c3"]));
            assert_eq!(Error::from(Status::from(error.clone())), error);
            assert_eq!(Error::from(Refusal::from(error.clone())), error);
        }
    }

    #[test]
    fn a_refused_service_key_is_not_blamed_on_the_player() {
        let error = Error::from(Status::unauthenticated("wrong service key"));
        assert_eq!(error.kind, Kind::Unavailable);
        assert!(!error.detail.contains("key"));
    }
}
