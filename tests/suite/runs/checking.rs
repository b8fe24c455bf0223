//! Sheets that would do something other than what they seem to say.

use serde_json::json;

use super::{KIRAN, Org, ZOLA};

#[tokio::test]
async fn a_cell_of_one_item_leaves_the_rest_of_its_list() {
    let org = Org::start().await;
    let phone = |number: &str, kind: &str| json!({"address": number, "mediaType": "PHONE", "type": kind});
    let (work, mobile) = (phone("+12025550101", "WORK"), phone("+12025550102", "MOBILE"));
    org.shell.write("phones.json", json!({"version": 1, "addresses": [work, mobile]}).to_string());
    org.call(&format!("patchUser userId=email:{ZOLA} --body @phones.json")).await;
    let addresses = async || {
        let mut addresses = org.call(&format!("getUser userId=email:{ZOLA}")).await["addresses"].take();
        for address in addresses.as_array_mut().unwrap() {
            // The platform derives these two.
            address.as_object_mut().unwrap().retain(|key, _| key != "display" && key != "countryCode");
        }
        addresses
    };

    org.bulk("patchUser", &format!("Email,addresses.1.address\n{ZOLA},+12025550109\n"), "--apply").await.exits(0);
    assert_eq!(addresses().await, json!([work, phone("+12025550109", "MOBILE")]));
    let sheet = format!("Email,addresses.0,addresses.5.address\n{ZOLA},<clear>,+12025550103\n");
    org.bulk("patchUser", &sheet, "--apply").await.exits(0);
    assert_eq!(addresses().await, json!([phone("+12025550109", "MOBILE"), {"address": "+12025550103"}]));
}

#[tokio::test]
async fn two_rows_may_add_to_one_list_but_not_both_replace_it() {
    let org = Org::start().await;
    let sheet = format!("User Email,Skill Name,proficiency\n{ZOLA},Billing,2\n{KIRAN},Sales,1\n{ZOLA},Escalations,3\n");
    let refused = org.bulk("putUserRoutingskillsBulk", &sheet, "--apply").await.exits(2);
    refused.says("row 4: putUserRoutingskillsBulk replaces the whole list, so this row would undo row 2");
    assert_eq!(org.shell.run("history --json").await.json(), json!([]));
    org.bulk("patchUserRoutingskillsBulk", &sheet, "--apply").await.exits(0).says("3 applied");
}

#[tokio::test]
async fn a_task_checks_every_row_before_its_first_write() {
    let org = Org::start().await;
    let sheet = format!("User Email,Skills\n{ZOLA},Escalations:2\n{KIRAN},Nosuch:3\n");
    for flags in ["", "--apply"] {
        org.bulk("setUserSkills", &sheet, flags).await.exits(2).says("row 3: skills: no skill is named Nosuch");
    }
    assert_eq!(org.shell.run("history --json").await.json(), json!([]));
}

#[tokio::test]
async fn a_version_that_the_run_itself_outdated_is_no_conflict() {
    let org = Org::start().await;
    let sheet = format!("Email,version,title,department\n{ZOLA},1,Coach,\n{ZOLA},1,,Quality\n");
    org.bulk("patchUser", &sheet, "--apply").await.exits(0).says("2 applied");
    org.bulk("patchUser", &sheet.replace("Coach", "Lead"), "--apply").await.exits(4).says("has changed since");
    assert_eq!(org.title_of(ZOLA).await, "Coach");
}

#[tokio::test]
async fn a_name_that_was_edited_beside_its_id_is_not_passed_over() {
    let org = Org::start().await;
    let home = org.call("getRoutingQueue queueId=name:Support").await["division"].take();
    let (id, name) = (home["id"].as_str().unwrap(), home["name"].as_str().unwrap());
    let plan = async |id: &str, name: &str| {
        org.bulk("putRoutingQueue", &format!("Queue Name,division.id,division.name\nSupport,{id},{name}\n"), "").await
    };
    plan(id, name).await.exits(0).says("1 with no change");
    let cause = format!("column \"division.name\" says Europe, but the id in \"division.id\" is that of {name}");
    plan(id, "Europe").await.exits(2).says(&cause);
    plan("", "Europe").await.exits(0).says("1 to send");

    let zola = org.call(&format!("getUser userId=email:{ZOLA}")).await["id"].take();
    let sheet = format!("User Id,User Email,Title\n{},{KIRAN},Coach\n", zola.as_str().unwrap());
    org.bulk("patchUser", &sheet, "--apply").await.exits(2).says(&format!("is that of {ZOLA}"));
}

#[tokio::test]
async fn a_tasks_export_is_fed_back_with_no_flag() {
    let org = Org::start().await;
    org.call("exportUsers state=active --out users.csv").await;
    for operation in ["setUserSkills", "patchUser"] {
        let rows = org.shell.run(&format!("bulk {operation} users.csv -o jsonl")).await.exits(0).json_lines();
        assert!(rows.len() > 10 && rows.iter().all(|row| row["outcome"] == "unchanged"), "{operation}: {rows:?}");
    }
    org.bulk("patchUser", &org.shell.read("users.csv").replacen("title", "titel", 1), "").await.exits(2).says("titel");

    org.call("findStuckConversations --out stuck.xlsx").await;
    org.shell.run("bulk disconnectConversations stuck.xlsx --apply").await.exits(0);
    assert_eq!(org.call("findStuckConversations").await, json!([]));
}

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_a_sheet_of_failures() {
    use std::os::unix::fs::PermissionsExt;

    let org = Org::start().await;
    org.bulk("postUsers", &format!("name,email,password\nZola,{ZOLA},Hunter-3\n"), "--apply").await.exits(4);
    assert!(org.shell.read("rows.failed.csv").contains(",<secret>,"));
    assert_eq!(std::fs::metadata(org.shell.path("rows.failed.csv")).unwrap().permissions().mode() & 0o777, 0o600);
}
