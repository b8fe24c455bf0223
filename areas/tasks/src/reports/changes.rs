//! `findChanges`.

use std::collections::HashSet;

use cordboard_audit::PostAuditsQuery;
use cordboard_registry::{Context, Failure, Handler, Operation, Params, async_trait, is_guid, operation};
use serde_json::{Value, json};

use super::audit::{self, Audit, ChangeRow};
use crate::support::names::Names;
use crate::support::period::{Asked, Period, zone};
use crate::support::{USUAL_LIMIT, api, filter_id, given, keep_rows};

const DAYS_IN_A_QUERY: i64 = 30;
/// The most that the platform gives. Its default is 25.
const AUDITS_IN_A_PAGE: u64 = 500;

/// Find who changed what, from the audit trail.
///
/// There is a row for each property that changed, newest first, with ids shown as names.
#[operation(
    handler,
    effect = read,
    output = Vec<ChangeRow>,
    all_permissions = [
        "audits:audit:view", "authorization:role:view", "directory:user:view", "oauth:client:view",
        "routing:queue:view", "routing:skill:view", "routing:wrapupCode:view"
    ],
    scopes = [
        "audits:readonly", "authorization:readonly", "groups:readonly", "oauth:readonly", "routing:readonly",
        "users:readonly"
    ]
)]
#[derive(Clone)]
pub struct FindChanges {
    /// The whole period in a word, in place of `from` and `to`.
    #[input(values = ["today", "yesterday", "this week", "last week", "this month", "last month"])]
    pub period: Option<String>,
    /// The start of the period: a date, a time, or an age such as `12h`. The default is 7 days before its end.
    #[input(format = "date-time")]
    pub from: Option<String>,
    /// The end of the period. A date includes that day. The default is now.
    #[input(format = "date-time")]
    pub to: Option<String>,
    /// Only changes that this user made.
    #[input(lookup(route = "/api/v2/users/search", search, states = ["active", "inactive"]))]
    pub user_id: Option<String>,
    /// Only changes that were made through this OAuth client.
    #[input(lookup(route = "/api/v2/oauth/clients"))]
    pub client_id: Option<String>,
    /// Only changes to the thing with this whole name, or this id.
    pub entity: Option<String>,
    /// Only changes to things of this type, such as `Queue` or `User`.
    pub entity_type: Option<String>,
    /// Only this action, such as `Create`, `Update` or `Delete`.
    pub action: Option<String>,
    /// Only this service's audits, such as `ContactCenter`. `getAuditsQueryServicemapping` lists them.
    pub service: Option<String>,
    /// The most audits to read. If there are more, the result is marked as partial.
    #[input(default = 10000, minimum = 1, maximum = 100000)]
    pub limit: Option<u32>,
    /// The zone of dates and times that have no offset, such as `Australia/Sydney`. The default is your own.
    pub time_zone: Option<String>,
}

#[async_trait]
impl Handler for FindChanges {
    async fn run(self, context: &dyn Context) -> Result<Vec<ChangeRow>, Failure> {
        let zone = zone(&self.time_zone)?;
        let period = Asked { named: &self.period, from: &self.from, to: &self.to }.read(7, &zone)?;
        period.announce(context, &zone);
        let (mut found, mut names) = (Vec::new(), Names::default());
        let read = self.read(context, period, &mut found, &mut names).await;
        let mut found = keep_rows(context, found, read)?;
        audit::learn_names(context, &found, &mut names).await?;
        // Not every audit has its entity's name, so this waits for the look-ups.
        found.retain(|audit| given(&self.entity).is_none_or(|entity| audit.is_about(entity, &names)));
        Ok(found.iter().flat_map(|audit| audit.rows(&names)).collect())
    }
}

impl FindChanges {
    async fn read(
        &self,
        context: &dyn Context,
        period: Period,
        found: &mut Vec<Audit>,
        names: &mut Names,
    ) -> Result<(), Failure> {
        let (windows, limit) = (period.windows(DAYS_IN_A_QUERY), self.limit.unwrap_or(USUAL_LIMIT) as usize);
        let mut seen = HashSet::new();
        for (done, window) in (1..).zip(&windows) {
            let params = Params::new().with("body", self.query(*window)?).with("pageSize", AUDITS_IN_A_PAGE);
            let mut results = context.wait(PostAuditsQuery::NAME, params);
            while let Some(item) = results.try_next().await? {
                let audit: Audit = api::decode(&item)?;
                audit.share_names(names);
                if self.may_want(&audit) && (audit.id.is_empty() || seen.insert(audit.id.clone())) {
                    if found.len() == limit {
                        context.fall_short(&format!(
                            "only the newest {limit} audits were read; raise limit or narrow the search"
                        ));
                        return Ok(());
                    }
                    found.push(audit);
                }
            }
            context.progress(done, Some(windows.len() as u64));
        }
        Ok(())
    }

    fn query(&self, window: Period) -> Result<Value, Failure> {
        // The platform takes a type only within a service, and an entity or an action only within a type.
        let entity_type = given(&self.service).and(given(&self.entity_type));
        let filters = [
            ("UserId", filter_id("userId", &self.user_id)?),
            ("ClientId", given(&self.client_id)),
            ("EntityType", entity_type),
            ("EntityId", entity_type.and(given(&self.entity)).filter(|entity| is_guid(entity))),
            ("Action", entity_type.and(given(&self.action))),
        ];
        let filters =
            filters.into_iter().filter_map(|(name, value)| Some(json!({ "property": name, "value": value? })));
        let mut query = json!({
            "interval": window.to_string(),
            "filters": filters.collect::<Value>(),
            "sort": [{ "name": "Timestamp", "sortOrder": "descending" }],
        });
        if let Some(service) = given(&self.service) {
            query["serviceName"] = service.into();
        }
        Ok(query)
    }

    fn may_want(&self, audit: &Audit) -> bool {
        let agrees =
            |wanted: &Option<String>, own: &str| given(wanted).is_none_or(|wanted| wanted.eq_ignore_ascii_case(own));
        agrees(&self.entity_type, &audit.entity_type)
            && agrees(&self.action, &audit.action)
            && given(&self.entity).is_none_or(|entity| audit.may_be_about(entity))
    }
}
