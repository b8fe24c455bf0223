//! The notification topics that an organisation offers.

use axum::extract::{Path, State};
use axum::http::Method;
use cordboard_executor::{Call, Error};
use cordboard_registry::{Json, JsonRef, Params, placeholders};

use super::state::{Server, Shared, Target};
use crate::respond::{Answer, ok};

/// Gives `[{template, picker}]`, or an empty list where the operation that lists them is not linked.
pub async fn list(State(server): Shared, Target(org): Target) -> Answer {
    let registry = org.client.registry();
    let Some(lister) = registry.at_route(&Method::GET, "/api/v2/notifications/availabletopics") else {
        return ok(&Vec::<Json>::new().into());
    };
    let reply = org.client.execute(Call::new(&lister.name, Params::new())).await?.json()?;
    let entities = reply.view().at("entities").and_then(|entities| entities.items()).unwrap_or_default();
    ok(&Json::array(entities.into_iter().filter_map(|topic| {
        let template = topic.at("id")?.as_str()?;
        Some(Json::object([("template", template.as_ref().into()), ("picker", picker(&server, &template).into())]))
    })))
}

/// The topics that follow one person.
const OF_A_PERSON: [&str; 2] = ["presence", "routingStatus"];
/// A channel takes 1,000 topics.
const MOST_PEOPLE: usize = 500;

/// Gives `{topics}` for everyone in a queue, a group or a team, however they came to be in it.
pub async fn of_people(Target(org): Target, Path((kind, id)): Path<(String, String)>) -> Answer {
    let (registry, client) = (org.client.registry(), &org.client);
    let route = format!("{}/{{}}/members", registry.kinds().get(&kind)?.route);
    let list =
        registry.at_route(&Method::GET, &route).ok_or_else(|| Error::refused(format!("a {kind} has no people")))?;
    let params = Params::new().with(placeholders(&list.path).last().unwrap_or_default(), id).with("pageSize", 100);
    let mut call = Call::new(&list.name, params);
    call.limit = Some(MOST_PEOPLE as u64 + 1);
    let members = client.walk(call).all().await?;
    if members.len() > MOST_PEOPLE {
        return Err(Error::refused(format!(
            "this {kind} has over {MOST_PEOPLE} people, which is more than one channel can watch"
        ))
        .into());
    }
    let ids = Vec::from_iter(members.iter().filter_map(|member| member.view().at("id").and_then(JsonRef::as_str)));
    if ids.is_empty() {
        return Err(Error::refused(format!("nobody is in this {kind}")).into());
    }
    let topics = ids.iter().flat_map(|id| OF_A_PERSON.map(|topic| format!("v2.users.{id}.{topic}")));
    ok(&Json::object([("topics", Json::array(topics))]))
}

/// Topics are named after routes, so `v2.users.{id}.presence` takes the id that `/api/v2/users/{userId}` does.
fn picker(server: &Server, template: &str) -> Option<Json> {
    let (collection, _) = template.split_once("{id}")?;
    let reader = server.registry().at_route(&Method::GET, &format!("/api/{}{{id}}", collection.replace('.', "/")))?;
    let (_, place) = reader.path.strip_suffix('}')?.split_once('{')?;
    let reference =
        server.registry().kinds().reference_at(&reader, &place.into()).filter(|_| server.offers(&reader))?;
    let (method, route) = reference.lookup_routes().into_iter().next()?;
    server.member.as_ref().is_none_or(|member| member.may_look_up(&method, route)).then_some(())?;
    Some(Json::object([("operation", (&reader.name).into()), ("place", place.into())]))
}
