//! A run belongs to the server.

use serde_json::{Value, json};

use super::explorer::{CREATE_SKILL, Explorer, new_skills, outcomes};
use crate::support::{Run, until};

/// Starts to create 30 skills, and holds the run up after the sixth has left.
async fn held_up(explorer: &Explorer) -> String {
    let plan = explorer.api.plan(new_skills(30)).await;
    explorer.tap.hold_after(CREATE_SKILL, 5);
    let run = explorer.api.start(&plan).await;
    until(async || explorer.tap.count(CREATE_SKILL) > 5).await;
    run
}

fn count(run: &Value, outcome: &str) -> usize {
    outcomes(run).into_iter().filter(|own| *own == outcome).count()
}

#[tokio::test]
async fn a_run_outlives_every_connection_and_shows_its_progress() {
    let explorer = Explorer::start().await;
    let run = held_up(&explorer).await;
    let status = explorer.api.get(&format!("/api/runs/{run}")).await.is(200).json();
    let listed = explorer.api.get("/api/runs").await.json()["runs"][0].take();
    for seen in [status, listed] {
        let expected = json!(["running", 30, true, false, false]);
        assert_eq!(json!(["state", "rowCount", "canStop", "canUndo", "canResume"].map(|key| &seen[key])), expected);
        assert!(seen["done"].as_u64().is_some_and(|done| done < 30), "{seen}");
    }
    explorer.tap.release();
    assert_eq!(outcomes(&explorer.api.ended(&run).await), ["applied"; 30]);
    let rest = explorer.api.get(&format!("/api/runs/{run}?from=28")).await.json();
    assert_eq!((&rest["rows"][0]["row"], &rest["done"], outcomes(&rest).len()), (&json!(29), &json!(30), 2));
}

#[tokio::test]
async fn a_stopped_run_is_resumed_with_nothing_sent_twice() {
    let explorer = Explorer::start().await;
    let run = held_up(&explorer).await;
    explorer.api.post(&format!("/api/runs/{run}/stop"), json!({})).await.is(200);
    explorer.tap.release();
    let stopped = explorer.api.ended(&run).await;
    let sent = explorer.tap.count(CREATE_SKILL);
    assert_eq!((&stopped["state"], &stopped["canResume"]), (&json!("interrupted"), &json!(true)));
    assert!(sent < 30 && count(&stopped, "applied") == sent, "{stopped}");

    let plan = explorer.api.post("/api/plans", json!({"resume": run})).await.is(200).json();
    assert_eq!((count(&plan, "planned"), plan["writes"].as_array().unwrap().len()), (30 - sent, 30 - sent));
    assert_eq!(explorer.api.start(plan["id"].as_str().unwrap()).await, run);
    let resumed = explorer.api.ended(&run).await;
    assert_eq!((&resumed["state"], &resumed["canResume"]), (&json!("finished"), &json!(false)));
    assert_eq!(explorer.tap.count(CREATE_SKILL), 30);
}

#[tokio::test]
async fn a_killed_servers_run_is_known_from_its_journal_and_resumed() {
    let mut explorer = Explorer::start().await;
    let run = held_up(&explorer).await;
    explorer.restart().await;
    let found = explorer.api.ended(&run).await;
    assert_eq!((&found["state"], &found["canResume"]), (&json!("interrupted"), &json!(true)));
    assert_eq!(json!(count(&found, "applied")), found["applied"]);
    assert_eq!(explorer.api.carry_out(json!({"resume": run})).await["state"], "finished");
    assert_eq!(explorer.tap.count(CREATE_SKILL), 30);
}

#[tokio::test]
async fn resuming_asks_again_for_the_secrets_that_are_left() {
    const CREATE: &str = "POST /api/v2/users ";
    let explorer = Explorer::start().await;
    let user = |n| json!({"body": {"name": "New", "email": format!("new{n}@example.com"), "password": "First-Try-42"}});
    let plan = explorer.api.plan(json!({"operation": "postUsers", "rows": Vec::from_iter((0..12).map(user))})).await;
    explorer.tap.hold_after(CREATE, 0);
    let run = explorer.api.start(&plan).await;
    until(async || explorer.tap.count(CREATE) > 0).await;
    explorer.api.post(&format!("/api/runs/{run}/stop"), json!({})).await.is(200);
    explorer.tap.release();
    explorer.api.ended(&run).await;
    let left = 12 - explorer.tap.count(CREATE);

    let plan = explorer.api.post("/api/plans", json!({"resume": run})).await.is(200).json();
    let missing = plan["missingSecrets"].as_array().unwrap();
    assert_eq!(missing.len(), left);
    let apply = format!("/api/plans/{}/apply", plan["id"].as_str().unwrap());
    explorer.api.post(&apply, json!({})).await.is(400).says("body.password");
    let secrets = Value::from_iter(missing.iter().map(|name| (name.as_str().unwrap(), "Second-Try-42")));
    explorer.api.carry_out(json!({"resume": run, "secrets": secrets})).await;
    assert_eq!([CREATE, "Second-Try-42"].map(|text| explorer.tap.count(text)), [12, left]);
}

#[tokio::test]
async fn the_command_lines_run_is_shown_but_not_stopped_from_here() {
    let explorer = Explorer::start().await;
    explorer.shell.write("skills.csv", "name\nJuggling\nSupport Juggling\n");
    explorer.tap.hold_after(CREATE_SKILL, 0);
    let command = explorer.shell.start("bulk postRoutingSkills skills.csv --apply");
    until(async || explorer.tap.count(CREATE_SKILL) > 0).await;
    let listed = explorer.api.get("/api/runs").await.json()["runs"][0].take();
    assert_eq!((&listed["state"], &listed["canStop"]), (&json!("running"), &json!(false)));
    let run = listed["id"].as_str().unwrap();
    assert_eq!(explorer.api.get(&format!("/api/runs/{run}")).await.json()["rows"], json!([]));
    explorer.api.post(&format!("/api/runs/{run}/stop"), json!({})).await.is(409).says("another process");
    explorer.tap.release();
    assert_eq!(outcomes(&explorer.api.ended(run).await), ["applied"; 2]);
    Run::of(command).await.exits(0);
}

#[tokio::test]
async fn a_report_gives_way_to_the_journal_once_another_process_has_changed_the_run() {
    let explorer = Explorer::start().await;
    let run = held_up(&explorer).await;
    explorer.tap.release();
    assert_eq!(explorer.api.ended(&run).await["totals"]["applied"], 30);
    explorer.shell.run("undo --apply").await.exits(0);
    let status = explorer.api.ended(&run).await;
    assert_eq!((&status["state"], &status["totals"]), (&json!("undone"), &Value::Null));
}

#[tokio::test]
async fn rows_that_only_read_have_a_run_and_no_journal() {
    let explorer = Explorer::with("").await;
    let (_, user) = explorer.first("users").await;
    let rows = json!([{"userId": user["id"]}, {"userId": "absent"}]);
    let run = explorer.api.carry_out(json!({"operation": "getUser", "rows": rows})).await;
    assert_eq!((&run["state"], outcomes(&run)), (&json!("finished"), vec!["applied", "failed"]));
    assert_eq!(run["rows"][0]["body"]["email"], user["email"]);
    assert_eq!(explorer.api.get("/api/runs").await.json()["runs"], json!([]));
}
