//! Refuses a row whose name and id are of different objects, as when only one of the two was edited in an export.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use cordboard_executor::{Client, Error};
use cordboard_registry::{Json, JsonRef, Kind, ObjectView, Params, Remedy, placeholders};
use cordboard_sheets::{NameHint, Row};
use tokio::sync::OnceCell;

use crate::read;
use crate::sync::lock;

/// The name and email of each object that has been read, by its kind and id.
#[derive(Default)]
pub struct NameHints(Mutex<HashMap<String, Arc<OnceCell<Json>>>>);

impl NameHints {
    /// `params` are the row's, with ids for names.
    pub async fn check(&self, client: &Client, params: &Params, hint: &NameHint) -> Result<(), Error> {
        let Some((field, given)) = hint.text.split_once(':') else { return Ok(()) };
        let mut actual = None;
        for route in &hint.routes {
            let Some(kind) = client.registry().kinds().at(route).filter(|_| actual.is_none()) else { continue };
            let cell = lock(&self.0).entry(format!("{} {}", kind.name, hint.id)).or_default().clone();
            let known = cell.get_or_try_init(|| read_names(client, &kind, params, &hint.id)).await?;
            actual = known.view().member(field).and_then(JsonRef::as_str).map(String::from);
        }
        // An id whose object cannot be read stands.
        let Some(owner) = actual.filter(|actual| actual.trim().to_lowercase() != given.to_lowercase()) else {
            return Ok(());
        };
        let cause = format!(
            "column \"{}\" says {given}, but the id in \"{}\" is that of {owner}; blank the cell that you do not mean",
            hint.header, hint.id_header
        );
        Err(Error::refused(cause).with_remedy(Remedy::IgnoreColumn(hint.header.clone())))
    }
}

/// By id, since a name may be shared, or belong to an object that no search finds. It is null if it cannot be read.
async fn read_names(client: &Client, kind: &Kind, of_row: &Params, id: &str) -> Result<Json, Error> {
    let view = kind.get.as_ref().and_then(|get| ObjectView::at(client.registry(), &get.path));
    let Some(view) = view.filter(|_| !kind.is_system_id(id)) else { return Ok(Json::null()) };
    let params = of_row.clone().with(placeholders(&view.route).last().unwrap_or_default(), id);
    match read::object(client, &view, &params).await {
        Ok(object) => {
            let name = kind.name_field.as_ref().and_then(|field| field.pick(object.view()));
            Ok(Json::object([
                ("name", name.into()),
                ("email", object.view().at("email").map(JsonRef::to_owned).into()),
            ]))
        }
        // Some objects are only in another of the kind's lists, as the built-in scripts are.
        Err(error) if read::is_gone(&error) && kind.listings.len() > 1 => {
            let name = client.names_of(&kind.name, &[id]).await.ok().and_then(|mut names| names.remove(id));
            Ok(Json::object([("name", name.into())]))
        }
        Err(error) if read::is_unreadable(&error) || read::is_gone(&error) => Ok(Json::null()),
        Err(error) => Err(error),
    }
}

/// Refuses the first row that has such a name.
pub async fn check_name_hints(client: &Client, rows: &[Row]) -> Result<(), Error> {
    let hints = NameHints::default();
    for row in rows {
        for hint in &row.name_hints {
            hints
                .check(client, &row.params, hint)
                .await
                .map_err(|error| error.during(format!("row {}", row.number)))?;
        }
    }
    Ok(())
}
