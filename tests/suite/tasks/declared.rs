//! What the tasks say of themselves.

use serde_json::{Value, json};

use super::org::{ANA, Org, column, sorted};
use crate::support::Shell;

#[tokio::test]
async fn the_area_lists_each_task_with_its_effect_and_no_route() {
    let listed = Shell::new().run("list --json --area tasks").await.exits(0).json();
    let effects = column(&listed, "name").into_iter().zip(column(&listed, "effect"));
    let expected = [
        "checkOrg read",
        "copyUser write",
        "disconnectConversations write",
        "downloadRecordings read",
        "explainRouting read",
        "exportDatatable read",
        "exportUsers read",
        "findChanges read",
        "findConversations read",
        "findPhoneNumbers read",
        "findRoleHolders read",
        "findStuckConversations read",
        "importDatatable write",
        "offboardUser delete",
        "reportAgents read",
        "reportApiUsage read",
        "reportLicences read",
        "reportQueues read",
        "reportQueuesNow read",
        "reportWrapupCodes read",
        "setQueueMembers write",
        "setUserSkills write",
    ];
    assert_eq!(sorted(effects.map(|(name, effect)| format!("{name} {effect}")).collect()), expected);
    assert_eq!(column(&listed, "method"), [""; 22]);
}

#[tokio::test]
async fn the_declared_permissions_are_enough() {
    let org = Org::new().await;
    let user = super::joining::busy_user(&org).await;
    let stuck = column(&org.ok("findStuckConversations").await, "conversationId").remove(0);
    for line in [
        "exportUsers".into(),
        "findRoleHolders permission=routing:queue:edit divisionId=name:Home".into(),
        format!("setUserSkills userId={ANA} skills=VIP replace=true"),
        format!("setQueueMembers queueId=name:Sales userIds={ANA}"),
        format!("copyUser userId={user} name=Kim email=kim@example.com"),
        "offboardUser userId=email:kim@example.com".into(),
        format!("findConversations phone=3175550100 userId={ANA}"),
        "findStuckConversations queueId=name:Sales".into(),
        format!("disconnectConversations conversationIds={stuck}"),
        format!("downloadRecordings conversationId={stuck} --folder calls"),
        format!("findChanges userId={ANA}"),
        "exportDatatable datatableId=name:Stores".into(),
        "importDatatable datatableId=name:Stores csv=key,city\n007,x\nnew,y deleteMissing=true".into(),
        "reportApiUsage clientId=name:Sandbox␣client".into(),
        "reportQueues queueIds=name:Sales".into(),
        format!("reportAgents userIds={ANA} queueIds=name:Support"),
        "reportWrapupCodes".into(),
        "reportQueuesNow".into(),
        "reportLicences".into(),
        "findPhoneNumbers".into(),
        format!("explainRouting userId={ANA} conversationId={stuck}"),
        format!("explainRouting userId={ANA}"),
        "checkOrg".into(),
    ] as [String; 23]
    {
        let name = line.split(' ').next().unwrap();
        let permissions: Value =
            Shell::new().run(&format!("describe {name} --json")).await.json()["permissions"].take();
        let role = org.create("authorization/roles", json!({ "name": name, "permissions": permissions })).await;
        let client = json!({ "name": name, "authorizedGrantType": "CLIENT-CREDENTIALS", "roleIds": [role] });
        let client = org.api("POST", "oauth/clients", client).await;
        let shell = Shell::signing_in_at(&org.url, client["id"].as_str().unwrap(), client["secret"].as_str().unwrap());
        let run = shell.run(&format!("call {line}")).await;
        assert!(run.code == 0 && !run.stderr.contains("permission"), "{name}: {}", run.stderr);
    }
}
