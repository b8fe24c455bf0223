//! `sync`, and the labels of runs.

use serde_json::{Value, json};

use crate::support::{Csv, Shell, TappedOrg};

const ANA: &str = "ana.ribeiro@example.com";

async fn user(shell: &Shell, email: &str) -> Value {
    shell.run(&format!("get user {email} -o json")).await.exits(0).json()
}

async fn apply(org: &TappedOrg, sheet: &str, flags: &str) -> Vec<String> {
    org.shell.write("staff.csv", sheet);
    org.shell.run(format!("sync user staff.csv --apply {flags}").trim()).await.exits(0);
    let writes = org.take_writes();
    org.shell.run(format!("sync user staff.csv --apply {flags}").trim()).await.exits(0);
    assert_eq!(org.take_writes(), Vec::<String>::new(), "a second run");
    writes
}

#[tokio::test]
async fn joiners_and_a_mover_are_one_plan_that_undo_reverses() {
    let org = TappedOrg::start().await;
    let before = user(&org.shell, ANA).await;
    let sheet = format!(
        "Email,Name,Department,Manager,Division,Skills\nbo@example.com,Bo Li,Night,Cy Ode,Europe,Billing:4\n\
         cy@example.com,Cy Ode,Night,{ANA},,\n{},,Night,cy@example.com,,\n",
        ANA.to_uppercase()
    );
    org.shell.write("staff.csv", &sheet);
    org.shell.run("sync user staff.csv").await.exits(0);
    assert!(org.take_writes().is_empty());

    apply(&org, &sheet, "").await;
    let [ana, bo, cy] = [ANA, "bo@example.com", "cy@example.com"].map(|email| user(&org.shell, email));
    let (ana, bo, cy) = (ana.await, bo.await, cy.await);
    assert_eq!([&bo["manager"]["id"], &cy["manager"]["id"], &ana["manager"]["id"]], [&cy["id"], &ana["id"], &cy["id"]]);
    assert_eq!([&bo["division"]["name"], &bo["skills"][0]["name"]], ["Europe", "Billing"]);
    assert_eq!(bo["skills"][0]["proficiency"].as_f64(), Some(4.0));
    assert_eq!(
        [&ana["department"], &ana["title"], &ana["skills"]],
        [&json!("Night"), &before["title"], &before["skills"]]
    );

    org.shell.run("undo --apply").await.exits(0);
    assert_eq!(user(&org.shell, ANA).await["department"], before["department"]);
    org.shell.run("get user bo@example.com").await.exits(2);
}

#[tokio::test]
async fn by_another_key_a_new_email_is_an_edit_and_a_bad_key_refuses_the_file() {
    let org = TappedOrg::start().await;
    let (id, key) = (user(&org.shell, ANA).await["id"].clone(), "--key employerInfo.employeeId");
    let head = "email,name,employerInfo.employeeId,manager";
    org.shell.run(&format!("set user {ANA} employerInfo.employeeId=<clear> --apply")).await;
    apply(&org, &format!("{head}\n{ANA},,007,\nbo@example.com,Bo Li,008,\n"), key).await;
    let writes =
        apply(&org, &format!("{head}\nana@example.org,,007,\nbo@example.com,,008,ana@example.org\n"), key).await;
    assert!(writes.iter().all(|write| write.starts_with("PATCH")), "{writes:?}");
    assert_eq!(
        [&user(&org.shell, "ana@example.org").await["id"], &user(&org.shell, "bo@example.com").await["manager"]["id"]],
        [&id, &id]
    );
    apply(&org, "Staff No,Title\n008,Lead\n", "--map StaffNo=employerInfo.employeeId --key employeeId").await;
    assert_eq!(user(&org.shell, "bo@example.com").await["title"], "Lead");

    for (rows, code, cause) in [
        ("a@example.com,A,1,\nb@example.com,B, 1,", 2, "row 3 has the same employerInfo.employeeId as row 2"),
        ("a@example.com,A,1,\nA@example.com,B,2,", 2, "row 3 has the same email as row 2"),
        ("a@example.com,A,,", 2, "row 2 has no employerInfo.employeeId"),
        ("bo@example.com,Other,9,", 4, "another has this name"),
        ("a@example.com,A,1,Nobody Here", 4, "no user has that name"),
    ] {
        org.shell.write("staff.csv", format!("{head}\n{rows}\n"));
        let run = org.shell.run(&format!("sync user staff.csv --apply {key}")).await.exits(code);
        assert!(format!("{}{}", run.stdout, run.stderr).contains(cause), "{cause}: {}{}", run.stdout, run.stderr);
    }
    org.shell.run("sync user staff.csv --key title").await.exits(2).says("no column");
    assert!(org.take_writes().is_empty());
}

#[tokio::test]
async fn leavers_are_deactivated_within_the_conditions_and_come_back() {
    let org = TappedOrg::start().await;
    let sheet = |people: &[&str]| {
        people
            .iter()
            .fold("email,name,department\n".to_owned(), |all, own| all + &format!("{own}@example.com,{own},Night\n"))
    };
    apply(&org, &sheet(&["a", "b", "c"]), "").await;
    let id = user(&org.shell, "c@example.com").await["id"].clone();
    let flags = "--missing deactivate --where department=night";
    assert_eq!(apply(&org, &sheet(&["a", "c"]), flags).await.len(), 1);
    assert_eq!(user(&org.shell, "b@example.com").await["state"], "inactive");
    assert!(apply(&org, &sheet(&["a", "b"]), "").await.is_empty(), "someone may have meant it");
    apply(&org, &sheet(&["a", "b", "c"]), flags).await;
    assert_eq!(user(&org.shell, "b@example.com").await["state"], "active");

    assert!(
        apply(&org, &sheet(&["a", "b"]), "--missing delete --where department=Night")
            .await
            .last()
            .unwrap()
            .starts_with("DELETE")
    );
    apply(&org, "email,title\nc@example.com,Back\n", "").await;
    let back = user(&org.shell, "c@example.com").await;
    assert_eq!([&back["id"], &back["state"], &back["title"]], [&id, &json!("active"), &json!("Back")]);

    for (people, cause) in [(&["a"][..], "over a tenth"), (&[], "no rows")] {
        org.shell.write("staff.csv", sheet(people));
        org.shell.run("sync user staff.csv --missing deactivate --apply").await.exits(2).says(cause);
    }
    assert!(org.take_writes().is_empty());
}

#[tokio::test]
async fn whoever_is_signed_in_is_never_a_leaver() {
    let org = TappedOrg::start().await;
    let me = org.shell.run("call getUsersMe").await.exits(0).json();
    org.shell.write("staff.csv", "email,name\nnew@example.com,New\n");
    org.shell
        .run("sync user staff.csv --missing deactivate --max-changes 100 --apply")
        .await
        .exits(0)
        .says("is signed in");
    let active = org.shell.run("call getUsers --all -o jsonl").await.json_lines();
    assert_eq!(
        Vec::from_iter(active.iter().map(|own| own["email"].clone())),
        [me["email"].clone(), json!("new@example.com")]
    );
}

#[tokio::test]
async fn other_kinds_sync_too_and_a_cell_of_one_item_keeps_the_others() {
    let org = TappedOrg::start().await;
    let shell = &org.shell;
    let schema = json!({"type": "object", "required": ["key"], "properties": {"key": {"type": "string"}, "days": {"type": "integer"}}});
    for table in ["Leave", "Other"] {
        shell.write("table.json", json!({"name": table, "schema": schema}).to_string());
        shell.run("call postFlowsDatatables --body @table.json").await.exits(0);
    }
    shell.run(&format!("set user {ANA} addresses=<empty> --apply")).await.exits(0);
    let mail = |at| format!("addresses.{at}.mediaType,addresses.{at}.type,addresses.{at}.address");
    for (line, sheet) in [
        ("queue", format!("Name,Division,Members,Description\nNight,Europe,{ANA},New\nSupport,,,Days\n")),
        ("skill", "Skill Name\nbilling\nKnitting\n".into()),
        ("datatable-row --in other", "key,days\nx,1\n".into()),
        ("datatable-row --in leave", "key,days\n007,3\nb,4\n".into()),
        ("datatable-row --in leave --missing delete", "key,days\n007,5\n".into()),
        ("user", format!("email,{},{}\n{ANA},EMAIL,WORK,a@example.org,EMAIL,HOME,b@example.org\n", mail(0), mail(1))),
        ("user", format!("email,addresses.0.address\n{ANA},c@example.org\n")),
    ] {
        shell.write("sheet.csv", sheet);
        for sends in [true, false] {
            org.take_writes();
            shell.run(&format!("sync {line} sheet.csv --apply")).await.exits(0);
            assert_eq!(!org.take_writes().is_empty(), sends, "{line}");
        }
    }
    let rows = async |table| shell.run(&format!("get datatable-row --in {table} -o jsonl")).await.json_lines();
    assert_eq!(
        [rows("Leave").await, rows("Other").await],
        [[json!({"key": "007", "days": 5})], [json!({"key": "x", "days": 1})]]
    );
    assert_eq!(user(shell, ANA).await["addresses"].as_array().unwrap().len(), 2);
    assert_eq!(shell.run("get queue Night -o json").await.json()["memberCount"], 1);
    shell.write("sheet.csv", format!("email,groups\n{ANA},Agents\n"));
    shell.run("sync user sheet.csv").await.exits(2).says("groups");
}

#[tokio::test]
async fn undo_finds_the_newest_run_of_a_label_and_never_an_older_one() {
    let org = TappedOrg::start().await;
    for (field, label) in [("title=Old", "closure"), ("department=Shut", "closure"), ("name=Later", "other")] {
        org.shell.run(&format!("set user {ANA} {field} --label {label} --save-plan plan.json")).await.exits(0);
        org.shell.run("apply plan.json").await.exits(0);
    }
    org.shell.run("undo Closure --apply").await.exits(0);
    org.shell.run("undo closure --apply").await;
    let ana = user(&org.shell, ANA).await;
    assert_eq!((&ana["title"], ana["department"] == "Shut", &ana["name"]), (&json!("Old"), false, &json!("Later")));
    assert_eq!(org.shell.run("history --json").await.json()[0]["label"], "other");
    org.shell.run("undo never").await.exits(2).says("no run `never`");
    org.shell.run("call getUsersMe --label x").await.exits(2).says("--label");
}

#[tokio::test]
async fn an_export_sends_only_its_edits() {
    let org = TappedOrg::start().await;
    let export = org.shell.run("call exportUsers -o csv").await.exits(0).stdout;
    org.shell.run(&format!("set user {ANA} title=Later --apply")).await.exits(0);
    org.take_writes();
    assert!(apply(&org, &export, "--missing deactivate").await.is_empty());
    let edited = |header, text| Csv::parse(&export).set(ANA, header, text).text();
    apply(&org, &edited("divisionName", "Europe"), "").await;
    let ana = user(&org.shell, ANA).await;
    assert_eq!([&ana["division"]["name"], &ana["title"]], ["Europe", "Later"]);
    for (header, text, code) in [("queues", "Returns", 2), ("email", "ana@example.org", 4)] {
        org.shell.write("staff.csv", edited(header, text));
        org.shell.run("sync user staff.csv --apply").await.exits(code);
    }
    assert!(org.take_writes().is_empty());
    apply(&org, &edited("email", "ana@example.org"), "--key userId").await;
    assert_eq!(user(&org.shell, "ana@example.org").await["id"], ana["id"]);
}

#[tokio::test]
async fn a_list_loses_no_member_unless_it_gets_its_new_ones() {
    let org = TappedOrg::start().await;
    apply(&org, "email,name,roles,skills\nbo@example.com,Bo,Agent in Europe,Billing:3.25\n", "").await;
    assert!(apply(&org, "email,roles,skills\nbo@example.com,agent,billing\n", "").await.is_empty());
    for (sheet, code) in
        [("roles\nbo@example.com,Employee", 4), ("skills\nbo@example.com,VIP:7", 4), ("Username\nbo@example.com,x", 0)]
    {
        org.shell.write("staff.csv", format!("email,{sheet}\n"));
        org.shell.run("sync user staff.csv --apply").await.exits(code);
    }
    assert!(org.take_writes().iter().all(|write| write.contains("7")));
    assert_eq!(user(&org.shell, "bo@example.com").await["skills"][0]["name"], "Billing");
    apply(&org, "email,skills\nbo@example.com,VIP\n", "").await;
    let skills = user(&org.shell, "bo@example.com").await["skills"].clone();
    assert_eq!(
        (&skills[0]["name"], skills[0]["proficiency"].as_f64(), &skills[1]),
        (&json!("VIP"), Some(1.0), &Value::Null)
    );
}

#[tokio::test]
async fn a_manager_comes_back_with_skills_before_their_report_needs_them() {
    let org = TappedOrg::start().await;
    apply(&org, &format!("email,name,manager\nzed@example.com,Zed,{ANA}\n"), "").await;
    let ana = user(&org.shell, ANA).await["id"].as_str().unwrap().to_owned();
    let within = format!("--missing delete --where manager={ana} --where name=Nobody --where name=Zed");
    apply(&org, &format!("email\n{ANA}\n"), &within).await;
    org.shell.run("get user zed@example.com").await.exits(2);
    apply(&org, "email,name,manager,skills\nab@example.com,Ab,zed@example.com,\nzed@example.com,,,Billing:3\n", "")
        .await;
    let zed = user(&org.shell, "zed@example.com").await;
    assert_eq!(
        [&user(&org.shell, "ab@example.com").await["manager"]["id"], &zed["skills"][0]["name"]],
        [&zed["id"], &json!("Billing")]
    );
}

#[test]
fn every_kind_that_can_be_promoted_takes_a_sheet_of_its_natural_key() {
    use cordboard_sheets::read::{Options, Sheet};
    use cordboard_snapshots::{can_promote, sheet_operation, sheet_options};

    let registry = cordboard::Registry::linked().unwrap();
    let kinds = Vec::from_iter(
        registry.kinds().all().into_iter().filter(|kind| can_promote(&registry, kind) && !kind.is_singleton()),
    );
    let lacks_a_column = |kind: &&std::sync::Arc<cordboard::registry::Kind>| {
        let Ok(operation) = sheet_operation(&registry, &kind.name) else { return true };
        let headers = Vec::from_iter(kind.key.iter().map(|field| field.to_string().replace("[]", ".0"))).join(",");
        let options = sheet_options(&registry, &kind.name, None, Options::default()).unwrap();
        let sheet = Sheet::read(format!("{headers}\n").as_bytes(), &operation, &options).unwrap();
        sheet.columns.iter().any(|column| column.place.is_none())
    };
    assert!(kinds.len() > 120);
    // Only an import writes a script.
    assert_eq!(Vec::from_iter(kinds.iter().filter(lacks_a_column).map(|kind| &kind.name)), ["script"]);
}
