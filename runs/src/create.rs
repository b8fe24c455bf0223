//! Applies a kind's write rules to a creation, and to the references that any write must fill in.

use std::sync::Arc;

use cordboard_executor::internal::Caller;
use cordboard_executor::{Client, Error, Progress};
use cordboard_registry::{
    Comparison, Descriptor, FieldPath, Json, JsonRef, ObjectView, PREVIEW_ID, Params, Reversal, WriteProfile,
    WriteRule, placeholders,
};

use crate::edit::requests::{check_not_redacted, has, omit, with, without};
use crate::{calls, read};

/// An edit that must follow a creation. Its params lack the new object's id.
pub struct FollowUp {
    pub operation: Arc<Descriptor>,
    pub body: Json,
}

impl FollowUp {
    pub fn params(&self, of_creation: &Params, id: &Json) -> Params {
        let mut params = Params::new();
        for name in placeholders(&self.operation.path) {
            params.set(name, of_creation.get(name).unwrap_or(id).clone());
        }
        params.with("body", self.body.clone())
    }
}

/// Takes out of a creation's body the fields that only a later edit sets. One that the creation requires stays too.
pub fn take_follow_ups(profile: &WriteProfile, params: &mut Params) -> Vec<FollowUp> {
    let given = params.get("body").filter(|_| !profile.follow_ups.is_empty()).cloned();
    let Some((mut body, shape)) = given.zip(profile.write.body().map(|body| &body.shape)) else { return Vec::new() };
    let mut follow_ups = Vec::new();
    for (operation, fields) in &profile.follow_ups {
        let given: Vec<_> =
            fields.iter().filter_map(|field| Some((field, body.view().at(field)?.to_owned()))).collect();
        for (field, _) in given.iter().filter(|(field, _)| shape.property(field).is_none_or(|own| !own.required)) {
            body = without(&body, field);
        }
        if !given.is_empty() {
            follow_ups.push(FollowUp { operation: operation.clone(), body: Json::object(given) });
        }
    }
    params.set("body", body);
    follow_ups
}

/// Gives a required field of the body, or of each of its items, the path parameter of the same name.
pub fn fill_from_path(write: &Descriptor, params: &mut Params) {
    let Some((body, declared)) = params.get("body").zip(write.body()) else { return };
    let is_required = |name: &&str| declared.shape.item().property(name).is_some_and(|field| field.required);
    let fill = |item: Json| {
        placeholders(&write.path).filter(is_required).fold(item, |item, name| match params.get(name) {
            Some(id) if item.view().at(name).is_none() => with(&item, name, id),
            _ => item,
        })
    };
    let filled = match body.view().items() {
        Some(items) => Json::array(items.into_iter().map(|item| fill(item.to_owned()))),
        None => fill(body.clone()),
    };
    params.set("body", filled);
}

/// A creation's body as the platform takes it.
pub async fn body(caller: &dyn Caller, profile: &WriteProfile, given: &Json) -> Result<Json, Error> {
    let mut body = fill_references(caller, profile, None, given.clone()).await?;
    for rule in profile.rules() {
        body = match *rule {
            WriteRule::CreateWith { field, value } if let Ok(value) = Json::parse(value) => {
                if body.view().at(field).is_some_and(|own| own.text() != value.text()) {
                    caller.report(Progress::Warning(format!("{field} is {value} in a new object, whatever is given")));
                }
                with(&body, field, &value)
            }
            ref rule => omit(rule, body, given),
        };
    }
    check_not_redacted(&body, None)?;
    Ok(body)
}

/// Whether a creation's own id is that of an object which exists. Such a POST may attach or replace it.
pub async fn exists_already(caller: &dyn Caller, profile: &WriteProfile, params: &Params) -> Result<bool, Error> {
    let Reversal::Delete(created) = &profile.reversal else { return Ok(false) };
    let has_plain_ids = profile.kind.as_ref().is_none_or(|(kind, _)| kind.id_field == "id".into());
    let Some(id) = params.at("body.id").or_else(|| params.at("body.0.id")).filter(|_| has_plain_ids) else {
        return Ok(false);
    };
    match read::object(caller, &created.view, &created.params(params, id.to_owned())).await {
        Err(error) if read::is_gone(&error) => Ok(false),
        object => Ok(!created.view.is_deleted(&object?)),
    }
}

/// Adds to a failure that a deleted object holds the key, where one does. No list or plain search shows that object.
pub async fn explain(client: &Client, profile: &WriteProfile, params: &Params, error: Error) -> Error {
    let is_taken = |rule: &WriteRule| matches!(rule, WriteRule::KeyTaken { status, .. } if error.status().is_some_and(|own| own == *status));
    let Some((kind, _)) = profile.kind.as_ref().filter(|_| profile.rules().any(is_taken)) else { return error };
    let key = params.at("body").and_then(|body| kind.key_of(body));
    let (Some(key), Some((field, _)), Some(update)) = (key, kind.deleted_marker(), &kind.update) else { return error };
    if !profile.rules().any(|rule| matches!(rule, WriteRule::RestoredBy(_))) {
        return error;
    }
    match client.find(&kind.name, &key, true).await {
        Ok(holder) if holder.is_deleted => error.during(format!(
            "{key} belongs to the deleted {} {}; to restore that one, set its {field} to active with {}",
            kind.name, holder.name, update.name
        )),
        _ => error,
    }
}

/// Adds what a body must repeat from the objects that it refers to. In an edit, only where the reference changes.
pub async fn fill_references(
    caller: &dyn Caller,
    profile: &WriteProfile,
    current: Option<&Json>,
    body: Json,
) -> Result<Json, Error> {
    fill(caller, profile, current, body, false).await
}

/// The same for a creation that refers to what its own run has made, and a plan could not read. It fails for as long
/// as reads do not find that.
pub async fn fill_from_new_objects(caller: &dyn Caller, profile: &WriteProfile, body: Json) -> Result<Json, Error> {
    fill(caller, profile, None, body, true).await
}

async fn fill(
    caller: &dyn Caller,
    profile: &WriteProfile,
    current: Option<&Json>,
    mut body: Json,
    must_be_found: bool,
) -> Result<Json, Error> {
    let is_planned =
        |body: &Json, field: &str| body.view().at(field).is_some_and(|own| own.text().contains(PREVIEW_ID));
    let registry = caller.registry();
    let is_same = |body: &Json, field: &str| {
        current.is_some_and(|current| Comparison::default().same(current.view().at(field), body.view().at(field)))
    };
    for rule in profile.rules() {
        match *rule {
            WriteRule::CopiedFrom { field, call, source } => {
                let inputs = || call.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
                let is_stale =
                    current.is_some() && is_same(&body, field) && !inputs().all(|input| is_same(&body, input));
                let is_missing = !has(&body, field) && current.is_none();
                if (is_stale || is_missing) && inputs().all(|input| has(&body, input) && !is_planned(&body, input)) {
                    let request =
                        calls::from_template(registry, call, |name| body.view().at(name).map(JsonRef::to_owned))?;
                    let mut params = request.params;
                    if let Some(view) = ObjectView::at(registry, &request.operation.path) {
                        params = request.operation.assign(params, &view.query)?;
                    }
                    let reply = caller.send(&request.operation.name, params).await?;
                    if let Some(value) = reply.as_json().and_then(|reply| reply.at(source)) {
                        body = with(&body, field, &value.to_owned());
                    }
                }
            }
            WriteRule::SendOnly { field, members } => {
                let path = FieldPath::parse(field);
                let Some(id) = path.join("id").pick(body.view()).filter(|_| !is_planned(&body, field)) else {
                    continue;
                };
                let is_missing = |member: &&str| path.join(*member).get(body.view()).is_none();
                let missing: Vec<&str> = members.iter().copied().filter(is_missing).collect();
                let reference = registry.kinds().reference_at(&profile.write, &format!("body.{field}").as_str().into());
                let view = reference.and_then(|to| ObjectView::at(registry, &to.kind().get.as_ref()?.path));
                let Some(view) = view.filter(|_| !missing.is_empty()) else { continue };
                let params = Params::new().with(placeholders(&view.route).last().unwrap_or_default(), id);
                let object = match read::object(caller, &view, &params).await {
                    // The write will then say what is wrong, if anything is.
                    Err(error) if read::is_unreadable(&error) && !(must_be_found && read::is_gone(&error)) => continue,
                    object => object?,
                };
                for member in missing {
                    if let Some(value) = object.view().at(member) {
                        body = path.join(member).set(body.view(), &value.to_owned()).unwrap_or(body);
                    }
                }
            }
            _ => {}
        }
    }
    Ok(body)
}
