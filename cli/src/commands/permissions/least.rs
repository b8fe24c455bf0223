//! The least permissions and scopes for some operations.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use cordboard::registry::{Descriptor, Effect};

use super::cover::{Cost, Grants, weakest};

#[derive(PartialEq)]
pub struct Least<'a> {
    pub permissions: Grants<'a>,
    pub scopes: Grants<'a>,
}

/// Weighs each permission and scope by what it allows across the whole registry.
pub struct Scales<'a> {
    writes: HashMap<&'a str, u32>,
    /// Those that are named after an area which uses them: `externalContacts:contact:view`, not `relate:contact:view`.
    at_home: HashSet<&'a str>,
}

impl<'a> Scales<'a> {
    pub fn new(all: &'a [Arc<Descriptor>]) -> Self {
        let letters = |name: &str| name.to_lowercase().replace('-', "");
        let mut scales = Self { writes: HashMap::new(), at_home: HashSet::new() };
        for operation in all {
            for grant in operation.permissions.names.iter().chain(&operation.scopes) {
                *scales.writes.entry(grant).or_default() += u32::from(operation.effect != Effect::Read);
                let domain = letters(grant.split(':').next().unwrap_or_default());
                if operation.areas.iter().any(|area| letters(area) == domain) {
                    scales.at_home.insert(grant);
                }
            }
        }
        scales
    }

    pub fn least<'b>(&self, operations: &'b [Arc<Descriptor>]) -> Least<'b> {
        let (mut permissions, mut scopes) = (Vec::new(), Vec::new());
        for operation in operations {
            let names = &operation.permissions.names;
            permissions.extend(names.chunks(if operation.permissions.all { 1 } else { usize::MAX }));
            scopes.push(operation.scopes.as_slice());
        }
        Least {
            permissions: weakest(&permissions, &|name| self.cost(name, is_sweeping(name))),
            scopes: weakest(&scopes, &|name| self.cost(name, false)),
        }
    }

    /// Fewest administrators' grants, then fewest that allow changes, then fewest in all.
    fn cost(&self, grant: &str, is_sweeping: bool) -> Cost {
        let action = grant.rsplit_once(':').map_or("", |(_, action)| action);
        let only_reads = ["view", "read", "search"].iter().any(|verb| action.starts_with(verb));
        [
            is_sweeping.into(),
            (!only_reads).into(),
            1,
            (!self.at_home.contains(grant)).into(),
            self.writes.get(grant).copied().unwrap_or_default(),
        ]
    }
}

/// Such as `telephony:plugin:all`, or `admin`, which names no domain at all.
fn is_sweeping(permission: &str) -> bool {
    permission.rsplit_once(':').is_none_or(|(_, action)| matches!(action, "admin" | "all"))
}
