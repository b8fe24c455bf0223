//! Access that ends, and what admins see and do.

use serde_json::{Value, json};

use super::office::{ANA, Office, POLICY};
use crate::support::{Page, Redis, until};

const TOPICS: &str = r#"["v2.users.u1.presence"]"#;

#[tokio::test]
async fn deactivating_someone_ends_their_streams_and_runs_on_every_replica() {
    const CREATE: &str = "POST /api/v2/routing/skills ";
    let redis = Redis::start().await;
    let office = Office::new("--latency 100").await.sharing(&redis);
    office.configure("sessions.recheck_seconds = 1");
    let (one, two) = tokio::join!(office.serve(), office.serve());
    let on_one = one.sign_in(ANA).await;
    let on_two = on_one.via(&two.url);
    let events = on_two.open("POST", "/api/events", TOPICS).await;
    let rows = Vec::from_iter((0..1000).map(|row| json!({"body": {"name": format!("Skill {row}")}})));
    let run = on_one.start(&on_one.plan(json!({"operation": "postRoutingSkills", "rows": rows})).await).await;
    until(async || office.times_sent(CREATE) > 2).await;

    // No request of hers follows, so the replicas must find out by themselves.
    office.deactivate(ANA).await;
    Page::of(events).await.says("the sign-in has ended");
    let journal = office.shell.files().into_iter().find(|file| file.ends_with(&format!("{run}.jsonl"))).unwrap();
    until(async || std::fs::File::open(office.shell.path(&journal)).unwrap().try_lock_shared().is_ok()).await;
    assert!(office.times_sent(CREATE) < 1000);
    for ana in [on_one, on_two] {
        ana.get("/api/session").await.is(401);
    }
    assert_eq!(office.audited("event", "sign_out")[0]["reason"], "rejected");
}

#[tokio::test]
async fn an_admin_ends_a_session_and_finds_and_undoes_the_run_of_someone_who_is_away() {
    let redis = Redis::start().await;
    let office = Office::new("").await.sharing(&redis);
    office.configure("sessions.recheck_seconds = 2");
    // The second user's group lets them manage skills on the platform.
    let lead = office.platform.get("/api/v2/users").await.json()["entities"][1].take();
    let rule =
        "[[allow]]\neveryone = true\nareas = ['routing', 'notifications']\neffects = ['read', 'write', 'delete']";
    office.shell.write("policy.toml", format!("{POLICY}{rule}\n[[admins]]\nroles = ['Master Admin']"));
    let (one, two) = tokio::join!(office.serve(), office.serve());
    let (ana, them) = (one.sign_in(ANA).await, two.sign_in(lead["email"].as_str().unwrap()).await);
    let made = them.call("postRoutingSkills", json!({"body": {"name": "Pottery"}})).await.is(200).json();
    let own = ana.call("patchUser", office.retitle("Lead")).await.is(200).json()["run"].take();
    for route in ["access", "runs", "audit"] {
        them.get(&format!("/api/team/{route}")).await.is(403);
    }
    them.get(&format!("/api/runs/{}", own.as_str().unwrap())).await.is(404);
    them.post("/api/plans", json!({"undo": own})).await.is(400);

    let events = them.open("POST", "/api/events", TOPICS).await;
    let sessions = ana.get("/api/team/access").await.is(200).json()["sessions"].take();
    assert_eq!([&sessions[0]["person"]["id"], &sessions[1]["isOwn"]], [&lead["id"], &json!(true)]);
    let session = |index: usize| format!("/api/team/sessions/{}", sessions[index]["id"].as_str().unwrap());
    them.send("DELETE", &session(1), "").await.is(403);
    ana.send("DELETE", &session(0), "").await.is(200);
    Page::of(events).await.says("the sign-in has ended");
    them.get("/api/session").await.is(401);
    assert_eq!(office.audited("reason", "ended")[0]["by"]["email"], ANA);

    let found = async |query: &str| -> Vec<Value> {
        let runs = ana.get(&format!("/api/team/runs?{query}")).await.is(200).json()["runs"].take();
        runs.as_array().unwrap().iter().map(|run| run["id"].clone()).collect()
    };
    let theirs = [made["run"].clone()];
    assert_eq!(found("").await, [own, made["run"].clone()]);
    assert_eq!(found(&format!("person={}", lead["email"].as_str().unwrap())).await, theirs);
    assert_eq!(found("object=POTTERY&from=2020-01-01T00:00:00Z").await, theirs);
    assert!(found("to=2020-01-01T00:00:00Z").await.is_empty());
    ana.get("/api/team/runs?from=yesterday").await.is(400).says("`from` must be a time");

    let undone = ana.carry_out(json!({"undo": made["run"]})).await;
    assert_eq!(undone["state"], "undone", "{undone}");
    let skill = made["body"]["id"].as_str().unwrap();
    let lines = ana.get(&format!("/api/team/audit?person=ribeiro&object={skill}")).await.is(200).json()["lines"].take();
    let delete = lines.as_array().unwrap().iter().find(|line| line["operation"] == "deleteRoutingSkill").unwrap();
    assert_eq!(
        [&delete["person"]["email"], &delete["undoes"], &delete["outcome"]],
        [&json!(ANA), &made["run"], &json!("ok")]
    );
    assert!(lines.as_array().unwrap().iter().all(|line| line["person"]["email"] == ANA));
}
