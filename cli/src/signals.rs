//! The signals that ask a command to stop.

use std::io;

use tokio::sync::mpsc;

/// The exit code of a command that was stopped before it could say what it had done.
pub const INTERRUPTED: i32 = 130;

/// Gives one message for each Ctrl-C or SIGTERM. They are caught from this call on, and not from the first wait.
pub fn stop_signals() -> io::Result<mpsc::UnboundedReceiver<()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_shutdown()?);
    let (sender, receiver) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        loop {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
            if sender.send(()).is_err() {
                break;
            }
        }
    });
    Ok(receiver)
}
