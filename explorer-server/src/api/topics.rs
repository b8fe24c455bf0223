//! The notification topics that an organisation offers.

use axum::extract::State;
use axum::http::Method;
use cordboard_executor::Call;
use cordboard_registry::{Json, Params};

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
