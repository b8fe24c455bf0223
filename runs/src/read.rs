//! Reads an object whole.

use cordboard_executor::internal::Caller;
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{Fact, FieldPath, Json, JsonKind, ObjectView, Params, Place, WriteRule, placeholders};

use crate::calls;

/// Whether a read failed in a way that trying again would not mend.
pub fn is_unreadable(error: &Error) -> bool {
    error.kind() == ErrorKind::Refused
        || error.status().is_some_and(|status| matches!(status.as_u16(), 400 | 403..=405))
}

pub fn is_gone(error: &Error) -> bool {
    error.status().is_some_and(|status| matches!(status.as_u16(), 404 | 410))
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
    let mut object = reply.json()?;
    if !matches!(object.view().kind(), JsonKind::Object | JsonKind::Array) {
        return Err(Error::refused(format!("{} gave no object", view.get.name)));
    }
    let id = placeholders(&view.route).last().and_then(|name| of_write.get(name));
    for rule in view.rules() {
        let WriteRule::LinkedText { field, link, call } = *rule else { continue };
        if object.view().at(link).is_some() && object.view().at(field).is_none() {
            let request = calls::from_template(caller.registry(), call, |_| id.cloned())?;
            let reply = caller.send(&request.operation.name, request.params).await?;
            let text = std::str::from_utf8(reply.bytes())
                .map_err(|cause| Error::new(ErrorKind::Decode, format!("{field} is not UTF-8")).with_source(cause))?;
            object = FieldPath::parse(field).set(object.view(), &text.into()).unwrap_or(object);
        }
        object = FieldPath::parse(link).remove(object.view());
    }
    Ok(view.as_body(&object))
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
