//! Makes the step for a write: what it changes, and whether it can be undone.

use cordboard_registry::{
    Comparison, FieldPath, Json, JsonRef, ObjectView, Params, Place, REDACTED, Reversal, WriteProfile, WriteRule,
};
use http::Method;

use crate::edit::requests::Draft;
use crate::edit::reverse::{self, Clearing};
use crate::names::Names;
use crate::plan::{Change, Edit, Intent, Step};

/// Until more is known, a write is shown as setting what its body holds.
pub fn call(profile: &WriteProfile, params: &Params) -> Step {
    let write = &profile.write;
    let params = Json::object(write.redact(params).iter().map(|(key, value)| (key, value.clone())));
    let mut differences = Comparison::default().differences(None, params.view().member("body"));
    if let Some(body) = write.body() {
        let versions: Vec<FieldPath> = ObjectView::version_fields(&body.shape).collect();
        differences.retain(|difference| !versions.contains(&difference.path));
    }
    Step {
        operation: write.name.clone(),
        summary: write.summary.clone(),
        kind: profile.kind.as_ref().map(|(kind, _)| kind.name.clone()),
        target: String::new(),
        needs: Vec::new(),
        changes: differences.into_iter().map(Change::of).collect(),
        irreversible: if let Reversal::None(reason) = &profile.reversal { Some(reason.clone()) } else { None },
        intent: Intent::Call,
        params,
    }
}

/// Makes it the step that takes an object from `current` to `wanted`.
pub fn edit(step: &mut Step, profile: &WriteProfile, view: &ObjectView, current: &Json, wanted: &Json) {
    let (before, after) = (view.redact(current), view.redact(wanted));
    let (mut changed, mut restore, mut lost) = (Vec::new(), Vec::new(), Vec::new());
    step.changes.clear();
    for field in view.changed_fields(current, wanted) {
        let key = Edit::key_of(&field);
        // A reply has fields that the body does not take, and leaving those out changes nothing.
        let is_in_body = view.shape.properties().is_empty() || view.shape.property(&key).is_some();
        if !is_in_body && field.get(wanted.view()).is_none() {
            continue;
        }
        let (old, new) = (field.get(before.view()), field.get(after.view()));
        let is_secret = [old, new].into_iter().flatten().any(|value| value.text().contains(REDACTED))
            || view.rules().any(|rule| matches!(rule, WriteRule::Secret(fields) if fields.contains(&&*key)));
        let old = old.filter(|old| !is_secret || new.map(JsonRef::text) != Some(old.text()));
        for mut difference in view.comparison().at(&field).differences(old, new) {
            difference.path = field.steps().iter().chain(difference.path.steps()).cloned().collect();
            step.changes.push(Change::of(difference));
        }
        if is_secret || view.unreadable.contains(&key) {
            lost.push(key.clone());
        } else if let Some(reason) = why_not_restored(profile, view, current, wanted, field) {
            step.irreversible.get_or_insert(reason);
        } else {
            restore.push(key.clone());
        }
        changed.push(key);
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
    step.intent = Intent::Edit(Edit::new(before, &after, &changed, restore));
}

/// Tries the kind's rules on the edit that would take one field back.
fn why_not_restored(
    profile: &WriteProfile,
    view: &ObjectView,
    current: &Json,
    wanted: &Json,
    field: FieldPath,
) -> Option<String> {
    let is_one_way = |rule: &WriteRule| matches!(rule, WriteRule::AppendOnly(_) | WriteRule::Secret(_));
    view.rules().find(|rule| is_one_way(rule))?;
    let body = reverse::body(&profile.write, wanted, current, &[field], Clearing::Null);
    let draft = Draft { write: &profile.write, view, current: wanted, body: &body, may_replace: false };
    draft.requests().err().map(|error| error.message().to_owned())
}

/// Makes it the step that deletes an object, which is `current` if it could be read.
pub fn delete(step: &mut Step, profile: &WriteProfile, current: Option<&Json>) {
    let before = profile.view.as_ref().zip(current).map(|(view, current)| view.redact(current));
    let can_restore = before.is_some() && matches!(profile.reversal, Reversal::Undelete(_) | Reversal::Rewrite(_));
    for rule in profile.rules() {
        if let (WriteRule::DeletesToo(kinds), Some(reason)) = (rule, &mut step.irreversible) {
            *reason += &format!(", and each {} in it is deleted too", kinds.join(" and "));
        }
    }
    if can_restore && matches!(profile.reversal, Reversal::Undelete(_)) {
        step.irreversible =
            Some("its memberships and grants may be lost, though undo restores the object itself".into());
    } else if !can_restore {
        step.irreversible.get_or_insert("it could not be read first".into());
    }
    step.intent = Intent::Delete { before, can_restore };
}

/// Gives it its target, and names in place of the ids that the run has come across.
pub fn add_names(step: &mut Step, profile: &WriteProfile, names: &Names) {
    let in_path = profile.write.params.iter().filter(|param| param.place == Place::Path);
    let ids = in_path.filter_map(|param| step.params.view().member(&param.key)?.as_scalar());
    let body = step.params.view().member("body").filter(|_| step.intent == Intent::Create);
    let own_name = body.and_then(|body| profile.name_in(body)?.as_scalar());
    step.target = ids.map(|id| names.of(&id)).chain(own_name.map(String::from)).collect::<Vec<_>>().join(", ");
    for change in &mut step.changes {
        change.before = change.before.take().map(|value| names.shown(value));
        change.after = change.after.take().map(|value| names.shown(value));
    }
}
