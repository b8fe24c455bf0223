//! A notification channel's WebSocket.

use std::sync::Arc;
use std::time::Duration;

use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use http::StatusCode;
use http::request::Parts;
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::sync::mpsc::Receiver;
use tokio::time::{Instant, interval, interval_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::reply;
use crate::error::{Answer, ApiError};
use crate::shared::Shared;
use crate::state::State;
use crate::traffic;
use crate::value::ValueExt;

const HEARTBEAT: Duration = Duration::from_secs(30);
const LARGEST_MESSAGE: usize = 1 << 20;

pub fn accept(shared: &Arc<Shared>, state: &mut State, channel: &str, parts: &mut Parts) -> Answer<Response> {
    let handshake = parts.headers.get("sec-websocket-key").zip(parts.extensions.remove::<OnUpgrade>());
    let (key, upgrade) = handshake.ok_or_else(|| ApiError::bad_request("Open this link as a WebSocket."))?;
    let events = state.channels.connect(channel)?;
    tokio::spawn(relay(shared.clone(), channel.to_owned(), upgrade, events));
    let mut response = reply::empty(StatusCode::SWITCHING_PROTOCOLS);
    reply::set_header(&mut response, "connection", "upgrade");
    reply::set_header(&mut response, "upgrade", "websocket");
    reply::set_header(&mut response, "sec-websocket-accept", &derive_accept_key(key.as_bytes()));
    Ok(response)
}

async fn relay(shared: Arc<Shared>, channel: String, upgrade: OnUpgrade, mut events: Receiver<Value>) {
    let Ok(stream) = upgrade.await else { return };
    let limits =
        WebSocketConfig::default().max_message_size(Some(LARGEST_MESSAGE)).max_frame_size(Some(LARGEST_MESSAGE));
    let mut socket = WebSocketStream::from_raw_socket(TokioIo::new(stream), Role::Server, Some(limits)).await;
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    let mut second = interval(Duration::from_secs(1));
    loop {
        let frame = tokio::select! {
            event = events.recv() => event,
            _ = second.tick(), if shared.options.live => {
                traffic::play(&shared, &mut shared.state());
                continue;
            }
            _ = heartbeat.tick() => Some(metadata("WebSocket Heartbeat")),
            received = socket.next() => match received {
                Some(Ok(Message::Text(text))) => Some(answer(&shared, &channel, &text)),
                Some(Ok(_)) => continue,
                _ => None,
            },
        };
        let Some(frame) = frame else { break };
        if socket.send(Message::text(frame.to_string())).await.is_err() {
            return;
        }
    }
    // The peer may have gone already, and there is nobody to tell.
    let _ = socket.close(None).await;
}

fn answer(shared: &Shared, channel: &str, text: &str) -> Value {
    let frame: Value = serde_json::from_str(text).unwrap_or_default();
    let subscribed = match frame["message"].text() {
        "ping" => return metadata("pong"),
        "subscribe" => shared.state().channels.subscribe(channel, frame["topics"].texts(), false),
        _ => Err(ApiError::bad_request("A frame must be JSON whose message is ping or subscribe.")),
    };
    let mut reply = match subscribed {
        Ok(()) => json!({ "result": "200", "status": "subscribed" }),
        Err(error) => json!({ "result": error.status.as_str(), "status": "error", "message": error.message }),
    };
    reply.merge(json!({ "correlationId": frame["correlationId"] }));
    reply
}

fn metadata(message: &str) -> Value {
    json!({ "topicName": "channel.metadata", "eventBody": { "message": message } })
}
