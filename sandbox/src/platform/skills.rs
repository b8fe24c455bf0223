//! A user's routing skills and languages, which behave alike.

use http::Method;
use serde_json::{Value, json};

use super::links::{self, LANGUAGE_LINKS, SKILL_LINKS};
use super::users;
use crate::call::Call;
use crate::collections::{LANGUAGES, SKILLS, check_reference, reference};
use crate::error::{Answer, ApiError};
use crate::generic::page;
use crate::store::Org;
use crate::value::ValueExt;

const MOST_AT_ONCE: usize = 50;

#[derive(Clone, Copy)]
pub struct Ability {
    list: &'static str,
    collection: &'static str,
    link_field: &'static str,
}

pub const SKILL: Ability = Ability { list: SKILL_LINKS, collection: SKILLS, link_field: "skillUri" };
pub const LANGUAGE: Ability = Ability { list: LANGUAGE_LINKS, collection: LANGUAGES, link_field: "languageUri" };

pub fn of_user(org: &Org, user: &Value, ability: Ability) -> Vec<Value> {
    user[ability.list].items().iter().map(|link| show(org, link, ability)).collect()
}

fn show(org: &Org, link: &Value, ability: Ability) -> Value {
    let mut shown = reference(org, ability.collection, link["id"].text());
    let uri = shown.remove("selfUri");
    shown.merge(json!({ "proficiency": link["proficiency"], "state": "active", ability.link_field: uri }));
    shown
}

pub fn list(call: &mut Call<'_>, ability: Ability) -> Answer {
    page::of_items(call, of_user(call.org(), &users::require(call, &call.argument(0))?, ability))
}

/// The proficiency is rounded to one decimal.
fn checked_link(call: &Call<'_>, ability: Ability, id: &str, body: &Value) -> Answer {
    check_reference(call.org(), ability.collection, id)?;
    let proficiency = body["proficiency"].as_f64().filter(|proficiency| (0.0..=5.0).contains(proficiency));
    let proficiency =
        proficiency.ok_or_else(|| ApiError::invalid("invalid.value", "proficiency must be from 0 to 5."))?;
    Ok(json!({ "id": id, "proficiency": (proficiency * 10.0).round() / 10.0 }))
}

/// A POST adds the one in its body. A PUT or PATCH changes the one in its path.
pub fn set_one(call: &mut Call<'_>, ability: Ability) -> Answer {
    let user = users::address(users::require(call, &call.argument(0))?["id"].text());
    let id = match call.operation.method.clone().unwrap_or_default() {
        Method::POST => call.body["id"].plain(),
        _ => links::require(call, &user, ability.list, &call.argument(1))?["id"].plain(),
    };
    let link = checked_link(call, ability, &id, &call.body)?;
    links::edit(call, &user, ability.list, |links| links::upsert(links, link.clone()))?;
    Ok(show(call.org(), &link, ability))
}

/// A PATCH adds to what the user has. A PUT replaces it all.
pub fn set_many(call: &mut Call<'_>, ability: Ability) -> Answer {
    let user = users::address(users::require(call, &call.argument(0))?["id"].text());
    if call.body.items().len() > MOST_AT_ONCE {
        return Err(ApiError::bad_request(format!("At most {MOST_AT_ONCE} can be sent in one call.")));
    }
    let given = call.body.items().iter().map(|body| checked_link(call, ability, body["id"].text(), body));
    let (given, replaces) = (given.collect::<Answer<Vec<_>>>()?, call.operation.method == Some(Method::PUT));
    links::edit(call, &user, ability.list, |links| {
        links.retain(|_| !replaces);
        given.into_iter().for_each(|link| links::upsert(links, link));
    })?;
    list(call, ability)
}

pub fn remove(call: &mut Call<'_>, ability: Ability) -> Answer {
    links::remove(call, &users::address(&call.argument(0)), ability.list, &call.argument(1))
}
