//! Input that used to exhaust the process gets an answer.

use std::time::Duration;

use serde_json::json;

use crate::support::{Answer, Mcp, Platform, Shell, assert_has, until};

#[tokio::test]
async fn a_filter_that_never_ends_fails_and_says_that_the_call_was_made() {
    let platform = Platform::always(json!({"id": "s"}));
    let shell = Shell::at(&platform).await;
    let create = |filter: &str| format!("call postRoutingSkills body.name=a --jq {}", filter.replace(' ', "␣"));
    for (filter, cause) in [
        ("def f: 1 + f; f", "recurses too deeply"),
        ("def f: try [f] catch 1; f", "recurses too deeply"),
        ("def f: f; f", "the filter"),
        ("def f: . + . | f; \"x\" | f", "needs more than 256 MiB"),
        ("reduce range(20000) as $n (.; [.])", "nests deeper"),
    ] {
        shell.run(&create(filter)).await.exits(1).says("the call succeeded").says(cause);
    }
    let sum = create("def sum: if . == 0 then 0 else . + (. - 1 | sum) end; 1000 | sum");
    assert_eq!(shell.run(&sum).await.exits(0).json(), 500_500);
}

#[tokio::test]
async fn mcp_has_only_so_many_calls_in_flight() {
    let platform = Platform::new(|_| Answer::json(json!({})).after(Duration::from_secs(600)));
    let mut mcp = Mcp::start(&Shell::at(&platform).await, "--deadline 40 --timeout 600000").await;
    for id in 1..=100 {
        mcp.ask(id, "call_operation", json!({"name": "getUser", "params": {"userId": id.to_string()}})).await;
    }
    for _ in 32..100 {
        assert_has(&mcp.answer().await.1["error"]["message"], "nothing was sent, since the server is busy");
    }
    until(async || platform.seen().len() >= 32).await;
    assert_eq!(platform.seen().len(), 32);
    assert!(mcp.tool("search_operations", json!({"query": "user"})).await["total"].as_u64() > Some(0));
}

#[tokio::test]
async fn an_mcp_call_that_is_too_large_is_told_so_under_its_id() {
    let mut mcp = Mcp::start(&Shell::new(), "--sandbox").await;
    let params = format!(r#"{{"name":"call_operation","arguments":{{"id":1,"name":"\"}}{}"}}}}"#, "a".repeat(33 << 20));
    mcp.send(format!(r#"{{"method":"tools/call","params":{params},"jsonrpc":"2.0","id":7}}"#)).await;
    let (id, result) = mcp.answer().await;
    assert_eq!(id, 7);
    assert_has(&result["error"]["message"], "larger than the limit of 32 MiB, so nothing was sent");
    assert_eq!(mcp.call(json!({"name": "getUsers", "limit": 1})).await["status"], 200);
}
