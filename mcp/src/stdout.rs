//! The answers' way to the client. Once nobody reads them, the server stops, so that no write is sent unseen.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};

use cordboard_executor::CancellationToken;
use tokio::io::{AsyncWrite, Stdout};

pub struct Answers {
    stdout: Stdout,
    has_failed: CancellationToken,
}

pub fn answers(stopping: CancellationToken, warn: fn(&str)) -> Answers {
    let has_failed = CancellationToken::new();
    let answers = Answers { stdout: tokio::io::stdout(), has_failed: has_failed.clone() };
    tokio::spawn(async move {
        has_failed.run_until_cancelled(reader_gone()).await;
        stopping.cancel();
        warn("stdout was closed, so no new call is started; the writes under way are finished first");
    });
    answers
}

/// A failed write would tell only after the next call had been made.
async fn reader_gone() {
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;
        // Unchecked, since stdout may be a socket, and must keep blocking. A file is refused, and has no reader to lose.
        let watched = io::stdout().as_fd().try_clone_to_owned();
        if let Ok(watched) = watched.and_then(tokio::net::unix::pipe::Sender::from_owned_fd_unchecked) {
            while let Ok(ready) = watched.ready(tokio::io::Interest::WRITABLE).await {
                if ready.is_write_closed() {
                    return;
                }
                // Clears the readiness, so that the next wait is for a change.
                let _ = watched.try_io(|| io::Result::<()>::Err(io::ErrorKind::WouldBlock.into()));
            }
        }
    }
    std::future::pending().await
}

impl Answers {
    fn noted<T>(&self, outcome: Poll<io::Result<T>>) -> Poll<io::Result<T>> {
        if matches!(outcome, Poll::Ready(Err(_))) {
            self.has_failed.cancel();
        }
        outcome
    }
}

impl AsyncWrite for Answers {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let outcome = Pin::new(&mut self.stdout).poll_write(context, bytes);
        self.noted(outcome)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        let outcome = Pin::new(&mut self.stdout).poll_flush(context);
        self.noted(outcome)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stdout).poll_shutdown(context)
    }
}
