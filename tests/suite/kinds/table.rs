//! What must hold of the table, and of the platform's declarations.

use std::collections::BTreeSet;

use cordboard::registry::{Descriptor, Fact, FieldPath, Kind, Role, Shape, ShapeKind, WriteRule, route_pattern};
use cordboard::{Json, Registry};
use cordboard_sandbox::{Options, Sandbox};
use http::Method;
use serde_json::Value;

use super::routes::{at, named_collections};

fn registry() -> Registry {
    Registry::linked().unwrap()
}

#[test]
fn every_named_collection_with_full_crud_is_a_kind() {
    let (routes, all) = (named_collections(), registry().kinds().all());
    assert_eq!(routes.len(), 142);
    for route in routes {
        let kind = all.iter().find(|kind| route_pattern(&kind.route) == route_pattern(&route)).expect(&route);
        for role in [Role::List, Role::Get, Role::Create, Role::Update, Role::Delete] {
            let operation = kind.operation(role).unwrap_or_else(|| panic!("{route}: {role:?}"));
            let (own, own_role) = registry().kinds().of_operation(operation).expect(&operation.name);
            assert_eq!((&own.name, own_role), (&kind.name, role));
        }
    }
}

#[test]
fn the_fixed_names_hold_and_every_name_is_kebab_case() {
    let fixed = "user:getUser group:getGroup team:getTeam role:getAuthorizationRole division:getAuthorizationDivision \
        location:getLocation queue:getRoutingQueue skill:getRoutingSkill language:getRoutingLanguage \
        wrapup-code:getRoutingWrapupcode schedule:getArchitectSchedule schedule-group:getArchitectSchedulegroup \
        ivr:getArchitectIvr site:getTelephonyProvidersEdgesSite phone:getTelephonyProvidersEdgesPhone \
        datatable:getFlowsDatatable flow:getFlow script:getScript data-action:getIntegrationsAction \
        conversation:getConversation";
    for (name, get) in fixed.split(' ').filter_map(|pair| pair.split_once(':')) {
        assert_eq!(registry().kinds().get(name).unwrap().get.as_ref().unwrap().name, get);
    }
    for kind in registry().kinds().all() {
        let is_word = |word: &str| {
            !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        };
        assert!(kind.name.split('-').all(is_word) && !kind.name.ends_with("-2"), "{}", kind.name);
    }
}

/// The text of every member with one of these keys, at any depth.
fn texts<'a>(value: &'a Value, keys: &[&str], is_wanted: bool, found: &mut Vec<&'a str>) {
    match value {
        Value::String(text) if is_wanted => found.push(text),
        Value::Array(items) => items.iter().for_each(|item| texts(item, keys, is_wanted, found)),
        Value::Object(members) => {
            members.iter().for_each(|(key, member)| texts(member, keys, keys.contains(&&**key), found))
        }
        _ => {}
    }
}

fn has_field(kind: &Kind, path: &str) -> bool {
    let bodies = [&kind.create, &kind.update].into_iter().flatten().filter_map(|write| Some(&write.body()?.shape));
    let path = FieldPath::parse(path);
    let is_free = |shape: &Shape| matches!(shape.kind, ShapeKind::Any | ShapeKind::Map(_));
    bodies.chain([&kind.shape]).any(|shape| is_free(shape) || path.shape(shape).is_some())
}

#[test]
fn every_declared_field_route_and_parameter_exists() {
    let field_keys = [
        "key",
        "nameField",
        "chosenId",
        "notInLists",
        "serverOwned",
        "rewritten",
        "sets",
        "liveState",
        "neverSend",
        "onlyIfChanged",
        "alone",
        "required",
        "keep",
        "fixed",
        "onlyChanges",
        "appendOnly",
        "secret",
        "shownOnce",
        "afterCreate",
        "field",
        "other",
        "read",
        "parent",
        "link",
    ];
    let mut wrong = Vec::new();
    for kind in registry().kinds().all() {
        let facts = serde_json::to_value(&kind.facts).unwrap();
        let (mut fields, mut calls, mut kinds) = (Vec::new(), Vec::new(), Vec::new());
        texts(&facts, &field_keys, false, &mut fields);
        texts(&facts, &["call", "restoredBy", "publishedBy"], false, &mut calls);
        texts(&facts, &["kind", "inUseBy", "deletesToo"], false, &mut kinds);
        wrong.extend(
            fields.into_iter().filter(|path| !has_field(&kind, path)).map(|path| format!("{} {path}", kind.name)),
        );
        wrong.extend(kinds.into_iter().filter(|name| registry().kinds().get(name).is_err()).map(str::to_owned));
        for call in calls {
            let mut words = call.split(' ');
            let (method, route) = (words.next().unwrap().parse().unwrap(), words.next().unwrap());
            // The type of object that a division takes is a placeholder's value, and so is a template's file name.
            let general = format!("{}/{{value}}", route.rsplit_once('/').unwrap().0);
            wrong.extend(
                (at(Method::clone(&method), route).or(at(method, &general)).is_none()).then(|| call.to_owned()),
            );
        }
        for listing in kind.listings.iter().chain(&kind.deleted_listings) {
            let takes = |key: &str| {
                let in_body = |list: &Descriptor| list.body()?.shape.property(key.strip_prefix("body.")?);
                listing.operation.as_ref().is_some_and(|list| list.param(key).is_some() || in_body(list).is_some())
            };
            wrong.extend(
                listing.query.iter().filter(|(key, _)| !takes(key)).map(|(key, _)| format!("{} ?{key}", kind.name)),
            );
        }
        let takes = |key: &str| [&kind.get, &kind.list].into_iter().flatten().any(|read| read.param(key).is_some());
        wrong.extend(
            kind.read_query.iter().filter(|(key, _)| !takes(key)).map(|(key, _)| format!("{} ?{key}", kind.name)),
        );
        for fact in &kind.facts {
            if let Fact::Part { route, .. }
            | Fact::MemberOf { list: route, .. }
            | Fact::Holds { list: route, .. }
            | Fact::GivenTo { list: route, .. } = fact
            {
                let route = &route.split('?').next().unwrap();
                let exists = [Method::GET, Method::POST].into_iter().any(|method| at(method, route).is_some());
                wrong.extend((!exists).then(|| (*route).to_owned()));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn the_sandbox_and_the_table_agree_on_which_collections_exist() {
    let sandbox = Sandbox::new(registry(), Options::default()).unwrap();
    let kept: BTreeSet<String> = sandbox.collections().iter().map(|route| route_pattern(route)).collect();
    let all = registry().kinds().all();
    let can_be_made = all.iter().filter(|kind| kind.create.is_some() && kind.get.is_some());
    let only_in_table: Vec<String> =
        can_be_made.map(|kind| route_pattern(&kind.route)).filter(|route| !kept.contains(route)).collect();
    assert_eq!(only_in_table, [""; 0]);

    // The sandbox also keeps jobs, which are no kind: it is enough that nothing there can be listed and edited.
    let can_be_edited = |route: &&String| {
        let item = format!("{route}/{{id}}");
        at(Method::GET, route).is_some() && at(Method::PUT, &item).or(at(Method::PATCH, &item)).is_some()
    };
    let is_job = |route: &&String| ["/jobs", "/imports"].iter().any(|ending| route.ends_with(ending));
    let only_in_sandbox =
        kept.iter().filter(can_be_edited).filter(|route| !is_job(route) && registry().kinds().at(route).is_none());
    assert_eq!(Vec::from_iter(only_in_sandbox), [""; 0]);
}

#[test]
fn a_kind_knows_what_the_server_owns_and_what_is_a_set() {
    let get = |name| registry().kinds().get(name).unwrap();
    let owned = |kind, field: &str| get(kind).is_server_owned(&field.into());
    assert!(owned("queue", "dateModified") && owned("queue", "memberCount") && owned("user", "version"));
    assert!(!owned("queue", "description") && !owned("user", "state") && !owned("email-domain", "id"));
    assert!(!owned("datatable-row", "version") && !owned("datatable-row", "id"));
    assert!(get("queue").is_set(&"bullseye.rings.2.memberGroups".into()));
    assert!(!get("queue").is_set(&"bullseye.rings".into()));
    let object = |text| Json::parse(text).unwrap();
    assert!(get("site").is_deleted(object(r#"{"state":"deleted"}"#).view()));
    assert!(!get("site").is_deleted(object(r#"{"state":"inactive"}"#).view()));
    assert_eq!(get("data-action").built_in(object(r#"{"id":"static_-_Get"}"#).view()), Some(false));
    assert_eq!(get("data-action").built_in(object(r#"{"id":"custom_-_1"}"#).view()), None);
    assert!(get("user").write_rules().any(|rule| *rule == WriteRule::Alone("state")));
}

#[test]
fn the_keys_read_before_and_inverse_feed_the_table() {
    let registry = registry();
    let read_before = |name| registry.kinds().read_before(&registry.get(name).unwrap());
    assert_eq!(read_before("patchIntegrationsAction").query, ["expand=contract", "includeConfig=true"]);
    assert_eq!(read_before("putFlowsDatatableRow").query, ["showbrief=false"]);
    let version =
        registry.kinds().of_operation(&registry.get("putLanguageunderstandingDomainVersion").unwrap()).unwrap().0;
    assert_eq!(version.read_query, [("includeUtterances".to_owned(), "true".to_owned())]);

    let memberships = registry.kinds().memberships(&registry.kinds().get("queue").unwrap());
    let members = memberships.iter().find(|membership| membership.members.noun == "member").unwrap();
    assert!(matches!(members.bulk.as_slice(), [Fact::Bulk { most: 100, .. }]));
    assert_eq!(memberships.len(), 2);
}
