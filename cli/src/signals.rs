//! The signals that ask a command to stop.

use std::io;

use cordboard::CancellationToken;
use tokio::runtime::{Builder, Runtime};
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
    let watching = async move |mut signals: mpsc::UnboundedReceiver<()>| {
        signals.recv().await;
        stop.cancel();
        tokio::select! {
            _ = signals.recv() => {}
            () = patience => {}
        }
        last_act();
        std::process::exit(INTERRUPTED)
    };
    // They are caught on this thread, so that the command need not wait for the other to start.
    let start = || -> io::Result<()> {
        let (sender, receiver) = std::sync::mpsc::channel::<(Runtime, io::Result<_>)>();
        std::thread::Builder::new().spawn(move || {
            if let Ok((runtime, Ok(signals))) = receiver.recv() {
                runtime.block_on(watching(signals));
            }
        })?;
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let signals = {
            let _inside = runtime.enter();
            stop_signals()
        };
        let _ = sender.send((runtime, signals));
        Ok(())
    };
    // Where they cannot be caught, they end the process as usual.
    let _ = start();
}

pub fn say_stopping() {
    say("Stopping once the writes under way have finished. A second signal stops at once.");
}
