use std::fs;

use serde_json::json;

use super::office::{ANA, AUDIT, Office};
use crate::support::assert_has;

#[tokio::test]
async fn a_write_has_a_line_before_and_after_and_neither_holds_a_secret() {
    let office = Office::new("").await;
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    let by_email = format!("email:{}", office.agent_email());
    let params = json!({"userId": by_email, "body": {"newPassword": "correct horse\nbattery"}});
    ana.send("POST", "/api/operations/postUserPassword", format!("{params:#}")).await.is(200);

    let [before, after] = &office.audited("operation", "postUserPassword")[..] else { panic!("expected two lines") };
    assert_eq!((&before["outcome"], &after["outcome"]), (&json!("sending"), &json!("ok")));
    assert!(before["write"].is_string() && before["write"] == after["write"]);
    assert_eq!(
        (&after["version"], &after["org"], &after["person"]["email"]),
        (&json!(1), &json!(office.org), &json!(ANA))
    );
    assert_eq!(after["target"], format!("/api/v2/users/{}/password", office.agent["id"].as_str().unwrap()));
    assert_eq!(after["params"]["body"], json!({"newPassword": "[redacted]"}));
    assert_eq!(after["correlationId"].as_str().unwrap().len(), 36);
    after["time"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap();
    assert_eq!(office.outcomes("operation", "postUsersSearch"), ["ok"]);

    let made = ana.call("postRoutingSkills", json!({"body": {"name": "New"}})).await.json();
    assert_eq!(office.audited("operation", "postRoutingSkills")[1]["resultId"], made["body"]["id"]);
    let missing = ana.call("getUser", json!({"userId": "a/b"})).await.json();
    let read = office.audited("target", "/api/v2/users/a%2Fb").remove(0);
    assert_eq!((&read["outcome"], &read["status"]), (&json!("failed"), &json!(404)));
    assert_eq!(read["correlationId"], missing["error"]["correlationId"]);

    replica.sign_in(office.agent_email()).await.call("deleteUser", json!({"userId": "u1"})).await.is(403);
    assert_eq!(office.outcomes("operation", "deleteUser"), ["refused"]);

    let secrets = [office.sent_after("Bearer "), ana.cookies.into_values().collect(), vec!["correct horse".into()]];
    let stderr = replica.stop("-TERM").await.exits(0).stderr;
    let files = office.shell.files().into_iter().map(|file| fs::read(office.shell.path(&file)).unwrap());
    let kept = String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned() + &stderr;
    assert_eq!(secrets.concat().iter().find(|secret| kept.contains(*secret)), None);
}

#[tokio::test]
async fn a_write_that_cannot_be_logged_is_not_sent() {
    let office = Office::new("").await;
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    let log = office.shell.path(AUDIT);
    fs::rename(&log, office.shell.path("rotated")).unwrap();
    fs::create_dir(&log).unwrap();

    ana.call("patchUser", office.retitle("Unlogged")).await.is(500).says("audit log cannot be written");
    assert_eq!(office.times_sent("PATCH "), 0);
    ana.call("getUsersMe", json!({})).await.is(200);
    assert_eq!(ana.get("/readyz").await.is(503).json()["failing"], json!(["audit"]));

    fs::remove_dir(&log).unwrap();
    ana.get("/readyz").await.is(200);
    ana.call("patchUser", office.retitle("Logged")).await.is(200);
    assert_eq!(office.outcomes("operation", "patchUser"), ["sending", "ok"]);
    replica.stop("-TERM").await.says("cannot write the audit log").says("can be written again");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_stops_writes_too() {
    let office = Office::new("").await;
    let replica = office.serve_with("--audit /dev/full").await;
    replica.sign_in(ANA).await.call("patchUser", office.retitle("Unlogged")).await.is(500);
    assert_eq!(office.times_sent("PATCH "), 0);
}

#[tokio::test]
async fn a_log_is_appended_to_even_after_half_a_line() {
    let office = Office::new("").await;
    office.shell.write(AUDIT, "{\"version\":1}\n{\"vers");
    office.serve().await.sign_in(ANA).await;
    assert_has(office.shell.read(AUDIT), "{\"version\":1}\n{\"vers\n{\"version\":1,\"time\":");
    let run = office.shell.run("serve --config team.toml --port 0 --audit missing/audit.jsonl").await;
    run.exits(1).says("cannot write the audit log missing/audit.jsonl");
}

#[tokio::test]
async fn replicas_that_share_a_log_lose_no_line_even_after_anothers_half_line() {
    let office = Office::new("").await;
    let (one, two) = tokio::join!(office.serve(), office.serve());
    let people = [one.sign_in(ANA).await, two.sign_in(ANA).await];
    fs::write(office.shell.path(AUDIT), "{\"vers").unwrap();
    let calls = people.iter().cycle().take(40).map(|ana| ana.call("getUser", json!({"userId": "u".repeat(3000)})));
    futures_util::future::join_all(calls).await;
    let log = office.shell.read(AUDIT);
    office.shell.write(AUDIT, log.strip_prefix("{\"vers\n").expect("the half line is ended"));
    assert_eq!(office.audited("operation", "getUser").len(), 40);
}
