//! Every linked `kinds!`, merged and indexed.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use super::fact::KindDeclarations;
use crate::Fact;
use crate::route::route_pattern;

#[derive(Default)]
pub(super) struct Declared {
    facts: HashMap<&'static str, Vec<&'static Fact>>,
    /// By the pattern of the kind's route.
    pub names: HashMap<String, &'static str>,
    /// By the pattern of a search, another list, or an operation that is not where it usually is.
    pub other_routes: HashMap<String, &'static str>,
    /// By an entry of [`Fact::Fields`] or its like: the kind, and the fact that has the entry.
    fields: HashMap<String, Vec<(&'static str, &'static Fact)>>,
    type_fields: Vec<&'static str>,
    /// The entries in which a plugin names one model's field or one operation's parameter. Only these reach from one
    /// service to another.
    pub across_services: HashSet<&'static str>,
}

impl Declared {
    pub fn linked() -> &'static Self {
        static LINKED: OnceLock<Declared> = OnceLock::new();
        LINKED.get_or_init(|| {
            // Link order is arbitrary, and the order of facts is not.
            let mut all: Vec<_> = inventory::iter::<KindDeclarations>.into_iter().collect();
            all.sort_by_key(|declarations| (!declarations.module.starts_with("cordboard_"), declarations.module));
            let mut declared = Self::default();
            for declarations in all {
                let is_built_in = declarations.module.starts_with("cordboard_");
                for (name, facts) in (declarations.kinds)() {
                    facts.iter().for_each(|fact| declared.add(name, fact, is_built_in));
                }
            }
            declared
        })
    }

    fn add(&mut self, name: &'static str, fact: &'static Fact, is_built_in: bool) {
        self.facts.entry(name).or_default().push(fact);
        if let Fact::TypedFields { by, .. } = fact {
            self.type_fields.push(by);
        }
        let mut other_route = |text: &str| {
            self.other_routes.extend(text.find('/').map(|start| (route_pattern(&text[start..]), name)));
        };
        match *fact {
            Fact::Route(route) | Fact::Singleton(route) => {
                self.names.entry(route_pattern(route)).or_insert(name);
            }
            Fact::Operation(_, route) | Fact::Search { route, .. } => other_route(route),
            Fact::Lists(lists) => lists.iter().filter(|list| list.starts_with('/')).for_each(|list| other_route(list)),
            Fact::Fields(fields)
            | Fact::NotFields(fields)
            | Fact::FieldsAccepting { fields, .. }
            | Fact::TypedFields { fields, .. } => {
                let is_exact = |entry: &&str| !is_built_in && entry.find('.').is_some_and(|dot| dot > 0);
                self.across_services.extend(fields.iter().copied().filter(is_exact));
                for entry in fields {
                    let entry = if entry.starts_with('/') { route_pattern(entry) } else { (*entry).to_owned() };
                    self.fields.entry(entry).or_default().push((name, fact));
                }
            }
            _ => {}
        }
    }

    pub fn facts(&self, kind: &str) -> &[&'static Fact] {
        self.facts.get(kind).map_or(&[], Vec::as_slice)
    }

    pub fn route(&self, kind: &str) -> Option<&'static str> {
        self.facts(kind).iter().find_map(|fact| match fact {
            Fact::Route(route) | Fact::Singleton(route) => Some(*route),
            _ => None,
        })
    }

    pub fn is_type_field(&self, name: &str) -> bool {
        self.type_fields.contains(&name)
    }

    pub fn field_rules(&self, entry: &str) -> &[(&'static str, &'static Fact)] {
        self.fields.get(entry).map_or(&[], Vec::as_slice)
    }
}
