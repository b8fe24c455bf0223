//! `all`, `wait` and `dryRun` on a line of a batch.

use serde_json::{Value, json};

use crate::support::{Answer, Platform, Shell, entities};

async fn batch(shell: &Shell, lines: &[Value], code: i32) -> Vec<Value> {
    shell.pipe(String::from_iter(lines.iter().map(|line| format!("{line}\n"))), "batch").await.exits(code).json_lines()
}

#[tokio::test]
async fn a_line_walks_waits_previews_and_names_its_run() {
    let (_sandbox, url) = Shell::sandbox("--users 130").await;
    let shell = Shell::signing_in_at(&url, "sandbox", "sandbox");
    let skills = json!({"userId": "email:ana.ribeiro@example.com", "skills": "VIP"});
    let interval = json!({"body": {"interval": "2020-01-01T00:00:00Z/2040-01-01T00:00:00Z"}});
    let answers = batch(
        &shell,
        &[
            json!({"operation": "getUsers", "params": {"state": "any"}, "all": true}),
            json!({"operation": "postAnalyticsConversationsDetailsJobs", "params": interval, "wait": true}),
            json!({"operation": "deleteRoutingQueue", "params": {"queueId": "name:Sales"}, "dryRun": true}),
            json!({"operation": "setUserSkills", "params": skills, "dryRun": true}),
            json!({"operation": "setUserSkills", "params": skills, "dryRun": false, "all": null}),
        ],
        0,
    )
    .await;
    assert_eq!(answers[0]["items"].as_array().unwrap().len(), 130);
    assert!(answers[1]["items"][200]["conversationId"].is_string());
    assert_eq!(answers[2]["body"]["method"], "DELETE");
    shell.run("get queue Sales").await.exits(0);
    let history = shell.run("history --json").await.json();
    assert_eq!(
        (history.as_array().unwrap().len(), &answers[3]["run"], &answers[4]["run"]),
        (1, &Value::Null, &history[0]["id"])
    );
}

#[tokio::test]
async fn a_flag_that_cannot_hold_is_refused_and_a_broken_walk_keeps_its_items() {
    let platform = Platform::new(|seen| match seen.page() {
        1 => Answer::json(json!({"entities": entities(0..2), "pageCount": 2})),
        _ => Answer::empty(400),
    });
    let lines = [
        json!({"operation": "deleteUser", "params": {"userId": "u"}, "dryRun": "yes"}),
        json!({"operation": "deleteUser", "params": {"userId": "u"}, "all": true}),
        json!({"operation": "getUsers", "wait": true}),
        json!({"operation": "getUsers", "all": true}),
    ];
    let answers = batch(&Shell::at(&platform).await, &lines, 4).await;
    assert!(answers[..3].iter().all(|answer| answer["error"]["kind"] == "refused"), "{answers:?}");
    assert_eq!(
        (&answers[3]["items"], &answers[3]["error"]["status"], &answers[3]["status"]),
        (&entities(0..2), &json!(400), &Value::Null)
    );
    assert!(platform.seen().iter().all(|seen| seen.method == "GET"));
}
