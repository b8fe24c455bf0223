//! Reads objects whole.

use std::collections::{BTreeMap, HashMap};

use cordboard_executor::internal::Caller;
use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::{
    Fact, FieldPath, Json, JsonKind, Kind, ObjectView, PREVIEW_ID, Params, Place, WriteRule, placeholders,
};

use crate::calls;

/// Whether a read failed in a way that trying again would not mend.
pub fn is_unreadable(error: &Error) -> bool {
    error.kind() == ErrorKind::Refused
        || error.status().is_some_and(|status| matches!(status.as_u16(), 400 | 403..=405))
}

pub fn is_gone(error: &Error) -> bool {
    error.status().is_some_and(|status| matches!(status.as_u16(), 404 | 410))
}

/// The kind whose lists can give this object whole, so that many are read at once.
pub fn listed_kind(view: &ObjectView) -> Option<&Kind> {
    let is_plain = !view.rules().any(|rule| matches!(rule, WriteRule::LinkedText { .. }));
    view.kind.as_deref().filter(|kind| is_plain && kind.get.as_ref().is_some_and(|get| get.name == view.get.name))
}

/// Those of these objects that lists give in fewer calls than a read each, by address. Any other is read singly.
pub async fn objects(
    client: &Client,
    view: &ObjectView,
    of_writes: &[Params],
    may_be_cached: bool,
) -> HashMap<String, Json> {
    let Some(kind) = listed_kind(view) else { return HashMap::new() };
    let mut by_scope: BTreeMap<Vec<String>, BTreeMap<String, String>> = BTreeMap::new();
    for params in of_writes {
        let id = |name: &str| params.get(name)?.view().as_scalar().map(String::from);
        let mut ids: Vec<String> = placeholders(&view.route).filter_map(id).collect();
        if let Some(id) = ids.pop().filter(|id| !id.contains(PREVIEW_ID) && ids.len() == kind.scope.len()) {
            by_scope.entry(ids).or_default().insert(id, view.address(params));
        }
    }
    let mut found = HashMap::new();
    for (scope, addresses) in by_scope {
        let ids: Vec<String> = addresses.keys().cloned().collect();
        // What kept the list from answering will show in the single reads, with its row.
        let objects = client.objects_by_id(kind, &scope, &ids, &view.query, may_be_cached).await.unwrap_or_default();
        found.extend(objects.into_iter().filter_map(|(id, object)| Some((addresses.get(&id)?.clone(), object))));
    }
    found
}

/// The object that a write's params name, in the terms of its body. It may be a deleted one.
pub async fn object(caller: &dyn Caller, view: &ObjectView, of_write: &Params) -> Result<Json, Error> {
    let ids = calls::ids_for(&view.get, &view.route, |name| of_write.get(name).cloned());
    let mut params = calls::escape_ids(caller.registry(), &view.get, &ids);
    for param in view.get.params.iter().filter(|param| param.required && param.place != Place::Path) {
        params.set(&param.key, of_write.get(&param.key).cloned());
    }
    let params = view.get.assign(params, &view.query)?;
    let reply = match caller.send(&view.get.name, params.clone()).await {
        Err(error)
            if is_gone(&error)
                && let Some(query) = query_for_deleted(view) =>
        {
            caller.send(&view.get.name, view.get.assign(params, &query)?).await.map_err(|_| error)?
        }
        reply => reply?,
    };
    let object = reply.json()?;
    if !matches!(object.view().kind(), JsonKind::Object | JsonKind::Array) {
        return Err(Error::refused(format!("{} gave no object", view.get.name)));
    }
    let id = placeholders(&view.route).last().and_then(|name| of_write.get(name));
    Ok(view.as_body(&linked_texts(caller, view.rules().collect(), &id.cloned().into(), object).await?))
}

/// An object with each text that it only links to in place of its link.
pub async fn linked_texts(
    caller: &dyn Caller,
    rules: Vec<&'static WriteRule>,
    id: &Json,
    mut object: Json,
) -> Result<Json, Error> {
    for rule in rules {
        let WriteRule::LinkedText { field, link, call } = *rule else { continue };
        if object.view().at(link).is_some() && object.view().at(field).is_none() {
            let request = calls::from_template(caller.registry(), call, |_| Some(id.clone()))?;
            let reply = caller.send(&request.operation.name, request.params).await?;
            let text = std::str::from_utf8(reply.bytes())
                .map_err(|cause| Error::new(ErrorKind::Decode, format!("{field} is not UTF-8")).with_source(cause))?;
            object = FieldPath::parse(field).set(object.view(), &text.into()).unwrap_or(object);
        }
        object = FieldPath::parse(link).remove(object.view());
    }
    Ok(object)
}

fn query_for_deleted(view: &ObjectView) -> Option<Vec<(String, String)>> {
    let query =
        view.kind.as_ref()?.fact(|fact| if let Fact::ShowDeleted(query) = fact { Some(query) } else { None })?;
    Some(calls::query_pairs(query)).filter(|pairs| pairs.iter().all(|(key, _)| view.get.param(key).is_some()))
}

/// A write's reply as [`object`] would give it. The texts that it only links to are those that were `sent`.
pub fn from_reply(view: &ObjectView, reply: &Json, sent: Option<&Json>) -> Json {
    let mut object = view.as_body(reply);
    for rule in view.rules() {
        let WriteRule::LinkedText { field, link, .. } = *rule else { continue };
        if let Some(text) = sent.and_then(|sent| sent.view().at(field)).filter(|_| object.view().at(link).is_some()) {
            object = FieldPath::parse(field).set(object.view(), &text.to_owned()).unwrap_or(object);
        }
        object = FieldPath::parse(link).remove(object.view());
    }
    object
}
