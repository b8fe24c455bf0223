//! What `exportUsers` reads, and that each way of reading gives the same rows.

use serde_json::{Value, json};

use crate::tasks::org::{Org, Then};

async fn org() -> Org {
    let org = Org::with(|options| options.users = 130).await;
    org.queue_of_group("Leads", "Supervisors").await;
    org.create("routing/queues", json!({"name": "Empty"})).await;
    org
}

#[tokio::test]
async fn roles_come_with_the_users_unless_the_platform_leaves_them_out() {
    let org = org().await;
    let whole = org.ok("exportUsers").await;
    let queues = org.list("routing/queues").await.as_array().unwrap().len();
    let calls = ["getUsers", "getAuthorizationRoles", "getAuthorizationRoleSubjectgrants", "getRoutingQueueMembers"];
    assert_eq!(calls.map(|name| org.sent(name).len()), [2, 1, 0, queues - 2]);

    org.hook(|sent| match sent.name.as_str() {
        "getUsers" => Then::Edit(|page| page["entities"][0]["authorization"] = Value::Null),
        _ => Then::Pass,
    });
    assert_eq!(org.ok("exportUsers").await, whole);
    assert!(!org.sent("getAuthorizationRoleSubjectgrants").is_empty());

    org.hook(|sent| {
        match sent.uri.contains("pageNumber=2") && sent.uri.contains("authorization") && sent.name == "getUsers" {
            true => Then::Answer(400, json!({"code": "response.entity.too.large", "message": "Over the size limit"})),
            false => Then::Pass,
        }
    });
    assert_eq!(org.ok("exportUsers").await, whole);
    assert_eq!((org.sent("getUsers").len(), org.sent("getUsersQuery").len()), (4, 0));
}

#[tokio::test]
async fn a_few_users_among_many_queues_are_asked_for_their_own() {
    let org = org().await;
    for number in 0..25 {
        org.queue_of_group(&format!("Leads {number}"), "Supervisors").await;
    }
    let mut inactive = org.ok("exportUsers").await;
    inactive.as_array_mut().unwrap().retain(|row| row["state"] == "inactive");
    assert!(inactive.to_string().contains("Leads 24"));
    assert_eq!(org.ok("exportUsers state=inactive").await, inactive);
    assert_eq!((org.sent("getUserQueues").len(), org.sent("getRoutingQueueMembers").len()), (20, 0));
}
