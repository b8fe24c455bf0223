//! What was shown is what is sent, once, and nobody else's work is lost.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::explorer::{CREATE_SKILL, Explorer, new_skills, outcomes, retitle};
use crate::support::Shell;

fn id(plan: &Value) -> &str {
    plan["id"].as_str().unwrap()
}

#[tokio::test]
async fn a_plan_shows_its_writes_and_cost_and_sends_none_until_it_is_applied() {
    let explorer = Explorer::start().await;
    let (api, (path, user)) = (&explorer.api, explorer.first("users").await);
    let plan = api.post("/api/plans", retitle(&user, "Lead")).await.is(200).json();
    assert_eq!(plan["writes"][0]["changes"], json!([{"field": "title", "before": user["title"], "after": "Lead"}]));
    assert_eq!((outcomes(&plan), &plan["totals"]["planned"]), (vec!["planned"], &json!(1)));
    assert!(plan["cost"]["calls"].as_u64() >= Some(2) && plan["cost"]["seconds"].is_u64());
    assert_eq!(explorer.writes(), 0);

    let run = api.ended(&api.start(id(&plan)).await).await;
    assert_eq!((&run["state"], &run["canUndo"], outcomes(&run)), (&json!("finished"), &json!(true), vec!["applied"]));
    assert_eq!(run["rows"][0]["body"]["title"], "Lead");
    assert_eq!((explorer.read(&path).await["title"].take(), explorer.writes()), (json!("Lead"), 1));
}

#[tokio::test]
async fn a_plan_starts_once_however_often_and_concurrently_it_is_asked() {
    let explorer = Explorer::start().await;
    let plan = explorer.api.plan(new_skills(5)).await;
    let mut runs = join_all((0..12).map(|_| explorer.api.start(&plan))).await;
    explorer.api.ended(&runs[0]).await;
    runs.push(explorer.api.start(&plan).await);
    runs.dedup();
    assert_eq!((runs.len(), explorer.tap.count(CREATE_SKILL)), (1, 5));
}

#[tokio::test]
async fn a_row_that_was_unchanged_in_the_plan_is_not_sent_whatever_happened_since() {
    let explorer = Explorer::start().await;
    let users = explorer.read("users").await["entities"].take();
    let row = |user: &Value, title: &Value| json!({"userId": user["id"], "body": {"title": title}});
    let rows = [row(&users[0], &users[0]["title"]), row(&users[1], &json!("Lead"))];
    let plan = explorer.api.plan(json!({"operation": "patchUser", "rows": rows})).await;
    let path = format!("users/{}", id(&users[0]));
    explorer.colleague_sets(&path, "title", json!("Theirs")).await;
    let run = explorer.api.ended(&explorer.api.start(&plan).await).await;
    assert_eq!((outcomes(&run), explorer.writes()), (vec!["unchanged", "applied"], 1));
    assert_eq!(explorer.read(&path).await["title"], "Theirs");
}

#[tokio::test]
async fn a_field_that_changed_after_the_plan_is_a_conflict() {
    let explorer = Explorer::start().await;
    let (path, user) = explorer.first("users").await;
    let plan = explorer.api.plan(retitle(&user, "Mine")).await;
    explorer.colleague_sets(&path, "title", json!("Theirs")).await;
    let run = explorer.api.ended(&explorer.api.start(&plan).await).await;
    assert_eq!((outcomes(&run), &run["rows"][0]["error"]["kind"]), (vec!["failed"], &json!("conflict")));
    assert_eq!((&run["canUndo"], explorer.writes()), (&json!(false), 0));
}

#[tokio::test]
async fn with_its_original_a_put_changes_only_what_was_edited() {
    let explorer = Explorer::start().await;
    let (path, queue) = explorer.first("routing/queues").await;
    let original = explorer.original("putRoutingQueue", json!({"queueId": queue["id"]})).await;
    let edit = |field: &str, value: &str| {
        let mut body = original.clone();
        body[field] = json!(value);
        json!({"operation": "putRoutingQueue", "params": {"queueId": queue["id"], "body": body}, "original": original})
    };
    explorer.colleague_sets(&path, "description", json!("Theirs")).await;
    let refused = explorer.api.post("/api/plans", edit("description", "Mine")).await.is(409).json();
    assert_eq!((&refused["error"]["kind"], &refused["id"]), (&json!("conflict"), &Value::Null));

    explorer.api.carry_out(edit("name", "Renamed")).await;
    let now = explorer.read(&path).await;
    assert_eq!((&now["name"], &now["description"]), (&json!("Renamed"), &json!("Theirs")));
}

#[tokio::test]
async fn a_patch_with_its_whole_original_clears_nothing_that_it_leaves_out() {
    let explorer = Explorer::start().await;
    let (_, user) = explorer.first("users").await;
    let mut request = retitle(&user, "Lead");
    request["original"] = explorer.original("patchUser", json!({"userId": user["id"]})).await;
    assert_eq!(request["original"]["department"], user["department"].as_str().unwrap());
    let plan = explorer.api.post("/api/plans", request).await.is(200).json();
    assert_eq!(plan["writes"][0]["changes"], json!([{"field": "title", "before": user["title"], "after": "Lead"}]));
}

#[tokio::test]
async fn an_undo_skips_a_later_change_unless_it_is_told_to_overwrite_it() {
    let explorer = Explorer::start().await;
    let (api, (path, user)) = (&explorer.api, explorer.first("users").await);
    let run = api.carry_out(retitle(&user, "Mine")).await["id"].take();
    explorer.colleague_sets(&path, "title", json!("Theirs")).await;
    let plan = api.post("/api/plans", json!({"undo": run})).await.is(200).json();
    assert_eq!((outcomes(&plan), &plan["writes"]), (vec!["skipped"], &json!([])));
    assert_eq!(plan["rows"][0]["error"]["remedy"], "overwrite");

    let plan = api.post("/api/plans", json!({"undo": run, "overwrite": true})).await.is(200).json();
    assert_eq!(plan["writes"][0]["changes"], json!([{"field": "title", "before": "Theirs", "after": user["title"]}]));
    let undone = api.ended(&api.start(id(&plan)).await).await;
    assert_eq!((&undone["id"], &undone["state"], &undone["canUndo"]), (&run, &json!("undone"), &json!(false)));
    assert_eq!(explorer.read(&path).await["title"], user["title"]);
}

#[tokio::test]
async fn a_task_is_planned_and_applied_with_its_result() {
    let explorer = Explorer::start().await;
    let (path, user) = explorer.first("users").await;
    let request = json!({"operation": "setUserSkills", "params": {"userId": user["id"], "skills": "VIP:4"}});
    let plan = explorer.api.post("/api/plans", request).await.is(200).says("VIP").json();
    assert_eq!(explorer.writes(), 0);
    let run = explorer.api.ended(&explorer.api.start(id(&plan)).await).await;
    assert_eq!(outcomes(&run), ["applied"]);
    assert!(run["rows"][0]["body"].to_string().contains("VIP"), "{run}");
    assert!(explorer.read(&format!("{path}/routingskills")).await.to_string().contains("VIP"));
}

#[tokio::test]
async fn a_secret_is_sent_but_is_in_no_answer_or_file() {
    let explorer = Explorer::start().await;
    let body = json!({"name": "Noor Haddad", "email": "noor@example.com", "password": "Correct-Horse-42"});
    let plan =
        explorer.api.post("/api/plans", json!({"operation": "postUsers", "params": {"body": body}})).await.json();
    let run = explorer.api.ended(&explorer.api.start(id(&plan)).await).await;
    let files = String::from_iter(explorer.shell.files().iter().map(|file| explorer.shell.read(file)));
    assert!(!format!("{plan}{run}{files}").contains("Correct-Horse"));
    assert_eq!((outcomes(&run), explorer.tap.count("Correct-Horse-42")), (vec!["applied"], 1));
}

#[tokio::test]
async fn a_read_only_explorer_plans_and_does_not_apply() {
    let explorer = Explorer::with("").await;
    let plan = explorer.api.plan(new_skills(1)).await;
    explorer.api.post(&format!("/api/plans/{plan}/apply"), json!({})).await.is(400).says("read-only");
    assert_eq!(explorer.writes(), 0);
}

#[tokio::test]
async fn a_plan_and_a_run_keep_to_their_org() {
    let explorer = Explorer::start().await;
    let (_sandbox, url) = Shell::sandbox("--seed 2").await;
    let add = format!("profile add other --client-id sandbox --api-url {url} --login-url {url} --secret-stdin");
    explorer.shell.pipe("sandbox", &add).await.exits(0);
    let session = explorer.api.get("/api/session?profile=other").await.is(200).json();
    let other = explorer.api.with("x-cordboard-org", session["key"].as_str().unwrap());

    let plan = explorer.api.plan(new_skills(1)).await;
    other.post(&format!("/api/plans/{plan}/apply"), json!({})).await.is(404);
    let run = explorer.api.start(&plan).await;
    explorer.api.ended(&run).await;
    assert_eq!(other.get("/api/runs").await.json()["runs"], json!([]));
    other.get(&format!("/api/runs/{run}")).await.is(404);
    other.post(&format!("/api/runs/{run}/stop"), json!({})).await.is(404);
    other.post("/api/plans", json!({"undo": run})).await.is(400).says("another org");
}

#[tokio::test]
async fn the_oldest_plan_makes_room() {
    let explorer = Explorer::start().await;
    let read = json!({"operation": "getUsers"});
    let (oldest, next) = (explorer.api.plan(read.clone()).await, explorer.api.plan(read.clone()).await);
    for _ in 2..=1000 {
        explorer.api.plan(read.clone()).await;
    }
    explorer.api.post(&format!("/api/plans/{oldest}/apply"), json!({})).await.is(404).says("plan it again");
    explorer.api.start(&next).await;
}
