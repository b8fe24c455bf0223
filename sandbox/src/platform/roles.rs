//! Roles, the grants that give them to a subject in a division, and divisions.

use serde_json::{Value, json};

use super::links::{self, ROLE_LINKS};
use super::{CLIENTS, DIVIDED, DIVISIONS, GROUPS, ROLES, USERS, check_reference, first_id, reference, users};
use crate::auth::permissions;
use crate::call::Call;
use crate::error::{Answer, ApiError};
use crate::generic::{objects, page};
use crate::store::{Address, Org, Position};
use crate::value::ValueExt;

const SUBJECTS: [(&str, &str); 3] = [(USERS, "PC_USER"), (GROUPS, "PC_GROUP"), (CLIENTS, "PC_OAUTH_CLIENT")];
/// As a division's id, this means all of them.
const EVERYWHERE: &str = "*";

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Add,
    Remove,
    Replace,
}

pub fn grant(role: &str, division: &str) -> Value {
    json!({ "id": role, "divisionId": division })
}

pub fn list(call: &mut Call<'_>) -> Answer {
    let (roles, wanted) = (call.org().collection(ROLES), call.query_list("permission"));
    let gives_one = |position: &Position| {
        let held = permissions::of_role(&roles.read(*position));
        wanted.is_empty() || wanted.iter().any(|name| permissions::allows(&held, name))
    };
    objects::list_among(call, ROLES, &roles.all().iter().copied().filter(gives_one).collect::<Vec<_>>())
}

pub fn authorization(org: &Org, subject: &Value) -> Value {
    let mut roles: Vec<Value> = Vec::new();
    for (_, grant) in permissions::grants(org, subject) {
        links::upsert(&mut roles, reference(org, ROLES, grant["id"].text()));
    }
    json!({ "roles": roles, "permissions": permissions::of_subject(org, subject) })
}

fn find_subject(org: &Org, id: &str) -> Answer<(Address, Value)> {
    let found =
        SUBJECTS.iter().find_map(|(collection, _)| Some((Address::new(collection, id), org.get(collection, id)?)));
    found.ok_or_else(|| ApiError::not_found(&format!("/api/v2/authorization/subjects/{id}")))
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
    check_grants(call.org(), grants)?;
    let subjects = subjects.iter().map(|id| find_subject(call.org(), id)).collect::<Answer<Vec<_>>>()?;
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

pub fn home_division(call: &mut Call<'_>) -> Answer {
    call.org().require(DIVISIONS, &first_id(call.org(), DIVISIONS))
}

pub fn move_to_division(call: &mut Call<'_>) -> Answer {
    let kind = call.argument(1);
    let Some((_, collection)) = DIVIDED.iter().find(|(name, _)| name.eq_ignore_ascii_case(&kind)) else {
        let known = DIVIDED.map(|(name, _)| name).join(", ");
        return Err(ApiError::bad_request(format!("The sandbox can move only these types of object: {known}.")));
    };
    let objects = call.body.texts().iter().map(|id| call.org().require(collection, id)).collect::<Answer<Vec<_>>>()?;
    for mut object in objects {
        object.set("division", call.argument(0));
        call.save(&Address::new(collection, object["id"].text()), &object);
    }
    Ok(Value::Null)
}

pub fn check_division_is_empty(call: &Call<'_>, id: &str) -> Answer<()> {
    if id == first_id(call.org(), DIVISIONS) {
        return Err(ApiError::bad_request("The home division cannot be deleted."));
    }
    let is_in_it = |object: Value| object["division"] == id && object["state"] != "deleted";
    match DIVIDED.iter().find(|(_, collection)| call.org().collection(collection).values().any(is_in_it)) {
        Some((_, collection)) if call.flag("force") != Some(true) => {
            Err(ApiError::conflict(format!("The division still has objects in {collection}. Move them first.")))
        }
        _ => Ok(()),
    }
}
