//! Applies the table of rules to the generic half's reads and writes.

use std::borrow::Cow;

use cordboard_registry::Effect;
use http::Method;
use serde_json::{Value, json};

use super::rule::Rule;
use super::{datatables, divisions, flow_transfers, handlers, links, references, rules};
use crate::call::{Call, Hooks, JobHandler};
use crate::collections::{BUILT_IN, id_of, is_deleted};
use crate::error::{Answer, ApiError, ErrorCode, bad_request, conflict};
use crate::generic::{edit, page};
use crate::job_output::JobOutput;
use crate::store::{Address, Org, Position};
use crate::value::ValueExt;

pub struct Platform;

impl Hooks for Platform {
    fn id_field(&self, collection: &str) -> Option<&'static str> {
        rules::of(collection).find_map(|rule| if let Rule::IdFrom(field) = rule { Some(field) } else { None })
    }

    fn stale_version(&self, address: &Address) -> ErrorCode {
        let code = |rule| if let Rule::StaleVersion(code) = rule { Some(code) } else { None };
        rules::of(&address.collection).find_map(code).unwrap_or(conflict("request.conflict"))
    }

    fn before_save(&self, call: &mut Call<'_>, address: &Address, old: &Value, new: &mut Value) -> Answer<()> {
        divisions::place(call, address, new)?;
        rules::of(&address.collection).try_for_each(|rule| apply_to_write(call, rule, address, old, new))
    }

    fn after_save(&self, call: &mut Call<'_>, address: &Address, old: &Value, new: &Value) {
        for rule in rules::of(&address.collection) {
            if let Rule::AfterSave(run) = rule {
                run(call, address, old, new);
            }
        }
    }

    fn present(&self, call: &Call<'_>, address: &Address, object: &mut Value) {
        divisions::show(call.org(), object);
        let asks = |param, word: &str| call.query_list(param).iter().any(|given| given.eq_ignore_ascii_case(word));
        let is_read = call.operation.effect == Effect::Read;
        for rule in rules::of(&address.collection) {
            match rule {
                Rule::Refers(path, target) | Rule::Uses(path, target, _) => {
                    references::show(call.org(), path, target, object)
                }
                Rule::Defaults(json) => {
                    fill(object, serde_json::from_str(json).expect("the table's defaults are JSON"))
                }
                Rule::NotListed(fields) if call.lists(address) => hide(call, object, fields),
                Rule::ListedWith(fields, param, word) if call.lists(address) && !asks(param, word) => {
                    hide(call, object, fields)
                }
                Rule::ReadWith(fields, param, word) if is_read && !asks(param, word) => hide(call, object, fields),
                Rule::Show(show) => show(call, address, object),
                _ => {}
            }
        }
    }

    fn listed<'a>(&self, call: &'a Call<'_>, collection: &str) -> Cow<'a, [Position]> {
        let mut listed = Cow::Borrowed(call.org().collection(collection).all());
        rules::of(collection).for_each(|rule| apply_to_list(call, rule, collection, &mut listed));
        listed
    }

    fn delete(&self, call: &mut Call<'_>, address: &Address) -> Answer {
        let object = call.org().require(&address.collection, &address.id)?;
        check_delete(call, address, &object)?;
        links::forget(&mut call.state.org, address);
        let mark = rules::of(&address.collection).find_map(|rule| match rule {
            Rule::SoftDelete => Some(json!({ "state": "deleted" })),
            Rule::Gone(_) => Some(json!({ "deleted": true })),
            Rule::DeleteSets(field) => Some(json!({ field: true })),
            _ => None,
        });
        if let Some(mark) = mark {
            let mut marked = object.clone();
            marked.merge(mark);
            call.save(address, &marked);
            call.state.org.remove_nested(address);
        } else {
            call.delete(address);
        }
        for rule in rules::of(&address.collection) {
            if let Rule::AfterDelete(run) = rule {
                run(call, address, &object);
            }
        }
        Ok(object)
    }

    fn job_handler(&self, operation: &str) -> Option<JobHandler> {
        handlers::job_handler(operation)
    }

    fn run_upload(&self, call: &mut Call<'_>, job: &Address, request: &Value, file: &[u8]) -> Option<JobOutput> {
        datatables::import(call, job, request, file).or_else(|| flow_transfers::import(call, job, file))
    }
}

fn apply_to_write(call: &mut Call<'_>, rule: Rule, address: &Address, old: &Value, new: &mut Value) -> Answer<()> {
    let is_create = old.is_null();
    let mut restore = |fields: &[&str]| fields.iter().for_each(|field| new.copy(field, old));
    match rule {
        Rule::Ignored(fields) => restore(fields),
        Rule::IgnoredOnCreate(fields) if is_create => restore(fields),
        Rule::Fixed(fields) if !is_create => restore(fields),
        Rule::KeptIfOmitted(fields) if !is_create => {
            fields.iter().filter(|field| call.body[field].is_null()).for_each(|field| new.copy(field, old));
        }
        Rule::RefusesChange(fields, code) if !is_create => {
            if let Some(field) = fields.iter().find(|field| is_change(&old[field], &call.body[field])) {
                return Err(code.error(format!("{field} cannot change once the object exists.")));
            }
            restore(fields);
        }
        Rule::ChangesOnly(fields) if !is_create => {
            let written = std::mem::replace(new, old.clone());
            fields.iter().chain(&edit::STAMPED).for_each(|field| new.copy(field, &written));
        }
        Rule::Unique(fields, code) => check_unique(call.org(), address, fields, code, old, new)?,
        Rule::Unordered(path) => new.update(path, &mut |set| {
            set.as_array_mut().into_iter().for_each(|items| items.sort_by(|left, right| id_of(left).cmp(id_of(right))));
        }),
        Rule::Refers(path, target) | Rule::Uses(path, target, _) => {
            references::check(call.org(), path, target, old, new)?
        }
        Rule::NoCreateIf(field, value, code) if is_create && has(new, field, value) => {
            return Err(code.error(format!("A new object cannot have {field} set to {value}.")));
        }
        Rule::ReadOnlyIf(field, value, code) if has(old, field, value) => return Err(read_only(code, address)),
        Rule::BeforeSave(run) => run(call, old, new)?,
        _ => {}
    }
    Ok(())
}

fn has(object: &Value, field: &str, value: &str) -> bool {
    object[field].plain().eq_ignore_ascii_case(value)
}

/// False and an empty list are no change to a field that was never set.
fn is_change(held: &Value, given: &Value) -> bool {
    let is_unset = *given == false || given.as_array().is_some_and(Vec::is_empty);
    !(given.is_null() || given == held || (held.is_null() && is_unset))
}

fn read_only(code: ErrorCode, address: &Address) -> ApiError {
    code.error(format!("{} belongs to the platform, and can be neither changed nor deleted.", address.path()))
}

fn check_unique(
    org: &Org,
    address: &Address,
    fields: &[&str],
    code: ErrorCode,
    old: &Value,
    new: &Value,
) -> Answer<()> {
    let key = |object: &Value| fields.iter().map(|field| object[field].text().to_lowercase()).collect::<Vec<_>>();
    let (objects, wanted) = (org.collection(&address.collection), key(new));
    if wanted == key(old) || wanted.iter().all(String::is_empty) {
        return Ok(());
    }
    let candidates = if fields.contains(&"name") { objects.having("name", new["name"].text()) } else { objects.all() };
    if !candidates
        .iter()
        .map(|position| objects.read(*position))
        .any(|other| !is_deleted(&other) && key(&other) == wanted)
    {
        return Ok(());
    }
    let parts: Vec<String> = fields.iter().map(|field| format!("{field} {}", new[field])).collect();
    Err(code.error(format!("The {} is already in use.", parts.join(" with the "))))
}

fn check_delete(call: &Call<'_>, address: &Address, object: &Value) -> Answer<()> {
    for rule in rules::of(&address.collection) {
        match rule {
            Rule::ReadOnlyIf(field, value, code) if has(object, field, value) => return Err(read_only(code, address)),
            Rule::NoDeleteIf(field, values, code) if values.iter().any(|value| has(object, field, value)) => {
                return Err(code.error(format!("It cannot be deleted while {field} is {}.", object[field])));
            }
            Rule::BeforeDelete(check) => check(call, address, object)?,
            _ => {}
        }
    }
    bad_request("general.bad.request").when(object[BUILT_IN] == true, "It is built in, and cannot be deleted.")?;
    let in_use = references::referrers(call.org(), address, true).into_iter().find_map(|user| {
        let name = user.object["name"].as_str().map(|name| format!("\"{name}\" at ")).unwrap_or_default();
        Some(user.blocks?.error(format!("It cannot be deleted while it is used by {name}{}.", user.address.path())))
    });
    in_use.map_or(Ok(()), Err)
}

/// Refuses a path that names a deleted object, except in a get of the object itself where the platform serves that.
pub fn check_not_deleted(call: &Call<'_>, address: &Address) -> Answer<()> {
    let is_deleted = || call.org().get(&address.collection, &address.id).is_some_and(|object| is_deleted(&object));
    let is_own_get = call.is(Method::GET) && call.request.segments.last() == Some(&address.id);
    for rule in rules::of(&address.collection) {
        match rule {
            Rule::SoftDelete if !is_own_get && is_deleted() => return Err(ApiError::not_found(&address.path())),
            Rule::Gone(code) if !(call.is(Method::GET) && call.flag("deleted") == Some(true)) && is_deleted() => {
                return Err(code.error(format!("{} has been deleted.", address.path())));
            }
            _ => {}
        }
    }
    Ok(())
}

fn apply_to_list(call: &Call<'_>, rule: Rule, collection: &str, listed: &mut Cow<'_, [Position]>) {
    let objects = call.org().collection(collection);
    let mut keep = |is_kept: &dyn Fn(Position) -> bool| listed.to_mut().retain(|position| is_kept(*position));
    // Looking at the text first spares parsing every object of a long list.
    let field = |position, key: &str| match objects.text(position).contains(key) {
        true => objects.read(position)[key].take(),
        false => Value::Null,
    };
    // Whoever names an object by its id gets it, on whichever side of a split it is.
    let side = |param| call.flag(param).or(call.query("id").is_none().then_some(false));
    match rule {
        Rule::SoftDelete if !call.options.faults.list_deleted => {
            let deleted = objects.having("state", "deleted");
            if !deleted.is_empty() {
                keep(&|position| deleted.binary_search(&position).is_err());
            }
        }
        Rule::Gone(_) if call.flag("deleted") != Some(true) => keep(&|position| field(position, "deleted") != true),
        Rule::Filter(param, path) if call.query(param).is_some() => {
            let wanted = call.query_list(param);
            keep(&|position| {
                let held: Vec<String> = objects.read(position).select(path).into_iter().map(Value::plain).collect();
                let is_held = |want: &String| held.iter().any(|value| value.eq_ignore_ascii_case(want));
                wanted.iter().any(|want| is_held(want) || (held.is_empty() && want.eq_ignore_ascii_case("false")))
            });
        }
        Rule::Split(key) => {
            if let Some(side) = side(key) {
                keep(&|position| (field(position, key) == true) == side);
            }
        }
        Rule::SplitByPresence(param, key) => {
            if let Some(side) = side(param) {
                keep(&|position| field(position, key).text().is_empty() != side);
            }
        }
        Rule::ListedIf(is_listed) => keep(&|position| is_listed(call, collection, &objects.read(position))),
        Rule::ListsAtMost(most) if call.query("name").is_none() && listed.len() > most => {
            listed.to_mut().truncate(most)
        }
        _ => {}
    }
}

/// Adds the defaults that the object lacks, at any depth.
fn fill(object: &mut Value, defaults: Value) {
    match (object, defaults) {
        (Value::Object(members), Value::Object(defaults)) => {
            defaults.into_iter().for_each(|(key, default)| fill(members.entry(key).or_insert(Value::Null), default));
        }
        (absent @ Value::Null, default) => *absent = default,
        _ => {}
    }
}

/// A list that the reply's model requires is left empty, so that no example takes its place.
fn hide(call: &Call<'_>, object: &mut Value, fields: &[&str]) {
    for field in fields {
        let is_required = || page::item_shape(&call.operation).property(field).is_some_and(|field| field.required);
        if object.remove(field).is_some_and(|hidden| hidden.is_array()) && is_required() {
            object.set(field, json!([]));
        }
    }
}
