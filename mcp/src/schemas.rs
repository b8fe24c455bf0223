//! Cuts a schema by leaving out its furthest models. Each leaves a stub, so every `$ref` still resolves.

use std::collections::{HashMap, HashSet, VecDeque};

use cordboard_registry::{Json, JsonRef};

use crate::cut::child;

/// The schema at `pointer` in about `room` bytes, and the parts that its stubs stand for.
pub fn prune(schema: JsonRef<'_>, pointer: &str, room: usize) -> (Json, Vec<String>) {
    let definitions = schema.at("definitions").and_then(JsonRef::members).filter(|_| schema.text().len() > room);
    let Some(definitions) = definitions else { return (schema.to_owned(), Vec::new()) };
    let with = |models: Json| schema.to_owned().with_member(&["definitions"], models).unwrap_or_else(Json::null);
    let part = |name: &str| child(&child(pointer, "definitions"), name);
    let stub = |name: &str| Json::object([("x-cut", part(name).into())]);
    let stub_size = |name: &str| name.len() + stub(name).text().len() + 4;
    let by_name: HashMap<&str, JsonRef<'_>> = definitions.iter().map(|(name, model)| (&**name, *model)).collect();

    let root = with(Json::object::<&str>([]));
    let mut waiting: VecDeque<&str> = references(root.text()).collect();
    let mut named: HashSet<&str> = waiting.iter().copied().collect();
    let mut size = root.text().len() + named.iter().map(|name| stub_size(name)).sum::<usize>();
    let (mut tried, mut whole) = (HashSet::new(), HashSet::new());
    while let Some(name) = waiting.pop_front() {
        let Some(model) = by_name.get(name).filter(|_| tried.insert(name)) else { continue };
        let fresh: HashSet<&str> = references(model.text()).filter(|name| !named.contains(name)).collect();
        let added = model.text().len() + fresh.iter().map(|name| stub_size(name)).sum::<usize>();
        let grown = size + added - stub(name).text().len();
        if grown > room {
            continue;
        }
        size = grown;
        named.extend(fresh);
        whole.insert(name);
        // Nobody sends a read-only field, so its models would only crowd out those of a request.
        let is_wanted = |property: &JsonRef<'_>| pointer != "/input" || property.at("readOnly").is_none();
        let properties = model.at("properties").and_then(JsonRef::members).unwrap_or_default();
        let wanted = properties.into_iter().map(|(_, property)| property).filter(is_wanted);
        waiting.extend(wanted.flat_map(|property| references(property.text())));
    }

    let listed = || definitions.iter().map(|(name, model)| (&**name, *model)).filter(|(name, _)| named.contains(name));
    let models = listed().map(|(name, model)| (name, if whole.contains(name) { model.to_owned() } else { stub(name) }));
    let stubs = listed().filter(|(name, _)| !whole.contains(name)).map(|(name, _)| part(name));
    (with(Json::object(models)), stubs.collect())
}

fn references(compact: &str) -> impl Iterator<Item = &str> {
    compact.split(r##""$ref":"#/definitions/"##).skip(1).filter_map(|rest| rest.split('"').next())
}
