//! The small tables of the users, queues and codes that the others name. One that is deleted keeps its last known row.

use std::collections::BTreeMap;
use std::path::Path;

use cordboard_executor::{Client, Error};
use cordboard_registry::JsonRef;

use crate::table_file::{Format, TableFile};
use crate::tables::Names;

pub const STEM: &str = "all";

type Rows = BTreeMap<String, Vec<Option<String>>>;

/// Reads what the org has now for each id of `rows`.
pub async fn refresh(client: &Client, names: &Names, rows: &mut Rows) -> Result<(), Error> {
    if rows.is_empty() {
        return Ok(());
    }
    let mut objects = client.objects(names.kind, &[]);
    while let Some(object) = objects.try_next().await? {
        let text = |field: &&str| object.view().at(field).and_then(JsonRef::as_scalar).map(String::from);
        if let Some(row) = text(&"id").and_then(|id| rows.get_mut(&id)) {
            *row = names.fields.iter().map(text).collect();
        }
    }
    let kind = client.registry().kinds().get(names.kind)?;
    for (id, row) in rows.iter_mut().filter(|(id, _)| kind.is_system_id(id)) {
        *row = vec![Some(id.clone())];
    }
    Ok(())
}

pub fn write(folder: &Path, format: Format, names: &Names, rows: &Rows) -> Result<(), Error> {
    let mut file = TableFile::create(format.path(folder, &names.table, STEM), &names.table, format)?;
    for (id, row) in rows {
        let known = (0..names.fields.len()).map(|place| row.get(place)?.as_ref());
        let cells =
            [Some(id)].into_iter().chain(known).map(|text| Some(serde_json::Value::from(text?.as_str()).to_string()));
        file.write(Vec::from_iter(cells).iter().map(Option::as_deref))?;
    }
    file.finish()
}
