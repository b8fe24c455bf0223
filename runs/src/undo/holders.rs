//! Who has been given an object, such as a skill, and would lose it if it were deleted.

use std::collections::HashMap;

use cordboard_executor::{Client, Error};
use cordboard_registry::{Fact, Json, JsonRef, Kind, Params};
use tokio::sync::Mutex;

use crate::members::list;

/// The ids of the holders, by the id of what they hold.
type ByHeld = HashMap<String, Vec<String>>;

/// No route lists them, so every possible holder is read, once for all the rows of an undo.
#[derive(Default)]
pub struct Holders(Mutex<HashMap<&'static str, ByHeld>>);

impl Holders {
    /// Those that are not known, such as `2 users`.
    pub async fn beyond(
        &self,
        client: &Client,
        kind: &Kind,
        id: &str,
        is_known: impl Fn(&str) -> bool,
    ) -> Result<Option<String>, Error> {
        let (mut found, mut read) = (None, self.0.lock().await);
        for fact in &kind.facts {
            let Fact::GivenTo { noun, list, held } = fact else { continue };
            if !read.contains_key(list) {
                read.insert(list, by_held(client, list, held).await?);
            }
            let count = read[list].get(id).into_iter().flatten().filter(|holder| !is_known(holder)).count();
            found.get_or_insert((noun, 0)).1 += count;
        }
        let found = found.filter(|(_, count)| *count > 0);
        Ok(found.map(|(noun, count)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" })))
    }
}

async fn by_held(client: &Client, holders: &str, held: &str) -> Result<ByHeld, Error> {
    let id_of = |item: JsonRef<'_>| Some(item.at("id")?.as_scalar()?.into_owned());
    let mut all = ByHeld::new();
    for holder in list::items_at(client, holders, None, &Params::new()).await? {
        let Some(holder_id) = id_of(holder.view()) else { continue };
        let items: Vec<Json> = if held.starts_with('/') {
            list::items_at(client, held, None, &Params::new().with("id", holder_id.as_str())).await?
        } else {
            holder.view().at(held).and_then(JsonRef::items).into_iter().flatten().map(JsonRef::to_owned).collect()
        };
        for id in items.iter().filter_map(|item| id_of(item.view())) {
            all.entry(id).or_default().push(holder_id.clone());
        }
    }
    Ok(all)
}
