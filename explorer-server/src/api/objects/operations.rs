//! The operations and tasks that take an object, with it filled in.

use axum::extract::State;
use cordboard_registry::{
    Descriptor, Effect, Json, Kind, Lifecycle, Param, Params, Place, Registry, ShapeKind, placeholders, route_pattern,
};

use super::address::{Address, in_path, params_json};
use crate::api::state::{Server, Shared};
use crate::respond::{Answer, ok};

fn refers_to(registry: &Registry, operation: &Descriptor, param: &Param, kind: &Kind) -> bool {
    let reference = registry.kinds().param_reference(operation, param);
    // Records, such as conversations, have no names to be referred to by.
    let by_noun = || [format!("{}Id", kind.name), format!("{}Ids", kind.name)].contains(&param.key);
    reference.map_or_else(by_noun, |reference| reference.kind().name == kind.name)
}

fn with_id(param: &Param, id: &str) -> Params {
    let is_list = matches!(param.shape.kind, ShapeKind::List(_));
    Params::new().with(&param.key, if is_list { Json::array([id]) } else { id.into() })
}

/// Gives `[{operation, params}]`, the tasks first.
pub async fn operations(State(server): Shared, address: Address) -> Answer {
    let (registry, kind, ids) = (server.registry(), &address.kind, address.ids()?);
    let own = route_pattern(&kind.route) + if kind.is_singleton() { "/" } else { "/{}/" };
    let id_param = kind.get.as_ref().and_then(|get| placeholders(&get.path).last());
    let filled = |operation: &Descriptor| {
        if (route_pattern(&operation.path) + "/").starts_with(&own) {
            return Some(in_path(registry, operation, &ids));
        }
        // Elsewhere, an id without its parents' would not say which object is meant.
        let [id] = ids.as_slice() else { return None };
        let may_be =
            |param: &&Param| operation.has_logic() || (param.place == Place::Path && Some(&*param.key) == id_param);
        let mut params = operation.params.iter().filter(may_be);
        params.find(|param| refers_to(registry, operation, param, kind)).map(|param| with_id(param, id))
    };
    let mut all = registry.all();
    all.retain(|operation| matches!(operation.lifecycle, Lifecycle::Current | Lifecycle::Preview));
    let mut found = Vec::from_iter(all.iter().filter_map(|operation| Some((operation, filled(operation)?))));
    found.retain(|(operation, _)| server.offers(operation));
    found.sort_by_key(|(operation, _)| (!operation.has_logic(), operation.path.matches('/').count(), &operation.path));
    ok(&Json::array(found.iter().map(|(operation, params)| {
        Json::object([("operation", operation.listing()), ("params", params_json(params))])
    })))
}

/// The task that writes a sheet into an object: `{operation, params, textParam}`.
pub fn sheet_import(server: &Server, kind: &Kind, id: &str) -> Option<Json> {
    let registry = server.registry();
    registry.all().iter().filter(|task| task.has_logic() && task.effect != Effect::Read).find_map(|task| {
        let sheet = task.params.iter().find(|param| param.shape.format.as_deref() == Some("csv"))?;
        let object = task.params.iter().find(|param| refers_to(registry, task, param, kind))?;
        let params = params_json(&with_id(object, id));
        let call = [("operation", (&task.name).into()), ("params", params), ("textParam", (&sheet.key).into())];
        server.offers(task).then(|| Json::object(call))
    })
}
