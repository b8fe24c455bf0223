//! A file is UTF-8, or what its byte order mark or its user says. Nothing is guessed or replaced.

use serde_json::json;

use crate::support::assert_has;
use crate::tasks::org::Org;

/// `Łukasz` in Windows-1250.
const LUKASZ: &[u8] = b"\xa3ukasz";

fn around(before: &str, bytes: &[u8], after: &str) -> Vec<u8> {
    [before.as_bytes(), bytes, after.as_bytes()].concat()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[tokio::test]
async fn every_file_is_refused_until_its_encoding_is_named() {
    let (name, rows) = ("/name", "postFlowsDatatableRows");
    for (line, (before, after), operation, field) in [
        ("bulk postRoutingSkills in --apply", ("name\n", "\n"), "postRoutingSkills", name),
        ("call postRoutingSkills --body @in", ("{\"name\":\n\"", "\"}"), "postRoutingSkills", name),
        ("call postRoutingSkills --params @in", ("{\"body\":\n{\"name\":\"", "\"}}"), "postRoutingSkills", name),
        ("call importDatatable datatableId=name:Stores csv=@in", ("key,city\nk,", "\n"), rows, "/city"),
        ("bulk importDatatable datatableId=name:Stores rows=@in --apply", ("[\n{\"key\":\"", "\"}]"), rows, "/key"),
    ] {
        let org = Org::new().await;
        org.shell.write("in", around(before, LUKASZ, after));
        org.run(line).await.exits(2).says("line 2 is not UTF-8 text; save it as UTF-8").says("--encoding NAME");
        assert!(org.writes().is_empty(), "{line}");
        org.run(&format!("{line} --encoding windows-1250")).await.exits(0);
        assert_eq!(org.sent(operation)[0].body.pointer(field).unwrap(), "Łukasz", "{line}");
    }
}

#[tokio::test]
async fn no_byte_is_replaced_and_a_mark_wins() {
    let org = Org::new().await;
    let apply = async |file: Vec<u8>, flags: &str| {
        org.shell.write("in.csv", file);
        org.run(&format!("bulk postRoutingSkills in.csv --apply{flags}")).await
    };
    for (file, flags, cause) in [
        (around("name\nJosé\nA", b"\xa0", "\n"), "", "line 3 is not UTF-8"),
        (around("\u{feff}name\n", LUKASZ, "\n"), " --encoding windows-1250", "line 2 is not UTF-8"),
        ([utf16("\u{feff}name\nA"), vec![0, 0xd8], utf16("\n")].concat(), "", "is not UTF-16LE"),
        (utf16("name\nA\n"), "", "--encoding NAME"),
        (around("name\n", b"\x82", "\n"), " --encoding shift_jis", "is not Shift_JIS"),
        ("name\nA\n".into(), " --encoding klingon", "no encoding has that name"),
    ] {
        apply(file, flags).await.exits(2).says(cause);
        assert!(org.writes().is_empty(), "{cause}");
    }
    for (file, flags, name) in [
        ("\u{feff}name\nJosé\n".into(), " --encoding windows-1252", "José"),
        (utf16("name\nZoë\n"), " --encoding utf-16le", "Zoë"),
    ] {
        apply(file, flags).await.exits(0);
        assert_eq!(org.sent("postRoutingSkills")[0].body["name"], name);
    }
}

#[tokio::test]
async fn a_line_of_a_batch_that_is_not_text_fails_alone() {
    let org = Org::new().await;
    let (start, end) = (r#"{"operation":"postRoutingSkills","params":{"body":{"name":""#, "\"}}}\n");
    let marked = [utf16(&format!("\u{feff}{start}")), vec![0, 0xd8], utf16(&format!("{end}{start}B{end}"))].concat();
    for (input, name) in [(around(start, LUKASZ, &format!("{end}{start}A{end}")), "A"), (marked, "B")] {
        let lines = org.shell.pipe(input, "batch").await.json_lines();
        assert_has(&lines[0]["error"]["message"], "--encoding NAME");
        assert_eq!(lines[1]["body"]["name"], name);
    }
    let run = org.shell.pipe(around(start, LUKASZ, end), "batch --encoding windows-1250").await.exits(0);
    assert_eq!(run.json()["body"]["name"], "Łukasz");
    assert_eq!(org.writes().len(), 3);
}

#[tokio::test]
async fn settings_and_descriptions_are_not_guessed_either() {
    let org = Org::new().await;
    let operation = json!({"operationId": "getLockers", "tags": ["Lockers"], "responses": {"200": {}}});
    let paths = json!({"/api/v2/lockers": {"get": operation}});
    org.shell.write("api.json", around("{\"swagger\":\"2.0\",\"x\":\"", LUKASZ, &format!("\",\"paths\":{paths}}}")));
    org.run("spec diff --file api.json").await.exits(2).says("--encoding NAME");
    assert_has(org.run("spec diff --file api.json --encoding windows-1250").await.exits(0).stdout, "getLockers");
    org.shell.write(".gc/config.toml", around("# ", LUKASZ, "\n"));
    org.run("profile list").await.exits(2).says("line 1 is not UTF-8 text; save it as UTF-8");
}
