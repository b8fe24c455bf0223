//! Of an export that is read back, only the edited cells count.

use cordboard::Json;
use cordboard_sheets::read::Sheet;
use cordboard_sheets::write::{Export, Format};
use serde_json::{Value, json};

use super::{FORMATS, notes, only_problem, read, read_with, rows};
use crate::support::{Csv, assert_has};

fn recorded(format: Format, items: &[Value]) -> Vec<u8> {
    let (mut export, mut file) = (Export::new(format, Vec::new()), Vec::new());
    export.keep_originals(None);
    items.iter().for_each(|item| export.push(Json::from(item).view()).unwrap());
    export.finish(&mut file).unwrap();
    file
}

fn queue(id: &str) -> Value {
    json!({
        "id": id, "name": format!("大阪 {id}"), "description": null, "autoAnswerOnly": true, "callingPartyNumber": "+4420",
        "division": {"id": "d1", "name": "Home", "selfUri": "/d1"},
        "acwSettings": {"wrapupPrompt": "OPTIONAL", "timeoutMs": 1000},
        "mediaSettings": {"call": {"serviceLevel": {"percentage": 0.8123456789012}}},
    })
}

fn queues() -> Csv {
    Csv::parse(recorded(Format::Csv, &[queue("q1"), queue("q2")]))
}

/// The body and the original of each row.
#[track_caller]
fn edits(sheet: &Sheet) -> Value {
    let params = rows(sheet);
    sheet.rows.iter().enumerate().map(|(index, row)| json!([params[index]["body"], row.original])).collect()
}

#[track_caller]
fn first_edit(csv: &Csv) -> Value {
    edits(&read("putRoutingQueue", csv.text()))[0].take()
}

#[test]
fn an_export_that_was_not_edited_has_no_change_and_no_name() {
    for format in FORMATS {
        let sheet = read("putRoutingQueue", recorded(format, &[queue("q1")]));
        assert_eq!(rows(&sheet), json!([{"queueId": "q1", "body": {}}]));
        assert_eq!(edits(&sheet), json!([[{}, {}]]));
        assert!(sheet.rows[0].name_hints.is_empty());
    }
}

#[test]
fn an_edited_field_comes_whole_with_what_it_was() {
    let acw = |timeout| json!({"acwSettings": {"wrapupPrompt": "OPTIONAL", "timeoutMs": timeout}});
    assert_eq!(first_edit(&queues().set("q1", "acwSettings.timeoutMs", "2000")), json!([acw(2000), acw(1000)]));
    assert_eq!(first_edit(&queues().set("q1", "description", "New")), json!([{"description": "New"}, {}]));
    let cleared = first_edit(&queues().set("q1", "callingPartyNumber", "<clear>"));
    assert_eq!(cleared, json!([{"callingPartyNumber": null}, {"callingPartyNumber": "+4420"}]));
    let blanked = queues().set("q1", "acwSettings.timeoutMs", "2000").set("q1", "acwSettings.wrapupPrompt", "");
    assert_eq!(
        first_edit(&blanked),
        json!([{"acwSettings": {"timeoutMs": 2000}}, {"acwSettings": {"timeoutMs": 1000}}])
    );
}

#[test]
fn of_a_name_and_its_id_the_edited_one_counts() {
    let division = |id| json!({"division": {"id": id}});
    let renamed = || queues().set("q1", "division.name", "Europe");
    for csv in [renamed(), renamed().set("q1", "division.id", ""), renamed().without("division.id")] {
        assert_eq!(first_edit(&csv), json!([division("name:Europe"), division("d1")]));
    }
    let sheet = read("putRoutingQueue", queues().set("q1", "division.id", "d2").text());
    assert_eq!(edits(&sheet)[0], json!([division("d2"), division("d1")]));
    assert!(sheet.rows[0].name_hints.is_empty());
    assert_eq!(read("putRoutingQueue", renamed().set("q1", "division.id", "d2").text()).rows[0].name_hints.len(), 1);
}

#[test]
fn what_a_spreadsheet_respells_is_no_edit() {
    let level = "mediaSettings.call.serviceLevel.percentage";
    for (header, saved) in [
        ("autoAnswerOnly", "TRUE"),
        ("callingPartyNumber", "+4420"),
        ("name", "?? q1"),
        ("acwSettings.timeoutMs", "1000.0"),
        (level, "0.812345679"),
        (level, "0,8123456789012"),
    ] {
        assert_eq!(first_edit(&queues().set("q1", header, saved)), json!([{}, {}]), "{saved}");
    }
    for (header, typed) in [("autoAnswerOnly", "FALSE"), ("name", "?? q3"), (level, "0.8"), (level, "0.812345678")] {
        assert_ne!(first_edit(&queues().set("q1", header, typed))[0], json!({}), "{typed}");
    }
}

#[test]
fn rows_and_columns_may_be_moved_deleted_and_respelt() {
    let mut csv = queues().set("q2", "description", "New").without("name");
    csv.0[0].iter_mut().for_each(|header| *header = header.to_uppercase());
    csv.0.iter_mut().for_each(|row| row.reverse());
    csv.0.swap(1, 2);
    let expected = json!([{"queueId": "q2", "body": {"description": "New"}}, {"queueId": "q1", "body": {}}]);
    assert_eq!(rows(&read("putRoutingQueue", csv.text())), expected);
    let replaced = read("putRoutingQueue", queues().text().replace("OPTIONAL", "MANDATORY").replace("Home", "West"));
    assert_eq!(rows(&replaced)[1]["body"]["division"], json!({"id": "name:West"}));
}

#[test]
fn what_was_not_exported_is_sent_and_has_no_original() {
    let options = json!({"fixed": [["body.enableTranscription", "true"]], "map": [["name", "peerId"]]});
    let sheet = read_with("putRoutingQueue", queues().set("q1", "callingPartyName", "Us").text(), options);
    assert_eq!(
        edits(&sheet)[0],
        json!([{"callingPartyName": "Us", "enableTranscription": true, "peerId": "大阪 q1"}, {}])
    );
    assert_eq!(json!(sheet.rows[0].not_exported), json!(["callingPartyName", "enableTranscription", "peerId"]));
    assert_has(notes(&sheet), "no record of column \"callingPartyName\"");

    let by_item = read("putRoutingQueue", queues().set("q1", "routingRules.0.threshold", "3").text());
    assert_eq!(edits(&by_item)[0], json!([{"routingRules": [{"threshold": 3}]}, null]));
}

#[test]
fn every_cell_counts_in_a_creation_and_without_the_record() {
    let copied = read("postRoutingQueues", queues().set("q1", "name", "Copy").text());
    let ignored = read_with("putRoutingQueue", queues().text(), json!({"ignore": ["cordboard original"]}));
    let blanked = read("putRoutingQueue", queues().set("q1", "Cordboard Original", "").text());
    for sheet in [copied, ignored, blanked] {
        assert_eq!(rows(&sheet)[0]["body"]["callingPartyNumber"], "+4420");
        assert_eq!(sheet.rows[0].original, None);
    }
}

#[test]
fn a_record_that_is_damaged_or_another_rows_is_refused() {
    let record = |id| queues().get(id, "Cordboard Original").to_owned();
    for (cell, cause) in [
        (record("q1")[..40].to_owned(), "cut short or changed"),
        (record("q1").replacen("BBB", "BCB", 1), "cut short or changed"),
        ("cb2:BBB".into(), "a newer Cordboard"),
        ("Lisbon".into(), "not what an export wrote"),
        (record("q2"), "not the object that this row was exported for"),
    ] {
        let problem = only_problem(&read("putRoutingQueue", queues().set("q1", "Cordboard Original", &cell).text()));
        assert!(problem.starts_with("row 2, column") && problem.contains(cause), "{problem}");
    }
}

#[test]
fn a_sheet_of_failures_keeps_the_record() {
    let sheet = read("putRoutingQueue", queues().set("q1", "description", "New").text());
    for format in FORMATS {
        let mut file = Vec::new();
        sheet.write_failures(&[(2, "no")], format, &mut file).unwrap();
        assert_eq!(edits(&read("putRoutingQueue", file)), json!([[{"description": "New"}, {}]]));
    }
}

#[test]
fn a_record_fits_a_cell_and_holds_no_secret() {
    let long = json!({"id": "q1", "name": "A", "description": "d".repeat(30_000), "peerId": "p".repeat(30_000)});
    assert_eq!(edits(&read("putRoutingQueue", recorded(Format::Xlsx, std::slice::from_ref(&long)))), json!([[{}, {}]]));
    let edited = Csv::parse(recorded(Format::Csv, &[long])).set("q1", "name", "B").set("q1", "peerId", "p");
    let sheet = read("putRoutingQueue", edited.text());
    assert_eq!(edits(&sheet), json!([[{"name": "B", "peerId": "p"}, {"name": "A"}]]));
    assert_eq!(json!(sheet.rows[0].not_exported), json!(["peerId"]));

    let record = |item: Value| Csv::parse(recorded(Format::Csv, &[item])).0[1].pop().unwrap();
    let items: [fn(String) -> Value; 3] = [
        |secret| json!({"id": "c", "secret": secret}),
        |secret| json!({"id": "c", "list": [{"password": secret}]}),
        |secret| json!({"key": "apiKey", "value": secret}),
    ];
    for item in items {
        assert_eq!(record(item("s".repeat(30))).len(), record(item("s".repeat(300))).len());
    }
    assert_eq!(record(items[0]("1234".into())), record(items[0]("5678".into())));
}

#[test]
fn a_patch_of_a_list_leaves_out_the_rows_that_were_not_edited() {
    let members = ["u1", "u2"].map(|id| json!({"id": id, "joined": true, "ringNumber": 1}));
    let csv = Csv::parse(recorded(Format::Csv, &members)).set("u2", "ringNumber", "2");
    let sheet = read_with("patchRoutingQueueMembers", csv.text(), json!({"fixed": [["queueId", "q1"]]}));
    assert_eq!(rows(&sheet), json!([{"queueId": "q1", "body": [{"id": "u2", "ringNumber": 2}]}]));
}
