//! The signals that ask a command to stop.

use std::io;

use cordboard::CancellationToken;
use tokio::sync::mpsc;

use crate::console::say;

/// The exit code of a command that was stopped before it could say what it had done.
pub const INTERRUPTED: i32 = 130;

/// Gives one message for each Ctrl-C or SIGTERM, or on Windows Ctrl-Break or the closing of the window. They are caught
/// from this call on, and not from the first wait.
pub fn stop_signals() -> io::Result<mpsc::UnboundedReceiver<()>> {
    let (sender, receiver) = mpsc::unbounded_channel();
    // On Windows each signal has a type of its own.
    macro_rules! forward {
        ($($signal:expr),+) => {$(
            let (mut signal, forwarding) = ($signal?, sender.clone());
            tokio::spawn(async move { while signal.recv().await.is_some() && forwarding.send(()).is_ok() {} });
        )+};
    }
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        forward!(signal(SignalKind::interrupt()), signal(SignalKind::terminate()));
    }
    #[cfg(windows)]
    {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
        forward!(ctrl_c(), ctrl_break(), ctrl_close(), ctrl_shutdown());
    }
    Ok(receiver)
}

/// At the first signal, cancels `stop` and starts `patience`. When that ends, or at a second signal, it runs
/// `last_act` and exits. It has a thread of its own, since a reader that has paused can block the command's.
pub fn watch(
    stop: CancellationToken,
    patience: impl Future<Output = ()> + Send + 'static,
    last_act: impl FnOnce() + Send + 'static,
) {
    let start = || -> io::Result<()> {
        let (ready, is_ready) = std::sync::mpsc::channel();
        let watching = async move {
            let Ok(mut signals) = stop_signals() else { return };
            let _ = ready.send(());
            signals.recv().await;
            stop.cancel();
            tokio::select! {
                _ = signals.recv() => {}
                () = patience => {}
            }
            last_act();
            std::process::exit(INTERRUPTED);
        };
        let run = move || {
            tokio::runtime::Builder::new_current_thread().enable_all().build().map(|own| own.block_on(watching))
        };
        std::thread::Builder::new().spawn(run)?;
        is_ready.recv().map_err(io::Error::other)
    };
    // Where they cannot be caught, they end the process as usual.
    let _ = start();
}

pub fn say_stopping() {
    say("Stopping once the writes under way have finished. A second signal stops at once.");
}
