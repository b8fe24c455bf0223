//! Types the cells of a body that is a free map by its parent's own schema, as a data table's row is by its table's.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use cordboard_executor::{Client, Error};
use cordboard_registry::{Descriptor, Json, JsonKind, JsonRef, ObjectView, Params, Remedy, ShapeKind};
use cordboard_sheets::read::ScalarType;
use cordboard_sheets::{Numeral, Row};
use tokio::sync::OnceCell;

use crate::sync::lock;
use crate::{calls, read};

pub struct ParentSchemas {
    parent: ObjectView,
    known: Mutex<HashMap<String, Arc<OnceCell<Json>>>>,
}

impl ParentSchemas {
    pub fn of(client: &Client, write: &Descriptor) -> Option<Self> {
        let is_free =
            matches!(&write.body()?.shape.kind, ShapeKind::Map(value) if matches!(value.kind, ShapeKind::Any));
        let kinds = client.registry().kinds();
        let (kind, _) = kinds.of_operation(write).filter(|_| is_free)?;
        let parent = kinds.scope_kind(&kind, kind.scope.last()?)?;
        let mut parent = ObjectView::at(client.registry(), &parent.get.as_ref()?.path)?;
        parent.shape.property("schema")?;
        parent.expand("schema");
        Some(Self { parent, known: Mutex::default() })
    }

    async fn parent(&self, client: &Client, params: &Params) -> Result<Json, Error> {
        let cell = lock(&self.known).entry(self.parent.address(params)).or_default().clone();
        let read = async || match read::object(client, &self.parent, params).await {
            // The write will then say what is wrong, if anything is.
            Err(error) if read::is_unreadable(&error) => Ok(Json::null()),
            read => read,
        };
        cell.get_or_try_init(read).await.cloned()
    }

    pub async fn apply(&self, client: &Client, mut params: Params, numerals: &[Numeral]) -> Result<Params, Error> {
        let parent = self.parent(client, &params).await?;
        let columns = parent.view().at("schema.properties").and_then(JsonRef::members);
        let (Some(columns), Some(cells)) = (columns, params.at("body").and_then(JsonRef::members)) else {
            return Ok(params);
        };
        let typed = cells.into_iter().map(|(header, cell)| typed(&columns, &header, cell, numerals));
        let body = Json::object(typed.collect::<Result<Vec<_>, _>>()?);
        params.set("body", body);
        Ok(params)
    }
}

/// The schema that a write's parent gives its body, as a data table does its rows. `params` may have names.
pub async fn read_body_schema(client: &Client, operation: &str, params: &Params) -> Result<Option<Json>, Error> {
    let Some(schemas) = ParentSchemas::of(client, &*client.registry().get(operation)?) else { return Ok(None) };
    let ids = calls::ids_for(&schemas.parent.get, &schemas.parent.route, |name| params.get(name).cloned());
    let ids = client.resolve(&schemas.parent.get.name, ids).await?;
    Ok(schemas.parent(client, &ids).await?.view().at("schema").map(JsonRef::to_owned))
}

/// Types each row's body by that schema. `ids` fill the write's path.
pub async fn type_by_parent(client: &Client, write: &Descriptor, ids: &Params, rows: &mut [Row]) -> Result<(), Error> {
    let Some(schemas) = ParentSchemas::of(client, write) else { return Ok(()) };
    for row in rows {
        let params = ids.clone().with("body", row.params.get("body").cloned().unwrap_or_default());
        let typed = schemas.apply(client, params, &row.numerals).await;
        row.params = typed.map_err(|error| error.during(format!("row {}", row.number)))?;
    }
    Ok(())
}

fn typed(
    columns: &[(std::borrow::Cow<'_, str>, JsonRef<'_>)],
    header: &str,
    cell: JsonRef<'_>,
    numerals: &[Numeral],
) -> Result<(String, Json), Error> {
    let letters = |text: &str| text.to_lowercase().replace([' ', '_'], "");
    let is_called = |text: &str| letters(text) == letters(header);
    let by_key =
        columns.iter().find(|(key, _)| key == header).or_else(|| columns.iter().find(|(key, _)| is_called(key)));
    let by_title = || {
        columns
            .iter()
            .find(|(_, column)| column.at("title").and_then(JsonRef::as_str).is_some_and(|title| is_called(&title)))
    };
    let Some((key, column)) = by_key.or_else(by_title) else {
        let keys: Vec<&str> = columns.iter().map(|(key, _)| &**key).collect();
        let cause = format!("column \"{header}\" is not one of the table's ({})", keys.join(", "));
        return Err(Error::refused(cause).with_remedy(Remedy::IgnoreColumn(header.into())));
    };
    let wanted = column.at("type").and_then(JsonRef::as_str).and_then(|name| ScalarType::from_schema(&name));
    let Some(wanted) = wanted.filter(|_| !cell.is_null()) else { return Ok((key.to_string(), cell.to_owned())) };
    if let Some(numeral) = numerals.iter().find(|own| own.key == header && wanted != ScalarType::Boolean) {
        let value = match wanted {
            ScalarType::Integer => numeral.whole.clone(),
            ScalarType::Number => numeral.number.clone(),
            _ => Ok(numeral.text.as_str().into()),
        };
        return value.map(|value| (key.to_string(), value)).map_err(|(cause, remedy)| {
            let error = Error::refused(format!("column \"{header}\": \"{}\" {cause}", numeral.text));
            remedy.into_iter().fold(error, Error::with_remedy)
        });
    }
    let value = match cell.as_scalar() {
        Some(_) if wanted == ScalarType::Number && cell.kind() == JsonKind::Number => Some(cell.to_owned()),
        text => text.and_then(|text| wanted.parse(&text).ok()),
    };
    let words = match wanted {
        ScalarType::Text => "text",
        ScalarType::Boolean => "a boolean",
        ScalarType::Integer => "a whole number",
        ScalarType::Number => "a number",
    };
    value
        .map(|value| (key.to_string(), value))
        .ok_or_else(|| Error::refused(format!("column \"{header}\" must be {words}")))
}
