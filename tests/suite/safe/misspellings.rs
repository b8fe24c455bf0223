//! A misspelt key is refused on every surface, each of which has a way to send it.

use cordboard::{Remedy, Tap};
use serde_json::{Value, json};

use crate::http::explorer::Explorer;
use crate::support::{Mcp, Platform, Shell, assert_has, call};

const ANA: &str = "email:ana.ribeiro@example.com";

fn misspelt() -> Value {
    json!({"userId": ANA, "body": {"version": 1, "titel": "Lead"}})
}

#[tokio::test]
async fn only_a_clear_slip_is_refused() {
    let platform = Platform::always(json!({}));
    let client = platform.client();
    let patch = |body: Value| call("patchUser", json!({"userId": "u", "body": body}));
    let many_faults = [vec![json!({"type": 1}); 30], vec![json!({"adress": "a"})]].concat();
    let query = json!({"body": {"interval": "a/b", "segmentFilter": []}});
    for (call, meant) in [
        (patch(json!({"titel": "a"})), "title"),
        (patch(json!({"title": "a", "titel": "b"})), "title"),
        (patch(json!({"acd_auto_answer": true})), "acdAutoAnswer"),
        (patch(json!({"addresses": many_faults})), "address"),
        (call("postAnalyticsConversationsDetailsQuery", query), "segmentFilters"),
    ] {
        let error = client.execute(call).await.unwrap_err();
        assert_eq!(error.remedy(), Some(&Remedy::AllowUnknownKeys));
        assert_has(error, &format!("did you mean {meant}?"));
    }
    assert!(platform.seen().is_empty());
    for body in [
        json!({"hatSize": 7}),
        json!({"ip": "a", "game": "b"}),
        json!({"title2": "a"}),
        json!({"title": "a", "titles": []}),
    ] {
        client.execute(patch(body.clone())).await.unwrap();
        assert_eq!(platform.seen().last().unwrap().json(), body);
    }
    client.execute(patch(json!({"titel": "a"})).tap(|call| call.context.mode.allow_unknown_keys = true)).await.unwrap();
    assert_eq!(platform.seen().last().unwrap().json(), json!({"titel": "a"}));
}

#[tokio::test]
async fn the_command_line_names_the_flag_that_sends_it() {
    let shell = Shell::new();
    let line = json!({"operation": "patchUser", "params": misspelt()}).to_string();
    for (input, command, code) in [
        ("", format!("call patchUser userId={ANA} body.version=1 body.titel=Lead --dry-run"), 2),
        (&line, "batch --dry-run".into(), 4),
        ("", format!(r#"bulk patchUser userId={ANA} body.employerInfo={{"employeId":"7"}} --apply"#), 2),
    ] {
        let run = shell.pipe(input, &format!("{command} --sandbox")).await.exits(code);
        assert_has(run.stdout + &run.stderr, "pass --allow-unknown-keys");
        shell.pipe(input, &format!("{command} --sandbox --allow-unknown-keys")).await.exits(0);
    }
}

#[tokio::test]
async fn mcp_names_the_argument_that_sends_it() {
    let mut mcp = Mcp::start(&Shell::new(), "--sandbox --allow-writes").await;
    for tool in ["plan_change", "call_operation"] {
        let refused = mcp.tool(tool, json!({"name": "patchUser", "params": misspelt()})).await;
        assert_has(&refused["error"]["message"], "set `allowUnknownKeys`");
        let sent = mcp.tool(tool, json!({"name": "patchUser", "params": misspelt(), "allowUnknownKeys": true})).await;
        assert!(sent["error"]["kind"] != "refused", "{sent}");
    }
}

#[tokio::test]
async fn the_http_api_gives_the_remedy_and_takes_it() {
    let Explorer { api, .. } = &Explorer::start().await;
    assert_eq!(api.call("patchUser", misspelt()).await.is(400).json()["error"]["remedy"], "allowUnknownKeys");
    let sent = api.post("/api/operations/patchUser?allowUnknownKeys=true&dryRun=true", misspelt()).await.is(200);
    assert_eq!(sent.json()["body"]["body"]["titel"], "Lead");
    let refused = api.post("/api/plans", json!({"operation": "patchUser", "params": misspelt()})).await.is(400);
    assert_eq!(refused.json()["error"]["remedy"], "allowUnknownKeys");
    let params = json!({"body": {"name": "Welsh", "stat": "a", "versoin": "1"}});
    let run =
        api.carry_out(json!({"operation": "postRoutingSkills", "params": params, "allowUnknownKeys": true})).await;
    assert_eq!(run["rows"][0]["outcome"], "applied", "{run}");
}

#[tokio::test]
async fn an_empty_list_of_ids_does_not_come_to_mean_everything() {
    let platform = Platform::always(json!({}));
    assert_has(platform.client().call("getUsers", json!({"id": []})).await.unwrap_err(), "takes for all");
    platform.client().call("getUsers", json!({"expand": []})).await.unwrap();
    assert_eq!(platform.only().line(), "GET /api/v2/users");
}
