//! Keeps a socket open, and passes on what it receives.

use std::time::Duration;

use cordboard_registry::JsonRef;
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::Sender;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::{Error as SocketError, Message};

use super::channel::{Channel, Socket};
use super::{Event, Notification};
use crate::delay::backoff;
use crate::reply_depth::{is_too_deep, too_deep};
use crate::reply_limits::MAX_NOTIFICATION_BYTES;
use crate::{Client, Error, ErrorKind, Progress};

/// Heartbeats come every 30 s. After this much silence we ping, and after as much again we reconnect.
const SILENCE: Duration = Duration::from_secs(35);
/// A channel lasts 24 hours, and subscribing again extends it.
const RENEW_AFTER: Duration = Duration::from_secs(12 * 3600);
/// How long a replaced socket may stay quiet before we take it that it has nothing left.
const DRAIN: Duration = Duration::from_secs(1);
/// A socket that lasted this long was healthy, so reconnecting starts again from the shortest delay.
const HEALTHY: Duration = Duration::from_secs(60);

pub(super) struct Listener {
    pub client: Client,
    pub topics: Vec<String>,
    pub out: Sender<Result<Notification, Error>>,
}

/// Why a socket must be replaced.
enum Interruption {
    Closing,
    Lost(String),
    ChannelGone,
}

impl Listener {
    /// Ends only on an error that trying again cannot mend.
    pub async fn run(&self) -> Result<(), Error> {
        let mut channel = Channel::create(&self.client).await?;
        let mut socket = self.open(&channel).await?;
        self.client.context.report(Progress::Listening { topics: self.topics.len() });
        let mut renew_at = Instant::now() + RENEW_AFTER;
        let mut failures = 0;
        loop {
            let opened = Instant::now();
            let interruption = self.receive(&mut socket, &channel, &mut renew_at).await;
            failures = if opened.elapsed() >= HEALTHY { 0 } else { failures + 1 };
            let is_gone = matches!(interruption, Interruption::ChannelGone);
            let reason = match interruption {
                // The platform moves the channel to the new socket, so the two leave no gap between them.
                Interruption::Closing => match self.open(&channel).await {
                    Ok(new) => {
                        self.drain(std::mem::replace(&mut socket, new)).await;
                        continue;
                    }
                    Err(error) => format!("the change-over to a new socket failed: {error}"),
                },
                Interruption::Lost(reason) => reason,
                Interruption::ChannelGone => "the channel is gone".into(),
            };
            self.drain(socket).await;
            self.client.context.report(Progress::Disconnected { reason: reason.clone() });
            let since = Instant::now();
            (channel, socket) = self.reconnect(Some(channel).filter(|_| !is_gone), &mut failures).await?;
            renew_at = Instant::now() + RENEW_AFTER;
            self.pass(Notification::Gap { reason, reconnected_after: since.elapsed() }).await;
        }
    }

    /// The socket first, so that no event falls between subscribing and listening.
    async fn open(&self, channel: &Channel) -> Result<Socket, Error> {
        let socket = channel.connect().await?;
        channel.subscribe(&self.topics).await?;
        Ok(socket)
    }

    /// The same channel is tried first, since a user may hold only 20 and a new one may evict another's.
    async fn reconnect(&self, mut known: Option<Channel>, failures: &mut u32) -> Result<(Channel, Socket), Error> {
        loop {
            self.client.context.sleep(backoff(*failures)).await?;
            let is_new = known.is_none();
            let channel =
                if let Some(channel) = known.take() { Ok(channel) } else { Channel::create(&self.client).await };
            let error = match channel {
                Err(error) => error,
                Ok(channel) => match self.open(&channel).await {
                    Ok(socket) => return Ok((channel, socket)),
                    Err(error) => {
                        known = Some(channel).filter(|_| !is_permanent(&error));
                        error
                    }
                },
            };
            if is_new && is_permanent(&error) {
                return Err(error);
            }
            tracing::info!("cannot reconnect yet: {error}");
            *failures += 1;
        }
    }

    async fn receive(&self, socket: &mut Socket, channel: &Channel, renew_at: &mut Instant) -> Interruption {
        let mut has_pinged = false;
        loop {
            if Instant::now() >= *renew_at {
                if let Err(error) = channel.subscribe(&self.topics).await {
                    return Interruption::Lost(format!("the channel could not be renewed: {error}"));
                }
                *renew_at = Instant::now() + RENEW_AFTER;
            }
            match timeout(SILENCE, socket.next()).await {
                Ok(Some(Ok(Message::Close(_))) | None) => {
                    return Interruption::Lost("the platform closed the socket".into());
                }
                Ok(Some(Err(SocketError::Capacity(_)))) => {
                    let limit = MAX_NOTIFICATION_BYTES >> 20;
                    return Interruption::Lost(format!("a notification is larger than the limit of {limit} MiB"));
                }
                Ok(Some(Err(cause))) => return Interruption::Lost(format!("the socket broke: {cause}")),
                Ok(Some(Ok(message))) => {
                    has_pinged = false;
                    if let Some(interruption) = self.read(&message).await {
                        return interruption;
                    }
                }
                Err(_) if has_pinged => return Interruption::Lost("the heartbeat stopped".into()),
                Err(_) => {
                    has_pinged = true;
                    // A ping that cannot be sent gets no answer, which the next round notices.
                    let _ = timeout(DRAIN, socket.send(Message::text(r#"{"message":"ping"}"#))).await;
                }
            }
        }
    }

    /// Passes on what a replaced socket still holds.
    async fn drain(&self, mut socket: Socket) {
        let mut until = Instant::now() + DRAIN;
        while let Ok(Some(Ok(message))) = timeout_at(until, socket.next()).await {
            let before = Instant::now();
            self.read(&message).await;
            // Time spent waiting on the caller is not the socket's.
            until += before.elapsed();
        }
    }

    async fn read(&self, message: &Message) -> Option<Interruption> {
        let Message::Text(text) = message else { return None };
        let Ok(json) = JsonRef::parse(text) else {
            return self.leave_out("is not JSON").await;
        };
        if is_too_deep(json) {
            return self.leave_out(&too_deep()).await;
        }
        if json.at("result").and_then(JsonRef::as_scalar).is_some_and(|result| result == "404") {
            return Some(Interruption::ChannelGone);
        }
        match &*json.at("topicName")?.as_str()? {
            "channel.metadata" => {}
            "v2.system.socket_closing" => return Some(Interruption::Closing),
            topic => self.pass(Notification::Event(Event { topic: topic.to_owned(), json: json.to_owned() })).await,
        }
        None
    }

    /// A gap, so that a reader who keeps state from the events knows to read it afresh.
    async fn leave_out(&self, problem: &str) -> Option<Interruption> {
        let reason = format!("a notification that {problem} was left out");
        self.pass(Notification::Gap { reason, reconnected_after: Duration::ZERO }).await;
        None
    }

    async fn pass(&self, notification: Notification) {
        // If the receiver is gone, this task is about to be aborted.
        let _ = self.out.send(Ok(notification)).await;
    }
}

fn is_permanent(error: &Error) -> bool {
    match error.kind() {
        ErrorKind::Network | ErrorKind::Timeout | ErrorKind::UnknownOutcome => false,
        _ => error.status().is_none_or(|status| !status.is_server_error() && !matches!(status.as_u16(), 408 | 429)),
    }
}
