use serde_json::json;

use super::office::{ANA, Office};
use crate::support::{Page, until};

async fn until_sent(office: &Office, text: &str) {
    until(async || office.times_sent(text) > 0).await;
}

#[tokio::test]
async fn a_stop_lets_a_running_write_finish_and_ends_idle_streams() {
    let office = Office::new("--latency 700").await;
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    let events = ana.open("POST", "/api/events", r#"["v2.users.u1.presence"]"#).await;
    let stop = async {
        until_sent(&office, "PATCH ").await;
        replica.stop("-TERM").await
    };
    let (written, stopped) = tokio::join!(ana.call("patchUser", office.retitle("Finished")), stop);
    stopped.exits(0);
    assert_eq!(written.is(200).json()["body"]["title"], "Finished");
    assert_eq!(office.outcomes("operation", "patchUser"), ["sending", "ok"]);
    Page::of(events).await.says("the server is stopping");
}

#[tokio::test]
async fn a_write_is_seen_through_though_its_browser_has_gone() {
    let office = Office::new("--latency 700").await;
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    tokio::select! {
        page = ana.call("patchUser", office.retitle("Finished")) => panic!("answered too soon: {page:?}"),
        () = until_sent(&office, "PATCH ") => {}
    }
    replica.stop("-INT").await.exits(0);
    assert_eq!(office.outcomes("operation", "patchUser"), ["sending", "ok"]);
    assert_eq!(office.agent_title().await, "Finished");
}

#[tokio::test]
async fn closing_a_stream_does_not_abandon_the_write_that_it_has_sent() {
    let office = Office::new("--latency 700").await;
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    let params =
        format!("{}\nkey,city\n1,Lyon\n", json!({"datatableId": "name:Stores", "body": {"importMode": "Append"}}));
    let job = ana.open("POST", "/api/operations/postFlowsDatatableImportJobs/job?file=rows.csv", params).await;
    until_sent(&office, "/import/jobs").await;
    drop(job);
    replica.stop("-TERM").await.exits(0);
    assert_eq!(office.outcomes("operation", "postFlowsDatatableImportJobs"), ["sending", "ok"]);
}
