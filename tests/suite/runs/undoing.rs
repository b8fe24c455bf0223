//! Apply and then undo leaves the org as it was, but for what others did meanwhile.

use std::collections::BTreeSet;

use serde_json::json;

use super::{KIRAN, Org, ZOLA, without_bookkeeping};
use crate::support::{Answer, Platform, Shell, assert_has};

/// Each case is an operation, a sheet, and a read whose answer the sheet changes.
async fn each_is_undone(cases: &[(&str, String, String)]) {
    let org = Org::start().await;

    for (operation, sheet, read) in cases {
        let before = without_bookkeeping(org.call(read).await);
        org.bulk(operation, sheet, "--apply").await.exits(0);
        let applied = without_bookkeeping(org.call(read).await);
        assert_ne!(applied, before, "{operation}");
        org.shell.run("undo").await.exits(0).says(" to undo");
        assert_eq!(without_bookkeeping(org.call(read).await), applied, "{operation}");
        org.shell.run("undo --apply").await.exits(0);
        assert_eq!(without_bookkeeping(org.call(read).await), before, "{operation}");
        org.shell.run("undo --apply").await.exits(0).says("as they were already");
    }
}

#[tokio::test]
async fn edits_are_restored_and_creations_deleted() {
    let user = format!("getUser userId=email:{ZOLA} expand=employerInfo expand=certifications");
    let rows = "getFlowsDatatableRows datatableId=name:Stores showbrief=false --all".to_owned();
    each_is_undone(&[
        ("patchUser", format!("User Email,title,Manager Email\n{ZOLA},Coach,{KIRAN}\n{ZOLA},Chief,\n"), user.clone()),
        (
            "patchUser",
            format!("User Email,preferredName,employerInfo.employeeId,certifications\n{ZOLA},Zo,007,First aid\n"),
            user.clone(),
        ),
        ("patchUser", format!("User Email,state\n{ZOLA},inactive\n"), user),
        (
            "putRoutingQueue",
            "Queue Name,name,acwSettings.timeoutMs,callingPartyName\nSales,Selling,5000,Shop\n".into(),
            "getRoutingQueues --all".into(),
        ),
        ("postRoutingQueues", "name\nOne\nTwo\n".into(), "getRoutingQueues --all".into()),
        ("postUsers", "name,email,password\nNew Hire,new@example.com,Hunter2hunter2\n".into(), "getUsers --all".into()),
        ("putFlowsDatatableRow", "Datatable Name,rowId,city,open\nStores,a/b #1,1984,no\n".into(), rows.clone()),
        (
            "postFlowsDatatableRows",
            "Datatable Name,key,City,open,priority\nStores,099,Oslo,no,3\nStores,123,1984,yes,\n".into(),
            rows,
        ),
    ])
    .await;
}

#[tokio::test]
async fn memberships_and_skills_are_put_back() {
    let skills = format!("getUserRoutingskills userId=email:{ZOLA} --all");
    let members = "getRoutingQueueMembers queueId=name:Support --all".to_owned();
    let pair = |columns: &str, parent: &str| {
        format!("{columns}\n{parent},email:{ZOLA}\n{parent},email:{KIRAN}\n{parent},email:ana.ribeiro@example.com\n")
    };
    let of_zola = |columns: &str, cells: &str| format!("User Email,{columns}\n{ZOLA},{cells}\n");
    each_is_undone(&[
        ("postRoutingQueueMembers", pair("Queue Name,body.id", "Support"), members.clone()),
        ("postRoutingQueueMembers", pair("delete,Queue Name,body.id", "yes,Support"), members),
        (
            "postGroupMembers",
            pair("Group Name,memberIds", "Supervisors"),
            "getGroupIndividuals groupId=name:Supervisors".into(),
        ),
        ("postUserRoutingskills", of_zola("body.id,proficiency", "name:VIP,2.5"), skills.clone()),
        ("patchUserRoutingskillsBulk", of_zola("body.id,proficiency", "name:Billing,0.5"), skills.clone()),
        ("putUserRoutingskillsBulk", of_zola("body.id,proficiency", "name:Escalations,1"), skills),
        (
            "postUserRoutinglanguages",
            of_zola("body.id,proficiency", "name:Arabic,4"),
            format!("getUserRoutinglanguages userId=email:{ZOLA} --all"),
        ),
        (
            "postAuthorizationSubjectDivisionRole",
            format!("subjectId,Division Name,Role Name\nemail:{ZOLA},Europe,Supervisor\n"),
            format!("getAuthorizationSubject subjectId=email:{ZOLA}"),
        ),
        (
            "deleteRoutingQueueWrapupcode",
            "Queue Name,codeId\nSupport,name:Resolved\n".into(),
            "getRoutingQueueWrapupcodes queueId=name:Support --all".into(),
        ),
    ])
    .await;
}

#[tokio::test]
async fn a_removed_member_comes_back_with_their_ring_and_unjoined() {
    let org = Org::start().await;
    let (member, list) =
        (format!("queueId=name:Sales memberId=email:{ZOLA}"), "getRoutingQueueMembers queueId=name:Sales --all");
    org.call(&format!("postRoutingQueueMembers queueId=name:Sales body=[{{\"id\":\"email:{ZOLA}\"}}]")).await;
    org.call(&format!("patchRoutingQueueMember {member} body.ringNumber=3")).await;
    org.call(&format!("patchRoutingQueueMember {member} body.joined=false")).await;
    let before = without_bookkeeping(org.call(list).await);
    let run =
        org.bulk("deleteRoutingQueueMember", &format!("Queue Name,memberId\nSales,email:{ZOLA}\n"), "--apply").await;
    assert_has(run.exits(0).stdout, "member Zola Okafor: ringNumber 3, joined false → (none)");
    org.shell.run("undo --apply").await.exits(0);
    assert_eq!(without_bookkeeping(org.call(list).await), before);
}

#[tokio::test]
async fn what_changed_since_the_run_is_skipped_and_reported() {
    let org = Org::start().await;
    org.bulk("patchUser", &format!("User Email,title\n{ZOLA},Coach\n{KIRAN},Coach\n"), "--apply").await.exits(0);
    let version = org.call(&format!("getUser userId=email:{ZOLA}")).await["version"].take();
    org.call(&format!("patchUser userId=email:{ZOLA} body.version={version} body.title=Lead")).await;
    let version = org.call(&format!("getUser userId=email:{KIRAN}")).await["version"].take();
    org.call(&format!("patchUser userId=email:{KIRAN} body.version={version} body.department=Legal")).await;
    let undo = org.shell.run("undo --apply").await.exits(4).says("1 undone, 1 skipped");
    assert_has(undo.stdout, "title (now \"Lead\") has changed since the run");
    assert_eq!([org.title_of(ZOLA).await, org.title_of(KIRAN).await], ["Lead", "Agent"]);
    assert_eq!(org.call(&format!("getUser userId=email:{KIRAN}")).await["department"], "Legal");

    org.bulk("postRoutingQueues", "name\nKept\nGone\n", "--apply").await.exits(0);
    org.call("putRoutingQueue --replace queueId=name:Kept body.name=Kept body.description=In␣use").await;
    org.shell.run("undo --apply").await.exits(4).says("1 undone, 1 skipped");
    org.call("getRoutingQueue queueId=name:Kept").await;
    org.shell.run("call getRoutingQueue queueId=name:Gone").await.exits(2);

    org.bulk("postUserRoutingskills", &format!("User Email,body.id,proficiency\n{ZOLA},name:VIP,1.5\n"), "--apply")
        .await
        .exits(0);
    org.call(&format!("putUserRoutingskill userId=email:{ZOLA} skillId=name:VIP body.proficiency=4.5")).await;
    assert_has(org.shell.run("undo --apply").await.exits(4).stdout, "skill VIP has changed");
}

#[tokio::test]
async fn a_deleted_queue_comes_back_with_its_members_and_a_new_id() {
    let org = Org::start().await;
    let parts = async || {
        let read = async |list: &str| without_bookkeeping(org.call(&format!("{list} queueId=name:Sales --all")).await);
        let ids =
            |list: serde_json::Value| list.as_array().unwrap().iter().map(|item| item["id"].to_string()).collect();
        let lists: [BTreeSet<_>; 2] =
            [ids(read("getRoutingQueueMembers").await), ids(read("getRoutingQueueWrapupcodes").await)];
        lists
    };
    let (before, id) = (parts().await, org.call("getRoutingQueue queueId=name:Sales").await["id"].take());
    assert!(before.iter().all(|list| !list.is_empty()));
    let sheet = "Queue Name,forceDelete
Sales,yes
";
    assert_has(org.bulk("deleteRoutingQueue", sheet, "--apply").await.exits(0).stdout, "with a new id");
    assert_has(org.shell.run("undo --apply").await.exits(0).stdout, "with a new id");
    assert_eq!(parts().await, before);
    assert_ne!(org.call("getRoutingQueue queueId=name:Sales").await["id"], id);
}

#[tokio::test]
async fn what_a_delete_takes_for_good_is_said_before_and_after() {
    let org = Org::start().await;
    let sheet = "Datatable Name
Stores
";
    let plan = org.bulk("deleteFlowsDatatable", sheet, "").await.exits(0).says("1 of them cannot be undone");
    assert_has(plan.stdout, "without its datatable-rows");
    org.bulk("deleteFlowsDatatable", sheet, "--apply").await.exits(0);
    org.shell.run("undo --apply").await.exits(4).says("1 that cannot be undone");
    assert!(org.call("getFlowsDatatable datatableId=name:Stores expand=schema").await["schema"].is_object());
}

#[tokio::test]
async fn another_orgs_run_is_refused() {
    let org = Org::start().await;
    org.bulk("patchUser", &format!("User Email,title\n{ZOLA},Coach\n"), "--apply").await.exits(0);
    let (_other, url) = Shell::sandbox("").await;
    let elsewhere = Shell::signing_in_at(&url, "sandbox", "sandbox")
        .set("CORDBOARD_HOME", org.shell.path(".config/cordboard").display());
    elsewhere.run("undo --apply").await.exits(2).says("another org");
    org.shell.run("undo ../tokens/x").await.exits(2).says("there is no run");
    org.shell.run("undo --apply --read-only").await.exits(2);
    assert_eq!(org.title_of(ZOLA).await, "Coach");
}

#[tokio::test]
async fn a_task_is_previewed_journaled_and_undone() {
    let org = Org::start().await;
    let export = async || {
        without_bookkeeping(
            org.call("exportUsers")
                .await
                .as_array()
                .unwrap()
                .iter()
                .filter(|user| user["state"] != "deleted")
                .cloned()
                .collect(),
        )
    };
    let before = export().await;
    let tasks = [
        (format!("setUserSkills userId=email:{ZOLA} skills=VIP:5,Billing:1 replace=true"), 0),
        (format!("copyUser userId=email:{ZOLA} name=New␣Hire email=new@example.com"), 0),
        // Its revoking of tokens is for good.
        (format!("offboardUser userId=email:{ZOLA}"), 4),
    ];
    for (task, exit) in tasks {
        let plan = org.shell.run(&format!("call {task} --plan")).await.exits(0).says("None was sent");
        assert_eq!(plan.stdout.contains("cannot be undone"), exit == 4, "{}", plan.stdout);
        assert_eq!(export().await, before);
        org.shell.run(&format!("call {task}")).await.exits(0).says("cordboard undo");
        assert_ne!(export().await, before);
        let plan = org.shell.run("undo").await.exits(0);
        assert!(!plan.stdout.contains("skipped"), "{}", plan.stdout);
        org.shell.run("undo --apply").await.exits(exit);
        assert_eq!(export().await, before, "{task}");
    }
    let history = org.shell.run("history --json").await.exits(0).json();
    let states: Vec<_> = history.as_array().unwrap().iter().map(|run| run["state"].as_str().unwrap()).collect();
    assert_eq!(states, ["partlyUndone", "undone", "undone"]);
}

/// The sandbox keeps no team members.
#[tokio::test]
async fn only_the_members_that_a_run_added_are_removed() {
    let mut members = vec![json!({"id": "u1"})];
    let platform = Platform::new(move |seen| {
        if seen.method == "POST" {
            members.push(json!({"id": "u2"}));
        }
        Answer::json(json!({"entities": members}))
    });
    let shell = Shell::at(&platform).await;
    shell.write("rows.csv", "teamId,memberIds\nt1,\"u1, u2\"\n");
    shell.run("bulk postTeamMembers rows.csv --apply").await.exits(0);
    shell.run("undo --apply").await.exits(0);
    let deletes: Vec<String> = platform.lines().into_iter().filter(|line| line.starts_with("DELETE")).collect();
    assert_eq!(deletes, ["DELETE /api/v2/teams/t1/members?id=u2"]);
}

#[tokio::test]
async fn what_colleagues_have_put_in_a_new_object_is_not_deleted_with_it() {
    let org = Org::start().await;
    org.bulk("postRoutingQueues", "name\nNights\n", "--apply").await.exits(0);
    org.shell.run("undo --save-plan undo.json").await.exits(0);
    org.call(&format!("postRoutingQueueMembers queueId=name:Nights body=[{{\"id\":\"email:{ZOLA}\"}}]")).await;
    assert_has(org.shell.run("apply undo.json").await.exits(4).stdout, "by adding 1 member");
    assert_has(org.shell.run("undo --apply").await.exits(4).stdout, "1 member added");
    org.call("getRoutingQueue queueId=name:Nights").await;
    org.shell.run("undo --apply --overwrite").await.exits(0);
    org.shell.run("call getRoutingQueue queueId=name:Nights").await.exits(2);
}

#[tokio::test]
async fn a_new_row_with_a_deleted_rows_key_is_not_taken_for_it() {
    let org = Org::start().await;
    let city = async || {
        org.call("getFlowsDatatableRow datatableId=name:Stores rowId=007 showbrief=false").await["city"].take()
    };
    let before = city().await;
    org.shell.run("bulk deleteFlowsDatatableRow datatableId=name:Stores rowId=007 --apply").await.exits(0);
    org.call(r#"postFlowsDatatableRows datatableId=name:Stores body={"key":"007","city":"Other"}"#).await;
    assert_has(org.shell.run("undo --apply").await.exits(4).stdout, "it exists again");
    assert_eq!(city().await, "Other");
    org.shell.run("undo --apply --overwrite").await.exits(0);
    assert_eq!(city().await, before);
}

#[tokio::test]
async fn an_inherited_role_is_neither_shown_as_removed_nor_granted() {
    let org = Org::start().await;
    let ana = "subjectId=email:ana.ribeiro@example.com";
    let plan = org.shell.run(&format!(r#"bulk putUserRoles {ana} body=["name:Employee"]"#)).await.exits(0).stdout;
    assert!(plan.contains("role Master Admin") && !plan.contains("role Supervisor"), "{plan}");
}

#[tokio::test]
async fn an_undo_names_the_members_that_it_puts_back() {
    let org = Org::start().await;
    org.call(&format!("postRoutingQueueMembers queueId=name:Sales body=[{{\"id\":\"email:{ZOLA}\"}}]")).await;
    org.shell
        .run(&format!("bulk deleteRoutingQueueMember queueId=name:Sales memberId=email:{ZOLA} --apply"))
        .await
        .exits(0);
    assert_has(org.shell.run("undo").await.exits(0).stdout, "member Zola Okafor");
}
