//! Secrets stay out of messages and of the sheet of failures.

use cordboard_sheets::read::{Options, Sheet};
use cordboard_sheets::write::Format;
use serde_json::json;

use super::{FORMATS, descriptor, only_problem, problems, read, read_with, rows};
use crate::support::assert_has;

fn failures(sheet: &Sheet, format: Format) -> Vec<u8> {
    let mut file = Vec::new();
    sheet.write_failures(&[(2, "it is taken")], format, &mut file).unwrap();
    file
}

#[test]
fn a_sheet_of_failures_has_a_marker_that_is_refused() {
    let sheet = read("postUsers", "name,email,password\nAna,a@x.org,Hunter-3");
    for format in FORMATS {
        let again = read("postUsers", failures(&sheet, format));
        assert_has(only_problem(&again), "row 2, column \"password\": it has <secret> in place of a secret");
    }
    let mended = String::from_utf8(failures(&sheet, Format::Csv)).unwrap().replace("<secret>", "Hunter-3");
    assert_eq!(rows(&read("postUsers", mended)), rows(&sheet));
}

#[test]
fn a_secret_is_left_out_wherever_it_is() {
    let table = json!({"fixed": [["datatableId", "t1"]]});
    for (operation, file, options) in [
        ("postUsers", "name,email,Code\nAna,a@x.org,Hunter-3", json!({"map": [["Code", "password"]]})),
        ("postUsers", "name,email,Password (temp)\nAna,a@x.org,Hunter-3", json!({"ignore": ["Password (temp)"]})),
        ("postUsers", "body\n\"{\"\"name\"\":\"\"Ana\"\",\"\"password\"\":\"\"Hunter-3\"\"}\"", json!({})),
        ("postIntegrationsCredentials", "name,credentialFields.login\nAna,Hunter-3", json!({})),
        ("postFlowsDatatableRows", "key,value\napiKey,Hunter-3", table),
    ] {
        let written = String::from_utf8(failures(&read_with(operation, file, options), Format::Csv)).unwrap();
        assert!(written.contains("<secret>") && !written.contains("Hunter"), "{written}");
    }
    let in_json = read("postUsers", "body\n\"{\"\"password\"\":\"\"<secret>\"\"}\"");
    assert_has(only_problem(&in_json), "in place of a secret");
}

#[test]
fn a_sheet_with_no_header_is_refused_without_its_cells() {
    for (operation, file) in [
        ("postUsers", "Ana,a@x.org,Hunter-3\nBo,b@x.org,Hunter-4"),
        ("postUsers", "Ana;a@x.org;Manager;Hunter-3"),
        ("patchUser", "a@x.org,Hunter-3"),
        ("postUserPassword", "Ana Lee,Hunter-3\nBo,Hunter-4"),
    ] {
        let said = match Sheet::read(file.as_bytes(), &descriptor(operation), &Options::default()) {
            Ok(sheet) => problems(&sheet).join("\n"),
            Err(error) => error.to_string(),
        };
        assert!(said.contains("no row of headers") && !said.contains("Hunter"), "{said}");
    }
}
