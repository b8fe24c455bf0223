//! `explainRouting`.

use std::collections::{BTreeSet, HashMap};

use cordboard_analytics::GetAnalyticsConversationDetails;
use cordboard_presence::GetPresenceDefinitions;
use cordboard_registry::{Context, Failure, Handler, Tap, async_trait, operation};
use cordboard_routing::{GetRoutingQueue, GetRoutingQueueMembers, GetUserQueues};
use serde::Deserialize;
use serde_json::json;

use super::agent::{self, Definition};
use super::checks::{CHECKS, Demand};
use super::finding::{FindingRow, Subject};
use crate::support::api::{self, Named};
use crate::support::observations::{self, Waiting};
use crate::support::{cell, filter_id, given, or_partial};

/// Each member's utilisation takes a call.
const MOST_READ_ALONE: usize = 25;

/// Explain why an agent gets no calls from a queue, or why a conversation waits.
///
/// There is a row for each check, with what it found and the operation that mends it. With no agent, each check says
/// how many of the queue's members are left after it.
#[operation(
    handler,
    effect = read,
    output = Vec<FindingRow>,
    all_permissions = [
        "analytics:conversationDetail:view", "analytics:queueObservation:view", "directory:user:view",
        "presence:presenceDefinition:view", "routing:queue:view", "routing:skill:view", "routing:utilization:view"
    ],
    scopes = ["analytics:readonly", "presence:readonly", "routing:readonly", "users:readonly"]
)]
#[derive(Clone)]
pub struct ExplainRouting {
    /// The agent who gets no calls.
    #[input(aliases = ["agentId"], lookup(route = "/api/v2/users/search", search, states = ["active", "inactive"]))]
    pub user_id: Option<String>,
    /// The queue. With only an agent, each of their queues is checked.
    #[input(lookup(filter = "name", route = "/api/v2/routing/queues"))]
    pub queue_id: Option<String>,
    /// The conversation that waits, which gives the queue and the medium.
    pub conversation_id: Option<String>,
    /// The medium that does not arrive. The default is voice.
    #[input(values = ["voice", "callback", "chat", "email", "message"])]
    pub media_type: Option<String>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Queue {
    id: String,
    name: String,
    skill_evaluation_method: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Member {
    id: String,
    joined: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Definitions {
    entities: Vec<Definition>,
}

/// A conversation, a participant, a session or a segment.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Part {
    conversation_end: Option<String>,
    purpose: String,
    media_type: String,
    queue_id: String,
    segment_start: String,
    segment_end: Option<String>,
    requested_routing_skill_ids: Vec<String>,
    requested_language_id: Option<String>,
    #[serde(alias = "participants", alias = "sessions", alias = "segments")]
    parts: Vec<Part>,
}

#[async_trait]
impl Handler for ExplainRouting {
    async fn run(self, context: &dyn Context) -> Result<Vec<FindingRow>, Failure> {
        let (user, mut queue_id) = (filter_id("userId", &self.user_id)?, filter_id("queueId", &self.queue_id)?);
        let (mut medium, mut rows, mut waiting) = (given(&self.media_type).unwrap_or("voice"), Vec::new(), None);
        let conversation: Part;
        if let Some(id) = given(&self.conversation_id) {
            conversation = api::get(context, GetAnalyticsConversationDetails::new(id)).await?;
            let subject = Subject("conversation", id, id);
            let Some((session, segment)) = conversation.place_in_queue() else {
                let finding = match &conversation.conversation_end {
                    Some(end) => format!("It is not waiting: it ended at {end}."),
                    None => "It is not waiting in a queue: it is with an agent or in a flow.".into(),
                };
                return Ok(vec![subject.ok("waiting", finding)]);
            };
            if queue_id.is_some_and(|given| given != segment.queue_id) {
                return Err(Failure::refused("the conversation waits in another queue; leave out queueId"));
            }
            (queue_id, medium) = (Some(segment.queue_id.as_str()), session.media_type.as_str());
            rows.push(subject.ok("waiting", format!("It has waited since {}, as {medium}.", segment.segment_start)));
            waiting = Some(Waiting {
                observation_date: segment.segment_start.clone(),
                requested_routing_skill_ids: segment.requested_routing_skill_ids.clone(),
                requested_language_id: segment.requested_language_id.clone(),
            });
        }
        let queue = match (queue_id, user) {
            (Some(id), _) => Some(api::get::<Queue>(context, GetRoutingQueue::new(id)).await?),
            (None, Some(_)) => None,
            (None, None) => return Err(Failure::refused("give userId, queueId or conversationId")),
        };
        match user {
            Some(user) => rows.extend(of_agent(context, user, queue, medium, waiting).await?),
            None => {
                let demands = demands(context, &Vec::from_iter(queue), medium, waiting).await?;
                rows.extend(of_members(context, &demands[0]).await?);
            }
        }
        Ok(rows)
    }
}

impl Part {
    /// The session and the segment in which a conversation waits.
    fn place_in_queue(&self) -> Option<(&Self, &Self)> {
        let queues = self.parts.iter().filter(|who| who.purpose == "acd" && self.conversation_end.is_none());
        let is_open = |segment: &&Self| segment.segment_end.is_none() && !segment.queue_id.is_empty();
        queues.flat_map(|who| &who.parts).find_map(|session| Some((session, session.parts.iter().rfind(is_open)?)))
    }
}

/// One for each queue.
async fn demands(
    context: &dyn Context,
    queues: &[Queue],
    medium: &str,
    conversation: Option<Waiting>,
) -> Result<Vec<Demand>, Failure> {
    let ids: Vec<String> = queues.iter().map(|queue| queue.id.clone()).filter(|id| !id.is_empty()).collect();
    let observed = match conversation {
        Some(_) => None,
        None => or_partial(context, "what waits is not known", observations::read(context, &ids, Some(medium)).await)?,
    };
    // Without it, the finding is the same and its params lack one value.
    let definitions = api::get::<Definitions>(context, GetPresenceDefinitions::new()).await.unwrap_or_default();
    let on_queue = definitions.entities.into_iter().find(Definition::is_on_queue).map(|definition| definition.id);
    let mut demands = Vec::new();
    for queue in queues {
        let in_queue =
            observed.as_ref().map(|all| all.get(&queue.id).into_iter().flat_map(|own| own.waiting().cloned()));
        let mut demand = Demand {
            queue: Named { id: queue.id.clone(), name: queue.name.clone() },
            medium: if medium == "voice" { "call" } else { medium }.into(),
            ignores_skills: queue.skill_evaluation_method == "NONE",
            waiting: conversation.clone().map(|one| vec![one]).or(in_queue.map(Iterator::collect)),
            on_queue: on_queue.clone(),
            ..Demand::default()
        };
        let waiting = || demand.waiting.iter().flatten();
        let skills: BTreeSet<String> = waiting().flat_map(|one| one.requested_routing_skill_ids.clone()).collect();
        let languages: BTreeSet<String> = waiting().filter_map(|one| one.requested_language_id.clone()).collect();
        demand.names.learn(context, "skill", &skills).await?;
        demand.names.learn(context, "language", &languages).await?;
        demands.push(demand);
    }
    Ok(demands)
}

/// A finding that is the same for several queues is given once.
async fn of_agent(
    context: &dyn Context,
    id: &str,
    queue: Option<Queue>,
    medium: &str,
    conversation: Option<Waiting>,
) -> Result<Vec<FindingRow>, Failure> {
    let found = agent::read(context, &[id.to_owned()]).await?.pop();
    let mut agent = found.ok_or_else(|| Failure::refused(format!("this organisation has no user with the id {id}")))?;
    let (mut own, mut joined) = (Vec::new(), HashMap::new());
    if agent.state != "deleted" {
        for is_joined in [true, false] {
            let request = GetUserQueues::new(id).tap(|request| request.joined = Some(is_joined));
            for queue in api::all::<Queue>(context, request).await? {
                joined.insert(queue.id.clone(), is_joined);
                own.push(queue);
            }
        }
        or_partial(context, "not everything was checked", agent.complete(context).await)?;
    }
    let queues = if queue.is_some() || own.is_empty() { vec![queue.unwrap_or_default()] } else { own };
    let (demands, mut rows) = (demands(context, &queues, medium, conversation).await?, Vec::<FindingRow>::new());
    for (name, _, check) in CHECKS {
        for demand in &demands {
            agent.joined = joined.get(&demand.queue.id).copied();
            let row = check(demand, &agent, name);
            if !rows.iter().any(|earlier| earlier.check == row.check && earlier.finding == row.finding) {
                rows.push(row);
            }
        }
    }
    Ok(rows)
}

/// A check that leaves nobody is a problem, and is mended for the first who failed it. The rest then follow that one.
async fn of_members(context: &dyn Context, demand: &Demand) -> Result<Vec<FindingRow>, Failure> {
    let subject = Subject("queue", &demand.queue.name, &demand.queue.id);
    let members = api::all::<Member>(context, GetRoutingQueueMembers::new(&demand.queue.id)).await?;
    if members.is_empty() {
        let found = subject.problem("membership", "It has no members.");
        return Ok(vec![found.mended_by("setQueueMembers", json!({ "queueId": demand.queue.id }))]);
    }
    let joined: HashMap<&str, bool> = members.iter().map(|own| (&*own.id, own.joined != Some(false))).collect();
    let mut left = agent::read(context, &members.iter().map(|own| own.id.clone()).collect::<Vec<_>>()).await?;
    left.iter_mut().for_each(|agent| agent.joined = joined.get(&*agent.id).copied());
    let mut rows = Vec::new();
    for (name, passers, check) in CHECKS.into_iter().filter(|(name, ..)| *name != "membership") {
        if name == "utilisation" {
            for agent in left.iter_mut().take(MOST_READ_ALONE) {
                if or_partial(context, "not everything was checked", agent.complete(context).await)?.is_none() {
                    break;
                }
            }
        }
        let mut found: Vec<FindingRow> = left.iter().map(|agent| check(demand, agent, name)).collect();
        let count = |status| found.iter().filter(|row| row.is(status)).count();
        let (passed, unknown, all) = (count("ok"), count("unknown"), left.len());
        let doubt = if unknown > 0 { format!(", and {unknown} may be") } else { String::new() };
        let tally = format!("Of the {all} left, {passed} {} {passers}{doubt}.", if passed == 1 { "is" } else { "are" });
        if passed + unknown == 0 && all > 0 {
            let first = found.swap_remove(0);
            let finding = format!("{tally} {}: {}", left[0].name, first.finding.get().map_or("", String::as_str));
            rows.push(FindingRow { finding: cell(finding), ..first });
            left.truncate(1);
        } else {
            rows.push(if passed > 0 { subject.ok(name, tally) } else { subject.unknown(name, tally) });
            left = left.into_iter().zip(found).filter(|(_, row)| !row.is("problem")).map(|(agent, _)| agent).collect();
        }
    }
    Ok(rows)
}
