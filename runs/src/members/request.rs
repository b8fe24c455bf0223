//! The members that a request names, and the requests that change members.

use std::sync::Arc;

use cordboard_executor::Error;
use cordboard_executor::internal::Caller;
use cordboard_registry::{
    Descriptor, Effect, Fact, FieldPath, Json, JsonRef, Kind, MemberChange, Members, Params, Registry, ShapeKind, Step,
    placeholders,
};

use super::delta::{change_of, changed_values, same};
use super::list::{self, entry, value_fields};
use crate::batch;
use crate::calls::{self, Request};
use crate::plan::{MemberDelta, MemberKey, MemberValues, StoredCall};

/// A member in a request, with the item that gives it.
pub struct Named {
    pub key: MemberKey,
    pub values: MemberValues,
    pub item: Json,
}

/// Where the params give each field, and where their items are.
fn sources(members: &Members) -> Option<(Vec<(&str, FieldPath)>, FieldPath)> {
    let sources = members.named.iter().filter_map(|text| text.split_once('='));
    let sources: Vec<(&str, FieldPath)> = sources.map(|(field, source)| (field, source.into())).collect();
    let first = sources.first()?.1.steps();
    let end = first.iter().position(|step| *step == Step::Each).map_or(first.len(), |at| at + 1);
    let each_item = first[..end].iter().cloned().collect();
    Some((sources, each_item))
}

pub fn named(members: &Members, params: &Params) -> Vec<Named> {
    let Some((sources, each_item)) = sources(members) else { return Vec::new() };
    let whole = calls::to_json(params);
    let items = match each_item.steps().last() {
        Some(Step::Each) => each_item.find(whole.view()).into_iter().map(JsonRef::to_owned).collect(),
        // Some lists of ids travel as one text with commas.
        _ => each_item.get(whole.view()).map(ids).unwrap_or_default(),
    };
    let of_item = |item: Json| {
        let (key, values) = entry(members, |field| {
            let (_, source) = sources.iter().find(|(name, _)| *name == field)?;
            source.strip_prefix(&each_item).map_or_else(|| source.pick(whole.view()), |rest| rest.pick(item.view()))
        })?;
        Some(Named { key, values, item })
    };
    items.into_iter().filter_map(of_item).collect()
}

fn ids(value: JsonRef<'_>) -> Vec<Json> {
    let texts = value.items().unwrap_or_else(|| vec![value]).into_iter().filter_map(JsonRef::as_scalar);
    texts.flat_map(|text| text.split(',').map(|id| id.trim().into()).collect::<Vec<_>>()).collect()
}

/// An operation that changes members of one list, with all of its params but those members.
#[derive(Clone)]
pub struct Route {
    pub write: Arc<Descriptor>,
    pub members: Members,
    pub params: Params,
}

impl Route {
    /// The item that gives a member in this route's requests.
    pub fn item(&self, key: &MemberKey, values: Option<&MemberValues>) -> Json {
        let Some((sources, each_item)) = sources(&self.members) else { return Json::null() };
        sources.iter().fold(Json::null(), |item, (field, source)| {
            let value = key.get(*field).map(Json::from).or_else(|| values?.get(*field).cloned());
            let place = source.strip_prefix(&each_item).zip(value);
            place.and_then(|(rest, value)| rest.set(item.view(), &value)).unwrap_or(item)
        })
    }

    /// Its params with these items. A route that names one member has it already.
    pub fn with_items(&self, items: Vec<Json>) -> Result<Params, Error> {
        let mut params = self.params.clone();
        let Some((_, each_item)) = sources(&self.members) else { return Ok(params) };
        match each_item.steps() {
            [place @ .., Step::Each] => params.set_at(&FieldPath::from_iter(place.to_vec()).to_string(), items)?,
            [Step::Key(key)] if !placeholders(&self.write.path).any(|name| name == key) => {
                let is_list = self.write.param(key).is_some_and(|own| matches!(own.shape.kind, ShapeKind::List(_)));
                let text = || Vec::from_iter(items.iter().filter_map(|id| id.view().as_scalar())).join(",");
                params.set(key, if is_list { Json::from(items.clone()) } else { text().into() });
            }
            _ => {}
        }
        Ok(params)
    }

    /// The same text for two routes means that their items can go in one request.
    pub fn identity(&self) -> String {
        let params = self.with_items(Vec::new()).unwrap_or_default();
        let mut parts = Vec::from_iter(params.iter().map(|(key, value)| format!("{key}={value}")));
        parts.sort();
        format!("{} {parts:?}", self.write.name)
    }

    /// Another operation that makes these changes to many members of the same list at once.
    pub fn in_bulk(&self, registry: &Registry, siblings: &[Arc<Descriptor>], deltas: &[MemberDelta]) -> Option<Self> {
        let removes = deltas.iter().all(|delta| delta.after.is_none());
        siblings.iter().filter(|write| batch::most(registry, write).is_some()).find_map(|write| {
            let members = write.inverse.as_ref()?.members.clone()?;
            let mut params = calls::filtered(&self.params, |key| placeholders(&write.path).any(|name| name == key));
            if let Some(when) = write.effect_when.as_ref().filter(|when| removes && when.effect == Effect::Delete) {
                params.set(&when.param, true);
            }
            let (given, _) = sources(&members)?;
            let can_say = |delta: &MemberDelta| {
                let values = delta.after.as_ref().map(|after| changed_values(&members, delta.before.as_ref(), after));
                values.is_some_and(|values| values.keys().all(|field| given.iter().any(|(own, _)| own == field)))
            };
            let fits = match change_of(&members, write.effect_of(&params)) {
                MemberChange::Remove => removes,
                MemberChange::Add => deltas.iter().all(can_say),
                _ => false,
            };
            let is_whole = placeholders(&write.path).all(|name| params.get(name).is_some());
            (fits && is_whole).then(|| Self { write: write.clone(), members: members.clone(), params })
        })
    }
}

/// The kinds whose objects a route lies below.
fn owners<'a>(registry: &'a Registry, route: &'a str) -> impl Iterator<Item = Arc<Kind>> + 'a {
    route.match_indices("/{").filter_map(|(end, _)| registry.kinds().at(&route[..end]))
}

/// Every operation that changes this list.
pub fn writes_of(registry: &Registry, members: &Members) -> Vec<Arc<Descriptor>> {
    let all = owners(registry, list::route(members)).flat_map(|kind| registry.kinds().memberships(&kind));
    all.filter(|membership| membership.members.list == members.list).flat_map(|membership| membership.writes).collect()
}

/// The requests that take a member from how it is `now` to how it is `wanted`.
pub fn to_member(
    registry: &Registry,
    members: &Members,
    of_write: &Params,
    key: &MemberKey,
    now: Option<&MemberValues>,
    wanted: Option<&MemberValues>,
) -> Result<Vec<Request>, Error> {
    let value = |name: &str| {
        key.get(name).map(Json::from).or_else(|| wanted?.get(name).cloned()).or_else(|| of_write.get(name).cloned())
    };
    let request = |template: &String| calls::from_template(registry, template, value);
    let Some(wanted) = wanted else { return Ok(vec![request(&members.remove)?]) };
    let add = members.add.as_ref().filter(|_| now.is_none());
    let mentions = |template: &str, field: &str| template.contains(&format!("{{{field}}}"));
    let is_to_set = |template: &&String| {
        value_fields(members).filter(|(field, _)| mentions(template, field)).any(|(field, start)| {
            let has = now.map_or(start.as_ref(), |now| now.get(field));
            let differs = wanted.get(field).is_some_and(|wanted| !same(has, wanted));
            differs && !add.is_some_and(|add| mentions(add, field))
        })
    };
    add.into_iter().chain(members.set.iter().filter(is_to_set)).map(request).collect()
}

fn removes_too(registry: &Registry, members: &Members) -> Option<(&'static str, &'static [&'static str])> {
    owners(registry, list::route(members)).find_map(|kind| {
        kind.fact(|fact| match fact {
            Fact::RemovesToo { list, added_by, same } if list == members.list => Some((added_by, same)),
            _ => None,
        })
    })
}

/// The list that has more of this member, and what picks the member's own there.
fn finer_list(registry: &Registry, members: &Members, params: &Params, key: &MemberKey) -> Option<(Members, Params)> {
    let (added_by, same) = removes_too(registry, members)?;
    let (method, route) = added_by.split_once(' ')?;
    let finer = registry.at_route(&method.parse().ok()?, route)?.inverse.as_ref()?.members.clone()?;
    let mut known = Params::new();
    for (theirs, ours) in same.iter().filter_map(|pair| pair.split_once('=')) {
        known.set(theirs, key.get(ours).map(Json::from).or_else(|| params.get(ours).cloned()));
    }
    Some((finer, known))
}

fn is_picked(key: &MemberKey, known: &Params) -> bool {
    key.iter().all(|(field, id)| known.get(field).is_none_or(|own| *own == id.into()))
}

/// A list without the members that it only inherits, where one more read tells them: a user's roles include their
/// groups', which no write of that list removes.
pub async fn read_direct(caller: &dyn Caller, members: &Members, params: &Params) -> Result<list::List, Error> {
    let mut list = list::read(caller, members, params).await?;
    let finer = |key: &MemberKey| finer_list(caller.registry(), members, params, key);
    let shared = (members.add.is_none() && !list.members.is_empty()).then(|| finer(&MemberKey::new())).flatten();
    let shared = shared.filter(|(own, known)| placeholders(list::route(own)).all(|name| known.at(name).is_some()));
    if let Some((own, known)) = shared {
        let direct = list::read(caller, &own, &known).await?.members;
        list.members
            .retain(|key, _| finer(key).is_some_and(|(_, known)| direct.keys().any(|own| is_picked(own, &known))));
    }
    Ok(list)
}

pub fn can_put_back(registry: &Registry, members: &Members) -> bool {
    members.add.is_some() || removes_too(registry, members).is_some()
}

/// For a member that is about to be removed from a list with no way to add one: the calls that would put it back.
pub async fn to_put_back(
    caller: &dyn Caller,
    members: &Members,
    params: &Params,
    key: &MemberKey,
) -> Result<Vec<StoredCall>, Error> {
    let registry = caller.registry();
    let Some((finer, known)) = finer_list(registry, members, params, key) else { return Ok(Vec::new()) };
    let mut calls = Vec::new();
    for (key, values) in list::read(caller, &finer, &known).await?.members {
        if is_picked(&key, &known) {
            calls.extend(to_member(registry, &finer, &known, &key, None, Some(&values))?);
        }
    }
    let stored =
        |call: Request| StoredCall { operation: call.operation.name.clone(), params: calls::to_json(&call.params) };
    Ok(calls.into_iter().map(stored).collect())
}
