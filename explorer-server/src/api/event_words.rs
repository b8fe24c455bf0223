//! Says who or what an event is about, and what happened.

use cordboard_executor::Event;
use cordboard_registry::{FieldPath, Json, JsonRef, Kinds};

use super::objects::link;

/// `ON_QUEUE` as `on queue`.
fn words(value: Option<JsonRef<'_>>) -> Option<String> {
    Some(value?.as_str()?.replace('_', " ").to_lowercase())
}

/// Gives `{subject, text, object}`, the first and last being links. `None` for a topic of no known object.
pub fn describe(kinds: &Kinds, event: &Event) -> Option<Json> {
    // Topics are named after routes: `v2.routing.queues.ID.users`.
    let segments = Vec::from_iter(event.topic.split('.'));
    let at_route = |place: usize| Some((kinds.at(&format!("/api/{}", segments[..place].join("/")))?, place));
    let (kind, place) = (2..segments.len()).find_map(at_route)?;
    let (rest, body) = (segments[place + 1..].join(" "), event.body()?);
    let other = |kind: &str, path: &str| Some(link(&*kinds.get(kind).ok()?, &body.at(path)?.as_str()?, None));
    let said = || match rest.as_str() {
        "" if body.at("state").is_some_and(|state| state.text() == "\"deleted\"") => Some(("was deleted".into(), None)),
        "" => Some(("was changed".into(), None)),
        "presence" => {
            let message = body.at("message").and_then(JsonRef::as_str).filter(|message| !message.is_empty());
            let message = message.map(|message| format!(": “{message}”")).unwrap_or_default();
            Some((format!("is now {}{message}", words(body.at("presenceDefinition.systemPresence"))?), None))
        }
        "routingStatus" => Some((format!("has the routing status {}", words(body.at("routingStatus.status"))?), None)),
        "users" => Some(("has a change to its member".into(), Some(other("user", "id")?))),
        _ if rest.starts_with("conversations") => {
            let participants = FieldPath::parse("participants[]").find(body);
            let has_ended = participants.iter().all(|participant| participant.at("endTime").is_some());
            let text =
                if has_ended { "was in a conversation that has ended" } else { "is in a conversation that goes on" };
            let conversation = other("conversation", "id")?.with_member(&["name"], "Open it".into());
            Some((text.into(), conversation))
        }
        _ => None,
    };
    let (text, object): (String, _) = said().unwrap_or_else(|| (format!("has news of {rest}"), None));
    Some(Json::object([
        ("subject", link(&kind, segments[place], None)),
        ("text", text.into()),
        ("object", object.into()),
    ]))
}
