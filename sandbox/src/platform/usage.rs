//! Reports the sandbox's own calls as API usage.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::call::Call;
use crate::collections::{CLIENTS, organization, reference};
use crate::error::Answer;
use crate::job_output::JobOutput;
use crate::state::usage::{COUNTS, Source};
use crate::time::{self, DAY};
use crate::value::ValueExt;

const DEFAULT_GROUPS: [&str; 1] = ["OAuthClientId"];

/// Counts are by day, so a day that the interval touches is in it whole.
pub fn job(call: &mut Call<'_>) -> Answer<JobOutput> {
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
    Ok(JobOutput { items: rows.into_values().collect(), ..JobOutput::default() })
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
            _ => json!({ "organizationId": organization(call.org())["id"] }),
        });
    }
    row
}
