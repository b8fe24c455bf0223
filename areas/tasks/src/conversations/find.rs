//! `findConversations` and `findStuckConversations`.

use cordboard_registry::{Context, Failure, Handler, Open, async_trait, operation};
use serde_json::{Value, json};

use super::details::{ConversationRow, Event, Search};
use super::waiting::{WaitingMedium, left_alone};
use crate::support::filters::any_of;
use crate::support::period::{Asked, ago, zone};
use crate::support::{USUAL_LIMIT, filter_id, given, phone};

/// Where a call, or a text message, has the numbers at its two ends.
const NUMBER_DIMENSIONS: [&str; 4] = ["ani", "dnis", "addressFrom", "addressTo"];

/// The reports' columns, each with the metric that it counts.
const OUTCOMES: [(&str, &str); 5] = [
    ("answered", "tAnswered"),
    ("abandoned", "tAbandon"),
    ("transferred", "nTransferred"),
    ("handled", "tHandle"),
    ("notAnswered", "tNotResponding"),
];

/// Find conversations by phone number, agent, queue or outcome.
///
/// It lists those that started in the period and match everything given, newest first.
#[operation(
    handler,
    effect = read,
    output = Vec<ConversationRow>,
    all_permissions = ["analytics:conversationDetail:view", "directory:user:view", "routing:queue:view", "routing:wrapupCode:view"],
    scopes = ["analytics:readonly", "organization:readonly", "routing:readonly", "users:readonly"]
)]
#[derive(Clone)]
pub struct FindConversations {
    /// The number at either end, in any spelling. Without a country's code it is taken to be in the org's country.
    pub phone: Option<String>,
    /// An agent who took part.
    #[input(aliases = ["agentId"], lookup(route = "/api/v2/users/search", search, states = ["active", "inactive"]))]
    pub user_id: Option<String>,
    /// A queue that it passed through.
    #[input(lookup(filter = "name", route = "/api/v2/routing/queues"))]
    pub queue_id: Option<String>,
    /// A wrap-up code that it was given, in that queue if one is named.
    #[input(lookup(filter = "name", route = "/api/v2/routing/wrapupcodes"))]
    pub wrapup_code_id: Option<String>,
    /// A medium that it used.
    #[input(values = ["voice", "callback", "chat", "email", "message"])]
    pub media_type: Option<String>,
    /// What happened to it, in that queue and with that agent if they are named.
    #[input(values = ["answered", "abandoned", "transferred", "handled", "notAnswered"])]
    pub outcome: Option<String>,
    /// The whole period in a word, in place of `from` and `to`.
    #[input(values = ["today", "yesterday", "this week", "last week", "this month", "last month"])]
    pub period: Option<String>,
    /// The start of the period: a date, a time, or an age such as `7d`. The default is 31 days before its end.
    #[input(format = "date-time")]
    pub from: Option<String>,
    /// The end of the period. A date includes that day. The default is now.
    #[input(format = "date-time")]
    pub to: Option<String>,
    /// The most conversations to list. If there are more, the result is marked as partial.
    #[input(default = 10000, minimum = 1, maximum = 100000)]
    pub limit: Option<u32>,
    /// The zone of dates and times that have no offset, such as `Australia/Sydney`. The default is your own.
    pub time_zone: Option<String>,
}

/// Find conversations that are still open past an age.
///
/// Emails, messages and callbacks may wait for days by design, so they are left out unless `include` names them.
#[operation(
    handler,
    effect = read,
    output = Vec<ConversationRow>,
    all_permissions = ["analytics:conversationDetail:view", "routing:queue:view", "routing:wrapupCode:view"],
    scopes = ["analytics:readonly", "routing:readonly", "users:readonly"]
)]
#[derive(Clone)]
pub struct FindStuckConversations {
    /// How long a conversation must have been open, such as `30m`, `4h` or `2d`.
    #[input(default = "24h")]
    pub older_than: Option<String>,
    /// Only those that passed through this queue.
    #[input(lookup(filter = "name", route = "/api/v2/routing/queues"))]
    pub queue_id: Option<String>,
    /// Also list conversations of these media.
    pub include: Option<Vec<Open<WaitingMedium>>>,
    /// How far back to look: a date, a time, or an age such as `1y`. The default is 90 days past the age.
    #[input(format = "date-time")]
    pub from: Option<String>,
    /// The most conversations to list. If there are more, the result is marked as partial.
    #[input(default = 10000, minimum = 1, maximum = 100000)]
    pub limit: Option<u32>,
    /// The zone of dates and times that have no offset, such as `Australia/Sydney`. The default is your own.
    pub time_zone: Option<String>,
}

#[async_trait]
impl Handler for FindConversations {
    async fn run(self, context: &dyn Context) -> Result<Vec<ConversationRow>, Failure> {
        let zone = zone(&self.time_zone)?;
        let period = Asked { named: &self.period, from: &self.from, to: &self.to }.read(31, &zone)?;
        period.announce(context, &zone);
        let mut filters = Vec::new();
        if let Some(typed) = given(&self.phone) {
            filters.push(any_of(&NUMBER_DIMENSIONS, &phone::spellings(context, typed).await?));
        }
        // Each is a filter of its own, since one filter must match within one segment.
        filters.extend(id_filter("userId", &self.user_id)?);
        filters.extend(id_filter("queueId", &self.queue_id)?);
        // The platform's own codes have ids such as ININ-WRAP-UP-TIMEOUT.
        let code = match given(&self.wrapup_code_id) {
            Some(own) if own.starts_with("ININ-") => Some(own),
            _ => filter_id("wrapupCodeId", &self.wrapup_code_id)?,
        };
        for (dimension, value) in [("wrapUpCode", code), ("mediaType", given(&self.media_type))] {
            filters.extend(value.map(|value| any_of(&[dimension], &[value.to_owned()])));
        }
        let mut filters = json!({ "segmentFilters": filters });
        let metric = given(&self.outcome).map(metric_of).transpose()?;
        if let Some(metric) = metric {
            let has_it = json!({ "type": "metric", "metric": metric, "operator": "exists" });
            filters["conversationFilters"] = json!([{ "type": "and", "predicates": [has_it] }]);
        }
        // No agent has a part in an abandon.
        let user = given(&self.user_id).filter(|_| metric != Some("tAbandon"));
        let event =
            (metric.is_some() || code.is_some()).then(|| Event { metric, code, user, queue: given(&self.queue_id) });
        Search { period, filters, event, limit: self.limit.unwrap_or(USUAL_LIMIT) as usize }.rows(context).await
    }
}

#[async_trait]
impl Handler for FindStuckConversations {
    async fn run(self, context: &dyn Context) -> Result<Vec<ConversationRow>, Failure> {
        let waiting = left_alone(self.include.as_deref())?;
        let latest_start = ago("olderThan", given(&self.older_than).unwrap_or("24h"))?;
        let zone = zone(&self.time_zone)?;
        let period = Asked { named: &None, from: &self.from, to: &Some(latest_start.to_string()) }.read(90, &zone)?;
        period.announce(context, &zone);
        let is_open = json!({ "dimension": "conversationEnd", "operator": "notExists" });
        let filters = json!({
            "conversationFilters": [{ "type": "and", "predicates": [is_open] }],
            "segmentFilters": Vec::from_iter(id_filter("queueId", &self.queue_id)?),
        });
        let rows = Search { period, filters, event: None, limit: self.limit.unwrap_or(USUAL_LIMIT) as usize }
            .rows(context)
            .await?;
        let (left_out, stuck): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| {
            row.media_types.get().is_some_and(|media| media.split(", ").any(|medium| waiting.contains(&medium)))
        });
        if !left_out.is_empty() {
            let (count, media) = (left_out.len(), waiting.join(", "));
            context
                .warn(&format!("{count} left out, since they may be waiting by design ({media}); include lists them"));
        }
        Ok(stuck)
    }
}

fn metric_of(outcome: &str) -> Result<&'static str, Failure> {
    let found = OUTCOMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(outcome)).map(|(_, metric)| *metric);
    found.ok_or_else(|| Failure::refused(format!("outcome takes {}", OUTCOMES.map(|(name, _)| name).join(", "))))
}

fn id_filter(dimension: &str, id: &Option<String>) -> Result<Option<Value>, Failure> {
    Ok(filter_id(dimension, id)?.map(|id| any_of(&[dimension], &[id.to_owned()])))
}
