//! A column that the operation cannot set is passed over only if it asks for no change.

use serde_json::Value;

use crate::support::{Csv, Run, assert_has};
use crate::tasks::org::{ANA, Org};

const EMAIL: &str = "ana.ribeiro@example.com";

async fn export(org: &Org, command: &str) -> Csv {
    Csv::parse(org.run(&format!("call {command} -o csv")).await.exits(0).stdout)
}

async fn apply(org: &Org, operation: &str, text: String) -> Run {
    org.shell.write("in.csv", text);
    org.run(&format!("bulk {operation} in.csv --apply")).await
}

#[track_caller]
fn is_refused(org: &Org, run: Run, causes: &[&str]) {
    let run = run.exits(2);
    causes.iter().for_each(|cause| assert_has(format!("{}{}", run.stdout, run.stderr), cause));
    assert_eq!(org.writes(), [""; 0]);
}

#[tokio::test]
async fn a_typed_column_must_say_what_the_org_has() {
    let org = Org::new().await;
    org.ok(&format!("setUserSkills userId={ANA} replace=true skills=Billing:2,Spanish:4")).await;
    let sheet = |skills: &str| format!("User Email,Title,Skills\n{EMAIL},Coach,{skills}\n");
    for skills in ["Billing", "Billing:5; Spanish:4", "<clear>"] {
        let run = apply(&org, "patchUser", sheet(skills)).await;
        is_refused(&org, run, &["\"Skills\" differs from what the org has", "setUserSkills", "--ignore \"Skills\""]);
    }
    let alone = apply(&org, "patchUser", format!("User Email,Skills\n{EMAIL},Billing\n")).await;
    is_refused(&org, alone, &["setUserSkills"]);
    apply(&org, "patchUser", sheet("spanish; Billing:2")).await.exits(0);
    assert_eq!(org.writes(), ["patchUser"]);
}

#[tokio::test]
async fn an_exports_roles_may_not_be_emptied_or_edited() {
    let org = Org::new().await;
    for (operation, roles) in [("patchUser", ""), ("patchUser", "Nobody"), ("setUserSkills", "")] {
        let csv = export(&org, "exportUsers").await;
        assert_ne!(csv.get(EMAIL, "roles"), "");
        let run = apply(&org, operation, csv.set(EMAIL, "roles", roles).text()).await;
        is_refused(&org, run, &["\"roles\" differs", "cannot set"]);
    }
    let bare = export(&org, "exportUsers --no-original").await.set(EMAIL, "title", "Coach");
    apply(&org, "patchUser", bare.text()).await.exits(0);
    assert_eq!(org.writes(), ["patchUser"]);
    let run = apply(&org, "patchUser", bare.set(EMAIL, "queues", "Nowhere").text()).await;
    is_refused(&org, run, &["\"queues\" differs"]);
}

#[tokio::test]
async fn an_edit_that_another_operation_has_made_is_passed_over() {
    let org = Org::new().await;
    let csv = export(&org, "exportUsers").await.set(EMAIL, "title", "Coach").set(EMAIL, "skills", "Billing:1");
    apply(&org, "patchUser --ignore skills", csv.text()).await.exits(0);
    apply(&org, "setUserSkills", csv.text()).await.exits(0);
    assert_eq!(org.writes(), ["patchUserRoutingskillsBulk"]);
}

#[tokio::test]
async fn a_count_may_go_stale_in_an_export_and_may_not_be_edited() {
    let org = Org::new().await;
    let csv = export(&org, "getRoutingQueues --all").await;
    let bare = export(&org, "getRoutingQueues --all --no-original").await;
    let user = org.create("users", serde_json::json!({"name": "New", "email": "new@example.com"})).await;
    let members = format!("routing/queues/{}/members", org.id_of("routing/queues", "Support").await);
    let _: Value = org.api("POST", &members, serde_json::json!([{"id": user}])).await;
    for stale in [&csv, &bare] {
        apply(&org, "putRoutingQueue", stale.text()).await.exits(0);
    }
    let run = apply(&org, "putRoutingQueue", csv.set("Support", "memberCount", "999").text()).await;
    is_refused(&org, run, &["\"memberCount\" differs"]);
}

#[tokio::test]
async fn a_creation_passes_over_only_what_the_server_owns() {
    let org = Org::new().await;
    let run = apply(&org, "postUsers", "Name,Email,Skills\nNew,new@example.com,Billing\n".into()).await;
    is_refused(&org, run, &["column \"Skills\": postUsers cannot set it", "--ignore \"Skills\""]);
    let run = apply(&org, "postRoutingQueues", "id,name,memberCount,selfUri\nq1,New,7,/q1\n".into()).await;
    run.exits(0).says("cannot set them: id, memberCount, selfUri");
}
