//! Plans one row whose names are ids.

use std::sync::Arc;

use cordboard_executor::{Client, Error, ErrorKind};
use cordboard_registry::{Descriptor, Effect, Json, Params, Place, Reversal, WriteProfile, placeholders};
use cordboard_sheets::Row;
use http::Method;

use crate::members::list;
use crate::plan::{Intent, PlannedRow, RowOutcome, Step, secret};
use crate::planner::{Given, RowPlanner, handler};
use crate::sync::lock;
use crate::{calls, describe};

/// The objects that a row touches.
pub fn objects(profile: &WriteProfile, params: &Params) -> Vec<String> {
    let operation = &*profile.write;
    let given = operation.params.iter().filter_map(|param| Some((param, params.get(&param.key)?.view())));
    match &profile.reversal {
        _ if operation.effect_of(params) == Effect::Read => Vec::new(),
        Reversal::Members(members) => vec![list::address(members, params)],
        // Two tasks may share an object that neither names, and each must see what the one before it plans.
        _ if operation.has_logic() => vec![String::new()],
        reversal => {
            let path: String = given.filter(|(param, _)| param.place == Place::Path).map(|(_, id)| id.text()).collect();
            let is_new = matches!(reversal, Reversal::Delete(_)) || path.is_empty();
            if !is_new || operation.method != Some(Method::POST) {
                return vec![path];
            }
            params.at("body").and_then(|body| profile.key_in(body)).map(|key| path + &key).into_iter().collect()
        }
    }
}

/// The row with nothing planned for it.
pub fn bare(operation: &Descriptor, row: &Row) -> PlannedRow {
    PlannedRow { number: row.number, params: calls::to_json(&operation.redact(&row.params)), ..PlannedRow::default() }
}

pub async fn plan(planner: Arc<RowPlanner>, profile: &WriteProfile, row: Row) -> (PlannedRow, Vec<Step>) {
    let (operation, client) = (&*profile.write, &planner.planner.client);
    let mut planned = PlannedRow { number: row.number, ..PlannedRow::default() };
    let is_task = operation.has_logic() && operation.effect_of(&row.params) != Effect::Read;
    let given = match &row.original {
        Some(original) => Given::Edited { original, unknown: &row.not_exported },
        None => Given::Cells(&row.item_paths),
    };
    let names = &planner.planner.context.names;
    let revision = names.revision();
    let outcome = match is_task {
        true => Box::pin(handler::run(&planner, operation, row.params.clone(), &mut planned)).await,
        false => planner.write(profile, &row.params, given).await.map(drop),
    };
    let mut steps = planner.take_steps();
    let (outcome, may_refuse) = match outcome {
        Ok(()) if !is_task => (check_references(client, &steps).await, true),
        outcome => (outcome, is_task),
    };
    let sent = lock(&planner.sent).take().filter(|_| !is_task);
    planned.params = redacted(operation, sent.as_ref().unwrap_or(&row.params), &steps);
    match outcome {
        Err(error) => {
            let is_refused = may_refuse && error.kind() == ErrorKind::Refused;
            planned.settle(if is_refused { RowOutcome::Refused } else { RowOutcome::Failed }, Some(error));
            steps.clear();
        }
        Ok(()) if steps.is_empty() && planned.error.is_some() => planned.outcome = RowOutcome::Failed,
        Ok(()) if steps.is_empty() => planned.outcome = RowOutcome::Unchanged,
        Ok(()) => {}
    }
    // Checking an id has told its name.
    let has_new_names = !is_task && names.revision() != revision;
    for step in steps.iter_mut().filter(|step| has_new_names && step.operation == operation.name) {
        describe::add_names(step, profile, names);
    }
    name_secrets(&mut steps, operation, &row.params);
    (planned, steps)
}

fn redacted(operation: &Descriptor, params: &Params, steps: &[Step]) -> Json {
    let given = calls::to_json(params);
    // A step's params are redacted already, so params with the same text hold no secret.
    let is_known_clean = |step: &Step| {
        matches!(step.intent, Intent::Create { .. })
            && step.operation == operation.name
            && step.params.text() == given.text()
    };
    if steps.first().is_some_and(is_known_clean) { given } else { calls::to_json(&operation.redact(params)) }
}

/// Refuses an id that names nothing, as one from another org does.
async fn check_references(client: &Client, steps: &[Step]) -> Result<(), Error> {
    for step in steps {
        let (write, params) = (client.registry().get(&step.operation)?, Params::from_json(step.params.view())?);
        // What was read is known to exist.
        let read = match &step.intent {
            Intent::Read => continue,
            _ if write.effect_of(&params) == Effect::Delete => continue,
            Intent::Edit(_) | Intent::EditNew => write.path.as_str(),
            Intent::Members(_) => {
                write.inverse.as_ref().and_then(|inverse| inverse.members.as_ref()).map_or("", list::route)
            }
            _ => "",
        };
        let is_unread = |key: &str| !placeholders(read).any(|name| name == key);
        let unread = if read.is_empty() { params } else { calls::filtered(&params, is_unread) };
        client.check_references(&write.name, &unread).await?;
    }
    Ok(())
}

/// A secret that the row gave is called what the row calls it, whichever step sends it.
fn name_secrets(steps: &mut [Step], operation: &Descriptor, params: &Params) {
    if steps.iter().all(|step| step.secrets.is_empty()) {
        return;
    }
    let given = secret::hidden_of(&calls::to_json(&operation.redact(params)), params);
    for (number, step) in steps.iter_mut().enumerate() {
        for secret in step.secrets.iter_mut().filter(|secret| secret.name.is_some()) {
            let is_same = |own: &&secret::Secret| own.value == secret.value;
            let own = given.iter().filter(is_same).find(|own| own.name == secret.name).or(given.iter().find(is_same));
            secret.name = match own {
                Some(own) => own.name.clone(),
                None => secret.name.as_ref().map(|name| format!("step{}.{name}", number + 1)),
            };
        }
    }
}
