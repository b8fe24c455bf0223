//! An old export, edited and fed back, keeps what colleagues have changed since.

use serde_json::{Value, json};

use super::org::{ANA, Org, column};
use crate::support::{Csv, Run, assert_has};

const EMAIL: &str = "ana.ribeiro@example.com";
const STORES: &str = "datatableId=name:Stores";

async fn export(org: &Org, command: &str) -> Csv {
    Csv::parse(org.run(&format!("{command} -o csv")).await.exits(0).stdout)
}

async fn apply(org: &Org, operation: &str, csv: &Csv) -> Run {
    org.shell.write("edited.csv", csv.text());
    org.run(&format!("bulk {operation} edited.csv --apply -o jsonl")).await
}

async fn import(org: &Org, table: &str, csv: &Csv) -> Run {
    org.call_with(&format!("importDatatable datatableId=name:{table}"), json!({"csv": csv.text()})).await
}

/// A colleague's edit. A user's takes a PATCH, and any other a PUT.
async fn change(org: &Org, path: &str, field: &str, value: Value) {
    let mut object = org.api("GET", &format!("{path}?showbrief=false"), Value::Null).await;
    if path.starts_with("users/") {
        org.api("PATCH", path, json!({"version": object["version"], field: value})).await;
    } else {
        object[field] = value;
        org.api("PUT", path, object).await;
    }
}

fn failed(run: Run) -> Vec<Value> {
    run.exits(4).json_lines().into_iter().filter(|row| row["outcome"] == "failed").collect()
}

#[tokio::test]
async fn one_edited_cell_of_a_user_is_one_change() {
    for command in ["call exportUsers", "get user", "call getUsers --all --columns email,title,department,state"] {
        let org = Org::new().await;
        let (csv, ids) = (export(&org, command).await, column(&org.list("users").await, "id"));
        let (ana, leaver) = (format!("users/{}", org.id_of("users", "Ana Ribeiro").await), format!("users/{}", ids[7]));
        change(&org, &ana, "department", "Legal".into()).await;
        change(&org, &leaver, "state", "inactive".into()).await;
        apply(&org, "patchUser", &csv.set(EMAIL, "title", "Coach")).await.exits(0);
        assert_eq!(org.writes(), ["patchUser"], "{command}");
        let ana = org.api("GET", &ana, Value::Null).await;
        assert_eq!([&ana["title"], &ana["department"]], ["Coach", "Legal"]);
        assert_eq!(org.api("GET", &leaver, Value::Null).await["state"], "inactive");
    }
}

#[tokio::test]
async fn an_edit_of_what_a_colleague_has_changed_is_a_conflict() {
    let org = Org::new().await;
    let csv = export(&org, "call exportUsers").await;
    change(&org, &format!("users/{}", org.id_of("users", "Ana Ribeiro").await), "title", "Director".into()).await;
    let rows = failed(apply(&org, "patchUser", &csv.set(EMAIL, "title", "Coach")).await);
    assert_eq!(column(&rows.into(), "error.kind"), ["conflict"]);
    assert!(org.writes().is_empty());
}

#[tokio::test]
async fn a_put_keeps_a_colleagues_change_beside_the_edited_field() {
    let org = Org::new().await;
    let path = format!("routing/queues/{}", org.id_of("routing/queues", "Support").await);
    let acw = |prompt, timeout| json!({"wrapupPrompt": prompt, "timeoutMs": timeout});
    change(&org, &path, "acwSettings", acw("MANDATORY_TIMEOUT", 5000)).await;
    let csv = export(&org, "call getRoutingQueues --all").await.without("description");
    change(&org, &path, "acwSettings", acw("MANDATORY_FORCED_TIMEOUT", 5000)).await;
    change(&org, &path, "callingPartyName", "Them".into()).await;
    let csv = csv.set("Support", "acwSettings.timeoutMs", "9000").set("Support", "division.name", "Europe");
    apply(&org, "putRoutingQueue", &csv.set("Support", "description", "Ours")).await.exits(0);
    assert_eq!(org.writes(), ["putRoutingQueue", "postAuthorizationDivisionObject"]);
    let queue = org.api("GET", &path, Value::Null).await;
    assert_eq!(queue["acwSettings"], acw("MANDATORY_FORCED_TIMEOUT", 9000));
    assert_eq!([&queue["callingPartyName"], &queue["description"]], ["Them", "Ours"]);
    assert_eq!(queue["division"]["id"], org.id_of("authorization/divisions", "Europe").await);
}

#[tokio::test]
async fn a_user_is_moved_to_another_division_by_its_name() {
    let org = Org::new().await;
    let path = format!("users/{}", org.id_of("users", "Ana Ribeiro").await);
    let exported = export(&org, "call exportUsers").await.set(EMAIL, "divisionName", "Europe");
    let typed = Csv::parse(format!("User Email,Title,Division Name\n{EMAIL},Coach,Home"));
    for (csv, division) in [(exported, "Europe"), (typed, "Home")] {
        apply(&org, "patchUser", &csv).await.exits(0);
        assert_eq!(org.sent("postAuthorizationDivisionObject").len(), 1);
        let id = org.id_of("authorization/divisions", division).await;
        assert_eq!(org.api("GET", &path, Value::Null).await["division"]["id"], id);
    }
}

#[tokio::test]
async fn only_edited_skills_are_set() {
    let org = Org::new().await;
    let set = async |skills: &str| org.ok(&format!("setUserSkills userId={ANA} replace=true skills={skills}")).await;
    set("Billing:1,Spanish:1").await;
    let csv = export(&org, "call exportUsers").await;
    set("Billing:1,Spanish:4").await;
    apply(&org, "setUserSkills", &csv).await.exits(0);
    assert!(org.writes().is_empty());

    let csv = csv.set(EMAIL, "skills", "Billing:2, Spanish:1");
    apply(&org, "setUserSkills", &csv).await.exits(0);
    assert_eq!(export(&org, "call exportUsers").await.get(EMAIL, "skills"), "Billing:2, Spanish:4");
    let rows = failed(apply(&org, "setUserSkills", &csv.set(EMAIL, "skills", "Billing:2, Spanish:3")).await);
    assert_eq!(rows[0]["error"]["kind"], "conflict");
    assert_has(&rows[0]["error"]["message"], "Spanish was 1 and is now 4");
    assert!(org.writes().is_empty());
}

#[tokio::test]
async fn a_tables_export_changes_only_its_edited_cells() {
    for (command, is_task) in
        [(format!("call exportDatatable {STORES}"), true), ("get datatable-row --in Stores".into(), false)]
    {
        let org = Org::new().await;
        let rows = format!("flows/datatables/{}/rows", org.id_of("flows/datatables", "Stores").await);
        let csv = export(&org, &command).await.set("'007", "priority", "8");
        change(&org, &format!("{rows}/007"), "city", "Carmel".into()).await;
        change(&org, &format!("{rows}/012"), "priority", 6.into()).await;
        org.api("DELETE", &format!("{rows}/031"), Value::Null).await;
        let send = async |csv: &Csv| {
            org.shell.write("edited.csv", csv.text());
            let bulk = format!("bulk putFlowsDatatableRow edited.csv {STORES} --apply");
            if is_task { import(&org, "Stores", csv).await } else { org.run(&bulk).await }
        };
        send(&csv).await.exits(0);
        assert_eq!(org.writes(), ["putFlowsDatatableRow"], "{command}");
        let now = org.list(&format!("{rows}?showbrief=false")).await;
        assert_eq!(now[0], json!({"key": "007", "city": "Carmel", "open": true, "priority": 8}));

        let conflict = send(&csv.set("'012", "priority", "5")).await.exits(4);
        assert_has(conflict.stdout + &conflict.stderr, "changed");
        assert!(org.writes().is_empty(), "{command}");
    }
}

#[tokio::test]
async fn a_copied_row_and_another_table_take_every_cell() {
    let org = Org::new().await;
    let id = org.id_of("flows/datatables", "Stores").await;
    let mut csv = export(&org, &format!("call exportDatatable {STORES}")).await;
    let schema = org.api("GET", &format!("flows/datatables/{id}?expand=schema"), Value::Null).await["schema"].take();
    let other = org.create("flows/datatables", json!({"name": "Other", "schema": schema})).await;
    org.api("POST", &format!("flows/datatables/{other}/rows"), json!({"key": "007", "city": "Old"})).await;
    import(&org, "Other", &csv).await.exits(0);
    let stores = org.ok(&format!("exportDatatable {STORES}")).await;
    assert_eq!(org.ok("exportDatatable datatableId=name:Other").await, stores);

    csv.0.push(csv.0[1].clone());
    csv.0.last_mut().unwrap()[0] = "new".into();
    import(&org, "Stores", &csv).await.exits(0);
    assert_eq!(org.sent("postFlowsDatatableRows")[0].body["city"], stores[0]["city"]);
    import(&org, "Stores", &csv).await.exits(0);
    assert!(org.writes().is_empty());

    (csv.0[1][0], csv.0[2][0]) = (csv.0[2][0].clone(), csv.0[1][0].clone());
    import(&org, "Stores", &csv).await.exits(2).says("only some columns were sorted");
}

#[tokio::test]
async fn an_import_refuses_what_a_spreadsheet_made_of_its_rows() {
    let org = Org::new().await;
    let import = async |csv: &str| org.call_with(&format!("importDatatable {STORES}"), json!({"csv": csv})).await;
    for (csv, cause) in [
        ("key,priority\na,1\nb,2\nTotal,3", "row 4: it looks like a row of totals"),
        ("key,priority\n7.0,1", "the key 7.0 looks like 007"),
        ("key\n007\n7.0", "row 3: the key 7.0 looks like 007"),
        ("key;priority\n7,00;1", "the key 7,00 looks like 007"),
        ("key\n4.42e+11", "Excel has dropped"),
        ("key\n4.42E+011", "Excel has dropped"),
        ("key,city\na,<secret>", "in place of a secret"),
    ] {
        import(csv).await.exits(2).says(cause);
    }
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "key").unwrap().write(1, 0, 1.2345678901234568e18).unwrap();
    workbook.save(org.shell.path("long.xlsx")).unwrap();
    org.call(&format!("importDatatable {STORES} csv=@long.xlsx")).await.exits(2).says("Excel has dropped");

    assert_eq!(column(&import("```csv\nkey,city\na,Oslo\n```").await.exits(0).json(), "key"), ["a"]);
    assert_eq!(column(&import("key\n007\n'7.0").await.exits(0).json(), "outcome"), ["unchanged", "done"]);
}
