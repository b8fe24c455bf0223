//! The paths of the platform's collections, and references to their objects.

use serde_json::{Value, json};

use crate::error::{Answer, ApiError};
use crate::routes::same_route;
use crate::store::{Address, Org};
use crate::value::ValueExt;

pub const ACTIONS: &str = "/api/v2/integrations/actions";
pub const CAMPAIGNS: &str = "/api/v2/outbound/campaigns";
pub const CLIENTS: &str = "/api/v2/oauth/clients";
pub const CONTACT_LISTS: &str = "/api/v2/outbound/contactlists";
pub const CONVERSATIONS: &str = "/api/v2/conversations";
pub const CREDENTIALS: &str = "/api/v2/integrations/credentials";
pub const DATATABLES: &str = "/api/v2/flows/datatables";
pub const DELETED_DIVISIONS: &str = "/api/v2/authorization/divisions/deleted";
pub const DID_POOLS: &str = "/api/v2/telephony/providers/edges/didpools";
pub const DIVISIONS: &str = "/api/v2/authorization/divisions";
pub const DNC_LISTS: &str = "/api/v2/outbound/dnclists";
pub const EDGES: &str = "/api/v2/telephony/providers/edges";
pub const EDGE_GROUPS: &str = "/api/v2/telephony/providers/edges/edgegroups";
pub const EMAIL_DOMAINS: &str = "/api/v2/routing/email/domains";
pub const EMAIL_ROUTES: &str = "/api/v2/routing/email/domains/*/routes";
pub const EMERGENCY_GROUPS: &str = "/api/v2/architect/emergencygroups";
pub const EVALUATION_FORMS: &str = "/api/v2/quality/forms/evaluations";
pub const EXTENSION_POOLS: &str = "/api/v2/telephony/providers/edges/extensionpools";
pub const FLOWS: &str = "/api/v2/flows";
pub const GROUPS: &str = "/api/v2/groups";
pub const INTEGRATIONS: &str = "/api/v2/integrations";
pub const IVRS: &str = "/api/v2/architect/ivrs";
pub const KNOWLEDGE_BASES: &str = "/api/v2/knowledge/knowledgebases";
pub const LANGUAGES: &str = "/api/v2/routing/languages";
pub const LIBRARIES: &str = "/api/v2/responsemanagement/libraries";
pub const LOCATIONS: &str = "/api/v2/locations";
pub const MILESTONES: &str = "/api/v2/flows/milestones";
pub const ORGANIZATION: &str = "/api/v2/organizations/me";
pub const OUTCOMES: &str = "/api/v2/flows/outcomes";
pub const PHONES: &str = "/api/v2/telephony/providers/edges/phones";
pub const PHONE_BASES: &str = "/api/v2/telephony/providers/edges/phonebasesettings";
pub const POLICIES: &str = "/api/v2/recording/mediaretentionpolicies";
/// The older route, which users' presences refer to.
pub const PRESENCES: &str = "/api/v2/presencedefinitions";
pub const PRESENCE_DEFINITIONS: &str = "/api/v2/presence/definitions";
pub const PROMPTS: &str = "/api/v2/architect/prompts";
pub const PUBLISHED_EVALUATION_FORMS: &str = "/api/v2/quality/publishedforms/evaluations";
pub const PUBLISHED_SCRIPTS: &str = "/api/v2/scripts/published";
pub const PUBLISHED_SURVEY_FORMS: &str = "/api/v2/quality/publishedforms/surveys";
pub const QUEUES: &str = "/api/v2/routing/queues";
pub const RESPONSES: &str = "/api/v2/responsemanagement/responses";
pub const ROLES: &str = "/api/v2/authorization/roles";
pub const SCHEDULES: &str = "/api/v2/architect/schedules";
pub const SCHEDULE_GROUPS: &str = "/api/v2/architect/schedulegroups";
pub const SCRIPTS: &str = "/api/v2/scripts";
pub const SITES: &str = "/api/v2/telephony/providers/edges/sites";
pub const SKILLS: &str = "/api/v2/routing/skills";
pub const SKILL_GROUPS: &str = "/api/v2/routing/skillgroups";
pub const STATIONS: &str = "/api/v2/stations";
pub const SURVEY_FORMS: &str = "/api/v2/quality/forms/surveys";
pub const TEAMS: &str = "/api/v2/teams";
pub const TRUNKS: &str = "/api/v2/telephony/providers/edges/trunks";
pub const TRUNK_BASES: &str = "/api/v2/telephony/providers/edges/trunkbasesettings";
pub const USERS: &str = "/api/v2/users";
pub const UTILIZATION_LABELS: &str = "/api/v2/routing/utilization/labels";
pub const WEB_CONFIGURATIONS: &str = "/api/v2/webdeployments/configurations";
pub const WRAPUP_CODES: &str = "/api/v2/routing/wrapupcodes";

/// True on an object that every org has, and that cannot be deleted.
pub const BUILT_IN: &str = "sandbox:builtIn";

/// The collections that the org fills itself, whether or not a create is linked.
const SEEDED: [&str; 18] = [
    USERS,
    GROUPS,
    QUEUES,
    SKILLS,
    LANGUAGES,
    WRAPUP_CODES,
    DIVISIONS,
    DELETED_DIVISIONS,
    ROLES,
    CLIENTS,
    DATATABLES,
    CONVERSATIONS,
    SCRIPTS,
    PUBLISHED_SCRIPTS,
    PUBLISHED_EVALUATION_FORMS,
    PUBLISHED_SURVEY_FORMS,
    STATIONS,
    TRUNKS,
];

pub fn is_seeded(template: &str) -> bool {
    SEEDED.iter().any(|seeded| same_route(seeded, template))
}

/// In the pattern, `*` is any one segment, and a final `**` is any number of them.
pub fn matches(pattern: &str, collection: &str) -> bool {
    if !pattern.contains('*') {
        return pattern == collection;
    }
    let mut segments = collection.split('/');
    for key in pattern.split('/') {
        if key == "**" {
            return true;
        }
        if !segments.next().is_some_and(|segment| key == "*" || key == segment) {
            return false;
        }
    }
    segments.next().is_none()
}

/// The paths of the org's collections that match a pattern.
pub fn matching<'a>(org: &'a Org, pattern: &'a str) -> Vec<&'a str> {
    if !pattern.contains('*') {
        return vec![pattern];
    }
    org.collections().map(|(path, _)| path).filter(|path| matches(pattern, path)).collect()
}

/// Whether the object is deleted, though still served.
pub fn is_deleted(object: &Value) -> bool {
    object["state"] == "deleted" || object["deleted"] == true
}

/// The objects of a collection that are not deleted.
pub fn live<'a>(org: &'a Org, collection: &str) -> impl Iterator<Item = Value> + use<'a> {
    org.collection(collection).values().filter(|object| !is_deleted(object))
}

/// The object with this id in any collection that matches the pattern, unless it is deleted.
pub fn find(org: &Org, pattern: &str, id: &str) -> Option<(Address, Value)> {
    let found = |path| Some((Address::new(path, id), org.get(path, id).filter(|object| !is_deleted(object))?));
    matching(org, pattern).into_iter().find_map(found)
}

/// The id of the oldest object: the home division, or the first administrator.
pub fn first_id(org: &Org, collection: &str) -> String {
    let objects = org.collection(collection);
    objects.all().first().map(|first| objects.id(*first).to_owned()).unwrap_or_default()
}

pub fn organization(org: &Org) -> Value {
    org.get(&Address::document(ORGANIZATION).collection, "").unwrap_or_default()
}

/// The id, name and link of an object.
pub fn reference(org: &Org, collection: &str, id: &str) -> Value {
    let mut reference = json!({ "id": id, "selfUri": Address::new(collection, id).path() });
    reference.merge(json!({ "name": org.get(collection, id).unwrap_or_default()["name"] }));
    reference
}

/// Refuses a body that names an object which does not exist.
pub fn check_reference(org: &Org, collection: &str, id: &str) -> Answer<()> {
    let refuse = || ApiError::bad_request(format!("There is no object with the id \"{id}\" in {collection}."));
    find(org, collection, id).map(drop).ok_or_else(refuse)
}

/// A reference is an id, or an object that has one.
pub fn id_of(reference: &Value) -> &str {
    reference.as_str().unwrap_or(reference["id"].text())
}

/// The ids of the references at a path of [`ValueExt::select`].
pub fn ids_at<'a>(object: &'a Value, path: &str) -> Vec<&'a str> {
    object.select(path).into_iter().map(id_of).filter(|id| !id.is_empty()).collect()
}
