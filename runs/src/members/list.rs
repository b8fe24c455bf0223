//! What a list of members holds.

use std::collections::BTreeMap;

use cordboard_executor::internal::Caller;
use cordboard_executor::{Error, Observer};
use cordboard_registry::{Comparison, Json, JsonRef, Members, PREVIEW_ID, Params, placeholders};

use crate::calls::{self, Request};
use crate::plan::{MemberKey, MemberValues};

pub const PAGE_SIZE: usize = 100;

#[derive(Default)]
pub struct List {
    pub members: BTreeMap<MemberKey, MemberValues>,
    /// Each member as the platform gave it.
    pub items: BTreeMap<MemberKey, Json>,
}

impl List {
    pub fn set(&mut self, key: &MemberKey, values: Option<&MemberValues>) {
        match values {
            Some(values) => self.members.insert(key.clone(), values.clone()),
            None => self.members.remove(key),
        };
    }
}

pub fn route(members: &Members) -> &str {
    members.list.split('?').next().unwrap_or_default()
}

/// Tells this list from every other.
pub fn address(members: &Members, params: &Params) -> String {
    let route = route(members);
    format!("{route} {:?}", placeholders(route).map(|name| params.get(name).map(Json::text)).collect::<Vec<_>>())
}

/// Each field, with the value that a new member starts with.
pub fn value_fields(members: &Members) -> impl Iterator<Item = (&str, Option<Json>)> {
    members.values.iter().map(|text| {
        text.split_once('=').map_or((text.as_str(), None), |(field, start)| (field, Json::parse(start).ok()))
    })
}

pub fn starting_values(members: &Members) -> MemberValues {
    value_fields(members).filter_map(|(field, start)| Some((field.to_owned(), start?))).collect()
}

pub fn entry(members: &Members, value: impl Fn(&str) -> Option<Json>) -> Option<(MemberKey, MemberValues)> {
    let key = members.key.iter().map(|field| Some((field.clone(), value(field)?.view().as_scalar()?.into_owned())));
    let values = value_fields(members).filter_map(|(field, _)| Some((field.to_owned(), value(field)?)));
    Some((key.collect::<Option<_>>()?, values.collect()))
}

pub async fn read(caller: &dyn Caller, members: &Members, params: &Params) -> Result<List, Error> {
    if address(members, params).contains(PREVIEW_ID) {
        return Ok(List::default());
    }
    let items = items_at(caller, &members.list, members.items.as_deref(), params).await?;
    let is_own = |item: &Json| {
        let is_same = |field: &String| {
            item.view().at(field).is_none_or(|own| Comparison::default().same(Some(own), params.at(field)))
        };
        members.own.as_ref().is_none_or(is_same)
    };
    let mut list = List::default();
    for item in items.into_iter().filter(is_own) {
        if let Some((key, values)) = entry(members, |field| item.view().at(field).map(JsonRef::to_owned)) {
            list.members.insert(key.clone(), values);
            list.items.insert(key, item);
        }
    }
    Ok(list)
}

/// The direct members of a list, as the platform gives them. `params` have the ids in its route.
pub async fn list_members(caller: &dyn Caller, members: &Members, params: &Params) -> Result<Vec<Json>, Error> {
    Ok(read(caller, members, params).await?.items.into_values().collect())
}

/// What a GET route lists, on all its pages. A reply with no pages has a list, or one item, at `field`.
pub async fn items_at(
    caller: &dyn Caller,
    route: &str,
    field: Option<&str>,
    params: &Params,
) -> Result<Vec<Json>, Error> {
    let Request { operation, params: own } =
        calls::from_template(caller.registry(), &format!("GET {route}"), |name| params.get(name).cloned())?;
    if let Some(paging) = &operation.paging {
        let size: Vec<_> = paging.size.iter().map(|size| (size.clone(), PAGE_SIZE.to_string())).collect();
        return caller.pages(&operation.name, operation.assign(own, &size)?, Some(Observer::new(drop))).all().await;
    }
    let reply = caller.send(&operation.name, own).await?.json()?;
    let items = match field {
        Some(field) => {
            reply.view().at(field).filter(|it| !it.is_null()).map(|it| it.items().unwrap_or_else(|| vec![it]))
        }
        None => reply.view().items(),
    };
    Ok(items.into_iter().flatten().map(JsonRef::to_owned).collect())
}
