//! One object, and the runs that changed it.

use axum::extract::State;
use cordboard_registry::{Json, JsonRef, Param, Place, placeholders};
use cordboard_runs::Step;
use cordboard_snapshots::can_snapshot;

use super::address::{Address, in_path, is_name, params_json};
use super::fields::{Fields, cells, has_free_keys};
use super::kinds::describe;
use super::parts::parts_of;
use super::shown::name_of;
use crate::api::runs::is_of_org;
use crate::api::state::{Shared, Target};
use crate::blocking;
use crate::respond::{Answer, encoded, ok};

/// Each journal is read, so only the newest are looked through.
const MOST_RUNS_SEARCHED: usize = 100;
const MOST_RUNS: usize = 10;
const MOST_STEPS: usize = 6;

/// An object whose read takes more than its id gives `{operation, params}`, for that form.
pub async fn one(State(server): Shared, Target(org): Target, mut address: Address) -> Answer {
    let (kind, kinds, given) = (address.kind.clone(), server.registry().kinds(), address.segment("id").to_owned());
    // A link from a reply has its parents as they were typed into the form.
    let has_names = address.parents.iter().any(|parent| is_name(parent));
    if has_names || address.parents.len() < placeholders(&kind.route).count() {
        let parents = if has_names { address.parents.clone() } else { address.escaped_parents() };
        let parents = Vec::from_iter(parents.iter().map(String::as_str));
        address.parents = org.client.locate(&kind, &given, &parents, false).await?;
        address.parents.pop();
    }
    let is_given = |key: &str| kind.read_query.iter().any(|(own, _)| own == key);
    let is_lacking = |param: &Param| param.required && param.place != Place::Path && !is_given(&param.key);
    if let Some(get) = kind.get.as_ref().filter(|get| get.params.iter().any(is_lacking)) {
        let params = params_json(&in_path(server.registry(), get, &address.ids()?));
        return ok(&Json::object([("operation", (&get.name).into()), ("params", params)]));
    }
    let object = address.read(&org.client, &given).await?;
    let fields = Fields::of(&server, &org.client, &kind, &address.parents).await?;
    let mut fields = fields.within_policy(&server, &kind, Some(object.view()));
    let kinds = &kinds.within(&kind.route);
    fields.cover(kinds, &kind, object.view());
    let id = kind.id_field.get(object.view()).filter(|_| !kind.is_singleton()).and_then(JsonRef::as_scalar);
    let without_secrets = if has_free_keys(&kind) { object.clone() } else { kind.shape.redact(object.view()) };
    ok(&Json::object([
        ("kind", describe(&server, &address, &fields)),
        ("id", id.as_deref().unwrap_or(&given).into()),
        ("parents", address.parents.clone().into()),
        ("name", name_of(&kind, object.view()).filter(|_| !kind.is_singleton()).into()),
        ("isLocked", (kind.built_in(object.view()) == Some(false)).into()),
        ("isBuiltIn", kind.built_in(object.view()).is_some().into()),
        ("canBeUsed", (can_snapshot(server.registry(), &kind) && kind.scope.is_empty() && !kind.is_singleton()).into()),
        ("cells", cells(kinds, &fields.all, object.view())),
        ("values", fields.values(&object)),
        ("parts", Json::array(parts_of(server.registry(), &kind).iter().map(|part| part.to_json(&server)))),
        ("json", without_secrets),
    ]))
}

/// This person's recent runs that changed the object, newest first, each as `{run, writes, more}`.
pub async fn runs(Target(org): Target, address: Address) -> Answer {
    let (ids, is_ours) = (address.ids()?, is_of_org(&org).await);
    let Ok(journals) = org.journals() else { return ok(&Vec::<Json>::new().into()) };
    let found = blocking::spawn(move || {
        let mut found = Vec::new();
        // The history page reports a journal that cannot be read.
        for run in journals.list()?.flatten().filter(is_ours).take(MOST_RUNS_SEARCHED) {
            // An organisation's one object has no id to tell it by.
            let is_its = |step: &Step| !ids.is_empty() || step.kind.as_ref() == Some(&address.kind.name);
            let mut steps = journals.steps_naming(&run.id, &ids, MOST_STEPS).unwrap_or_default();
            steps.retain(is_its);
            if !steps.is_empty() {
                let writes = Json::array(steps.iter().take(MOST_STEPS - 1).map(Step::to_json));
                let more = steps.len() == MOST_STEPS;
                found.push(Json::object([("run", encoded(&run)?), ("writes", writes), ("more", more.into())]));
            }
            if found.len() == MOST_RUNS {
                break;
            }
        }
        Ok(Json::from(found))
    });
    ok(&found.await?)
}
