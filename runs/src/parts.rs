//! What belongs to an object besides its own fields, and goes when it is deleted.

use std::collections::BTreeMap;
use std::sync::Arc;

use cordboard_executor::internal::Caller;
use cordboard_executor::{Error, ErrorKind};
use cordboard_registry::{
    Fact, Json, JsonRef, Kind, Members, Params, Reversal, Role, WriteProfile, placeholders, route_pattern,
};

use crate::calls::{self, Request};
use crate::members::list::{self, List};
use crate::members::{containers, request};
use crate::plan::{Intent, Step, StoredCall};
use crate::read;

/// The role that the platform gives every new user.
const AUTOMATIC_ROLE: &str = "employee";
/// Starts the id of things that are only counted, and is followed by their number.
const COUNTED: &str = "counted:";

/// One member or child of an object.
pub struct Content {
    pub noun: String,
    pub ids: Vec<String>,
}

#[derive(Default)]
pub struct Parts {
    lists: Vec<(Members, Params, List)>,
    /// The objects below it that it did not come with, and those of which it is a member.
    children: Vec<Content>,
    /// What it may have that is not read.
    unread: Vec<String>,
}

impl Parts {
    /// Of the object that these params delete.
    pub async fn read(caller: &dyn Caller, deletion: &WriteProfile, params: &Params) -> Result<Self, Error> {
        let mut parts = Self::default();
        let Some(kind) = deletion.kind_as(Role::Delete) else { return Ok(parts) };
        let ids = Vec::from_iter(placeholders(&deletion.write.path).filter_map(|name| params.get(name).cloned()));
        let lists = Vec::from_iter(caller.registry().kinds().memberships(kind).into_iter().map(|own| own.members));
        let mut routes = Vec::from_iter(lists.iter().map(|members| route_pattern(list::route(members))));
        let is_a_summary = |own: &Members| {
            own.add.is_none() && lists.iter().any(|other| other.add.is_some() && other.noun == own.noun)
        };
        for members in lists.iter().filter(|members| !is_a_summary(members)) {
            let params = in_path(list::route(members), &ids);
            match list::read(caller, members, &params).await {
                Ok(list) => parts.lists.push((members.clone(), params, list)),
                Err(error) => parts.pass_over(error, &members.noun)?,
            }
        }
        for child in children(caller, &deletion.write.path) {
            let list = child
                .list
                .as_ref()
                .filter(|list| list.paging.is_some() && !routes.contains(&route_pattern(&list.path)));
            let Some(list) = list else { continue };
            routes.push(route_pattern(&list.path));
            let size = list
                .paging
                .iter()
                .filter_map(|paging| paging.size.clone())
                .map(|size| (size, list::PAGE_SIZE.to_string()));
            let params = list.assign(in_path(&list.path, &ids), &Vec::from_iter(size))?;
            match caller.pages(&list.name, params, None).all().await {
                Ok(items) => parts.children.extend(items.iter().filter_map(|item| content_of(&child, item.view()))),
                Err(error) => parts.pass_over(error, &child.name)?,
            }
        }
        for (fact, id) in kind.facts.iter().zip(ids.last().into_iter().cycle()) {
            let (noun, found) = match fact {
                Fact::MemberOf { kind, .. } => (format!("{kind} membership"), containers::read(caller, fact, id).await),
                Fact::Holds { noun, list, count } => ((*noun).to_owned(), held(caller, list, *count, id).await),
                _ => continue,
            };
            match found {
                Ok(ids) => {
                    parts.children.extend(ids.into_iter().map(|id| Content { noun: noun.clone(), ids: vec![id] }))
                }
                Err(error) => parts.pass_over(error, &noun)?,
            }
        }
        parts.unread.extend(kind.facts.iter().filter_map(|fact| match fact {
            Fact::Part { name, route } if !routes.contains(&route_pattern(route)) => Some((*name).to_owned()),
            _ => None,
        }));
        Ok(parts)
    }

    fn pass_over(&mut self, error: Error, noun: &str) -> Result<(), Error> {
        if !read::is_unreadable(&error) && !matches!(error.kind(), ErrorKind::Decode | ErrorKind::InPart) {
            return Err(error);
        }
        self.unread.push(format!("{noun}s"));
        Ok(())
    }

    fn contents(&self) -> impl Iterator<Item = Content> {
        let members = self.lists.iter().flat_map(|(members, _, list)| {
            let is_automatic = |item: &Json| {
                item.view()
                    .at("role.name")
                    .and_then(JsonRef::as_str)
                    .is_some_and(|name| name.eq_ignore_ascii_case(AUTOMATIC_ROLE))
            };
            let own = list.items.iter().filter(move |(_, item)| !is_automatic(item));
            own.map(|(key, _)| Content { noun: members.noun.clone(), ids: key.values().cloned().collect() })
        });
        members.chain(self.children.iter().map(|child| Content { noun: child.noun.clone(), ids: child.ids.clone() }))
    }

    /// The ids of its members and children.
    pub fn ids(&self) -> Vec<String> {
        self.contents().flat_map(|content| content.ids).collect()
    }

    /// Those with an id that is not known, such as `3 members and 1 wrap-up code`.
    pub fn beyond(&self, is_known: impl Fn(&str) -> bool) -> Option<String> {
        let mut counts = BTreeMap::<String, usize>::new();
        for content in self.contents().filter(|content| !content.ids.iter().all(|id| is_known(id))) {
            let counted = content.ids.first().and_then(|id| id.strip_prefix(COUNTED)?.parse().ok());
            *counts.entry(content.noun).or_default() += counted.unwrap_or(1);
        }
        let counted =
            counts.iter().map(|(noun, count)| format!("{count} {noun}{}", if *count == 1 { "" } else { "s" }));
        Some(Vec::from_iter(counted).join(" and ")).filter(|words| !words.is_empty())
    }

    /// Gives a delete the calls that put the members back, and says what else would not come back.
    pub async fn add_to(&self, step: &mut Step, caller: &dyn Caller, deletion: &WriteProfile) -> Result<(), Error> {
        let (Intent::Delete { members: calls, .. }, Some(kind)) = (&mut step.intent, deletion.kind_as(Role::Delete))
        else {
            return Ok(());
        };
        for (members, params, list) in &self.lists {
            calls.extend(put_back(caller, kind, members, params, list).await?);
        }
        self.say_what_is_lost(step, kind);
        Ok(())
    }

    pub fn say_what_is_lost(&self, step: &mut Step, kind: &Kind) {
        let mut lost = Vec::from_iter(self.children.iter().map(|child| format!("{}s", child.noun)));
        lost.dedup();
        lost.extend(Vec::from_iter(self.unread.iter().filter(|part| !lost.contains(part)).cloned()));
        if !lost.is_empty() {
            step.irreversible =
                Some(format!("undo creates the {} again, but without its {}", kind.name, lost.join(", ")));
        }
    }
}

/// Whether undo reverses this delete by a creation.
pub fn is_made_again(step: &Step, deletion: &WriteProfile) -> bool {
    matches!((&step.intent, &deletion.reversal), (Intent::Delete { can_restore: true, .. }, Reversal::None(_)))
}

/// The ids of what a [`Fact::Holds`] reads. Things that are only counted share one id, which changes with their number.
async fn held(caller: &dyn Caller, route: &str, count: Option<&str>, id: &Json) -> Result<Vec<String>, Error> {
    let items = list::items_at(caller, route, count, &Params::new().with("id", id.clone())).await?;
    let id_of = |item: &Json| match count {
        Some(_) => (item.text() != "0").then(|| format!("{COUNTED}{}", item.text())),
        None => Some(item.view().at("id")?.as_scalar()?.into_owned()),
    };
    Ok(items.iter().filter_map(id_of).collect())
}

fn in_path(route: &str, ids: &[Json]) -> Params {
    placeholders(route).zip(ids).fold(Params::new(), |params, (name, id)| params.with(name, id.clone()))
}

fn content_of(kind: &Kind, item: JsonRef<'_>) -> Option<Content> {
    let is_default = item.at("default").is_some_and(|flag| flag.text() == "true") && !kind.has_chosen_ids();
    let id =
        kind.id_field.get(item).filter(|_| !is_default && kind.built_in(item).is_none() && !kind.is_deleted(item))?;
    Some(Content { noun: kind.name.clone(), ids: vec![id.as_scalar()?.into_owned()] })
}

/// The kinds whose objects are created just below this route.
fn children(caller: &dyn Caller, route: &str) -> Vec<Arc<Kind>> {
    let (below, start) = (route_pattern(route) + "/", route.rsplit_once('/').map_or(route, |(start, _)| start));
    let start = start.split('{').next().unwrap_or_default();
    let creations = caller.registry().routes().filter(|own| own.method == "POST" && own.path.starts_with(start));
    let is_below = |path: &str| route_pattern(path).strip_prefix(&below).is_some_and(|rest| !rest.contains('{'));
    creations.filter(|own| is_below(own.path)).filter_map(|own| caller.registry().kinds().at(own.path)).collect()
}

async fn put_back(
    caller: &dyn Caller,
    kind: &Kind,
    members: &Members,
    params: &Params,
    list: &List,
) -> Result<Vec<StoredCall>, Error> {
    let (registry, mut calls) = (caller.registry(), Vec::new());
    for (key, values) in &list.members {
        if members.add.is_none() {
            calls.extend(request::to_put_back(caller, members, params, key).await?);
        }
        for Request { operation, params: mut own } in
            request::to_member(registry, members, params, key, None, Some(values))?
        {
            // No read can tell the type of an object that does not exist yet.
            for reference in
                operation.params.iter().filter_map(|param| registry.kinds().param_reference(&operation, param))
            {
                let value = reference
                    .targets
                    .iter()
                    .find(|target| target.kind.name == kind.name)
                    .and_then(|own| own.type_value);
                reference.type_field.zip(value).into_iter().for_each(|(field, value)| own.set(field, value));
            }
            calls.push(StoredCall { operation: operation.name.clone(), params: calls::to_json(&own) });
        }
    }
    Ok(calls)
}
