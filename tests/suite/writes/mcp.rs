//! MCP's direct writes.

use serde_json::{Value, json};

use crate::support::{Answer, Mcp, Platform, Shell, TappedOrg, assert_has};

#[tokio::test]
async fn a_direct_write_is_journaled_names_its_org_and_can_be_undone() {
    let org = TappedOrg::start().await;
    let mut mcp = Mcp::writing(&org.shell).await;
    let created = mcp.operation("postRoutingSkills", json!({"body": {"name": "New"}})).await;
    let plan = mcp.tool("plan_undo", json!({"run": created["run"]})).await;
    let run = mcp.tool("apply_plan", json!({"id": plan["id"]})).await;
    for answer in [&created, &plan, &run] {
        assert!(answer["org"]["api"] == org.url && answer["org"]["name"].is_string(), "{answer}");
    }
    assert_has(
        &org.take_writes()[1],
        &format!("DELETE /api/v2/routing/skills/{}", created["body"]["id"].as_str().unwrap()),
    );
}

#[tokio::test]
async fn a_put_that_would_drop_fields_is_refused() {
    let org = TappedOrg::start().await;
    let mut mcp = Mcp::writing(&org.shell).await;
    let mut queue = mcp.operation("getRoutingQueue", json!({"queueId": "name:Sales"})).await["body"].take();
    let put = |body: &Value| json!({"queueId": "name:Sales", "body": body});
    let mut nested = queue.clone();
    nested["mediaSettings"].as_object_mut().unwrap().remove("call").unwrap();
    let partial = json!({"name": "Sales", "description": "Hi"});
    for (body, lost) in [(&partial, "mediaSettings"), (&nested, "mediaSettings.call")] {
        let error = mcp.operation("putRoutingQueue", put(body)).await["error"].take();
        assert_eq!(error["kind"], "refused");
        [lost, "plan_change"].into_iter().for_each(|part| assert_has(&error["message"], part));
    }
    assert!(org.take_writes().is_empty());
    assert_eq!(org.shell.run("history --json").await.json(), json!([]));

    queue["description"] = Value::Null;
    queue.as_object_mut().unwrap().retain(|key, _| !["id", "selfUri", "dateCreated"].contains(&key.as_str()));
    let whole = mcp.operation("putRoutingQueue", put(&queue)).await;
    assert_eq!(whole["status"], 200, "{whole}");
    mcp.tool("call_operation", json!({"name": "putRoutingQueue", "params": put(&partial), "replace": true})).await;
    assert_eq!(org.take_writes().len(), 2);
}

#[tokio::test]
async fn a_put_whose_object_may_not_be_read_is_refused() {
    let platform = Platform::new(|seen| Answer::empty(if seen.method == "GET" { 403 } else { 204 }));
    let shell = Shell::at(&platform).await;
    let answer =
        Mcp::writing(&shell).await.operation("putRoutingQueue", json!({"queueId": "q", "body": {"name": "Q"}})).await;
    assert_has(&answer["error"]["message"], "with `replace`");
    assert!(platform.seen().iter().all(|seen| seen.method == "GET"));
}
