//! Live events, as a stream that outlives any one socket or channel.

mod channel;
mod listener;

use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use cordboard_registry::{Json, JsonRef};
use futures_util::Stream;
use tokio::sync::mpsc;
use tokio_util::task::AbortOnDropHandle;

use self::listener::Listener;
use crate::{Client, Error};

const MOST_TOPICS: usize = 1000;
/// Beyond this many unread events the socket is left unread, so that memory stays bounded and none is dropped.
const BUFFERED: usize = 1024;

/// What a listener hears.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notification {
    /// An event on one of its topics.
    Event(Event),
    /// The connection was lost and is back. The platform never replays, so events may have been missed.
    #[non_exhaustive]
    Gap {
        /// What happened.
        reason: String,
        /// How long it took to reconnect, from when the loss was noticed.
        reconnected_after: Duration,
    },
}

/// One event.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// Its topic.
    pub topic: String,
    /// The whole frame, as it came.
    pub json: Json,
}

impl Event {
    /// The frame's `eventBody`.
    pub fn body(&self) -> Option<JsonRef<'_>> {
        self.json.view().at("eventBody")
    }
}

/// A stream of [`Notification`]s. It ends after an error that reconnecting cannot mend. Dropping it closes the socket.
#[derive(Debug)]
pub struct Notifications {
    heard: mpsc::Receiver<Result<Notification, Error>>,
    _listener: AbortOnDropHandle<()>,
}

impl Client {
    /// Subscribes to topics such as `v2.users.{id}.presence`. It must be called within a tokio runtime.
    pub fn listen(&self, topics: impl IntoIterator<Item = impl Into<String>>) -> Notifications {
        let (out, heard) = mpsc::channel(BUFFERED);
        let listener = Listener { client: self.clone(), topics: topics.into_iter().map(Into::into).collect(), out };
        let task = tokio::spawn(async move {
            let context = &listener.client.context;
            let outcome = match listener.topics.len() {
                _ if context.mode.dry_run => Err(Error::refused("a dry run cannot listen")),
                _ if listener.topics.iter().any(|topic| topic.trim().is_empty()) => {
                    Err(Error::refused("a topic is empty"))
                }
                1..=MOST_TOPICS => context.unless_cancelled(listener.run()).await.flatten(),
                count => Err(Error::refused(format!("a channel takes 1 to {MOST_TOPICS} topics, not {count}"))),
            };
            if let Err(error) = outcome {
                let _ = listener.out.send(Err(error)).await;
            }
        });
        Notifications { heard, _listener: AbortOnDropHandle::new(task) }
    }
}

impl Notifications {
    /// The next notification, or `None` after the stream has failed.
    pub async fn try_next(&mut self) -> Result<Option<Notification>, Error> {
        self.heard.recv().await.transpose()
    }
}

impl Stream for Notifications {
    type Item = Result<Notification, Error>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        self.heard.poll_recv(context)
    }
}
