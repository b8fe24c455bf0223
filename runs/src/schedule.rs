//! Runs work concurrently, but in order where two tasks touch one object.

use std::collections::HashMap;
use std::sync::Arc;

use cordboard_executor::CancellationToken;
use futures_util::{Stream, StreamExt};
use tokio::sync::Semaphore;

/// Work may start this many times the concurrency ahead of the oldest, so one slow task does not idle the rest.
const LOOK_AHEAD: usize = 8;

/// Each task comes with the objects that it touches. Outcomes keep the order of the tasks.
pub fn concurrently<Work: Future>(
    tasks: impl Iterator<Item = (Vec<String>, Work)>,
    concurrency: usize,
) -> impl Stream<Item = Work::Output> {
    let slots = Arc::new(Semaphore::new(concurrency.max(1)));
    let mut latest: HashMap<String, CancellationToken> = HashMap::new();
    let started = tasks.map(move |(mut objects, work)| {
        objects.sort_unstable();
        objects.dedup();
        if latest.len() == latest.capacity() {
            latest.retain(|_, ended| !ended.is_cancelled());
        }
        let (ended, slots) = (CancellationToken::new(), slots.clone());
        let earlier: Vec<_> = objects.into_iter().filter_map(|object| latest.insert(object, ended.clone())).collect();
        async move {
            let _ending = ended.drop_guard();
            for task in earlier {
                task.cancelled_owned().await;
            }
            let _slot = slots.acquire().await;
            work.await
        }
    });
    futures_util::stream::iter(started).buffered(concurrency.max(1) * LOOK_AHEAD)
}
