//! Turns the xlsx library's panic into an error. It panics when it cannot write its temporary file, as on a full
//! disk, and its only other mode holds the whole sheet in memory.

use std::cell::Cell;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CAUGHT: Cell<bool> = const { Cell::new(false) };
}

/// Runs `write`. A panic within it is not printed, and every other one goes to the program's own hook.
pub fn caught(write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let others = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CAUGHT.get() {
                others(panic);
            }
        }));
    });
    IS_CAUGHT.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(write));
    IS_CAUGHT.set(false);
    outcome.unwrap_or_else(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        let text = text.unwrap_or("the xlsx library failed");
        // The message has the system's error only as `Debug` spells it.
        let code = text.split_once("Os { code: ").and_then(|(_, rest)| rest.split(',').next()?.parse().ok());
        Err(code.map_or_else(|| io::Error::other(text.to_owned()), io::Error::from_raw_os_error))
    })
}
