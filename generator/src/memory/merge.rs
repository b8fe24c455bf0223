//! Adds to a description whatever the last run wrote and it lacks.

use std::collections::{BTreeMap, BTreeSet};

use super::Memory;
use crate::names;
use crate::spec::{Kept, Operation, Parameter, Schema, Spec};

const DROPPED: &str = "Retired: the API description no longer has it.";

pub struct Merged {
    /// Everything to write.
    pub whole: Spec,
    /// The part of it that the description has.
    pub described: Spec,
}

struct Merger<'a> {
    memory: &'a Memory,
    described: &'a Spec,
    renames: &'a mut BTreeMap<String, String>,
}

impl Memory {
    /// Also adds the Rust name of every member to `renames`, so that none can change.
    pub fn merge(
        &self,
        mut described: Spec,
        renames: &mut BTreeMap<String, String>,
        notes: &mut Vec<String>,
    ) -> Merged {
        let mut earlier: BTreeMap<&str, &Operation> =
            self.spec.operations.iter().map(|operation| (operation.name.as_str(), operation)).collect();
        rename_rerouted(&mut described, &earlier, notes);
        for (place, name) in &self.names {
            renames.entry(place.clone()).or_insert_with(|| name.clone());
        }

        let mut whole = described.clone();
        let mut merger = Merger { memory: self, described: &described, renames };
        for operation in &mut whole.operations {
            if let Some(old) = earlier.remove(operation.name.as_str()) {
                merger.operation(operation, old);
            }
        }
        for old in earlier.into_values() {
            if old.lifecycle.as_deref() != Some("retired") {
                notes.push(format!("{} is no longer described, and is kept as retired", old.name));
            }
            whole.operations.push(Operation { lifecycle: Some("retired".into()), is_dropped: true, ..old.clone() });
        }
        for (name, old) in &self.spec.models {
            whole
                .models
                .entry(name.clone())
                .and_modify(|new| merger.model(name, new, old))
                .or_insert_with(|| old.clone());
        }

        // A name that is registered twice would stop every program from starting.
        let mut taken: BTreeSet<String> = whole.operations.iter().map(|operation| operation.name.clone()).collect();
        whole.operations.iter_mut().for_each(|operation| operation.aliases.retain(|alias| taken.insert(alias.clone())));
        whole.sort();
        Merged { whole, described }
    }
}

/// A route that has lost an id may act on far more than its callers meant, so it is a new operation: `deleteThing2`.
fn rename_rerouted(described: &mut Spec, earlier: &BTreeMap<&str, &Operation>, notes: &mut Vec<String>) {
    let described_names: BTreeSet<String> = described.operations.iter().map(|new| new.name.clone()).collect();
    for new in &mut described.operations {
        let has_lost_an_id = |name: &str| {
            let is_lost = |old: &Parameter| old.place == "path" && new.parameter(old.key()).is_none();
            earlier.get(name).is_some_and(|old| !new.is_at(&old.path) && old.parameters.iter().any(is_lost))
        };
        if has_lost_an_id(&new.name) {
            let mut numbered = (2..).map(|number| format!("{}{number}", new.name));
            let name = numbered.find(|name| !described_names.contains(name) && !has_lost_an_id(name));
            let name = name.expect("the numbers never run out");
            if !earlier.contains_key(name.as_str()) {
                notes.push(format!("the path of {} has lost a parameter, so its new route is {name}", new.name));
            }
            (new.name, new.aliases) = (name, Vec::new());
        }
    }
}

impl Merger<'_> {
    fn operation(&mut self, new: &mut Operation, old: &Operation) {
        new.kept = Kept { upload: None, ..old.kept.clone() };
        add_missing(&mut new.aliases, old.aliases.iter().cloned());
        // Each tag is a module of the SDK, where callers name the operation.
        let areas: Vec<String> = new.tags.iter().map(|tag| names::area(tag)).collect();
        new.tags.extend(old.tags.iter().filter(|tag| !areas.contains(&names::area(tag))).cloned());

        let described: Vec<String> = new.parameters.iter().map(|parameter| parameter.key().to_owned()).collect();
        for was in &old.parameters {
            let key = match described.iter().find(|key| *key == was.key()) {
                None if was.place == "path" => self.placeholder_for(new, old, was),
                same => same.cloned().or_else(|| self.respelling(&old.name, was.key(), &described, names::field)),
            };
            let Some(now) = new.parameters.iter_mut().find(|now| Some(now.key()) == key.as_deref()) else {
                let mut dropped = was.clone();
                (dropped.required, dropped.schema_mut().doc) = (false, Some(DROPPED.into()));
                new.parameters.push(dropped);
                continue;
            };
            let automatic = [now.name.clone(), names::javascript(&now.name), now.key().to_owned()];
            let former = was.former_names.iter().chain([&was.name]).filter(|name| !automatic.contains(name));
            add_missing(&mut now.former_names, former.cloned());
            self.keep_lookup(now.schema_mut(), was.schema());
            // A parameter that lists no words takes any.
            let scalar = now.schema_mut().innermost_mut();
            if !scalar.values.is_empty() {
                let words = scalar.words();
                let dropped = was.schema().innermost().words().into_iter().filter(|word| !words.contains(word));
                scalar.values.extend(dropped.map(Into::into));
            }
        }
    }

    /// The placeholder that now stands where an old one stood, and so takes its Rust name.
    fn placeholder_for(&mut self, new: &Operation, old: &Operation, was: &Parameter) -> Option<String> {
        let mut segments = old.path.split('/').zip(new.path.split('/'));
        let (_, now) = segments.find(|(before, _)| *before == format!("{{{}}}", was.name))?;
        let now = now.trim_matches(['{', '}']);
        let rust_name = self.renames.get(&format!("{}.{}", old.name, was.name))?.clone();
        self.renames.insert(format!("{}.{now}", old.name), rust_name);
        Some(now.to_owned())
    }

    fn model(&mut self, name: &str, new: &mut Schema, old: &Schema) {
        let described: Vec<String> = new.properties.keys().cloned().collect();
        for (wire, was) in &old.properties {
            let same = described.contains(wire).then(|| wire.clone());
            let Some(now_wire) = same.or_else(|| self.respelling(name, wire, &described, names::field)) else {
                new.properties.insert(wire.clone(), Schema { doc: Some(DROPPED.into()), ..was.clone() });
                continue;
            };
            let now = new.properties.get_mut(&now_wire).expect("it is described");
            now.stays_text = was.stays_text;
            self.keep_lookup(now, was);
            let scalar = now.innermost_mut();
            let words = scalar.words();
            if scalar.kind == was.innermost().kind && !(was.stays_text && words.is_empty()) {
                let place = format!("{name}.{wire}");
                let lacking = was.innermost().words().into_iter().filter(|word| !words.contains(word));
                let dropped = lacking.filter(|word| self.respelling(&place, word, &words, names::variant).is_none());
                scalar.values.extend(dropped.map(Into::into));
            }
        }
    }

    /// The new member that is an old one spelt another way, as `ACTIVE` is `active`. It takes the old one's Rust name.
    fn respelling(&mut self, owner: &str, old: &str, members: &[String], usual: fn(&str) -> String) -> Option<String> {
        let rust_name = self.memory.names.get(&format!("{owner}.{old}"))?;
        let is_new = |member: &String| !self.renames.contains_key(&format!("{owner}.{member}"));
        let member = members.iter().find(|member| is_new(member) && usual(member) == *rust_name)?;
        self.renames.insert(format!("{owner}.{member}"), rust_name.clone());
        Some(member.clone())
    }

    /// Without it, a script's `name:Support` would be sent as an id once the list is retired.
    fn keep_lookup(&self, now: &mut Schema, was: &Schema) {
        let is_dropped = |route: &str| self.described.get_at(route).is_none();
        now.kept_lookup = was.kept_lookup.clone().filter(|lookup| !lookup.search && is_dropped(&lookup.route));
    }
}

fn add_missing(list: &mut Vec<String>, more: impl Iterator<Item = String>) {
    for item in more {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
