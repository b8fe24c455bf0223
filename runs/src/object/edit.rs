//! The body that applies a few fields to an object, and the body that takes them back.

use cordboard_registry::{Descriptor, Json, JsonKind, JsonRef, Shape, ShapeKind};
use http::Method;

use super::compare::{is_reference, same, side_by_side};
use cordboard_sheets::Step;

/// A sheet's fields as a whole body: all of the object for a PUT, and for a PATCH the fields' own neighbours.
pub fn completed(write: &Descriptor, current: &Json, given: Option<&Json>) -> Json {
    let Some(body) = write.body() else { return Json::null() };
    let nothing = Json::object::<&str>([]);
    let given = given.unwrap_or(&nothing);
    if given.view().kind() != JsonKind::Object {
        return given.clone();
    }
    let fields = side_by_side(Some(current.view()), Some(given.view()));
    let fields = fields.into_iter().filter_map(|(key, old, new)| match new {
        Some(new) if write.method == Some(Method::POST) => Some((key, new.to_owned())),
        Some(new) => {
            let value = merged(body.shape.member(&key), old, new);
            Some((key, value))
        }
        None if write.method == Some(Method::PUT) => Some((key, old?.to_owned())),
        None => None,
    });
    with_what_is_required(&body.shape, current, Json::object(fields))
}

/// Puts cells such as `addresses.1.address` into the lists that the object has, whose other items and fields stay.
/// `places` are those of the cells within `given`, and agree in their first `depth` steps.
pub fn with_whole_lists(given: JsonRef<'_>, old: Option<JsonRef<'_>>, places: &[Vec<Step>], depth: usize) -> Json {
    let groups = || places.chunk_by(|left, right| left.get(depth) == right.get(depth));
    match places.first().and_then(|place| place.get(depth)) {
        None => given.to_owned(),
        Some(Step::Key(_)) => Json::object(given.members().unwrap_or_default().into_iter().map(|(key, value)| {
            let own = groups().find(|group| matches!(&group[0][depth], Step::Key(own) if *own == key));
            let value = with_whole_lists(value, old.and_then(|old| old.member(&key)), own.unwrap_or(&[]), depth + 1);
            (key, value)
        })),
        Some(Step::Item(_)) => {
            let old = old.and_then(JsonRef::items).unwrap_or_default();
            let mut items: Vec<Json> = old.iter().map(|item| (*item).to_owned()).collect();
            for (group, item) in groups().zip(given.items().unwrap_or_default()) {
                let Step::Item(index) = group[0][depth] else { continue };
                let held = old.get(index).copied();
                let item = merged(None, held, with_whole_lists(item, held, group, depth + 1).view());
                if held.is_some() { items[index] = item } else { items.push(item) }
            }
            // `<clear>` takes an item out.
            Json::array(items.into_iter().filter(|item| !item.view().is_null()))
        }
    }
}

fn merged(shape: Option<&Shape>, old: Option<JsonRef<'_>>, new: JsonRef<'_>) -> Json {
    let Some(old) = old else { return new.to_owned() };
    match (old.kind(), new.kind()) {
        // Another id is another object, of which the old one's name says nothing.
        (JsonKind::Object, JsonKind::Object)
            if new.at("id").is_none() || (same(old.at("id"), new.at("id")) && !is_reference(new)) =>
        {
            Json::object(side_by_side(Some(old), Some(new)).into_iter().filter_map(|(key, old, new)| {
                let inner = shape.and_then(|shape| shape.member(&key));
                let value = new.map(|new| merged(inner, old, new)).or(old.map(JsonRef::to_owned))?;
                Some((key, value))
            }))
        }
        // Where no schema says what a cell is, the value that it replaces does.
        _ if shape.is_none_or(|shape| matches!(shape.kind, ShapeKind::Any)) => {
            as_kind(old.kind(), new).unwrap_or_else(|| new.to_owned())
        }
        _ => new.to_owned(),
    }
}

/// A cell that was read with no schema, as the kind of value that it turns out to be.
pub fn as_kind(kind: JsonKind, cell: JsonRef<'_>) -> Option<Json> {
    let text = cell.as_scalar()?;
    match (kind, text.to_lowercase().as_str()) {
        (JsonKind::Text, _) => Some((*text).into()),
        (JsonKind::Boolean, "true" | "yes" | "y" | "1") => Some(true.into()),
        (JsonKind::Boolean, "false" | "no" | "n" | "0") => Some(false.into()),
        // 1,250 could be a thousand and more, so only a comma that cannot part thousands is a decimal one.
        (JsonKind::Number, _) if text.split_once(',').is_some_and(|(_, fraction)| fraction.len() == 3) => None,
        (JsonKind::Number, _) => {
            Json::parse(&text.replacen(',', ".", 1)).ok().filter(|json| json.view().kind() == JsonKind::Number)
        }
        _ => None,
    }
}

/// Adds the object's version, and any other field that the platform insists on.
fn with_what_is_required(shape: &Shape, current: &Json, body: Json) -> Json {
    let takes = |field: &str| shape.property(field).is_some() || matches!(shape.kind, ShapeKind::Any);
    // Workforce management keeps the version one level down.
    let versions = [&["version"][..], &["metadata", "version"]].into_iter().filter(|path| takes(path[0]));
    let required = shape.properties().iter().filter(|field| field.required && !field.read_only);
    let paths = versions.map(<[_]>::to_vec).chain(required.map(|field| vec![field.name.as_str()]));
    paths.fold(body, |body, path| {
        let find = |json: &Json| path.iter().try_fold(json.view(), |json, key| json.member(key)).map(JsonRef::to_owned);
        find(current).filter(|_| find(&body).is_none()).and_then(|value| body.with_member(&path, value)).unwrap_or(body)
    })
}

/// The object as a body will leave it.
pub fn edited(write: &Descriptor, current: &Json, body: &Json) -> Json {
    if write.method == Some(Method::PUT) || body.view().kind() != JsonKind::Object {
        return body.clone();
    }
    let fields = side_by_side(Some(current.view()), Some(body.view())).into_iter();
    Json::object(fields.filter_map(|(key, old, new)| Some((key, new.or(old)?.to_owned()))))
}

/// The body that sets `fields` back as they were `before`. A PATCH clears a field with null, or else with an
/// empty value, which is the only way that some of the platform's services take.
pub fn restoring(write: &Descriptor, current: &Json, before: &Json, fields: &[String], clears_with_null: bool) -> Json {
    let Some(body) = write.body().filter(|_| before.view().kind() == JsonKind::Object) else { return before.clone() };
    let is_put = write.method == Some(Method::PUT);
    let members = side_by_side(Some(current.view()), Some(before.view())).into_iter().filter_map(|(key, now, old)| {
        let value = match (fields.iter().any(|field| *field == key), is_put) {
            (true, true) => old?.to_owned(),
            (true, false) => reverted(now, old, clears_with_null),
            (false, true) => now?.to_owned(),
            (false, false) => return None,
        };
        Some((key, value))
    });
    with_what_is_required(&body.shape, current, Json::object(members))
}

fn reverted(now: Option<JsonRef<'_>>, old: Option<JsonRef<'_>>, clears_with_null: bool) -> Json {
    match (now.map(JsonRef::kind), old) {
        // A PATCH may merge nested objects, and would then keep what was added to them.
        (Some(JsonKind::Object), Some(old)) if old.kind() == JsonKind::Object && old.at("id").is_none() => {
            Json::object(
                side_by_side(now, Some(old))
                    .into_iter()
                    .map(|(key, now, old)| (key, reverted(now, old, clears_with_null))),
            )
        }
        (_, Some(old)) => old.to_owned(),
        (Some(JsonKind::Text), None) if !clears_with_null => "".into(),
        (Some(JsonKind::Array), None) => Vec::<Json>::new().into(),
        (Some(JsonKind::Object), None) if !clears_with_null => Json::object::<&str>([]),
        _ => Json::null(),
    }
}
