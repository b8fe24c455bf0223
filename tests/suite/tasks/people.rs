//! `exportUsers`, `findRoleHolders`, `setUserSkills` and `setQueueMembers`.

use serde_json::{Value, json};

use super::org::{ANA, Org, Then, column, forbidden, sorted};

async fn skills(org: &Org) -> Vec<String> {
    let held = org.list(&format!("users/{}/routingskills", org.id_of("users", "Ana Ribeiro").await)).await;
    sorted(
        column(&held, "name")
            .iter()
            .zip(column(&held, "proficiency"))
            .map(|(name, level)| format!("{name}:{level}"))
            .collect(),
    )
}

#[tokio::test]
async fn export_has_every_user_with_unjoined_queues_and_what_groups_give() {
    let org = Org::with(|options| options.users = 130).await;
    org.queue_of_group("Leads, all", "Supervisors").await;
    let ids = column(&org.list("users?state=any").await, "id");
    org.api("DELETE", &format!("users/{}", ids[4]), Value::Null).await;

    let rows = org.ok("exportUsers").await;
    let states = column(&rows, "state");
    let count = |state: &str| states.iter().filter(|own| *own == state).count();
    assert_eq!([count("active"), count("inactive"), count("deleted")], [119, 10, 1]);
    assert_eq!(rows[0]["queues"], "\"Leads, all\", Support");
    assert_eq!(rows[0]["roles"], "Employee, Master Admin, Supervisor");
    assert_eq!((&rows[2]["managerName"], &rows[2]["divisionName"]), (&rows[1]["name"], &json!("Home")));
    let mut unjoined = 0;
    for (row, id) in rows.as_array().unwrap().iter().zip(&ids).filter(|(row, _)| row["state"] != "deleted") {
        for queue in column(&org.list(&format!("users/{id}/queues?joined=false")).await, "name") {
            assert!(row["queues"].as_str().unwrap().contains(&queue), "{row}");
            unjoined += 1;
        }
    }
    assert!(unjoined > 10);
    assert_eq!(column(&org.ok("exportUsers state=inactive").await, "state"), ["inactive"; 10]);
}

#[tokio::test]
async fn export_gets_past_the_row_cap_and_a_dropped_expand() {
    let org = Org::with(|options| options.users = 130).await;
    let whole = org.ok("exportUsers").await;
    let is_second_page = |sent: &super::org::Sent| sent.name == "getUsers" && sent.uri.contains("pageNumber=2");
    org.hook(move |sent| match sent.name.as_str() {
        _ if is_second_page(sent) => Then::Answer(400, json!({ "message": "Too deep" })),
        "getUsers" => Then::Edit(|page| page["entities"][0]["skills"] = Value::Null),
        _ => Then::Pass,
    });
    assert_eq!(org.ok("exportUsers").await, whole);

    org.hook(move |sent| match sent.name.as_str() {
        _ if is_second_page(sent) => Then::Answer(400, json!({ "message": "Too deep" })),
        "getUsersQuery" => forbidden(),
        _ => Then::Pass,
    });
    assert_eq!(column(&org.call("exportUsers").await.exits(4).says("stops after 100 rows").json(), "name").len(), 100);
}

#[tokio::test]
async fn export_says_which_column_it_may_not_read() {
    let org = Org::new().await;
    let limited = crate::support::Shell::signing_in_at(&org.url, "limited", "limited");
    let rows = limited
        .run("call exportUsers")
        .await
        .exits(4)
        .says("the roles column is blank")
        .says("authorization:role:view")
        .json();
    assert_eq!((&rows[0]["queues"], &rows[0]["roles"]), (&json!("Support"), &Value::Null));
}

#[tokio::test]
async fn holders_come_through_groups_wildcards_and_all_divisions() {
    let org = Org::new().await;
    let rows = org.ok("findRoleHolders roleId=name:Supervisor").await;
    assert_eq!(column(&rows, "groupName"), ["Supervisors"; 7]);
    assert_eq!((&rows[0]["email"], &rows[0]["divisionName"]), (&json!("ana.ribeiro@example.com"), &json!("Home")));
    assert_eq!(rows[2]["state"], "inactive");

    let rows = org.ok("findRoleHolders permission=routing:QUEUE:edit").await;
    assert_eq!(column(&rows, "permissions"), [vec!["*:*:*"; 2], vec!["routing:*:*"; 7]].concat());
    let rows = org.ok("findRoleHolders permission=routing:queue:edit divisionId=name:Europe").await;
    assert_eq!(column(&rows, "name"), ["Sandbox client"]);
    assert_eq!((&rows[0]["divisionName"], &rows[0]["kind"]), (&json!("All divisions"), &json!("oauth client")));
    assert!(column(&org.ok("findRoleHolders permission=routing:skill:*").await, "roleName").contains(&"Viewer".into()));

    org.call("findRoleHolders").await.exits(2).says("roleId or permission");
    org.call("findRoleHolders permission=routing:queue").await.exits(2).says("routing:queue:edit");
    org.call("findRoleHolders roleId=name:Agent divisionId=Europe").await.exits(1);
}

#[tokio::test]
async fn skills_are_added_replaced_and_removed() {
    let org = Org::new().await;
    let set = async |rest: &str| org.ok(&format!("setUserSkills userId={ANA} {rest}")).await;
    set("skills=Billing:5,␣spanish:2.5 replace=true").await;
    assert_eq!(org.writes(), ["deleteUserRoutingskill", "deleteUserRoutingskill", "patchUserRoutingskillsBulk"]);
    assert_eq!(skills(&org).await, ["Billing:5.0", "Spanish:2.5"]);

    let rows = set("skills=Billing;VIP;Spanish:3").await;
    assert_eq!(column(&rows, "outcome"), ["unchanged", "done", "done"]);
    assert_eq!(
        (column(&rows, "before"), column(&rows, "after")),
        (vec!["5".into(), "".into(), "2.5".into()], vec!["5".into(), "1".into(), "3".into()])
    );
    assert_eq!(org.writes(), ["patchUserRoutingskillsBulk"]);
    assert_eq!(skills(&org).await, ["Billing:5.0", "Spanish:3.0", "VIP:1.0"]);

    assert_eq!(column(&set("skills=VIP,Sales remove=true").await, "outcome"), ["done", "unchanged"]);
    assert_eq!(org.writes(), ["deleteUserRoutingskill"]);
    let preview = set("skills=* remove=true --dry-run").await;
    assert_eq!(column(&preview["result"], "outcome"), ["planned"; 2]);
    assert_eq!(set("skills= replace=true").await, json!([]));
    assert_eq!(skills(&org).await, ["Billing:5.0", "Spanish:3.0"]);
    set("skills=* remove=true").await;
    assert!(skills(&org).await.is_empty());
}

#[tokio::test]
async fn an_exported_skills_cell_reads_back_whatever_the_names_hold() {
    let org = Org::new().await;
    for name in ["Sales, EMEA", "Tier:2", "The \"A\"; list", "Billing, VIP"] {
        org.create("routing/skills", json!({ "name": name })).await;
    }
    let set =
        async |list: &str| org.call_with("setUserSkills replace=true", json!({ "userId": ANA, "skills": list })).await;
    set("Sales, EMEA:4, Tier:2, \"The \"\"A\"\"; list\":3\n\"Billing, VIP\":2").await.exits(0);
    assert_eq!(skills(&org).await, ["Billing, VIP:2.0", "Sales, EMEA:4.0", "The \"A\"; list:3.0", "Tier:2:1.0"]);
    let (cell, held) = (column(&org.ok("exportUsers").await, "skills").remove(0), skills(&org).await);
    set(&cell).await.exits(0);
    assert!(org.writes().is_empty());
    set("Returns").await.exits(0);
    set(&cell).await.exits(0);
    assert_eq!(skills(&org).await, held);

    for (list, cause) in [
        ("Returns:1, Biling:2", "no skill is named Biling; the nearest are Billing"),
        ("Returns:6", "from 0 to 5"),
        ("Returns:NaN", "from 0 to 5"),
        ("Returns:high", "followed by a proficiency"),
        ("Returns:1, returns:2", "listed twice"),
        ("Returns:1, Billing, VIP:2", "one skill or several"),
        (", ;", "names no skill"),
    ] {
        set(list).await.exits(2).says(cause);
        assert!(org.writes().is_empty());
    }
}

#[tokio::test]
async fn more_skills_than_one_call_takes_are_all_set() {
    let org = Org::new().await;
    let names: Vec<String> = (0..60).map(|number| format!("S{number}")).collect();
    for name in &names {
        org.create("routing/skills", json!({ "name": name })).await;
    }
    org.ok(&format!("setUserSkills userId={ANA} replace=true skills={}", names.join(","))).await;
    assert_eq!(skills(&org).await, sorted(names.iter().map(|name| format!("{name}:1.0")).collect()));
}

#[tokio::test]
async fn any_number_of_members_go_in_batches_and_a_403_loses_one_batch() {
    let org = Org::with(|options| options.users = 250).await;
    let queue = org.create("routing/queues", json!({ "name": "New" })).await;
    let count = async || org.api("GET", &format!("routing/queues/{queue}"), Value::Null).await["memberCount"].take();
    let ids = column(&org.ok("getUsers state=any pageSize=100 --all").await, "id");
    let set = async |rest: &str| {
        org.call_with(&format!("setQueueMembers queueId=name:New{rest}"), json!({ "userIds": ids })).await
    };

    let second = ids[100].clone();
    org.hook(move |sent| if sent.body[0]["id"] == *second { forbidden() } else { Then::Pass });
    let outcomes = column(&set("").await.exits(4).says("another permission").json(), "outcome");
    assert_eq!(outcomes, [vec!["done"; 100], vec!["failed"; 100], vec!["done"; 50]].concat());
    assert_eq!(count().await, 150);
    set("").await.exits(1).says("another permission");

    org.hook(|_| Then::Pass);
    set("").await.exits(0);
    assert_eq!((org.writes().len(), count().await), (1, json!(250)));
    set("").await.exits(0);
    assert!(org.writes().is_empty());
    org.call(&format!("setQueueMembers queueId=name:New remove=true userIds={},nobody", ids[0]))
        .await
        .exits(2)
        .says("nobody");
    set(" remove=true").await.exits(0);
    assert_eq!((org.writes().len(), count().await), (3, json!(0)));
}

#[tokio::test]
async fn a_member_through_a_group_is_not_reported_as_gone() {
    let org = Org::new().await;
    org.queue_of_group("Leads", "Supervisors").await;
    let set = async |rest: &str| org.call(&format!("setQueueMembers queueId=name:Leads userIds={ANA}{rest}")).await;
    assert_eq!(set(" remove=true").await.exits(4).says("through a group").json()[0]["outcome"], "skipped");
    let row = set("").await.exits(0).json()[0].take();
    assert_eq!((&row["outcome"], &row["note"]), (&json!("unchanged"), &json!("already a member through a group")));
    assert!(org.writes().is_empty());

    // Someone who was a direct member before the group was added is in both ways.
    let groups = json!([{ "id": org.id_of("groups", "Supervisors").await, "type": "GROUP" }]);
    org.ok(&format!("putRoutingQueue --replace queueId=name:Support body.name=Support body.memberGroups={groups}"))
        .await;
    let set = async |rest: &str| org.call(&format!("setQueueMembers queueId=name:Support userIds={ANA}{rest}")).await;
    let row = set(" remove=true").await.exits(4).json()[0].take();
    assert_eq!((&row["outcome"], &row["note"]), (&json!("done"), &json!("still a member through a group")));
}

#[tokio::test]
async fn export_has_queues_with_a_peer() {
    let org = Org::new().await;
    let queue = org.create("routing/queues", json!({ "name": "Partner", "peerId": "7" })).await;
    let ana = org.id_of("users", "Ana Ribeiro").await;
    org.api("POST", &format!("routing/queues/{queue}/members"), json!([{ "id": ana }])).await;
    assert_eq!(org.ok("exportUsers").await[0]["queues"], "Partner, Support");
}

#[tokio::test]
async fn a_skills_name_passes_over_a_deleted_namesake() {
    let org = Org::with(|options| options.faults.list_deleted = true).await;
    let old = org.create("routing/skills", json!({ "name": "Chess" })).await;
    org.api("DELETE", &format!("routing/skills/{old}"), Value::Null).await;
    let new = org.create("routing/skills", json!({ "name": "Chess" })).await;
    org.ok(&format!("setUserSkills userId={ANA} skills=Chess:2")).await;
    let ana = org.id_of("users", "Ana Ribeiro").await;
    assert!(column(&org.list(&format!("users/{ana}/routingskills")).await, "id").contains(&new));
}
