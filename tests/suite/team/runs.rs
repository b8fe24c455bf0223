//! Tasks, bulk runs and undo: under the policy, in the log, and each person's own.

use serde_json::{Value, json};

use super::office::{ANA, KEY, Office, POLICY};
use crate::support::{Browser, Page, until};

const SKILLS: &str = "postRoutingSkills";

fn last(page: &Page, key: &str) -> Value {
    page.json_lines().into_iter().rev().find_map(|line| line.get(key).cloned()).expect(&page.text)
}

/// Plans a sheet of new skills, and gives the plan's id.
async fn planned_skills(browser: &Browser, rows: usize) -> String {
    let sheet = format!("name\n{}", String::from_iter((0..rows).map(|row| format!("Skill {row}\n"))));
    let lines = browser.send("POST", &format!("/api/sheets/{SKILLS}/plan"), format!("{{}}\n{sheet}")).await;
    last(&lines, "plan")["id"].as_str().unwrap().to_owned()
}

async fn runs(browser: &Browser) -> Vec<Value> {
    browser.get("/api/runs").await.is(200).json()["runs"].as_array().unwrap().clone()
}

#[tokio::test]
async fn a_tasks_own_calls_need_leave_which_can_be_given_to_the_task_alone() {
    let office = Office::new("").await;
    let rule = "[[allow]]\neveryone = true\n";
    let task =
        format!("{rule}operations = ['setUserSkills']\neffects = ['write']\n{rule}areas = ['*']\neffects = ['read']\n");
    office.shell.write("policy.toml", &task);
    let params = json!({"userId": office.agent["id"], "skills": "VIP:4"});
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    let request = json!({"operation": "setUserSkills", "params": params});
    ana.post("/api/plans", request.clone()).await.is(403).says("a write, which setUserSkills needs");
    ana.call("setUserSkills", params.clone()).await.is(403).says("a write, which setUserSkills needs");
    assert_eq!(office.times_sent("/routingskills/bulk"), 0);
    let inner = office.audited("outcome", "refused")[0]["operation"].as_str().unwrap().to_owned();

    office
        .shell
        .write("policy.toml", format!("{task}{rule}within = ['setUserSkills']\nareas = ['*']\neffects = ['write']"));
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    ana.post("/api/plans", request.clone()).await.is(200).says("VIP");
    assert_eq!(ana.carry_out(request).await["applied"], 1);
    ana.get(&format!("/api/operations/{inner}")).await.is(403);
    ana.call(&inner, json!({"userId": office.agent["id"], "body": []})).await.is(403);
    assert_eq!(office.times_sent("/routingskills/bulk"), 1);
    assert_eq!(office.outcomes("operation", &inner), ["refused", "refused", "sending", "ok", "refused"]);
    assert_eq!(office.audited("outcome", "sending")[0]["task"], "setUserSkills");
}

#[tokio::test]
async fn a_bulk_run_its_look_ups_and_its_undo_are_under_the_policy() {
    let office = Office::new("").await;
    let allowed = format!(
        "[[allow]]\neveryone = true\noperations = ['{SKILLS}', 'getRoutingSkill', 'getUser']\neffects = ['read', 'write']"
    );
    office.shell.write("policy.toml", allowed);
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    ana.send("POST", "/api/sheets/deleteUser/plan", "{}\nuserId\nu1\n").await.is(403);
    let by_email = ana.send("POST", "/api/sheets/getUser/plan", format!("{{}}\nUser Email\n{ANA}\n")).await;
    by_email.says("does not allow you postUsersSearch");

    let plan = planned_skills(&ana, 2).await;
    assert!(office.audited("operation", SKILLS).is_empty());
    let run = ana.ended(&ana.start(&plan).await).await;
    let mut outcomes = office.outcomes("operation", SKILLS);
    outcomes.sort();
    assert_eq!(outcomes, ["ok", "ok", "sending", "sending"]);

    ana.post("/api/plans", json!({"undo": run["id"]})).await.says("does not allow you getUsers");
    let overwriting = json!({"undo": run["id"], "overwrite": true});
    ana.post("/api/plans", overwriting).await.says("does not allow you deleteRoutingSkill");
    assert_eq!(["DELETE ", "/users/search"].map(|text| office.times_sent(text)), [0, 0]);
}

#[tokio::test]
async fn a_run_is_its_own_persons_whatever_others_are_allowed() {
    let office = Office::new("").await;
    office.shell.write("policy.toml", POLICY.replace("Master Admin", "Employee"));
    let (one, two) = tokio::join!(office.serve(), office.serve());
    let (ana, agent) = (one.sign_in(ANA).await, one.sign_in(office.agent_email()).await);
    let run = ana.call("patchUser", office.retitle("Changed")).await.is(200).json()["run"].take();
    let ana_id = office.audited("event", "sign_in")[0]["person"]["id"].take();
    let (run, ana_id) = (run.as_str().unwrap(), ana_id.as_str().unwrap());

    assert!(runs(&agent).await.is_empty());
    for id in [run.to_owned(), format!("..%2F..%2F{ana_id}%2Fjournals%2F{run}")] {
        agent.get(&format!("/api/runs/{id}")).await.is(404).says("there is no run");
        agent.post(&format!("/api/runs/{id}/stop"), json!({})).await.is(404).says("there is no run");
        for key in ["undo", "resume"] {
            agent.post("/api/plans", json!({key: id.replace("%2F", "/")})).await.says("there is no run");
        }
    }
    let undo = ana.plan(json!({"undo": run})).await;
    agent.post(&format!("/api/plans/{undo}/apply"), json!({})).await.is(404).says("there is no such plan");
    assert_eq!(office.agent_title().await, "Changed");

    two.sign_in(ANA).await.carry_out(json!({"undo": run})).await;
    assert_eq!(office.agent_title().await, office.agent["title"]);
    assert_eq!(office.outcomes("operation", "patchUser"), ["sending", "ok", "sending", "ok"]);
}

/// Stops the server during a bulk run, checks that all it sent is logged and journaled, and gives the run.
async fn interrupted(rows: usize, settings: &str, exit_code: i32) -> Value {
    let office = Office::new("--latency 500").await;
    office.configure(settings);
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    let plan = planned_skills(&ana, rows).await;
    ana.start(&plan).await;
    until(async || office.times_sent("POST /api/v2/routing/skills") > 0).await;
    replica.stop("-TERM").await.exits(exit_code);

    let replica = office.serve().await;
    let run = runs(&replica.sign_in(ANA).await).await.remove(0);
    let (sent, outcomes) = (office.times_sent("POST /api/v2/routing/skills"), office.outcomes("operation", SKILLS));
    let count = |word: &str| outcomes.iter().filter(|outcome| *outcome == word).count();
    assert_eq!((count("sending"), count("ok")), (sent, sent));
    assert_eq!((&run["applied"], &run["unknown"]), (&json!(sent), &json!(0)));
    run
}

#[tokio::test]
async fn a_stop_lets_a_bulk_run_finish() {
    let run = interrupted(30, "", 0).await;
    assert_eq!((&run["state"], &run["applied"]), (&json!("finished"), &json!(30)));
}

#[tokio::test]
async fn a_bulk_run_that_outlasts_a_stop_ends_between_writes() {
    assert_eq!(interrupted(1000, "[limits]\nstop_seconds = 1", 4).await["state"], "interrupted");
}

#[tokio::test]
async fn a_plan_is_under_the_policy_of_the_moment_that_it_is_applied() {
    let mut office = Office::new("").await;
    office.shell = office.shell.set("CORDBOARD_SESSION_KEY", KEY);
    let lenient = office.serve().await;
    let plan = planned_skills(&lenient.sign_in(ANA).await, 1).await;
    office.shell.write("policy.toml", "[[allow]]\neveryone = true\nareas = ['*']\neffects = ['read']");
    let strict = office.serve().await;
    strict.sign_in(ANA).await.post(&format!("/api/plans/{plan}/apply"), json!({})).await.is(403);
    assert_eq!(office.outcomes("operation", SKILLS), ["refused"]);
    assert_eq!(office.times_sent("POST /api/v2/routing/skills"), 0);
}
