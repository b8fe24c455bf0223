//! Keeps a long file or a slow disk from holding up other requests.

use cordboard_executor::{Error, ErrorKind};
use tokio::runtime::{Handle, RuntimeFlavor};

pub async fn spawn<T: Send + 'static>(work: impl FnOnce() -> Result<T, Error> + Send + 'static) -> Result<T, Error> {
    // Boxed, so that tokio's task code is compiled once for each `T`, and not for each closure.
    let work: Box<dyn FnOnce() -> Result<T, Error> + Send> = Box::new(work);
    let outcome = tokio::task::spawn_blocking(work).await;
    outcome.map_err(|cause| Error::new(ErrorKind::File, cause.to_string()).with_source(cause))?
}

/// For code that cannot be async.
pub fn in_place<T>(work: impl FnOnce() -> T) -> T {
    match Handle::try_current().map(|runtime| runtime.runtime_flavor()) {
        Ok(RuntimeFlavor::MultiThread) => tokio::task::block_in_place(work),
        _ => work(),
    }
}
