//! Runs work concurrently, but in order where two pieces touch one object.

use std::collections::HashMap;
use std::sync::Arc;

use cordboard_executor::CancellationToken;
use futures_util::{Stream, StreamExt};
use tokio::sync::Semaphore;

/// Work may start this many times the concurrency ahead of the oldest, so one slow piece does not idle the rest.
const LEAD: usize = 8;

/// Each piece comes with the objects that it touches. Outcomes keep the order of the pieces.
pub fn in_order<Work: Future>(
    pieces: impl Iterator<Item = (Vec<String>, Work)>,
    concurrency: usize,
) -> impl Stream<Item = Work::Output> {
    let slots = Arc::new(Semaphore::new(concurrency.max(1)));
    let mut latest: HashMap<String, CancellationToken> = HashMap::new();
    let started = pieces.map(move |(mut objects, work)| {
        objects.sort_unstable();
        objects.dedup();
        if latest.len() == latest.capacity() {
            latest.retain(|_, ended| !ended.is_cancelled());
        }
        let (ended, slots) = (CancellationToken::new(), slots.clone());
        let earlier: Vec<_> = objects.into_iter().filter_map(|object| latest.insert(object, ended.clone())).collect();
        async move {
            let _ending = ended.drop_guard();
            for piece in earlier {
                piece.cancelled_owned().await;
            }
            let _slot = slots.acquire().await;
            work.await
        }
    });
    futures_util::stream::iter(started).buffered(concurrency.max(1) * LEAD)
}
