//! Data tables, whose rows must fit the table's own schema, and their CSV import and export.

use serde_json::{Map, Value, json};

use crate::call::Call;
use crate::collections::DATATABLES;
use crate::error::{Answer, ApiError, bad_request, conflict};
use crate::generic::page;
use crate::job_output::JobOutput;
use crate::store::Address;
use crate::value::ValueExt;

/// Columns can only be added.
pub fn check_schema(_: &mut Call<'_>, old: &Value, table: &mut Value) -> Answer<()> {
    let (columns, invalid) = (table.at("schema.properties"), bad_request("flows.datatables.schema.exception"));
    invalid.when(!columns["key"].is_object(), "A data table needs a schema with a property named key.")?;
    for (name, column) in old.at("schema.properties").members() {
        bad_request("flows.datatables.cannot.remove.fields")
            .when(columns[name].is_null(), &format!("The column \"{name}\" cannot be removed."))?;
        invalid.when(
            columns[name]["type"] != column["type"],
            &format!("The type of the column \"{name}\" cannot change."),
        )?;
    }
    Ok(())
}

fn rows_path(table: &Value) -> String {
    format!("{}/rows", Address::new(DATATABLES, table["id"].text()).path())
}

fn table(call: &Call<'_>) -> Answer {
    call.org().require(DATATABLES, &call.argument(0))
}

/// Only the key, unless `showbrief=false`.
fn show(call: &Call<'_>, table: &Value, row: Value) -> Value {
    if call.flag("showbrief") == Some(false) { with_defaults(table, row) } else { json!({ "key": row["key"] }) }
}

fn defaults(table: &Value) -> Map<String, Value> {
    let columns = table.at("schema.properties").members();
    columns.filter_map(|(name, column)| Some((name.clone(), column.get("default")?.clone()))).collect()
}

/// A row has no cell for a column that was added after it.
fn with_defaults(table: &Value, row: Value) -> Value {
    let mut whole = Value::Object(defaults(table));
    whole.merge(row);
    whole
}

/// The row with the columns' defaults added.
fn checked_row(table: &Value, given: &Value) -> Answer {
    let columns = table.at("schema.properties");
    if given["key"].text().is_empty() {
        return Err(ApiError::bad_request("A row needs a key, as text."));
    }
    let mut row = defaults(table);
    for (name, value) in given.members().filter(|(_, value)| !value.is_null()) {
        let column =
            columns.get(name).ok_or_else(|| ApiError::bad_request(format!("The table has no column \"{name}\".")))?;
        let fits = match column["type"].text() {
            "string" => value.is_string(),
            "boolean" => value.is_boolean(),
            "integer" => value.is_i64() || value.is_u64(),
            "number" => value.is_number(),
            _ => true,
        };
        if !fits {
            return Err(ApiError::bad_request(format!("The column \"{name}\" takes the type {}.", column["type"])));
        }
        row.insert(name.clone(), value.clone());
    }
    match table.at("schema.required").texts().into_iter().find(|name| !row.contains_key(name)) {
        Some(name) => Err(ApiError::bad_request(format!("The column \"{name}\" is required."))),
        None => Ok(row.into()),
    }
}

pub fn rows(call: &mut Call<'_>) -> Answer {
    let (table, rows) = (table(call)?, call.org().collection(&call.path()));
    page::of_positions(call, rows.all(), |position| show(call, &table, rows.read(position)))
}

pub fn row(call: &mut Call<'_>) -> Answer {
    Ok(show(call, &table(call)?, call.target()?))
}

pub fn add_row(call: &mut Call<'_>) -> Answer {
    let row = checked_row(&table(call)?, &call.body)?;
    let address = Address::new(&call.path(), row["key"].text());
    if call.org().collection(&address.collection).contains(&address.id) {
        return Err(conflict("flows.datatables.not.unique")
            .error(format!("The table already has a row with the key {}.", row["key"])));
    }
    call.save(&address, &row);
    Ok(row)
}

pub fn replace_row(call: &mut Call<'_>) -> Answer {
    let (old, row) = (call.target()?, checked_row(&table(call)?, &call.body)?);
    if row["key"] != old["key"] {
        return Err(ApiError::bad_request("The key in the body must be the one in the path."));
    }
    call.save(&call.address(), &row);
    Ok(row)
}

pub fn remove_row(call: &mut Call<'_>) -> Answer {
    call.delete(&call.address()).ok_or_else(|| ApiError::not_found(&call.path()))
}

pub fn export(call: &mut Call<'_>) -> Answer<JobOutput> {
    let table = table(call)?;
    let mut columns: Vec<(&String, &Value)> = table.at("schema.properties").members().collect();
    columns.sort_by_key(|(name, column)| (*name != "key", column["displayOrder"].as_u64()));
    let rows = call.org().collection(&rows_path(&table));
    let cells =
        |row: Value| columns.iter().map(|(name, _)| row.get(name).map(Value::plain).unwrap_or_default()).collect();
    let header: Vec<String> = columns.iter().map(|(name, _)| (*name).clone()).collect();
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in std::iter::once(header).chain(rows.values().map(|row| cells(with_defaults(&table, row)))) {
        writer.write_record(record).expect("records of one length go into a Vec");
    }
    let file = Some(("text/csv", writer.into_inner().expect("a Vec takes any write")));
    Ok(JobOutput { file, fields: json!({ "countRecordsProcessed": rows.all().len() }), ..JobOutput::default() })
}

/// An import has nothing to do until its file comes. See [`import`].
pub fn awaiting_upload(_: &mut Call<'_>) -> Answer<JobOutput> {
    Ok(JobOutput::default())
}

/// The outcome of the job at this address, if it is a data table's import.
pub fn import(call: &mut Call<'_>, job: &Address, request: &Value, file: &[u8]) -> Option<JobOutput> {
    let id = job.collection.strip_prefix(DATATABLES)?.strip_suffix("/import/jobs")?.trim_start_matches('/');
    let table = call.org().get(DATATABLES, id)?;
    let rows = match read_csv(&table, file) {
        Ok(rows) => rows,
        Err(message) => {
            let fields = json!({ "errorInformation": { "message": message, "code": "bad.request", "status": 400 } });
            return Some(JobOutput { fields, failed: true, ..JobOutput::default() });
        }
    };
    let (path, given) = (rows_path(&table), rows.len());
    let rows: Vec<Value> = rows.iter().filter_map(|row| checked_row(&table, row).ok()).collect();
    let keys: std::collections::HashSet<&str> = rows.iter().map(|row| row["key"].text()).collect();
    let is_dropped = |key: &&str| request["importMode"] == "ReplaceAll" && !keys.contains(key);
    let held = call.org().collection(&path).entries().map(|(key, _)| key);
    let dropped: Vec<Address> = held.filter(is_dropped).map(|key| Address::new(&path, key)).collect();
    dropped.iter().rev().for_each(|address| drop(call.delete(address)));
    rows.iter().for_each(|row| call.save(&Address::new(&path, row["key"].text()), row));
    let fields = json!({
        "countRecordsUpdated": rows.len(), "countRecordsDeleted": dropped.len(), "countRecordsFailed": given - rows.len(),
    });
    Some(JobOutput { fields, ..JobOutput::default() })
}

/// A header may be a column's name or its title.
fn read_csv(table: &Value, file: &[u8]) -> Result<Vec<Value>, String> {
    let unreadable = |error: csv::Error| format!("The file is not comma-separated UTF-8: {error}.");
    let mut reader = csv::Reader::from_reader(file);
    let column = |header: &str| {
        let columns = || table.at("schema.properties").members();
        let found = columns()
            .find(|(name, _)| *name == header)
            .or_else(|| columns().find(|(_, column)| column["title"] == header));
        found.ok_or_else(|| format!("The table has no column \"{header}\"."))
    };
    let columns = reader.headers().map_err(unreadable)?.iter().map(column).collect::<Result<Vec<_>, _>>()?;
    if !columns.iter().any(|(name, _)| *name == "key") {
        return Err("The file has no column for the key.".into());
    }
    let cell = |((name, column), text): (&(&String, &Value), &str)| {
        let typed = || serde_json::from_str(&text.to_lowercase()).ok().or(text.is_empty().then_some(Value::Null));
        ((*name).clone(), (column["type"] != "string").then(typed).flatten().unwrap_or_else(|| text.into()))
    };
    let row = |record: csv::StringRecord| Value::Object(columns.iter().zip(&record).map(cell).collect());
    reader.records().map(|record| record.map(row).map_err(unreadable)).collect()
}
