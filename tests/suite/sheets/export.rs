//! `-o csv`, `-o xlsx` and `--columns`.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use cordboard_sheets::write::Format;
use serde_json::{Value, json};

use super::exported;
use crate::support::{Answer, Platform, Shell};

fn cells(file: Vec<u8>) -> Vec<Vec<Data>> {
    let mut workbook = Xlsx::new(Cursor::new(file)).unwrap();
    assert!(workbook.worksheet_formula("Sheet1").unwrap().is_empty());
    workbook.worksheet_range("Sheet1").unwrap().rows().map(<[Data]>::to_vec).collect()
}

fn in_pages(pages: [Value; 2]) -> Platform {
    Platform::new(move |seen| match &pages[seen.page() as usize - 1] {
        Value::Null => Answer::empty(400),
        items => Answer::json(json!({"entities": items, "pageCount": 2})),
    })
}

fn two_users() -> Platform {
    in_pages([
        json!([{"id": "u1", "manager": null, "tags": ["a", "b"]}]),
        json!([{"id": "u2", "manager": {"id": "u1", "name": "Lee, Ana"}, "version": 3}]),
    ])
}

#[tokio::test]
async fn a_column_that_first_appears_late_is_kept() {
    let shell = Shell::at(&two_users()).await;
    let expected = "id,tags,manager.id,manager.name,version\nu1,\"a; b\",,,\nu2,,u1,\"Lee, Ana\",3\n";
    assert_eq!(shell.run("call getUsers --all -o csv --no-original").await.exits(0).stdout, expected);
    shell.run("call getUsers --all --out users.csv --no-original").await.exits(0);
    assert_eq!(shell.read("users.csv"), expected);
    shell.run("call getUsers --all --out users.xlsx").await.exits(0);
    let sheet = cells(std::fs::read(shell.path("users.xlsx")).unwrap());
    assert_eq!((&sheet[0][4], &sheet[2][4]), (&Data::String("version".into()), &Data::Float(3.0)));
}

#[tokio::test]
async fn a_file_named_as_a_sheet_is_one_for_a_single_reply_too() {
    let shell = Shell::at(&two_users()).await;
    shell.run("call getUsers pageNumber=1 --out page.csv").await.exits(0).says("one page of a longer list; --all");
    assert!(shell.read("page.csv").starts_with("id,"));
    assert_eq!(shell.read("page.csv"), shell.run("call getUsers pageNumber=1 -o csv").await.exits(0).stdout);
}

#[tokio::test]
async fn columns_are_chosen_and_ordered() {
    let shell = Shell::at(&two_users()).await;
    let run = shell.run("call getUsers --all -o csv --no-original --columns manager,id,verison").await.exits(0);
    assert_eq!(run.stdout, "manager.id,manager.name,id,verison\n,,u1,\nu1,\"Lee, Ana\",u2,\n");
    run.says("no item has the column `verison`; did you mean `version`?");
    let table = shell.run("call getUsers --all --columns manager.id,id").await.exits(0);
    assert_eq!(table.stdout, "manager.id  id\n            u1\nu1          u2\n");
    shell.run("call getUsers -o json --columns id").await.exits(2).says("--columns needs");
}

#[tokio::test]
async fn one_reply_gives_its_items_or_else_one_row() {
    for (read, reply, expected) in [
        ("getUsers", json!({"entities": [{"id": "u1"}], "pageSize": 25}), "id\nu1\n"),
        ("getUsersMe", json!([{"id": "u1"}, {"id": "u2"}]), "id\nu1\nu2\n"),
        ("getUsersMe", json!({"id": "u1", "name": "Zoë"}), "\u{feff}id,name\nu1,Zoë\n"),
        ("getUsers", json!({"pageSize": 25, "total": 0}), ""),
    ] {
        let shell = Shell::at(&Platform::always(reply)).await;
        assert_eq!(shell.run(&format!("call {read} -o csv --no-original")).await.exits(0).stdout, expected);
    }
}

#[tokio::test]
async fn a_walk_that_fails_keeps_its_rows_under_another_name() {
    let shell = Shell::at(&in_pages([json!([{"id": "u1"}]), Value::Null])).await;
    shell.run("call getUsers --all --out users.csv --no-original").await.exits(4);
    assert_eq!(
        (shell.files(), shell.read("users.csv.incomplete")),
        (vec!["users.csv.incomplete".into()], "id\nu1\n".into())
    );
}

#[tokio::test]
async fn a_cell_too_long_for_xlsx_is_refused_and_not_cut() {
    let shell = Shell::at(&Platform::always(json!({"entities": [{"id": "u1", "bio": "x".repeat(32_768)}]}))).await;
    shell.run("call getUsers -o xlsx --out users.xlsx").await.exits(1).says("`bio` of item 1 is longer than the 32767");
    assert_eq!(shell.files(), [""; 0]);
    shell.run("call getUsers -o xlsx --out users.xlsx --columns id").await.exits(0);
}

#[test]
fn text_stays_text() {
    let guarded =
        ["=1+1", "+442079460000", "-x", "@a", "\t=1", "007", "442079460000", "2026-04-03", "1/2", "MAR1", "1E5"];
    let plain = ["Ana", "1234", "'t Hooft", "202-555-0155", "10.0.0.1", "2026-04-03T10:00:00Z", "Room 12", "a-b"];
    for (texts, guard) in [(&guarded[..], "'"), (&plain[..], "")] {
        for text in texts {
            let item = [json!({"=h": text})];
            let quote = if text.contains('\t') { "\"" } else { "" };
            let csv = String::from_utf8(exported(Format::Csv, &item)).unwrap();
            assert_eq!(csv, format!("'=h\n{quote}{guard}{text}{quote}\n"));
            assert_eq!(cells(exported(Format::Xlsx, &item)), ["=h", text].map(|own| [Data::String(own.into())]));
        }
    }
}

#[tokio::test]
async fn only_objects_that_can_be_edited_are_recorded() {
    let shell = Shell::at(&Platform::always(json!({"entities": [{"id": "u1", "name": "Ana"}]}))).await;
    for (command, is_recorded) in [
        ("call getUsers", true),
        ("call getRoutingQueues --all --columns name", true),
        ("call getGroupMembers groupId=g", true),
        ("call getRoutingQueueMembers queueId=q", true),
        ("get queue", true),
        ("call getUsers --jq .entities", false),
        ("call getConversations", false),
        ("call getTimezones", false),
    ] {
        let printed = shell.run(&format!("{command} -o csv")).await.exits(0).stdout;
        assert_eq!(printed.lines().next().unwrap().ends_with(",Cordboard Original"), is_recorded, "{command}");
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_is_an_error() {
    let users: Vec<Value> = (0..3000).map(|number| json!({"id": number.to_string(), "name": "Ana"})).collect();
    let url = Platform::always(json!({"entities": users})).serve().await;
    let shell = Shell::new().set("CORDBOARD_API_URL", url).set("GENESYSCLOUD_ACCESS_TOKEN", "given-token");
    shell.run("call getUsers -o xlsx --out /dev/full").await.exits(1).says("No space left on device");
    // A limit on the size of files fails the temporary one, as a full disk does.
    let run = shell.run_after("trap '' XFSZ; ulimit -f 64", "call getUsers --out users.xlsx").await.exits(1);
    assert!(!run.stderr.contains("panicked"), "{}", run.stderr);
    run.says("cannot write a temporary file in").says("File too large");
    assert_eq!(shell.files(), [""; 0]);
}
