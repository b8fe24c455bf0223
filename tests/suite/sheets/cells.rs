//! What type each cell takes.

use cordboard_registry::Remedy;
use cordboard_sheets::read::Sheet;
use serde_json::{Value, json};

use super::{FORMATS, only_problem, problems, read, read_with, rows};
use crate::support::assert_has;

const NUMBER: &str = "mediaSettings.call.serviceLevel.percentage";
const WHOLE: &str = "acwSettings.timeoutMs";

/// A queue for each cell, in a file with semicolons.
fn queues(column: &str, cells: &[&str], mut options: Value) -> Sheet {
    options.as_object_mut().unwrap().entry("timeZone").or_insert("UTC".into());
    let lines: String = cells.iter().map(|cell| format!("q1;{cell}\n")).collect();
    read_with("putRoutingQueue", format!("id;{column}\n{lines}"), options)
}

#[track_caller]
fn values(column: &str, cells: &[&str], options: Value) -> Value {
    let pointer = format!("/body/{}", column.replace('.', "/"));
    rows(&queues(column, cells, options)).as_array().unwrap().iter().map(|row| row.pointer(&pointer).cloned()).collect()
}

#[test]
fn blank_leaves_alone_and_markers_clear() {
    let sheet =
        read("patchUser", "id,title,department,name,certifications,state\nu1,<clear>,<empty>,null,<empty>, \nu2,,,,,");
    let cleared = json!({"title": null, "department": "", "name": "null", "certifications": []});
    assert_eq!(rows(&sheet), json!([{"userId": "u1", "body": cleared}, {"userId": "u2", "body": {}}]));
}

#[test]
fn booleans_enums_and_lists_are_read_as_typed() {
    assert_eq!(values("autoAnswerOnly", &["Yes", "n", "TRUE", "0"], json!({})), json!([true, false, true, false]));
    assert_eq!(values("acwSettings.wrapupPrompt", &["mandatory timeout"], json!({})), json!(["MANDATORY_TIMEOUT"]));
    let sheet = read("patchUser", "id,certifications\nu1,\"a, b\"\nu2,\"a, b; c\"\nu3,\"[\"\"x;y\"\"]\"");
    let lists: Vec<Value> = (0..3).map(|row| rows(&sheet)[row]["body"]["certifications"].clone()).collect();
    assert_eq!(json!(lists), json!([["a", "b"], ["a, b", "c"], ["x;y"]]));
    let unlisted = read("patchUser", "id,state\nu1,activ\nu2,activ");
    assert_has(super::notes(&unlisted), "Row 2 and 1 more: body.state is not one of the listed values");
}

#[test]
fn numbers_take_either_decimal_mark_and_doubt_is_refused() {
    assert_eq!(values(NUMBER, &["0,8", "1.234,5", "1,234", "-2"], json!({})), json!([0.8, 1234.5, 1.234, -2]));
    assert_eq!(values(WHOLE, &["1,234", "30 000", "5.0", "007"], json!({})), json!([1234, 30000, 5, 7]));
    assert_eq!(values(WHOLE, &["1.200E+03"], json!({})), json!([1200]));
    assert_eq!(values(NUMBER, &["1.234"], json!({"decimal": "comma"})), json!([1234]));
    for (column, cell) in [(NUMBER, "1.234"), (WHOLE, "20,000")] {
        let sheet = queues(column, &[cell], json!({}));
        assert_has(only_problem(&sheet), "could be");
        assert_eq!(sheet.problems[0].remedy, Some(Remedy::ChooseDecimalMark));
    }
    assert_has(only_problem(&queues(WHOLE, &["1.5"], json!({}))), "is not a whole number");
    assert_has(only_problem(&queues(NUMBER, &["NaN"], json!({}))), "is not a number");
}

#[test]
fn dates_are_read_in_the_usual_spellings() {
    let spellings = [
        "2026-04-03",
        "2026/4/3",
        "3 April 2026",
        "Apr 3rd, 2026",
        "03-Apr-26",
        "Fri, 3 Apr 2026",
        "20260403",
        "46115",
    ];
    assert_eq!(values("dateCreated", &spellings, json!({})), json!(vec!["2026-04-03T00:00:00.000Z"; spellings.len()]));
    let times = ["2026-04-03 14:30", "3 Apr 2026 2:30 PM", "2026-04-03 16:30:00 +02:00", "2026-04-03T14:30:00"];
    assert_eq!(values("dateCreated", &times, json!({})), json!(vec!["2026-04-03T14:30:00.000Z"; times.len()]));
    assert_eq!(values("dateCreated", &["2026-04-03T14:30:05.5Z"], json!({})), json!(["2026-04-03T14:30:05.5Z"]));
    let lisbon = json!({"timeZone": "Europe/Lisbon"});
    assert_eq!(values("dateCreated", &["2026-04-03 14:30"], lisbon.clone()), json!(["2026-04-03T13:30:00.000Z"]));
    assert_has(only_problem(&queues("dateCreated", &["2026-10-25 01:30"], lisbon)), "twice or never");
    assert_has(only_problem(&queues("dateCreated", &["31/02/2026"], json!({}))), "is not a date");
}

#[test]
fn an_ambiguous_date_is_settled_by_its_column_or_the_flag() {
    let sheet = queues("dateCreated", &["03/04/2026"], json!({}));
    assert_has(only_problem(&sheet), "row 2, column \"dateCreated\": \"03/04/2026\" is ambiguous");
    assert_has(only_problem(&sheet), "is ambiguous");
    assert_eq!(sheet.problems[0].remedy, Some(Remedy::ChooseDateOrder));
    assert_eq!(serde_json::to_value(&sheet.problems[0]).unwrap()["option"], "dateOrder");
    assert_eq!(values("dateCreated", &["03/04/2026"], json!({"dateOrder": "mdy"}))[0], "2026-03-04T00:00:00.000Z");
    assert_eq!(values("dateCreated", &["03/04/2026", "25/04/2026"], json!({}))[0], "2026-04-03T00:00:00.000Z");
    only_problem(&queues("dateCreated", &["03/04/2026", "25/04/2026", "04/25/2026"], json!({})));
    assert_has(
        only_problem(&queues("dateCreated", &["25/04/2026"], json!({"dateOrder": "mdy"}))),
        "the order that was chosen",
    );
}

#[test]
fn a_number_that_excel_shortened_is_refused() {
    for (column, cell) in [("callingPartyNumber", "4.42E+11"), ("callingPartyNumber", "4,42E+11"), (WHOLE, "1E+12")] {
        assert_has(only_problem(&queues(column, &[cell], json!({}))), "Excel has dropped");
    }
}

#[test]
fn every_problem_of_every_row_is_listed() {
    let sheet = read("patchUser", "User Email,acdAutoAnswer,version\na@x.org,maybe,x\n\n,yes,1\nb@x.org,no,2");
    assert_eq!(
        problems(&sheet),
        [
            "row 2, column \"acdAutoAnswer\": \"maybe\" is not yes or no (nor true or false)",
            "row 2, column \"version\": \"x\" is not a whole number",
            "row 4, column \"User Email\": Missing the required parameter \"userId\" when calling patchUser",
        ]
    );
    assert_eq!(sheet.rows.iter().map(|row| row.number).collect::<Vec<_>>(), [5]);
    assert_has(only_problem(&read("patchUser", "id,title\n..,x")), "row 2, column \"id\": parameter \"userId\"");
}

#[test]
fn failures_read_back_as_they_were_given() {
    let file = format!(
        "Report\nid;description;callingPartyNumber;{NUMBER};name\nq1;a;1;1;a\nq2;=1+1;+4420;-0,5;<clear>\nq3;'007;007;2;'<clear>"
    );
    let sheet = read("putRoutingQueue", file);
    for format in FORMATS {
        let (mut first, mut second) = (Vec::new(), Vec::new());
        sheet.write_failures(&[(4, "=no"), (5, "não")], format, &mut first).unwrap();
        let again = read("putRoutingQueue", &first);
        assert_eq!(rows(&again).as_array().unwrap()[..], rows(&sheet).as_array().unwrap()[1..]);
        assert_eq!(again.columns[5].sample.as_deref(), Some("=no"));
        assert!(!String::from_utf8_lossy(&first).contains(";=") || format != FORMATS[0]);
        again.write_failures(&[(2, "still")], format, &mut second).unwrap();
        assert_eq!(read("putRoutingQueue", second).columns.len(), 6);
    }
}

#[test]
fn a_failed_formula_is_no_value_in_csv_either() {
    let problem = only_problem(&read("patchUser", "userId,title\nu1,#N/A\n"));
    assert!(problem.contains("the error of a formula"), "{problem}");
    let file = super::exported(cordboard_sheets::write::Format::Csv, &[json!({"id": "u1", "title": "#N/A"})]);
    assert_eq!(rows(&read("patchUser", file))[0]["body"]["title"], "#N/A");
}

#[test]
fn an_exponent_is_refused_only_where_digits_are_gone() {
    let sheet = read("patchUser", "userId,version\nu1,5E+00\nu2,1.25E+02\n");
    assert_eq!(
        rows(&sheet),
        json!([{"userId": "u1", "body": {"version": 5}}, {"userId": "u2", "body": {"version": 125}}])
    );
    assert!(only_problem(&read("patchUser", "userId,version\nu1,4.42E+11\n")).contains("Excel has dropped"));
}

#[test]
fn a_last_row_of_totals_is_refused() {
    let start = "name,description,acwSettings.timeoutMs\nA,First,1000\n";
    let problem = only_problem(&read("postRoutingQueues", format!("{start}Total,,1000\n")));
    assert!(problem.starts_with("row 3: it looks like a row of totals"), "{problem}");
    assert_eq!(rows(&read("postRoutingQueues", format!("{start}Total,Fuel cards,1000\n")))[1]["body"]["name"], "Total");
}

#[test]
fn totals_that_fill_their_row_are_told_by_their_sum() {
    let read = |last: &str| read("postRoutingQueues", format!("name,acwSettings.timeoutMs\nA,1000\nB,2000\n{last}"));
    for last in ["Total,3000", "Total (2 queues),3000", "TOTAL:,", "Total,3000\n```"] {
        assert_has(only_problem(&read(last)), "row 4: it looks like a row of totals");
    }
    for last in ["Total,5000", "Total Rewards,"] {
        assert_eq!(rows(&read(last)).as_array().unwrap().len(), 3, "{last}");
    }
}

#[test]
fn a_date_settles_the_order_of_its_own_column_only() {
    let sheet = read("postArchitectSchedules", "name,start,end\nA,25/04/2026,03/05/2026");
    assert_has(
        super::notes(&sheet),
        "Column \"start\" has dates with the day first, so that column's dates are read so.",
    );
    assert_has(only_problem(&sheet), "column \"end\": \"03/05/2026\" is ambiguous");
}

#[tokio::test]
async fn a_departure_from_the_schema_is_told_once() {
    let org = crate::tasks::org::Org::new().await;
    org.shell.write("pools.csv", "startPhoneNumber,endPhoneNumber\n+13175559000,+13175559010");
    let run = org.run("bulk postTelephonyProvidersEdgesDidpools pools.csv --apply").await.exits(0);
    assert_eq!(run.stderr.matches("body.name is required").count(), 1, "{}", run.stderr);
}
