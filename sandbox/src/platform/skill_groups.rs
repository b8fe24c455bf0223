//! Skill groups, whose members are the users of their divisions who meet their conditions.

use serde_json::{Value, json};

use super::divisions::EVERYWHERE;
use super::links::{self, LANGUAGE_LINKS, SKILL_LINKS};
use super::users;
use crate::call::Call;
use crate::collections::{
    DIVISIONS, LANGUAGES, SKILL_GROUPS, SKILLS, USERS, check_reference, id_of, is_deleted, reference,
};
use crate::error::{Answer, ApiError};
use crate::store::{Address, Org, Position};
use crate::value::ValueExt;

const MEMBER_DIVISIONS: &str = "sandbox:memberDivisions";
/// A condition's list of tests, the field in which a test has a name, what that names, and a user's links to it.
const TESTS: [(&str, &str, &str, &str); 2] = [
    ("routingSkillConditions", "routingSkill", SKILLS, SKILL_LINKS),
    ("languageSkillConditions", "languageSkill", LANGUAGES, LANGUAGE_LINKS),
];

fn id_by_name<'a>(org: &'a Org, collection: &str, name: &str) -> Option<&'a str> {
    let objects = org.collection(collection);
    let found = objects.having("name", name).iter().find(|position| !is_deleted(&objects.read(**position)));
    found.map(|position| objects.id(*position))
}

fn check_divisions(org: &Org, ids: &[String]) -> Answer<()> {
    ids.iter().filter(|id| *id != EVERYWHERE).try_for_each(|id| check_reference(org, DIVISIONS, id))
}

/// Conditions name skills and languages by name, not by id. Only a create takes `memberDivisions`.
pub fn before_save(call: &mut Call<'_>, old: &Value, group: &mut Value) -> Answer<()> {
    for (_, field, collection, _) in TESTS {
        let path = format!("skillConditions.**.{field}");
        let is_unknown = |name: &&Value| {
            !old.select(&path).contains(name) && id_by_name(call.org(), collection, name.text()).is_none()
        };
        if let Some(name) = group.select(&path).into_iter().find(is_unknown) {
            return Err(ApiError::bad_request(format!("{field}: there is no object named {name} in {collection}.")));
        }
    }
    if let Some(divisions) = group.remove("memberDivisions").filter(|_| old.is_null()) {
        check_divisions(call.org(), &divisions.texts())?;
        group.set(MEMBER_DIVISIONS, divisions);
    }
    Ok(())
}

pub fn show(call: &Call<'_>, _: &Address, group: &mut Value) {
    group.merge(json!({ "memberCount": members_of(call.org(), group).len(), "status": "Complete" }));
}

pub fn has_member(org: &Org, group: &Value, user: &Value) -> bool {
    let is_users = |division: &Value| division == EVERYWHERE || division == id_of(&user["division"]);
    user["state"] == "active"
        && group[MEMBER_DIVISIONS].items().iter().any(is_users)
        && !group["skillConditions"].items().is_empty()
        && meets_all(org, &group["skillConditions"], user)
}

pub fn members_of(org: &Org, group: &Value) -> Vec<Position> {
    if group[MEMBER_DIVISIONS].items().is_empty() {
        return Vec::new();
    }
    let users = org.collection(USERS);
    users.all().iter().copied().filter(|position| has_member(org, group, &users.read(*position))).collect()
}

fn meets_all(org: &Org, conditions: &Value, user: &Value) -> bool {
    conditions.items().iter().all(|condition| {
        let mut outcomes = TESTS.iter().flat_map(|(list, field, collection, held)| {
            condition[list].items().iter().map(move |test| {
                let link = id_by_name(org, collection, test[field].text()).and_then(|id| links::find(user, held, id));
                link.is_some_and(|link| compares(link, test)) && meets_all(org, &test["childConditions"], user)
            })
        });
        match condition["operation"].text() {
            "Or" => outcomes.any(|holds| holds),
            "Not" => !outcomes.any(|holds| holds),
            _ => outcomes.all(|holds| holds),
        }
    })
}

fn compares(link: &Value, test: &Value) -> bool {
    let (held, wanted) = (link["proficiency"].as_f64(), test["proficiency"].as_f64());
    match test["comparator"].text() {
        "EqualTo" => held == wanted,
        "NotEqualTo" => held != wanted,
        "LessThan" => held < wanted,
        "LessThanOrEqualTo" => held <= wanted,
        "GreaterThan" => held > wanted,
        _ => held >= wanted,
    }
}

pub fn members(call: &mut Call<'_>) -> Answer {
    users::page_of_references(call, &members_of(call.org(), &call.org().require(SKILL_GROUPS, &call.argument(0))?))
}

pub fn divisions(call: &mut Call<'_>) -> Answer {
    let ids = call.org().require(SKILL_GROUPS, &call.argument(0))?[MEMBER_DIVISIONS].texts();
    Ok(json!({ "entities": ids.iter().map(|id| reference(call.org(), DIVISIONS, id)).collect::<Value>() }))
}

pub fn change_divisions(call: &mut Call<'_>) -> Answer {
    let (added, removed) = (call.body["addDivisionIds"].texts(), call.body["removeDivisionIds"].texts());
    check_divisions(call.org(), &added)?;
    links::edit(call, &Address::new(SKILL_GROUPS, &call.argument(0)), MEMBER_DIVISIONS, |held| {
        held.retain(|id| !removed.iter().chain(&added).any(|changed| id == changed));
        held.extend(added.iter().map(|id| Value::from(id.as_str())));
    })?;
    Ok(Value::Null)
}
