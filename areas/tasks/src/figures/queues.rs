//! `reportQueues`.

use cordboard_analytics::PostAnalyticsConversationsAggregatesQuery;
use cordboard_registry::{Context, Failure, Field, Handler, Open, Operation, async_trait, model, operation};
use cordboard_routing::GetRoutingQueues;

use super::aggregate::{Key, Query, Totals, percent};
use super::slots::{Labels, Request, Slots, Split};
use crate::support::api::{self, Named};
use crate::support::filters::filter_ids;
use crate::support::names::Names;
use crate::support::period::Asked;
use crate::support::{cell, given, or_partial};

const METRICS: [&str; 6] = ["nOffered", "tAnswered", "tAbandon", "nTransferred", "oServiceLevel", "tHandle"];

/// Report how each queue did: offered, answered, abandoned, service level and handle time.
///
/// Each thing counts in the period in which it happened. An average of nothing is blank.
#[operation(
    handler,
    effect = read,
    output = Vec<QueueRow>,
    all_permissions = ["analytics:conversationAggregate:view", "routing:queue:view"],
    scopes = ["analytics:readonly", "routing:readonly"]
)]
#[derive(Clone)]
pub struct ReportQueues {
    /// The whole period in a word, in place of `from` and `to`.
    #[input(values = ["today", "yesterday", "this week", "last week", "this month", "last month"])]
    pub period: Option<String>,
    /// The start of the period: a date, a time, an age such as `12h`, or `yesterday`. The default gives 7 days.
    #[input(format = "date-time")]
    pub from: Option<String>,
    /// The end of the period. A date or `yesterday` includes that day. The default is now.
    #[input(format = "date-time")]
    pub to: Option<String>,
    /// Only these queues.
    #[input(aliases = ["queueId"], lookup(filter = "name", route = "/api/v2/routing/queues"))]
    pub queue_ids: Option<Vec<String>>,
    /// Only this medium.
    #[input(values = ["voice", "callback", "chat", "email", "message"])]
    pub media_type: Option<String>,
    /// Split each row by these.
    pub by: Option<Vec<Open<Split>>>,
    /// The length of an interval, from 15 to 720. The default is 30. Giving it splits the rows by interval.
    pub minutes: Option<u32>,
    /// The zone of days, and of times that have no offset, such as `Australia/Sydney`. The default is your own.
    pub time_zone: Option<String>,
}

/// One queue in one period.
#[model]
pub struct QueueRow {
    /// Its name.
    pub queue: Field<String>,
    /// With `by=media`, such as `voice` or `email`.
    pub media_type: Field<String>,
    /// With `by=day` or `by=interval`, the day in the report's zone.
    #[field(format = "date")]
    pub day: Field<String>,
    /// With `by=interval`, when it starts on that day's clock.
    pub time: Field<String>,
    /// How many conversations entered it.
    pub offered: Field<i64>,
    /// How many an agent answered.
    pub answered: Field<i64>,
    /// How many the customer left before an answer.
    pub abandoned: Field<i64>,
    /// How many an agent transferred.
    pub transferred: Field<i64>,
    /// The share that met the queue's target, from 0 to 100.
    pub service_level_percent: Field<f64>,
    /// The mean wait of those that were answered.
    pub average_answer_seconds: Field<f64>,
    /// How many an agent finished with.
    pub handled: Field<i64>,
    /// The mean talk, hold and wrap-up time of those.
    pub average_handle_seconds: Field<f64>,
    /// When the row's period starts.
    #[field(format = "date-time")]
    pub from: Field<String>,
    /// When it ends, which is no longer in it.
    #[field(format = "date-time")]
    pub to: Field<String>,
    /// The queue's id.
    pub queue_id: Field<String>,
}

#[async_trait]
impl Handler for ReportQueues {
    async fn run(self, context: &dyn Context) -> Result<Vec<QueueRow>, Failure> {
        let mut queues = filter_ids("queueIds", &self.queue_ids)?;
        let period = Asked { named: &self.period, from: &self.from, to: &self.to };
        let request = Request { period, time_zone: &self.time_zone, by: &self.by, minutes: self.minutes };
        let slots = Slots::read(context, request)?;
        let media = Vec::from_iter(given(&self.media_type).map(str::to_owned));
        let query = Query {
            operation: PostAnalyticsConversationsAggregatesQuery::NAME,
            metrics: &METRICS,
            group_by: &["queueId"],
            only: &[("queueId", &queues), ("mediaType", &media)],
        };
        let (mut totals, mut names) = (query.run(context, &slots).await?, Names::default());
        if !slots.is_split() {
            if queues.is_empty() {
                let listed = api::all::<Named>(context, GetRoutingQueues::new()).await;
                for queue in or_partial(context, "idle queues are left out", listed)?.unwrap_or_default() {
                    queues.push(queue.id.clone());
                    names.insert(queue);
                }
            }
            for id in &queues {
                totals.entry(Key::whole(id)).or_default();
            }
        }
        names.learn(context, "queue", &totals.keys().map(|key| key.ids[0].clone()).collect()).await?;
        for id in queues.iter().filter(|id| !slots.is_split() && names.get(id).is_none()) {
            context.warn(&format!("no queue with the id {id} was found, so its zeros may mean a wrong id"));
        }
        let mut totals = Vec::from_iter(totals);
        totals.sort_by_cached_key(|(key, _)| names.sort_key(&key.ids[0]));
        Ok(totals.iter().map(|(key, totals)| row(key, totals, &slots, &names)).collect())
    }
}

fn row(key: &Key, totals: &Totals, slots: &Slots, names: &Names) -> QueueRow {
    let (Labels { media_type, day, time, from, to }, level) =
        (slots.labels(key.slot, &key.medium), totals.of("oServiceLevel"));
    QueueRow {
        queue: cell(names.or_id(&key.ids[0])),
        media_type,
        day,
        time,
        offered: totals.count("nOffered"),
        answered: totals.count("tAnswered"),
        abandoned: totals.count("tAbandon"),
        transferred: totals.count("nTransferred"),
        service_level_percent: percent(level.numerator, level.denominator),
        average_answer_seconds: totals.average_seconds("tAnswered"),
        handled: totals.count("tHandle"),
        average_handle_seconds: totals.average_seconds("tHandle"),
        from,
        to,
        queue_id: cell(&key.ids[0]),
        ..QueueRow::default()
    }
}
