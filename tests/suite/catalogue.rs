//! What must hold of every generated operation.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cordboard::registry::{Auth, Descriptor, Effect, Lifecycle, Place};
use cordboard::{Params, Registry};
use http::Method;
use serde_json::Value;

/// Without the tasks and the handlers that this suite links.
fn all() -> Vec<Arc<Descriptor>> {
    Registry::linked().unwrap().all().into_iter().filter(|operation| !operation.has_logic()).collect()
}

fn get(name: &str) -> Arc<Descriptor> {
    Registry::linked().unwrap().get(name).unwrap()
}

fn count(is_counted: impl Fn(&Descriptor) -> bool) -> usize {
    all().iter().filter(|operation| is_counted(operation)).count()
}

#[test]
fn holds_every_operation_of_the_description() {
    assert_eq!(all().len(), 3457);
    assert_eq!(count(|operation| operation.lifecycle == Lifecycle::Retired), 101);
    assert_eq!(count(|operation| operation.lifecycle == Lifecycle::Preview), 176);
    assert_eq!(count(|operation| operation.auth == Auth::None), 33);
    assert_eq!(count(|operation| operation.auth == Auth::Guest), 12);
    assert_eq!(all().iter().map(|operation| operation.origin.clone()).collect::<BTreeSet<_>>().len(), 85);
}

#[test]
fn every_operation_of_2021_resolves() {
    let registry = Registry::linked().unwrap();
    let names: BTreeSet<&str> = include_str!("operations-2021.txt").lines().collect();
    assert_eq!(names.len(), 1510);
    assert_eq!(names.into_iter().filter(|name| registry.get(name).is_err()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn parameters_answer_to_their_names_of_2021() {
    for (operation, former, key) in [
        ("deleteRoutingSmsPhonenumber", "addressId", "phoneNumberId"),
        ("getRoutingSmsPhonenumber", "addressId", "phoneNumberId"),
        ("getGamificationProfile", "performanceProfileId", "profileId"),
        ("putGamificationProfile", "performanceProfileId", "profileId"),
        ("getUserRoles", "userId", "subjectId"),
        ("putUserRoles", "userId", "subjectId"),
        ("postTelephonySiptracesDownload", "sIPSearchPublicRequest", "body"),
        ("getRoutingQueues", "sortBy", "sortBy"),
    ] {
        assert_eq!(get(operation).param(former).map(|param| param.key.as_str()), Some(key), "{operation}");
    }
}

#[test]
fn names_that_differ_only_in_case_are_different_operations() {
    assert_eq!(get("getPresenceDefinitions").path, "/api/v2/presence/definitions");
    assert_eq!(get("getPresencedefinitions").path, "/api/v2/presencedefinitions");
    assert_eq!(get("getPresenceDefinitions0").name, "getPresenceDefinitions");
}

#[test]
fn every_schema_is_self_contained() {
    for operation in all() {
        for schema in [Some(Registry::linked().unwrap().input_schema(&operation)), operation.output_schema()]
            .into_iter()
            .flatten()
        {
            let definitions = schema.view().member("definitions").and_then(|found| found.members()).unwrap_or_default();
            for reference in schema.text().split("\"$ref\":\"").skip(1) {
                let name = reference.split('"').next().unwrap().strip_prefix("#/definitions/").unwrap();
                assert!(definitions.iter().any(|(key, _)| key == name), "{} lacks {name}", operation.name);
            }
            assert!(!schema.text().contains(r"\\_"), "{} has a pattern that JavaScript refuses", operation.name);
        }
    }
}

#[test]
fn a_duration_is_one_text() {
    let schema: Value = Registry::linked().unwrap().input_schema(&get("postOutboundCampaignrules")).decode().unwrap();
    assert_eq!(schema["definitions"]["CampaignRuleParameters"]["properties"]["forDuration"]["type"], "string");
}

#[test]
fn effects_go_by_what_happens_to_the_data() {
    for (name, effect, resend_safe) in [
        ("getUsers", Effect::Read, true),
        ("postUsersSearch", Effect::Read, true),
        ("postAnalyticsConversationsDetailsJobs", Effect::Read, false),
        ("postNotificationsChannels", Effect::Read, false),
        ("putRoutingQueue", Effect::Write, false),
        ("postOutboundContactlistClear", Effect::Delete, false),
        ("deleteUser", Effect::Delete, false),
    ] {
        assert_eq!((name, get(name).effect, get(name).resend_safe), (name, effect, resend_safe));
    }
    assert_eq!(get("postRoutingQueueMembers").effect_of(&Params::new().with("delete", true)), Effect::Delete);
    assert_eq!(get("postRoutingQueueMembers").effect_of(&Params::new().with("delete", false)), Effect::Write);
    assert_eq!(get("getRecordingSettings").effect_of(&Params::new().with("createDefault", true)), Effect::Write);
    assert_eq!(count(|operation| operation.resend_safe && operation.effect != Effect::Read), 0);
}

#[test]
fn every_route_that_metadata_names_exists() {
    let registry = Registry::linked().unwrap();
    for operation in all() {
        let polls = operation.job.iter().flat_map(|job| [Some(&job.poll), job.results.as_ref()]).flatten();
        let lookups = operation.params.iter().filter_map(|param| param.lookup.as_ref());
        let lists = lookups.map(|lookup| (if lookup.search { Method::POST } else { Method::GET }, &lookup.route));
        for (method, route) in polls.map(|route| (Method::GET, route)).chain(lists) {
            let found = registry.at_route(&method, route).unwrap_or_else(|| panic!("{}: {route}", operation.name));
            assert_eq!(found.effect, Effect::Read, "{}: {route}", operation.name);
        }
    }
}

#[test]
fn only_these_take_a_paging_parameter_and_have_no_style() {
    let reasons = BTreeMap::from([
        ("getChatsRoomMessages", "`after` is a date"),
        ("getChatsThreadMessages", "`after` is a date"),
        ("getChatsUserMessages", "`after` is a date"),
        ("getConversationsChatMessages", "`after` is a message id"),
        ("getWebchatGuestConversationMessages", "`after` is a message id"),
        ("getIntegration", "it is no list"),
        ("patchIntegration", "it is no list"),
        ("getOrganizationsLimitsNamespaces", "its reply is described as empty"),
        ("postOrgauthorizationTrusteesAudits", "its reply is described as empty"),
        ("postOrgauthorizationTrustorAudits", "its reply is described as empty"),
        ("postIntegrationsSpeechNuanceNuanceIntegrationIdBotsJobs", "it starts a job"),
        ("postTaskmanagementWorkitemsQueryJobs", "it starts a job"),
    ]);
    let takes_one = |operation: &Descriptor| {
        let in_query = |name: &&str| operation.param(name).is_some_and(|param| param.place == Place::Query);
        let in_body = |name: &&str| operation.body().is_some_and(|body| body.shape.property(name).is_some());
        ["pageNumber", "startIndex", "cursor", "after", "nextPage", "q64", "paging"]
            .iter()
            .any(|name| in_query(name) || in_body(name))
    };
    let unstyled: Vec<String> = all()
        .iter()
        .filter(|operation| takes_one(operation) && operation.paging.is_none())
        .map(|operation| operation.name.clone())
        .collect();
    assert_eq!(unstyled, reasons.into_keys().collect::<Vec<_>>());
    assert_eq!(count(takes_one), 508);
    assert_eq!(count(|operation| operation.paging.is_some()), 496);
}
