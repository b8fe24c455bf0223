//! The body that takes an edit back, and whether anyone else has changed the object since.

use cordboard_registry::{Comparison, Descriptor, FieldPath, Json, JsonKind, JsonRef, ObjectView};
use http::Method;

use super::merge;
use crate::plan::Edit;

/// How a PATCH clears a field. Some of the platform's services take only the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clearing {
    Null,
    Empty,
}

/// The body that sets `fields` back as they were `before`.
pub fn body(write: &Descriptor, current: &Json, before: &Json, fields: &[FieldPath], clearing: Clearing) -> Json {
    let Some(body) = write.body().filter(|_| before.view().kind() == JsonKind::Object) else { return before.clone() };
    let is_put = write.method == Some(Method::PUT);
    let members = Comparison::zip_members(Some(current.view()), Some(before.view()));
    let members = members.into_iter().filter_map(|(key, now, old)| {
        let value = match (fields.iter().any(|field| Edit::key_of(field) == key), is_put) {
            (true, true) => old?.to_owned(),
            (true, false) => reverted(now, old, clearing),
            (false, true) => now?.to_owned(),
            (false, false) => return None,
        };
        Some((key, value))
    });
    merge::with_required(&body.shape, current, Json::object(members))
}

fn reverted(now: Option<JsonRef<'_>>, old: Option<JsonRef<'_>>, clearing: Clearing) -> Json {
    match (now.map(JsonRef::kind), old) {
        // A PATCH may merge nested objects, and would then keep what was added to them.
        (Some(JsonKind::Object), Some(old)) if old.kind() == JsonKind::Object && old.at("id").is_none() => {
            let members = Comparison::zip_members(now, Some(old)).into_iter();
            Json::object(members.map(|(key, now, old)| (key, reverted(now, old, clearing))))
        }
        (_, Some(old)) => old.to_owned(),
        (Some(JsonKind::Text), None) if clearing == Clearing::Empty => "".into(),
        (Some(JsonKind::Array), None) => Vec::<Json>::new().into(),
        (Some(JsonKind::Object), None) if clearing == Clearing::Empty => Json::object::<&str>([]),
        _ => Json::null(),
    }
}

/// The fields that an old journal may lack only because it read the object without a flag, such as `includeConfig`.
pub fn unread_fields(view: &ObjectView, edit: &Edit, now: &Json) -> Vec<FieldPath> {
    let is_flagged = |field: &FieldPath| {
        let name = Edit::key_of(field).to_lowercase();
        let mut flags = view.query.iter().filter(|(key, _)| key != "expand");
        flags.any(|(key, value)| key.to_lowercase().ends_with(&name) || value.to_lowercase() == name)
    };
    let mut fields = if edit.is_plain_read { view.changed_fields(&edit.before, now) } else { Vec::new() };
    fields.retain(|field| field.get(edit.before.view()).is_none() && is_flagged(field));
    fields
}

/// The edit's fields that are not yet as they were.
pub fn still_to_restore(view: &ObjectView, edit: &Edit, now: &Json) -> Vec<FieldPath> {
    let mut fields = view.changed_fields(&edit.before, now);
    fields.retain(|field| edit.restore.contains(&Edit::key_of(field)));
    fields
}

/// The fields that someone else has changed since the edit, whose reply was `left`.
pub fn conflicting_fields(view: &ObjectView, edit: &Edit, left: Option<&Json>, now: &Json) -> Vec<FieldPath> {
    let meant = merge::overlay(&edit.before, &edit.after);
    let differs_from_reply = left.map(|left| view.changed_fields(left, now)).unwrap_or_default();
    let differs_from_before = view.changed_fields(&edit.before, now);
    let mut fields = view.changed_fields(&meant, now);
    fields.retain(|field| {
        let key = Edit::key_of(field);
        let is_ours = edit.restore.contains(&key);
        // What is only expanded belongs to other objects too, and the run's own later writes change it.
        let is_in_body = view.shape.property(&key).is_some() && !view.is_expanded(&key);
        let is_live = view.kind.as_ref().is_some_and(|kind| kind.is_live_state(field));
        let counts = is_ours || (!is_live && (is_in_body || view.shape.properties().is_empty()));
        let is_as_left = match left.and_then(|left| field.get(left.view())) {
            Some(_) if !differs_from_reply.contains(field) => true,
            // The reply showed it whole, so more in it now is someone else's.
            None if is_ours => view.comparison().at(field).contains(field.get(now.view()), field.get(meant.view())),
            _ => false,
        };
        counts && !is_as_left && differs_from_before.contains(field)
    });
    fields
}
