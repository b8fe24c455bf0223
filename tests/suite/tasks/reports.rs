//! `findChanges` and `reportApiUsage`.

use serde_json::{Value, json};

use super::org::{ANA, Org, Then, column, forbidden};
use crate::support::Shell;

#[tokio::test]
async fn changes_show_names_in_place_of_ids() {
    let org = Org::new().await;
    let (ana, sales) = (org.id_of("users", "Ana Ribeiro").await, org.id_of("routing/queues", "Sales").await);
    let old = org.create("routing/queues", json!({ "name": "Old" })).await;
    for queue in [&old, &sales] {
        org.api("POST", &format!("routing/queues/{queue}/members"), json!([{ "id": ana }])).await;
    }
    org.api("DELETE", &format!("routing/queues/{old}"), Value::Null).await;
    let (europe, lead) = (org.id_of("authorization/divisions", "Europe").await, org.list("users").await[1].take());
    org.api("PATCH", &format!("users/{ana}"), json!({ "version": 1, "manager": lead["id"] })).await;
    org.api("POST", &format!("authorization/divisions/{europe}/objects/USER"), json!([ana])).await;

    let rows = org.ok("findChanges from=100d entity=ana␣ribeiro").await;
    assert_eq!(org.sent("postAuditsQuery").len(), 4);
    assert!(org.sent("getAuditsQueryTransactionIdResults")[0].uri.ends_with("?pageSize=500"));
    assert_eq!(column(&rows, "property"), ["division", "manager", "queues", "queues"]);
    assert_eq!(column(&rows, "before"), ["Home", "", "", ""]);
    assert_eq!(column(&rows, "after"), ["Europe", lead["name"].as_str().unwrap(), "Sales", "Old"]);
    assert_eq!((&rows[0]["userName"], &rows[0]["clientName"]), (&json!("Ana Ribeiro"), &json!("Sandbox client")));

    let deleted = org.ok(&format!("findChanges userId={ANA} entityType=queue action=delete")).await;
    assert!(
        !column(&deleted, "entityName").is_empty() && column(&deleted, "entityName").iter().all(|name| name == "Old")
    );
    assert_eq!(org.ok(&format!("findChanges userId={}", lead["id"].as_str().unwrap())).await, json!([]));
    assert_eq!(org.ok("findChanges to=1h").await, json!([]));
    org.call("findChanges limit=2").await.exits(4).says("raise limit");

    org.hook(|sent| if sent.name == "getRoutingQueues" { forbidden() } else { Then::Pass });
    let rows = org.call(&format!("findChanges entity={ana}")).await.exits(0).says("without their names").json();
    assert_eq!(rows[2]["after"], sales);
}

#[tokio::test]
async fn usage_is_counted_by_client_and_once_across_windows() {
    let org = Org::new().await;
    let limited = Shell::signing_in_at(&org.url, "limited", "limited");
    let lines = "{\"operation\":\"getUsers\"}\n".repeat(20) + "{\"operation\":\"getAuthorizationRoles\"}\n";
    assert_eq!(limited.pipe(lines, "batch").await.json_lines().len(), 21);

    let rows = org.ok("reportApiUsage from=100d").await;
    assert_eq!(org.sent("postUsageQuery").len(), 4);
    assert_eq!(rows[0]["clientName"], "Limited client");
    assert_eq!([&rows[0]["requests"], &rows[0]["succeeded"], &rows[0]["clientErrors"]], [21, 20, 1]);
    assert_eq!(org.ok("reportApiUsage period=today timeZone=Pacific/Kiritimati").await[0]["requests"], 21);
    assert_eq!(org.ok("reportApiUsage period=yesterday").await, json!([]));
    let rows = org.ok("reportApiUsage clientId=name:Limited␣client by=endpoint").await;
    assert_eq!(column(&rows, "endpoint"), ["GET /api/v2/users", "GET /api/v2/authorization/roles"]);

    // Every window is answered with the same two days, which lie in different ones.
    org.hook(|sent| match sent.name.as_str() {
        "getUsageQueryExecutionIdResults" => {
            let day = |ago: i64| json!({ "clientId": "limited", "date": (jiff::Timestamp::now() - jiff::SignedDuration::from_hours(24 * ago)).to_string(), "requests": ago });
            Then::Answer(200, json!({ "queryStatus": "Complete", "results": [day(2), day(40)] }))
        }
        _ => Then::Pass,
    });
    let rows = org.ok("reportApiUsage from=100d").await;
    assert_eq!((column(&rows, "clientName"), &rows[0]["requests"]), (vec!["Limited client".into()], &json!(42)));
    assert_eq!(column(&org.ok("reportApiUsage from=100d by=day").await, "requests"), ["40", "2"]);
}
