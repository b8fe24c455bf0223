//! Roles, and the grants that give them to a subject in a division.

use std::collections::BTreeMap;

use http::{Method, StatusCode};
use serde_json::{Value, json};

use super::divisions::EVERYWHERE;
use super::links::{self, ROLE_LINKS};
use super::permissions;
use super::users;
use crate::call::Call;
use crate::collections::{CLIENTS, DIVISIONS, GROUPS, ROLES, USERS, check_reference, find, first_id, reference};
use crate::error::{Answer, ApiError};
use crate::generic::page;
use crate::store::{Address, Org, Position};
use crate::value::ValueExt;

const SUBJECTS: [(&str, &str); 3] = [(USERS, "PC_USER"), (GROUPS, "PC_GROUP"), (CLIENTS, "PC_OAUTH_CLIENT")];
/// On a built-in role: the fields as they were at first.
pub const DEFAULTS: &str = "sandbox:defaults";

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Add,
    Remove,
    Replace,
}

pub fn grant(role: &str, division: &str) -> Value {
    json!({ "id": role, "divisionId": division })
}

pub fn gives_wanted_permission(call: &Call<'_>, _: &str, role: &Value) -> bool {
    let wanted = call.query_list("permission");
    wanted.is_empty() || wanted.iter().any(|name| permissions::allows(&permissions::of_role(role), name))
}

pub fn show(call: &Call<'_>, address: &Address, role: &mut Value) {
    role.set("userCount", links::holders(call.org(), ROLE_LINKS, &address.id).len());
}

/// `*` among a policy's actions becomes every action that its entity has.
pub fn expand_wildcards(call: &mut Call<'_>, old: &Value, role: &mut Value) -> Answer<()> {
    for policy in role.get_mut("permissionPolicies").and_then(Value::as_array_mut).into_iter().flatten() {
        if policy["actionSet"].items().iter().any(|action| action == "*")
            && !old["permissionPolicies"].items().contains(policy)
        {
            let entity = format!("{}:{}:", policy["domain"].text(), policy["entityName"].text());
            let actions: Vec<&str> =
                call.routes.permissions().iter().filter_map(|name| name.strip_prefix(&entity)).collect();
            if !actions.is_empty() {
                policy.set("actionSet", actions);
            }
        }
    }
    Ok(())
}

/// Every permission that an operation names, by domain and entity.
pub fn catalogue(call: &mut Call<'_>) -> Answer {
    let mut domains: BTreeMap<&str, BTreeMap<&str, Vec<Value>>> = BTreeMap::new();
    let wanted = call.query_list("query");
    let is_wanted = |name: &&String| {
        wanted.is_empty() || wanted.iter().any(|part| *name == part || name.starts_with(&format!("{part}:")))
    };
    for name in call.routes.permissions().iter().filter(is_wanted) {
        if let [domain, entity, action] = name.split(':').collect::<Vec<_>>()[..] {
            let permission = json!({ "domain": domain, "entityType": entity, "action": action, "label": name });
            domains.entry(domain).or_default().entry(entity).or_default().push(permission);
        }
    }
    let show =
        |(domain, entities)| json!({ "id": domain, "name": domain, "domain": domain, "permissionMap": entities });
    page::of_items(call, domains.into_iter().map(show).collect())
}

/// Puts back the policies of the built-in roles that the body names by `id` or `defaultRoleId`.
pub fn reset_defaults(call: &mut Call<'_>) -> Answer {
    let is_named = |role: &Value| {
        let names = |given: &Value| ["id", "defaultRoleId"].iter().any(|key| given[key] == role[key]);
        role[DEFAULTS].is_object() && call.body.items().iter().any(names)
    };
    let mut roles: Vec<Value> = call.org().collection(ROLES).values().filter(is_named).collect();
    for role in &mut roles {
        role.merge(role[DEFAULTS].clone());
        call.save(&Address::new(ROLES, role["id"].text()), role);
    }
    page::of_items(call, roles)
}

pub fn authorization(org: &Org, subject: &Value) -> Value {
    let mut roles: Vec<Value> = Vec::new();
    for (_, grant) in permissions::grants(org, subject) {
        links::upsert(&mut roles, reference(org, ROLES, grant["id"].text()));
    }
    json!({ "roles": roles, "permissions": permissions::of_subject(org, subject) })
}

fn find_subject(org: &Org, id: &str) -> Answer<(Address, Value)> {
    let found = SUBJECTS.iter().find_map(|(collection, _)| find(org, collection, id));
    found.ok_or_else(|| ApiError::not_found(&format!("/api/v2/authorization/subjects/{id}")))
}

/// Where the operation has `subjectType`, a subject of any other type is not found. It defaults to a user.
fn check_subject_type(call: &Call<'_>, subject: &Address) -> Answer<()> {
    let given = call.query("subjectType").unwrap_or("PC_USER");
    let actual = SUBJECTS.iter().find(|(collection, _)| *collection == subject.collection).map_or("", |(_, kind)| kind);
    if call.operation.param("subjectType").is_none() || given == actual || given == "UNKNOWN" {
        return Ok(());
    }
    let message = format!("There is no {given} with the id \"{}\". Send subjectType={actual}.", subject.id);
    Err(ApiError::new(StatusCode::NOT_FOUND, "not.found", message))
}

pub fn of_user(call: &mut Call<'_>) -> Answer {
    Ok(authorization(call.org(), &find_subject(call.org(), &call.argument(0))?.1))
}

pub fn replace_of_user(call: &mut Call<'_>) -> Answer {
    let home = first_id(call.org(), DIVISIONS);
    let grants: Vec<Value> = call.body.texts().iter().map(|role| grant(role, &home)).collect();
    change(call, &[call.argument(0)], &grants, Change::Replace)?;
    of_user(call)
}

/// Checks every subject, role and division before it changes any.
fn change(call: &mut Call<'_>, subjects: &[String], grants: &[Value], change: Change) -> Answer {
    // Removing one grant of a deleted role succeeds, where removing it in bulk fails.
    if !call.is(Method::DELETE) {
        check_grants(call.org(), grants).map_err(|error| ApiError::invalid("bad.role.divisions", error.message))?;
    }
    let subjects = subjects.iter().map(|id| find_subject(call.org(), id)).collect::<Answer<Vec<_>>>()?;
    subjects.iter().try_for_each(|(address, _)| check_subject_type(call, address))?;
    for (address, _) in subjects {
        links::edit(call, &address, ROLE_LINKS, |held| {
            held.retain(|grant| change == Change::Add || grants.contains(grant) == (change == Change::Replace));
            for grant in grants.iter().filter(|_| change != Change::Remove) {
                if !held.contains(grant) {
                    held.push(grant.clone());
                }
            }
        })?;
    }
    Ok(Value::Null)
}

pub fn check_grants(org: &Org, grants: &[Value]) -> Answer<()> {
    grants.iter().try_for_each(|grant| {
        check_reference(org, ROLES, grant["id"].text())?;
        match grant["divisionId"].text() {
            EVERYWHERE => Ok(()),
            division => check_reference(org, DIVISIONS, division),
        }
    })
}

/// Grants from a list of `{roleId, divisionId}`.
pub fn grants_in(pairs: &Value) -> Vec<Value> {
    pairs.items().iter().map(|pair| grant(pair["roleId"].text(), pair["divisionId"].text())).collect()
}

pub fn change_in_bulk(call: &mut Call<'_>, how: Change) -> Answer {
    change(call, &[call.argument(0)], &grants_in(&call.body["grants"]), how)
}

pub fn change_one(call: &mut Call<'_>, how: Change) -> Answer {
    change(call, &[call.argument(0)], &[grant(&call.argument(2), &call.argument(1))], how)
}

pub fn grant_to_many(call: &mut Call<'_>) -> Answer {
    let grants: Vec<Value> =
        call.body["divisionIds"].texts().iter().map(|division| grant(&call.argument(0), division)).collect();
    change(call, &call.body["subjectIds"].texts(), &grants, Change::Add)
}

/// Adds the role in the home division, or removes it from every division.
pub fn change_users(call: &mut Call<'_>, adds: bool) -> Answer {
    let (role, ids) = (call.argument(0), call.body.texts());
    users::check_all(call, &ids)?;
    if adds {
        change(call, &ids, &[grant(&role, &first_id(call.org(), DIVISIONS))], Change::Add)?;
    }
    for id in ids.iter().filter(|_| !adds) {
        links::edit(call, &users::address(id), ROLE_LINKS, |held| held.retain(|grant| grant["id"] != *role))?;
    }
    Ok(ids.into())
}

/// Only those who hold the role themselves, and not through a group.
pub fn users(call: &mut Call<'_>) -> Answer {
    let users = call.org().collection(USERS);
    page::of_positions(
        call,
        links::holders(call.org(), ROLE_LINKS, &call.argument(0)),
        |position| json!({ "id": users.id(position), "selfUri": users::address(users.id(position)).path() }),
    )
}

pub fn subject_grants(call: &mut Call<'_>) -> Answer {
    let (org, role) = (call.org(), call.argument(0));
    let holders =
        SUBJECTS.map(|(collection, kind)| (collection, kind, org.collection(collection).having(ROLE_LINKS, &role)));
    let all = holders
        .iter()
        .flat_map(|(collection, kind, positions)| positions.iter().map(move |at| (*collection, *kind, *at)));
    let show = |(collection, kind, position): (&str, &str, Position)| {
        let subject = org.collection(collection).read(position);
        let grants = subject[ROLE_LINKS].items().iter().filter(|grant| grant["id"] == *role);
        let divisions: Vec<Value> = grants.map(|grant| reference(org, DIVISIONS, grant["divisionId"].text())).collect();
        json!({ "id": subject["id"], "name": subject["name"], "type": kind, "divisions": divisions })
    };
    let total = holders.iter().map(|(.., positions)| positions.len()).sum();
    page::of(call, total, |range| all.skip(range.start).take(range.len()).map(show).collect())
}

/// A grant that comes through a group has the group's id as its `subjectId`.
pub fn subject(call: &mut Call<'_>) -> Answer {
    let org = call.org();
    let subject = match call.arguments().next() {
        Some((_, id)) => find_subject(org, id)?.1,
        None => permissions::subject(org, &call.caller),
    };
    let show = |(holder, grant): (String, Value)| {
        let role = org.get(ROLES, grant["id"].text()).unwrap_or_default();
        let policy = |policy: &Value| json!({ "domain": policy["domain"], "entityName": policy["entityName"], "actions": policy["actionSet"] });
        let policies: Vec<Value> = role["permissionPolicies"].items().iter().map(policy).collect();
        let division = grant["divisionId"].text();
        json!({
            "subjectId": holder,
            "division": org.get(DIVISIONS, division).unwrap_or_else(|| json!({ "id": division, "description": "" })),
            "role": { "id": role["id"], "name": role["name"], "description": role["description"], "policies": policies },
        })
    };
    let grants: Vec<Value> = permissions::grants(org, &subject).into_iter().map(show).collect();
    Ok(json!({ "id": subject["id"], "name": subject["name"], "grants": grants }))
}
