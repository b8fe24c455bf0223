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
        use tokio::io::Interest;
        let interest = Interest::WRITABLE | Interest::ERROR;
        // A file cannot be watched, and has no reader to lose.
        if let Ok(watched) = tokio::io::unix::AsyncFd::with_interest(io::stdout(), interest) {
            while let Ok(mut event) = watched.ready(interest).await {
                if event.ready().is_write_closed() || event.ready().is_error() {
                    return;
                }
                event.clear_ready();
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
