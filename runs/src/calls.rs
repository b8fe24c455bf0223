//! Builds the calls that the table of kinds spells as text, such as `DELETE /queues/{queueId}/members/{id}`.

use std::sync::Arc;

use cordboard_executor::{Call, Error};
use cordboard_registry::{Descriptor, Json, JsonRef, Params, Registry, ShapeKind, placeholders};

pub struct Request {
    pub operation: Arc<Descriptor>,
    pub params: Params,
}

fn placeholder(text: &str) -> Option<&str> {
    text.strip_prefix('{')?.strip_suffix('}')
}

/// Values go in as JSON and as parameters, never as text of the template.
pub fn from_template(
    registry: &Registry,
    template: &str,
    value: impl Fn(&str) -> Option<Json>,
) -> Result<Request, Error> {
    let unusable = || Error::refused(format!("no linked operation is `{template}`"));
    let (method, rest) = template.split_once(' ').ok_or_else(unusable)?;
    let (target, body) = rest.split_once(' ').map_or((rest, None), |(target, body)| (target, Some(body)));
    let (route, query) = target.split_once('?').unwrap_or((target, ""));
    let method = method.parse().map_err(|cause| unusable().with_source(cause))?;
    // A template may spell out a route's last parameter, as in `…/objects/QUEUE`.
    let with_literal = || {
        let (parent, literal) = route.rsplit_once('/')?;
        Some((registry.at_route(&method, &format!("{parent}/{{}}"))?, Some(literal)))
    };
    let exact = registry.at_route(&method, route).map(|operation| (operation, None));
    let (operation, literal) = exact.or_else(with_literal).ok_or_else(unusable)?;
    let mut params = escape_ids(registry, &operation, &ids_for(&operation, route, &value));
    if let Some((name, literal)) = placeholders(&operation.path).last().zip(literal) {
        params.set(name, literal);
    }
    for (key, text) in query_pairs(query) {
        match placeholder(&text) {
            Some(name) => params.set(key, value(name)),
            None => params = operation.assign(params, &[(key, text)])?,
        }
    }
    if let Some(body) = body {
        params.set("body", filled(JsonRef::parse(body).map_err(|cause| unusable().with_source(cause))?, &value));
    }
    Ok(Request { operation, params })
}

pub fn query_pairs(query: &str) -> Vec<(String, String)> {
    query.split('&').filter_map(|pair| pair.split_once('=')).map(|(key, value)| (key.into(), value.into())).collect()
}

fn filled(template: JsonRef<'_>, value: &impl Fn(&str) -> Option<Json>) -> Option<Json> {
    if let Some(members) = template.members() {
        return Some(Json::object(members.into_iter().filter_map(|(key, member)| Some((key, filled(member, value)?)))));
    }
    if let Some(items) = template.items() {
        return Some(Json::array(items.into_iter().filter_map(|item| filled(item, value))));
    }
    template.as_str().as_deref().and_then(placeholder).map_or_else(|| Some(template.to_owned()), value)
}

/// The path parameters of an operation, from those of `route`, which may call its placeholders otherwise.
pub fn ids_for(operation: &Descriptor, route: &str, value: impl Fn(&str) -> Option<Json>) -> Params {
    let mut params = Params::new();
    for (ours, theirs) in placeholders(route).zip(placeholders(&operation.path)) {
        let takes_text = operation.param(theirs).is_some_and(|param| matches!(param.shape.kind, ShapeKind::Text));
        let as_text = |id: Json| id.view().as_scalar().filter(|_| takes_text).map_or(id.clone(), |text| (*text).into());
        params.set(theirs, value(ours).map(as_text));
    }
    params
}

/// For params that have ids already, of which one that looks like a name must not be looked up.
pub fn escape_ids(registry: &Registry, operation: &Descriptor, params: &Params) -> Params {
    let mut escaped = params.clone();
    for param in &operation.params {
        let text = params.get(&param.key).and_then(|value| value.view().as_str()).filter(|text| text.contains(':'));
        if let Some(text) = text.filter(|_| registry.kinds().param_reference(operation, param).is_some()) {
            escaped.set(&param.key, Json::from(format!("id:{text}")));
        }
    }
    escaped
}

/// Params as one JSON object.
pub fn to_json(params: &Params) -> Json {
    Json::of_members(&Vec::from_iter(params.iter().map(|(key, value)| (key, value.view()))))
}

pub fn filtered(params: &Params, keeps: impl Fn(&str) -> bool) -> Params {
    let kept = params.iter().filter(|(key, _)| keeps(key));
    kept.fold(Params::new(), |params, (key, value)| params.with(key, value.clone()))
}

/// A call whose params have ids already.
pub fn of(registry: &Registry, operation: &Descriptor, params: &Params) -> Call {
    Call::new(&operation.name, escape_ids(registry, operation, params))
}

/// The id in a write's path: that of its object.
pub fn object_id(write: &Descriptor, params: &Params) -> Option<Json> {
    params.get(placeholders(&write.path).last()?).cloned()
}
