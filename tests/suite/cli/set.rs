//! `set`, and `bulk` with no file.

use serde_json::{Value, json};

use crate::support::{Shell, TappedOrg, assert_has};

const ZOLA: &str = "user zola.okafor@example.com";

async fn get(shell: &Shell, object: &str) -> Value {
    shell.run(&format!("get {object}")).await.exits(0).json()
}

#[tokio::test]
async fn an_edit_is_shown_then_applied_then_undone() {
    let org = TappedOrg::start().await;
    let (shell, line) =
        (&org.shell, format!("set {ZOLA} title=Coach,␣\"nights\" department=<clear> acdAutoAnswer=yes"));
    let before = get(shell, ZOLA).await;
    let plan = shell.run(&line).await.exits(0).says("takes about 2 calls").says("Add --apply");
    assert_has(plan.stdout, "title: Agent → Coach, \"nights\"");
    assert_eq!(org.take_writes(), [""; 0]);

    shell.run(&format!("{line} --apply")).await.exits(0).says("To undo: cordboard undo 2");
    let user = get(shell, ZOLA).await;
    assert_eq!(
        [&user["title"], &user["department"], &user["acdAutoAnswer"]],
        [&json!("Coach, \"nights\""), &Value::Null, &json!(true)]
    );
    let again = shell.run(&format!("{line} --apply")).await.exits(0).says("1 with no change");
    assert!(!again.stderr.contains("To undo"), "{again:?}");
    shell.run("undo --apply").await.exits(0).says("1 undone");
    let after = get(shell, ZOLA).await;
    assert_eq!([&after["title"], &after["department"]], [&before["title"], &before["department"]]);
}

#[tokio::test]
async fn rows_singletons_ids_and_deleted_users_can_be_set() {
    let org = TappedOrg::start().await;
    let shell = &org.shell;
    shell
        .run("bulk postFlowsDatatableRows datatableId=name:Stores body.key=name:007 body.city=Faro --apply")
        .await
        .exits(0);
    shell.run("set datatable-row name:007 --in Stores priority=9 open=no --apply").await.exits(0);
    shell.run("set datatable-row name:007 city=12 --apply").await.exits(0);
    let row = get(shell, "datatable-row name:007 --in Stores").await;
    assert_eq!(row, json!({"key": "name:007", "city": "12", "open": false, "priority": 9}));

    shell.run("set routing-settings resetAgentScoreOnPresenceChange=yes --apply").await.exits(0);
    assert_eq!(get(shell, "routing-settings").await["resetAgentScoreOnPresenceChange"], true);

    let id = get(shell, "queue Support").await["id"].as_str().unwrap().to_owned();
    shell.run(&format!("set queue {id} name=Total --apply")).await.exits(0);
    assert_eq!(get(shell, "queue Total").await["id"], id);

    shell.run("call deleteUser userId=email:zola.okafor@example.com").await.exits(0);
    shell.run(&format!("set {ZOLA} title=Back")).await.exits(2).says("deleted");
    shell.run(&format!("set {ZOLA} state=active --apply")).await.exits(0);
    assert_eq!(get(shell, ZOLA).await["state"], "active");
}

#[tokio::test]
async fn mistakes_are_refused_in_terms_of_fields() {
    let org = TappedOrg::start().await;
    for (line, cause) in [
        ("set qeue Support name=x", "queue"),
        ("set queue Nosuch description=x", "queue Nosuch"),
        ("set queue description=x", "cordboard set queue NAME FIELD=VALUE"),
        ("set queue Support Help description=x", "field 1 has no `=`"),
        ("set queue Support descripton=x", "descripton: unknown field"),
        ("set queue Support description=", "<clear>"),
        ("set queue Support description=a description=b", "twice"),
        ("set queue Support description=a memberCount=3", "memberCount: putRoutingQueue cannot set it"),
        ("set queue Support acwSettings.timeoutMs=soon", "acwSettings.timeoutMs: \"soon\""),
        ("set queue Support division=name:Atlantis", "Atlantis"),
        ("set routing-settings Main resetAgentScoreOnPresenceChange=no", "takes no name"),
        ("set datatable-row nosuch --in Stores city=x", "no such object"),
        ("set datatable-row 007 --in Stores colour=red", "; leave it out"),
        ("set language English name=x", "no operation edits"),
        ("set queue Support description=x --read-only", "read-only"),
        ("bulk patchUser body.title=x", "userId"),
        ("bulk patchUser userId=email:nobody@example.com body.title=x", "nobody"),
        ("bulk patchUser missing.csv", "cannot read missing.csv"),
    ] {
        let run = org.shell.run(&format!("{line} --apply")).await;
        assert!(run.code == 2 && run.stderr.contains(cause) && !run.stderr.contains("--map"), "{line}: {run:?}");
    }
    assert_eq!(org.take_writes(), [""; 0]);
}

#[tokio::test]
async fn a_write_that_fails_exits_4_and_offers_no_undo() {
    let org = TappedOrg::start().await;
    org.fail_once("PATCH", 400);
    let run = org.shell.run(&format!("set {ZOLA} title=Coach --apply")).await.exits(4).says("Not now");
    assert!(!run.stderr.contains("To undo"), "{run:?}");
    assert!(!org.shell.files().iter().any(|file| file.contains("failed")));
    let trial = Shell::new().run(&format!("set {ZOLA} title=Coach --apply --sandbox")).await.exits(0);
    assert!(!trial.stderr.contains("To undo"), "{trial:?}");
}

#[tokio::test]
async fn a_pair_may_be_a_field_of_one_item_of_a_list() {
    let org = TappedOrg::start().await;
    let zola = "email:zola.okafor@example.com";
    org.shell.run(&format!("bulk postRoutingQueueMembers queueId=name:Sales body.id={zola} --apply")).await.exits(0);
    assert_has(&org.take_writes()[0], &format!("[{{\"id\":{}", get(&org.shell, ZOLA).await["id"]));
    let edit = format!("bulk patchUser userId={zola} body.addresses.0.address=+13175550188 body.title=Coach --apply");
    org.shell.run(&edit).await.exits(0);
    let user = get(&org.shell, ZOLA).await;
    assert_eq!(
        [&user["addresses"][0]["address"], &user["addresses"][0]["type"], &user["title"]],
        ["+13175550188", "WORK", "Coach"]
    );
}

#[tokio::test]
async fn a_file_whose_name_looks_like_a_pair_is_still_a_file() {
    let org = TappedOrg::start().await;
    org.shell.write("day=1.csv", "name\nA\nB\n");
    org.shell.run("bulk postRoutingSkills day=1.csv").await.exits(0).says("2 to send");
}

#[tokio::test]
async fn the_plan_of_a_call_shows_what_its_put_would_wipe() {
    let org = TappedOrg::start().await;
    org.shell.run("set queue Support description=Nights --apply").await.exits(0);
    let pairs = "putRoutingQueue queueId=name:Support body.name=Support body.callingPartyName=Help";
    assert_has(org.shell.run(&format!("call {pairs} --plan")).await.exits(0).stdout, "description: Nights → (none)");
    assert!(!org.shell.run(&format!("bulk {pairs}")).await.exits(0).stdout.contains("Nights"));
}
