//! Passes a run's reports on as lines of `{row, outcome, writes, message?}`.

use cordboard_registry::Json;
use tokio::sync::mpsc;

use crate::lines::Lines;

const MOST_IN_A_LINE: usize = 200;

/// A run reports without waiting, so a slow reader never holds a write up.
pub async fn relay<T, Work>(lines: &Lines, work: impl FnOnce(mpsc::UnboundedSender<Json>) -> Work) -> T
where
    Work: Future<Output = T>,
{
    let (sender, mut receiver) = mpsc::unbounded_channel();
    let pass_on = async {
        let mut entries = Vec::new();
        while receiver.recv_many(&mut entries, MOST_IN_A_LINE).await > 0 {
            lines.send("entries", Json::array(std::mem::take(&mut entries))).await;
        }
    };
    tokio::join!(work(sender), pass_on).0
}
