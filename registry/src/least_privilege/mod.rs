//! The least permissions and scopes for some operations.

mod cover;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use self::cover::{Cost, weakest};
use crate::{Descriptor, Effect};

const READONLY: &str = ":readonly";

/// What some operations need between them.
#[derive(Debug, PartialEq)]
pub struct Privileges {
    /// For a role.
    pub permissions: BTreeSet<String>,
    /// For an OAuth client.
    pub scopes: BTreeSet<String>,
}

/// Gives an operation's needs, each of which any one of its choices meets.
pub type Needs = fn(&Descriptor) -> Vec<Vec<String>>;

/// One need for each permission if the operation takes them all, and otherwise one need.
pub fn permission_needs(operation: &Descriptor) -> Vec<Vec<String>> {
    let permissions = &operation.permissions;
    permissions.names.chunks(if permissions.all { 1 } else { usize::MAX }).map(<[String]>::to_vec).collect()
}

/// Any one of a route's scopes will do. A task calls several routes, so it needs one of each family that it lists.
pub fn scope_needs(operation: &Descriptor) -> Vec<Vec<String>> {
    let scopes = &operation.scopes;
    if !operation.has_logic() {
        return scopes.chunks(usize::MAX).map(<[String]>::to_vec).collect();
    }
    let need = |scope: &String| match scope.strip_suffix(READONLY) {
        Some(full) => Some(vec![scope.clone(), full.to_owned()]),
        None => (!scopes.contains(&format!("{scope}{READONLY}"))).then(|| vec![scope.clone()]),
    };
    scopes.iter().filter_map(need).collect()
}

/// Weighs each permission and scope by what it allows across the whole registry.
#[derive(Debug)]
pub struct GrantCosts<'a> {
    writes: HashMap<&'a str, u32>,
    /// Those that are named after an area which uses them: `externalContacts:contact:view`, not `relate:contact:view`.
    in_own_area: HashSet<&'a str>,
}

impl<'a> GrantCosts<'a> {
    /// `all` is every operation of the registry.
    pub fn new(all: &'a [Arc<Descriptor>]) -> Self {
        let letters = |name: &str| name.to_lowercase().replace('-', "");
        let mut costs = Self { writes: HashMap::new(), in_own_area: HashSet::new() };
        for operation in all {
            for grant in operation.permissions.names.iter().chain(&operation.scopes) {
                *costs.writes.entry(grant).or_default() += u32::from(operation.effect != Effect::Read);
                let domain = letters(grant.split(':').next().unwrap_or_default());
                if operation.areas.iter().any(|area| letters(area) == domain) {
                    costs.in_own_area.insert(grant);
                }
            }
        }
        costs
    }

    /// The weakest permissions and scopes that allow all of `operations`.
    pub fn least(&self, operations: &[Arc<Descriptor>]) -> Privileges {
        let cover = |needs: Needs, is_administrative: fn(&str) -> bool| {
            let needs: Vec<Vec<String>> = operations.iter().flat_map(|operation| needs(operation)).collect();
            let needs: Vec<&[String]> = needs.iter().map(Vec::as_slice).collect();
            weakest(&needs, &|name| self.cost(name, is_administrative(name))).into_iter().map(str::to_owned).collect()
        };
        Privileges { permissions: cover(permission_needs, is_administrative), scopes: cover(scope_needs, |_| false) }
    }

    /// Fewest administrators' grants, then fewest that allow changes, then fewest in all.
    fn cost(&self, grant: &str, is_administrative: bool) -> Cost {
        let action = grant.rsplit_once(':').map_or("", |(_, action)| action);
        let only_reads = ["view", "read", "search"].iter().any(|verb| action.starts_with(verb));
        [
            is_administrative.into(),
            (!only_reads).into(),
            1,
            (!self.in_own_area.contains(grant)).into(),
            self.writes.get(grant).copied().unwrap_or_default(),
        ]
    }
}

/// Such as `telephony:plugin:all`, or `admin`, which names no domain at all.
fn is_administrative(permission: &str) -> bool {
    permission.rsplit_once(':').is_none_or(|(_, action)| matches!(action, "admin" | "all"))
}
