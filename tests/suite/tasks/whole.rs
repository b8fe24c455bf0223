//! On the sandbox: a result has all that was asked for, or does not pass for whole.

use std::time::Duration;

use serde_json::{Value, json};

use super::org::{ANA, Org, Then, column, forbidden};
use crate::support::assert_has;

#[tokio::test]
async fn columns_that_come_only_on_request_are_asked_for() {
    let org = Org::new().await;
    let ana = org.ok(&format!("getUser userId={ANA} expand=skills expand=groups")).await;
    let [skill, group] = ["skills", "groups"].map(|field| ana[field][0]["id"].as_str().unwrap());
    org.shell
        .write("search.json", json!({"query": [{"type": "EXACT", "fields": ["id"], "value": ana["id"]}]}).to_string());
    for line in [
        "call getUsers",
        "call getUsers expand=languages",
        &format!("call getUser userId={ANA}"),
        "call postUsersSearch --body @search.json",
        "get user",
        "get user ana.ribeiro@example.com",
    ] {
        let run = org.run(&format!("{line} -o csv --columns name,skills,groups")).await.exits(0);
        let row = run.stdout.lines().find(|row| row.starts_with("Ana Ribeiro")).unwrap();
        assert!(row.contains(skill) && row.contains(group), "{line}: {row}");
    }
    let bulk = org.run(&format!("bulk getUser userId={ANA} --apply -o csv --columns body.skills")).await.exits(0);
    assert_has(bulk.stdout, skill);
    org.call("getUsers expand=languages --columns name,skills").await.exits(0);
    assert_has(&org.sent("getUsers")[0].uri, "expand=languages&expand=skills");
}

#[tokio::test]
async fn a_sheet_of_a_data_tables_rows_has_their_values() {
    let org = Org::new().await;
    let rows = "getFlowsDatatableRows datatableId=name:Stores -o csv";
    for line in [format!("call {rows}"), format!("bulk {rows} --apply")] {
        assert_has(org.run(&line).await.exits(0).stdout.lines().next().unwrap(), "city");
    }
    assert!(!org.call(&format!("{rows} showbrief=true")).await.exits(0).stdout.contains("city"));
}

#[tokio::test]
async fn a_sheet_names_the_defaults_that_hid_rows() {
    let org = Org::new().await;
    org.call(&format!("getUserQueues userId={ANA} --out q.csv")).await.exits(0).says("only the rows with joined=true");
    org.call("getRoutingQueues --out q.csv").await.exits(0).says("hasPeer=true lists");
    for line in ["getAuthorizationRoles", "getRoutingSkills", "getUsers state=any"] {
        assert_eq!(org.call(&format!("{line} --out q.csv")).await.exits(0).stderr, "", "{line}");
    }
}

#[tokio::test]
async fn a_tasks_partial_result_leaves_the_good_file() {
    let org = Org::new().await;
    org.shell.write("users.csv", "good");
    org.hook(|sent| if sent.name == "getRoutingQueues" { forbidden() } else { Then::Pass });
    org.call("exportUsers --out users.csv").await.exits(4).says("users.csv.incomplete");
    assert_eq!(org.shell.read("users.csv"), "good");
    assert_has(org.shell.read("users.csv.incomplete"), "Ana Ribeiro");
}

#[tokio::test]
async fn what_cannot_be_copied_is_a_skipped_row() {
    let org = Org::new().await;
    let ana = org.ok(&format!("getUser userId={ANA}")).await["id"].take();
    let team = org.create("teams", json!({"name": "Owls"})).await;
    org.api("POST", &format!("teams/{team}/members"), json!({"memberIds": [ana]})).await;
    org.create("routing/queues", json!({"name": "Nights", "memberGroups": [{"id": team, "type": "TEAM"}]})).await;
    // As for a group that has her by its rules.
    let nobody = || Then::Answer(200, json!({"entities": []}));
    org.hook(move |sent| if sent.name == "getGroupIndividuals" { nobody() } else { Then::Pass });
    let rows = org.call(&format!("copyUser userId={ANA} name=Kim email=kim@example.com")).await.exits(4).json();
    let skipped: Value = rows.as_array().unwrap().iter().filter(|row| row["outcome"] != "done").cloned().collect();
    assert_eq!(column(&skipped, "targetName"), ["Nights", "Supervisors"]);
    assert_eq!(column(&skipped, "outcome"), ["skipped"; 2]);
}

#[tokio::test]
async fn an_export_is_not_the_one_that_the_list_had_already() {
    let org = Org::with(|options| options.faults.job_duration = Duration::from_millis(600)).await;
    let list = org.create("outbound/dnclists", json!({"name": "Never", "dncSourceType": "rds"})).await;
    let line = "postOutboundDnclistExport dncListId=name:Never --wait";
    let first = org.ok(line).await[0].take();
    assert_eq!(
        org.api("GET", &format!("outbound/dnclists/{list}/export"), Value::Null).await["exportTimestamp"],
        first["exportTimestamp"]
    );
    let second = org.ok(line).await[0].take();
    assert!(second["exportTimestamp"].as_str().unwrap() > first["exportTimestamp"].as_str().unwrap());
    assert_ne!(second["uri"], first["uri"]);
}
