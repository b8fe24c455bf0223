//! A conversation in words: who took part, where it waited, and why it ended.

use axum::extract::{Path, State};
use cordboard_executor::{Call, Client, Error};
use cordboard_registry::{FieldPath, Json, JsonRef, Kinds, Params};

use super::objects::link;
use super::state::{Shared, Target};
use crate::respond::{Answer, ok};

pub const DETAILS: &str = "getAnalyticsConversationDetails";
/// Only this view has the participants' attributes.
const LIVE: &str = "getConversation";
const SEGMENTS: &str = "sessions[].segments[]";

pub async fn read_details(client: &Client, id: &str) -> Result<Json, Error> {
    client.execute(Call::new(DETAILS, Params::new().with("conversationId", id))).await?.json()
}

/// The texts at a path, each once, in order.
fn texts(value: JsonRef<'_>, path: &str) -> Vec<String> {
    let mut all = Vec::new();
    for text in FieldPath::parse(path).find(value).into_iter().filter_map(JsonRef::as_scalar) {
        all.extend((!text.is_empty() && !all.contains(&text)).then_some(text));
    }
    all.into_iter().map(String::from).collect()
}

fn text(value: JsonRef<'_>, path: &str) -> Option<String> {
    texts(value, path).into_iter().next()
}

fn links(kinds: &Kinds, kind: &str, ids: Vec<String>) -> Option<Json> {
    let kind = kinds.get(kind).ok().filter(|_| !ids.is_empty())?;
    Some(Json::object([("items", Json::array(ids.iter().map(|id| link(&kind, id, None))))]))
}

fn tagged(tag: &str, text: Option<String>) -> Option<Json> {
    text.map(|text| Json::object([(tag, text.into())]))
}

/// In the form of an object's nested fields.
fn fields<'a>(all: impl IntoIterator<Item = (&'a str, Option<Json>)>) -> Json {
    let said =
        all.into_iter().filter_map(|(words, value)| Some(Json::object([("words", words.into()), ("value", value?)])));
    Json::array(said)
}

fn role(participant: JsonRef<'_>) -> &'static str {
    match text(participant, "purpose").as_deref() {
        Some("customer" | "external") => "customer",
        Some("agent" | "user") => "agent",
        Some("acd") => "queue",
        Some("ivr" | "botflow" | "workflow") => "flow",
        Some("voicemail") => "voicemail",
        _ => "other party",
    }
}

/// Why a segment ended, as the platform's `disconnectType` says. `peer` only echoes the other end's.
fn cause(kind: &str, role: &str) -> Option<String> {
    Some(match kind {
        "peer" => return None,
        "endpoint" => format!("The {role} hung up"),
        "client" => format!("The {role} ended it in the app"),
        "system" => format!("The platform ended the {role}'s part"),
        "error" | "transportFailure" => format!("A fault ended the {role}'s part ({kind})"),
        "timeout" | "inactivity" | "sessionExpired" => format!("The {role}'s part timed out ({kind})"),
        _ if kind.to_lowercase().ends_with("transfer") => format!("The {role} transferred it"),
        _ => format!("The {role}'s part ended ({kind})"),
    })
}

/// The last part to end for a reason of its own ended the conversation. After-call work comes later, and ends nothing.
fn why_it_ended(details: JsonRef<'_>, participants: &[JsonRef<'_>]) -> String {
    if details.at("conversationEnd").is_none() {
        return "It is still open".into();
    }
    let ends = participants.iter().flat_map(|participant| {
        FieldPath::parse(SEGMENTS).find(*participant).into_iter().filter_map(|segment| {
            text(segment, "segmentType").filter(|kind| kind != "wrapup")?;
            let cause = cause(&text(segment, "disconnectType")?, role(*participant))?;
            let end: jiff::Timestamp = text(segment, "segmentEnd")?.parse().ok()?;
            Some((end, text(segment, "errorCode").map_or_else(|| cause.clone(), |code| format!("{cause}: {code}"))))
        })
    });
    let cause =
        ends.max_by_key(|(end, _)| *end).map_or_else(|| "The platform gives no reason".into(), |(_, cause)| cause);
    let is_abandoned = texts(details, "participants[].sessions[].metrics[].name").contains(&"tAbandon".into());
    if is_abandoned { format!("{cause}, while waiting in a queue") } else { cause }
}

fn person(kinds: &Kinds, participant: JsonRef<'_>) -> Json {
    let user = kinds.get("user").ok().zip(text(participant, "userId"));
    let name = text(participant, "participantName");
    let who = user.map_or_else(|| name.clone().into(), |(kind, id)| link(&kind, &id, name.as_deref()));
    let segments = |key: &str| texts(participant, &format!("{SEGMENTS}.{key}"));
    let details = fields([
        ("wrapUp", links(kinds, "wrapup-code", segments("wrapUpCode"))),
        ("note", segments("wrapUpNote").pop().map(Json::from)),
        ("flow", links(kinds, "flow", texts(participant, "sessions[].flow.flowId"))),
        ("contact", links(kinds, "external-contact", texts(participant, "externalContactId"))),
    ]);
    Json::object([("who", who), ("role", role(participant).into()), ("fields", details)])
}

/// Gives `{title, fields, people, json}`.
pub async fn show(State(server): Shared, Target(org): Target, Path(id): Path<String>) -> Answer {
    let (kinds, json) = (server.registry().kinds(), read_details(&org.client, &id).await?);
    let (details, participants) = (json.view(), FieldPath::parse("participants[]").find(json.view()));
    let sessions = |key: &str| texts(details, &format!("participants[].sessions[].{key}"));
    let address = |keys: [&str; 2]| {
        keys.into_iter().flat_map(sessions).next().map(|address| address.trim_start_matches("tel:").to_owned())
    };
    let (from, to, media) = (address(["ani", "addressFrom"]), address(["dnis", "addressTo"]), sessions("mediaType"));
    let noun = match media.first().map(String::as_str) {
        Some("voice") => "Call",
        Some("email") => "Email",
        Some("callback") => "Callback",
        _ => "Conversation",
    };
    let title = match text(details, "originatingDirection").as_deref() {
        Some("outbound") => to.as_ref().map(|to| format!("{noun} to {to}")),
        _ => from.as_ref().map(|from| format!("{noun} from {from}")),
    };
    let facts = fields([
        ("started", tagged("time", text(details, "conversationStart"))),
        ("ended", tagged("time", text(details, "conversationEnd"))),
        ("whyItEnded", Some(why_it_ended(details, &participants).into())),
        ("from", from.map(Json::from)),
        ("to", to.map(Json::from)),
        ("direction", tagged("word", text(details, "originatingDirection"))),
        ("media", tagged("word", Some(media.join(", ")))),
        ("queues", links(kinds, "queue", sessions("segments[].queueId"))),
        ("wrapUp", links(kinds, "wrapup-code", sessions("segments[].wrapUpCode"))),
        ("skills", links(kinds, "skill", sessions("segments[].requestedRoutingSkillIds[]"))),
        ("divisions", links(kinds, "division", texts(details, "divisionIds[]"))),
        ("lowestAudioScore", text(details, "mediaStatsMinConversationMos").map(Json::from)),
    ]);
    ok(&Json::object([
        ("title", title.unwrap_or_else(|| noun.into()).into()),
        ("fields", facts),
        ("people", Json::array(participants.iter().map(|participant| person(kinds, *participant)))),
        ("json", json.clone()),
    ]))
}

/// Gives `[{role, name, value}]`.
pub async fn attributes(Target(org): Target, Path(id): Path<String>) -> Answer {
    let live = org.client.execute(Call::new(LIVE, Params::new().with("conversationId", id))).await?.json()?;
    let participants = FieldPath::parse("participants[]").find(live.view());
    ok(&Json::array(participants.into_iter().flat_map(|participant| {
        let attributes = participant.at("attributes").and_then(JsonRef::members).unwrap_or_default();
        attributes.into_iter().map(move |(name, value)| {
            Json::object([("role", role(participant).into()), ("name", (&*name).into()), ("value", value.to_owned())])
        })
    })))
}
