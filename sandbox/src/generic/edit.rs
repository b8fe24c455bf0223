//! Turns the body of a create, PUT or PATCH into the object that is kept.

use cordboard_registry::{Shape, ShapeKind};
use http::Method;
use serde_json::{Map, Value, json};

use crate::call::Call;
use crate::error::{Answer, ApiError};
use crate::store::Address;
use crate::time;
use crate::value::{PRIVATE, ValueExt};

/// What a PUT keeps even when its body leaves it out.
const KEPT_BY_PUT: [&str; 4] = ["id", "state", "division", "metadata"];
/// What the platform sets, even where a model does not mark it as read-only.
pub const STAMPED: [&str; 8] =
    ["selfUri", "version", "dateCreated", "createdDate", "createdBy", "dateModified", "modifiedDate", "modifiedBy"];

/// The fields that a body sets, named as the `kept` shape names them.
pub fn changes(call: &Call<'_>, body: &Value, kept: &Shape) -> Answer {
    let written = written_shape(call);
    if matches!(written.kind, ShapeKind::Any) && !body.is_object() && !body.is_null() {
        return Err(ApiError::bad_request("The body must be an object."));
    }
    let mut changes = Map::new();
    for (key, value) in body.members().filter(|(key, _)| !STAMPED.contains(&key.as_str())) {
        let declared = written.property(key);
        if declared.is_some_and(|property| property.read_only || (property.secret && kept.property(key).is_none())) {
            continue;
        }
        let value = unwrapped(declared.map(|property| &property.shape), value).clone();
        changes.insert(reference_field(key, kept).unwrap_or_else(|| key.clone()), value);
    }
    Ok(changes.into())
}

/// The object after the call's PUT or PATCH.
pub fn apply(call: &Call<'_>, address: &Address, mut object: Value, kept: &Shape) -> Answer {
    call.check_version(&object, call.hooks.stale_version(address))?;
    let mut changes = changes(call, &call.body, kept)?;
    if !address.id.is_empty() {
        changes.remove("id");
    }
    let version = object.at("metadata.version").clone();
    if let (&Some(Method::PUT), Some(members)) = (&call.operation.method, object.as_object_mut()) {
        let written = written_shape(call);
        let is_writable = |key: &str| match written.property(key) {
            Some(property) => !property.read_only,
            None => kept.property(key).is_none() || changes.get(key).is_some(),
        };
        let is_kept = |key: &str| key.starts_with(PRIVATE) || STAMPED.contains(&key) || KEPT_BY_PUT.contains(&key);
        members.retain(|key, _| is_kept(key) || !is_writable(key));
    }
    object.merge(changes);
    if !version.is_null() {
        object.set("metadata.version", version);
    }
    stamp(&mut object, kept, &["dateModified", "modifiedDate"]);
    Ok(object)
}

/// Moves the version on, and sets those of the dates that the shape has.
pub fn stamp(object: &mut Value, kept: &Shape, dates: &[&str]) {
    for date in dates {
        if kept.member(date).is_some_and(|shape| shape.format.as_deref() == Some("date-time")) {
            object.set(date, time::format(time::now()));
        }
    }
    let metadata = kept.property("metadata").map(|metadata| ("metadata.version", &metadata.shape));
    for (path, holder) in [("version", kept)].into_iter().chain(metadata) {
        if holder
            .property("version")
            .is_some_and(|version| matches!(version.shape.kind, ShapeKind::Integer | ShapeKind::Text))
        {
            bump(object, path);
        }
    }
}

pub fn bump(object: &mut Value, path: &str) {
    let version = object.at(path).plain().parse::<u32>().unwrap_or(0);
    object.set(path, json!(version.saturating_add(1)));
}

fn written_shape(call: &Call<'_>) -> Shape {
    call.operation.body().map_or_else(Shape::any, |body| body.shape.item().clone())
}

/// A write says `divisionId` and `ownerIds` where a read says `division` and `owners`.
fn reference_field(key: &str, kept: &Shape) -> Option<String> {
    let plural = || key.strip_suffix("Ids").map(|stem| format!("{stem}s"));
    let name = key.strip_suffix("Id").map(str::to_owned).or_else(plural)?;
    let is_reference = kept.property(&name)?.shape.item().property("id").is_some();
    (is_reference && kept.property(key).is_none()).then_some(name)
}

/// Workforce management wraps what a PATCH may clear, as `{"value": …}` or `{"values": […]}`.
fn unwrapped<'a>(declared: Option<&Shape>, value: &'a Value) -> &'a Value {
    match declared.map(|shape| &shape.kind) {
        Some(ShapeKind::Object(model)) if model.name().contains("Wrapper") => match model.properties() {
            [only] if only.name.starts_with("value") => &value[&only.name],
            _ => value,
        },
        _ => value,
    }
}
