//! A reply that the sandbox made up says so, also where the sandbox is another process.

use serde_json::json;

use crate::http::explorer::Explorer;
use crate::support::{Mcp, Shell, assert_has};

const MARK: &str = "The sandbox made this reply up";
const QUERY: &str = "postAnalyticsFlowsAggregatesQuery";

#[tokio::test]
async fn a_made_up_reply_is_marked_on_every_surface() {
    let explorer = Explorer::start().await;
    let (shell, api): (&Shell, _) = (&explorer.shell, &explorer.api);
    let params = json!({"body": {"interval": "a/b", "metrics": ["nFlow"]}});
    for flags in ["", " --out a.json", " -o csv", " --sandbox"] {
        shell.run(&format!("call {QUERY} --params {params}{flags}")).await.exits(0).says(MARK);
    }
    assert!(!shell.run("call getUsers").await.exits(0).stderr.contains(MARK));

    let lines = format!("{}\n{}\n", json!({"operation": QUERY, "params": params}), json!({"operation": "getUsers"}));
    let answers = shell.pipe(lines, "batch").await.exits(0).json_lines();
    assert_eq!([&answers[0]["example"], &answers[1]["example"]], [&json!(true), &json!(null)]);
    let bulk = format!("bulk {QUERY} body={} --apply -o jsonl", params["body"]);
    assert_eq!(shell.run(&bulk).await.exits(0).says(MARK).json()["example"], true);

    let result = Mcp::start(shell, "").await.call(json!({"name": QUERY, "params": params})).await;
    assert_eq!(result["example"], true);
    assert_eq!(api.call(QUERY, params.clone()).await.is(200).json()["example"], true);
    assert_has(&api.carry_out(json!({"operation": QUERY, "params": params})).await["warnings"], MARK);
}
