//! `doctor`.

use serde_json::json;

use crate::support::{Answer, Platform, Run, Shell, assert_has};

/// Its findings, with single spaces.
fn findings(run: Run) -> String {
    Vec::from_iter(run.stdout.split_whitespace()).join(" ")
}

#[tokio::test]
async fn it_names_the_permission_that_is_lacking_and_a_wrong_client() {
    let (_sandbox, url) = Shell::sandbox("").await;
    let limited = Shell::signing_in_at(&url, "limited", "limited");
    assert_has(findings(limited.run("doctor").await.exits(0)), "clock ok");
    let lacking = findings(limited.run("doctor getRoutingQueues patchUser").await.exits(1));
    assert_has(lacking, "permissions ok getRoutingQueues permissions problem patchUser needs");
    let wrong = Shell::signing_in_at(&url, "other", "secret").set("HTTPS_PROXY", "http://ana:hunter2@127.0.0.1:1");
    let wrong = findings(wrong.run("doctor").await.exits(1));
    assert!(
        wrong.contains("HTTPS_PROXY") && wrong.contains("sign-in problem") && !wrong.contains("hunter2"),
        "{wrong}"
    );
}

#[tokio::test]
async fn it_finds_a_wrong_clock_and_a_missing_scope() {
    let platform = Platform::new(|seen| match seen.path() {
        "/api/v2/tokens/me" => {
            Answer::json(json!({"authorizedScope": ["users"]})).header("date", "Tue, 01 Jan 2019 00:00:00 GMT")
        }
        _ => Answer::empty(403),
    });
    let found = findings(Shell::at(&platform).await.run("doctor").await.exits(1));
    for part in
        ["clock problem", "scopes ok getUsers", "scopes problem getRoutingQueues needs routing", "permissions unknown"]
    {
        assert_has(&found, part);
    }
    let refusing = Platform::new(|_| Answer::empty(403));
    assert_has(findings(Shell::at(&refusing).await.run("doctor").await.exits(1)), "user-basic-info");
}
