//! Exports a flow as YAML, and imports one, which publishes it.

use saphyr_parser::{Event, Parser};
use serde_json::{Value, json};

use crate::call::Call;
use crate::collections::{DIVISIONS, FLOWS, QUEUES, SCHEDULE_GROUPS, first_id, id_of, live};
use crate::error::{Answer, ApiError};
use crate::job_output::JobOutput;
use crate::store::Address;
use crate::value::ValueExt;

/// On a flow: the YAML that was last imported, and the name that it had then.
const DEFINITION: &str = "sandbox:definition";
/// On a flow: the ids of what its definition names.
pub const USES_QUEUES: &str = "sandbox:queues";
pub const USES_FLOWS: &str = "sandbox:flows";
pub const USES_SCHEDULE_GROUPS: &str = "sandbox:scheduleGroups";

/// How the path of a name ends, the collection that must have it, and where the flow keeps the ids.
const NAMED: [(&str, &str, &str); 3] = [
    ("targetQueue.lit.name", QUEUES, USES_QUEUES),
    ("targetFlow.name", FLOWS, USES_FLOWS),
    ("scheduleGroup.lit.name", SCHEDULE_GROUPS, USES_SCHEDULE_GROUPS),
];

fn failure(text: impl Into<String>) -> JobOutput {
    let fields = json!({ "messages": [{ "type": "Error", "text": text.into() }] });
    JobOutput { fields, failed: true, ..JobOutput::default() }
}

fn is_called(flow: &Value, sort: &str, name: &str) -> bool {
    flow["type"].text().eq_ignore_ascii_case(sort) && flow["name"].text().to_lowercase() == name.to_lowercase()
}

pub fn export(call: &mut Call<'_>) -> Answer<JobOutput> {
    let [wanted] = call.body["flows"].items() else {
        return Err(ApiError::bad_request("The sandbox exports one flow in a job."));
    };
    let wanted = &wanted["flow"];
    let is_it =
        |flow: &Value| flow["id"] == wanted["id"] || is_called(flow, wanted["type"].text(), wanted["name"].text());
    let Some(flow) = live(call.org(), FLOWS).find(is_it) else { return Ok(failure("could not find the flow")) };
    let text = match &flow[DEFINITION] {
        kept if kept["name"] == flow["name"] => kept["yaml"].plain(),
        // A flow that no import made, or that was renamed since, has only a heading.
        _ => {
            let division = call.org().get(DIVISIONS, id_of(&flow["division"])).unwrap_or_default();
            let sort = flow["type"].text().to_lowercase().replace("call", "Call").replace("queue", "Queue");
            let division = division.get("name").map(|name| format!("  division: {name}\n")).unwrap_or_default();
            format!("{sort}:\n  name: {}\n{division}  defaultLanguage: en-us\n", flow["name"])
        }
    };
    Ok(JobOutput { file: Some(("application/yaml", text.into_bytes())), ..JobOutput::default() })
}

/// Each scalar, with the keys that lead to it.
fn scalars(yaml: &str) -> Result<Vec<(String, String)>, String> {
    // For each open map, the key whose value comes next. A list has none.
    let (mut open, mut found) = (Vec::<(bool, Option<String>)>::new(), Vec::new());
    for event in Parser::new_from_str(yaml) {
        match (event.map_err(|error| error.to_string())?.0, open.last_mut()) {
            (Event::Scalar(key, ..), Some((true, next @ None))) => {
                *next = Some(key.into_owned());
                continue;
            }
            (Event::Scalar(text, ..), _) => {
                found.push((
                    Vec::from_iter(open.iter().filter_map(|(_, key)| key.as_deref())).join("."),
                    text.into_owned(),
                ));
            }
            (event @ (Event::MappingStart(..) | Event::SequenceStart(..)), _) => {
                open.push((matches!(event, Event::MappingStart(..)), None));
                continue;
            }
            (Event::MappingEnd | Event::SequenceEnd, _) => drop(open.pop()),
            _ => {}
        }
        open.last_mut().into_iter().for_each(|(_, key)| *key = None);
    }
    Ok(found)
}

/// The outcome of the job at this address, if it is a flow's import.
pub fn import(call: &mut Call<'_>, job: &Address, file: &[u8]) -> Option<JobOutput> {
    (job.collection == format!("{FLOWS}/jobs")).then(|| publish(call, file).unwrap_or_else(failure))
}

fn publish(call: &mut Call<'_>, file: &[u8]) -> Result<JobOutput, String> {
    let yaml = std::str::from_utf8(file).map_err(|_| "the file is not UTF-8")?;
    let scalars = scalars(yaml)?;
    let top = scalars.first().and_then(|(path, _)| path.split('.').next()).unwrap_or_default();
    let own =
        |field: &str| scalars.iter().find(|(path, _)| *path == format!("{top}.{field}")).map(|(_, text)| text.as_str());
    let name = own("name").ok_or("the flow has no name")?;
    let sort = if top == "workflow" { top } else { top.trim_end_matches("Flow") }.to_uppercase();
    let id_in = |collection: &str, name: &str| {
        let found =
            live(call.org(), collection).find(|object| object["name"].text().to_lowercase() == name.to_lowercase());
        found.map(|object| object["id"].plain()).ok_or_else(|| format!("could not find '{name}' in {collection}"))
    };
    let mut changes =
        json!({ "active": true, "description": own("description"), DEFINITION: { "name": name, "yaml": yaml } });
    changes.set(
        "division",
        own("division").map_or_else(|| Ok(first_id(call.org(), DIVISIONS)), |name| id_in(DIVISIONS, name))?,
    );
    for (ending, collection, field) in NAMED {
        let is_another = |text: &str| collection != FLOWS || text != name;
        let names = scalars.iter().filter(|(path, text)| path.ends_with(ending) && is_another(text));
        changes.set(field, names.map(|(_, name)| id_in(collection, name)).collect::<Result<Vec<_>, _>>()?);
    }
    let old = live(call.org(), FLOWS).find(|flow| is_called(flow, &sort, name));
    let mut flow = old.unwrap_or_else(|| json!({ "id": call.state.org.new_id(), "name": name, "type": sort }));
    let number =
        flow.at("publishedVersion.id").text().split('.').next().and_then(|own| own.parse().ok()).unwrap_or(0_u64);
    let (address, version) = (Address::new(FLOWS, id_of(&flow)), format!("{}.0", number + 1));
    flow.merge(changes);
    flow.merge(json!({ "selfUri": address.path(), "publishedVersion": { "id": version, "name": version } }));
    call.save(&address, &flow);
    Ok(JobOutput { fields: json!({ "flow": { "id": address.id, "selfUri": address.path() } }), ..JobOutput::default() })
}
