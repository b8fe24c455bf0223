//! Merges a few given fields into an object.

use cordboard_registry::{
    Comparison, Descriptor, FieldPath, Json, JsonKind, JsonRef, ObjectView, Shape, ShapeKind, Step,
};
use cordboard_sheets::read::ScalarType;
use http::Method;

/// The given fields as a whole body: all of the object for a PUT, and for a PATCH the fields' own neighbours.
pub fn body(write: &Descriptor, current: &Json, given: Option<&Json>) -> Json {
    let Some(body) = write.body() else { return Json::null() };
    let nothing = Json::object::<&str>([]);
    let given = given.unwrap_or(&nothing);
    if given.view().kind() != JsonKind::Object {
        return given.clone();
    }
    let fields = Comparison::zip_members(Some(current.view()), Some(given.view()));
    let fields = fields.into_iter().filter_map(|(key, old, new)| match new {
        Some(new) if write.method == Some(Method::POST) => Some((key, new.to_owned())),
        Some(new) => {
            let value = merged(body.shape.member(&key), old, new);
            Some((key, value))
        }
        None if write.method == Some(Method::PUT) => Some((key, old?.to_owned())),
        None => None,
    });
    with_required(&body.shape, current, Json::object(fields))
}

/// The object as a body will leave it.
pub fn applied(write: &Descriptor, current: &Json, body: &Json) -> Json {
    if write.method == Some(Method::PUT) { body.clone() } else { overlay(current, body) }
}

/// `base` with the members of `over` in place of its own.
pub fn overlay(base: &Json, over: &Json) -> Json {
    if over.view().kind() != JsonKind::Object {
        return over.clone();
    }
    let fields = Comparison::zip_members(Some(base.view()), Some(over.view())).into_iter();
    Json::object(fields.filter_map(|(key, old, new)| Some((key, new.or(old)?.to_owned()))))
}

/// Adds the object's version, and any other field that the body's schema requires.
pub fn with_required(shape: &Shape, current: &Json, body: Json) -> Json {
    let required = shape.properties().iter().filter(|field| field.required && !field.read_only);
    let paths = ObjectView::version_fields(shape).chain(required.map(|field| FieldPath::default().join(&*field.name)));
    paths.fold(body, |body, path| {
        let value = path.get(current.view()).filter(|_| path.get(body.view()).is_none());
        value.and_then(|value| path.set(body.view(), &value.to_owned())).unwrap_or(body)
    })
}

/// Puts cells such as `addresses.1.address` into the lists that the object has, whose other items and fields stay.
/// `paths` are those of the cells within `given`, sorted, and agree in their first `depth` steps.
pub fn with_whole_lists(given: JsonRef<'_>, old: Option<JsonRef<'_>>, paths: &[FieldPath], depth: usize) -> Json {
    let groups = || paths.chunk_by(|left, right| left.steps().get(depth) == right.steps().get(depth));
    match paths.first().and_then(|path| path.steps().get(depth)) {
        None | Some(Step::Each) => given.to_owned(),
        Some(Step::Key(_)) => Json::object(given.members().unwrap_or_default().into_iter().map(|(key, value)| {
            let own = groups().find(|group| group[0].steps()[depth].key() == Some(&key));
            let value = with_whole_lists(value, old.and_then(|old| old.member(&key)), own.unwrap_or(&[]), depth + 1);
            (key, value)
        })),
        Some(Step::Index(_)) => {
            let old = old.and_then(JsonRef::items).unwrap_or_default();
            let mut items: Vec<Json> = old.iter().map(|item| (*item).to_owned()).collect();
            for (group, item) in groups().zip(given.items().unwrap_or_default()) {
                let Step::Index(index) = group[0].steps()[depth] else { continue };
                let held = old.get(index).copied();
                let item = merged(None, held, with_whole_lists(item, held, group, depth + 1).view());
                if held.is_some() { items[index] = item } else { items.push(item) }
            }
            // `<clear>` takes an item out.
            Json::array(items.into_iter().filter(|item| !item.view().is_null()))
        }
    }
}

/// A reference in `given` that has a new name and no new id. Only the id counts, so the write would change nothing.
pub fn renamed_reference(current: JsonRef<'_>, given: JsonRef<'_>) -> Option<FieldPath> {
    given.members()?.into_iter().find_map(|(key, new)| {
        let (old, same) = (current.member(&key)?, |left, right| Comparison::default().same(left, right));
        let inner = match (Comparison::is_reference(old), new.at("id"), new.at("name")) {
            (false, ..) => renamed_reference(old, new)?,
            (true, id, name @ Some(_)) if !same(old.at("name"), name) => {
                let is_stale = id.is_none() || (same(old.at("id"), id) && old.at("name").is_some());
                is_stale.then(FieldPath::default)?
            }
            _ => return None,
        };
        Some([Step::from(&*key)].into_iter().chain(inner.steps().iter().cloned()).collect())
    })
}

fn merged(shape: Option<&Shape>, old: Option<JsonRef<'_>>, new: JsonRef<'_>) -> Json {
    let Some(old) = old else { return new.to_owned() };
    let is_same_object = || Comparison::default().same(old.at("id"), new.at("id"));
    match (old.kind(), new.kind()) {
        // Another id is another object, of which the old one's other fields say nothing.
        (JsonKind::Object, JsonKind::Object) if new.at("id").is_none() || is_same_object() => {
            Json::object(Comparison::zip_members(Some(old), Some(new)).into_iter().filter_map(|(key, old, new)| {
                let inner = shape.and_then(|shape| shape.member(&key));
                let value = new.map(|new| merged(inner, old, new)).or(old.map(JsonRef::to_owned))?;
                Some((key, value))
            }))
        }
        // Where no schema says what a cell is, the value that it replaces does.
        _ if shape.is_none_or(|shape| matches!(shape.kind, ShapeKind::Any)) => {
            let wanted = match old.kind() {
                JsonKind::Text => Some(ScalarType::Text),
                JsonKind::Boolean => Some(ScalarType::Boolean),
                JsonKind::Number if new.kind() != JsonKind::Number => Some(ScalarType::Number),
                _ => None,
            };
            wanted.and_then(|wanted| wanted.parse(&new.as_scalar()?).ok()).unwrap_or_else(|| new.to_owned())
        }
        _ => new.to_owned(),
    }
}
