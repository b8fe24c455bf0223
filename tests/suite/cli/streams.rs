//! `--all`, `--wait` and `--out`.

use std::time::Duration;

use serde_json::json;

use crate::support::{Answer, Platform, Run, Shell, entities};

/// One user a page, until `trouble` answers for a page.
fn pages(count: u64, trouble: fn(u64) -> Option<Answer>) -> Platform {
    Platform::new(move |seen| {
        trouble(seen.page())
            .unwrap_or_else(|| Answer::json(json!({"entities": entities([seen.page()]), "pageCount": count})))
    })
}

#[tokio::test]
async fn all_prints_the_items_in_each_format() {
    let shell = Shell::at(&pages(3, |_| None)).await;
    assert_eq!(shell.run("call getUsers --all").await.exits(0).json(), entities(1..=3));
    assert_eq!(shell.run("call getUsers --all --limit 2 -o jsonl").await.stdout, "{\"id\":\"u1\"}\n{\"id\":\"u2\"}\n");
    assert_eq!(shell.run("call getUsers --all --jq .id -o yaml").await.stdout, "- u1\n- u2\n- u3\n");
    assert_eq!(shell.run("call getUsers --all -o table").await.stdout, "id\nu1\nu2\nu3\n");
    assert_eq!(Shell::at(&Platform::always(json!({}))).await.run("call getUsers --all").await.stdout, "[]\n");
}

#[tokio::test]
async fn a_failed_page_keeps_the_rows_and_marks_them_incomplete() {
    let shell = Shell::at(&pages(500, |page| (page > 100).then(|| Answer::empty(400)))).await;
    let run = shell.run("call getUsers state=inactive --all").await.exits(4).says("incomplete, with 100 items");
    assert_eq!(run.json(), entities(1..=100));
    shell.run("call getUsers --all -o jsonl --out users.jsonl").await.exits(4).says("users.jsonl.incomplete");
    assert_eq!(shell.files(), ["users.jsonl.incomplete"]);
    assert_eq!(shell.read("users.jsonl.incomplete").lines().count(), 100);
    assert_eq!(shell.run("call getUsers --all pageNumber=101").await.exits(1).stdout, "");
}

#[tokio::test]
async fn ctrl_c_stops_a_walk_and_says_what_was_done() {
    let shell =
        Shell::at(&pages(9, |page| (page > 1).then(|| Answer::empty(200).after(Duration::from_secs(600))))).await;
    let mut child = shell.start("call getUsers --all -o jsonl");
    assert_eq!(Shell::line(child.stdout.as_mut().unwrap()).await, r#"{"id":"u1"}"#);
    Shell::interrupt(child).await.exits(4).says("incomplete, with 1 items").says("cancelled");
}

#[tokio::test]
async fn a_closed_pipe_is_quiet() {
    let shell = Shell::at(&pages(1_000_000, |_| None)).await;
    for line in ["call getUsers --all -o jsonl", "list"] {
        let mut child = shell.start(line);
        Shell::line(&mut child.stdout.take().unwrap()).await;
        assert_eq!(Run::of(child).await.exits(0).stderr, "");
    }
}

#[tokio::test]
async fn a_download_goes_to_its_file_without_the_token_and_only_if_whole() {
    let storage = Platform::new(|seen| {
        if seen.index == 0 { Answer::raw("text/csv", "a,b\n") } else { Answer::raw("text/csv", "c").broken_off() }
    });
    let link = format!("{}/f?signature=hunter2", storage.serve().await);
    let shell = Shell::at(&Platform::new(move |_| Answer::empty(303).header("location", &link))).await;
    shell.run("call getDownload downloadId=d --out whole.csv").await.exits(0);
    let broken = shell.run("call getDownload downloadId=d --out broken.csv -vvv").await.exits(1).says("broke off");
    assert!(!broken.stderr.contains("hunter2"), "{}", broken.stderr);
    assert_eq!((shell.files(), shell.read("whole.csv")), (vec!["whole.csv".to_owned()], "a,b\n".to_owned()));
    assert!(storage.seen().iter().all(|seen| seen.header("authorization").is_none()));
}

#[tokio::test]
async fn wait_saves_each_file_of_a_job_and_shows_one_that_rests() {
    let platform = Platform::new(|seen| match seen.path().strip_prefix("/file/") {
        Some(name) => Answer::raw("text/plain", name.to_owned()),
        None => Answer::json(
            json!({"id": "j", "state": "READY", "job": {"id": "j", "status": "Complete"}, "downloadUrls": ["/file/a", "/file/b"]}),
        ),
    });
    let shell = Shell::at(&platform).await;
    shell.run("call postWorkforcemanagementAdherenceHistoricalBulk --body {} --wait --out out.json").await.exits(0);
    assert_eq!([shell.read("out.json"), shell.read("out-2.json")], ["a", "b"]);
    assert_eq!(
        shell.run("call postRecordingJobs --body {} --wait").await.exits(4).says("until someone approves").json()["id"],
        "j"
    );
}

#[tokio::test]
async fn a_job_that_lost_rows_finished_in_part() {
    for last in [
        json!({"id": "j", "status": "Succeeded", "countRecordsFailed": 1}),
        json!({"id": "j", "status": "PartialCompleted"}),
    ] {
        let name = if last["status"] == "Succeeded" {
            "postFlowsDatatableExportJobs datatableId=t"
        } else {
            "postKnowledgeKnowledgebaseExportJobs knowledgeBaseId=k --body {}"
        };
        let run = Shell::at(&Platform::always(last.clone())).await.run(&format!("call {name} --wait")).await;
        assert_eq!(run.exits(4).says("not all of its work was done").json(), json!([last]));
    }
}

#[tokio::test]
async fn a_reply_that_is_not_ready_or_not_writable_is_said_to_be() {
    let shell = Shell::at(&Platform::new(|_| Answer::json(json!({})).status(202))).await;
    shell.write("kept.json", "earlier");
    shell.run("call getConversationRecordings conversationId=c --out kept.json").await.exits(4).says("--wait");
    assert_eq!(shell.read("kept.json"), "earlier");
    shell.run("call postRoutingQueues body.name=Q --out /dev/full").await.exits(1).says("the call succeeded");
}
