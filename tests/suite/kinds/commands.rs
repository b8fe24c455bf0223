//! `kinds` and `get`, and a list that ends short of its total.

use cordboard::{Client, Connection, Credentials, Registry};
use cordboard_sandbox::{ACCESS_TOKEN, Options, Sandbox};
use serde_json::{Value, json};

use crate::support::{Answer, Platform, Shell, entities};

#[tokio::test]
async fn kinds_lists_each_with_its_operations() {
    let all = Shell::new().run("kinds --json").await.exits(0).json();
    let kind = |name: &str| all.as_array().unwrap().iter().find(|kind| kind["name"] == name).unwrap();
    let user = json!({
        "name": "user", "areas": ["users"], "key": ["email"], "list": "getUsers", "get": "getUser", "create": "postUsers",
        "update": "patchUser", "delete": "deleteUser", "snapshot": true, "promote": true,
    });
    assert_eq!(*kind("user"), user);
    assert_eq!((&kind("flow")["key"], &kind("language")["update"]), (&json!(["type", "name"]), &Value::Null));
    assert_eq!(kind("conversation")["snapshot"], false);
    Shell::new().run("kinds queues").await.exits(2).says("did you mean queue");
}

#[tokio::test]
async fn get_finds_an_object_by_key_name_or_id_and_reads_it_whole() {
    let (_sandbox, url) = Shell::sandbox("--users 120").await;
    let shell = Shell::signing_in_at(&url, "sandbox", "sandbox");
    let ana = shell.run("get user ANA.ribeiro@example.com").await.exits(0).json();
    assert!(!ana["skills"].as_array().unwrap().is_empty());
    for name in ["Ana␣Ribeiro", "email:ana.ribeiro@example.com", ana["id"].as_str().unwrap()] {
        assert_eq!(shell.run(&format!("get user {name}")).await.exits(0).json(), ana);
    }
    assert_eq!(shell.run("get user -o jsonl").await.exits(0).json_lines().len(), 120);
    assert_eq!(shell.run("get queue support --jq .name").await.exits(0).json(), "Support");
    shell.run("get queue Supp").await.exits(2).says("the nearest are Support");

    let rows = shell.run("get datatable-row --in Stores").await.exits(0).json();
    assert!(rows[0].as_object().unwrap().len() > 1);
    let row = shell.run(&format!("get datatable-row {} --in Stores", rows[0]["key"].as_str().unwrap())).await.exits(0);
    assert_eq!(row.json(), rows[0]);
}

#[tokio::test]
async fn the_sandbox_takes_every_list_that_needs_no_parent() {
    let registry = Registry::linked().unwrap();
    let sandbox = Sandbox::new(registry.clone(), Options::default()).unwrap();
    let connection = Connection::at("http://localhost", Credentials::access_token(ACCESS_TOKEN));
    let client = Client::builder(connection).with_transport(sandbox.service()).build().unwrap();
    let mut failures = Vec::new();
    for kind in registry.kinds().all().iter().filter(|kind| kind.has_names() && kind.scope.is_empty()) {
        failures
            .extend(client.objects(&kind.name, &[]).all().await.err().map(|error| format!("{}: {error}", kind.name)));
    }
    assert_eq!(failures, [""; 0]);
}

#[tokio::test]
async fn get_joins_a_kinds_lists_and_leaves_out_what_is_deleted() {
    let platform = Platform::new(|seen| {
        let sites = match seen.query("managed") {
            Some(_) => json!([{"id": "a"}, {"id": "managed"}]),
            None => json!([{"id": "a"}, {"id": "gone", "state": "deleted"}]),
        };
        Answer::json(json!({"entities": sites, "pageCount": 1}))
    });
    let sites = Shell::at(&platform).await.run("get site").await.exits(0).json();
    assert_eq!(sites, json!([{"id": "a"}, {"id": "managed"}]));
}

/// Says that it has 289, and ends at 250.
fn short_list() -> Platform {
    Platform::new(|seen| {
        let first = (seen.page() - 1) * 100;
        Answer::json(json!({"entities": entities(first..(first + 100).min(250)), "total": 289, "pageCount": 3}))
    })
}

#[tokio::test]
async fn a_list_that_ends_short_of_its_total_is_incomplete() {
    let shell = Shell::at(&short_list()).await;
    for line in ["call getUsers --all -o jsonl", "get user -o jsonl"] {
        let run = shell.run(line).await.exits(4).says("says that it has 289 items, and gave 250");
        assert_eq!(run.json_lines().len(), 250);
    }
    shell.run("call getUsers --all --limit 250").await.exits(0);
    shell.run("call getUsers pageNumber=2 --all").await.exits(0);
    shell
        .run("call getGroup groupId=name:Leads")
        .await
        .exits(2)
        .says("nothing matches, but getGroups says that it has 289");
}

#[tokio::test]
async fn a_total_that_is_known_to_be_rough_promises_nothing() {
    let shell = Shell::at(&short_list()).await;
    for line in ["call getQualityCalibrations calibratorId=u --all", "call getQualityEvaluationsQuery --all"] {
        assert_eq!(shell.run(line).await.exits(0).json().as_array().unwrap().len(), 250);
    }
}
