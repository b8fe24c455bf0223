//! Joins the keys `read_before` and `inverse` with what a kind declares.

use std::sync::Arc;

use crate::route::route_pattern;
use crate::{Descriptor, Fact, Json, Kind, Kinds, Members, ReadBefore, Role, WriteRule};

/// A list of members that belongs to an object, such as a queue's agents.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Membership {
    /// How to read the list, and to add, set and remove one member.
    pub members: Members,
    /// Every operation that changes it.
    pub writes: Vec<Arc<Descriptor>>,
    /// The [`Fact::Bulk`] of each that changes many members at once.
    pub bulk: Vec<&'static Fact>,
}

impl Kinds {
    /// The object that `kinds KIND` prints: [`Kind::summary`], and all else that is known of it.
    pub fn describe(&self, kind: &Kind) -> Json {
        let membership = |Membership { members, writes, .. }: Membership| {
            let writes = Json::array(writes.iter().map(|write| &write.name));
            Json::object([("noun", members.noun.into()), ("list", members.list.into()), ("writes", writes)])
        };
        let summary = kind.summary();
        let details = [
            ("route", Json::of(&kind.route)),
            ("memberships", Json::array(self.memberships(kind).into_iter().map(membership))),
            ("facts", Json::of(&kind.facts)),
        ];
        details.into_iter().fold(summary, |all, (key, value)| all.with_member(&[key], value).unwrap_or(all))
    }

    /// How to read the whole object that a write changes: the operation's own key, and what its kind adds.
    pub fn read_before(&self, write: &Descriptor) -> ReadBefore {
        let mut read = write.read_before.clone().unwrap_or_default();
        let Some((kind, Role::Update | Role::Delete)) = self.of_operation(write) else { return read };
        let elsewhere = kind.get.as_ref().filter(|get| route_pattern(&get.path) != route_pattern(&write.path));
        read.route = read.route.or_else(|| elsewhere.map(|get| get.path.clone()));
        let is_taken = |key: &str| kind.get.as_ref().is_some_and(|get| get.param(key).is_some());
        let query =
            kind.read_query.iter().filter(|(key, _)| is_taken(key)).map(|(key, value)| format!("{key}={value}"));
        let fields = kind.write_rules().filter_map(|rule| match rule {
            WriteRule::WrittenAs { field, read } => Some(format!("{field}={read}")),
            _ => None,
        });
        add_new(&mut read.query, query);
        add_new(&mut read.fields, fields);
        read
    }

    /// The lists of members that an object of this kind has, from the `inverse(members(…))` of their writes.
    pub fn memberships(&self, kind: &Kind) -> Vec<Membership> {
        let parts =
            kind.facts.iter().filter_map(|fact| if let Fact::Part { route, .. } = fact { Some(*route) } else { None });
        let roots: Vec<String> = parts.map(route_pattern).chain([route_pattern(&kind.route) + "/{}"]).collect();
        let is_below = |route: &str| roots.iter().any(|root| route_pattern(route).starts_with(root));
        let routes =
            self.catalog().routes_of(kind.service()).filter(|route| route.method != "GET" && is_below(route.path));
        let mut writes: Vec<_> = routes.filter_map(|route| self.catalog().get(route.name)).collect();
        writes.sort_by(|left, right| left.name.cmp(&right.name));
        let mut found: Vec<Membership> = Vec::new();
        for write in writes {
            let members = write.inverse.as_ref().and_then(|inverse| inverse.members.clone());
            let Some(members) = members.filter(|members| is_below(&members.list)) else { continue };
            let position = found.iter().position(|known| known.members.list == members.list).unwrap_or_else(|| {
                found.push(Membership { members, writes: Vec::new(), bulk: Vec::new() });
                found.len() - 1
            });
            found[position].bulk.extend(self.bulk(&write));
            found[position].writes.push(write);
        }
        found
    }

    /// The [`Fact::Bulk`] that is declared for an operation: how many members it takes, and where it lists failures.
    pub fn bulk(&self, write: &Descriptor) -> Option<&'static Fact> {
        let own = write.method.as_ref()?;
        let is_it = |fact: &&'static Fact| {
            let Fact::Bulk { call, .. } = fact else { return false };
            call.split_once(' ')
                .is_some_and(|(method, route)| own == method && route_pattern(route) == route_pattern(&write.path))
        };
        let mut collections = write.path.match_indices("/{").filter_map(|(end, _)| self.at(&write.path[..end]));
        collections.find_map(|kind| kind.facts.iter().copied().find(is_it))
    }
}

fn add_new(list: &mut Vec<String>, more: impl Iterator<Item = String>) {
    for text in more {
        if !list.contains(&text) {
            list.push(text);
        }
    }
}
