//! `reportAgents`.

use std::collections::{BTreeMap, BTreeSet};

use cordboard_analytics::{PostAnalyticsConversationsAggregatesQuery, PostAnalyticsUsersAggregatesQuery};
use cordboard_registry::{Context, Failure, Field, Handler, Open, Operation, async_trait, model, operation};
use cordboard_users::GetUsers;

use super::aggregate::{Key, Query, Totals};
use super::slots::{Labels, Request, Slots, Split};
use crate::support::api::{self, Named};
use crate::support::filters::filter_ids;
use crate::support::names::Names;
use crate::support::period::Asked;
use crate::support::{cell, given, or_partial};

const METRICS: [&str; 7] =
    ["tAnswered", "tHandle", "tNotResponding", "nTransferred", "tTalkComplete", "tHeldComplete", "tAcw"];

/// Report what each agent handled, and their time in each presence.
///
/// Each thing counts in the period in which it ended. An average of nothing is blank.
#[operation(
    handler,
    effect = read,
    output = Vec<AgentRow>,
    all_permissions = [
        "analytics:conversationAggregate:view", "analytics:userAggregate:view", "directory:user:view",
        "routing:queue:view"
    ],
    scopes = ["analytics:readonly", "routing:readonly", "users:readonly"]
)]
#[derive(Clone)]
pub struct ReportAgents {
    /// The whole period in a word, in place of `from` and `to`.
    #[input(values = ["today", "yesterday", "this week", "last week", "this month", "last month"])]
    pub period: Option<String>,
    /// The start of the period: a date, a time, an age such as `12h`, or `yesterday`. The default gives 7 days.
    #[input(format = "date-time")]
    pub from: Option<String>,
    /// The end of the period. A date or `yesterday` includes that day. The default is now.
    #[input(format = "date-time")]
    pub to: Option<String>,
    /// Only these agents.
    #[input(aliases = ["userId"], lookup(route = "/api/v2/users/search", search, states = ["active", "inactive"]))]
    pub user_ids: Option<Vec<String>>,
    /// Only conversations of these queues, and the agents who had any.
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

/// One agent in one period.
#[model]
pub struct AgentRow {
    /// Their name.
    pub agent: Field<String>,
    /// With `by=media`, such as `voice` or `email`.
    pub media_type: Field<String>,
    /// With `by=day` or `by=interval`, the day in the report's zone.
    #[field(format = "date")]
    pub day: Field<String>,
    /// With `by=interval`, when it starts on that day's clock.
    pub time: Field<String>,
    /// How many conversations of a queue they answered.
    pub answered: Field<i64>,
    /// How many conversations they finished with.
    pub handled: Field<i64>,
    /// How many alerts they let ring.
    pub not_answered: Field<i64>,
    /// How many they transferred.
    pub transferred: Field<i64>,
    /// The mean talk, hold and wrap-up time of those that they handled.
    pub average_handle_seconds: Field<f64>,
    /// All their talk time.
    pub talk_seconds: Field<f64>,
    /// All their hold time.
    pub hold_seconds: Field<f64>,
    /// All their wrap-up time.
    pub wrapup_seconds: Field<f64>,
    /// Their time in the presence On Queue.
    pub on_queue_seconds: Field<f64>,
    /// Their time in the presence Available.
    pub available_seconds: Field<f64>,
    /// Their time in the presence Busy.
    pub busy_seconds: Field<f64>,
    /// Their time in the presence Away.
    pub away_seconds: Field<f64>,
    /// Their time in the presence Break.
    pub break_seconds: Field<f64>,
    /// Their time in the presence Meal.
    pub meal_seconds: Field<f64>,
    /// Their time in the presence Meeting.
    pub meeting_seconds: Field<f64>,
    /// Their time in the presence Training.
    pub training_seconds: Field<f64>,
    /// Their time in the presence Idle.
    pub idle_seconds: Field<f64>,
    /// Their time in the presence Offline.
    pub offline_seconds: Field<f64>,
    /// When the row's period starts.
    #[field(format = "date-time")]
    pub from: Field<String>,
    /// When it ends, which is no longer in it.
    #[field(format = "date-time")]
    pub to: Field<String>,
    /// The agent's id.
    pub user_id: Field<String>,
}

#[async_trait]
impl Handler for ReportAgents {
    async fn run(self, context: &dyn Context) -> Result<Vec<AgentRow>, Failure> {
        let (mut users, queues) = (filter_ids("userIds", &self.user_ids)?, filter_ids("queueIds", &self.queue_ids)?);
        let period = Asked { named: &self.period, from: &self.from, to: &self.to };
        let request = Request { period, time_zone: &self.time_zone, by: &self.by, minutes: self.minutes };
        let slots = Slots::read(context, request)?;
        let media = Vec::from_iter(given(&self.media_type).map(str::to_owned));
        let query = Query {
            operation: PostAnalyticsConversationsAggregatesQuery::NAME,
            metrics: &METRICS,
            group_by: &["userId"],
            only: &[("userId", &users), ("queueId", &queues), ("mediaType", &media)],
        };
        let (mut totals, mut names) = (query.run(context, &slots).await?, Names::default());
        let mut presences = BTreeMap::new();
        // A presence has no medium.
        if !slots.by_media {
            if users.is_empty() && queues.is_empty() && media.is_empty() {
                let listed = api::all::<Named>(context, GetUsers::new()).await;
                for user in or_partial(context, "agents with no conversation are left out", listed)?.unwrap_or_default()
                {
                    users.push(user.id.clone());
                    names.insert(user);
                }
            }
            let everyone = users.iter().chain(totals.keys().map(|key| &key.ids[0])).cloned().collect();
            let read = read_presences(context, &slots, everyone).await;
            presences = or_partial(context, "time in each presence is blank", read)?.unwrap_or_default();
            let signed_in = presences.iter().filter(|(_, times)| times.has_other_than("OFFLINE") && !users.is_empty());
            let idle = users.iter().filter(|_| !slots.is_split()).map(|id| Key::whole(id));
            for key in signed_in.map(|(key, _)| key.clone()).chain(idle) {
                totals.entry(key).or_default();
            }
        }
        names.learn(context, "user", &totals.keys().map(|key| key.ids[0].clone()).collect()).await?;
        let mut totals = Vec::from_iter(totals);
        totals.sort_by_cached_key(|(key, _)| names.sort_key(&key.ids[0]));
        Ok(totals.iter().map(|(key, totals)| row(key, totals, presences.get(key), &slots, &names)).collect())
    }
}

async fn read_presences(
    context: &dyn Context,
    slots: &Slots,
    users: BTreeSet<String>,
) -> Result<BTreeMap<Key, Totals>, Failure> {
    if users.is_empty() {
        return Ok(BTreeMap::new());
    }
    let query = Query {
        operation: PostAnalyticsUsersAggregatesQuery::NAME,
        metrics: &["tSystemPresence"],
        group_by: &["userId"],
        only: &[("userId", &Vec::from_iter(users))],
    };
    query.run(context, slots).await
}

fn row(key: &Key, totals: &Totals, presences: Option<&Totals>, slots: &Slots, names: &Names) -> AgentRow {
    let Labels { media_type, day, time, from, to } = slots.labels(key.slot, &key.medium);
    let presence = |name| match presences {
        Some(times) => times.seconds(name),
        None if slots.by_media => Field::Absent,
        None => Field::Null,
    };
    AgentRow {
        agent: cell(names.or_id(&key.ids[0])),
        media_type,
        day,
        time,
        answered: totals.count("tAnswered"),
        handled: totals.count("tHandle"),
        not_answered: totals.count("tNotResponding"),
        transferred: totals.count("nTransferred"),
        average_handle_seconds: totals.average_seconds("tHandle"),
        talk_seconds: totals.seconds("tTalkComplete"),
        hold_seconds: totals.seconds("tHeldComplete"),
        wrapup_seconds: totals.seconds("tAcw"),
        on_queue_seconds: presence("ON_QUEUE"),
        available_seconds: presence("AVAILABLE"),
        busy_seconds: presence("BUSY"),
        away_seconds: presence("AWAY"),
        break_seconds: presence("BREAK"),
        meal_seconds: presence("MEAL"),
        meeting_seconds: presence("MEETING"),
        training_seconds: presence("TRAINING"),
        idle_seconds: presence("IDLE"),
        offline_seconds: presence("OFFLINE"),
        from,
        to,
        user_id: cell(&key.ids[0]),
        ..AgentRow::default()
    }
}
