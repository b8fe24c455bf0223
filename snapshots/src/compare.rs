//! How two objects differ.

use std::collections::BTreeMap;

use cordboard_registry::{Comparison, FieldPath, Json, JsonKind, JsonRef, REDACTED};
use serde::Serialize;

use crate::layout::{Field, Layout, Place};
use crate::object::Object;

/// One field, before and after. A value that is absent is `None`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FieldChange {
    /// Its path, or for one member of a list, such as `members[email:ana@example.com]`.
    pub field: String,
    /// On the first side.
    pub before: Option<Json>,
    /// On the second.
    pub after: Option<Json>,
}

type Side<'a> = Option<JsonRef<'a>>;

/// The members of a list, by their references.
pub fn members_by_key<'a>(field: &Field, list: Side<'a>) -> BTreeMap<Vec<String>, JsonRef<'a>> {
    let Place::Members { keys, .. } = &field.place else { return BTreeMap::new() };
    let key_of = |item: JsonRef<'_>| {
        let text = |key: &str| item.member(key).unwrap_or(item).as_str().unwrap_or_default().into_owned();
        Vec::from_iter(keys.iter().map(|(key, _)| text(key)))
    };
    list.and_then(JsonRef::items).unwrap_or_default().into_iter().map(|item| (key_of(item), item)).collect()
}

/// `wanted`, with what it leaves out taken from `actual`.
fn completed(comparison: &Comparison<'_>, actual: Side<'_>, wanted: JsonRef<'_>, is_loose: bool) -> Json {
    match (actual, wanted.kind()) {
        (Some(actual), JsonKind::Object) if actual.kind() == JsonKind::Object => Json::object(
            Comparison::zip_members(Some(actual), Some(wanted)).into_iter().filter_map(|(key, actual, wanted)| {
                let inner = comparison.at(&FieldPath::default().join(&*key));
                let value = wanted
                    .map(|wanted| completed(&inner, actual, wanted, is_loose))
                    .or(actual.map(JsonRef::to_owned))?;
                Some((key, value))
            }),
        ),
        (Some(actual), JsonKind::Array) if is_loose && comparison.contains(Some(actual), Some(wanted)) => {
            actual.to_owned()
        }
        (_, JsonKind::Text) if wanted.as_str().is_some_and(|text| text == REDACTED) => {
            actual.map(JsonRef::to_owned).into()
        }
        _ => wanted.to_owned(),
    }
}

impl Layout {
    fn comparison(&self, name: &str) -> Comparison<'_> {
        match self.field(name) {
            Some(field @ Field { place: Place::Part { .. }, .. }) => Comparison::new(&field.shape, &[]),
            _ => Comparison::new(&self.kind.shape, &self.sets).at(&FieldPath::default().join(name)),
        }
    }

    /// What `actual` would be once all that `wanted` gives were set, as far as reads can show.
    pub fn as_promoted(&self, actual: &Object, wanted: &Object) -> Json {
        let fields = Comparison::zip_members(Some(actual.fields.view()), Some(wanted.fields.view()));
        Json::object(fields.into_iter().filter_map(|(key, now, given)| {
            let (path, field) = (FieldPath::default().join(&*key), self.field(&key));
            let is_settled = match field.map(|field| &field.place) {
                Some(Place::Parent | Place::Own { is_read: false, .. }) => true,
                Some(Place::Content(_)) => given.is_none_or(JsonRef::is_null),
                // They were matched by it, perhaps in another case.
                _ => self.is_secret(&key) || key != "name" && self.naming.contains(&path),
            };
            let value = match (given.filter(|_| !is_settled), field) {
                (None, _) => now?.to_owned(),
                (Some(given), Some(field)) if matches!(field.place, Place::Members { .. }) && !wanted.is_whole => {
                    let now = members_by_key(field, now);
                    Json::array(members_by_key(field, Some(given)).into_iter().map(|(key, item)| match now.get(&key) {
                        Some(now) if item.as_str().is_some() => JsonRef::to_owned(*now),
                        now => completed(&Comparison::default(), now.copied(), item, true),
                    }))
                }
                (Some(given), _) => {
                    completed(&self.comparison(&key), now, given, !wanted.is_whole || self.kind.is_rewritten(&path))
                }
            };
            Some((key, value))
        }))
    }

    /// The changes in each field of the object that has any.
    pub fn differences(&self, before: &Json, after: &Json) -> Vec<(String, Vec<FieldChange>)> {
        let owned = |value: Side<'_>| value.map(JsonRef::to_owned);
        let mut found = Vec::new();
        for (key, old, new) in Comparison::zip_members(Some(before.view()), Some(after.view())) {
            if old.map(JsonRef::text) == new.map(JsonRef::text) {
                continue;
            }
            let changes = match self.field(&key) {
                Some(field) if matches!(field.place, Place::Members { .. }) => {
                    let (old, new) = (members_by_key(field, old), members_by_key(field, new));
                    let keys = old.keys().chain(new.keys().filter(|key| !old.contains_key(*key)));
                    let sides = keys.map(|own| (own, old.get(own).copied(), new.get(own).copied()));
                    Vec::from_iter(sides.filter(|(_, old, new)| !is_same_member(*old, *new)).map(|(own, old, new)| {
                        FieldChange {
                            field: format!("{key}[{}]", own.join(" in ")),
                            before: owned(old),
                            after: owned(new),
                        }
                    }))
                }
                _ => Vec::from_iter(self.comparison(&key).differences(old, new).into_iter().map(|difference| {
                    let path = FieldPath::from_iter(
                        [(*key).into()].into_iter().chain(difference.path.steps().iter().cloned()),
                    );
                    FieldChange {
                        field: path.to_string(),
                        before: owned(difference.before),
                        after: owned(difference.after),
                    }
                })),
            };
            found.extend((!changes.is_empty()).then(|| (key.into_owned(), changes)));
        }
        found
    }
}

pub fn is_same_member(left: Side<'_>, right: Side<'_>) -> bool {
    Comparison::default().same(left, right)
}
