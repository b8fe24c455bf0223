//! The half of the sandbox that knows the platform: behaviour that routes and shapes cannot tell.
//!
//! Plain reads and writes of these resources still go through the generic half, which calls the hooks here.

mod analytics;
pub mod audit;
pub mod clients;
pub mod conversations;
mod datatables;
mod groups;
mod handlers;
pub mod links;
pub mod notifications;
pub mod presence;
mod queues;
pub mod recordings;
mod roles;
mod samples;
pub mod scim;
mod search;
mod skills;
pub mod usage;
mod users;

use serde_json::{Value, json};

pub use self::datatables::import;
pub use self::handlers::{Handler, handler, job_work};
pub use self::samples::{sample_id, sample_param};
use crate::call::Call;
use crate::error::{Answer, ApiError};
use crate::routes::same_route;
use crate::store::{Address, Org};
use crate::value::ValueExt;

pub const USERS: &str = "/api/v2/users";
pub const GROUPS: &str = "/api/v2/groups";
pub const QUEUES: &str = "/api/v2/routing/queues";
pub const SKILLS: &str = "/api/v2/routing/skills";
pub const LANGUAGES: &str = "/api/v2/routing/languages";
pub const WRAPUP_CODES: &str = "/api/v2/routing/wrapupcodes";
pub const DIVISIONS: &str = "/api/v2/authorization/divisions";
pub const ROLES: &str = "/api/v2/authorization/roles";
pub const CLIENTS: &str = "/api/v2/oauth/clients";
pub const PRESENCES: &str = "/api/v2/presencedefinitions";
pub const DATATABLES: &str = "/api/v2/flows/datatables";
pub const CONVERSATIONS: &str = "/api/v2/conversations";
pub const ORGANIZATION: &str = "/api/v2/organizations/me";

/// The collections whose objects belong to a division, by the name that the platform has for their type.
const DIVIDED: [(&str, &str); 5] =
    [("USER", USERS), ("QUEUE", QUEUES), ("DATATABLES", DATATABLES), ("WRAPUPCODE", WRAPUP_CODES), ("SKILL", SKILLS)];

/// Whether a new org has objects under this template, whether or not its create is linked.
pub fn is_seeded(template: &str) -> bool {
    [USERS, GROUPS, QUEUES, SKILLS, LANGUAGES, WRAPUP_CODES, DIVISIONS, ROLES, CLIENTS, DATATABLES, CONVERSATIONS]
        .iter()
        .any(|seeded| same_route(seeded, template))
}

/// Fields that the description requires, and that have a plain default.
pub fn is_optional(operation: &str, field: &str) -> bool {
    (operation, field) == ("postUsers", "divisionId")
}

/// The id of the oldest object: the home division, or the first administrator.
pub fn first_id(org: &Org, collection: &str) -> String {
    let objects = org.collection(collection);
    objects.all().first().map(|first| objects.id(*first).to_owned()).unwrap_or_default()
}

fn organization(org: &Org) -> Value {
    org.get(&Address::document(ORGANIZATION).collection, "").unwrap_or_default()
}

/// The id, name and link of an object.
pub fn reference(org: &Org, collection: &str, id: &str) -> Value {
    let mut reference = json!({ "id": id, "selfUri": Address::new(collection, id).path() });
    reference.merge(json!({ "name": org.get(collection, id).unwrap_or_default()["name"] }));
    reference
}

/// Refuses a body that names an object which does not exist.
fn check_reference(org: &Org, collection: &str, id: &str) -> Answer<()> {
    if org.collection(collection).contains(id) {
        return Ok(());
    }
    Err(ApiError::bad_request(format!("There is no object with the id \"{id}\" in {collection}.")))
}

/// A reference is kept as it was written: an id, or an object that has one.
fn id_of(reference: &Value) -> &str {
    reference.as_str().unwrap_or(reference["id"].text())
}

/// Checks and completes an object that is about to be created or changed.
pub fn complete(call: &mut Call<'_>, address: &Address, object: &mut Value) -> Answer<()> {
    if DIVIDED.iter().any(|(_, collection)| *collection == address.collection) && !object["division"].is_null() {
        let division = id_of(&object["division"]).to_owned();
        if division != "*" {
            check_reference(call.org(), DIVISIONS, &division)?;
        }
        object.set("division", division);
    }
    match address.collection.as_str() {
        USERS => users::complete(call.org(), object),
        CLIENTS => clients::complete(call, object),
        DATATABLES => datatables::complete(call, address, object),
        _ => Ok(()),
    }
}

/// Adds to an object what is worked out from the rest of the org.
pub fn present(call: &Call<'_>, address: &Address, object: &mut Value) {
    if let Some(division) = object["division"].as_str().filter(|id| call.org().collection(DIVISIONS).contains(id)) {
        object.set("division", reference(call.org(), DIVISIONS, division));
    }
    match address.collection.as_str() {
        USERS => users::present(call, object),
        QUEUES => queues::present(call, object),
        GROUPS => groups::present(call, object),
        ROLES => object.set("userCount", links::holders(call.org(), links::ROLE_LINKS, &address.id).len()),
        CLIENTS => clients::present(call, object),
        DATATABLES => datatables::present(call, object),
        CONVERSATIONS => *object = conversations::Conversation::read(object).live(call.org()),
        _ => {}
    }
}

/// Refuses a delete that the platform would, and otherwise removes the links to the object.
pub fn before_delete(call: &mut Call<'_>, address: &Address) -> Answer<()> {
    match address.collection.as_str() {
        DIVISIONS => roles::check_division_is_empty(call, &address.id)?,
        CLIENTS => call.state.sessions.revoke(|caller| caller.client == address.id),
        _ => {}
    }
    links::forget(&mut call.state.org, address);
    Ok(())
}
