//! Makes the step for a write: what it changes, and whether it can be undone.

use cordboard_registry::{
    Comparison, FieldPath, Json, JsonKind, JsonRef, Members, ObjectView, Params, Place, REDACTED, Registry, Reversal,
    Role, Step as PathStep, WriteProfile, WriteRule,
};
use http::Method;

use crate::calls;
use crate::edit::body::{self, Clearing};
use crate::edit::merge3;
use crate::edit::requests::Draft;
use crate::members::{delta, list, request};
use crate::names::Names;
use crate::plan::{Change, Edit, Intent, MemberDelta, Step, secret};

/// Until more is known, a write is shown as setting what its body holds.
pub fn call(profile: &WriteProfile, params: &Params) -> Step {
    let write = &profile.write;
    let redacted = calls::to_json(&write.redact(params));
    let body = redacted.view().member("body");
    let only_item = body.and_then(JsonRef::items).filter(|items| items.len() == 1).map(|items| items[0]);
    let shown = only_item.filter(|item| item.kind() == JsonKind::Object).or(body);
    let mut differences = Comparison::default().differences(None, shown);
    if let Some(body) = write.body() {
        let versions: Vec<FieldPath> = ObjectView::version_fields(&body.shape).collect();
        differences.retain(|difference| !versions.contains(&difference.path));
    }
    // A plan keeps these, so they get no spare room.
    let mut changes = Vec::with_capacity(differences.len());
    changes.extend(differences.into_iter().map(Change::of));
    Step {
        operation: write.name.clone(),
        summary: write.summary.clone(),
        service: write.service().map(String::from),
        kind: profile.kind.as_ref().map(|(kind, _)| kind.name.clone()),
        changes,
        irreversible: if let Reversal::None(reason) = &profile.reversal { Some(reason.clone()) } else { None },
        object: profile.view.as_ref().map(|view| view.address(params)),
        secrets: secret::hidden_of(&redacted, params),
        params: redacted,
        ..Step::default()
    }
}

/// A write that is sent without knowing what it replaces.
pub fn unread(profile: &WriteProfile, params: &Params, cause: &str) -> Step {
    let mut step = call(profile, params);
    step.irreversible.get_or_insert(format!("it could not be read first: {cause}"));
    step
}

pub fn create(profile: &WriteProfile, params: &Params) -> Step {
    let can_delete = matches!(profile.reversal, Reversal::Delete(_));
    Step { intent: Intent::Create { can_delete }, ..call(profile, params) }
}

/// The step that takes an object from `current` to `wanted`, whose `fields` differ. Its `before` is the whole object.
pub fn edit(
    profile: &WriteProfile,
    view: &ObjectView,
    params: &Params,
    (current, wanted): (&Json, &Json),
    fields: Vec<String>,
) -> Step {
    let changed = Edit::part(wanted, &fields);
    let (before, after) = (view.redact(current), view.redact(&changed));
    let mut step = call(profile, &calls::filtered(params, |key| key != "body"));
    step.params = step.params.with_member(&["body"], after.clone()).unwrap_or_default();
    let held = Json::object([("body", current.clone())]);
    step.secrets = secret::hidden(&step.params, &calls::to_json(&params.clone().with("body", changed)), Some(&held));
    let (mut restore, mut lost) = (Vec::new(), Vec::new());
    for key in &fields {
        let field = Edit::path_of(key);
        let (old, new) = (field.get(before.view()), field.get(after.view()));
        let is_secret = [old, new].into_iter().flatten().any(|value| value.text().contains(REDACTED))
            || view.rules().any(|rule| matches!(rule, WriteRule::Secret(fields) if fields.contains(&&**key)));
        let old = old.filter(|old| !is_secret || new.map(JsonRef::text) != Some(old.text()));
        step.changes.extend(changes(&view.comparison().at(&field), &field, old, new));
        if is_secret || view.unreadable.contains(key) {
            lost.push(key.clone());
        } else if let Some(reason) = why_not_restored(profile, view, current, wanted, key) {
            step.irreversible.get_or_insert(reason);
        } else {
            restore.push(key.clone());
        }
    }
    if !lost.is_empty() {
        step.irreversible.get_or_insert(format!("the old value of {} is secret or cannot be read", lost.join(", ")));
    }
    let is_whole = view.unreadable.is_empty() || profile.write.method != Some(Method::PUT);
    if !is_whole {
        step.irreversible
            .get_or_insert(format!("it replaces the object, whose {} cannot be read", view.unreadable.join(", ")));
    }
    if !is_whole || !matches!(profile.reversal, Reversal::Restore) {
        restore.clear();
    }
    step.intent = Intent::Edit(Edit { before, fields, restore, is_plain_read: false });
    step
}

/// The innermost fields that differ. In a list whose items stay the same ones, those are fields of its items.
fn changes(
    comparison: &Comparison<'_>,
    path: &FieldPath,
    old: Option<JsonRef<'_>>,
    new: Option<JsonRef<'_>>,
) -> Vec<Change> {
    let mut found = Vec::new();
    for mut difference in comparison.differences(old, new) {
        let of_items = comparison.at(&difference.path.join(PathStep::Each));
        difference.path = path.steps().iter().chain(difference.path.steps()).cloned().collect();
        let lists = difference.before.and_then(JsonRef::items).zip(difference.after.and_then(JsonRef::items));
        let Some((old, new)) = lists.filter(|(old, new)| merge3::has_the_same_items(&of_items, old, new)) else {
            found.push(Change::of(difference));
            continue;
        };
        for (index, (old, new)) in old.into_iter().zip(new).enumerate() {
            found.extend(changes(&of_items, &difference.path.join(PathStep::Index(index)), Some(old), Some(new)));
        }
    }
    found
}

/// Tries the kind's rules on the edit that would take one field back.
fn why_not_restored(
    profile: &WriteProfile,
    view: &ObjectView,
    current: &Json,
    wanted: &Json,
    key: &str,
) -> Option<String> {
    let is_one_way = |rule: &WriteRule| matches!(rule, WriteRule::AppendOnly(_) | WriteRule::Secret(_));
    view.rules().find(|rule| is_one_way(rule))?;
    let body = body::of(&profile.write, wanted, current, &[key.to_owned()], Clearing::Null);
    let draft = Draft { write: &profile.write, view, current: wanted, body: &body, may_replace: false };
    draft.requests().err().map(|error| error.message().to_owned())
}

pub fn members(
    registry: &Registry,
    profile: &WriteProfile,
    members: &Members,
    params: &Params,
    deltas: Vec<MemberDelta>,
) -> Step {
    let mut step = call(profile, params);
    if deltas.iter().any(|delta| delta.after.is_none()) && !request::can_put_back(registry, members) {
        step.irreversible = Some(format!("a {} that this removes cannot be put back as it was", members.noun));
    }
    Step { intent: Intent::Members(deltas), object: Some(list::address(members, params)), ..step }
}

/// Whether a creation can make again what this deletes, from what a read gives of it.
fn can_create_again(profile: &WriteProfile) -> bool {
    let needs_more = |rule: &WriteRule| matches!(rule, WriteRule::Secret(_) | WriteRule::ShownOnce(_));
    profile.kind_as(Role::Delete).is_some_and(|kind| {
        let takes_a_body = kind.create.as_ref().is_some_and(|create| create.body().is_some() && create.job.is_none());
        takes_a_body && (kind.is_configuration() || kind.has_chosen_ids()) && !kind.write_rules().any(needs_more)
    })
}

/// The step that deletes an object, which is `current` if it could be read.
pub fn delete(profile: &WriteProfile, params: &Params, current: Option<&Json>) -> Step {
    let mut step = call(profile, params);
    let before = profile.view.as_ref().zip(current).map(|(view, current)| view.redact(current));
    let is_made_again = matches!(profile.reversal, Reversal::None(_))
        && profile.write.inverse.as_ref().is_none_or(|inverse| inverse.none.is_none())
        && can_create_again(profile)
        && before.as_ref().is_some_and(|before| !before.text().contains(REDACTED));
    let can_restore =
        is_made_again || before.is_some() && matches!(profile.reversal, Reversal::Undelete(_) | Reversal::Rewrite(_));
    if let Some(kind) = profile.kind_as(Role::Delete).filter(|_| is_made_again) {
        step.irreversible = None;
        step.note = (!kind.has_chosen_ids())
            .then(|| format!("undo would create the {} again with a new id, which nothing refers to", kind.name));
    } else if can_restore && matches!(profile.reversal, Reversal::Undelete(_)) {
        step.irreversible =
            Some("its memberships and grants may be lost, though undo restores the object itself".into());
    } else if !can_restore {
        step.irreversible.get_or_insert("it could not be read first".into());
    }
    for rule in profile.rules() {
        if let WriteRule::DeletesToo(kinds) = rule {
            let reason = step.irreversible.get_or_insert("undo creates only the object itself again".into());
            *reason += &format!(", and each {} in it is deleted too", kinds.join(" and "));
        }
    }
    Step {
        intent: Intent::Delete { before, edited: Vec::new(), can_restore, contents: None, members: Vec::new() },
        ..step
    }
}

/// Gives it its target, and names in place of the ids that have been come across.
pub fn add_names(step: &mut Step, profile: &WriteProfile, names: &Names) {
    let in_path = profile.write.params.iter().filter(|param| param.place == Place::Path);
    let ids = in_path.filter_map(|param| step.params.view().member(&param.key)?.as_scalar());
    let body = step.body().filter(|_| matches!(step.intent, Intent::Create { .. }));
    let own_name = body.and_then(|body| profile.name_in(body)?.as_scalar());
    step.target = ids.map(|id| names.of(&id)).chain(own_name.map(String::from)).collect::<Vec<_>>().join(", ");
    step.names = names.of_ids(step.ids());
    if let (Intent::Members(deltas), Reversal::Members(members)) = (&step.intent, &profile.reversal) {
        step.changes = deltas.iter().map(|delta| delta::change(members, delta, names)).collect();
    }
    for change in &mut step.changes {
        change.before = change.before.take().map(|value| names.shown(value));
        change.after = change.after.take().map(|value| names.shown(value));
    }
}
