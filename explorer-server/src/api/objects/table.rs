//! A kind's objects as the rows of a table: all of them, one page, those that match, or some by id.

use axum::body::Bytes;
use axum::extract::State;
use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::{Json, JsonRef, Kind, Kinds, placeholders};
use serde::Deserialize;

use super::address::{Address, in_path};
use super::fields::{Fields, cells};
use super::kinds::can_search;
use super::shown::name_of;
use crate::access::is_policy_refusal;
use crate::api::query::Query;
use crate::api::request::read;
use crate::api::state::{Server, Shared, Target};
use crate::lines;
use crate::respond::{Answer, ok};

const MOST_BY_ID: usize = 500;

/// Makes rows.
struct Table {
    kinds: Kinds,
    fields: Fields,
}

impl Table {
    async fn of(server: &Server, client: &Client, address: &Address) -> Result<Self, Error> {
        let fields = Fields::of(server, client, &address.kind, address.scope()?).await?;
        Ok(Self { kinds: server.registry().kinds().within(&address.kind.route), fields })
    }

    /// `{id, name, cells, item}`. The item is JSON text, which the page parses only to export or edit it.
    fn row(&self, kind: &Kind, object: &Json) -> Json {
        let id = kind.id_field.get(object.view()).and_then(JsonRef::as_scalar);
        Json::object([
            ("id", id.as_deref().into()),
            ("name", name_of(kind, object.view()).into()),
            ("isDeleted", (kind.is_deleted(object.view()) || kind.skips(object.view())).into()),
            ("cells", cells(&self.kinds, &self.fields.all, object.view())),
            ("item", (&*object.view().compact()).into()),
        ])
    }

    fn rows(&self, kind: &Kind, objects: &[Json]) -> Json {
        Json::array(objects.iter().map(|object| self.row(kind, object)))
    }
}

/// Lines of `items`, which are rows.
pub async fn all(State(server): Shared, Target(org): Target, address: Address) -> Answer {
    let table = Table::of(&server, &org.client, &address).await?;
    Ok(lines::respond(|lines, context| async move {
        let parents = address.escaped_parents();
        let parents = Vec::from_iter(parents.iter().map(String::as_str));
        let (mut objects, mut page) =
            (org.client.with_context(context).objects(&address.kind.name, &parents), Vec::new());
        while let Some(object) = objects.try_next().await? {
            page.push(table.row(&address.kind, &object));
            if !objects.has_ready() {
                lines.send("items", Json::array(std::mem::take(&mut page))).await;
            }
        }
        Ok(())
    }))
}

/// Gives `{rows, size, total}`, or null for a list that can only be walked.
pub async fn page(State(server): Shared, Target(org): Target, address: Address) -> Answer {
    let number = address.segment("number").parse().ok().filter(|number: &u64| *number > 0);
    let number = number.ok_or_else(|| Error::refused("pages are numbered from 1"))?;
    let Some((objects, size, total)) = org.client.objects_on_page(&address.kind, address.scope()?, number).await?
    else {
        return ok(&Json::null());
    };
    let rows = Table::of(&server, &org.client, &address).await?.rows(&address.kind, &objects);
    ok(&Json::object([("rows", rows), ("size", size.into()), ("total", total.into())]))
}

#[derive(Deserialize)]
pub struct Matching {
    q: String,
}

/// The first objects whose name or email has the text, as the platform's own search finds them.
pub async fn matches(
    State(server): Shared,
    Target(org): Target,
    address: Address,
    Query(text): Query<Matching>,
) -> Answer {
    let kind = &address.kind;
    let get = kind.get.as_ref().filter(|_| can_search(kind));
    let get = get.ok_or_else(|| Error::refused(format!("the kind {} cannot be searched", kind.name)))?;
    let (param, others) = (placeholders(&get.path).last(), in_path(server.registry(), get, address.scope()?));
    let found = org.client.choices(&get.name, param.unwrap_or_default(), &text.q, &others).await?;
    rows_of(&server, &org.client, &address, found.into_iter().map(|found| found.id).collect()).await
}

/// Takes a list of ids. An object that is gone has no row.
pub async fn by_id(State(server): Shared, Target(org): Target, address: Address, body: Bytes) -> Answer {
    let ids: Vec<String> = read(&body, "a list of ids")?;
    if ids.len() > MOST_BY_ID {
        return Err(Error::refused(format!("ask for at most {MOST_BY_ID} objects at once")).into());
    }
    rows_of(&server, &org.client, &address, ids).await
}

async fn rows_of(server: &Server, client: &Client, address: &Address, ids: Vec<String>) -> Answer {
    let (kind, table) = (&address.kind, Table::of(server, client, address).await?);
    let mut listed = client.objects_by_id(kind, address.scope()?, &ids, &kind.read_query, false).await?;
    let mut objects = Vec::new();
    for id in &ids {
        match listed.remove(id) {
            Some(object) => objects.push(object),
            None => match address.read(client, id).await {
                Err(error) if error.kind() == ErrorKind::Refused && !is_policy_refusal(&error) => {}
                object => objects.push(object?),
            },
        }
    }
    ok(&table.rows(kind, &objects))
}
