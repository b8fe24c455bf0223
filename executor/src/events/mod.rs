//! Live events, as a stream that outlives any one socket or channel.

mod channel;
mod listener;
mod notification;
mod topic_names;

use std::pin::Pin;
use std::task::{Context, Poll};

use futures_util::Stream;
use tokio::sync::mpsc;
use tokio_util::task::AbortOnDropHandle;

use self::listener::Listener;
pub use self::notification::{Event, Notification};
use crate::{Client, Error};

const MOST_TOPICS: usize = 1000;
/// Beyond this many unread events the socket is left unread, so that memory stays bounded and none is dropped.
const BUFFERED: usize = 1024;

/// A stream of [`Notification`]s. It ends after an error that reconnecting cannot mend. Dropping it closes the socket.
#[derive(Debug)]
pub struct Notifications {
    receiver: mpsc::Receiver<Result<Notification, Error>>,
    _listener: AbortOnDropHandle<()>,
}

impl Client {
    /// Subscribes to topics such as `v2.users.{id}.presence`, in which the id may be `name:…` or `email:…`.
    /// It must be called within a tokio runtime.
    pub fn listen(&self, topics: impl IntoIterator<Item = impl Into<String>>) -> Notifications {
        self.listen_to(topics.into_iter().map(Into::into).collect())
    }

    /// Not generic, so that the listener is compiled once.
    fn listen_to(&self, topics: Vec<String>) -> Notifications {
        let (out, receiver) = mpsc::channel(BUFFERED);
        let mut listener = Listener { client: self.clone(), topics, out };
        let task = tokio::spawn(async move {
            let context = listener.client.context.clone();
            let outcome = match listener.topics.len() {
                _ if context.mode.dry_run => Err(Error::refused("a dry run cannot listen")),
                _ if listener.topics.iter().any(|topic| topic.trim().is_empty()) => {
                    Err(Error::refused("a topic is empty"))
                }
                1..=MOST_TOPICS => {
                    let listen = async {
                        listener.topics = topic_names::resolve(&listener.client, &listener.topics).await?;
                        listener.run().await
                    };
                    context.monitor().unless_cancelled(listen).await.flatten()
                }
                count => Err(Error::refused(format!("a channel takes 1 to {MOST_TOPICS} topics, not {count}"))),
            };
            if let Err(error) = outcome {
                let _ = listener.out.send(Err(error)).await;
            }
        });
        Notifications { receiver, _listener: AbortOnDropHandle::new(task) }
    }
}

impl Notifications {
    /// The next notification, or `None` after the stream has failed.
    pub async fn try_next(&mut self) -> Result<Option<Notification>, Error> {
        self.receiver.recv().await.transpose()
    }
}

impl Stream for Notifications {
    type Item = Result<Notification, Error>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        self.receiver.poll_recv(context)
    }
}
