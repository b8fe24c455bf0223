//! Service tokens.

use serde_json::{Value, json};

use super::office::{ANA, Office, POLICY};
use crate::support::{Browser, Page, Redis, assert_has, until};

const RULES: &str = "[[allow]]\nname = 'hr'\noperations = ['patchUser']\neffects = ['write']\nfields = ['title']\n\
[[allow]]\nname = 'hr'\nareas = ['notifications']\neffects = ['read']\n\
[[allow]]\nname = 'skills'\noperations = ['postRoutingSkills']\neffects = ['write']\napproval = { always = true }\n\
[[admins]]\nroles = ['Master Admin']";

async fn office() -> Office {
    let office = Office::new("").await;
    office.configure_with_service_login("sessions.recheck_seconds = 2");
    office.shell.write("policy.toml", format!("{POLICY}{RULES}"));
    office
}

async fn add(office: &Office, rest: &str) -> String {
    office.shell.run(&format!("serve --config team.toml token add {rest}")).await.exits(0).stdout.trim().to_owned()
}

fn holder(url: &str, token: &str) -> Browser {
    Browser::at(url).with("authorization", &format!("Bearer {token}"))
}

#[tokio::test]
async fn a_token_works_under_its_rule_on_any_replica_until_it_is_revoked() {
    let redis = Redis::start().await;
    let office = office().await.sharing(&redis);
    let (one, two) = tokio::join!(office.serve(), office.serve());
    let token = add(&office, "sync --rule hr").await;
    let (pipeline, elsewhere) = (holder(&one.url, &token), holder(&two.url, &token));

    let run = pipeline.call("patchUser", office.retitle("Lead")).await.is(200).json()["run"].take();
    assert_eq!(elsewhere.carry_out(json!({"undo": run})).await["state"], "undone");
    let rename = json!({"userId": office.agent["id"], "body": {"version": 3, "name": "Other"}});
    pipeline.call("patchUser", rename).await.is(403).says("to change name");
    pipeline.call("getUsers", json!({})).await.is(403);
    pipeline.get("/api/team/access").await.is(403);
    holder(&one.url, &format!("{token}0")).get("/api/session").await.is(401);
    assert_eq!(office.audited("outcome", "sending")[0]["person"]["name"], "Service token sync");

    let listed = office.shell.run("serve --config team.toml token list").await.exits(0).json();
    assert_eq!([&listed[0]["name"], &listed[0]["rule"]], ["sync", "hr"]);
    let stored = office
        .shell
        .files()
        .into_iter()
        .map(|file| [file.clone().into_bytes(), std::fs::read(office.shell.path(&file)).unwrap()].concat());
    let stored = String::from_utf8_lossy(&Vec::from_iter(stored.flatten())).into_owned();
    assert!(
        ![stored, office.tap.sent(), redis.query::<Vec<String>>(&["KEYS", "*"]).concat()].concat().contains(&token)
    );

    let events = elsewhere.open("POST", "/api/events", r#"["v2.users.u1.presence"]"#).await;
    let other = holder(&two.url, &add(&office, "other --rule hr").await);
    let revoke = format!("/api/team/tokens/{}", listed[0]["id"].as_str().unwrap());
    one.sign_in(ANA).await.send("DELETE", &revoke, "").await.is(200);
    elsewhere.get("/api/session").await.is(401);
    Page::of(events).await.says("the sign-in has ended");
    other.call("getUser", json!({"userId": office.agent["id"]})).await.is(200);
    office.shell.run("serve --config team.toml token revoke other").await.exits(0);
    other.get("/api/session").await.is(401);
    assert_eq!(office.outcomes("event", "token"), ["created", "created", "revoked", "revoked"]);
}

#[tokio::test]
async fn a_token_expires_and_needs_a_rule_and_a_login_of_its_own_org() {
    let office = office().await;
    let replica = office.serve().await;
    let brief = holder(&replica.url, &add(&office, "brief --rule hr --expires-in 1s").await);
    until(async || brief.get("/api/session").await.status == 401).await;
    for (rest, cause) in [
        ("brief --rule hr", "there is a token called"),
        ("new --rule hrr", "no rule for the org Main"),
        ("new --rule hr --expires-in 400d", "at most 366d"),
        ("../new --rule hr", "a token's name"),
    ] {
        office.shell.run(&format!("serve --config team.toml token add {rest}")).await.exits(2).says(cause);
    }
    office.configure("");
    office.shell.run("serve --config team.toml token add new --rule hr").await.exits(2).says("service_client_id");

    office.configure_with_service_login("");
    office.shell.write("team.toml", office.shell.read("team.toml").replace(&office.org, "another"));
    let astray = add(&office, "astray --rule hr").await;
    let replica = office.serve().await;
    holder(&replica.url, &astray).call("patchUser", office.retitle("Lead")).await.is(503).says("for another org");
}

#[tokio::test]
async fn a_tokens_plan_is_approved_by_a_person_and_applied_by_the_token() {
    let office = office().await;
    let replica = office.serve().await;
    let pipeline = holder(&replica.url, &add(&office, "deploy --rule skills").await);
    let plan = pipeline.plan(json!({"operation": "postRoutingSkills", "params": {"body": {"name": "Pottery"}}})).await;
    pipeline.post("/api/team/approvals", json!({"plan": plan, "reason": "Release 12"})).await.is(200);
    let approve = format!("/api/team/approvals/{plan}/approve");
    replica.sign_in(office.agent_email()).await.post(&approve, json!({})).await.is(404);
    replica.sign_in(ANA).await.post(&approve, json!({})).await.is(200).says("\"approved\"");
    assert_eq!(pipeline.ended(&pipeline.start(&plan).await).await["applied"], 1);
}

#[tokio::test]
async fn mcp_is_under_the_tokens_rule_and_in_the_audit_log_at_the_public_address() {
    let office = office().await;
    office.configure_with_service_login("public_url = 'https://team.test'");
    let replica = office.serve().await;
    let client = async |name: &str, rule: &str| {
        let browser =
            holder(&replica.url, &add(&office, &format!("{name} --rule {rule}")).await).with("host", "team.test");
        browser.with("content-type", "application/json").with("accept", "application/json, text/event-stream")
    };
    let message = |tool: &str, given: Value| json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": given}});
    let use_tool = async |client: &Browser, tool: &str, given: Value| -> Value {
        let answer = client.post("/mcp", message(tool, given)).await.is(200).json();
        serde_json::from_str(answer["result"]["content"][0]["text"].as_str().unwrap_or_else(|| panic!("{answer}")))
            .unwrap()
    };
    let (hr, other) = (client("assistant", "hr").await, client("other", "skills").await);
    let change = |body: Value| json!({"name": "patchUser", "params": {"userId": office.agent["id"], "body": body}});

    let plan = use_tool(&hr, "plan_change", change(json!({"title": "Lead"}))).await;
    assert!(use_tool(&other, "apply_plan", json!({"id": plan["id"]})).await["error"].is_object(), "{plan}");
    let applied = use_tool(&hr, "apply_plan", json!({"id": plan["id"]})).await;
    assert_eq!(office.agent_title().await, "Lead", "{applied}");
    let plan = use_tool(&hr, "plan_change", change(json!({"state": "inactive"}))).await;
    assert_eq!(plan["allowed"], false);
    assert_eq!(use_tool(&hr, "describe_operation", json!({"name": "deleteUser"})).await["allowed"], false);
    assert_has(use_tool(&hr, "apply_plan", json!({"id": plan["id"]})).await, "to change state");
    let create = json!({"name": "postRoutingSkills", "params": {"body": {"name": "Pottery"}}});
    let plan = use_tool(&other, "plan_change", create).await;
    assert_has(use_tool(&other, "apply_plan", json!({"id": plan["id"]})).await, "second person");

    let sent = office.audited("outcome", "sending");
    assert_eq!((sent.len(), &sent[0]["person"]["name"]), (1, &json!("Service token assistant")));
    Browser::at(&replica.url).post("/mcp", message("search_operations", json!({"query": "users"}))).await.is(401);
    replica.stop("-TERM").await.exits(0);
}
