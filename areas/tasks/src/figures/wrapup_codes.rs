//! `reportWrapupCodes`.

use cordboard_analytics::PostAnalyticsConversationsAggregatesQuery;
use cordboard_registry::{Context, Failure, Field, Handler, Open, Operation, async_trait, model, operation};

use super::aggregate::{Key, Query, Totals};
use super::slots::{Labels, Request, Slots, Split};
use crate::support::filters::filter_ids;
use crate::support::names::Names;
use crate::support::period::Asked;
use crate::support::{cell, given};

/// Report how often each wrap-up code was chosen in each queue.
///
/// Conversations that were handled with no code, or outside a queue, have a row in which that is blank.
#[operation(
    handler,
    effect = read,
    output = Vec<WrapupCodeRow>,
    all_permissions = ["analytics:conversationAggregate:view", "routing:queue:view", "routing:wrapupCode:view"],
    scopes = ["analytics:readonly", "routing:readonly"]
)]
#[derive(Clone)]
pub struct ReportWrapupCodes {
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

/// One wrap-up code in one queue and period.
#[model]
pub struct WrapupCodeRow {
    /// The code's name.
    pub wrapup_code: Field<String>,
    /// The queue's name.
    pub queue: Field<String>,
    /// With `by=media`, such as `voice` or `email`.
    pub media_type: Field<String>,
    /// With `by=day` or `by=interval`, the day in the report's zone.
    #[field(format = "date")]
    pub day: Field<String>,
    /// With `by=interval`, when it starts on that day's clock.
    pub time: Field<String>,
    /// How many times an agent finished with it.
    pub handled: Field<i64>,
    /// The mean talk, hold and wrap-up time of those.
    pub average_handle_seconds: Field<f64>,
    /// When the row's period starts.
    #[field(format = "date-time")]
    pub from: Field<String>,
    /// When it ends, which is no longer in it.
    #[field(format = "date-time")]
    pub to: Field<String>,
    /// The code's id.
    pub wrapup_code_id: Field<String>,
    /// The queue's id.
    pub queue_id: Field<String>,
}

#[async_trait]
impl Handler for ReportWrapupCodes {
    async fn run(self, context: &dyn Context) -> Result<Vec<WrapupCodeRow>, Failure> {
        let queues = filter_ids("queueIds", &self.queue_ids)?;
        let period = Asked { named: &self.period, from: &self.from, to: &self.to };
        let request = Request { period, time_zone: &self.time_zone, by: &self.by, minutes: self.minutes };
        let slots = Slots::read(context, request)?;
        let media = Vec::from_iter(given(&self.media_type).map(str::to_owned));
        let query = Query {
            operation: PostAnalyticsConversationsAggregatesQuery::NAME,
            metrics: &["tHandle"],
            group_by: &["wrapUpCode", "queueId"],
            only: &[("queueId", &queues), ("mediaType", &media)],
        };
        let (totals, mut names) = (query.run(context, &slots).await?, Names::default());
        for (place, kind) in ["wrapup-code", "queue"].into_iter().enumerate() {
            names.learn(context, kind, &totals.keys().map(|key| key.ids[place].clone()).collect()).await?;
        }
        let mut totals = Vec::from_iter(totals);
        totals.sort_by_cached_key(|(key, _)| [names.sort_key(&key.ids[0]), names.sort_key(&key.ids[1])]);
        let row = |(key, totals): &(Key, Totals)| {
            let Labels { media_type, day, time, from, to } = slots.labels(key.slot, &key.medium);
            WrapupCodeRow {
                wrapup_code: cell(names.or_id(&key.ids[0])),
                queue: cell(names.or_id(&key.ids[1])),
                media_type,
                day,
                time,
                handled: totals.count("tHandle"),
                average_handle_seconds: totals.average_seconds("tHandle"),
                from,
                to,
                wrapup_code_id: cell(&key.ids[0]),
                queue_id: cell(&key.ids[1]),
                ..WrapupCodeRow::default()
            }
        };
        Ok(totals.iter().map(row).collect())
    }
}
