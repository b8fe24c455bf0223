//! What was shown is what is sent, and nobody else's work is lost.

use cordboard::{ErrorKind, Json, Params};
use cordboard_runs::RowOutcome::{Applied, Failed, Refused, Unchanged};
use cordboard_runs::{Plan, Start, read_for_edit};
use serde_json::{Value, json};

use super::api::{items, text};
use super::org::{Org, rows, sheet};
use crate::support::assert_has;

const FOREIGN: &str = "0a1b2c3d-0000-4000-a000-123456789abc";

#[tokio::test(start_paused = true)]
async fn a_row_that_was_unchanged_in_the_plan_is_not_sent() {
    let org = Org::new();
    org.api.edit_user(&org.user(2), json!({ "title": "Coach" }));
    let plan = org.plan(org.retitle([2, 3], "Coach")).await;
    org.api.edit_user(&org.user(2), json!({ "title": "Promoted" }));
    org.apply(plan).await.is(&[Unchanged, Applied]);
    assert_eq!([org.title(2), org.title(3)], ["Promoted", "Coach"]);
    assert_eq!(org.writes().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_task_does_not_act_on_what_came_after_its_plan() {
    let org = Org::new();
    let kept = ["007", "012", "031"].map(|key| json!({ "key": key }));
    let import = json!({ "datatableId": "name:Stores", "rows": kept, "deleteMissing": true });
    let plan = org.plan(rows("importDatatable", [import])).await;
    org.api.call("POST", &org.stores(), json!({ "key": "099" }));
    org.apply(plan).await.is(&[Applied]);
    let keys: Vec<String> = org.api.list(&org.stores()).iter().map(|row| text(&row["key"])).collect();
    assert_eq!(keys, ["007", "012", "031", "099"]);
}

#[tokio::test(start_paused = true)]
async fn a_changed_field_is_a_conflict_and_its_neighbours_are_kept() {
    let org = Org::new();
    let [support, sales] = ["Support", "Sales"].map(|name| format!("routing/queues/{}", org.queue(name)));
    let csv = "queueId,mediaSettings.call.serviceLevel.durationMs\nname:Support,25000\nname:Sales,25000\n";
    let plan = org.plan(sheet("putRoutingQueue", csv)).await;
    org.api.edit(&support, "mediaSettings.call.serviceLevel.durationMs", 40_000);
    org.api.edit(&sales, "mediaSettings.call.serviceLevel.percentage", 0.5);
    org.api.edit(&sales, "description", "Theirs");

    let report = org.apply(plan).await.is(&[Failed, Applied]);
    let error = report.rows[0].error.as_ref().unwrap();
    assert_eq!(error.kind(), ErrorKind::Conflict);
    assert_has(error, "durationMs");
    let level = |queue: &str| org.api.get(queue)["mediaSettings"]["call"]["serviceLevel"].take();
    assert_eq!(level(&support), json!({ "percentage": 0.8, "durationMs": 40_000 }));
    assert_eq!(level(&sales), json!({ "percentage": 0.5, "durationMs": 25_000 }));
    assert_eq!(org.api.get(&sales)["description"], "Theirs");
}

#[tokio::test(start_paused = true)]
async fn an_object_that_was_edited_since_the_plan_is_not_deleted() {
    let org = Org::new();
    let plan =
        org.plan(sheet("deleteFlowsDatatableRow", "datatableId,rowId\nname:Stores,007\nname:Stores,012\n")).await;
    org.api.edit(&format!("{}/007?showbrief=false", org.stores()), "city", "Theirs");
    org.apply(plan).await.is(&[Failed, Applied]);
    assert_eq!(org.api.list(&format!("{}?showbrief=false", org.stores()))[0]["city"], "Theirs");
}

#[tokio::test(start_paused = true)]
async fn a_whole_user_sent_back_with_one_edit_changes_only_that() {
    let org = Org::new();
    let user = org.user(2);
    org.api.edit_user(&user, json!({ "certifications": ["First aid"], "profileSkills": ["Chess"] }));
    let address = Params::encode(&json!({ "userId": user })).unwrap();
    let original = read_for_edit(&org.client(), "patchUser", address).await.unwrap().unwrap();
    org.api.edit_user(&user, json!({ "department": "Theirs" }));
    org.api.edit_user(&user, json!({ "state": "inactive" }));

    let mut body: Value = original.decode().unwrap();
    body["title"] = "Coach".into();
    let mut bulk = rows("patchUser", [json!({ "userId": user, "body": body })]);
    bulk.rows[0].original = Some(original);
    org.run(bulk).await.is(&[Applied]);
    let now = org.api.get(&format!("users/{user}?expand=certifications,profileSkills"));
    assert_eq!(
        json!(["title", "department", "state", "certifications", "profileSkills"].map(|field| &now[field])),
        json!(["Coach", "Theirs", "inactive", ["First aid"], ["Chess"]])
    );
}

#[tokio::test(start_paused = true)]
async fn a_cell_that_both_sides_changed_since_the_export_is_a_conflict() {
    let org = Org::new();
    let mut bulk = org.retitle([2], "Coach");
    bulk.rows[0].original = Some(Json::from(&json!({ "title": org.title(2) })));
    org.api.edit_user(&org.user(2), json!({ "title": "Theirs" }));
    let report = org.run(bulk).await.is(&[Failed]);
    assert_eq!(report.rows[0].error.as_ref().unwrap().kind(), ErrorKind::Conflict);
    assert_eq!(org.title(2), "Theirs");
}

#[tokio::test(start_paused = true)]
async fn a_list_item_is_found_again_in_another_order() {
    let org = Org::new();
    let (user, phone) = (org.user(2), |kind, number| json!({ "mediaType": "PHONE", "type": kind, "address": number }));
    let numbers = || {
        let user = org.api.get(&format!("users/{user}"));
        let mut all: Vec<_> =
            items(&user["addresses"]).iter().map(|own| text(&own["type"]) + &text(&own["address"])).collect();
        all.sort();
        all
    };
    org.api.edit_user(&user, json!({ "addresses": [phone("WORK", "+13175550101"), phone("MOBILE", "+13175550102")] }));
    let plan = org.plan(sheet("patchUser", &format!("userId,addresses.0.address\n{user},+13175550111\n"))).await;
    org.api.edit_user(&user, json!({ "addresses": [phone("MOBILE", "+13175550122"), phone("WORK", "+13175550101")] }));
    org.apply(plan).await.is(&[Applied]);
    assert_eq!(numbers(), ["MOBILE+13175550122", "WORK+13175550111"]);
    org.undo().await.is(&[Applied]);
    assert_eq!(numbers(), ["MOBILE+13175550122", "WORK+13175550101"]);
}

#[tokio::test(start_paused = true)]
async fn a_set_in_another_order_is_no_change() {
    let org = Org::new();
    let group = |name| json!({ "id": org.api.id_of("groups", name), "type": "GROUP" });
    let edit =
        |groups| rows("putRoutingQueue", [json!({ "queueId": "name:Sales", "body": { "memberGroups": groups } })]);
    let (day, night) = (group("Day Shift"), group("Night Shift"));
    org.run(edit([&day, &night])).await.is(&[Applied]);
    org.run(edit([&day, &night])).await.is(&[Unchanged]);
    org.run(edit([&night, &day])).await.is(&[Unchanged]);
}

#[tokio::test(start_paused = true)]
async fn each_copied_user_gets_its_own_models_access() {
    let org = Org::new();
    let copy = |user| json!({ "userId": org.user(user), "name": format!("Copy {user}"), "email": format!("{user}@example.com") });
    let plan = org.plan(rows("copyUser", [1, 2, 5].map(copy))).await;
    let plan = Plan::from_file(std::str::from_utf8(&plan.to_file()).unwrap()).unwrap();
    let report = org.apply(plan).await.all_are(Applied);
    for (user, row) in [1, 2, 5].into_iter().zip(&report.rows) {
        let id = org.user_with(&format!("{user}@example.com")).unwrap();
        assert_eq!(org.access(&id), org.access(&org.user(user)));
        let result: Value = row.body.as_ref().unwrap().decode().unwrap();
        assert!(items(&result).iter().all(|step| step["userId"] == *id && step["outcome"] == "done"), "{result}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_id_from_another_org_does_not_pass_the_plan() {
    let org = Org::new();
    let (user, queue) = (org.user(2), org.queue("Support"));
    for (operation, params) in [
        ("patchUser", json!({ "userId": user, "body": { "manager": FOREIGN } })),
        ("postUsers", json!({ "body": { "name": "Kim", "email": "kim@example.com", "divisionId": FOREIGN } })),
        ("putRoutingQueue", json!({ "queueId": queue, "body": { "queueFlow": { "id": FOREIGN } } })),
        ("postRoutingQueueMembers", json!({ "queueId": queue, "body": [{ "id": FOREIGN }] })),
        ("postUserRoutingskills", json!({ "userId": user, "body": { "id": FOREIGN, "proficiency": 3 } })),
        (
            "postAuthorizationSubjectDivisionRole",
            json!({ "subjectId": user, "divisionId": "name:Home", "roleId": FOREIGN }),
        ),
        ("patchUser", json!({ "userId": FOREIGN, "body": { "title": "Coach" } })),
    ] {
        let plan = org.plan(rows(operation, [params])).await;
        let row = plan.rows().next().unwrap();
        assert!(matches!(row.outcome, Refused | Failed) && plan.steps().is_empty(), "{operation}: {}", row.to_json());
        assert_has(row.error.unwrap(), FOREIGN);
    }
}

#[tokio::test(start_paused = true)]
async fn a_plan_is_applied_once_and_only_to_its_own_org() {
    let org = Org::new();
    let plan = org.plan(org.retitle([2], "Coach")).await;
    let other = Org::other();
    assert!(plan.clone().start(&other.client(), &other.journals(), Start::Afresh).await.is_err());
    assert_eq!(other.writes().len(), 0);

    let title = org.title(2);
    org.apply(plan.clone()).await.is(&[Applied]);
    org.api.edit_user(&org.user(2), json!({ "title": title }));
    assert!(plan.start(&org.client(), &org.journals(), Start::Afresh).await.is_err());
    assert_eq!(org.writes().len(), 1);
}
