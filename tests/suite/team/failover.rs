//! Redis and replicas that are lost in the middle of things.

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use super::office::{ANA, Office};
use crate::support::{RedisPair, Shell, until};

const CREATE: &str = "POST /api/v2/routing/skills ";
const ROWS: usize = 40;

fn new_skills() -> Value {
    let rows = Vec::from_iter((0..ROWS).map(|row| json!({"body": {"name": format!("Skill {row}")}})));
    json!({"operation": "postRoutingSkills", "rows": rows})
}

fn assert_each_was_sent_once_and_audited(office: &Office) {
    let sent = Vec::from_iter((0..ROWS).map(|row| office.times_sent(&format!("{{\"name\":\"Skill {row}\""))));
    assert_eq!((sent, office.times_sent(CREATE)), (vec![1; ROWS], ROWS));
    let outcomes = office.outcomes("operation", "postRoutingSkills");
    assert!(outcomes.iter().filter(|outcome| *outcome == "sending").count() >= ROWS);
}

#[tokio::test]
async fn both_replicas_follow_redis_through_each_kind_of_failover_while_a_run_goes_on() {
    let mut redis = RedisPair::start().await;
    let office = Office::new("").await.sharing_at(&redis.url);
    let (one, two) = tokio::join!(office.serve(), office.serve());
    let on_one = one.sign_in(ANA).await;
    let both = [on_one.clone(), on_one.via(&two.url)];
    let recover = async || {
        for ana in &both {
            until(async || ana.get("/readyz").await.status == 200).await;
            ana.get("/api/runs").await.is(200);
        }
    };
    both[1].get("/api/session").await.is(200);
    let plan = on_one.plan(new_skills()).await;
    office.tap.hold_after(CREATE, 5);
    let run = on_one.start(&plan).await;
    until(async || office.times_sent(CREATE) > 5).await;

    redis.switch_over().await;
    recover().await;

    // A primary that is cut off closes nothing, and answers nothing.
    redis.settle().await;
    redis.primary.freeze().await;
    redis.promote();
    recover().await;

    redis.replica.restart().await;
    redis.attach_replica().await;
    redis.settle().await;
    redis.primary.kill().await;
    for ana in &both {
        assert_eq!(ana.get("/readyz").await.is(503).json()["failing"], json!(["redis"]));
        ana.call("patchUser", office.retitle("Lost")).await.is(503).says("cannot reach Redis");
    }
    office.tap.release();
    redis.promote();
    recover().await;

    assert_eq!(both[1].ended(&run).await["state"], "finished");
    assert_each_was_sent_once_and_audited(&office);
    assert_eq!(office.times_sent("PATCH "), 0);
}

#[tokio::test]
async fn an_approved_run_outlives_its_replica_and_its_redis_and_is_resumed_with_no_write_sent_twice() {
    let mut redis = RedisPair::start().await;
    let office = Office::new("").await.sharing_at(&redis.url);
    office.shell.write(
        "policy.toml",
        "[[allow]]\nroles = ['Master Admin']\nareas = ['routing']\neffects = ['read', 'write']\n\
         approval = { over_rows = 5, roles = ['Agent'] }",
    );
    let (one, two) = tokio::join!(office.serve(), office.serve());
    let (on_one, approver) = (one.sign_in(ANA).await, one.sign_in(office.agent_email()).await);
    let on_two = on_one.via(&two.url);
    on_two.get("/api/session").await.is(200);
    let plan = on_one.plan(new_skills()).await;
    on_two.post("/api/team/approvals", json!({"plan": plan, "reason": "A new site"})).await.is(200);
    office.tap.hold_after(CREATE, 5);
    let approved = approver.post(&format!("/api/team/approvals/{plan}/approve"), json!({})).await.is(200).json();
    let run = approved["run"].as_str().unwrap();
    until(async || office.times_sent(CREATE) > 5).await;

    redis.settle().await;
    one.stop("-KILL").await;
    redis.primary.kill().await;
    redis.promote();
    office.tap.release();

    until(async || on_two.get("/readyz").await.status == 200).await;
    let cut = on_two.ended(run).await;
    assert_eq!((&cut["state"], &cut["canResume"]), (&json!("interrupted"), &json!(true)));
    assert_eq!(on_two.start(&plan).await, run);
    assert!(office.times_sent(CREATE) < ROWS);
    let resumed = on_two.carry_out(json!({"resume": run})).await;
    assert_eq!(resumed["state"], "finished", "{resumed}");
    assert_each_was_sent_once_and_audited(&office);
}

#[tokio::test]
async fn a_fleets_budget_follows_a_failover() {
    let mut redis = RedisPair::start().await;
    let (_sandbox, url) = Shell::sandbox("").await;
    let shell = Shell::signing_in_at(&url, "sandbox", "sandbox").set("CORDBOARD_REDIS_URL", &redis.url);
    let mut worker = shell.start("batch");
    let mut call = async || {
        worker.stdin.as_mut().unwrap().write_all(b"{\"operation\":\"getRoutingSkills\"}\n").await.unwrap();
        assert!(Shell::line(worker.stdout.as_mut().unwrap()).await.contains("\"status\":200"));
    };
    call().await;
    redis.switch_over().await;
    redis.primary.query::<()>(&["FLUSHALL"]);
    call().await;
    assert!(!redis.primary.query::<Vec<String>>(&["KEYS", "cordboard:fleet:*"]).is_empty());
}
