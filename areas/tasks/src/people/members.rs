//! `setQueueMembers`.

use std::collections::{HashMap, HashSet};

use cordboard_registry::{Context, Failure, Field, Handler, Open, Payload, async_trait, model, operation};
use cordboard_routing::{GetRoutingQueue, PostRoutingQueueMembers};
use serde_json::{Value, json};

use super::access::Queue;
use super::user;
use crate::support::writes::{Outcome, RowStatus, Writes};
use crate::support::{api, cell, distinct_ids};

const MEMBERS_IN_A_CALL: usize = 100;
const MOST_IDS_SHOWN: usize = 10;

/// Add or remove any number of a queue's members.
///
/// Those who are in the queue through a group are not added again, and stay in it until they leave the group. Their
/// rows say so.
#[operation(
    handler,
    effect = write,
    effect_when(param = "remove", effect = delete),
    output = Vec<MemberRow>,
    all_permissions = ["directory:user:view", "routing:queue:view", "routing:queueMember:manage"],
    scopes = ["routing", "users:readonly"]
)]
#[derive(Clone)]
pub struct SetQueueMembers {
    /// The queue.
    #[input(lookup(filter = "name", route = "/api/v2/routing/queues"))]
    pub queue_id: String,
    /// The users to add or remove.
    #[input(lookup(route = "/api/v2/users/search", search, states = ["active", "inactive"]))]
    pub user_ids: Vec<String>,
    /// Remove them instead of adding them.
    #[input(default = false)]
    pub remove: Option<bool>,
}

/// One user who was to be added or removed.
#[model]
pub struct MemberRow {
    /// The queue's name.
    pub queue_name: Field<String>,
    /// The user's name.
    pub user_name: Field<String>,
    /// The user's email.
    pub email: Field<String>,
    /// `add` or `remove`.
    pub action: Field<String>,
    /// What became of it.
    pub outcome: Field<Open<Outcome>>,
    /// Why, where it was not done.
    pub note: Field<String>,
    /// The queue's id.
    pub queue_id: Field<String>,
    /// The user's id.
    pub user_id: Field<String>,
}

#[async_trait]
impl Handler for SetQueueMembers {
    async fn run(self, context: &dyn Context) -> Result<Vec<MemberRow>, Failure> {
        let (ids, removes) = (distinct_ids(&self.user_ids), self.remove == Some(true));
        let queue: Queue = api::get(context, GetRoutingQueue::new(&self.queue_id)).await?;
        let users = user::by_ids(context, &ids).await?;
        let is_unknown = |id: &&String| users.get(*id).is_none_or(|user| user.state == "deleted" && !removes);
        refuse_unknown(&ids.iter().filter(is_unknown).map(String::as_str).collect::<Vec<_>>())?;
        let own = member_ids(context, &queue, "user").await?;
        let has_groups = !queue.member_groups.is_empty();
        let through_groups = if has_groups { member_ids(context, &queue, "group").await? } else { HashSet::new() };

        // The platform does not take someone as a direct member who is already in through a group.
        let changes = |id: &&String| own.contains(*id) == removes && (removes || !through_groups.contains(*id));
        let changing: Vec<&String> = ids.iter().filter(changes).collect();
        let mut writes = Writes::new(context, changing.len().div_ceil(MEMBERS_IN_A_CALL));
        let mut statuses = HashMap::new();
        for batch in changing.chunks(MEMBERS_IN_A_CALL) {
            let body: Value = batch.iter().map(|id| json!({ "id": id })).collect();
            let mut request = PostRoutingQueueMembers::new(&queue.id, Payload::raw(body));
            request.delete = removes.then_some(true);
            let what = format!("{} members of {}", batch.len(), queue.name);
            let status = writes.attempt(&what, api::send(context, request)).await?;
            statuses.extend(batch.iter().map(|id| (*id, status.clone())));
        }

        let mut row = |id: &String| {
            let (user, mut status) = (&users[id], statuses.get(id).cloned());
            if removes && through_groups.contains(id) && status.as_ref().is_none_or(RowStatus::has_worked) {
                let stays = writes.skip(&user.name, "still a member through a group");
                status = Some(RowStatus {
                    outcome: status.map_or(stays.outcome, |status| status.outcome),
                    note: stays.note,
                });
            }
            let is_only_through_a_group = through_groups.contains(id) && !own.contains(id);
            let why = if is_only_through_a_group { "already a member through a group" } else { "" };
            let RowStatus { outcome, note } = status.unwrap_or_else(|| RowStatus::new(Outcome::Unchanged, why));
            MemberRow {
                queue_name: cell(&queue.name),
                user_name: cell(&user.name),
                email: cell(&user.email),
                action: cell(if removes { "remove" } else { "add" }),
                outcome,
                note,
                queue_id: cell(&queue.id),
                user_id: cell(id),
                ..MemberRow::default()
            }
        };
        let rows = ids.iter().map(&mut row).collect();
        writes.finish(rows)
    }
}

async fn member_ids(context: &dyn Context, queue: &Queue, member_by: &str) -> Result<HashSet<String>, Failure> {
    Ok(user::queue_members(context, &queue.id, member_by).await?.into_iter().map(|member| member.id).collect())
}

fn refuse_unknown(ids: &[&str]) -> Result<(), Failure> {
    if ids.is_empty() {
        return Ok(());
    }
    let shown = ids[..ids.len().min(MOST_IDS_SHOWN)].join(", ");
    let more = if ids.len() > MOST_IDS_SHOWN { ", and more" } else { "" };
    let hint = if shown.contains('@') { "; put email: before an address" } else { "" };
    Err(Failure::refused(format!("userIds has unknown or deleted users, so nothing was changed: {shown}{more}{hint}")))
}
