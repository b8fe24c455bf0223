//! A conversation detail query over any period, with its results as rows.

use std::collections::{BTreeSet, HashSet};

use cordboard_analytics::{PostAnalyticsConversationsDetailsJobs, PostAnalyticsConversationsDetailsQuery};
use cordboard_registry::{Context, Failure, Field, Operation, Params, Rows, model};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::api::{self, Named, PAGE_SIZE};
use crate::support::names::Names;
use crate::support::period::{Period, days, midnight};
use crate::support::{cell, keep_rows};

/// The shorter of the platform's two limits, which holds whatever the filters.
const DAYS_IN_A_QUERY: i64 = 7;
/// Queries reach back about 18 months. Older conversations need a job, which is slower and takes any interval.
const DAYS_WITHIN_REACH: i64 = 540;

/// One conversation.
#[model]
pub struct ConversationRow {
    /// Its id.
    pub conversation_id: Field<String>,
    /// When it started.
    #[field(format = "date-time")]
    pub start: Field<String>,
    /// When it ended, unless it is still open.
    #[field(format = "date-time")]
    pub end: Field<String>,
    /// How long it lasted, or has been open.
    pub seconds: Field<i64>,
    /// `inbound` or `outbound`.
    pub direction: Field<String>,
    /// Such as `voice` or `email`.
    pub media_types: Field<String>,
    /// The number or address that it came from.
    pub from: Field<String>,
    /// The number or address that it went to.
    pub to: Field<String>,
    /// The names of its queues, in order.
    pub queue_names: Field<String>,
    /// The names of its agents, in order.
    pub agent_names: Field<String>,
    /// The names of its wrap-up codes.
    pub wrapup_names: Field<String>,
    /// Whether any of it was recorded.
    pub recorded: Field<bool>,
    /// The ids of its queues.
    pub queue_ids: Field<String>,
    /// The ids of its agents.
    pub agent_ids: Field<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Conversation {
    conversation_id: String,
    conversation_start: String,
    conversation_end: String,
    originating_direction: String,
    participants: Vec<Participant>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Participant {
    user_id: String,
    sessions: Vec<Session>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Session {
    media_type: String,
    ani: String,
    dnis: String,
    address_from: String,
    address_to: String,
    recording: bool,
    segments: Vec<Segment>,
    metrics: Vec<Named>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Segment {
    queue_id: String,
    wrap_up_code: String,
}

/// What one session must have, all together. The platform's filters can each be met by another part of a conversation.
pub struct Event<'a> {
    pub metric: Option<&'a str>,
    pub code: Option<&'a str>,
    pub user: Option<&'a str>,
    pub queue: Option<&'a str>,
}

pub struct Search<'a> {
    pub period: Period,
    /// The filters of the query's body.
    pub filters: Value,
    pub event: Option<Event<'a>>,
    pub limit: usize,
}

impl Search<'_> {
    /// Newest first.
    pub async fn rows(&self, context: &dyn Context) -> Result<Vec<ConversationRow>, Failure> {
        let mut found = Vec::new();
        let read = self.read(context, &mut found).await;
        let found = keep_rows(context, found, read)?;
        let mut names = Names::default();
        let kinds = [
            ("queue", Conversation::queues as fn(&Conversation) -> Vec<&str>),
            ("user", Conversation::agents),
            ("wrapup-code", Conversation::wrapups),
        ];
        for (kind, ids_of) in kinds {
            let ids: BTreeSet<String> = found.iter().flat_map(ids_of).map(str::to_owned).collect();
            names.learn(context, kind, &ids).await?;
        }
        Ok(found.iter().map(|conversation| conversation.row(&names)).collect())
    }

    async fn read(&self, context: &dyn Context, found: &mut Vec<Conversation>) -> Result<(), Failure> {
        let Period { start, end } = self.period;
        let reach = (midnight(Timestamp::now()) - days(DAYS_WITHIN_REACH)).clamp(start, end);
        let mut windows = Period { start: reach, end }.windows(DAYS_IN_A_QUERY);
        windows.extend((start < reach).then_some(Period { start, end: reach }));
        let mut seen = HashSet::new();
        for (done, window) in (1..).zip(&windows) {
            let mut results = self.results(context, *window, window.start < reach)?;
            while let Some(item) = results.try_next().await? {
                let conversation: Conversation = api::decode(&item)?;
                // The platform answers for every day that a window touches.
                let is_inside =
                    conversation.conversation_start.parse().map_or(true, |start| self.period.contains(start));
                let has_event = self.event.as_ref().is_none_or(|event| conversation.has(event));
                if is_inside && has_event && seen.insert(conversation.conversation_id.clone()) {
                    if found.len() == self.limit {
                        context.fall_short(&format!(
                            "these are the newest {}; raise limit or narrow the search",
                            self.limit
                        ));
                        return Ok(());
                    }
                    found.push(conversation);
                }
            }
            context.progress(done, Some(windows.len() as u64));
        }
        Ok(())
    }

    fn results(&self, context: &dyn Context, window: Period, needs_a_job: bool) -> Result<Rows, Failure> {
        let mut params = Params::new().with("body", &self.filters);
        params.set_at("body.interval", window.to_string())?;
        params.set_at("body.orderBy", "conversationStart")?;
        params.set_at("body.order", "desc")?;
        if needs_a_job {
            return Ok(context.wait(PostAnalyticsConversationsDetailsJobs::NAME, params));
        }
        params.set_at("body.paging", json!({ "pageSize": PAGE_SIZE, "pageNumber": 1 }))?;
        Ok(context.pages(PostAnalyticsConversationsDetailsQuery::NAME, params))
    }
}

/// Each once, in order, without blanks.
fn distinct<'a>(texts: impl Iterator<Item = &'a String>) -> Vec<&'a str> {
    let mut seen = HashSet::new();
    texts.map(String::as_str).filter(|text| !text.is_empty() && seen.insert(*text)).collect()
}

impl Conversation {
    fn sessions(&self) -> impl Iterator<Item = &Session> {
        self.participants.iter().flat_map(|participant| &participant.sessions)
    }

    fn has(&self, event: &Event<'_>) -> bool {
        let is = |wanted: Option<&str>, own: &str| wanted.is_none_or(|wanted| wanted.eq_ignore_ascii_case(own));
        let is_in = |segment: &Segment| is(event.queue, &segment.queue_id) && is(event.code, &segment.wrap_up_code);
        self.participants.iter().filter(|who| is(event.user, &who.user_id)).flat_map(|who| &who.sessions).any(
            |session| {
                let has_metric =
                    event.metric.is_none_or(|name| session.metrics.iter().any(|metric| metric.name == name));
                has_metric && session.segments.iter().any(is_in)
            },
        )
    }

    fn agents(&self) -> Vec<&str> {
        distinct(self.participants.iter().map(|participant| &participant.user_id))
    }

    fn queues(&self) -> Vec<&str> {
        distinct(self.sessions().flat_map(|session| &session.segments).map(|segment| &segment.queue_id))
    }

    fn wrapups(&self) -> Vec<&str> {
        distinct(self.sessions().flat_map(|session| &session.segments).map(|segment| &segment.wrap_up_code))
    }

    fn row(&self, names: &Names) -> ConversationRow {
        let named = |ids: Vec<&str>| cell(ids.iter().map(|id| names.or_id(id)).collect::<Vec<_>>().join(", "));
        let address = |of: fn(&Session) -> [&String; 2]| {
            cell(distinct(self.sessions().flat_map(of)).first().map_or("", |first| first.trim_start_matches("tel:")))
        };
        let end = self.conversation_end.parse().unwrap_or_else(|_| Timestamp::now());
        let seconds = self.conversation_start.parse().map(|start| end.duration_since(start).as_secs());
        ConversationRow {
            conversation_id: cell(&self.conversation_id),
            start: cell(&self.conversation_start),
            end: cell(&self.conversation_end),
            seconds: seconds.map_or(Field::Null, Field::Value),
            direction: cell(&self.originating_direction),
            media_types: cell(distinct(self.sessions().map(|session| &session.media_type)).join(", ")),
            from: address(|session| [&session.ani, &session.address_from]),
            to: address(|session| [&session.dnis, &session.address_to]),
            queue_names: named(self.queues()),
            agent_names: named(self.agents()),
            wrapup_names: named(self.wrapups()),
            recorded: self.sessions().any(|session| session.recording).into(),
            queue_ids: cell(self.queues().join(", ")),
            agent_ids: cell(self.agents().join(", ")),
            ..ConversationRow::default()
        }
    }
}
