//! Plans that need a second person.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::office::{ANA, Office, Replica};
use crate::support::{Browser, Page, Platform, until};

/// Ana writes, and agents approve. Nobody but she has any other rule.
async fn open(office: &Office, approval: &str) -> (Replica, Browser, Browser) {
    let rule = "[[allow]]\nroles = ['Master Admin']\nareas = ['*']\neffects = ['read', 'write', 'delete']";
    office
        .shell
        .write("policy.toml", format!("{rule}\napproval = {{ {approval}, roles = ['Agent', 'Master Admin'] }}"));
    let replica = office.serve_with("-v").await;
    let (ana, approver) = (replica.sign_in(ANA).await, replica.sign_in(office.agent_email()).await);
    (replica, ana, approver)
}

fn retitle(office: &Office, title: &str) -> Value {
    json!({"operation": "patchUser", "params": {"userId": office.agent["id"], "body": {"title": title}}})
}

async fn ask(author: &Browser, request: Value) -> String {
    let plan = author.plan(request).await;
    author.post("/api/team/approvals", json!({"plan": plan, "reason": "Ticket 4411"})).await.is(200);
    plan
}

async fn decide(person: &Browser, plan: &str, how: &str) -> Page {
    person.post(&format!("/api/team/approvals/{plan}/{how}"), json!({})).await
}

async fn apply(person: &Browser, plan: &str) -> Page {
    person.send("POST", &format!("/api/plans/{plan}/apply"), "").await
}

#[tokio::test]
async fn a_plan_waits_for_someone_else_then_runs_once_and_the_log_names_both() {
    let chat = Platform::always(json!({}));
    let office = Office::new("").await;
    office.shell.write("webhook", format!("{}/hooks/HOOKSECRET\n", chat.serve().await));
    office.configure("approvals.webhook_file = 'webhook'");
    let (replica, ana, approver) = open(&office, "always = true").await;

    ana.call("patchUser", office.retitle("Direct")).await.is(403).says("needs a second person's approval");
    let planned =
        ana.post("/api/plans", retitle(&office, "Lead")).await.is(200).says("approval for every change").json();
    let plan = planned["id"].as_str().unwrap();
    apply(&ana, plan).await.is(403).says("ask for it");
    ana.post("/api/team/approvals", json!({"plan": plan, "reason": " "})).await.is(400).says("reason");
    approver.post("/api/team/approvals", json!({"plan": plan, "reason": "Not mine"})).await.is(404);
    ana.post("/api/team/approvals", json!({"plan": plan, "reason": "Ticket 4411"})).await.is(200);
    apply(&ana, plan).await.is(403).says("it is waiting");
    decide(&ana, plan, "approve").await.is(403).says("nobody approves their own");
    let seen = approver.get(&format!("/api/team/approvals/{plan}")).await.is(200).json();
    assert_eq!((&seen["reason"], &seen["canDecide"]), (&json!("Ticket 4411"), &json!(true)));
    assert_eq!(seen["plan"]["rows"][0]["writes"], planned["writes"]);
    assert_eq!(office.times_sent("PATCH "), 0);

    let decisions = join_all([(); 4].map(|()| decide(&approver, plan, "approve"))).await;
    let [approved] = &Vec::from_iter(decisions.iter().filter(|page| page.status == 200))[..] else {
        panic!("{decisions:?}")
    };
    let run = approved.json()["run"].as_str().unwrap().to_owned();
    assert_eq!(ana.ended(&run).await["rows"][0]["outcome"], "applied");
    assert_eq!(ana.start(plan).await, run);
    assert_eq!((office.agent_title().await, office.times_sent("PATCH ")), (json!("Lead"), 1));
    let sent = &office.audited("outcome", "sending")[0];
    assert_eq!(
        [&sent["person"]["email"], &sent["approver"]["email"], &sent["approval"]],
        [ANA, office.agent_email(), plan]
    );
    assert_eq!(office.outcomes("event", "approval"), ["requested", "refused", "approved"]);

    // Its undo is a change like any other.
    let undo = ana.plan(json!({"undo": run})).await;
    apply(&ana, &undo).await.is(403);
    let undo = ask(&ana, json!({"undo": run})).await;
    decide(&approver, &undo, "approve").await.is(200);
    until(async || office.agent_title().await == office.agent["title"]).await;

    until(async || chat.seen().len() == 4).await;
    for message in chat.seen() {
        assert_eq!((message.path(), message.header("authorization")), ("/hooks/HOOKSECRET", None));
        assert!(message.json()["text"].as_str().unwrap().contains("patchUser by Ana Ribeiro"));
        assert!(!message.text().contains("Lead") && !message.text().contains("Ticket"));
    }
    let log = replica.stop("-TERM").await.stderr;
    assert!(log.contains("PATCH /api/v2/users/") && !log.contains("HOOKSECRET"));
}

#[tokio::test]
async fn what_is_declined_withdrawn_changed_or_overtaken_is_not_sent() {
    let office = Office::new("").await;
    let (_replica, ana, approver) = open(&office, "always = true").await;
    for (person, word) in [(&approver, "declined"), (&ana, "withdrawn")] {
        let plan = ask(&ana, retitle(&office, "No")).await;
        decide(person, &plan, "decline").await.is(200).says(word);
        ana.post("/api/team/approvals", json!({"plan": plan, "reason": "Again"})).await.says(word);
        decide(&approver, &plan, "approve").await.is(409);
        apply(&ana, &plan).await.is(403).says(word);
    }

    let (asked, twin) = (ask(&ana, retitle(&office, "Lead")).await, ana.plan(retitle(&office, "Lead")).await);
    let path = format!("/api/v2/users/{}", office.agent["id"].as_str().unwrap());
    let colleague = office.platform.with("content-type", "application/json");
    colleague.send("PATCH", &path, r#"{"version": 1, "title": "Theirs"}"#).await.is(200);
    let run = decide(&approver, &asked, "approve").await.is(200).json()["run"].take();
    assert_eq!(ana.ended(run.as_str().unwrap()).await["rows"][0]["error"]["kind"], "conflict");
    apply(&ana, &twin).await.is(403);
    assert_eq!((office.agent_title().await, office.times_sent("PATCH ")), (json!("Theirs"), 0));
}

#[tokio::test]
async fn a_request_expires_and_shows_no_secret() {
    let office = Office::new("").await;
    office.configure("approvals.expiry_seconds = 1");
    let (_replica, ana, approver) = open(&office, "always = true").await;
    let user = json!({"name": "Noor Haddad", "email": "noor@example.com", "password": "Correct-Horse-42"});
    let plan = ask(&ana, json!({"operation": "postUsers", "params": {"body": user}})).await;
    let shown = approver.get(&format!("/api/team/approvals/{plan}")).await.says("noor@example.com");
    assert!(!shown.text.contains("Correct-Horse"));
    until(async || approver.get("/api/team/approvals").await.json()[0]["status"] == "expired").await;
    decide(&approver, &plan, "approve").await.is(409).says("expired");
    apply(&ana, &plan).await.is(403).says("expired");
}

#[tokio::test]
async fn approval_may_be_only_for_deletes_or_for_many_rows() {
    let office = Office::new("").await;
    let (_replica, ana, _) = open(&office, "deletes = true, over_rows = 2").await;
    let needs = async |request: Value| ana.post("/api/plans", request).await.is(200).json()["approval"].is_string();
    let skills = |count| {
        let rows = Vec::from_iter((0..count).map(|row| json!({"body": {"name": format!("Skill {row}")}})));
        json!({"operation": "postRoutingSkills", "rows": rows})
    };
    assert!(needs(skills(3)).await);
    let run = ana.carry_out(skills(2)).await;
    assert_eq!(run["applied"], 2);
    assert!(needs(json!({"undo": run["id"]})).await);
    let by_state = json!({"userId": office.agent["id"], "body": {"state": "deleted"}});
    assert!(needs(json!({"operation": "patchUser", "params": by_state})).await);

    let queue = json!({"operation": "postRoutingQueues", "params": {"body": {"name": "Empty"}}});
    let queue = ana.carry_out(queue).await["rows"][0]["body"]["id"].take();
    let users = office.platform.get("/api/v2/users?pageSize=3").await.json()["entities"].take();
    let members = Vec::from_iter(users.as_array().unwrap().iter().map(|user| json!({"id": user["id"]})));
    let join = json!({"queueId": queue, "body": members});
    assert!(needs(json!({"operation": "postRoutingQueueMembers", "params": join})).await);
    ana.call("postRoutingQueueMembers", join).await.is(403).says("more than 2 rows");
}

#[tokio::test]
async fn a_plan_waits_for_an_author_who_is_away_and_never_runs_for_one_who_is_deactivated() {
    let office = Office::new("").await;
    let (replica, ana, approver) = open(&office, "always = true").await;
    let plan = ask(&ana, retitle(&office, "Lead")).await;
    ana.post("/api/sign-out", json!({})).await.is(200);
    decide(&approver, &plan, "approve").await.is(200).says("no longer signed in");
    apply(&approver, &plan).await.is(404);
    let ana = replica.sign_in(ANA).await;
    assert_eq!(ana.ended(&ana.start(&plan).await).await["applied"], 1);

    let plan = ask(&ana, retitle(&office, "Late")).await;
    office.deactivate(ANA).await;
    decide(&approver, &plan, "approve").await.is(200).says("no longer signed in");
    apply(&ana, &plan).await.is(401);
    assert_eq!(office.agent_title().await, "Lead");
}

#[tokio::test]
async fn a_task_that_needs_approval_for_one_write_sends_none_when_it_is_called_directly() {
    let office = Office::new("").await;
    let (_replica, ana, _) = open(&office, "deletes = true").await;
    ana.call("offboardUser", json!({"userId": office.agent["id"]})).await.is(403).says("second person");
    assert_eq!(office.times_sent("PATCH ") + office.times_sent("DELETE "), 0);
}

#[tokio::test]
async fn a_snapshot_ends_with_the_right_to_read_what_it_holds() {
    let office = Office::new("").await;
    let (_replica, ana, _) = open(&office, "deletes = true").await;
    ana.post("/api/snapshots", json!({"kinds": ["skill"]})).await.is(200);
    let side = format!("snapshot:{}", ana.get("/api/snapshots").await.json()["snapshots"][0]["id"].as_str().unwrap());
    let compare =
        async || ana.post("/api/comparisons", json!({"source": side, "target": side, "kinds": []})).await.json_lines();
    assert!(compare().await.iter().any(|line| line["result"].is_object()));
    office.shell.write("policy.toml", "[[allow]]\neveryone = true\noperations = ['getUsers']\neffects = ['read']");
    until(async || compare().await.last().unwrap().to_string().contains("no longer read")).await;
}
