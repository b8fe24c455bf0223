//! How a description differs from the linked operations.

use std::collections::{BTreeMap, BTreeSet};

use cordboard_registry::{Descriptor, Lifecycle, Place, Registry};
use serde::Serialize;
use serde_json::Value;

use super::models;
use super::operation::StoredOperation;
use super::schema::{model_of, properties, references, words};
use super::stored::StoredDescription;

/// The operations that a description adds, changes and lacks.
#[derive(Debug, Default, Serialize)]
pub struct Diff {
    pub added: Vec<Entry>,
    pub changed: Vec<Entry>,
    pub removed: Vec<Entry>,
    /// The linked models whose fields differ.
    pub models: Vec<Entry>,
}

/// An operation or a model, with its changes as sentences.
#[derive(Debug, Serialize)]
pub struct Entry {
    pub name: String,
    #[serde(flatten)]
    pub route: Option<Route>,
    pub changes: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Route {
    pub method: String,
    pub path: String,
}

impl Entry {
    fn new(name: &str, method: &str, path: &str, changes: Vec<String>) -> Self {
        Self { name: name.into(), route: Some(Route { method: method.into(), path: path.into() }), changes }
    }
}

impl Diff {
    pub fn between(linked: &Registry, stored: &StoredDescription) -> Self {
        let mut diff = Self::default();
        for (name, ours) in models::linked(linked, stored) {
            let changes = stored.models.get(&name).map(|theirs| {
                let field = |(name, schema): (&String, &Value)| (name.clone(), schema.clone());
                compare("field", &properties(&ours).map(field).collect(), &properties(theirs).map(field).collect())
            });
            let changes = changes.filter(|changes| !changes.is_empty());
            diff.models.extend(changes.map(|changes| Entry { name, route: None, changes }));
        }
        let mut newer: BTreeSet<&String> = stored.operations.keys().collect();
        for ours in linked.all() {
            let names = || [&ours.name].into_iter().chain(&ours.aliases);
            names().for_each(|name| _ = newer.remove(name));
            let Some(method) = &ours.method else { continue };
            match names().find_map(|name| stored.operations.get(name)) {
                Some(theirs) => {
                    let changes = diff.changes(&ours, theirs);
                    if !changes.is_empty() {
                        diff.changed.push(Entry::new(&ours.name, &theirs.method, &theirs.path, changes));
                    }
                }
                None if should_be_described(&ours) => {
                    diff.removed.push(Entry::new(&ours.name, method.as_str(), &ours.path, Vec::new()));
                }
                None => {}
            }
        }
        let added = newer.into_iter().map(|name| (name, &stored.operations[name]));
        diff.added = added.map(|(name, theirs)| Entry::new(name, &theirs.method, &theirs.path, Vec::new())).collect();
        diff
    }

    fn changes(&self, ours: &Descriptor, theirs: &StoredOperation) -> Vec<String> {
        let our_params = ours.params.iter().filter(|param| param.place != Place::Path);
        let their_params = theirs.parameters.iter().filter(|parameter| parameter.place != Place::Path);
        let mut changes = compare(
            "parameter",
            &our_params.map(|param| (param.key.clone(), models::outline(&param.shape))).collect(),
            &their_params.clone().map(|parameter| (parameter.key().into(), parameter.schema.clone())).collect(),
        );
        for parameter in their_params.filter(|parameter| parameter.required) {
            if ours.param(parameter.key()).is_none_or(|param| !param.required) {
                changes.push(format!("parameter {} is now required", parameter.key()));
            }
        }
        if !theirs.has_route_of(ours) {
            changes.push(format!("moved to {} {}", theirs.method, theirs.path));
        }
        let lifecycle = if theirs.is_deprecated { Lifecycle::Deprecated } else { Lifecycle::Current };
        if lifecycle != ours.lifecycle {
            changes.push(format!("{} is now {lifecycle}", ours.lifecycle));
        }
        for (what, ours, theirs) in
            [("permission", &ours.permissions.names, &theirs.permissions), ("scope", &ours.scopes, &theirs.scopes)]
        {
            changes.extend(gains_and_losses(ours, theirs).map(|(name, how)| format!("{what} {name} {how}")));
        }
        let replies = ours.output.as_ref().map(models::outline).zip(theirs.reply.as_ref());
        changes
            .extend(replies.and_then(|(ours, theirs)| retyping(&ours, theirs)).map(|change| format!("reply {change}")));
        for (what, schema) in [("body", theirs.body()), ("reply", theirs.reply.as_ref())] {
            let named = schema.map(references).unwrap_or_default();
            let models = self.models.iter().filter(|model| named.contains(&model.name.as_str()));
            changes.extend(models.flat_map(|model| &model.changes).map(|change| format!("{what} {change}")));
        }
        changes
    }
}

/// The platform's description never has a plugin's operations, nor those in preview or retired.
fn should_be_described(operation: &Descriptor) -> bool {
    matches!(operation.lifecycle, Lifecycle::Current | Lifecycle::Deprecated) && models::is_built_in(operation)
}

fn gains_and_losses<'a>(ours: &'a [String], theirs: &'a [String]) -> impl Iterator<Item = (&'a String, &'static str)> {
    let only_in = |one: &'a [String], other: &'a [String], how| {
        one.iter().filter(move |item| !other.contains(item)).map(move |item| (item, how))
    };
    only_in(theirs, ours, "added").chain(only_in(ours, theirs, "removed"))
}

fn compare(what: &str, ours: &BTreeMap<String, Value>, theirs: &BTreeMap<String, Value>) -> Vec<String> {
    let [our_names, their_names] = [ours, theirs].map(|members| members.keys().cloned().collect::<Vec<_>>());
    let mut changes: Vec<String> =
        gains_and_losses(&our_names, &their_names).map(|(name, how)| format!("{what} {name} {how}")).collect();
    for (name, ours, theirs) in ours.iter().filter_map(|(name, ours)| Some((name, ours, theirs.get(name)?))) {
        changes.extend(retyping(ours, theirs).map(|change| format!("{what} {name} {change}")));
        let (ours, theirs) = (words(ours), words(theirs));
        changes
            .extend(gains_and_losses(&ours, &theirs).map(|(word, how)| format!("{what} {name}: value {word} {how}")));
    }
    changes
}

fn retyping(ours: &Value, theirs: &Value) -> Option<String> {
    let (ours, theirs) = (type_name(ours)?, type_name(theirs)?);
    (ours != theirs).then(|| format!("is now {theirs}, and was {ours}"))
}

/// `None` for what may be anything, which differs from nothing.
fn type_name(schema: &Value) -> Option<String> {
    match schema["type"].as_str() {
        Some("array") => Some(format!("a list of {}", type_name(&schema["items"])?)),
        Some("object") => Some(format!("a map of {}", type_name(&schema["additionalProperties"])?)),
        plain => plain.or(model_of(schema)).map(str::to_owned),
    }
}
