//! The rows of a plan or a run, as the API gives them.

use cordboard_registry::Json;
use cordboard_runs::{RowReport, UndoReport};
use tokio::sync::mpsc;

use crate::advice::error_json;
use crate::lines::Lines;
use crate::respond::extended;

const MOST_IN_A_LINE: usize = 200;

/// `{row, params, outcome, writes, status?, body?, error?, undoes?}`, with the error worded for this surface.
pub fn row_json(report: &RowReport) -> Json {
    let error = report.error.as_ref().map(|error| ("error", error_json(error)));
    // A row that an undo skips has no writes to say which it is.
    let UndoReport { row, operation, summary, target, .. } = UndoReport::of(report);
    let undone = || Json::object([("row", row.into()), ("summary", summary.into()), ("target", target.into())]);
    extended(&report.to_json(), error.into_iter().chain((!operation.is_empty()).then(|| ("undoes", undone()))))
}

/// Passes rows on as lines of `rows`. The work reports without waiting, so a slow reader never holds it up.
pub async fn relay<T, Work>(lines: &Lines, work: impl FnOnce(mpsc::UnboundedSender<Json>) -> Work) -> T
where
    Work: Future<Output = T>,
{
    let (sender, mut receiver) = mpsc::unbounded_channel();
    let pass_on = async {
        let mut rows = Vec::new();
        while receiver.recv_many(&mut rows, MOST_IN_A_LINE).await > 0 {
            lines.send("rows", Json::array(std::mem::take(&mut rows))).await;
        }
    };
    tokio::join!(work(sender), pass_on).0
}
