//! `copyUser` and `offboardUser`.

use serde_json::{Value, json};

use super::org::{ANA, Org, Then, column, forbidden};

const KIM: &str = "name=Kim␣Lee email=kim@example.com";

/// A user with a manager, a queue that they have not joined, a role in every division, and a role and a queue
/// that come through a group.
pub async fn busy_user(org: &Org) -> String {
    let id = column(&org.list("users").await, "id").remove(3);
    let (queue, group) = (org.id_of("routing/queues", "Billing").await, org.id_of("groups", "Supervisors").await);
    org.api("POST", &format!("routing/queues/{queue}/members"), json!([{ "id": id }])).await;
    org.api("PATCH", &format!("routing/queues/{queue}/members/{id}"), json!({ "joined": false, "ringNumber": 3 }))
        .await;
    org.api("POST", &format!("groups/{group}/members"), json!({ "memberIds": [id], "version": 1 })).await;
    org.queue_of_group("Leads", "Supervisors").await;
    let role = org.id_of("authorization/roles", "Viewer").await;
    org.api("POST", &format!("authorization/subjects/{id}/divisions/*/roles/{role}"), Value::Null).await;
    id
}

async fn own_grants(org: &Org, id: &str) -> Vec<(String, String)> {
    let mut grants = org.api("GET", &format!("authorization/subjects/{id}"), Value::Null).await["grants"].take();
    grants.as_array_mut().unwrap().retain(|grant| grant["subjectId"] == id);
    column(&grants, "role.name").into_iter().zip(column(&grants, "division.id")).collect()
}

#[tokio::test]
async fn a_copy_has_what_its_model_has_in_the_same_way() {
    let org = Org::new().await;
    let model = busy_user(&org).await;
    let preview = org.ok(&format!("copyUser userId={model} {KIM} --dry-run")).await;
    assert!(org.writes().is_empty());

    let copy = column(&org.ok(&format!("copyUser userId={model} {KIM}")).await, "userId").remove(0);
    assert_eq!(org.writes(), column(&preview["writes"], "operation"));
    let people = org.people().await;
    assert_eq!((&people[60]["name"], &people[60]["email"]), (&json!("Kim Lee"), &json!("kim@example.com")));
    for field in
        ["state", "title", "department", "divisionName", "managerName", "skills", "languages", "queues", "roles"]
    {
        assert!(people[3][field].is_string() && people[60][field] == people[3][field], "{field}");
    }
    assert_eq!(own_grants(&org, &copy).await, own_grants(&org, &model).await);
    let members = async |queue: &str| {
        org.list(&format!("routing/queues/{}/members?name=Kim", org.id_of("routing/queues", queue).await)).await
    };
    let billing = members("Billing").await;
    assert_eq!((&billing[0]["joined"], &billing[0]["ringNumber"]), (&json!(false), &json!(3)));
    assert_eq!(column(&members("Leads").await, "memberBy"), ["group"]);
}

#[tokio::test]
async fn a_copy_is_checked_before_it_is_created() {
    let org = Org::new().await;
    let inactive = column(&org.list("users?state=inactive").await, "email").remove(0);
    for (rest, code, cause) in [
        (format!("email={}", inactive.to_uppercase()), 2, "belongs to"),
        ("email=kim".into(), 2, "give an address"),
        ("email=kim@example.com divisionId=nowhere".into(), 1, "nowhere"),
    ] {
        org.call(&format!("copyUser userId={ANA} name=Kim {rest}")).await.exits(code).says(cause);
        assert!(org.writes().is_empty());
    }
}

#[tokio::test]
async fn a_copy_that_is_refused_its_roles_still_gets_its_queues() {
    let org = Org::new().await;
    org.hook(|sent| if sent.name == "postAuthorizationSubjectDivisionRole" { forbidden() } else { Then::Pass });
    let rows = org
        .call(&format!("copyUser userId={ANA} {KIM} title=Trainee"))
        .await
        .exits(4)
        .says("Master Admin], and 1 more")
        .json();
    assert_eq!(column(&rows, "outcome"), ["done", "done", "done", "failed", "failed", "done", "done"]);
    let copy = org.people().await.remove(60);
    assert_eq!((&copy["title"], &copy["queues"]), (&json!("Trainee"), &json!("Support")));
}

#[tokio::test]
async fn offboarding_leaves_an_inactive_user_with_no_queue_or_role() {
    let org = Org::new().await;
    let (id, mut expected) = (busy_user(&org).await, org.people().await);
    let preview = org.ok(&format!("offboardUser userId={id} --dry-run")).await;
    assert!(org.writes().is_empty());

    let rows = org.ok(&format!("offboardUser userId={id}")).await;
    assert_eq!(org.writes(), column(&preview["writes"], "operation"));
    assert_eq!(org.writes()[..2], ["patchUser", "deleteToken"]);
    assert!(column(&rows, "targetName").contains(&"Viewer in All divisions".into()));
    assert_eq!(column(&rows, "note").pop().unwrap(), "it gives the role Supervisor in Home, the queue Leads");
    (expected[3]["state"], expected[3]["queues"], expected[3]["roles"]) = (json!("inactive"), Value::Null, Value::Null);
    assert_eq!(org.people().await, expected);
    // The shift's group gives nothing, so it stays.
    assert_eq!(
        column(&org.api("GET", &format!("users/{id}?expand=groups"), Value::Null).await["groups"], "id").len(),
        1
    );

    assert_eq!(column(&org.ok(&format!("offboardUser userId={id}")).await, "outcome"), ["unchanged", "done"]);
    assert_eq!(org.writes(), ["deleteToken"]);
}

#[tokio::test]
async fn offboarding_carries_on_past_a_403_and_says_what_is_left() {
    let org = Org::new().await;
    let id = busy_user(&org).await;
    org.hook(|sent| match sent.name.as_str() {
        "deleteRoutingQueueMember" => forbidden(),
        "deleteToken" => Then::Answer(503, json!({})),
        "getGroupIndividuals" => Then::Answer(200, json!({})),
        _ => Then::Pass,
    });
    let rows = org.call(&format!("offboardUser userId={id}")).await.exits(4).says("2 more").says("as an owner").json();
    assert_eq!(
        column(&rows, "outcome"),
        ["done", "unconfirmed", "failed", "failed", "done", "done", "done", "skipped"]
    );
    assert!(own_grants(&org, &id).await.is_empty());
}

#[tokio::test]
async fn offboarding_writes_nothing_unless_it_could_read_everything() {
    let org = Org::new().await;
    org.hook(|sent| if sent.name == "getAuthorizationSubject" { forbidden() } else { Then::Pass });
    org.call(&format!("offboardUser userId={ANA}")).await.exits(1);
    org.call(&format!("offboardUser userId={ANA} --read-only")).await.exits(2);
    assert!(org.writes().is_empty());
}
