//! The route that turns a connection into a WebSocket.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{
        State,
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use damka_api::{Problem, Refusal};

use crate::{
    access::{
        connections::{Connection, MAX_SOCKETS_PER_ADDRESS},
        rate_limits::MAX_BODY_BYTES,
    },
    gateway::{Answer, Shared},
};

/// Every socket keeps this buffer. It holds a move, and grows for a longer frame.
const READ_BUFFER: usize = 256;
/// Frames that are ready together share a write, up to this size.
const WRITE_BUFFER: usize = 2048;

/// Open the WebSocket.
///
/// The client sends `ClientFrame`s, `auth` first, and the server sends `ServerFrame`s.
#[utoipa::path(get, path = "/ws", tag = "meta", responses((status = SWITCHING_PROTOCOLS, description = "The socket")))]
pub(crate) async fn open_socket(
    State(gateway): Shared,
    Extension(connection): Extension<Arc<Connection>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    // The origin is not checked: a socket takes no cookie and does nothing without a token, and
    // behind a proxy that replaces `Host` our own page can't be told from another site's.
    let upgrade = upgrade
        .map_err(|refusal| Problem::from(Refusal::NotASocket { cause: refusal.body_text() }))?;
    if !connection.become_socket() {
        return Err(Refusal::TooManySocketsOfAddress { max: MAX_SOCKETS_PER_ADDRESS }.into());
    }
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(WRITE_BUFFER)
        .max_frame_size(MAX_BODY_BYTES)
        .max_message_size(MAX_BODY_BYTES);
    Ok(upgrade.on_upgrade(async move |wire| {
        gateway.context.tasks.clone().finish(crate::socket::run(gateway, wire, connection))
    }))
}
