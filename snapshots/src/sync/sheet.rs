//! Reads a sheet's rows as objects of a kind.

use cordboard_executor::Error;
use cordboard_registry::{Descriptor, Json, JsonRef, Kind, Reference, Registry, ShapeKind, is_guid};
use cordboard_sheets::read::{ObjectFields, Options};
use http::Method;

use crate::layout::{Field, Layout, Layouts, Place, can_promote};
use crate::references::name_in;

/// The key that is no field of a layout.
pub const ID: &str = "id";

/// What to read a sheet of this kind for: an edit whose body is the whole object, and which is never called.
pub fn sheet_operation(registry: &Registry, kind: &str) -> Result<Descriptor, Error> {
    let kind = registry.kinds().get(kind)?;
    let mut writes = [&kind.update, &kind.create].into_iter().flatten().filter(|write| write.body().is_some());
    let write = writes.next().filter(|_| can_promote(registry, &kind));
    let mut operation = Descriptor::clone(
        write.ok_or_else(|| Error::refused(format!("Cordboard cannot write the kind {} from a sheet", kind.name)))?,
    );
    operation.params = Vec::from_iter(operation.body().cloned());
    let body = &mut operation.params[0];
    body.shape = if kind.shape.properties().is_empty() { body.shape.item().clone() } else { kind.shape.clone() };
    (operation.name, operation.path) = (format!("sync {}", kind.name), String::new());
    (operation.method, operation.output) = (Some(Method::PATCH), Some(kind.shape.clone()));
    Ok(operation)
}

/// The user's options, with the fields that the kind's objects have. `key` is that of the sync.
pub fn sheet_options(
    registry: &Registry,
    kind: &str,
    key: Option<&str>,
    mut options: Options,
) -> Result<Options, Error> {
    let layout = Layouts::new(registry).of_covered(kind)?;
    let column = |field: &Field| match &field.place {
        Place::Members { .. } => {
            Some((field.name.clone(), ShapeKind::List(Box::new(ShapeKind::Text.into())).into(), None))
        }
        Place::Content(_) => None,
        _ => Some((field.name.clone(), field.shape.clone(), field.links.values.clone())),
    };
    let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
    let is_id = |key: &&str| [ID.to_owned(), letters(kind) + ID].contains(&letters(key));
    let id = key.filter(is_id).map(|_| (ID.to_owned(), ShapeKind::Text.into(), None));
    let fields = layout.fields.iter().filter_map(column).chain(id).collect();
    options.objects = Some(ObjectFields { kind: layout.kind.clone(), fields });
    options.registry = Some(registry.clone());
    Ok(options)
}

/// A row's body in the form of a snapshot's object, where a reference is bare text.
pub fn fields_of(layout: &Layout, body: JsonRef<'_>) -> Json {
    Json::object(body.members().unwrap_or_default().into_iter().map(|(key, value)| {
        let value = match layout.field(&key).map(|field| &field.place) {
            None => value.to_owned(),
            Some(Place::Members { keys, list, .. }) => {
                let items = value.items().unwrap_or_default().into_iter();
                Json::array(items.map(|item| member(&keys[0], list.values, item)))
            }
            Some(_) => with_bare_references(value),
        };
        (key, value)
    }))
}

fn with_bare_references(value: JsonRef<'_>) -> Json {
    let is_reference = |id: JsonRef<'_>| id.as_str().is_some_and(|text| name_in(&text).is_some() || is_guid(&text));
    match (value.items(), value.members().as_deref()) {
        (Some(items), _) => Json::array(items.into_iter().map(with_bare_references)),
        (_, Some([(key, id)])) if key == "id" && is_reference(*id) => JsonRef::to_owned(*id),
        (_, Some(members)) => Json::object(members.iter().map(|(key, own)| (key, with_bare_references(*own)))),
        _ => value.to_owned(),
    }
}

/// `Billing`, or `Billing:4` where a member has a number.
fn member((key, reference): &(String, Reference), values: &[&str], item: JsonRef<'_>) -> Json {
    let Some(text) = item.as_str() else { return item.to_owned() };
    let numbered = text.rsplit_once(':').filter(|(_, number)| number.trim().parse::<f64>().is_ok());
    match numbered.and_then(|(name, number)| Some((name, *values.first()?, to_a_tenth(number)?))) {
        Some((name, value, number)) => Json::object([(key.as_str(), refer(reference.kind(), name)), (value, number)]),
        None => refer(reference.kind(), &text),
    }
}

/// As the platform keeps it, or it would differ at every run.
fn to_a_tenth(number: &str) -> Option<Json> {
    Json::parse(&((number.trim().parse::<f64>().ok()? * 10.0).round() / 10.0).to_string()).ok()
}

/// Gives each role its divisions: that of `Agent in Europe`, or for `Agent` those in which `actual` holds it.
pub fn with_divisions(layout: &Layout, fields: &Json, actual: Option<&Json>) -> Result<Json, String> {
    let mut fields = fields.clone();
    for field in &layout.fields {
        let Place::Members { keys, .. } = &field.place else { continue };
        let ([(role, _), (division, of)], Some(cell)) = (keys.as_slice(), fields.view().member(&field.name)) else {
            continue;
        };
        let held = actual.and_then(|own| own.view().member(&field.name)?.items()).unwrap_or_default();
        let mut grants = Vec::new();
        for text in cell.items().into_iter().flatten().filter_map(JsonRef::as_str) {
            let is_it = |own: &&JsonRef<'_>| {
                own.at(role).and_then(JsonRef::as_str).is_some_and(|own| own.to_lowercase() == text.to_lowercase())
            };
            match (
                Vec::from_iter(held.iter().filter(is_it).map(|own| JsonRef::to_owned(*own))),
                text.rsplit_once(" in "),
            ) {
                (same, _) if !same.is_empty() => grants.extend(same),
                (_, Some((name, place))) => {
                    grants.push(Json::object([(role, Json::from(name)), (division, refer(of.kind(), place))]))
                }
                _ => {
                    let name = name_in(&text).unwrap_or(&text);
                    return Err(format!(
                        "{}: {name} is not held directly, so say in which division, as `{name} in Home`",
                        field.name
                    ));
                }
            }
        }
        fields = fields.with_member(&[&field.name], grants.into()).unwrap_or(fields);
    }
    Ok(fields)
}

/// Text that names an object of this kind, as a reference.
pub fn refer(kind: &Kind, text: &str) -> Json {
    match text.trim() {
        text if is_guid(text) || name_in(text).is_some() => text.into(),
        text if kind.has_emails() && text.contains('@') => format!("email:{text}").into(),
        text => format!("name:{text}").into(),
    }
}
