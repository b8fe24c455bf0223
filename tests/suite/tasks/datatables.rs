//! `exportDatatable` and `importDatatable`.

use serde_json::{Value, json};

use super::org::{Org, Then, column, forbidden};
use crate::support::Run;

const EXPORT: &str = "exportDatatable datatableId=name:Stores";
const IMPORT: &str = "importDatatable datatableId=name:Stores";

async fn import(org: &Org, csv: &str) -> Run {
    org.call_with(IMPORT, json!({ "csv": csv })).await
}

/// Makes the table `name`, with a column of each type, and gives the path of its rows.
async fn typed_table(org: &Org, name: &str) -> String {
    let properties = json!({
        "key": { "type": "string", "title": "Code" }, "note": { "type": "string", "maxLength": 40 },
        "rate": { "type": "number", "maximum": 1e7 }, "count": { "type": "integer", "default": 7 },
    });
    let schema = json!({ "type": "object", "required": ["key"], "properties": properties });
    format!("flows/datatables/{}/rows", org.create("flows/datatables", json!({ "name": name, "schema": schema })).await)
}

#[tokio::test]
async fn an_export_imports_as_no_write_and_into_another_table_as_the_same_rows() {
    let org = Org::new().await;
    let path = typed_table(&org, "Source").await;
    let texts = [
        "=1+1",
        "+13175550100",
        "-5",
        "@x",
        "007",
        "'007",
        "'t Hooft",
        "'90s",
        "'=x",
        "TRUE",
        " padded ",
        "1/2",
        "3 Mar",
        "1e5",
        "123456789012345",
        "<clear>",
        "[1]",
        "#N/A",
        "a,b;c",
        "say \"hi\"",
        "two\nlines",
        "大阪",
        "a/b #1?",
        "name:x",
    ];
    for (index, text) in
        texts.into_iter().map(String::from).chain((0..110).map(|number| format!("k{number}"))).enumerate()
    {
        org.api(
            "POST",
            &path,
            json!({ "key": text, "note": text, "rate": 0.0625 - index as f64 / 8.0, "count": index }),
        )
        .await;
    }
    let exported = org.ok("exportDatatable datatableId=name:Source").await;
    assert_eq!(column(&exported, "note")[..texts.len()], texts);
    org.call_with("importDatatable datatableId=name:Source deleteMissing=true", json!({ "rows": exported }))
        .await
        .exits(0);
    assert!(org.writes().is_empty());

    for format in ["csv", "xlsx"] {
        org.call(&format!("exportDatatable datatableId=name:Source --out rows.{format}")).await.exits(0);
        let rows =
            org.ok(&format!("importDatatable datatableId=name:Source csv=@rows.{format} deleteMissing=true")).await;
        assert_eq!(column(&rows, "outcome"), ["unchanged"; 134]);
        assert!(org.writes().is_empty());
        typed_table(&org, format).await;
        org.ok(&format!("importDatatable datatableId=name:{format} csv=@rows.{format}")).await;
        assert_eq!(org.ok(&format!("exportDatatable datatableId=name:{format}")).await, exported);
    }
}

#[tokio::test]
async fn a_workbook_keeps_its_row_numbers_and_must_have_one_sheet_of_cells() {
    let (org, mut workbook) = (Org::new().await, rust_xlsxwriter::Workbook::new());
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "Our stores").unwrap().write_row(2, 1, ["Store", "Priority"]).unwrap();
    sheet.write(5, 1, "007").unwrap().write(5, 2, 4).unwrap();
    workbook.add_worksheet();
    workbook.save(org.shell.path("one.xlsx")).unwrap();
    let rows = org.ok(&format!("{IMPORT} csv=@one.xlsx")).await;
    assert_eq!((&rows[0]["row"], &rows[0]["changes"]), (&json!(6), &json!("priority: 1 → 4")));

    workbook.add_worksheet().write(0, 0, "Store").unwrap();
    workbook.save(org.shell.path("two.xlsx")).unwrap();
    org.call(&format!("{IMPORT} csv=@two.xlsx")).await.exits(2).says(r#"the sheets "Sheet1", "Sheet3" may be meant"#);
}

#[tokio::test]
async fn space_around_a_cell_is_no_edit() {
    let org = Org::new().await;
    assert_eq!(
        column(&import(&org, "key, city\n007 , Indianapolis \n").await.exits(0).json(), "outcome"),
        ["unchanged"]
    );
}

#[tokio::test]
async fn json_lines_have_a_row_each() {
    let org = Org::new().await;
    let printed = org.call(&format!("{EXPORT} -o jsonl")).await.exits(0).stdout;
    assert_eq!(printed.lines().map(|line| line.parse::<Value>().unwrap()).collect::<Value>(), org.ok(EXPORT).await);
}

#[tokio::test]
async fn an_import_merges_creates_and_deletes_only_when_asked() {
    let org = Org::new().await;
    let csv = "Store,priority,City\n007,9,\n012,2,Zürich\n040,,Oslo\n031,<clear>,<empty>\n";
    let preview = org.call_with(&format!("{IMPORT} --dry-run"), json!({ "csv": csv })).await.exits(0).json();
    assert!(org.writes().is_empty());
    assert_eq!(
        column(&preview["result"], "changes"),
        ["priority: 1 → 9", "", "city: Oslo", "priority: 3 → 0; city: 大阪 → \"\""]
    );
    import(&org, csv).await.exits(0);
    assert_eq!(org.writes(), ["putFlowsDatatableRow", "postFlowsDatatableRows", "putFlowsDatatableRow"]);
    let rows = org.ok(EXPORT).await;
    assert_eq!(rows[0], json!({ "key": "007", "city": "Indianapolis", "open": true, "priority": 9 }));
    assert_eq!(rows[2], json!({ "key": "031", "city": "", "open": false, "priority": 0 }));
    assert_eq!(column(&rows, "key"), ["007", "012", "031", "a/b #1", "040"]);

    org.call(&format!("{IMPORT} csv=key deleteMissing=true")).await.exits(2).says("would empty the table");
    org.call_with(&format!("{IMPORT} deleteMissing=true"), json!({ "rows": [{ "Store": "012", "open": "no" }] }))
        .await
        .exits(0);
    assert_eq!(org.ok(EXPORT).await, json!([{ "key": "012", "city": "Zürich", "open": false, "priority": 2 }]));
}

#[tokio::test]
async fn files_as_people_save_them_read_alike() {
    let org = Org::new().await;
    let path = typed_table(&org, "Rates").await;
    for (csv, row) in [
        ("key,note,rate,count\nx,\"a,b\",1234.5,3", 2),
        ("\u{feff}Code;NOTE;Rate;Count\r\n\r\n;;;\r\nx;a,b;1.234,5;3,0\r\n", 4),
        ("sep=;\nRates, by code\n\n code ;note;rate;count;\nx ;a,b;1 234,50;3;\n\n", 4),
        ("\r\rkey\tnote\trate\tcount\rx\ta,b\t1,234.5\t 3 \r", 4),
        ("Code\ncount|rate|note|key\n3|1234,5|a,b|x\ncount|rate|note|key\n", 3),
    ] {
        let rows = org.call_with("importDatatable datatableId=name:Rates", json!({ "csv": csv })).await.exits(0).json();
        assert_eq!(column(&rows, "row"), [row.to_string()], "{csv}");
        let expected = json!([{ "key": "x", "note": "a,b", "rate": 1234.5, "count": 3 }]);
        assert_eq!(org.list(&format!("{path}?showbrief=false")).await, expected, "{csv}");
        org.api("DELETE", &format!("{path}/x"), Value::Null).await;
    }
    for (cells, cause) in [
        ("\"1,234\",", "could be 1234 or 1.234"),
        ("1e9,", "at most 10000000"),
        ("inf,", "a number"),
        (format!(",{}", "n".repeat(41)).as_str(), "at most 40"),
    ] {
        org.call_with("importDatatable datatableId=name:Rates", json!({ "csv": format!("key,rate,note\nx,{cells}") }))
            .await
            .exits(2)
            .says(cause);
    }
}

#[tokio::test]
async fn every_row_is_checked_before_the_first_write() {
    let org = Org::new().await;
    for (csv, cause) in [
        ("key,priority\na,1\n\nb,high\nc,1.5", "row 4: priority has \"high\", which is not a whole number; row 5"),
        ("key,open\na,yes\nb,maybe", "row 3: open has \"maybe\", which is not yes or no"),
        ("key,town\na,Oslo", "no column \"town\"; its columns are key (Store), city"),
        ("key,city,City\na,b,c", "two columns"),
        ("city\nOslo", "no header row names the column key (Store)"),
        ("key,city\na,x\na,y", "row 3 has the key a, as row 2 does"),
        ("key,city\na,x\n,y", "row 3: it has no key"),
        ("key,city\na,x\nb,Paris, Texas", "row 3 has \" Texas\" under no header"),
        ("key,city\na,x\nb,\"Oslo\nc,Rome", "row 3 has a quote that is not closed"),
        ("key,city\na,x\nb,#N/A", "error of a formula"),
        ("key,city\na,x\n7,Indianapolis", "looks like 007"),
        ("key,city\na,x\n..,y", "no route can name"),
        ("key\nx\0", "neither CSV nor an xlsx"),
        ("key,priority,city\na,1,x\nb,2,y\nTotal,3,", "row 4: it looks like a row of totals"),
        ("key,city\n4.42E+11,x", "last digits Excel has dropped"),
        (" \n", "give csv"),
    ] {
        import(&org, csv).await.exits(2).says(cause);
        assert!(org.writes().is_empty(), "{csv}");
    }
}

#[tokio::test]
async fn a_refused_row_does_not_stop_the_rest_but_five_and_no_success_do() {
    let org = Org::new().await;
    org.hook(|sent| if sent.body["key"] == "b" { forbidden() } else { Then::Pass });
    assert_eq!(
        column(&import(&org, "key\na\nb\nc").await.exits(4).says("[Stores, b]").json(), "outcome"),
        ["done", "failed", "done"]
    );

    org.writes();
    org.hook(|sent| if sent.name == "postFlowsDatatableRows" { forbidden() } else { Then::Pass });
    import(
        &org,
        "key
d
e
f
g
h
i
j
k",
    )
    .await
    .says("It stopped early");
    assert_eq!(org.writes().len(), 5);
}
