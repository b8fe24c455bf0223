//! What a write does to each member of a list.

use std::collections::BTreeMap;

use cordboard_registry::{Comparison, Effect, Json, JsonKind, MemberChange, Members};

use super::list::{List, starting_values, value_fields};
use crate::names::Names;
use crate::plan::{Change, MemberDelta, MemberKey, MemberValues};

pub fn change_of(members: &Members, effect: Effect) -> MemberChange {
    if effect == Effect::Delete { MemberChange::Remove } else { members.change }
}

/// What a write that names these members will do to a list.
pub fn of(
    members: &Members,
    change: MemberChange,
    named: impl IntoIterator<Item = (MemberKey, MemberValues)>,
    list: &List,
) -> Vec<MemberDelta> {
    let mut after: BTreeMap<MemberKey, Option<MemberValues>> = BTreeMap::new();
    if change == MemberChange::Replace {
        after.extend(list.members.keys().map(|key| (key.clone(), None)));
    }
    for (key, given) in named {
        let kept = match (change, list.members.get(&key)) {
            (MemberChange::Remove, _) | (MemberChange::Set, None) => None,
            (_, old) => {
                Some(old.cloned().unwrap_or_else(|| starting_values(members)).into_iter().chain(given).collect())
            }
        };
        after.insert(key, kept);
    }
    let deltas = after.into_iter().map(|(key, after)| (list.members.get(&key).cloned(), key, after));
    let deltas = deltas.filter(|(before, _, after)| !is_as(before.as_ref(), after.as_ref()));
    deltas.map(|(before, key, after)| MemberDelta::new(key, before, after)).collect()
}

/// A planned change of one member, as it meets the list.
pub enum Rebased {
    Send(MemberDelta),
    AlreadySo,
    Conflict,
}

/// `now` is the member as others have left it. Their change of a value that the plan leaves alone is kept.
pub fn rebase(members: &Members, delta: &MemberDelta, now: Option<&MemberValues>) -> Rebased {
    let send = |after| Rebased::Send(MemberDelta { before: now.cloned(), after, ..delta.clone() });
    match (&delta.before, &delta.after, now) {
        (_, None, None) => Rebased::AlreadySo,
        (before, None, Some(_)) => {
            // A switch, such as whether an agent has joined, is the member's own to turn and is nobody's edit.
            let mut settings = before.clone();
            settings.iter_mut().for_each(|values| values.retain(|_, value| value.view().kind() != JsonKind::Boolean));
            if is_as_written(now, settings.as_ref()) { send(None) } else { Rebased::Conflict }
        }
        (None, Some(after), None) => send(Some(after.clone())),
        (Some(_), Some(_), None) => Rebased::Conflict,
        (before, Some(after), Some(present)) => {
            let changed = changed_values(members, before.as_ref(), after);
            let mut old = before.clone();
            old.iter_mut().for_each(|values| values.retain(|field, _| changed.contains_key(field)));
            if is_as_written(now, Some(&changed)) {
                Rebased::AlreadySo
            } else if is_as_written(now, old.as_ref()) {
                send(Some(present.clone().into_iter().chain(changed).collect()))
            } else {
                Rebased::Conflict
            }
        }
    }
}

/// The values of `after` that a member does not have `before`, or would not start with.
pub fn changed_values(members: &Members, before: Option<&MemberValues>, after: &MemberValues) -> MemberValues {
    let before = before.cloned().unwrap_or_else(|| starting_values(members));
    let changed = after.iter().filter(|(field, value)| !same(before.get(*field), value));
    changed.map(|(field, value)| (field.clone(), value.clone())).collect()
}

pub fn same(left: Option<&Json>, right: &Json) -> bool {
    Comparison::default().same(left.map(Json::view), Some(right.view()))
}

/// Whether a member is as expected, in the values that are known of both.
pub fn is_as(actual: Option<&MemberValues>, expected: Option<&MemberValues>) -> bool {
    let (Some(actual), Some(expected)) = (actual, expected) else { return actual.is_none() == expected.is_none() };
    expected.iter().all(|(field, value)| actual.get(field).is_none_or(|actual| same(Some(actual), value)))
}

/// Whether a member is as a write left it. The platform may round a number, as it does a proficiency.
pub fn is_as_written(actual: Option<&MemberValues>, written: Option<&MemberValues>) -> bool {
    let rounded = |scale: f64| {
        let round = |value: &Json| {
            value.text().parse().map_or(value.clone(), |own: f64| ((own * scale).round() / scale).into())
        };
        written
            .map(|values| values.iter().map(|(field, value)| (field.clone(), round(value))).collect::<MemberValues>())
    };
    is_as(actual, written) || [10.0, 100.0].into_iter().any(|scale| is_as(actual, rounded(scale).as_ref()))
}

/// Such as `skill Billing`.
pub fn label(members: &Members, delta: &MemberDelta, names: &Names) -> String {
    let parts: Vec<String> =
        members.key.iter().filter_map(|field| delta.key.get(field)).map(|id| names.of(id)).collect();
    format!("{} {}", members.noun, parts.join(" in "))
}

/// Values that a member would start with anyway are not shown.
pub fn change(members: &Members, delta: &MemberDelta, names: &Names) -> Change {
    let is_edit = delta.before.is_some() && delta.after.is_some();
    let side = |values: &MemberValues| {
        let shown = value_fields(members).filter_map(|(field, start)| {
            let value = values.get(field).filter(|value| is_edit || Some(*value) != start.as_ref())?;
            Some(format!("{field} {}", value.text().trim_end_matches(".0")))
        });
        let text = shown.collect::<Vec<_>>().join(", ");
        Json::from(if text.is_empty() { "yes" } else { &text })
    };
    Change {
        field: label(members, delta, names),
        before: delta.before.as_ref().map(side),
        after: delta.after.as_ref().map(side),
    }
}
