//! The seeded org, and the file that keeps it.

use std::fs;

use cordboard_sandbox::{Sandbox, SandboxError};
use serde_json::json;

use crate::api::{Api, options, registry};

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
    drop(folder);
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
