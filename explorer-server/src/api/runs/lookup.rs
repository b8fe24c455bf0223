//! Finds a run's journal and its records.

use cordboard_registry::{Json, JsonRef};
use cordboard_runs::RunSummary;

use crate::api::state::Server;
use crate::orgs::Org;

/// Starts the id of a run that sends no write, and so has no journal.
pub const READS: &str = "reads-";

/// The name of a run's lock, and of its report. A journal says whose its run is; without one, the name must.
pub fn run_name(org: &Org, id: &str) -> String {
    if id.starts_with(READS) { format!("run {} {id}", org.key) } else { format!("run {id}") }
}

/// The name of the record that asks whichever replica has the run to stop it.
pub fn stop_name(run_name: &str) -> String {
    format!("stop {run_name}")
}

/// Profiles share a folder of journals. The connection asks for its org's id once, so following a run costs no calls.
pub async fn is_of_org(org: &Org) -> impl Fn(&RunSummary) -> bool + Send + use<> {
    let organization = org.organization().await.ok();
    let org_id = organization.and_then(|own| own.view().at("id")).and_then(JsonRef::as_str).map(String::from);
    let api_url = org.client.api_url().to_owned();
    move |run| run.api_url == api_url && (org_id.is_none() || run.org_id == org_id)
}

/// How far the journal had got. A report is out of date once another process has resumed or undone its run.
fn stamp(summary: Option<&RunSummary>) -> String {
    let counts = summary.map(|run| (run.state, run.applied, run.unknown, run.undone));
    serde_json::to_string(&counts).unwrap_or_default()
}

/// A report that cannot be kept leaves the journal to answer for the run.
pub fn keep_report(server: &Server, name: &str, summary: Option<&RunSummary>, report: &Json) {
    if server.records.put_text(name, &stamp(summary), report.text().as_bytes()).is_err() {
        server.records.remove(name);
    }
}

pub fn kept_report(server: &Server, name: &str, summary: Option<&RunSummary>) -> Option<Json> {
    let (_, report) = server.records.get_text(name).filter(|(kept, _)| *kept == stamp(summary))?;
    Some(JsonRef::parse(&report).ok()?.to_owned())
}
