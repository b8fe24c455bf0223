//! An export reads back, with no option, as the JSON that it was made from.

use cordboard::{Call, Client, Connection, Credentials, Params};
use cordboard_registry::{Descriptor, Registry, Shape, ShapeKind, placeholders};
use cordboard_sandbox::{CLIENT_ID, CLIENT_SECRET, Sandbox};
use cordboard_sheets::read::{Options, Sheet};
use cordboard_sheets::write::Format;
use http::Method;
use serde_json::{Value, json};

use super::{FORMATS, exported, problems, read, read_with, rows};

/// Each PUT and PATCH of one object.
fn edits() -> Vec<std::sync::Arc<Descriptor>> {
    let mut all = Registry::linked().unwrap().all();
    all.retain(|own| matches!(own.method, Some(Method::PUT | Method::PATCH)) && own.path.ends_with('}'));
    all.retain(|own| own.body().is_some_and(|body| !body.shape.properties().is_empty()));
    all
}

/// Whether all that was read is in the item, where an id may stand for the object that has it.
fn is_within(read: &Value, item: &Value) -> bool {
    match (read, item) {
        (Value::Object(fields), _)
            if !item.is_object() && fields.len() == 1 && fields.keys().all(|key| key.starts_with("value")) =>
        {
            fields.values().all(|wrapped| is_within(wrapped, item))
        }
        (Value::Object(fields), _) => fields.iter().all(|(key, field)| {
            let by_id = key.strip_suffix("Id").filter(|_| item.get(key).is_none());
            is_within(field, &item[by_id.unwrap_or(key)])
        }),
        (Value::String(_), Value::Object(_)) => *read == item["id"],
        (Value::Number(_), Value::Number(_)) => read.as_f64() == item.as_f64(),
        _ => read == item,
    }
}

fn faults(edit: &Descriptor, items: &[Value], format: Format) -> Vec<String> {
    let names: Vec<&str> = placeholders(&edit.path).collect();
    let others = edit.params.iter().filter(|own| own.required && own.key != "body" && Some(&&*own.key) != names.last());
    let mut options = Options::default();
    options.fixed =
        others.map(|param| (param.key.clone(), full(&param.shape, 1).to_string().replace('"', ""))).collect();
    let sheet = Sheet::read(&exported(format, items), edit, &options).unwrap();
    let mut faults = problems(&sheet);
    let kind = Registry::linked().unwrap().kinds().of_operation(edit);
    let rules = kind.iter().flat_map(|(kind, _)| kind.write_rules());
    let never_sent: Vec<&str> = rules
        .flat_map(|rule| if let cordboard_registry::WriteRule::NeverSend(fields) = rule { *fields } else { &[] })
        .copied()
        .collect();
    // Such as a PATCH that takes a list of changes: an export has nothing that it can set.
    if !edit.body().unwrap().shape.properties().iter().any(|field| !field.read_only && !items[0][&field.name].is_null())
    {
        faults.retain(|fault| !fault.starts_with("Missing the required parameter \""));
    }
    for (row, item) in sheet.rows.iter().zip(items).filter(|_| sheet.problems.is_empty()) {
        let params = serde_json::to_value(&row.params).unwrap();
        let writable = edit.body().unwrap().shape.properties().iter().filter(|field| !field.read_only);
        let is_given = |name: &&str| !item[name].is_null() && item[name] != "" && !item[name].is_object();
        let lost = writable
            .map(|field| field.name.as_str())
            .filter(is_given)
            .filter(|name| !never_sent.contains(name))
            .filter(|name| params["body"].get(name).or(params.get(name)).is_none());
        faults.extend(lost.map(|name| format!("{name} is lost")));
        let changed =
            params["body"].as_object().unwrap().iter().filter(|(key, field)| !is_within(&json!({*key: field}), item));
        faults.extend(changed.map(|(key, field)| format!("{key}: {} became {field}", item[key])));
    }
    faults.into_iter().take(3).map(|fault| format!("{} as {format:?}: {fault}", edit.name)).collect()
}

#[tokio::test]
async fn the_sandboxs_lists_read_back() {
    let registry = Registry::linked().unwrap();
    let sandbox = Sandbox::new(registry.clone(), Default::default()).unwrap();
    let mut connection = Connection::at("http://127.0.0.1", Credentials::client(CLIENT_ID, CLIENT_SECRET));
    connection.allow_http = true;
    let client = Client::builder(connection).with_transport(sandbox.service()).build().unwrap();
    let (mut found, mut tried) = (Vec::new(), Vec::new());
    for edit in edits() {
        let Some(list) = registry.at_route(&Method::GET, edit.path.rsplit_once('/').unwrap().0) else { continue };
        let Ok(reply) = client.execute(Call::new(&list.name, Params::new())).await else { continue };
        let page: Value = reply.json().unwrap().decode().unwrap();
        let Some(items) =
            page["entities"].as_array().filter(|items| items.first().is_some_and(|own| own["id"].is_string()))
        else {
            continue;
        };
        found.extend(FORMATS.into_iter().flat_map(|format| faults(&edit, items, format)));
        tried.push(edit.name.clone());
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
    assert!(
        ["patchUser", "putRoutingQueue", "putGroup"].iter().all(|name| tried.contains(&name.to_string())),
        "{tried:?}"
    );
}

/// A value with every field that its shape declares, down to a depth.
fn full(shape: &Shape, depth: usize) -> Value {
    match (&shape.kind, shape.format.as_deref()) {
        (ShapeKind::Text, Some("date-time")) => json!("2026-04-03T10:00:05.5Z"),
        (ShapeKind::Text, Some("local-date-time")) => json!("2026-04-03T10:00:00"),
        (ShapeKind::Text, Some("date")) => json!("2026-04-03"),
        (ShapeKind::Text, Some("local-time")) => json!("10:00:00"),
        (ShapeKind::Text, Some("year-month")) => json!("2026-04"),
        (ShapeKind::Text | ShapeKind::Any, _) => json!(shape.values.first().map_or("007", String::as_str)),
        (ShapeKind::Boolean, _) => json!(false),
        (ShapeKind::Integer, _) => json!(1000),
        (ShapeKind::Number, _) => json!(1.234),
        _ if depth == 0 => Value::Null,
        (ShapeKind::List(item), _) => json!([full(item, depth - 1)]),
        (ShapeKind::Map(value), _) => json!({"a.b c": full(value, depth - 1)}),
        _ => shape.properties().iter().map(|field| (field.name.clone(), full(&field.shape, depth - 1))).collect(),
    }
}

#[test]
fn every_edit_takes_an_export_that_has_every_field() {
    let (registry, mut found, mut tried) = (Registry::linked().unwrap(), Vec::new(), 0);
    // These take a field in another form than their GET gives it.
    let respelt = ["patchAlertingAlert", "patchConversationsCall", "patchTaskmanagementWorktype"];
    for edit in edits().into_iter().filter(|edit| !respelt.contains(&edit.name.as_str())) {
        let output = registry.at_route(&Method::GET, &edit.path).and_then(|get| get.output.clone());
        let Some(item) = output.map(|shape| full(&shape, 3)).filter(|item| item["id"].is_string()) else { continue };
        found.extend(faults(&edit, &[item], Format::Csv));
        tried += 1;
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
    assert!(tried > 150, "{tried}");
}

#[test]
fn any_text_comes_back_to_the_letter() {
    let pieces = [
        "'", "=", "+", "-", "@", " ", "\t", "\r", "\n", "\"", ",", ";", "0", "7", "E+11", "4.42", "/", "<clear>",
        "<empty>", "true", "null", "[", "]", "{}", "é", "😀", "_x000D_", "\u{1}", "\\", ".", "a", "\u{a0}", "&lt;",
    ];
    let mut random = fastrand::Rng::with_seed(6);
    let mut text = || (0..random.usize(1..5)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>();
    let texts: Vec<String> =
        std::iter::repeat_with(&mut text).filter(|own| !own.trim().is_empty()).take(3000).collect();
    let user = |own: &String| json!({"id": "u1", "title": own, "certifications": [own, "b"]});
    for format in FORMATS {
        let read = rows(&read("patchUser", exported(format, &texts.iter().map(user).collect::<Vec<_>>())));
        for (index, own) in texts.iter().enumerate() {
            assert_eq!(read[index]["body"], json!({"title": own, "certifications": [own, "b"]}), "{format:?}");
        }
    }
}

#[test]
fn a_data_tables_rows_come_back_with_their_types() {
    let row = json!({
        "key": "007", "=sum": 1.5, "v1.2": "true", "open": false, "phone": "+4420", "json": "[1]",
        "big": 12345678901234567890_u64, "nested": {"list": ["a"]},
    });
    for format in FORMATS {
        let file = exported(format, std::slice::from_ref(&row));
        let sheet = read_with("putFlowsDatatableRow", file, json!({"fixed": [["datatableId", "t1"]]}));
        assert_eq!(rows(&sheet), json!([{"datatableId": "t1", "rowId": "007", "body": row}]), "{format:?}");
    }
}
