//! Lists of members, such as a queue's agents: what they hold, and what a write does to them.

use std::collections::BTreeMap;

use cordboard_executor::internal::Caller;
use cordboard_executor::{Error, ErrorKind, Observer, Progress};
use cordboard_registry::{
    Comparison, Effect, FieldPath, Json, JsonRef, MemberChange, Members, PREVIEW_ID, Params, Registry, Step,
    placeholders,
};

use crate::calls::{self, Request};
use crate::names::Names;
use crate::plan::{Change, MemberDelta, MemberKey, MemberValues};

const PAGE_SIZE: &str = "100";

pub type List = BTreeMap<MemberKey, MemberValues>;

fn same(left: Option<JsonRef<'_>>, right: Option<JsonRef<'_>>) -> bool {
    Comparison::default().same(left, right)
}

/// Tells this list from every other.
pub fn address(members: &Members, params: &Params) -> String {
    let route = members.list.split('?').next().unwrap_or_default();
    format!("{route} {:?}", placeholders(route).map(|name| params.get(name).map(Json::text)).collect::<Vec<_>>())
}

/// Each field, with the value that a new member starts with.
fn value_fields(members: &Members) -> impl Iterator<Item = (&str, Option<Json>)> {
    members.values.iter().map(|text| {
        text.split_once('=').map_or((text.as_str(), None), |(field, start)| (field, Json::parse(start).ok()))
    })
}

pub async fn read(caller: &dyn Caller, members: &Members, params: &Params) -> Result<List, Error> {
    if address(members, params).contains(PREVIEW_ID) {
        return Ok(List::new());
    }
    let Request { operation, params: own } =
        calls::from_template(caller.registry(), &format!("GET {}", members.list), |name| params.get(name).cloned())?;
    let items = match &operation.paging {
        Some(paging) => {
            let size: Vec<_> = paging.size.iter().map(|size| (size.clone(), PAGE_SIZE.to_owned())).collect();
            let (cut_short, was_cut_short) = std::sync::mpsc::channel();
            let observer = Observer::new(move |progress| {
                if progress == Progress::CutShort {
                    let _ = cut_short.send(());
                }
            });
            let items = caller.pages(&operation.name, operation.assign(own, &size)?, Some(observer)).all().await?;
            if was_cut_short.try_recv().is_ok() {
                return Err(Error::new(ErrorKind::Decode, format!("{} did not give its whole list", operation.name)));
            }
            items
        }
        None => {
            let reply = caller.send(&operation.name, own).await?.json()?;
            let list = members.items.as_ref().map_or(Some(reply.view()), |items| reply.view().at(items));
            list.and_then(JsonRef::items).unwrap_or_default().into_iter().map(JsonRef::to_owned).collect()
        }
    };
    let is_own = |item: &&Json| {
        members
            .own
            .as_ref()
            .is_none_or(|field| item.view().at(field).is_none_or(|own| same(Some(own), params.at(field))))
    };
    let entry = |item: &Json| entry(members, |field| item.view().at(field).map(JsonRef::to_owned));
    Ok(items.iter().filter(is_own).filter_map(entry).collect())
}

fn entry(members: &Members, value: impl Fn(&str) -> Option<Json>) -> Option<(MemberKey, MemberValues)> {
    let key = members.key.iter().map(|field| Some((field.clone(), value(field)?.view().as_scalar()?.into_owned())));
    let values = value_fields(members).filter_map(|(field, _)| Some((field.to_owned(), value(field)?)));
    Some((key.collect::<Option<_>>()?, values.collect()))
}

/// The members that a write's params name.
fn named(members: &Members, params: &Params) -> Vec<(MemberKey, MemberValues)> {
    let whole = Json::object(params.iter().map(|(key, value)| (key, value.clone())));
    let sources = members.named.iter().filter_map(|text| text.split_once('='));
    let sources: Vec<(&str, FieldPath)> = sources.map(|(field, source)| (field, source.into())).collect();
    let Some((_, first)) = sources.first() else { return Vec::new() };
    let (each_item, items) = match first.steps().iter().position(|step| *step == Step::Each) {
        Some(at) => {
            let each_item: FieldPath = first.steps()[..=at].iter().cloned().collect();
            let items = each_item.find(whole.view()).into_iter().map(JsonRef::to_owned).collect();
            (each_item, items)
        }
        // Some lists of ids travel as one text with commas.
        None => (first.clone(), first.get(whole.view()).map(ids).unwrap_or_default()),
    };
    let of_item = |item: &Json| {
        entry(members, |field| {
            let (_, source) = sources.iter().find(|(name, _)| *name == field)?;
            source.strip_prefix(&each_item).map_or_else(|| source.pick(whole.view()), |rest| rest.pick(item.view()))
        })
    };
    items.iter().filter_map(of_item).collect()
}

fn ids(value: JsonRef<'_>) -> Vec<Json> {
    let texts = value.items().unwrap_or_else(|| vec![value]).into_iter().filter_map(JsonRef::as_scalar);
    texts.flat_map(|text| text.split(',').map(|id| id.trim().into()).collect::<Vec<_>>()).collect()
}

/// What a write will do to a list.
pub fn deltas(members: &Members, effect: Effect, params: &Params, list: &List) -> Vec<MemberDelta> {
    let change = if effect == Effect::Delete { MemberChange::Remove } else { members.change };
    let mut after: BTreeMap<MemberKey, Option<MemberValues>> = BTreeMap::new();
    if change == MemberChange::Replace {
        after.extend(list.keys().map(|key| (key.clone(), None)));
    }
    for (key, given) in named(members, params) {
        let fresh = || value_fields(members).filter_map(|(field, start)| Some((field.to_owned(), start?))).collect();
        let kept = match (change, list.get(&key)) {
            (MemberChange::Remove, _) | (MemberChange::Set, None) => None,
            (_, old) => Some(old.cloned().unwrap_or_else(fresh).into_iter().chain(given).collect()),
        };
        after.insert(key, kept);
    }
    let deltas = after.into_iter().map(|(key, after)| MemberDelta { before: list.get(&key).cloned(), key, after });
    deltas.filter(|delta| !is_as(delta.before.as_ref(), delta.after.as_ref())).collect()
}

/// Whether a member is as expected, in the values that are known of both.
pub fn is_as(actual: Option<&MemberValues>, expected: Option<&MemberValues>) -> bool {
    let (Some(actual), Some(expected)) = (actual, expected) else { return actual.is_none() == expected.is_none() };
    expected
        .iter()
        .all(|(field, value)| actual.get(field).is_none_or(|actual| same(Some(actual.view()), Some(value.view()))))
}

/// Whether a member is as a write left it. The platform may round a number, as it does a proficiency.
pub fn is_as_written(actual: Option<&MemberValues>, written: Option<&MemberValues>) -> bool {
    let rounded = |scale: f64| {
        let round = |value: &Json| {
            value.text().parse().map_or(value.clone(), |own: f64| ((own * scale).round() / scale).into())
        };
        written
            .map(|values| values.iter().map(|(field, value)| (field.clone(), round(value))).collect::<MemberValues>())
    };
    is_as(actual, written) || [1.0, 10.0, 100.0].into_iter().any(|scale| is_as(actual, rounded(scale).as_ref()))
}

pub fn set(list: &mut List, key: &MemberKey, values: Option<&MemberValues>) {
    match values {
        Some(values) => list.insert(key.clone(), values.clone()),
        None => list.remove(key),
    };
}

/// Such as `skill Billing`.
pub fn label(members: &Members, delta: &MemberDelta, names: &Names) -> String {
    let parts: Vec<String> =
        members.key.iter().filter_map(|field| delta.key.get(field)).map(|id| names.of(id)).collect();
    format!("{} {}", members.noun, parts.join(" in "))
}

/// Values that a member would start with anyway are not shown.
pub fn change(members: &Members, delta: &MemberDelta, names: &Names) -> Change {
    let is_edit = delta.before.is_some() && delta.after.is_some();
    let side = |values: &MemberValues| {
        let shown = value_fields(members).filter_map(|(field, start)| {
            let value = values.get(field).filter(|value| is_edit || Some(*value) != start.as_ref())?;
            Some(format!("{field} {}", value.text().trim_end_matches(".0")))
        });
        let text = shown.collect::<Vec<_>>().join(", ");
        Json::from(if text.is_empty() { "yes" } else { &text })
    };
    Change {
        field: label(members, delta, names),
        before: delta.before.as_ref().map(side),
        after: delta.after.as_ref().map(side),
    }
}

/// The requests that take a member from how it is `now` to how it is `wanted`.
pub fn requests_to(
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
            let has = now.map_or(start.as_ref(), |now| now.get(field)).map(Json::view);
            let differs = wanted.get(field).is_some_and(|wanted| !same(has, Some(wanted.view())));
            differs && !add.is_some_and(|add| mentions(add, field))
        })
    };
    add.into_iter().chain(members.set.iter().filter(is_to_set)).map(request).collect()
}
