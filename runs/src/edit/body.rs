//! The body that takes an object from how it is to how it is wanted.

use cordboard_registry::{Comparison, Descriptor, FieldPath, Json, JsonKind, JsonRef, ObjectView, holds_ids_of};
use http::Method;

use super::merge;
use crate::plan::Edit;

/// How a PATCH clears a field. Some of the platform's services take only the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clearing {
    Null,
    Empty,
}

/// The members in which `wanted` differs, as [`Edit::fields`] has them.
pub fn changed_fields(view: &ObjectView, current: &Json, wanted: &Json) -> Vec<String> {
    // A reply has fields that the body does not take, and leaving those out changes nothing.
    let is_in_body = |key: &str| view.shape.properties().is_empty() || view.shape.property(key).is_some();
    let changed = view.changed_fields(current, wanted).into_iter().map(|field| Edit::key_of(&field));
    changed.filter(|key| is_in_body(key) || Edit::path_of(key).get(wanted.view()).is_some()).collect()
}

/// All of the object for a PUT, and for a PATCH only the fields that change. Either has the object's version.
pub fn of(write: &Descriptor, current: &Json, wanted: &Json, fields: &[String], clearing: Clearing) -> Json {
    let Some(body) = write.body().filter(|_| wanted.view().kind() == JsonKind::Object) else { return wanted.clone() };
    let is_put = write.method == Some(Method::PUT);
    let members = Comparison::zip_members(Some(current.view()), Some(wanted.view()));
    let members = members.into_iter().filter_map(|(key, now, new)| {
        let value = match (fields.iter().any(|field| *field == key), is_put) {
            (true, true) => new?.to_owned(),
            (true, false) => with_clearing(now, new, clearing),
            (false, true) => now?.to_owned(),
            (false, false) => return None,
        };
        Some((key, value))
    });
    merge::with_required(&body.shape, current, Json::object(members))
}

fn with_clearing(now: Option<JsonRef<'_>>, new: Option<JsonRef<'_>>, clearing: Clearing) -> Json {
    match (now.map(JsonRef::kind), new) {
        // A PATCH may merge nested objects, and would then keep what is left out of them.
        (Some(JsonKind::Object), Some(new)) if new.kind() == JsonKind::Object && new.at("id").is_none() => {
            let members = Comparison::zip_members(now, Some(new)).into_iter();
            Json::object(members.map(|(key, now, new)| (key, with_clearing(now, new, clearing))))
        }
        (_, Some(new)) => new.to_owned(),
        (Some(JsonKind::Text), None) if clearing == Clearing::Empty => "".into(),
        (Some(JsonKind::Array), None) => Vec::<Json>::new().into(),
        (Some(JsonKind::Object), None) if clearing == Clearing::Empty => Json::object::<&str>([]),
        _ => Json::null(),
    }
}

/// The fields that were to go, and that a reply still has.
pub fn uncleared(wanted: &Json, reply: &Json, fields: &[String]) -> Vec<String> {
    let is_left =
        |key: &&String| wanted.view().member(key).is_none() && !Comparison::is_blank(reply.view().member(key));
    fields.iter().filter(is_left).cloned().collect()
}

/// The object without its version, which the engine supplies.
pub fn without_version(view: &ObjectView, object: Json) -> Json {
    let fields: Vec<FieldPath> = ObjectView::version_fields(&view.shape).collect();
    fields.iter().fold(object, |object, field| field.remove(object.view()))
}

/// The object's version, if it has one.
pub fn version(view: &ObjectView, object: &Json) -> Option<Json> {
    let fields = ["version", "metadata.version"].into_iter().filter(|_| !view.has_free_keys());
    fields.map(FieldPath::parse).find_map(|field| field.pick(object.view()))
}

/// Whether a body's field is this one of a reply: `ownerIds` is `owners`, and `divisionId` is `division`.
pub fn is_same_field(in_body: &str, in_reply: &str) -> bool {
    in_body == in_reply || holds_ids_of(in_body, in_reply)
}
