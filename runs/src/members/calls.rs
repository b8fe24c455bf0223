//! Fills in the calls that a list of members declares, such as `DELETE /queues/{queueId}/members/{id}`.

use cordboard_executor::internal::Caller;
use cordboard_executor::{Call, Error};
use cordboard_registry::{Json, JsonRef, Members, Params};

use super::{Key, Values, value_fields};
use crate::object::{route_params, same};

fn placeholder(text: &str) -> Option<&str> {
    text.strip_prefix('{')?.strip_suffix('}')
}

/// Values go in as JSON and as parameters, never as text of the template.
pub fn call(client: &dyn Caller, template: &str, value: impl Fn(&str) -> Option<Json>) -> Result<Call, Error> {
    let unusable = || Error::refused(format!("no linked operation is `{template}`"));
    let (method, rest) = template.split_once(' ').ok_or_else(unusable)?;
    let (target, body) = rest.split_once(' ').map_or((rest, None), |(target, body)| (target, Some(body)));
    let (route, query) = target.split_once('?').unwrap_or((target, ""));
    let descriptor =
        client.registry().at_route(&method.parse().map_err(|_| unusable())?, route).ok_or_else(unusable)?;
    let mut params = route_params(route, &descriptor, &value);
    for (key, text) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        match placeholder(text) {
            Some(name) => params.set(key, value(name)),
            None => params = descriptor.assign(params, &[(key.into(), text.into())])?,
        }
    }
    if let Some(body) = body {
        params.set("body", filled(JsonRef::parse(body).map_err(|_| unusable())?, &value));
    }
    Ok(Call::new(&descriptor.name, params))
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

/// The calls that take a member from how it is `now` to how it is `wanted`.
pub fn steps_to(
    client: &dyn Caller,
    members: &Members,
    of_write: &Params,
    key: &Key,
    now: Option<&Values>,
    wanted: Option<&Values>,
) -> Result<Vec<Call>, Error> {
    let value = |name: &str| {
        key.get(name).map(Json::from).or_else(|| wanted?.get(name).cloned()).or_else(|| of_write.get(name).cloned())
    };
    let Some(wanted) = wanted else { return Ok(vec![call(client, &members.remove, value)?]) };
    let add = members.add.as_ref().filter(|_| now.is_none());
    let mentions = |template: &str, field: &str| template.contains(&format!("{{{field}}}"));
    let is_to_set = |template: &&String| {
        value_fields(members).filter(|(field, _)| mentions(template, field)).any(|(field, start)| {
            let has = now.map_or(start.as_ref(), |now| now.get(field)).map(Json::view);
            let differs = wanted.get(field).is_some_and(|wanted| !same(has, Some(wanted.view())));
            differs && !add.is_some_and(|add| mentions(add, field))
        })
    };
    add.into_iter().chain(members.set.iter().filter(is_to_set)).map(|template| call(client, template, value)).collect()
}
