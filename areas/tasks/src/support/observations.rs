//! What is so in queues at this moment.

use std::collections::HashMap;

use cordboard_analytics::PostAnalyticsQueuesObservationsQuery;
use cordboard_registry::{Context, Failure, Operation, Params};
use serde::Deserialize;
use serde_json::json;

use super::api;
use super::filters::{IDS_IN_A_FILTER, any_of};

/// One queue's metrics.
#[derive(Default)]
pub struct Observed(Vec<Metric>);

#[derive(Default, Deserialize)]
#[serde(default)]
struct Reply {
    results: Vec<Group>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Group {
    group: HashMap<String, String>,
    data: Vec<Metric>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Metric {
    metric: String,
    qualifier: String,
    stats: Stats,
    observations: Vec<Waiting>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Stats {
    count: i64,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Waiting {
    pub observation_date: String,
    pub requested_routing_skill_ids: Vec<String>,
    pub requested_language_id: Option<String>,
}

impl Observed {
    /// Of these qualifiers, or of all if there are none.
    pub fn count(&self, metric: &str, qualifiers: &[&str]) -> i64 {
        let counts =
            |own: &&Metric| own.metric == metric && (qualifiers.is_empty() || qualifiers.contains(&&*own.qualifier));
        self.0.iter().filter(counts).map(|own| own.stats.count).sum()
    }

    /// The platform may leave out the middle of a long list, and keeps the oldest.
    pub fn waiting(&self) -> impl Iterator<Item = &Waiting> {
        self.0.iter().filter(|own| own.metric == "oWaiting").flat_map(|own| &own.observations)
    }
}

/// By queue id. The medium is picked here, since a filter on it may drop the counts of users, which have none.
pub async fn read(
    context: &dyn Context,
    queues: &[String],
    medium: Option<&str>,
) -> Result<HashMap<String, Observed>, Failure> {
    let mut observed: HashMap<String, Observed> = HashMap::new();
    for queues in queues.chunks(IDS_IN_A_FILTER) {
        let body = json!({
            "filter": any_of(&["queueId"], queues), "detailMetrics": ["oWaiting"],
            "metrics": ["oWaiting", "oInteracting", "oOnQueueUsers", "oMemberUsers"],
        });
        let reply = context.call(PostAnalyticsQueuesObservationsQuery::NAME, Params::new().with("body", body)).await?;
        for Group { mut group, data } in api::decode::<Reply>(&reply)?.results {
            let all = observed.entry(group.remove("queueId").unwrap_or_default()).or_default();
            if medium.zip(group.get("mediaType")).is_none_or(|(wanted, own)| wanted == own) {
                all.0.extend(data);
            }
        }
    }
    Ok(observed)
}
