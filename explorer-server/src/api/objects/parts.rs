//! What an object has beside its fields: members, memberships, nested objects and whatever else its kind declares.

use std::collections::HashSet;
use std::sync::Arc;

use axum::http::Method;
use cordboard_executor::Error;
use cordboard_registry::{Descriptor, Fact, FieldPath, Json, Kind, Membership, Registry, placeholders, route_pattern};

use super::fields::{has_free_keys, source, takes};
use super::shown::plural;
use crate::api::state::Server;

/// The task that reads the audit trail, and its parameter for one object.
pub const AUDIT: (&str, &str) = ("findChanges", "entity");

pub struct Part {
    pub name: String,
    /// Each GET, with its query.
    pub reads: Vec<(Arc<Descriptor>, String)>,
    /// The list in a reply that has no pages.
    pub items: Option<String>,
    /// As [`Fact::Featured`] gives them. With none, whatever the replies have is shown.
    pub fields: &'static [&'static str],
    pub content: Content,
}

pub enum Content {
    /// Whatever its reads give.
    Data,
    /// The object's own members.
    Members(Membership),
    /// Objects of another kind, and the membership of theirs that holds this object.
    Objects(Arc<Kind>, Option<Membership>),
    /// The objects that are nested in it, which have a table of their own.
    Children(Arc<Kind>),
    Audit,
}

/// One field of the key that tells a member from the others.
pub struct KeyField {
    pub field: String,
    pub kind: Option<Arc<Kind>>,
    /// Each write that names it, and where.
    places: Vec<(Arc<Descriptor>, String)>,
}

/// Where the writes of a list give one field of a member.
fn places(membership: &Membership, field: &str) -> Vec<(Arc<Descriptor>, String)> {
    let place = |write: &Arc<Descriptor>| {
        let named = &write.inverse.as_ref()?.members.as_ref()?.named;
        let place = named.iter().find_map(|text| text.strip_prefix(field)?.strip_prefix('='))?;
        Some((write.clone(), place.to_owned()))
    };
    membership.writes.iter().filter_map(place).collect()
}

pub fn key_fields(registry: &Registry, membership: &Membership) -> Vec<KeyField> {
    let key_field = |field: &String| {
        let (mut places, mut kind) = (places(membership, field), None);
        places.retain(|(write, place)| {
            let reference = registry.kinds().reference_at(write, &place.as_str().into());
            let known = reference.and_then(|reference| registry.kinds().at(&reference.kind().route));
            kind = kind.take().or(known.clone());
            known.is_some()
        });
        KeyField { field: field.clone(), kind, places }
    };
    membership.members.key.iter().map(key_field).collect()
}

/// The operation of a call that the table spells as `METHOD route …`, if this person may use it.
fn offered(server: &Server, call: &str) -> Option<Arc<Descriptor>> {
    let mut words = call.split([' ', '?']);
    let operation = server.registry().at_route(&words.next()?.parse().ok()?, words.next()?);
    operation.filter(|operation| server.offers(operation))
}

fn read_at(registry: &Registry, route: &str, id_count: usize) -> Option<(Arc<Descriptor>, String)> {
    let (path, query) = route.split_once('?').unwrap_or((route, ""));
    let read = registry.at_route(&Method::GET, path).filter(|_| placeholders(path).count() == id_count)?;
    Some((read, query.to_owned()))
}

/// The membership of `holder` whose members are of this kind.
fn holding(registry: &Registry, holder: &Kind, kind: &Kind) -> Option<Membership> {
    registry.kinds().memberships(holder).into_iter().find(|membership| {
        let keys = key_fields(registry, membership);
        matches!(keys.as_slice(), [KeyField { kind: Some(own), .. }] if own.name == kind.name)
    })
}

/// In the order in which they are shown.
pub fn parts_of(registry: &Registry, kind: &Kind) -> Vec<Part> {
    let (kinds, mut parts) = (registry.kinds(), Vec::new());
    let id_count = placeholders(&kind.route).count() + usize::from(!kind.is_singleton());
    let part = |name: &str, reads, content| Part { name: name.into(), reads, items: None, fields: &[], content };
    let mut memberships = kinds.memberships(kind);
    let declared_place = |own: &Membership| {
        let is_it = |route: &str| route_pattern(route) == route_pattern(&own.members.list);
        kind.facts.iter().position(|fact| matches!(fact, Fact::Part { route, .. } if is_it(route)))
    };
    memberships.sort_by_key(|own| declared_place(own).unwrap_or(usize::MAX));
    // A user's roles are listed twice: by role, and by role and division, which can be added to.
    let is_summary = |own: &Membership| {
        let has_more = |other: &Membership| other.members.add.is_some() && other.members.noun == own.members.noun;
        own.members.add.is_none() && memberships.iter().any(has_more)
    };
    for membership in memberships.iter().filter(|own| !is_summary(own)) {
        let (members, content) = (&membership.members, Content::Members(membership.clone()));
        let Some(read) = read_at(registry, &members.list, id_count) else { continue };
        parts.push(Part { items: members.items.clone(), ..part(&plural(&members.noun), vec![read], content) });
    }
    let mut summaries = 0;
    for fact in &kind.facts {
        let Fact::Related { name, reads, kind: of, items, fields } = **fact else { continue };
        let Some(reads) = reads.iter().map(|route| read_at(registry, route, id_count)).collect() else { continue };
        let content = of.and_then(|name| kinds.get(name).ok()).map_or(Content::Data, |other| {
            let membership = holding(registry, &other, kind);
            Content::Objects(other, membership)
        });
        // The first that is no list sums the object up, and so leads.
        let leads = matches!(content, Content::Data) && summaries == 0;
        summaries += usize::from(leads);
        let related = Part { items: items.map(String::from), fields, ..part(name, reads, content) };
        parts.insert(if leads { 0 } else { parts.len() }, related);
    }
    let is_known = |parts: &[Part], read: &Descriptor| {
        parts.iter().flat_map(|part| &part.reads).any(|(own, _)| own.name == read.name)
    };
    let below = format!("{}/{{}}/", route_pattern(&kind.route));
    let is_just_below = |path: &str| route_pattern(path).strip_prefix(&below).is_some_and(|rest| !rest.contains('{'));
    let start = kind.route.split('{').next().unwrap_or_default();
    let lists = registry.routes().filter(|route| route.method == "GET" && route.path.starts_with(start));
    let mut children =
        Vec::from_iter(lists.filter(|list| is_just_below(list.path)).filter_map(|list| kinds.at(list.path)));
    children.sort_by(|left, right| left.name.cmp(&right.name));
    for child in children.into_iter().filter(|child| is_just_below(&child.route)) {
        let Some(list) = child.list.clone().filter(|list| !is_known(&parts, list)) else { continue };
        let word = child.name.strip_prefix(&format!("{}-", kind.name)).unwrap_or(&child.name);
        parts.push(part(&plural(word), vec![(list, String::new())], Content::Children(child)));
    }
    for fact in &kind.facts {
        let Fact::Part { name, route } = fact else { continue };
        let read = read_at(registry, route, id_count).filter(|(read, _)| !is_known(&parts, read));
        parts.extend(read.map(|read| part(name, vec![read], Content::Data)));
    }
    let is_audited = kind.is_configuration() && !kind.is_singleton() && !kind.has_chosen_ids();
    let audit = registry.get(AUDIT.0).ok().filter(|_| is_audited);
    parts.extend(audit.map(|task| part("audit-trail", vec![(task, String::new())], Content::Audit)));
    let mut names = HashSet::new();
    parts.retain(|part| names.insert(part.name.clone()));
    parts
}

pub fn part_named(registry: &Registry, kind: &Kind, name: &str) -> Result<Part, Error> {
    let mut parts = parts_of(registry, kind);
    let Some(at) = parts.iter().position(|part| part.name == name) else {
        let names = Vec::from_iter(parts.iter().map(|part| part.name.as_str())).join(", ");
        let (kind, name) = (&kind.name, name.escape_debug());
        return Err(Error::refused(format!("the kind {kind} has no part `{name}`; its parts are: {names}")));
    };
    Ok(parts.swap_remove(at))
}

impl Part {
    pub fn membership(&self) -> Option<&Membership> {
        match &self.content {
            Content::Members(membership) | Content::Objects(_, Some(membership)) => Some(membership),
            _ => None,
        }
    }

    /// With only the changes that this person may make.
    pub fn to_json(&self, server: &Server) -> Json {
        let needs = self.reads.first().map(|(read, _)| &read.permissions).filter(|needs| !needs.names.is_empty());
        let child = if let Content::Children(child) = &self.content { Some(child) } else { None };
        let members = self.membership().map(|membership| &membership.members);
        let noun = match &self.content {
            Content::Objects(kind, _) => Some(&kind.name),
            _ => members.map(|members| &members.noun),
        };
        let is_declared = matches!(self.content, Content::Members(_) | Content::Objects(..)) || !self.fields.is_empty();
        let is_grid = child.is_some_and(|child| has_free_keys(child));
        Json::object([
            ("name", (&self.name).into()),
            ("needs", needs.map(ToString::to_string).into()),
            ("children", child.map(|child| &child.name).into()),
            ("isCentral", (is_declared || is_grid).into()),
            ("noun", noun.into()),
            ("pickers", self.pickers(server).into()),
            ("values", Json::array(self.membership().map(|own| values(server, own)).unwrap_or_default())),
            ("canRemove", members.is_some_and(|members| offered(server, &members.remove).is_some()).into()),
        ])
    }

    /// What must be chosen to add a member. `None` if none can be added.
    fn pickers(&self, server: &Server) -> Option<Json> {
        let membership = self.membership()?;
        let add = offered(server, membership.members.add.as_ref()?)?;
        let picker = |field: &str, kind: &Kind, source: Json| {
            Json::object([("field", field.into()), ("kind", (&kind.name).into()), ("source", source)])
        };
        if let Content::Objects(kind, _) = &self.content {
            return Some(Json::array([picker("id", kind, source(&add, placeholders(&add.path).next()?))]));
        }
        let pickers = key_fields(server.registry(), membership).into_iter().map(|key| {
            let (write, place) = key.places.iter().find(|(write, _)| server.offers(write))?;
            Some(picker(&key.field, key.kind.as_ref()?, source(write, place)))
        });
        pickers.collect::<Option<Vec<_>>>().map(Json::from)
    }
}

/// A member's own values. One that a new member does not start with must be given when it is added.
fn values(server: &Server, membership: &Membership) -> Vec<Json> {
    let members = &membership.members;
    let value = |text: &String| {
        let (field, start) = text.split_once('=').map_or((text.as_str(), None), |(field, start)| (field, Some(start)));
        let call = members.set.iter().find(|call| call.contains(&format!("{{{field}}}")));
        let set = call.and_then(|call| offered(server, call));
        let in_set = set.as_ref().and_then(|set| takes(&set.body()?.shape.property(field)?.shape));
        let in_others = || {
            places(membership, field).iter().find_map(|(write, place)| {
                let in_body = FieldPath::parse(place).strip_prefix(&"body".into())?;
                takes(in_body.shape(&write.body()?.shape)?)
            })
        };
        Json::object([
            ("field", field.into()),
            ("takes", in_set.or_else(in_others).unwrap_or("text").into()),
            ("isNeeded", start.is_none().into()),
            ("canSet", set.is_some().into()),
        ])
    };
    members.values.iter().map(value).collect()
}
