//! Turns a file's values, once they have ids for names, into a write's.

use cordboard_registry::{
    Comparison, Json, JsonKind, JsonRef, Kind, Property, REDACTED, Shape, ShapeKind, WriteRule, count_redacted,
    holds_ids_of, redact_text,
};

use crate::platform::KEPT_IN_ITEMS;

/// A value in the form of this shape, which may take an object for an id, or an id for an object.
pub fn fitted(shape: &Shape, value: JsonRef<'_>) -> Json {
    match (&shape.kind, value.kind()) {
        _ if let Some(only) = shape.wrapped().filter(|only| value.member(&only.name).is_none() && !value.is_null()) => {
            Json::object([(&only.name, fitted(&only.shape, value))])
        }
        (ShapeKind::Object(_), JsonKind::Text) if shape.property("id").is_some() => {
            Json::object([("id", value.to_owned())])
        }
        (ShapeKind::Text, JsonKind::Object) => value.at("id").unwrap_or(value).to_owned(),
        (ShapeKind::List(item), JsonKind::Array) => {
            Json::array(value.items().into_iter().flatten().map(|own| fitted(item, own)))
        }
        (ShapeKind::Object(_) | ShapeKind::Map(_), JsonKind::Object) => {
            Json::object(value.members().into_iter().flatten().map(|(key, own)| {
                let renamed = shape
                    .properties()
                    .iter()
                    .find(|field| holds_ids_of(&field.name, &key) && shape.property(&key).is_none());
                let key = renamed.map_or(key, |field| field.name.as_str().into());
                let own = shape.member(&key).map_or_else(|| own.to_owned(), |shape| fitted(shape, own));
                (key, own)
            }))
        }
        _ => value.to_owned(),
    }
}

/// For a creation, without the blanks that a file has for an edit's sake.
pub fn without_blanks(shape: &Shape, value: JsonRef<'_>) -> Json {
    let Some(members) = value.members().filter(|_| !shape.properties().is_empty()) else { return value.to_owned() };
    Json::object(members.into_iter().filter_map(|(key, own)| {
        let property = shape.property(&key);
        let own = property.map_or_else(|| own.to_owned(), |property| without_blanks(&property.shape, own));
        let is_needed = property.is_some_and(|property| property.required) && !own.view().is_null();
        (is_needed || !Comparison::is_blank(Some(own.view()))).then_some((key, own))
    }))
}

/// With an empty list or object for each that a creation requires, which is what a snapshot's lack of it means.
pub fn with_required(shape: &Shape, value: JsonRef<'_>) -> Json {
    if let Some(items) = value.items() {
        return Json::array(items.into_iter().map(|item| with_required(shape.item(), item)));
    }
    let Some(given) = value.members().filter(|_| value.at("id").is_none()) else { return value.to_owned() };
    let empty = |property: &Property| match &property.shape.kind {
        _ if !property.required || property.read_only || value.member(&property.name).is_some() => None,
        ShapeKind::List(_) => Some(Vec::<Json>::new().into()),
        // A model may require itself.
        ShapeKind::Object(own) if matches!(&shape.kind, ShapeKind::Object(outer) if outer == own) => None,
        ShapeKind::Object(_) | ShapeKind::Map(_) | ShapeKind::Any => {
            Some(with_required(&property.shape, Json::object::<&str>([]).view()))
        }
        _ => None,
    };
    let own = given.iter().map(|(key, own)| {
        (&**key, shape.member(key).map_or_else(|| JsonRef::to_owned(*own), |shape| with_required(shape, *own)))
    });
    Json::object(
        own.chain(shape.properties().iter().filter_map(|property| Some((property.name.as_str(), empty(property)?)))),
    )
}

/// With what a creation requires and no file has: a first version, and a state in which the object does nothing.
pub fn with_starting_values(kind: &Kind, shape: &Shape, body: Json) -> Json {
    let at_rest = kind.write_rules().filter_map(|rule| match *rule {
        WriteRule::BeforeDelete { field, value } if kind.is_live_state(&field.into()) => {
            Some((field, Json::parse(value).ok()?))
        }
        _ => None,
    });
    let required = at_rest
        .chain([("version", 1.into())])
        .filter(|(field, _)| shape.property(field).is_some_and(|own| own.required));
    required.fold(body, |body, (field, value)| body.with_member(&[field], value).unwrap_or(body))
}

/// `current` with all that `wanted` gives. A null removes its member, and a secret that the file hides stays.
pub fn merged(current: Option<JsonRef<'_>>, wanted: JsonRef<'_>) -> Option<Json> {
    merge(current, wanted, true).filter(|value| !value.view().is_null())
}

fn merge(current: Option<JsonRef<'_>>, wanted: JsonRef<'_>, keeps_the_rest: bool) -> Option<Json> {
    if let Some(text) = wanted.as_str().filter(|text| text.contains(REDACTED)) {
        let is_its_own = text == REDACTED
            || current.and_then(JsonRef::as_str).and_then(|own| redact_text(&own)).is_some_and(|own| own == text);
        return if is_its_own { current } else { Some(wanted) }.map(JsonRef::to_owned);
    }
    if let Some(items) = wanted.items() {
        let old = current.and_then(JsonRef::items).unwrap_or_default();
        let item =
            |(at, item): (usize, &JsonRef<'_>)| merge(counterpart(&old, &items, at), *item, false).unwrap_or_default();
        return Some(Json::array(items.iter().enumerate().map(item)));
    }
    if wanted.kind() != JsonKind::Object {
        return (!wanted.is_null() || !keeps_the_rest).then(|| wanted.to_owned());
    }
    let is_another = |current: &JsonRef<'_>| {
        wanted.at("id").is_some_and(|id| current.at("id").map(JsonRef::text) != Some(id.text()))
    };
    let members = Comparison::zip_members(current.filter(|current| !is_another(current)), Some(wanted));
    let members = Vec::from_iter(members.into_iter().filter_map(|(key, old, new)| {
        let value = match new {
            Some(new) if old.is_none() && keeps_the_rest && Comparison::is_blank(Some(new)) => None,
            Some(new) => merge(old, new, keeps_the_rest),
            // A list's item keeps what the platform gave it, and which no file has.
            None => old.filter(|_| keeps_the_rest || KEPT_IN_ITEMS.contains(&&*key)).map(JsonRef::to_owned),
        };
        Some((key, value?))
    }));
    Some(Json::object(members))
}

/// The old item that a new one stands for: the one of its name, or else the one in its place.
fn counterpart<'a>(old: &[JsonRef<'a>], new: &[JsonRef<'_>], at: usize) -> Option<JsonRef<'a>> {
    new[at].members()?;
    let name = |item: JsonRef<'_>| item.at("name").map(|name| name.text().to_owned());
    match name(new[at]) {
        Some(own) if new.iter().filter(|item| name(**item).as_ref() == Some(&own)).count() == 1 => {
            old.iter().copied().find(|item| name(*item).as_ref() == Some(&own))
        }
        _ => old.get(at).copied().filter(|_| old.len() == new.len()),
    }
}

/// The value with each hidden secret taken from the variable that is named after its place. `lacking` gains the
/// names of those that have none.
pub fn with_secrets(
    value: JsonRef<'_>,
    place: &str,
    variable: &dyn Fn(&str) -> Option<String>,
    lacking: &mut Vec<String>,
) -> Json {
    if count_redacted(value.text()) == 0 {
        return value.to_owned();
    }
    let mut inner = |key: &dyn std::fmt::Display, own| with_secrets(own, &format!("{place}.{key}"), variable, lacking);
    if let Some(members) = value.members() {
        return Json::object(members.iter().map(|(key, own)| (key, inner(key, *own))));
    } else if let Some(items) = value.items() {
        return Json::array(items.into_iter().enumerate().map(|(at, own)| inner(&at, own)));
    }
    let Some(given) = variable(place) else {
        lacking.push(place.to_owned());
        return value.to_owned();
    };
    let is_whole = value.as_str().is_some_and(|text| text == REDACTED);
    Json::parse(&given)
        .ok()
        .filter(|json| is_whole && json.view().kind() == JsonKind::Object)
        .unwrap_or_else(|| given.into())
}
