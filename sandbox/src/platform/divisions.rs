//! Divisions, and the objects that belong to one.

use http::Method;
use serde_json::Value;

use crate::call::Call;
use crate::collections::*;
use crate::error::{Answer, ApiError, bad_request, conflict};
use crate::store::{Address, Org};
use crate::value::ValueExt;

/// The collections whose objects can be moved to a division, by the platform's name for their type.
const MOVABLE: [(&str, &str); 24] = [
    ("BUSINESSUNIT", "/api/v2/workforcemanagement/businessunits"),
    ("CALLROUTE", IVRS),
    ("CAMPAIGN", CAMPAIGNS),
    ("CONTACTLIST", CONTACT_LISTS),
    ("DATATABLES", DATATABLES),
    ("DNCLIST", DNC_LISTS),
    ("EMAILCAMPAIGN", "/api/v2/outbound/messagingcampaigns"),
    ("EMERGENCYGROUPS", EMERGENCY_GROUPS),
    ("EXTENSIONPOOL", EXTENSION_POOLS),
    ("FLOW", FLOWS),
    ("FLOWMILESTONE", MILESTONES),
    ("FLOWOUTCOME", OUTCOMES),
    ("LIBRARY", LIBRARIES),
    ("MANAGEMENTUNIT", "/api/v2/workforcemanagement/managementunits"),
    ("MESSAGINGCAMPAIGN", "/api/v2/outbound/messagingcampaigns"),
    ("QUEUE", QUEUES),
    ("ROUTINGSCHEDULEGROUPS", SCHEDULE_GROUPS),
    ("ROUTINGSCHEDULES", SCHEDULES),
    ("SCRIPT", SCRIPTS),
    ("SKILLGROUP", SKILL_GROUPS),
    ("TEAM", TEAMS),
    ("USER", USERS),
    ("WORKBIN", "/api/v2/taskmanagement/workbins"),
    ("WORKTYPE", "/api/v2/taskmanagement/worktypes"),
];

/// As a division's id, this means all of them.
pub const EVERYWHERE: &str = "*";

/// The collections whose objects belong to a division.
fn divided() -> impl Iterator<Item = &'static str> {
    MOVABLE.into_iter().map(|(_, collection)| collection).chain([WRAPUP_CODES, SKILLS])
}

/// Checks the division of an object that is being saved, and keeps it as an id. A PUT that names none means Home.
pub fn place(call: &Call<'_>, address: &Address, object: &mut Value) -> Answer<()> {
    if !divided().any(|collection| collection == address.collection) {
        return Ok(());
    }
    let takes_division = call.operation.body().is_some_and(|body| body.shape.property("division").is_some());
    if call.is(Method::PUT) && takes_division && call.body["division"].is_null() {
        object.set("division", "");
    }
    if address.collection == SKILLS
        && let Some(id) = object.remove("divisionId")
    {
        object.set("division", id);
    }
    check(call.org(), object)
}

/// Refuses an unknown division.
pub fn check(org: &Org, object: &mut Value) -> Answer<()> {
    let division = match id_of(&object["division"]) {
        _ if object["division"].is_null() => return Ok(()),
        "" => first_id(org, DIVISIONS),
        EVERYWHERE => EVERYWHERE.to_owned(),
        id => check_reference(org, DIVISIONS, id).map(|()| id.to_owned())?,
    };
    object.set("division", division);
    Ok(())
}

pub fn show(org: &Org, object: &mut Value) {
    if let Some(division) = object["division"].as_str().filter(|id| org.collection(DIVISIONS).contains(id)) {
        object.set("division", reference(org, DIVISIONS, division));
    }
}

pub fn home(call: &mut Call<'_>) -> Answer {
    call.org().require(DIVISIONS, &first_id(call.org(), DIVISIONS))
}

pub fn move_objects(call: &mut Call<'_>) -> Answer {
    let kind = call.argument(1);
    let Some((_, collection)) = MOVABLE.iter().find(|(name, _)| name.eq_ignore_ascii_case(&kind)) else {
        let known = MOVABLE.map(|(name, _)| name).join(", ");
        return Err(ApiError::invalid("invalid.value", format!("objectType must be one of {known}.")));
    };
    let objects = call.body.texts().iter().map(|id| call.org().require(collection, id)).collect::<Answer<Vec<_>>>()?;
    for mut object in objects {
        object.set("division", call.argument(0));
        call.save(&Address::new(collection, object["id"].text()), &object);
    }
    Ok(Value::Null)
}

pub fn check_is_empty(call: &Call<'_>, address: &Address, _: &Value) -> Answer<()> {
    let (org, refusal) = (call.org(), bad_request("precondition.failure"));
    refusal.when(address.id == first_id(org, DIVISIONS), "The home division cannot be deleted.")?;
    match divided().find(|collection| live(org, collection).any(|object| id_of(&object["division"]) == address.id)) {
        Some(collection) if call.flag("force") != Some(true) => {
            Err(refusal.error(format!("The division still has objects in {collection}. Move them first.")))
        }
        _ => Ok(()),
    }
}

pub fn keep_for_restore(call: &mut Call<'_>, address: &Address, division: &Value) {
    call.state.org.put(DELETED_DIVISIONS, &address.id, division);
}

/// Brings a deleted division back under its old id, with the name and description of the body.
pub fn restore(call: &mut Call<'_>) -> Answer {
    let address = Address::new(DIVISIONS, &call.argument(0));
    let exists = call.org().collection(DIVISIONS).contains(&address.id);
    conflict("resource.already.exists").when(exists, "The division is not deleted.")?;
    let mut division =
        call.org().get(DELETED_DIVISIONS, &address.id).ok_or_else(|| ApiError::not_found(&address.path()))?;
    for key in ["name", "description"].into_iter().filter(|key| call.body[key].is_string()) {
        division.copy(key, &call.body);
    }
    call.hooks.before_save(call, &address, &Value::Null, &mut division)?;
    call.state.org.remove(&Address::new(DELETED_DIVISIONS, &address.id));
    call.save(&address, &division);
    Ok(division)
}
