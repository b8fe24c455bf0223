//! List, create, get, put, patch and delete, for any routes that form a collection.

use cordboard_registry::{Descriptor, Shape, ShapeKind};
use heck::ToSnakeCase;
use http::header::LOCATION;
use serde_json::{Value, json};

use super::{edit, files, jobs, page};
use crate::call::Call;
use crate::collections::{DIVISIONS, first_id};
use crate::error::{Answer, ApiError};
use crate::routes::split_item;
use crate::store::{Address, Position};
use crate::value::ValueExt;

pub fn list(call: &mut Call<'_>) -> Answer {
    list_at(call, &call.path())
}

pub fn list_at(call: &Call<'_>, path: &str) -> Answer {
    list_among(call, path, &call.hooks.listed(call, path))
}

/// A page of those of the candidates that pass the `id`, `name` and `divisionId` filters.
pub fn list_among(call: &Call<'_>, path: &str, candidates: &[Position]) -> Answer {
    let collection = call.org().collection(path);
    let show =
        |position: Position| present(call, &Address::new(path, collection.id(position)), collection.read(position));
    let (ids, divisions) = ([call.query_list("id"), call.query_list("ids")].concat(), call.query_list("divisionId"));
    let takes_names = call.operation.param("name").is_some_and(|name| matches!(name.shape.kind, ShapeKind::List(_)));
    let names =
        if takes_names { call.query_list("name") } else { call.query("name").into_iter().map(Into::into).collect() };
    if ids.is_empty() && names.is_empty() && divisions.is_empty() {
        return page::of_positions(call, candidates, show);
    }
    let mut found: Vec<Position> = match ids.is_empty() {
        true => candidates.to_vec(),
        false => ids.iter().filter_map(|id| collection.position(id)).collect(),
    };
    found.sort_unstable();
    found.dedup();
    found.retain(|position| {
        let object = collection.read(*position);
        let division =
            object["division"].as_str().or(object["divisionId"].as_str()).unwrap_or(object.at("division.id").text());
        candidates.binary_search(position).is_ok()
            && (names.is_empty() || names.iter().any(|name| name_matches(name, object["name"].text())))
            && (divisions.is_empty() || divisions.iter().any(|wanted| wanted == division || wanted == "*"))
    });
    found.sort_by_key(|position| !names.iter().any(|name| collection.having("name", name).contains(position)));
    page::of_positions(call, &found, show)
}

/// Ignores case. `*` stands for any text, and a pattern without one matches the start of a name.
pub fn name_matches(pattern: &str, name: &str) -> bool {
    let (pattern, name) = (pattern.to_lowercase(), name.to_lowercase());
    let Some((first, rest)) = pattern.split_once('*') else { return name.starts_with(&pattern) };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inner = name.strip_prefix(first).and_then(|name| name.strip_suffix(last));
    inner.and_then(|inner| middle.split('*').try_fold(inner, |left, part| Some(left.split_once(part)?.1))).is_some()
}

pub fn create(call: &mut Call<'_>, reader: &Descriptor) -> Answer {
    let Value::Array(bodies) = call.body.clone() else {
        let (address, object) = draft(call, reader, &call.body.clone())?;
        return Ok(add(call, &address, object));
    };
    // Every item is checked before the first is kept.
    let bodies = bodies.into_iter().map(|body| if body.is_string() { json!({ "name": body }) } else { body });
    let drafts = bodies.map(|body| draft(call, reader, &body)).collect::<Answer<Vec<_>>>()?;
    let created: Vec<Value> = drafts.into_iter().map(|(address, object)| add(call, &address, object)).collect();
    match page::items_path(&call.operation) {
        Some(_) => page::of_items(call, created),
        None => Ok(created.into_iter().next().unwrap_or_default()),
    }
}

/// Keeps a new object, and returns it as a reply shows it.
fn add(call: &mut Call<'_>, address: &Address, object: Value) -> Value {
    call.save(address, &object);
    call.hooks.after_save(call, address, &Value::Null, &object);
    call.set_header(LOCATION, &address.path());
    present(call, address, object)
}

/// The object that a create would add.
fn draft(call: &mut Call<'_>, reader: &Descriptor, body: &Value) -> Answer<(Address, Value)> {
    let kept = kept_shape(reader);
    let id_name = split_item(&reader.path).map_or("id", |(_, name)| name);
    let mut object = edit::changes(call, body, &kept)?;
    let written = call.operation.body().and_then(|body| body.shape.item().property("id"));
    let chosen = [Some(id_name), written.filter(|id| id.required).map(|_| "id"), call.hooks.id_field(&call.path())];
    let chosen = chosen.into_iter().flatten().map(|key| object[key].text()).find(|id| !id.is_empty());
    let id = chosen.map_or_else(|| new_id(call, reader, id_name), str::to_owned);
    let address = Address::new(&call.path(), &id);
    edit::stamp(&mut object, &kept, &["dateCreated", "createdDate", "dateModified", "modifiedDate"]);
    let is_declared = |key| kept.property(key).or(call.operation.output.as_ref().and_then(|shape| shape.property(key)));
    for (key, value) in call.arguments().chain([(id_name, id.as_str())]).filter(|(key, _)| is_declared(key).is_some()) {
        object.set(key, value);
    }
    object.merge(json!({ "id": id, "selfUri": address.path() }));
    if call.operation.service().is_some() {
        object.remove("selfUri");
        // Such as `sid` for `{Sid}`, or `number` for `{issue_number}`.
        let words = id_name.to_snake_case();
        let is_it = |name: &str| {
            [words.as_str(), words.rsplit('_').next().unwrap_or_default()].contains(&&*name.to_snake_case())
        };
        kept.properties().iter().filter(|own| is_it(&own.name)).for_each(|own| object.set(&own.name, id.as_str()));
    }
    if object["state"].is_null() && kept.member("state").is_some_and(|state| state.values.contains(&"active".into())) {
        object.set("state", "active");
    }
    if object["division"].is_null() && kept.property("division").is_some() {
        object.set("division", first_id(call.org(), DIVISIONS));
    }
    call.hooks.before_save(call, &address, &Value::Null, &mut object)?;
    if call.org().collection(&address.collection).contains(&id) {
        return Err(ApiError::conflict(format!("There is already an object at {}.", address.path())));
    }
    Ok((address, object))
}

/// A UUID, or the next number where the route takes one.
fn new_id(call: &mut Call<'_>, reader: &Descriptor, id_name: &str) -> String {
    if !reader.param(id_name).is_some_and(|param| matches!(param.shape.kind, ShapeKind::Integer)) {
        return call.state.org.new_id();
    }
    let taken = call.org().collection(&call.path()).entries().filter_map(|(id, _)| id.parse::<u32>().ok());
    (u64::from(taken.max().unwrap_or(0)) + 1).to_string()
}

pub fn read(call: &mut Call<'_>) -> Answer {
    let (address, object) = (call.address(), call.target()?);
    let shown = jobs::poll(call, present(call, &address, object.clone()), &object)?;
    // A few routes take several ids, and so answer with a list even for one.
    let takes_many = call.arguments().last().is_some_and(|(name, _)| name.ends_with("Ids"));
    if takes_many && page::items_path(&call.operation).is_some() {
        page::of_items(call, vec![shown])
    } else {
        Ok(shown)
    }
}

pub fn update(call: &mut Call<'_>, reader: &Descriptor) -> Answer {
    update_at(call, &call.address(), &kept_shape(reader))
}

pub fn update_at(call: &mut Call<'_>, address: &Address, kept: &Shape) -> Answer {
    let old = call.org().require(&address.collection, &address.id)?;
    let mut object = edit::apply(call, address, old.clone(), kept)?;
    call.hooks.before_save(call, address, &old, &mut object)?;
    call.save(address, &object);
    call.hooks.after_save(call, address, &old, &object);
    Ok(present(call, address, object))
}

pub fn delete(call: &mut Call<'_>) -> Answer {
    let address = call.address();
    call.hooks.delete(call, &address)
}

/// The object as a reply shows it.
pub fn present(call: &Call<'_>, address: &Address, mut object: Value) -> Value {
    jobs::show_progress(call, address, &mut object);
    files::show_upload(call, &mut object);
    call.hooks.present(call, address, &mut object);
    object
}

fn kept_shape(reader: &Descriptor) -> Shape {
    reader.output.clone().unwrap_or_else(Shape::any)
}
