//! How many conversations a user can have at once. Without settings of their own, they have the org's.

use serde_json::{Value, json};

use crate::call::Call;
use crate::error::Answer;
use crate::store::Address;

const OF_ORG: &str = "/api/v2/routing/utilization";

pub fn of_user(id: &str) -> Address {
    Address::document(&format!("/api/v2/routing/users/{id}/utilization"))
}

pub fn defaults() -> Value {
    let medium = |capacity: u8, interrupting: &[&str]| json!({ "maximumCapacity": capacity, "interruptableMediaTypes": interrupting, "includeNonAcd": false });
    json!({ "utilization": {
        "call": medium(1, &[]), "callback": medium(1, &[]), "chat": medium(4, &[]), "message": medium(4, &[]),
        "email": medium(4, &["call", "callback", "chat", "message"]),
    } })
}

pub fn read(call: &mut Call<'_>) -> Answer {
    let of_org = || call.org().get(&Address::document(OF_ORG).collection, "").unwrap_or_else(defaults);
    Ok(call.target().unwrap_or_else(|_| of_org()))
}

pub fn replace(call: &mut Call<'_>) -> Answer {
    call.save(&call.address(), &call.body.clone());
    read(call)
}

pub fn reset(call: &mut Call<'_>) -> Answer {
    call.delete(&call.address());
    Ok(Value::Null)
}
