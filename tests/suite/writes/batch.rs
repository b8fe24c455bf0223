//! The order of `batch`'s writes, and a reader that pauses.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use crate::support::{Answer, Platform, Run, Shell, TappedOrg, until};

const SLOW: Duration = Duration::from_millis(400);

fn lines(calls: impl IntoIterator<Item = (&'static str, Value)>) -> String {
    calls.into_iter().map(|(name, params)| json!({"operation": name, "params": params}).to_string() + "\n").collect()
}

#[tokio::test]
async fn a_write_waits_for_the_one_before_it_to_the_same_object_however_that_is_named() {
    let queue = |id: &str| ("putRoutingQueue", json!({"queueId": id, "body": {"name": "Sales"}}));
    let row = json!({"datatableId": "t", "body": {"key": "k"}});
    for pair in [
        [queue("q1"), queue("q1")],
        [queue("name:Sales"), queue("q1")],
        [queue("q1"), ("deleteRoutingQueueMember", json!({"queueId": "name:Sales", "memberId": "u"}))],
        [("postFlowsDatatableRows", row), ("deleteFlowsDatatableRow", json!({"datatableId": "t", "rowId": "k"}))],
        [("patchUsersBulk", json!({"body": [{"id": "u"}]})), ("deleteUser", json!({"userId": "u"}))],
    ] {
        let platform = Platform::new(|seen| match seen.method.as_str() {
            "GET" => Answer::json(json!({"entities": [{"id": "q1", "name": "Sales"}], "pageCount": 1})),
            _ => Answer::json(json!({})).after(SLOW),
        });
        Shell::at(&platform).await.pipe(lines(pair.clone()), "batch").await.exits(0);
        let (reads, writes): (Vec<_>, Vec<_>) = platform.seen().into_iter().partition(|seen| seen.method == "GET");
        assert!(writes[1].at >= writes[0].at + SLOW && reads.len() <= 1, "{pair:?}: {:?}", platform.lines());
    }
}

#[tokio::test]
async fn writes_to_different_objects_overlap() {
    let platform = Platform::new(|_| Answer::empty(204).after(Duration::from_secs(600)));
    let shell = Shell::at(&platform).await;
    let mut child = shell.start("batch --timeout 600000");
    let rows =
        (0..4).map(|key| ("postFlowsDatatableRows", json!({"datatableId": "t", "body": {"key": key.to_string()}})));
    child.stdin.as_mut().unwrap().write_all(lines(rows).as_bytes()).await.unwrap();
    until(async || platform.seen().len() == 4).await;
}

#[tokio::test]
async fn a_line_may_name_what_the_line_before_it_creates() {
    let org = TappedOrg::start().await;
    let input = lines([
        ("postRoutingQueues", json!({"body": {"name": "New"}})),
        ("deleteRoutingQueue", json!({"queueId": "name:New"})),
    ]);
    org.shell.pipe(input, "batch").await.exits(0);
    assert_eq!(org.take_writes().len(), 2);
}

#[tokio::test]
async fn a_reader_that_pauses_holds_up_new_lines_and_no_write_times_out() {
    let mut is_first = true;
    let platform = Platform::new(move |_| {
        let delay = if std::mem::take(&mut is_first) { Duration::ZERO } else { SLOW };
        Answer::json(json!({"text": "x".repeat(200_000)})).after(delay)
    });
    let shell = Shell::at(&platform).await;
    let mut child = shell.start("batch --timeout 4000");
    let input = lines((0..24).map(|id| ("deleteUser", json!({"userId": id.to_string()}))));
    child.stdin.take().unwrap().write_all(input.as_bytes()).await.unwrap();
    until(async || platform.seen().len() >= 16).await;
    tokio::time::sleep(Duration::from_secs(5)).await;
    assert_eq!(platform.seen().len(), 16);
    assert_eq!(Run::of(child).await.exits(0).json_lines().len(), 24);
}

#[tokio::test]
async fn a_run_goes_on_while_its_reader_pauses() {
    const ROWS: usize = 1500;
    let platform = Platform::always(json!({"id": "s", "text": "x".repeat(1000)}));
    let shell = Shell::at(&platform).await;
    shell.write("rows.csv", (0..ROWS).fold("Name\n".to_owned(), |sheet, row| sheet + &format!("Skill {row}\n")));
    let child = shell.start("bulk postRoutingSkills rows.csv --apply -o jsonl");
    until(async || platform.seen().iter().filter(|seen| seen.method == "POST").count() == ROWS).await;
    assert_eq!(Run::of(child).await.exits(0).json_lines().len(), ROWS);
}
