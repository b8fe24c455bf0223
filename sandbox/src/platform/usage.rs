//! Counts the calls that this sandbox has answered since it started, and reports them as API usage.

use std::collections::BTreeMap;

use cordboard_registry::Descriptor;
use http::StatusCode;
use serde_json::{Value, json};

use super::{CLIENTS, reference};
use crate::auth::Caller;
use crate::call::Call;
use crate::error::Answer;
use crate::generic::jobs::Work;
use crate::time::{self, DAY};
use crate::value::ValueExt;

const COUNTS: [&str; 6] = ["requests", "status200", "status300", "status400", "status500", "status429"];
const DEFAULT_GROUPS: [&str; 1] = ["OAuthClientId"];

#[derive(Default)]
pub struct Usage(BTreeMap<Source, [u64; COUNTS.len()]>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Source {
    day: i64,
    client: String,
    user: Option<String>,
    method: String,
    template: String,
}

impl Usage {
    pub fn count(&mut self, caller: &Caller, operation: &Descriptor, status: StatusCode) {
        if caller.client.is_empty() {
            return;
        }
        let source = Source {
            day: time::now() / DAY * DAY,
            client: caller.client.clone(),
            user: caller.user.clone(),
            method: operation.method.clone().unwrap_or_default().to_string(),
            template: operation.path.trim_start_matches('/').to_owned(),
        };
        let counts = self.0.entry(source).or_default();
        counts[0] += 1;
        counts[usize::from(status.as_u16() / 100).clamp(2, 5) - 1] += 1;
        counts[5] += u64::from(status == StatusCode::TOO_MANY_REQUESTS);
    }
}

/// Counts are by day, so a day that the interval touches is in it whole.
pub fn job(call: &mut Call<'_>) -> Answer<Work> {
    let (interval, client) = (time::interval(&call.body)?, call.argument(0));
    let groups = Some(call.body["groupBy"].texts()).filter(|groups| !groups.is_empty());
    let groups = groups.unwrap_or_else(|| DEFAULT_GROUPS.map(str::to_owned).into());
    let mut rows: BTreeMap<String, Value> = BTreeMap::new();
    for (source, counts) in &call.state.usage.0 {
        if source.day >= interval.end
            || source.day + DAY <= interval.start
            || !(client.is_empty() || client == source.client)
        {
            continue;
        }
        let row = heading(call, source, &groups);
        let row = rows.entry(row.to_string()).or_insert(row);
        for (name, count) in COUNTS.iter().zip(counts) {
            row.set(name, row[name].as_u64().unwrap_or(0) + count);
        }
    }
    Ok(Work { items: rows.into_values().collect(), ..Work::default() })
}

/// The fields that a source's row is grouped by.
fn heading(call: &Call<'_>, source: &Source, groups: &[String]) -> Value {
    let day = time::format(source.day);
    let date = match call.body["granularity"].text() {
        "Day" => Some(day),
        // Day 0 was a Thursday.
        "Week" => Some(time::format(source.day - (source.day / DAY + 3) % 7 * DAY)),
        "Month" => Some(format!("{}01{}", &day[..8], &day[10..])),
        _ => None,
    };
    let mut row = json!({ "date": date });
    for group in groups {
        row.merge(match group.as_str() {
            "OAuthClientId" => {
                json!({ "clientId": source.client, "clientName": reference(call.org(), CLIENTS, &source.client)["name"] })
            }
            "UserId" => json!({ "userId": source.user }),
            "TemplateUri" => json!({ "templateUri": source.template }),
            "HttpMethod" => json!({ "httpMethod": source.method }),
            _ => json!({ "organizationId": super::organization(call.org())["id"] }),
        });
    }
    row
}
