//! What a bulk run shows before it writes, and what it sends.

use std::time::Duration;

use serde_json::json;

use super::{KIRAN, Org, ZOLA, without_bookkeeping};
use crate::support::{Answer, Platform, Shell, assert_has};

#[tokio::test]
async fn a_plan_shows_before_and_after_and_writes_nothing() {
    let org = Org::start().await;
    let sheet = format!("User Email,Title\n{ZOLA},Coach\n\n{KIRAN},Agent\n{ZOLA},Head Coach\n");
    let plan = org.bulk("patchUser", &sheet, "--read-only").await.exits(0).says("2 to send, 1 with no change");
    for part in ["Row 2: ", "[Zola Okafor]", "title: Agent → Coach", "Row 4: no change", "title: Coach → Head Coach"]
    {
        assert_has(&plan.stdout, part);
    }
    assert_eq!(org.title_of(ZOLA).await, "Agent");
    assert!(!org.shell.files().iter().any(|file| file.contains("journals")));
    org.bulk("patchUser", &sheet, "--read-only --apply").await.exits(2).says("read-only");

    let rows = org.bulk("patchUser", &sheet, "--apply -o jsonl").await.exits(0).json_lines();
    let told: Vec<_> = rows.iter().map(|row| json!([row["row"], row["status"]])).collect();
    assert_eq!(told, [json!([2, 200]), json!([4, 304]), json!([5, 200])]);
    assert_eq!(rows[2]["params"]["body"], json!({"title": "Head Coach", "version": rows[0]["body"]["version"]}));
    assert_eq!(org.title_of(ZOLA).await, "Head Coach");
}

#[tokio::test]
async fn a_creation_shows_the_name_that_it_gives_beside_an_id_which_no_read_names() {
    let (org, built_in) = (Org::start().await, "476c2b71-7429-11e4-9a5b-3f91746bffa3");
    let body = json!({"name": "Spring", "script": {"id": built_in, "name": "Default"}});
    let sheet = format!("body\n\"{}\"\n", body.to_string().replace('"', "\"\""));
    let plan = org.bulk("postOutboundCampaigns", &sheet, "").await.exits(0);
    assert_has(&plan.stdout, &format!("Default ({built_in})"));
}

#[tokio::test]
async fn a_two_column_put_wipes_nothing() {
    let org = Org::start().await;
    org.call(&format!("putGroup --replace groupId=name:Day␣Shift body.name=Day␣Shift body.version=1 body.type=official body.visibility=public body.rulesVisible=true body.ownerIds=email:{ZOLA}")).await;
    let cases = [
        (
            "putRoutingQueue",
            "Queue Name,description\nSupport,New\n",
            "getRoutingQueue queueId=name:Support",
            "description",
        ),
        ("putGroup", "Group Name,description\nDay Shift,New\n", "getGroup groupId=name:Day␣Shift", "description"),
        (
            "putFlowsDatatableRow",
            "Datatable Name,rowId,city\nStores,007,New\n",
            "getFlowsDatatableRow datatableId=name:Stores rowId=007 showbrief=false",
            "city",
        ),
    ];
    for (operation, sheet, read, field) in cases {
        let mut expected = without_bookkeeping(org.call(read).await);
        expected[field] = "New".into();
        org.bulk(operation, sheet, "--apply").await.exits(0);
        assert_eq!(without_bookkeeping(org.call(read).await), expected, "{operation}");
    }
}

#[tokio::test]
async fn a_put_keeps_fields_that_no_schema_knows_and_the_text_of_numbers() {
    let queue = r#"{"id":"q1","name":"Old","future":{"big":12345678901234567890,"rate":1.10}}"#;
    let platform = Platform::new(move |seen| {
        Answer::raw("application/json", if seen.method == "PUT" { queue.replace("Old", "New") } else { queue.into() })
    });
    let shell = Shell::at(&platform).await;
    shell.write("rows.csv", "queueId,name\nq1,New\n");
    shell.run("bulk putRoutingQueue rows.csv --apply").await.exits(0);
    let put = platform.seen().into_iter().find(|seen| seen.method == "PUT").unwrap();
    assert_eq!(put.text(), queue.replace("Old", "New"));
}

#[tokio::test]
async fn a_put_that_cannot_be_read_whole_needs_a_further_flag() {
    let platform = Platform::new(|_| Answer::json(json!({"id": "r1", "name": "Orphan"})));
    let shell = Shell::at(&platform).await;
    let puts = || platform.seen().iter().filter(|seen| seen.method == "PUT").count();
    let sheets = [
        ("putOrphanrecording", "orphanId,conversationId\nr1,c1\n"),
        ("putUserCallforwarding", "userId,enabled\nu1,yes\n"),
    ];
    shell.write("rows.csv", sheets[0].1);
    let plan = shell.run("bulk putOrphanrecording rows.csv").await.exits(0).says("Applying needs --replace");
    assert_has(plan.stdout, "cannot be undone");
    shell.run("bulk putOrphanrecording rows.csv --apply").await.exits(2).says("--replace");
    assert_eq!(puts(), 0);
    shell.run("bulk putOrphanrecording rows.csv --apply --replace").await.exits(0);
    shell.run("undo --apply").await.exits(4).says("1 that cannot be undone");

    shell.write("rows.csv", sheets[1].1);
    shell.run(&format!("bulk {} rows.csv --apply", sheets[1].0)).await.exits(0);
    assert_eq!(puts(), 2);
}

#[tokio::test]
async fn one_doubtful_name_stops_every_row() {
    let org = Org::start().await;
    let sheet = "User Name,title\nZola Okafor,Coach\nAmara Okafor,Coach\nNobody Here,Coach\n";
    let run = org.bulk("patchUser", sheet, "--apply").await.exits(2);
    run.says("row 3: column \"User Name\"").says("2 match").says("row 4: ").says("no write was sent");
    assert_eq!(org.title_of(ZOLA).await, "Agent");
}

#[tokio::test]
async fn a_failed_row_stops_no_other_and_comes_back_as_a_sheet() {
    let org = Org::start().await;
    let run = org.bulk("postRoutingSkills", "name\nKnitting\nBilling\nSailing\n", "--apply -o jsonl").await.exits(4);
    let rows = run.says("2 applied, 1 failed").says("rows.failed.csv").json_lines();
    assert_eq!(
        [rows[0]["status"].is_u64(), rows[1]["error"]["status"].is_u64(), rows[2]["status"].is_u64()],
        [true; 3]
    );

    let failures = org.shell.read("rows.failed.csv");
    assert!(!failures.contains("Knitting"));
    org.shell.write("rows.failed.csv", failures.replacen("Billing", "Invoicing", 1));
    org.shell.run("bulk postRoutingSkills rows.failed.csv --apply").await.exits(0);
    assert_eq!(org.call("getRoutingSkill skillId=name:Invoicing").await["name"], "Invoicing");
}

#[tokio::test]
async fn rows_overlap_but_not_on_one_object_and_a_name_is_looked_up_once() {
    const DELAY: Duration = Duration::from_millis(300);
    let mut queues = std::collections::HashMap::new();
    let platform = Platform::new(move |seen| {
        if seen.path() == "/api/v2/routing/queues" {
            return Answer::json(json!({"entities": [{"id": "q1", "name": "Support"}], "pageCount": 1}));
        }
        let queue = queues.entry(seen.path().to_owned()).or_insert(json!({"name": "Any"}));
        if seen.method == "PUT" {
            *queue = seen.json();
        }
        let is_slow = seen.method == "PUT" && queue["description"] == "first";
        Answer::json(queue.clone()).after(if is_slow { DELAY } else { Duration::ZERO })
    });
    let shell = Shell::at(&platform).await;
    shell.write("rows.csv", "queueId,description\nname:Support,first\nq1,second\nname:Support,third\nq2,other\n");
    shell.run("bulk putRoutingQueue rows.csv --apply").await.exits(0);
    let seen = platform.seen();
    let mut sent: Vec<_> =
        seen.iter().filter(|seen| seen.method == "PUT").map(|seen| seen.json()["description"].take()).collect();
    assert_eq!(sent.split_off(2), ["second", "third"]);
    assert_eq!(seen.iter().filter(|seen| seen.path() == "/api/v2/routing/queues").count(), 1);
}

#[tokio::test]
async fn an_export_fed_back_changes_nothing_and_a_stale_one_overwrites_nothing() {
    let org = Org::start().await;
    for (list, write) in [("getUsers", "patchUser"), ("getRoutingQueues", "putRoutingQueue"), ("getGroups", "putGroup")]
    {
        for format in ["csv", "xlsx"] {
            org.call(&format!("{list} --all -o {format} --out {list}.{format}")).await;
            let rows =
                org.shell.run(&format!("bulk {write} {list}.{format} --apply -o jsonl")).await.exits(0).json_lines();
            assert!(rows.len() > 2);
            rows.iter().for_each(|row| assert_eq!(row["outcome"], "unchanged", "{write} {format}: {}", row["writes"]));
        }
    }
    org.bulk("patchUser", &format!("User Email,title\n{ZOLA},Coach\n"), "--apply").await.exits(0);
    org.shell.run("bulk patchUser getUsers.csv --apply").await.exits(0).says("with no change");
    let stale = format!("User Email,title,version\n{ZOLA},Agent,1\n");
    org.bulk("patchUser", &stale, "--apply").await.exits(4).says("changed since the sheet was made");
    assert_eq!(org.title_of(ZOLA).await, "Coach");
}

#[tokio::test]
async fn a_rows_key_is_not_edited() {
    let org = Org::start().await;
    org.shell.run("set datatable-row 007 --in Stores key=008 --apply").await.exits(4).says("what identifies it");
}

#[tokio::test]
async fn a_template_is_a_sheet_that_reads_back_and_never_replaces_a_file() {
    let shell = Shell::new();
    shell.run("bulk patchUser users.csv --template").await.exits(0);
    assert_has(shell.read("users.csv"), "User Email");
    shell.run("bulk patchUser users.csv --template").await.exits(2).says("exists");
}

#[tokio::test]
async fn a_tables_row_is_checked_against_the_tables_own_schema() {
    let org = Org::start().await;
    let sheet = "key,priority,colour\n100,1,\n101,1.5,\n102,,red\n";
    let run = org.bulk("postFlowsDatatableRows", sheet, "datatableId=name:Stores --apply").await.exits(2);
    run.says("row 3: column \"priority\": \"1.5\" is not a whole number")
        .says("row 4: column \"colour\" is not one of");
    org.shell.run("call getFlowsDatatableRow datatableId=name:Stores rowId=100").await.exits(1);
}

#[tokio::test]
async fn a_sheet_that_was_sorted_or_added_to_does_not_create_twice() {
    let org = Org::start().await;
    let list = r#"{"name":"L","columnNames":["phone"],"phoneColumns":[{"columnName":"phone","type":"cell"}]}"#;
    org.call(&format!("postOutboundContactlists body={list}")).await;
    let load = async |rows: &str| {
        org.bulk("postOutboundContactlistContacts", &format!("data.phone\n{rows}\n"), "contactListId=name:L --apply")
            .await
    };
    load("5550101\n5550102").await.exits(0);
    for rows in ["5550102\n5550101", "\n5550101\n5550102", "5550101\n5550102\n5550103"] {
        load(rows).await.exits(2).says("--restart");
    }
    load("5550103").await.exits(0);
}

#[tokio::test]
async fn an_edit_within_a_list_is_shown_as_that_field() {
    let org = Org::start().await;
    let plan = org.shell.run(&format!("set user {ZOLA} addresses.0.address=+12025550199")).await.exits(0).stdout;
    assert_has(plan, "addresses.0.address: ");
}
