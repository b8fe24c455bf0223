//! The seeded org, and the file that keeps it.

use std::fs;

use cordboard_sandbox::{Sandbox, SandboxError};
use serde_json::{Value, json};

use crate::api::{Api, docs, options, registry};

#[tokio::test]
async fn a_seed_gives_the_same_org_of_exactly_the_size_asked_for() {
    let users = async |seed, users| {
        let api = Api::with(|options| (options.seed, options.users) = (seed, users));
        api.ok("getUsers", json!({ "state": "any", "pageSize": 500, "expand": ["skills"] })).await
    };
    let first = users(7, 250).await;
    assert_eq!([&first["total"], &first["pageSize"], &first["pageCount"]], [250, 100, 3]);
    assert_eq!(first, users(7, 250).await);
    assert_ne!(first, users(8, 250).await);
    assert_eq!(users(7, 0).await["total"], 0);
}

#[tokio::test]
async fn the_data_file_keeps_every_answered_write_for_one_sandbox_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = Some(folder.path().join("org.json"));
    let first = Api::with(|options| options.data = path.clone());
    let (user, queue) = (first.new_user("kim").await, first.id_of("getRoutingQueues", "Sales").await);
    first.ok("postRoutingQueueMembers", json!({ "queueId": queue, "body": [{ "id": user }] })).await;
    let rival = Sandbox::new(registry(), options(|options| options.data = path.clone()));
    assert!(matches!(rival, Err(SandboxError::InUse { .. })), "{rival:?}");
    drop(first);

    let second = Api::with(|options| options.data = path.clone());
    assert!(second.listed("getRoutingQueueMembers", json!({ "queueId": queue }), "id").await.contains(&user));
    assert_ne!(second.new_user("lee").await, user);
    // A folder in the file's place makes every save fail.
    fs::remove_file(path.as_ref().unwrap()).unwrap();
    fs::create_dir(path.as_ref().unwrap()).unwrap();
    let unsaved = second.call("postRoutingSkills", json!({ "body": { "name": "New" } })).await;
    assert!(unsaved.status == 500 && unsaved.body["message"].as_str().unwrap().contains("data file"), "{unsaved:?}");
}

#[test]
fn a_file_that_cannot_be_read_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("org.json");
    let open = || Sandbox::new(registry(), options(|options| options.data = Some(path.clone())));
    open().unwrap();
    let good = fs::read_to_string(&path).unwrap();
    let cases = [
        (good[..good.len() - 9].to_owned(), "is damaged"),
        (good.replacen("\"version\":1", "\"version\":2", 1), "has format version 2"),
        ("{\"name\":\"my notes\"}".to_owned(), "is not a sandbox's"),
        (String::new(), "is empty"),
    ];
    for (text, problem) in cases {
        fs::write(&path, &text).unwrap();
        let refusal = open().unwrap_err().to_string();
        assert!(refusal.contains(problem), "{refusal}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    fs::write(&path, format!("\u{feff}{good}\r\n")).unwrap();
    open().unwrap();
}

/// The file was written by Cordboard at commit 3bd686a, whose sandbox took values that are now refused.
#[tokio::test]
async fn a_file_from_a_more_lenient_sandbox_opens_whole() {
    let written = include_str!("../data/org-version-1.json");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("org.json");
    fs::write(&path, written).unwrap();
    let api = Api::with(|options| options.data = Some(path.clone()));
    let [before, after] =
        [written, &fs::read_to_string(&path).unwrap()].map(|text| serde_json::from_str::<Value>(text).unwrap());
    for (collection, objects) in before["collections"].as_object().unwrap() {
        assert_eq!(
            after["collections"][collection].as_array().unwrap()[..objects.as_array().unwrap().len()],
            objects.as_array().unwrap()[..]
        );
    }

    assert_eq!(api.list("users?state=deleted", "name").await, ["Kim"]);
    assert_eq!(api.get(&api.existing("users", "Ana Ribeiro").await.at("/profileskills")).await, json!(["Chess"]));
    assert_eq!(api.get(&api.existing("E/sites", "Old").await.at("/numberplans")).await[0]["name"], "Own");
    assert_eq!(api.get(&api.existing("integrations", "Old").await.at("/config/current")).await["notes"], "Ours");
    assert_eq!(api.existing("architect/prompts", "Old").await.body["resources"][0]["ttsString"], "Hello");
    assert_eq!(api.get("routing/settings").await["resetAgentScoreOnPresenceChange"], true);
    assert_eq!(api.list("scripts/published", "id").await.len(), 3);
    for collection in ["routing/queues", "E/sites", "architect/schedules", "quality/forms/evaluations"] {
        let object = api.existing(collection, "Old").await;
        assert_eq!(api.edit(&object.route, json!({ "name": "New" })).await["name"], "New");
    }
}

#[tokio::test]
async fn a_list_of_prompts_ends_at_ten_thousand_unless_it_is_filtered_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("org.json");
    let mut org: Value = serde_json::from_str(include_str!("../data/org-version-1.json")).unwrap();
    let prompt = |number: u32| json!([number.to_string(), { "id": number.to_string(), "name": format!("p{number}") }]);
    org["collections"]["/api/v2/architect/prompts"] = (0..=10_000).map(prompt).collect();
    fs::write(&path, org.to_string()).unwrap();
    let api = Api::with(|options| options.data = Some(path.clone()));
    assert_eq!(api.get("architect/prompts").await["total"], 10_000);
    assert_eq!(api.get("architect/prompts?name=p*").await["total"], 10_001);
}

#[test]
fn the_list_of_collections_has_those_that_keep_objects() {
    let collections = Api::new().sandbox.collections();
    let has = |route: &str| collections.contains(&format!("/api/v2/{route}"));
    let kept = ["users", "scripts", "flows/datatables/{datatableId}/rows", "webdeployments/configurations"];
    assert_eq!(kept.map(has), [true; 4]);
    assert_eq!(["users/search", "license/users", "routing/settings"].map(has), [false; 3]);
    let docs = docs();
    let count = collections.iter().filter(|route| route.starts_with("/api/")).count();
    assert!(docs.contains(&format!("{count} collections")), "docs/sandbox.md should count {count} collections");
}
