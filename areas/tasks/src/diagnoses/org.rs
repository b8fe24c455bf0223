//! `checkOrg`.

use std::collections::{HashMap, HashSet};

use cordboard_architect::{
    GetArchitectDependencytrackingBuild, GetArchitectDependencytrackingDeletedresourceconsumers, GetArchitectIvrs,
    GetArchitectSchedulegroups, GetArchitectSchedules, GetFlows,
};
use cordboard_authorization::GetUserRoles;
use cordboard_registry::{Context, Failure, Handler, Tap, async_trait, operation};
use cordboard_routing::{GetRoutingQueueMembers, GetRoutingQueues, GetRoutingSkills, GetUserRoutingskills};
use cordboard_users::GetUsers;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::finding::{FindingRow, Subject};
use super::holidays::Schedule;
use crate::support::api::{self, Named};
use crate::support::given;

const CHECKS: [&str; 6] =
    ["empty-queue", "deleted-reference", "inactive-with-roles", "unused-skill", "unpublished-flow", "no-holiday"];

/// Dependency tracking's types that use others, each with its kind, and the operation and parameter that edit it.
const CONSUMERS: [(&str, &str, &str, &str); 5] = [
    ("QUEUE", "queue", "putRoutingQueue", "queueId"),
    ("IVRCONFIGURATION", "ivr", "putArchitectIvr", "ivrId"),
    ("SCHEDULEGROUP", "schedule-group", "putArchitectSchedulegroup", "scheduleGroupId"),
    ("EMERGENCYGROUP", "emergency-group", "putArchitectEmergencygroup", "emergencyGroupId"),
    ("USER", "user", "patchUser", "userId"),
];

/// Check the org for configuration that is broken or forgotten.
///
/// There is a row for each problem, with the operation that mends it. A sound org gives none.
#[operation(
    handler,
    effect = read,
    output = Vec<FindingRow>,
    all_permissions = [
        "architect:dependencyTracking:view", "architect:flow:view", "authorization:grant:view", "directory:user:view",
        "routing:callRoute:view", "routing:queue:view", "routing:schedule:view", "routing:scheduleGroup:view",
        "routing:skill:view"
    ],
    scopes = ["architect:readonly", "authorization:readonly", "routing:readonly", "users:readonly"]
)]
#[derive(Clone)]
pub struct CheckOrg {
    /// Only this check.
    #[input(values = [
        "empty-queue", "deleted-reference", "inactive-with-roles", "unused-skill", "unpublished-flow", "no-holiday"
    ])]
    pub check: Option<String>,
}

/// The fields that the checks read, of whichever kind of object.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Object {
    id: String,
    name: String,
    state: String,
    status: String,
    #[serde(rename = "type")]
    kind: String,
    deleted: bool,
    member_count: u64,
    consumed_resources: Vec<Object>,
    authorization: Option<Authorization>,
    skills: Option<Vec<Named>>,
    published_version: Option<IgnoredAny>,
    dnis: Vec<String>,
    open_hours_flow: Named,
    closed_hours_flow: Named,
    holiday_hours_flow: Named,
    time_zone: String,
    holiday_schedules: Vec<Named>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Authorization {
    roles: Vec<Named>,
}

type Findings = Result<Vec<FindingRow>, Failure>;

#[async_trait]
impl Handler for CheckOrg {
    async fn run(self, context: &dyn Context) -> Findings {
        let checks: Vec<&str> =
            CHECKS.into_iter().filter(|check| given(&self.check).is_none_or(|wanted| wanted == *check)).collect();
        let (mut rows, mut failures) = (Vec::new(), Vec::new());
        for (done, &check) in (1..).zip(&checks) {
            let found = match check {
                "empty-queue" => empty_queues(context, check).await,
                "deleted-reference" => deleted_references(context, check).await,
                "inactive-with-roles" => inactive_with_roles(context, check).await,
                "unused-skill" => unused_skills(context, check).await,
                "unpublished-flow" => unpublished_flows(context, check).await,
                _ => no_holidays(context, check).await,
            };
            match found {
                Ok(found) => rows.extend(found),
                Err(failure) => failures.push((check, failure)),
            }
            context.progress(done, Some(checks.len() as u64));
        }
        if !failures.is_empty() && failures.len() == checks.len() {
            return Err(failures.remove(0).1);
        }
        for (check, failure) in failures {
            context.fall_short(&format!("{check} was not checked: {failure}"));
            rows.push(Subject("", "", "").unknown(check, format!("It could not be checked: {failure}")));
        }
        Ok(rows)
    }
}

async fn live(context: &dyn Context, request: impl cordboard_registry::Paged) -> Result<Vec<Object>, Failure> {
    let all = api::all::<Object>(context, request).await?;
    Ok(all.into_iter().filter(|object| object.state != "deleted" && !object.deleted).collect())
}

async fn users(context: &dyn Context, state: &str, expand: &str) -> Result<Vec<Object>, Failure> {
    let (state, expand) = (Some(state.into()), Some(vec![expand.into()]));
    live(context, GetUsers::new().tap(|request| (request.state, request.expand) = (state, expand))).await
}

async fn empty_queues(context: &dyn Context, check: &str) -> Findings {
    let mut rows = Vec::new();
    for queue in live(context, GetRoutingQueues::new()).await?.iter().filter(|queue| queue.member_count == 0) {
        // A list's count may be left out, or trail a change.
        if api::pages(context, GetRoutingQueueMembers::new(&queue.id))?.try_next().await?.is_none() {
            let found = Subject("queue", &queue.name, &queue.id).problem(check, "It has no members.");
            rows.push(found.mended_by("setQueueMembers", json!({ "queueId": queue.id })));
        }
    }
    Ok(rows)
}

async fn deleted_references(context: &dyn Context, check: &str) -> Findings {
    let status = api::get::<Object>(context, GetArchitectDependencytrackingBuild::new()).await?.status;
    if status != "OPERATIONAL" {
        return Err(Failure::failed(format!(
            "the index of dependencies is {status}; wait for it, or rebuild it with postArchitectDependencytrackingBuild"
        )));
    }
    let request = GetArchitectDependencytrackingDeletedresourceconsumers::new()
        .tap(|request| request.consumed_resources = Some(true));
    let (mut rows, mut seen) = (Vec::new(), HashSet::new());
    for consumer in live(context, request).await? {
        let describe = |used: &Object| {
            format!("{} ({})", if used.name.is_empty() { &used.id } else { &used.name }, used.kind.to_lowercase())
        };
        let gone: Vec<String> = consumer.consumed_resources.iter().filter(|used| used.deleted).map(describe).collect();
        let finding = match gone.join(", ").as_str() {
            "" => "It uses something that has been deleted.".to_owned(),
            gone => format!("It uses what has been deleted: {gone}."),
        };
        // A flow is listed once for each version.
        if !seen.insert((consumer.id.clone(), finding.clone())) {
            continue;
        }
        let problem = |kind| Subject(kind, &consumer.name, &consumer.id).problem(check, &finding);
        rows.push(match CONSUMERS.iter().find(|(own, ..)| *own == consumer.kind) {
            Some((_, kind, operation, param)) => problem(kind).mended_by(operation, json!({ *param: consumer.id })),
            None if consumer.kind.ends_with("FLOW") => problem("flow").mended_by("postFlowsJobs", json!({})),
            None => problem(""),
        });
    }
    Ok(rows)
}

async fn inactive_with_roles(context: &dyn Context, check: &str) -> Findings {
    let mut rows = Vec::new();
    for user in users(context, "inactive", "authorization").await? {
        let Authorization { roles } = match user.authorization {
            Some(expanded) => expanded,
            None => api::get(context, GetUserRoles::new(&user.id)).await?,
        };
        if !roles.is_empty() {
            let names: Vec<&str> = roles.iter().map(|role| role.name.as_str()).collect();
            let finding = format!("They are inactive, and still hold {}.", names.join(", "));
            let found = Subject("user", &user.name, &user.id).problem(check, finding);
            rows.push(found.mended_by("offboardUser", json!({ "userId": user.id })));
        }
    }
    Ok(rows)
}

async fn unused_skills(context: &dyn Context, check: &str) -> Findings {
    let mut unused = live(context, GetRoutingSkills::new()).await?;
    let (mut held, mut unexpanded) = (HashSet::new(), Vec::new());
    for user in users(context, "active", "skills").await? {
        match user.skills {
            Some(skills) => held.extend(skills.into_iter().map(|skill| skill.id)),
            None => unexpanded.push(user.id),
        }
    }
    unused.retain(|skill| !held.contains(&skill.id));
    // The platform does not promise to expand.
    while !unused.is_empty()
        && let Some(user) = unexpanded.pop()
    {
        let own = api::all::<Named>(context, GetUserRoutingskills::new(user)).await?;
        unused.retain(|skill| !own.iter().any(|own| own.id == skill.id));
    }
    let row = |skill: &Object| {
        let finding = "No active user has it, so a conversation that needs it finds no agent.";
        let found = Subject("skill", &skill.name, &skill.id).problem(check, finding);
        found.mended_by("setUserSkills", json!({ "skills": skill.id }))
    };
    Ok(unused.iter().map(row).collect())
}

async fn unpublished_flows(context: &dyn Context, check: &str) -> Findings {
    let routes = live(context, GetArchitectIvrs::new()).await?;
    let flows = live(context, GetFlows::new()).await?;
    let flows: HashMap<&str, &Object> = flows.iter().map(|flow| (flow.id.as_str(), flow)).collect();
    let mut rows = Vec::new();
    for route in routes.iter().filter(|route| !route.dnis.is_empty()) {
        let hours = [
            ("open", &route.open_hours_flow),
            ("closed", &route.closed_hours_flow),
            ("holiday", &route.holiday_hours_flow),
        ];
        for (hours, flow) in hours {
            let Some(flow) = flows.get(flow.id.as_str()).filter(|flow| flow.published_version.is_none()) else {
                continue;
            };
            let finding = format!(
                "It is not published, and {} sends {} to it in {hours} hours.",
                route.name,
                route.dnis.join(", ")
            );
            let found = Subject("flow", &flow.name, &flow.id).problem(check, finding);
            rows.push(found.mended_by("postFlowsActionsPublish", json!({ "flow": flow.id })));
        }
    }
    Ok(rows)
}

async fn no_holidays(context: &dyn Context, check: &str) -> Findings {
    let groups = live(context, GetArchitectSchedulegroups::new()).await?;
    let schedules = api::all::<Schedule>(context, GetArchitectSchedules::new()).await?;
    let schedules: HashMap<&str, &Schedule> = schedules.iter().map(|own| (own.id.as_str(), own)).collect();
    let row = |group: &Object| {
        let now = TimeZone::get(&group.time_zone).unwrap_or(TimeZone::UTC).to_datetime(Timestamp::now());
        // One that is not listed may be in a division that the caller cannot see.
        let is_coming = |holiday: &Named| {
            schedules.get(holiday.id.as_str()).is_none_or(|own| own.state != "deleted" && own.is_coming(now))
        };
        let finding =
            if group.holiday_schedules.is_empty() { "It has no holidays." } else { "All its holidays are past." };
        let found = Subject("schedule-group", &group.name, &group.id).problem(check, finding);
        (!group.holiday_schedules.iter().any(is_coming))
            .then(|| found.mended_by("putArchitectSchedulegroup", json!({ "scheduleGroupId": group.id })))
    };
    Ok(groups.iter().filter_map(row).collect())
}
