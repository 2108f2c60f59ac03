use std::collections::VecDeque;

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async, tungstenite::Message};

use super::PATIENCE;

pub(crate) struct Socket {
    wire: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// Frames that came while an answer was awaited.
    unread: VecDeque<Value>,
}

impl Socket {
    pub(crate) async fn open(address: &str) -> Self {
        let (wire, _) = connect_async(format!("ws://{address}/api/v1/ws")).await.unwrap();
        Self { wire, unread: VecDeque::new() }
    }

    pub(crate) async fn send_text(&mut self, text: &str) {
        self.wire.send(Message::text(text)).await.unwrap();
    }

    /// Sends a frame again and again, and reads nothing, until the server has gone.
    pub(crate) async fn flood(&mut self, frame: &Value) {
        let text = frame.to_string();
        let flood = async { while self.wire.send(Message::text(&text)).await.is_ok() {} };
        timeout(PATIENCE, flood).await.expect("the server drops the socket");
    }

    /// Sends a frame and returns its `ok` or `error`.
    pub(crate) async fn ask(&mut self, mut frame: Value) -> Value {
        frame["id"] = json!(damka_runtime::id::random());
        self.send_text(&frame.to_string()).await;
        loop {
            let answer = self.read().await;
            if answer["id"] == frame["id"] {
                return answer;
            }
            self.unread.push_back(answer);
        }
    }

    pub(crate) async fn ok(&mut self, frame: Value) -> Value {
        let answer = self.ask(frame).await;
        assert_eq!(answer["type"], "ok", "{answer}");
        answer
    }

    /// Watches a game and returns its snapshot.
    pub(crate) async fn watch(&mut self, game: &Value) -> Value {
        self.ok(json!({"type": "watch", "game": game["id"]})).await;
        self.expect("game").await["game"].take()
    }

    /// The next frame about a game or from the socket itself, which must be of this type.
    pub(crate) async fn expect(&mut self, kind: &str) -> Value {
        let frame = self.find(|frame| frame["type"] != "challenge").await;
        assert_eq!(frame["type"], kind, "{frame}");
        frame
    }

    /// Subscribes to a topic and returns its snapshot.
    pub(crate) async fn subscribe(&mut self, topic: &str) -> Value {
        self.ok(json!({"type": "subscribe", "topic": topic})).await;
        self.find(|frame| frame["type"] == "snapshot" && frame["topic"] == topic).await
    }

    /// The next news that this challenge has this status.
    pub(crate) async fn challenge(&mut self, challenge: &Value, status: &str) -> Value {
        let is_it = |news: &Value| news["id"] == challenge["id"] && news["status"] == status;
        self.find(|frame| frame["type"] == "challenge" && is_it(&frame["challenge"])).await["challenge"].take()
    }

    /// Passes over frames until one is as wanted.
    pub(crate) async fn find(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let frame = match self.unread.pop_front() {
                Some(frame) => frame,
                None => self.read().await,
            };
            if is_wanted(&frame) {
                return frame;
            }
        }
    }

    /// Heartbeats are passed over, and a close reads as a frame of type `close`.
    async fn read(&mut self) -> Value {
        let next = async {
            loop {
                let frame: Value = match self.wire.next().await.unwrap().unwrap() {
                    Message::Text(text) => serde_json::from_str(&text).unwrap(),
                    Message::Close(close) => {
                        json!({"type": "close", "code": close.map(|close| u16::from(close.code))})
                    }
                    _ => continue,
                };
                if frame["type"] != "heartbeat" {
                    return frame;
                }
            }
        };
        timeout(PATIENCE, next).await.expect("a frame comes")
    }
}
