//! Refuses a row whose name and id are of different objects, as when only one of the two was edited in an export.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use cordboard_executor::{Client, Error};
use cordboard_registry::{Json, JsonRef, Params, Remedy};
use tokio::sync::OnceCell;

use crate::object::Reader;
use crate::state::lock;
use crate::witness::is_unreadable;
use cordboard_sheets::NameHint;

type RouteAndId = (String, String);

/// The name and email of each object that has been read.
#[derive(Default)]
pub struct Captions(Mutex<HashMap<RouteAndId, Arc<OnceCell<Json>>>>);

impl Captions {
    pub async fn check(&self, client: &Client, caption: &NameHint) -> Result<(), Error> {
        let Some((field, given)) = caption.text.split_once(':') else { return Ok(()) };
        let cell = lock(&self.0).entry((caption.route.clone(), caption.id.clone())).or_default().clone();
        let known = cell.get_or_try_init(|| read(client, caption)).await?;
        match known.view().member(field).and_then(JsonRef::as_str) {
            Some(actual) if actual.trim().to_lowercase() != given.to_lowercase() => Err(Error::refused(format!(
                "column \"{}\" says {given}, but the id in \"{}\" is that of {actual}; blank the cell that you do not \
                 mean",
                caption.header, caption.id_header
            ))
            .with_remedy(Remedy::IgnoreColumn(caption.header.clone()))),
            _ => Ok(()),
        }
    }
}

/// By id, since a name may be shared, or belong to an object that no search finds. What cannot be read stands.
async fn read(client: &Client, caption: &NameHint) -> Result<Json, Error> {
    let route = format!("{}/{{id}}", caption.route.trim_end_matches("/search"));
    let Some(reader) = Reader::at(client.registry(), &route) else { return Ok(Json::null()) };
    match reader.read(client, &Params::new().with("id", caption.id.as_str())).await {
        Ok(object) => Ok(Json::object(
            ["name", "email"].into_iter().filter_map(|field| Some((field, object.view().member(field)?.to_owned()))),
        )),
        Err(error) if is_unreadable(&error) || error.status().is_some_and(|status| status == 410) => Ok(Json::null()),
        Err(error) => Err(error),
    }
}
