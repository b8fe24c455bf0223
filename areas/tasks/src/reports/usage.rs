//! `reportApiUsage`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use cordboard_registry::{Context, Failure, Field, Handler, Operation, Params, async_trait, model, operation};
use cordboard_usage::PostUsageQuery;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Deserialize;
use serde_json::json;

use crate::support::names::Names;
use crate::support::period::{Asked, Period, midnight, zone};
use crate::support::{api, cell, given, keep_rows};

const DAYS_IN_A_QUERY: i64 = 30;

/// Report API usage by OAuth client.
///
/// The busiest comes first. The platform counts in whole days of UTC.
#[operation(
    handler,
    effect = read,
    output = Vec<UsageRow>,
    all_permissions = ["oauth:client:view"],
    scopes = ["oauth:readonly", "users:readonly"]
)]
#[derive(Clone)]
pub struct ReportApiUsage {
    /// The whole period in a word, in place of `from` and `to`.
    #[input(values = ["today", "yesterday", "this week", "last week", "this month", "last month"])]
    pub period: Option<String>,
    /// The start of the period: a date, or an age such as `7d`. The default is 30 days before its end.
    #[input(format = "date")]
    pub from: Option<String>,
    /// The last day of the period. The default is today.
    #[input(format = "date")]
    pub to: Option<String>,
    /// Only this OAuth client.
    #[input(lookup(route = "/api/v2/oauth/clients"))]
    pub client_id: Option<String>,
    /// Split each client's row by this as well.
    #[input(values = ["day", "endpoint", "user"])]
    pub by: Option<String>,
    /// The zone in which `today` and the like name their dates. The default is your own. Days are still those of UTC.
    pub time_zone: Option<String>,
}

/// The requests of one OAuth client.
#[model]
pub struct UsageRow {
    /// The client's name.
    pub client_name: Field<String>,
    /// With `by=day`, the day.
    pub day: Field<String>,
    /// With `by=endpoint`, the method and route.
    pub endpoint: Field<String>,
    /// With `by=user`, the name of the user who was signed in.
    pub user_name: Field<String>,
    /// How many requests it made.
    pub requests: Field<i64>,
    /// Those answered with 2xx.
    pub succeeded: Field<i64>,
    /// Those answered with 3xx.
    pub redirected: Field<i64>,
    /// Those answered with 4xx, 429 included.
    pub client_errors: Field<i64>,
    /// Those answered with 429.
    pub rate_limited: Field<i64>,
    /// Those answered with 5xx.
    pub server_errors: Field<i64>,
    /// The client's id.
    pub client_id: Field<String>,
    /// With `by=user`, the user's id.
    pub user_id: Field<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Usage {
    client_id: String,
    client_name: String,
    date: String,
    http_method: String,
    template_uri: String,
    user_id: String,
    requests: i64,
    status200: i64,
    status300: i64,
    status400: i64,
    status429: i64,
    status500: i64,
}

/// By client id, and by the day, endpoint or user id that splits it.
type Totals = BTreeMap<(String, String), Usage>;

#[async_trait]
impl Handler for ReportApiUsage {
    async fn run(self, context: &dyn Context) -> Result<Vec<UsageRow>, Failure> {
        // The platform counts requests by the day of UTC, so no other day can be asked for.
        let today = [zone(&self.time_zone)?, TimeZone::UTC].map(|zone| zone.to_datetime(Timestamp::now()).date());
        let mut period = Asked { named: &self.period, from: &self.from, to: &self.to }.read_on(
            today[0].min(today[1]),
            30,
            &TimeZone::UTC,
        )?;
        period.start = midnight(period.start);
        period.announce(context, &TimeZone::UTC);
        let mut totals = Totals::new();
        let read = self.read(context, period, &mut totals).await;
        let mut totals = keep_rows(context, Vec::from_iter(totals), read)?;
        if self.by.as_deref() != Some("day") {
            totals.sort_by_key(|(_, usage)| Reverse(usage.requests));
        }

        let (mut names, mut clients, mut users) = (Names::default(), BTreeSet::new(), BTreeSet::new());
        for (_, usage) in &totals {
            names.insert(api::Named { id: usage.client_id.clone(), name: usage.client_name.clone() });
            clients.insert(usage.client_id.clone());
            users.insert(usage.user_id.clone());
        }
        names.learn(context, "oauth-client", &clients).await?;
        names.learn(context, "user", &users).await?;
        let split = |by: &str, value| if self.by.as_deref() == Some(by) { value } else { Field::Absent };
        let row = |((_, part), usage): ((String, String), Usage)| UsageRow {
            client_name: names.cell(&usage.client_id),
            day: split("day", cell(&part)),
            endpoint: split("endpoint", cell(&part)),
            user_name: split("user", names.cell(&part)),
            requests: usage.requests.into(),
            succeeded: usage.status200.into(),
            redirected: usage.status300.into(),
            client_errors: usage.status400.into(),
            rate_limited: usage.status429.into(),
            server_errors: usage.status500.into(),
            client_id: cell(usage.client_id),
            user_id: split("user", cell(part)),
            ..UsageRow::default()
        };
        Ok(totals.into_iter().map(row).collect())
    }
}

impl ReportApiUsage {
    async fn read(&self, context: &dyn Context, period: Period, totals: &mut Totals) -> Result<(), Failure> {
        let groups: &[&str] = match self.by.as_deref() {
            Some("endpoint") => &["OAuthClientId", "HttpMethod", "TemplateUri"],
            Some("user") => &["OAuthClientId", "UserId"],
            _ => &["OAuthClientId"],
        };
        let windows = period.windows(DAYS_IN_A_QUERY);
        for (done, window) in (1..).zip(&windows) {
            let query = json!({ "interval": window.to_string(), "granularity": "Day", "groupBy": groups });
            for item in context.wait(PostUsageQuery::NAME, Params::new().with("body", query)).all().await? {
                let usage: Usage = api::decode(&item)?;
                // Asked for by day, so that one which two windows both touch is counted once.
                let is_inside = usage.date.parse().map_or(true, |day| window.contains(day));
                if is_inside && given(&self.client_id).is_none_or(|id| id == usage.client_id) {
                    totals.entry((usage.client_id.clone(), self.part(&usage))).or_default().add(usage);
                }
            }
            context.progress(done, Some(windows.len() as u64));
        }
        Ok(())
    }

    fn part(&self, usage: &Usage) -> String {
        match self.by.as_deref() {
            Some("day") => usage.date.chars().take("2026-01-02".len()).collect(),
            Some("endpoint") => format!("{} /{}", usage.http_method, usage.template_uri.trim_start_matches('/')),
            Some("user") => usage.user_id.clone(),
            _ => String::new(),
        }
    }
}

impl Usage {
    fn add(&mut self, more: Self) {
        *self = Self {
            requests: self.requests + more.requests,
            status200: self.status200 + more.status200,
            status300: self.status300 + more.status300,
            status400: self.status400 + more.status400,
            status429: self.status429 + more.status429,
            status500: self.status500 + more.status500,
            ..more
        };
    }
}
