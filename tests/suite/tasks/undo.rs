//! A task's writes are ones that the journal can reverse.

use serde_json::{Value, json};

use super::joining::busy_user;
use super::org::{Org, column, sorted};

async fn state(org: &Org, user: &str) -> Value {
    let mut people = org.people().await;
    people.retain(|row| row["state"] != "deleted");
    let grants = org.api("GET", &format!("authorization/subjects/{user}"), Value::Null).await["grants"].take();
    let members = org.list(&format!("routing/queues/{}/members", org.id_of("routing/queues", "Billing").await)).await;
    let rows = org.ok("exportDatatable datatableId=name:Stores").await;
    let texts = |list: &Value| sorted(list.as_array().unwrap().iter().map(Value::to_string).collect());
    json!([people, texts(&grants), column(&members, "joined"), column(&members, "ringNumber"), texts(&rows)])
}

#[tokio::test]
async fn apply_then_undo_leaves_the_org_as_it_was() {
    let org = Org::new().await;
    let user = busy_user(&org).await;
    let before = state(&org, &user).await;
    for (task, params) in [
        ("setUserSkills", json!({ "userId": user, "skills": "VIP:4, Returns:2", "replace": true })),
        ("setUserSkills", json!({ "userId": user, "skills": "*", "remove": true })),
        ("setQueueMembers", json!({ "queueId": "name:Billing", "userIds": [user], "remove": true })),
        ("setQueueMembers", json!({ "queueId": "name:Sales", "userIds": [user] })),
        ("copyUser", json!({ "userId": user, "name": "Kim", "email": "kim@example.com" })),
        (
            "importDatatable",
            json!({ "datatableId": "name:Stores", "csv": "key,city\n007,Rome\nnew,Oslo", "deleteMissing": false }),
        ),
        ("offboardUser", json!({ "userId": user })),
    ] {
        org.call_with(task, params).await.exits(0);
        assert_ne!(state(&org, &user).await, before, "{task}");
        let undo = org.shell.run("undo --apply").await;
        assert!(state(&org, &user).await == before, "{task}: {undo:?}");
    }
}
