//! A file that could mean two things is refused before any write, with what settles it.

use cordboard_registry::Remedy;
use cordboard_sheets::read::{Options, Sheet};
use cordboard_sheets::write::Format;
use rust_xlsxwriter::Workbook;
use serde_json::json;

use super::{descriptor, exported, only_problem, read, read_with, rows};
use crate::support::assert_has;
use crate::tasks::org::{Org, column};

const IMPORT: &str = "importDatatable datatableId=name:Stores";

/// One column, on the workbook's second sheet, with only the last row shown.
fn filtered(header: &str, cells: &[String]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_row_hidden(cells.len() as u32).unwrap();
    let sheet = workbook.add_worksheet().set_name("R&D").unwrap();
    sheet.write(0, 0, header).unwrap().write_column(1, 0, cells).unwrap();
    for row in (1..cells.len() as u32).chain([50]) {
        sheet.set_row_hidden(row).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[tokio::test]
async fn hidden_rows_are_skipped_or_included_only_when_asked() {
    for (choice, deleted) in [("skip", 3..4), ("include", 0..4)] {
        let org = Org::new().await;
        let ids = column(&org.list("users").await, "id")[4..8].to_vec();
        org.shell.write("leavers.xlsx", filtered("User ID", &ids));
        let line = "bulk deleteUser leavers.xlsx --apply --concurrency 1";
        org.run(line).await.exits(2).says("hides or filters out 3 of its 4 rows").says("--hidden-rows skip");
        assert!(org.writes().is_empty());
        org.run(&format!("{line} --hidden-rows {choice}")).await.exits(0);
        let sent = org.sent("deleteUser").into_iter().map(|sent| sent.uri.replace("/api/v2/users/", ""));
        assert_eq!(Vec::from_iter(sent), ids[deleted]);
    }
}

#[tokio::test]
async fn an_import_never_deletes_the_rows_that_it_skipped() {
    let org = Org::new().await;
    org.shell.write("rows.xlsx", filtered("key", &["hidden".into(), "shown".into()]));
    let import = async |flags: &str| org.call(&format!("{IMPORT} csv=@rows.xlsx{flags}")).await;
    import("").await.exits(2).says("--hidden-rows skip");
    import(" --hidden-rows skip deleteMissing=true").await.exits(2).says("hidden rows were skipped");
    assert!(org.writes().is_empty());
    let done = import(" --hidden-rows skip").await.exits(0).json();
    assert_eq!([column(&done, "key"), column(&done, "row")], [["shown"], ["3"]]);
}

#[test]
fn three_zeros_after_a_mark_are_no_fraction_of_a_whole_number() {
    let header = "id,acwSettings.timeoutMs,mediaSettings.call.serviceLevel.percentage";
    for row in ["q1,30.000,", "q1,30.000,0.8", "q1,\"30,000\",\"0,8\""] {
        let sheet = read("putRoutingQueue", format!("{header}\n{row}\n"));
        assert_has(only_problem(&sheet), "is ambiguous");
        assert_eq!(sheet.problems[0].remedy, Some(Remedy::ChooseDecimalMark));
    }
    for (mark, timeout) in [("comma", 30_000), ("point", 30)] {
        let sheet = read_with("putRoutingQueue", format!("{header}\nq1,30.000,\n"), json!({"decimal": mark}));
        assert_eq!(rows(&sheet)[0]["body"]["acwSettings"]["timeoutMs"], timeout);
    }
}

#[tokio::test]
async fn a_tables_numbers_are_settled_the_same_way() {
    let org = Org::new().await;
    org.run("set queue Support acwSettings.timeoutMs=30.000 --apply").await.exits(2).says("30 or 30000");
    for (key, line, choice) in [
        ("a", "bulk postFlowsDatatableRows in.csv datatableId=name:Stores --apply", "--decimal comma"),
        ("b", &format!("call {IMPORT} csv=@in.csv"), "decimal=comma"),
    ] {
        org.shell.write("in.csv", format!("key,city,priority\n{key},\"1,50\",30.000\n"));
        let refused = org.run(line).await.exits(2);
        assert_has(refused.stdout + &refused.stderr, choice);
        assert!(org.writes().is_empty());
        org.run(&format!("{line} {choice}")).await.exits(0);
        let body = &org.sent("postFlowsDatatableRows")[0].body;
        assert_eq!([&body["city"], &body["priority"]], [&json!("1,50"), &json!(30_000)], "{line}");
    }
}

#[tokio::test]
async fn a_file_cut_off_in_its_last_row_is_refused() {
    let cut = "id,title,department\nu1,Lead,Sales\nu2,Le";
    assert_has(only_problem(&read("patchUser", cut)), "row 3: the file seems cut off");
    for end in ["\n", "\r", ",", "ad,Sales"] {
        assert_eq!(rows(&read("patchUser", format!("{cut}{end}")))[1]["userId"], "u2");
    }
    let org = Org::new().await;
    org.call_with(IMPORT, json!({"csv": "key,city,priority\na,Oslo,1\nb,Os"})).await.exits(2).says("cut off");
    assert!(org.writes().is_empty());
}

#[tokio::test]
async fn a_second_header_is_refused() {
    let long = "u1,Lead\n".repeat(40);
    for (operation, file, cause) in [
        ("patchUser", "id,title\nu1,A\nid,title,department\nu2,B,C\n", "row 3: it is a second header, and the rows"),
        ("patchUser", "id,title,department\nu1,A,B\nid,department\nu2,C\n", "row 3: it is a second header"),
        ("patchUser", "id,title\nu1,A\ntitle,id\nB,u2\n", "row 3: it is a second header"),
        ("patchUser", &format!("id,title\n{long}ID,Department\nu2,C\n"), "row 42: it is a second header"),
        ("postRoutingQueues", "name\nA\nname,description\nB,C\n", "row 3: it is a second header"),
        ("postRoutingSkills", "name\nA\nname\nB\n", "row 3: it is a second header"),
        ("patchUser", "ana@x.org,A\nEmail,Title\nzoe@x.org,B\n", "row 1 above it looks like a row of the table"),
    ] {
        assert_has(only_problem(&read(operation, file)), cause);
    }
    let two = "id,title\nu1,A\nid,title,department\nu2,B,C\n";
    assert_eq!(rows(&read_with("patchUser", two, json!({"headerRow": 3})))[0]["userId"], "u2");
    for title in ["Users\nMay 2026", "Title:,New titles\nOwner:,boss@x.org"] {
        assert_eq!(rows(&read("patchUser", format!("{title}\nEmail,Title\nzoe@x.org,B\n")))[0]["body"]["title"], "B");
    }
    let (org, csv) = (Org::new().await, "key,city\na,Oslo\nkey,city,priority\nb,Rome,1\n");
    org.call_with(IMPORT, json!({"csv": csv})).await.exits(2).says("second header").says("headerRow");
    assert_eq!(column(&org.call_with(IMPORT, json!({"csv": csv, "headerRow": 3})).await.exits(0).json(), "key"), ["b"]);
}

#[test]
fn a_cell_with_another_delimiter_is_quoted() {
    let file = exported(Format::Csv, &[json!({"title": "a;=1+1;b", "name": "a\t=1", "id": "u1"})]);
    assert_eq!(String::from_utf8(file).unwrap(), "id,name,title\nu1,\"a\t=1\",\"a;=1+1;b\"\n");
}

#[test]
fn a_row_is_refused_at_its_limit_and_not_after_it_is_held() {
    let refusal =
        |file: String| Sheet::read(file.as_bytes(), &descriptor("patchUser"), &Options::default()).unwrap_err();
    assert_has(refusal(format!("id,title\n{}", ",".repeat(20_000))), "row 2 has more than the limit of 16384 columns");
    assert_has(
        refusal(format!("sep=,\nid,title\nu1,{}", "a".repeat(33 << 20))),
        "row 2 is longer than the limit of 32 MiB",
    );
}
