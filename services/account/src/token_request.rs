//! A request for tokens, and the session that it begins.

use damka_proto::account::v1::Client;
use damka_runtime::{Result, Timestamp, id};
use damka_types::UserId;

use crate::{store::Session, token::RefreshToken};

const MAX_LABEL_CHARS: usize = 200;

/// A request for tokens.
#[derive(Clone)]
pub(crate) struct TokenRequest {
    /// The session that it goes on with, if it begins none.
    pub(crate) session_id: Option<String>,
    pub(crate) request_id: String,
    pub(crate) client: Client,
    pub(crate) second_factor_code: Option<String>,
    pub(crate) now: Timestamp,
}

impl TokenRequest {
    pub(crate) fn new(request_id: &str, client: Client) -> Result<Self> {
        let request_id = id::of_request(request_id)?.to_owned();
        Ok(Self {
            session_id: None,
            request_id,
            client,
            second_factor_code: None,
            now: Timestamp::now(),
        })
    }

    pub(crate) fn with_code(self, second_factor_code: Option<String>) -> Self {
        Self { second_factor_code, ..self }
    }

    pub(crate) fn new_user_id(&self) -> UserId {
        let prefix = if self.client.load_test { id::SIMULATED } else { "" };
        format!("{prefix}{}", id::derive(&["user", &self.request_id])).into()
    }

    pub(crate) fn token(&self) -> RefreshToken {
        let mut token = RefreshToken::first(&self.request_id);
        token.session_id = self.session_id.clone().unwrap_or(token.session_id);
        token
    }

    pub(crate) fn session(&self, user_id: &UserId) -> Session {
        let (token, agent) = (self.token(), self.client.user_agent.chars());
        Session {
            refresh_hash: token.hash(),
            id: token.session_id,
            user_id: user_id.into(),
            personal: false,
            label: agent.filter(|c| !c.is_control()).take(MAX_LABEL_CHARS).collect(),
            created_at: self.now.0,
            refreshed_at: self.now.0,
            scopes: String::new(),
        }
    }
}
