//! Reads one part of an object.

use std::sync::Arc;

use axum::extract::State;
use cordboard_executor::{Call, Client, Error};
use cordboard_registry::{Descriptor, FieldPath, Json, JsonKind, JsonRef, Kind, Members, Params, Registry, Shape};

use super::address::{Address, in_path};
use super::fields::{Field, cells, found_in};
use super::parts::{AUDIT, Content, Part, key_fields, part_named};
use super::shown::link;
use crate::api::notices::Notices;
use crate::api::state::{Shared, Target};
use crate::respond::{Answer, extended, ok};

const PAGE_SIZE: u64 = 100;
/// 50 calls. A longer list is marked as cut short.
const MOST_ITEMS: usize = 5000;
const AUDIT_FIELDS: [&str; 6] = ["date=When", "userName=Who", "action", "property=What", "before", "after"];

enum Read {
    List(Vec<Json>),
    One(Json),
}

/// Gives `{fields, cells}` for one object, or `{fields, rows}` for a list, with `warnings`.
pub async fn part(State(server): Shared, Target(org): Target, address: Address) -> Answer {
    let (registry, kinds, ids) =
        (server.registry(), &server.registry().kinds().within(&address.kind.route), address.ids()?);
    let (part, notices) = (part_named(registry, &address.kind, address.segment("part"))?, Notices::default());
    let client = notices.observe(&org.client);
    let (mut items, mut is_list, mut shape, mut owner) = (Vec::new(), false, Shape::any(), Params::new());
    for (operation, query) in &part.reads {
        owner = match part.content {
            Content::Audit => Params::new().with(AUDIT.1, address.segment("id")),
            _ => in_path(registry, operation, &ids),
        };
        let pairs = Vec::from_iter(form_urlencoded::parse(query.as_bytes()).into_owned());
        let list = part.items.as_deref().or(operation.paging.as_ref().map(|paging| paging.items.as_str()));
        let output = operation.output.clone().unwrap_or_else(Shape::any);
        shape = list.and_then(|list| FieldPath::parse(list).shape(&output)).unwrap_or(&output).item().clone();
        match read(&client, operation, operation.assign(owner.clone(), &pairs)?, part.items.as_deref()).await? {
            Read::One(object) => items.push(object),
            Read::List(more) => {
                items.extend(more);
                is_list = true;
            }
        }
    }
    let mut warnings = notices.warnings();
    if items.len() > MOST_ITEMS {
        items.truncate(MOST_ITEMS);
        warnings.push(format!("only the first {MOST_ITEMS} are shown"));
    }
    let declared = |texts: &[&str]| Vec::from_iter(texts.iter().map(|text| Field::declared(kinds, &shape, text)));
    let fields = match &part.content {
        Content::Audit => declared(&AUDIT_FIELDS),
        Content::Members(membership) => declared(&Vec::from_iter(value_fields(&membership.members))),
        Content::Data | Content::Children(_) if part.fields.is_empty() => found_in(kinds, &shape, &items),
        _ => declared(part.fields),
    };
    let content = match items.first().filter(|_| !is_list) {
        Some(object) => ("cells", cells(kinds, &fields, object.view())),
        None => ("rows", rows(registry, &part, &owner, &fields, &items)),
    };
    ok(&Json::object([
        ("fields", Json::array(fields.iter().map(Field::to_json))),
        content,
        ("warnings", warnings.into()),
    ]))
}

async fn read(client: &Client, operation: &Descriptor, mut params: Params, list: Option<&str>) -> Result<Read, Error> {
    if let Some(paging) = operation.paging.as_ref().filter(|_| list.is_none()) {
        if let Some(size) = &paging.size {
            let most = operation.param(size).and_then(|size| size.shape.rule("maximum")?.as_u64());
            params.set_at(size, most.map_or(PAGE_SIZE, |most| most.min(PAGE_SIZE)))?;
        }
        let mut call = Call::new(&operation.name, params);
        call.limit = Some(MOST_ITEMS as u64 + 1);
        return Ok(Read::List(client.walk(call).all().await?));
    }
    let reply = client.execute(Call::new(&operation.name, params)).await?.json()?;
    let items = reply.view().at(list.unwrap_or("entities")).unwrap_or(reply.view()).items();
    Ok(match items.or_else(|| list.map(|_| Vec::new())) {
        Some(items) => Read::List(items.into_iter().map(JsonRef::to_owned).collect()),
        None => Read::One(reply.clone()),
    })
}

fn value_fields(members: &Members) -> impl Iterator<Item = &str> {
    members.values.iter().filter_map(|text| text.split('=').next())
}

/// Each is `{links, cells}`, and a member has its `key`, its `values` and any group that it comes `through`.
fn rows(registry: &Registry, part: &Part, owner: &Params, fields: &[Field], items: &[Json]) -> Json {
    let keys: Vec<(String, Option<Arc<Kind>>)> = match &part.content {
        Content::Members(own) => key_fields(registry, own).into_iter().map(|key| (key.field, key.kind)).collect(),
        Content::Objects(kind, _) => vec![("id".into(), Some(kind.clone()))],
        _ => Vec::new(),
    };
    let members = part.membership().map(|membership| &membership.members);
    Json::array(items.iter().map(|item| {
        let text = |path: &str| item.view().at(path).and_then(JsonRef::as_scalar);
        if item.view().kind() != JsonKind::Object {
            let only = item.view().as_scalar().map(|text| Json::from(&*text));
            return Json::object([("links", Json::array(only)), ("cells", Json::object::<&str>([]))]);
        }
        let links = keys.iter().filter_map(|(field, kind)| {
            let (id, name) = (text(field)?, field.strip_suffix("id").and_then(|beside| text(&format!("{beside}name"))));
            Some(kind.as_ref().map_or_else(|| (&*id).into(), |kind| link(kind, &id, name.as_deref())))
        });
        let row =
            Json::object([("links", Json::array(links)), ("cells", cells(registry.kinds(), fields, item.view()))]);
        let Some(members) = members else { return row };
        let key = Json::object(keys.iter().filter_map(|(field, _)| Some((field, Json::from(&*text(field)?)))));
        let values = value_fields(members).filter_map(|field| Some((field, item.view().at(field)?.to_owned())));
        let through = members.own.as_ref().and_then(|field| {
            let giver =
                text(field).filter(|id| owner.at(field).and_then(JsonRef::as_str).is_some_and(|own| own != *id))?;
            let group = registry.kinds().get("group").ok();
            Some(group.map_or_else(|| "a group".into(), |group| link(&group, &giver, None)))
        });
        extended(&row, [("key", key), ("values", Json::object(values)), ("through", through.into())])
    }))
}
