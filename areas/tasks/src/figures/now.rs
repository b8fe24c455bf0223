//! `reportQueuesNow`.

use cordboard_registry::{Context, Failure, Field, Handler, async_trait, model, operation};
use cordboard_routing::GetRoutingQueues;
use jiff::Timestamp;

use crate::support::api::{self, Named};
use crate::support::filters::filter_ids;
use crate::support::names::Names;
use crate::support::observations::{self, Observed};
use crate::support::{cell, given};

/// Report who is waiting in each queue now, and how many agents can take them.
///
/// It makes two calls for each 100 queues.
#[operation(
    handler,
    effect = read,
    output = Vec<QueueNowRow>,
    all_permissions = ["analytics:queueObservation:view", "routing:queue:view"],
    scopes = ["analytics:readonly", "routing:readonly"]
)]
#[derive(Clone)]
pub struct ReportQueuesNow {
    /// Only these queues.
    #[input(aliases = ["queueId"], lookup(filter = "name", route = "/api/v2/routing/queues"))]
    pub queue_ids: Option<Vec<String>>,
    /// Only conversations of this medium. Agents count whatever they are busy with.
    #[input(values = ["voice", "callback", "chat", "email", "message"])]
    pub media_type: Option<String>,
}

/// One queue at this moment.
#[model]
pub struct QueueNowRow {
    /// Its name.
    pub queue: Field<String>,
    /// How many conversations are waiting for an agent.
    pub waiting: Field<i64>,
    /// How long the oldest of them has waited.
    pub longest_wait_seconds: Field<i64>,
    /// How many conversations are with an agent.
    pub interacting: Field<i64>,
    /// How many of its agents are on queue.
    pub on_queue: Field<i64>,
    /// Those of them who are free.
    pub idle: Field<i64>,
    /// Those who are in a conversation.
    pub busy: Field<i64>,
    /// Those who let an alert ring, and get no more until they say so.
    pub not_responding: Field<i64>,
    /// How many members it has.
    pub members: Field<i64>,
    /// When this was so.
    #[field(format = "date-time")]
    pub at: Field<String>,
    /// The queue's id.
    pub queue_id: Field<String>,
}

#[async_trait]
impl Handler for ReportQueuesNow {
    async fn run(self, context: &dyn Context) -> Result<Vec<QueueNowRow>, Failure> {
        let (mut ids, mut names) = (filter_ids("queueIds", &self.queue_ids)?, Names::default());
        if ids.is_empty() {
            for queue in api::all::<Named>(context, GetRoutingQueues::new()).await? {
                ids.push(queue.id.clone());
                names.insert(queue);
            }
        }
        names.learn(context, "queue", &ids.iter().cloned().collect()).await?;
        ids.sort_by_cached_key(|id| names.sort_key(id));
        let observed = observations::read(context, &ids, given(&self.media_type)).await?;
        let now = Timestamp::now();
        Ok(ids.iter().map(|id| row(id, observed.get(id), &names, now)).collect())
    }
}

/// A queue of which the platform says nothing has blanks.
fn row(id: &str, observed: Option<&Observed>, names: &Names, now: Timestamp) -> QueueNowRow {
    let count = |metric, qualifiers: &[&str]| observed.map_or(Field::Null, |all| all.count(metric, qualifiers).into());
    let oldest =
        observed.into_iter().flat_map(Observed::waiting).filter_map(|it| it.observation_date.parse().ok()).min();
    QueueNowRow {
        queue: cell(names.or_id(id)),
        waiting: count("oWaiting", &[]),
        longest_wait_seconds: oldest.map_or(Field::Null, |since| now.duration_since(since).as_secs().max(0).into()),
        interacting: count("oInteracting", &[]),
        on_queue: count("oOnQueueUsers", &[]),
        idle: count("oOnQueueUsers", &["IDLE"]),
        busy: count("oOnQueueUsers", &["INTERACTING", "COMMUNICATING"]),
        not_responding: count("oOnQueueUsers", &["NOT_RESPONDING"]),
        members: count("oMemberUsers", &[]),
        at: cell(format!("{now:.0}")),
        queue_id: cell(id),
        ..QueueNowRow::default()
    }
}
