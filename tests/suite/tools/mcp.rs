use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Answer, Platform, Run, Shell, assert_has};

const OPENING: &str = concat!(
    r#"{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"#,
    r#""clientInfo":{"name":"test","version":"1"}}}"#,
    "\n",
    r#"{"jsonrpc":"2.0","method":"notifications/initialized"}"#,
    "\n",
);

fn call(arguments: &str) -> String {
    let params = format!(r#"{{"name":"call_operation","arguments":{arguments}}}"#);
    format!("{{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/call\",\"params\":{params}}}\n")
}

/// Every line of stdout must be a message.
fn result_text(run: &Run) -> String {
    let messages = run.json_lines();
    assert!(messages.iter().all(|message| message["jsonrpc"] == "2.0"), "{run:?}");
    let answer = messages.iter().find(|message| message["id"] == 1).unwrap_or_else(|| panic!("{run:?}"));
    answer["result"]["content"][0]["text"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn numbers_and_key_order_pass_through_both_ways_and_logs_stay_off_stdout() {
    const ROW: &str = r#"{"key":"k","z":123456789012345678901234567890,"a":1.10}"#;
    let platform = Platform::new(|_| Answer::raw("application/json", ROW));
    let arguments = format!(r#"{{"name":"postFlowsDatatableRows","params":{{"datatableId":"t","body":{ROW}}}}}"#);
    let run = Shell::at(&platform).await.pipe(OPENING.to_owned() + &call(&arguments), "mcp --allow-writes -vvv").await;
    assert_eq!(platform.seen().iter().find(|seen| seen.method == "POST").unwrap().text(), ROW);
    assert_has(result_text(&run), ROW);
    assert!(!run.exits(0).says("POST /api/v2/flows").stderr.contains("given-token"));
}

#[tokio::test]
async fn closing_stdin_ends_it_and_a_write_under_way_is_reported() {
    let platform = Platform::new(|seen| match seen.method.as_str() {
        "GET" => Answer::json(json!({})),
        _ => Answer::empty(204).after(Duration::from_secs(600)),
    });
    let input = OPENING.to_owned() + &call(r#"{"name":"deleteUser","params":{"userId":"u1"}}"#);
    let run = Shell::at(&platform).await.pipe(input, "mcp --allow-writes --timeout 600000").await;
    assert_eq!(serde_json::from_str::<Value>(&result_text(&run)).unwrap()["error"]["kind"], json!("unknown_outcome"));
    run.exits(0).says("deleteUser: the client closed its connection");
    assert_eq!(Shell::new().run("mcp --sandbox").await.exits(0).stdout, "");
}

#[tokio::test]
async fn a_page_is_complete_only_if_nothing_can_follow_it() {
    for (name, params, reply, is_complete) in [
        ("getUsers", json!({}), json!({"entities": [{}], "pageCount": 1}), true),
        ("getVoicemailMessages", json!({}), json!({"entities": [{}], "pageCount": 1}), true),
        ("getVoicemailMessages", json!({}), json!({"entities": [{}], "nextUri": "/more"}), false),
        ("postQualityEvaluationsSearch", json!({"body": {}}), json!({"results": [{}]}), false),
        ("postQualityEvaluationsSearch", json!({"body": {}}), json!({"results": []}), true),
    ] {
        let platform = Platform::new(move |_| Answer::json(reply.clone()));
        let input = OPENING.to_owned() + &call(&json!({"name": name, "params": params}).to_string());
        let result: Value = result_text(&Shell::at(&platform).await.pipe(input, "mcp").await).parse().unwrap();
        assert_eq!(result["complete"], is_complete, "{name}: {result}");
    }
}

#[tokio::test]
async fn bad_lines_fail_alone() {
    let deep = format!(r#"{{"name":"postUsersSearch","params":{{"body":{}{}}}}}"#, "[".repeat(500), "]".repeat(500));
    let input = format!("{OPENING}not json\n\n{}", call(&deep));
    assert_has(result_text(&Shell::new().pipe(input, "mcp --sandbox").await.exits(0)), "nests deeper than the limit");
}

#[tokio::test]
async fn an_unknown_or_empty_name_for_writes_is_refused_at_the_start() {
    let shell = Shell::new();
    shell.run("mcp --allow-writes=users,patchUsr").await.exits(2).says("`patchUsr`").says("patchUser");
    shell.run("mcp --allow-writes routng").await.exits(2).says("routing");
    for flag in ["--allow-writes=", "--allow-writes ", "--allow-writes=users,", "--allow-writes ␣"] {
        shell.run(&format!("mcp {flag}")).await.exits(2).says("empty name");
    }
}

#[tokio::test]
async fn a_refusal_points_to_a_tool_and_not_to_a_command() {
    for (arguments, advice) in [
        (json!({"name": "zzzzzzzzzz"}), "find it with search_operations"),
        (json!({"name": "getUsers", "params": {"zzzzzz": 1}}), "describe_operation gives the parameters of getUsers"),
    ] {
        let run = Shell::new().pipe(OPENING.to_owned() + &call(&arguments.to_string()), "mcp --sandbox").await;
        assert_has(result_text(&run), advice);
    }
}
