//! Files as people save them, and files that are refused whole.

use cordboard_sheets::read::{MAX_FILE_BYTES, Options, Sheet};
use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet};
use serde_json::json;

use super::{descriptor, only_problem, read, read_with, rows};
use crate::support::assert_has;

const CLEAN: &str = "User Email,Title\nzoe@x.org,Chargée\nana@x.org,\"Lead \"\"A\"\"\"\n";

fn refusal(file: impl AsRef<[u8]>) -> String {
    Sheet::read(file.as_ref(), &descriptor("patchUser"), &Options::default()).unwrap_err().to_string()
}

fn workbook(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet());
    workbook.save_to_buffer().unwrap()
}

/// Makes the archive's directory claim another unpacked size for a part.
fn claiming(mut file: Vec<u8>, part: &str, size: u32) -> Vec<u8> {
    let name = file.windows(part.len()).rposition(|window| window == part.as_bytes()).unwrap();
    file[name - 22..name - 18].copy_from_slice(&size.to_le_bytes());
    file
}

#[test]
fn text_files_read_alike_however_they_were_saved() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let files: [Vec<u8>; 12] = [
        CLEAN.replace(',', ";").into(),
        CLEAN.replace(',', "\t").into(),
        format!("sep=;\r\n{}", CLEAN.replace(',', ";")).into(),
        format!("\u{feff}{CLEAN}").into(),
        utf16(&format!("\u{feff}{}", CLEAN.replace(',', "\t")), u16::to_le_bytes),
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_be_bytes),
        format!("\u{feff}\u{feff}{CLEAN}").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', ",,\r\n,,,\r\n").into(),
        format!("New titles, April, final\n\n{}", CLEAN.replace(',', ";")).into(),
        CLEAN.replace(",C", " , C").trim_end().into(),
        format!("User Email,Title\n{CLEAN}").into(),
    ];
    let expected = json!([
        {"userId": "email:zoe@x.org", "body": {"title": "Chargée"}},
        {"userId": "email:ana@x.org", "body": {"title": "Lead \"A\""}},
    ]);
    for file in files {
        assert_eq!(rows(&read("patchUser", &file)), expected, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    for end in ["\n", "\r\n", "\r"] {
        let file = "sep=,\n\nTitles\nid,title\nu1,\"two\nlines\"\n\n\nu2,x\n,\nu3,y".replace('\n', end);
        let numbers: Vec<u64> = read("patchUser", file).rows.iter().map(|row| row.number).collect();
        assert_eq!(numbers, [4, 7, 9], "{end:?}");
    }
}

#[test]
fn a_stray_quote_does_not_swallow_rows() {
    for file in ["id,title\nu1,\"Boss\nu2,x", "id,title\nu1,\"Boss\nu2,\"x\"\n", "id,title\nu1,\"Bo"] {
        assert_has(refusal(file), "row 2 has a quote that is not closed");
    }
}

#[test]
fn workbook_cells_keep_their_meaning() {
    let file = workbook(|sheet| {
        sheet.write(0, 0, "Queues").unwrap();
        let headers = ["id", "dateCreated", "callingPartyNumber", "autoAnswerOnly", "name", "acwSettings.timeoutMs"];
        sheet.write_row(2, 1, headers).unwrap();
        let moment = ExcelDateTime::parse_from_str("2026-04-03 14:30:00").unwrap();
        sheet.write(4, 1, "q1").unwrap().write(4, 3, 442079460000_u64).unwrap().write(4, 4, true).unwrap();
        sheet.write_with_format(4, 2, &moment, &Format::new().set_num_format("dd/mm/yyyy hh:mm")).unwrap();
        sheet.write_with_format(4, 5, 7, &Format::new().set_num_format("000")).unwrap();
        sheet.write(4, 6, Formula::new("=30*1000").set_result("30000")).unwrap();
    });
    let sheet = read_with("putRoutingQueue", file, json!({"timeZone": "UTC"}));
    let body = json!({
        "dateCreated": "2026-04-03T14:30:00.000Z", "callingPartyNumber": "442079460000", "autoAnswerOnly": true,
        "name": "007", "acwSettings": {"timeoutMs": 30000},
    });
    assert_eq!((sheet.rows[0].number, rows(&sheet)), (5, json!([{"queueId": "q1", "body": body}])));
}

#[test]
fn damaged_workbook_cells_are_refused() {
    let file = workbook(|sheet| {
        sheet.write_row(0, 0, ["id", "title"]).unwrap().write_column(1, 0, ["u1", "u2"]).unwrap();
        sheet
            .write(1, 1, 1.2345678901234568e18)
            .unwrap()
            .write(2, 1, Formula::new("=NA()").set_result("#N/A"))
            .unwrap();
    });
    let sheet = read("patchUser", file);
    assert_has(&sheet.problems[0], "Excel has dropped");
    assert_has(&sheet.problems[1], "\"#N/A\" is the error of a formula");
}

#[test]
fn of_several_sheets_the_one_with_known_headers_is_read() {
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "Read this first").unwrap();
    book.add_worksheet().write_row_matrix(0, 0, [["id", "title"], ["u1", "a"]]).unwrap();
    assert_eq!(rows(&read("patchUser", book.save_to_buffer().unwrap()))[0]["userId"], "u1");
    book.add_worksheet().write_row_matrix(0, 0, [["id", "title"], ["u2", "b"]]).unwrap();
    let file = book.save_to_buffer().unwrap();
    assert_has(only_problem(&read("patchUser", &file)), "\"Sheet2\", \"Sheet3\" may be meant");
    assert_eq!(rows(&read_with("patchUser", &file, json!({"sheet": "sheet3"})))[0]["userId"], "u2");
}

#[test]
fn a_cell_in_the_far_corner_costs_nothing() {
    let file = workbook(|sheet| {
        sheet.write_row_matrix(0, 0, [["id", "title"], ["u1", "a"]]).unwrap().write(1_048_575, 16_383, "x").unwrap();
    });
    assert_has(&read("patchUser", file).problems[0], "column \"(column XFD)\": it has cells but no header");
}

#[test]
fn files_past_a_limit_are_refused() {
    assert_has(refusal(vec![b'a'; MAX_FILE_BYTES + 1]), "limit of 100 MiB");
    assert_has(refusal(format!("id\n{}", "u\n".repeat(1_000_001))), "limit of 1000000 rows");
    let small = workbook(|sheet| drop(sheet.write_row_matrix(0, 0, [["id", "title"], ["u1", "a"]])));
    for (part, size, cause) in [
        ("xl/worksheets/sheet1.xml", 4_000_000_000, "unpacks to more than the limit of 400 MiB"),
        ("xl/worksheets/sheet1.xml", 100 << 20, "150 times its size"),
        ("xl/sharedStrings.xml", 65 << 20, "strings unpack to more than the limit of 64 MiB"),
        ("xl/worksheets/sheet1.xml", 10, "damaged"),
    ] {
        assert_has(refusal(claiming(small.clone(), part, size)), cause);
    }
    assert_has(refusal(&small[..small.len() / 2]), "damaged");
}

#[test]
fn other_kinds_of_file_are_named() {
    let container = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec();
    assert_has(refusal(&container), "old .xls workbook");
    let stream = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes);
    assert_has(refusal(container.into_iter().chain(stream).collect::<Vec<_>>()), "encrypted");
    let mut ods = workbook(|_| {});
    let name = ods.windows(8).rposition(|window| window == b"core.xml").unwrap();
    ods[name..name + 8].copy_from_slice(b"mimetype");
    assert_has(refusal(ods), "OpenDocument");
    assert_has(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\r"), "neither CSV nor an xlsx");
    assert_has(refusal("\n \n"), "empty");
}

#[test]
fn what_surrounds_a_pasted_table_is_no_row() {
    for file in [
        "```csv\nname\nA\nB\n```\n",
        "Here it is:\n\n~~~\nname\nA\nB\n~~~",
        "| name |\n|:---|\n| A |\n| B |\n",
        "name\n----\nA\nB\n\n(2 rows affected)\n",
    ] {
        let expected = json!([{"body": {"name": "A"}}, {"body": {"name": "B"}}]);
        assert_eq!(rows(&read("postRoutingSkills", file)), expected, "{file}");
    }
    let chatter = read("postRoutingSkills", "```\nname\nA\n```\nAnything else?");
    assert_has(only_problem(&chatter), "row 4: it ends the table, but more follows");
}
