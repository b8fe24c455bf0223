//! `batch`.

use std::time::Duration;

use serde_json::json;
use tokio::io::AsyncWriteExt;

use crate::support::{Answer, Platform, Run, Shell};

fn get_user(id: u64) -> String {
    json!({"id": id, "operation": "getUser", "params": {"userId": id.to_string()}}).to_string() + "\n"
}

#[tokio::test]
async fn lines_come_out_in_order_whatever_order_they_finish_in() {
    let platform = Platform::new(|seen| {
        Answer::raw("application/json", format!("{{\n \"path\": \"{}\"\n}}", seen.path()))
            .after(Duration::from_millis(seen.index as u64 * 7 % 40))
    });
    let run = Shell::at(&platform)
        .await
        .pipe((0..60).map(get_user).collect::<String>(), "batch --concurrency 8")
        .await
        .exits(0);
    let expected: Vec<_> =
        (0..60).map(|id| json!({"id": id, "status": 200, "body": {"path": format!("/api/v2/users/{id}")}})).collect();
    assert_eq!(run.json_lines(), expected);
}

#[tokio::test]
async fn each_answer_comes_before_the_next_line_is_given() {
    let shell = Shell::at(&Platform::new(|_| Answer::empty(204))).await;
    let mut child = shell.start("batch");
    for id in 0..3 {
        child.stdin.as_mut().unwrap().write_all(get_user(id).as_bytes()).await.unwrap();
        assert_eq!(
            Shell::line(child.stdout.as_mut().unwrap()).await,
            format!(r#"{{"id":{id},"status":204,"body":null}}"#)
        );
    }
    Run::of(child).await.exits(0);
}

#[tokio::test]
async fn a_bad_line_fails_alone() {
    let platform = Platform::always(json!({}));
    let too_long = format!("\"{}\"", "x".repeat(33 << 20));
    let bad = [
        "{nope",
        "[1]",
        r#"{"id":"a"}"#,
        r#"{"id":1.0,"operation":"getUsers","body":{}}"#,
        r#"{"id":[1],"operation":"getUser"}"#,
        &too_long,
    ];
    let input = format!("\u{feff}{}\r\n\r\n{}", bad.join("\r\n"), get_user(7).trim());
    let run = Shell::at(&platform).await.pipe(input, "batch").await.exits(4).says("1 succeeded and 6 failed");
    let outcomes: Vec<_> = run.json_lines().iter().map(|line| json!([line["id"], line["error"]["kind"]])).collect();
    let refused = |id| json!([id, "refused"]);
    let ids = [json!(null), json!(null), json!("a"), json!(1.0), json!([1]), json!(null)];
    assert_eq!(outcomes, ids.into_iter().map(refused).chain([json!([7, null])]).collect::<Vec<_>>());
    assert_eq!(platform.only().line(), "GET /api/v2/users/7");
}

#[tokio::test]
async fn one_403_lets_the_rest_finish_and_the_summary_names_the_permission() {
    let platform = Platform::new(|seen| match seen.path().contains("queues") {
        true => Answer::empty(403).header("inin-correlation-id", "c-1"),
        false => Answer::json(json!({})),
    });
    let input = get_user(1) + "{\"operation\":\"getRoutingQueues\"}\n" + &get_user(3);
    let lines = Shell::at(&platform).await.pipe(input, "batch").await.exits(4).says("routing:queue:view").json_lines();
    assert_eq!(json!([lines[0]["status"], lines[1]["error"]["status"], lines[2]["status"]]), json!([200, 403, 200]));
    assert_eq!(lines[1]["error"]["correlationId"], "c-1");
}

#[tokio::test]
async fn without_credentials_it_exits_3() {
    let shell = Shell::new().set("CORDBOARD_API_URL", Platform::always(json!({})).serve().await);
    assert_eq!(
        shell.pipe(get_user(1), "batch").await.exits(3).says("--sandbox").json()["error"]["kind"],
        "not_signed_in"
    );
}

#[tokio::test]
async fn ctrl_c_says_which_writes_went_and_which_may_have() {
    let platform =
        Platform::new(|seen| Answer::empty(204).after(Duration::from_secs(if seen.index == 0 { 0 } else { 600 })));
    let shell = Shell::at(&platform).await;
    let mut child = shell.start("batch --concurrency 1 --timeout 6000");
    let deletes = (0..3).map(get_user).collect::<String>().replace("getUser", "deleteUser");
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(deletes.as_bytes()).await.unwrap();
    Shell::line(child.stdout.as_mut().unwrap()).await;
    while platform.seen().len() < 2 {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    let run = Shell::interrupt(child).await.exits(4).says("interrupted: 1 succeeded and 2 failed");
    assert_eq!(
        run.json_lines().iter().map(|line| line["error"]["kind"].clone()).collect::<Vec<_>>(),
        ["unknown_outcome", "cancelled"]
    );
    assert_eq!(platform.seen().len(), 2);
}

#[tokio::test]
async fn a_closed_pipe_does_not_pass_for_a_finished_batch() {
    let shell = Shell::at(&Platform::new(|_| Answer::empty(204))).await;
    let mut child = shell.start("batch");
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(get_user(1).replace("getUser", "deleteUser").as_bytes()).await.unwrap();
    Run::of(child).await.exits(4).says("stdout was closed");
}
