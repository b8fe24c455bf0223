//! Licences, which follow from what a user's roles permit.

use serde_json::{Value, json};

use super::{permissions, users};
use crate::call::Call;
use crate::collections::USERS;
use crate::error::Answer;
use crate::generic::page;
use crate::store::{Org, Position};

/// Dearest first, each with its description and a permission that needs it.
const LICENCES: [(&str, &str, &str); 4] = [
    ("cloudCX3", "CX 3", "wfm:schedule:edit"),
    ("cloudCX2", "CX 2", "recording:recording:view"),
    ("cloudCX1", "CX 1", "routing:queue:join"),
    ("collaborate", "Collaborate", "directory:user:view"),
];

fn definition((id, description, permission): (&str, &str, &str)) -> Value {
    json!({ "id": id, "description": description, "permissions": { "ids": [permission] } })
}

fn of_user(org: &Org, user: &Value) -> Option<Value> {
    let held = permissions::of_subject(org, user);
    LICENCES.into_iter().find(|(.., permission)| permissions::allows(&held, permission)).map(definition)
}

pub fn definitions(_: &mut Call<'_>) -> Answer {
    Ok(LICENCES.into_iter().map(definition).collect())
}

pub fn list(call: &mut Call<'_>) -> Answer {
    let users = call.org().collection(USERS);
    let deleted = users.having("state", "deleted");
    let kept: Vec<Position> = users.all().iter().copied().filter(|user| deleted.binary_search(user).is_err()).collect();
    page::of_positions(call, &kept, |position| {
        let licence = of_user(call.org(), &users.read(position)).map(|mut licence| licence["id"].take());
        json!({ "id": users.id(position), "licenses": Vec::from_iter(licence) })
    })
}

pub fn read(call: &mut Call<'_>) -> Answer {
    let user = users::require(call, &call.argument(0))?;
    Ok(json!({ "id": user["id"], "licenses": Vec::from_iter(of_user(call.org(), &user)) }))
}
