//! What must hold for an agent to be given a conversation.

use serde_json::{Value, json};

use super::agent::Agent;
use super::finding::{FindingRow, Subject};
use crate::support::api::Named;
use crate::support::names::Names;
use crate::support::observations::Waiting;

type Check = fn(&Demand, &Agent, &str) -> FindingRow;

/// Each with what those who pass it are.
pub const CHECKS: [(&str, &str, Check); 9] = [
    ("state", "active", state),
    ("membership", "members", membership),
    ("joined", "joined", joined),
    ("presence", "on queue", presence),
    ("routing-status", "ready for routing", routing_status),
    ("station", "at a station, if one is needed", station),
    ("skills", "skilled for it", skills),
    ("language", "able to use its language", language),
    ("utilisation", "free to take it", utilisation),
];

/// What an agent is wanted for.
#[derive(Default)]
pub struct Demand {
    pub queue: Named,
    /// As utilisation names it, so `call` for voice.
    pub medium: String,
    pub ignores_skills: bool,
    /// The one conversation, or all that wait in the queue. `None` if they could not be read.
    pub waiting: Option<Vec<Waiting>>,
    /// Of the skills and languages that they need.
    pub names: Names,
    /// The id of the presence On Queue, if it is known.
    pub on_queue: Option<String>,
}

fn about(agent: &Agent) -> Subject<'_> {
    Subject("user", &agent.name, &agent.id)
}

fn unknown(agent: &Agent, check: &str) -> FindingRow {
    about(agent).unknown(check, "The platform did not say.")
}

fn state(_: &Demand, agent: &Agent, check: &str) -> FindingRow {
    if agent.state == "active" {
        return about(agent).ok(check, "Their account is active.");
    }
    let params = json!({ "userId": agent.id, "body": { "state": "active", "version": agent.version } });
    about(agent).problem(check, format!("Their account is {}.", agent.state)).mended_by("patchUser", params)
}

fn membership(Demand { queue, .. }: &Demand, agent: &Agent, check: &str) -> FindingRow {
    match agent.joined {
        Some(_) => about(agent).ok(check, format!("They are a member of {}.", queue.name)),
        None if queue.id.is_empty() => about(agent)
            .problem(check, "They are a member of no queue.")
            .mended_by("setQueueMembers", json!({ "userIds": [agent.id] })),
        None => about(agent)
            .problem(check, format!("They are not a member of {}.", queue.name))
            .mended_by("setQueueMembers", json!({ "queueId": queue.id, "userIds": [agent.id] })),
    }
}

fn joined(Demand { queue, .. }: &Demand, agent: &Agent, check: &str) -> FindingRow {
    match agent.joined {
        Some(true) => about(agent).ok(check, format!("They have joined {}.", queue.name)),
        Some(false) => about(agent).problem(check, format!("They have not joined {}.", queue.name)).mended_by(
            "patchUserQueue",
            json!({ "userId": agent.id, "queueId": queue.id, "body": { "joined": true } }),
        ),
        None => about(agent).ok(check, "A new member is joined."),
    }
}

fn go_on_queue(demand: &Demand, agent: &Agent, found: FindingRow) -> FindingRow {
    let mut params = json!({ "userId": agent.id, "sourceId": "PURECLOUD" });
    if let Some(id) = &demand.on_queue {
        params["body"] = json!({ "presenceDefinition": { "id": id } });
    }
    found.mended_by("patchUserPresence", params)
}

fn presence(demand: &Demand, agent: &Agent, check: &str) -> FindingRow {
    match agent.presence.as_ref().map(|presence| &presence.presence_definition) {
        Some(own) if own.is_on_queue() => about(agent).ok(check, "They are On Queue."),
        Some(own) => {
            let finding = format!("They are {}, and not On Queue.", own.system_presence);
            go_on_queue(demand, agent, about(agent).problem(check, finding))
        }
        None => unknown(agent, check),
    }
}

fn routing_status(demand: &Demand, agent: &Agent, check: &str) -> FindingRow {
    let make_idle = |finding: &str| {
        let params = json!({ "userId": agent.id, "body": { "status": "IDLE" } });
        about(agent).problem(check, finding).mended_by("putUserRoutingstatus", params)
    };
    let is_on_queue = agent.presence.as_ref().is_some_and(|own| own.presence_definition.is_on_queue());
    match agent.routing_status.as_ref().map_or("", |own| &own.status) {
        "IDLE" => about(agent).ok(check, "They are idle."),
        "INTERACTING" => about(agent).ok(check, "They are in a conversation, so their utilisation decides."),
        "COMMUNICATING" => about(agent).problem(check, "They are on a call that came from no queue."),
        "NOT_RESPONDING" => make_idle("They let an alert ring, and get no more until they are made idle."),
        "OFF_QUEUE" if is_on_queue => make_idle("Routing has them off queue, though their presence is On Queue."),
        "OFF_QUEUE" => go_on_queue(demand, agent, about(agent).problem(check, "Routing has them off queue.")),
        _ => unknown(agent, check),
    }
}

fn station(demand: &Demand, agent: &Agent, check: &str) -> FindingRow {
    if !demand.medium.starts_with("call") {
        return about(agent).ok(check, format!("No station is needed for {}.", demand.medium));
    }
    let Some(stations) = &agent.station else { return unknown(agent, check) };
    if let Some(Named { id, name }) = &stations.effective_station {
        return about(agent).ok(check, format!("Their station is {}.", if name.is_empty() { id } else { name }));
    }
    let mut params = json!({ "userId": agent.id });
    if let Some(known) = stations.default_station.as_ref().or(stations.last_associated_station.as_ref()) {
        params["stationId"] = known.id.as_str().into();
    }
    let found = about(agent).problem(check, "They have no station, so no call can ring.");
    found.mended_by("putUserStationAssociatedstationStationId", params)
}

/// The ids that the agent lacks for the waiting conversation that they come nearest to, or else why that is no matter.
fn lacking<'a>(
    demand: &'a Demand,
    held: &Option<Vec<Named>>,
    needs: fn(&Waiting) -> &[String],
) -> Option<Result<Vec<&'a str>, &'static str>> {
    let waiting = demand.waiting.as_ref()?;
    if waiting.iter().all(|one| needs(one).is_empty()) {
        return Some(Err(if waiting.is_empty() {
            "Nothing of this medium is waiting."
        } else {
            "What is waiting needs none."
        }));
    }
    let held = held.as_ref()?;
    let lacks = |id: &&str| !held.iter().any(|own| own.id == *id);
    let each = waiting.iter().map(|one| needs(one).iter().map(String::as_str).filter(lacks).collect::<Vec<_>>());
    Some(each.min_by_key(Vec::len).filter(|ids| !ids.is_empty()).ok_or("They have what a waiting conversation needs."))
}

fn lack(demand: &Demand, agent: &Agent, check: &str, ids: &[&str]) -> FindingRow {
    let names: Vec<&str> = ids.iter().map(|id| demand.names.or_id(id)).collect();
    about(agent).problem(check, format!("They lack {}, which what is waiting needs.", names.join(", ")))
}

fn skills(demand: &Demand, agent: &Agent, check: &str) -> FindingRow {
    match lacking(demand, &agent.skills, |one| &one.requested_routing_skill_ids) {
        _ if demand.ignores_skills => about(agent).ok(check, format!("{} ignores skills.", demand.queue.name)),
        Some(Ok(ids)) => lack(demand, agent, check, &ids)
            .mended_by("setUserSkills", json!({ "userId": agent.id, "skills": ids.join(", ") })),
        Some(Err(fine)) => about(agent).ok(check, fine),
        None => unknown(agent, check),
    }
}

fn language(demand: &Demand, agent: &Agent, check: &str) -> FindingRow {
    match lacking(demand, &agent.languages, |one| one.requested_language_id.as_slice()) {
        Some(Ok(ids)) => lack(demand, agent, check, &ids).mended_by(
            "postUserRoutinglanguages",
            json!({ "userId": agent.id, "body": { "id": ids[0], "proficiency": 1 } }),
        ),
        Some(Err(fine)) => about(agent).ok(check, fine),
        None => unknown(agent, check),
    }
}

fn utilisation(Demand { medium, .. }: &Demand, agent: &Agent, check: &str) -> FindingRow {
    let Some(reply) = &agent.utilization else { return unknown(agent, check) };
    let settings = &reply["utilization"][medium];
    let Some(capacity) = settings["maximumCapacity"].as_i64() else { return unknown(agent, check) };
    if capacity == 0 {
        let mut body = json!({ "utilization": reply["utilization"] });
        body["utilization"][medium]["maximumCapacity"] = 1.into();
        // A PUT replaces, so what else they have goes back with it.
        for key in ["labelUtilizations", "maxInboundCalls"].into_iter().filter(|key| !reply[key].is_null()) {
            body[key] = reply[key].clone();
        }
        let found = about(agent).problem(check, format!("Their capacity for {medium} is 0."));
        return found.mended_by("putRoutingUserUtilization", json!({ "userId": agent.id, "body": body }));
    }
    let Some(load) = agent.load(medium, settings) else { return unknown(agent, check) };
    let blocks = |(other, settings): &(&String, &Value)| {
        let is_interrupted =
            settings["interruptableMediaTypes"].as_array().is_some_and(|by| by.iter().any(|by| by == medium));
        *other != medium && agent.load(other, settings) > Some(0) && !is_interrupted
    };
    let finding = match reply["utilization"].as_object().into_iter().flatten().find(blocks) {
        _ if load >= capacity => format!("They have {load} of {capacity} for {medium}."),
        Some((other, _)) => format!("They are busy with {other}, which {medium} may not interrupt."),
        None => return about(agent).ok(check, format!("They have {load} of {capacity} for {medium}.")),
    };
    let found = about(agent).problem(check, format!("{finding} If they see none, it is stuck."));
    found.mended_by("findStuckConversations", json!({ "olderThan": "1h" }))
}
