//! `list` and `describe`.

use serde_json::json;

use crate::support::{Shell, assert_has};

#[tokio::test]
async fn list_prints_the_contracts_fields() {
    let all = Shell::new().run("list --json").await.exits(0).json();
    let routed = all.as_array().unwrap().iter().filter(|operation| !operation["method"].is_null());
    assert_eq!(routed.count(), 3457);
    let found = Shell::new().run("list --json --area Routing --search list␣queue␣members").await.exits(0).json();
    let expected = json!({
        "name": "getRoutingQueueMembers", "areas": ["routing"], "method": "GET", "path": "/api/v2/routing/queues/{queueId}/members",
        "summary": "List a routing queue's members", "lifecycle": "current", "effect": "read",
    });
    assert_eq!(found[0], expected);
    assert_has(Shell::new().run("list --area routing").await.stdout, "postAnalyticsQueuesObservationsQuery");
    Shell::new().run("list --area rooting").await.exits(2).says("did you mean routing");
}

#[tokio::test]
async fn describe_prints_schemas_and_metadata() {
    let described = Shell::new().run("describe getRoutingQueues --json").await.exits(0).json();
    assert_eq!(
        described["input"]["properties"]["pageSize"],
        json!({"type": "integer", "x-in": "query", "default": 25})
    );
    assert_eq!(described["output"]["$ref"], "#/definitions/QueueEntityListing");
    assert_eq!(described["permissions"], json!(["routing:queue:view"]));
    assert_eq!(described["scopes"], json!(["routing", "routing:readonly"]));
    assert_eq!((&described["paging"]["items"], described.get("job")), (&json!("entities"), Some(&json!(null))));
    assert_has(Shell::new().run("describe patchUser").await.exits(0).stdout, "body.version");
    Shell::new().run("describe patchuser").await.exits(2).says("did you mean patchUser");
}
