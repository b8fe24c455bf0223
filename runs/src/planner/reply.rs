//! The replies that a handler gets about what is only planned.

use cordboard_registry::{Descriptor, FieldPath, Json, JsonRef, Members, Params, Shape, ShapeKind};

use crate::members::list::List;
use crate::names::Names;
use crate::plan::{MemberKey, MemberValues};

/// Deep enough for any model's required fields, and an end for one that requires itself.
const DEEPEST: usize = 6;

/// What is known of a reply, in a form that the operation's type decodes.
pub fn of(operation: &Descriptor, known: &Json) -> Json {
    operation.output.as_ref().map_or_else(Json::null, |shape| fitted(shape, Some(known.view()), 0))
}

/// A body has a bare id where a reply has a reference, and lacks what only the platform sets.
fn fitted(shape: &Shape, known: Option<JsonRef<'_>>, depth: usize) -> Json {
    let known = known.filter(|known| !known.is_null());
    let scalar = known.filter(|known| known.as_scalar().is_some());
    match &shape.kind {
        ShapeKind::Object(_) if depth < DEEPEST => {
            let id = scalar.map(|id| Json::object([("id", id.to_owned())]));
            let given = id.as_ref().map(Json::view).or(known).and_then(JsonRef::members).unwrap_or_default();
            let is_needed = |name: &str, is_required| {
                (is_required || depth == 0 && name == "version") && !given.iter().any(|(key, _)| key == name)
            };
            let needed = shape.properties().iter().filter(|field| is_needed(&field.name, field.required));
            let needed = needed.map(|field| (field.name.clone(), fitted(&field.shape, None, depth + 1)));
            let own = given.iter().map(|(key, value)| match shape.property(key).filter(|_| !value.is_null()) {
                Some(field) => (key.to_string(), fitted(&field.shape, Some(*value), depth + 1)),
                None => (key.to_string(), (*value).to_owned()),
            });
            Json::object(own.chain(needed))
        }
        ShapeKind::List(item) => {
            let items = known.and_then(JsonRef::items).unwrap_or_default();
            Json::array(items.into_iter().map(|own| fitted(item, Some(own), depth + 1)))
        }
        ShapeKind::Text => {
            let text = scalar.or_else(|| known?.at("id")).map(JsonRef::to_owned);
            text.unwrap_or_else(|| shape.values.first().map_or("", String::as_str).into())
        }
        ShapeKind::Boolean => scalar.map_or((depth == 0).into(), JsonRef::to_owned),
        ShapeKind::Integer | ShapeKind::Number => scalar.map_or(1.into(), JsonRef::to_owned),
        _ => known.map_or_else(|| Json::object::<&str>([]), JsonRef::to_owned),
    }
}

/// The one page that holds all of these items. Any later page is empty.
pub fn page(operation: &Descriptor, params: &Params, place: Option<&str>, items: Vec<Json>) -> Json {
    let paging = operation.paging.as_ref();
    let number = paging.and_then(|paging| params.at(&paging.param)).and_then(JsonRef::as_u64);
    let items = if number.is_some_and(|number| number > 1) { Vec::new() } else { items };
    let Some(place) = paging.map(|paging| paging.items.as_str()).or(place) else { return items.into() };
    let count = paging.and_then(|paging| paging.page_count.as_deref()).map(|field| (field, Json::from(1)));
    [(place, items.into())].into_iter().chain(count).fold(Json::object::<&str>([]), |page, (field, value)| {
        FieldPath::parse(field).set(page.view(), &value).unwrap_or(page)
    })
}

/// A list's members as the platform would give them.
pub fn members(declared: &Members, list: &List, names: &Names) -> Vec<Json> {
    let item = |(key, values): (&MemberKey, &MemberValues)| {
        let name = key.get("id").filter(|_| declared.key.len() == 1).map(|id| ("name", Json::from(names.of(id))));
        let held = list.items.get(key).cloned().unwrap_or_else(|| Json::object(name));
        let ids = key.iter().map(|(field, id)| (field, Json::from(id)));
        ids.chain(values.iter().map(|(field, value)| (field, value.clone())))
            .fold(held, |item, (field, value)| FieldPath::parse(field).set(item.view(), &value).unwrap_or(item))
    };
    list.members.iter().map(item).collect()
}
