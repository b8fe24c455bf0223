//! Which run `undo` takes when none is named.

use serde_json::{Value, json};

use crate::support::TappedOrg;

async fn description(org: &TappedOrg) -> Value {
    org.shell.run("get queue Sales").await.exits(0).json()["description"].take()
}

async fn describe(org: &TappedOrg, text: &str) {
    org.shell.run(&format!("set queue Sales description={text} --apply")).await.exits(0);
}

#[tokio::test]
async fn it_steps_back_through_runs_and_one_that_changes_nothing_has_no_journal() {
    let org = TappedOrg::start().await;
    let first = description(&org).await;
    for text in ["A", "B", "C", "C"] {
        describe(&org, text).await;
    }
    org.shell.write("rows.csv", "Queue Name,Description\nSales,C\n");
    org.shell.run("bulk putRoutingQueue rows.csv --apply").await.exits(0).says("1 with no change");
    assert_eq!(org.shell.run("history --json").await.json().as_array().unwrap().len(), 3);
    for expected in [json!("B"), json!("A"), first] {
        org.shell.run("undo --apply").await.exits(0);
        assert_eq!(description(&org).await, expected);
    }
}

#[tokio::test]
async fn after_a_write_with_no_journal_it_asks_for_the_run() {
    let line = r#"{"operation":"postRoutingSkills","params":{"body":{"name":"Loose"}}}"#;
    for (input, command) in [("", "call postRoutingSkills body.name=Loose"), (line, "batch")] {
        let org = TappedOrg::start().await;
        describe(&org, "A").await;
        let run = org.shell.run("history --json").await.json()[0]["id"].as_str().unwrap().to_owned();
        // None of these changes anything.
        org.shell.pipe(input, &format!("{command} --dry-run")).await.exits(0);
        org.shell.run("call deleteRoutingSkill skillId=none").await.exits(1);
        org.shell.run("call getUsers").await.exits(0);
        org.shell.run("undo").await.exits(0);

        org.shell.pipe(input, command).await.exits(0);
        describe(&org, "B").await;
        org.shell.run("undo --apply").await.exits(0);
        org.take_writes();
        org.shell.run("undo --apply").await.exits(2).says("no journal").says(&format!("cordboard undo {run}"));
        assert!(org.take_writes().is_empty());
        org.shell.run(&format!("undo {run} --apply")).await.exits(0);
        assert_eq!(org.take_writes().len(), 1);
    }
}

#[tokio::test]
async fn what_a_colleague_has_filled_is_not_deleted() {
    let (ana, sales) = ("email:ana.ribeiro@example.com", "queueId=name:Sales");
    let table = r#"body={"name":"New","schema":{"type":"object","required":["key"],"properties":{"key":{"title":"key","type":"string"}}}}"#;
    let user = "postUsers body.name=New body.email=n@example.com";
    for (create, fill) in [
        (&*format!("postFlowsDatatables {table}"), "postFlowsDatatableRows datatableId=name:New body.key=k"),
        ("postRoutingQueues body.name=New", &format!("setQueueMembers queueId=name:New userIds={ana}")),
        ("postRoutingSkills body.name=New", &format!("setUserSkills userId={ana} skills=New")),
        (
            "postRoutingLanguages body.name=New",
            &format!("postUserRoutinglanguages userId={ana} body.id=name:New body.proficiency=1"),
        ),
        ("postRoutingWrapupcodes body.name=New", &format!("postRoutingQueueWrapupcodes {sales} body.id=name:New")),
        (
            r#"postOutboundContactlists body={"name":"New","columnNames":["p"],"phoneColumns":[{"columnName":"p","type":"cell"}]}"#,
            r#"postOutboundContactlistContacts contactListId=name:New body=[{"contactListId":"name:New","data":{"p":"+13175550100"}}]"#,
        ),
        (
            "postOutboundDnclists body.name=New body.dncSourceType=rds",
            r#"postOutboundDnclistPhonenumbers dncListId=name:New body=["+13175550100"]"#,
        ),
        (
            "postResponsemanagementLibraries body.name=New",
            r#"postResponsemanagementResponses body={"name":"Hi","libraries":[{"id":"name:New"}],"texts":[{"content":"Hi"}]}"#,
        ),
        (user, "setUserSkills userId=name:New skills=Billing"),
        (user, &format!("setQueueMembers {sales} userIds=name:New")),
        (user, "postGroupMembers groupId=name:Day␣Shift body.version=1 body.memberIds=name:New"),
        (user, "postTeams body.name=Owls; postTeamMembers teamId=name:Owls body.memberIds=name:New"),
    ] {
        let org = TappedOrg::start().await;
        org.shell.run(&format!("bulk {create} --apply")).await.exits(0);
        let colleague = crate::support::Shell::signing_in_at(&org.url, "sandbox", "sandbox");
        for write in fill.split("; ") {
            colleague.run(&format!("bulk {write} --apply")).await.exits(0);
        }
        org.take_writes();
        org.shell.run("undo --apply").await.exits(4).says("1 skipped");
        assert!(org.take_writes().is_empty(), "{fill}");
    }
}
