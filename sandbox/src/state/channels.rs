//! Notification channels and their subscriptions. They do not outlive the process.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::Instant;

use super::sessions::Caller;
use crate::error::{Answer, ApiError};
use crate::value::without_private;
use crate::{store, time};

const MOST_CHANNELS: usize = 20;
const MOST_TOPICS: usize = 1000;
const LONGEST_TOPIC: usize = 200;
const LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
/// A socket that falls this far behind is closed, so that it knows it has missed events.
const BACKLOG: usize = 10_000;

#[derive(Default)]
pub struct Channels(Vec<Channel>);

pub struct Channel {
    id: String,
    /// The client and the user.
    owner: (String, Option<String>),
    pub topics: BTreeSet<String>,
    socket: Option<Sender<Value>>,
    expires: Instant,
}

fn owner(caller: &Caller) -> (String, Option<String>) {
    (caller.client.clone(), caller.user.clone())
}

/// `v2.users.ID?presence&routingStatus` covers two topics.
fn covers(subscribed: &str, topic: &str) -> bool {
    let Some((stem, parts)) = subscribed.split_once('?') else { return subscribed == topic };
    topic
        .strip_prefix(stem)
        .and_then(|rest| rest.strip_prefix('.'))
        .is_some_and(|last| parts.split('&').any(|part| part == last))
}

impl Channels {
    /// One too many evicts the least recently used, unconnected ones first.
    pub fn open(&mut self, caller: &Caller) -> String {
        let (owner, now) = (owner(caller), Instant::now());
        self.0.retain(|channel| now < channel.expires);
        let owned = || self.0.iter().enumerate().filter(|(_, channel)| channel.owner == owner);
        let is_connected = |channel: &Channel| channel.socket.as_ref().is_some_and(|socket| !socket.is_closed());
        let least_used = owned().min_by_key(|(_, channel)| (is_connected(channel), channel.expires));
        if let Some((index, _)) = least_used.filter(|_| owned().count() >= MOST_CHANNELS) {
            self.0.remove(index);
        }
        let id = format!("streaming-{}", store::uuid(&mut fastrand::Rng::new()));
        self.0.push(Channel { id: id.clone(), owner, topics: BTreeSet::new(), socket: None, expires: now + LIFETIME });
        id
    }

    pub fn owned_by(&self, caller: &Caller) -> impl Iterator<Item = &Channel> {
        let owner = owner(caller);
        self.0.iter().filter(move |channel| channel.owner == owner && Instant::now() < channel.expires)
    }

    pub fn find(&mut self, id: &str) -> Answer<&mut Channel> {
        let found = self.0.iter_mut().find(|channel| channel.id == id && Instant::now() < channel.expires);
        found.ok_or_else(|| ApiError::not_found(&format!("/api/v2/notifications/channels/{id}")))
    }

    /// A second socket on a channel drops the first.
    pub fn connect(&mut self, id: &str) -> Answer<Receiver<Value>> {
        let (sender, receiver) = mpsc::channel(BACKLOG);
        self.find(id)?.socket = Some(sender);
        Ok(receiver)
    }

    pub fn subscribe(&mut self, id: &str, topics: Vec<String>, replaces: bool) -> Answer<()> {
        let channel = self.find(id)?;
        if let Some(topic) = topics.iter().find(|topic| !topic.starts_with("v2.") || topic.len() >= LONGEST_TOPIC) {
            let message =
                format!("\"{topic}\" is no topic. One starts with v2. and has under {LONGEST_TOPIC} characters.");
            return Err(ApiError::invalid("notification.invalid.topic", message));
        }
        let all: BTreeSet<String> = channel.topics.iter().filter(|_| !replaces).cloned().chain(topics).collect();
        if all.len() > MOST_TOPICS {
            let message = format!("A channel takes at most {MOST_TOPICS} topics.");
            return Err(ApiError::invalid("notification.subscription.too.many.subscriptions", message));
        }
        (channel.topics, channel.expires) = (all, Instant::now() + LIFETIME);
        Ok(())
    }

    pub fn publish(&mut self, topic: &str, event: &Value, correlation_id: &str) {
        self.0.retain(|channel| Instant::now() < channel.expires);
        for channel in self.0.iter_mut().filter(|channel| channel.topics.iter().any(|held| covers(held, topic))) {
            let body = without_private(event);
            let frame = json!({ "topicName": topic, "version": "2", "eventBody": body, "metadata": { "CorrelationId": correlation_id } });
            channel.socket.take_if(|socket| socket.try_send(frame).is_err());
        }
    }
}

impl Channel {
    pub fn show(&self, origin: &str) -> Value {
        let left = self.expires.saturating_duration_since(Instant::now()).as_millis() as i64;
        let uri = format!("{}/channels/{}", origin.replacen("http", "ws", 1), self.id);
        json!({ "id": self.id, "connectUri": uri, "expires": time::format(time::now() + left) })
    }
}
