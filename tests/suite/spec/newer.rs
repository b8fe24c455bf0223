//! What a kept description adds to every command.

use serde_json::{Value, json};

use super::{description, model, synced};
use crate::support::{Answer, Platform, Shell, assert_has, entities};

#[tokio::test]
async fn describe_shows_the_vendors_help() {
    let shell = synced(Shell::new()).await;
    let text = shell.run("describe patchUser").await.exits(0).stdout;
    for help in ["Whom.", "What they are called at work.", "body.hatSize", "Round the head."] {
        assert_has(&text, help);
    }
    let user = shell.run("describe getUser --json").await.json();
    assert_eq!(user["description"], "Fetches somebody. [2J");
    assert_eq!(user["input"]["properties"]["userId"]["description"], "Whom.");
    let fields = &user["output"]["definitions"]["User"]["properties"];
    assert_eq!((&fields["title"]["description"], &fields["hatSize"]["type"]), (&json!("A rank."), &json!("integer")));
    let other = shell.run("describe getUsersMe --json").await.json();
    assert_eq!(other["output"]["definitions"]["User"]["properties"]["title"]["description"], "A rank.");
}

#[tokio::test]
async fn a_linked_operation_takes_newer_parameters_values_and_fields() {
    let platform = Platform::always(json!({}));
    let shell = Shell::at(&platform).await;
    let get = "call getUser userId=u mood=true expand=hats expand=skills --strict";
    shell.run(get).await.exits(2);
    let shell = synced(shell).await;
    shell.run(get).await.exits(0);
    let body = r#"{"version":1,"addresses":[{"mediaType":"PIGEON"},{"mediaType":"PHONE"}]}"#;
    shell.run(&format!("call patchUser userId=u --body {body} body.hatSize=7 --strict")).await.exits(0);
    assert_eq!(platform.lines()[0], "GET /api/v2/users/u?expand=hats&expand=skills&mood=true");
    assert_eq!(platform.seen()[1].json()["hatSize"], 7);
}

#[tokio::test]
async fn a_newer_body_keeps_all_that_the_linked_one_knew() {
    fn assert_within(old: &Value, new: &Value, path: &str) {
        match old {
            Value::Object(members) => {
                members.iter().for_each(|(key, old)| assert_within(old, &new[key], &format!("{path}/{key}")));
            }
            Value::Array(items) => assert!(items.iter().all(|item| new.as_array().unwrap().contains(item)), "{path}"),
            _ => assert_eq!(old, new, "{path}"),
        }
    }
    let old = Shell::new().run("describe patchUser --json").await.json();
    let new = synced(Shell::new()).await.run("describe patchUser --json").await.json();
    assert_within(&old["input"], &new["input"], "input");
    assert_within(&old["output"], &new["output"], "output");
}

#[tokio::test]
async fn a_newer_operation_is_listed_described_and_walked() {
    let platform = Platform::new(|seen| Answer::json(json!({"entities": entities([seen.page()]), "pageCount": 2})));
    let shell = synced(Shell::at(&platform).await).await;
    assert_eq!(shell.run("list --search lobby␣kiosks --json").await.json()[0]["name"], "getKiosks");
    assert_eq!(shell.run("list --area front-desk --json").await.json()[0]["path"], "/api/v2/kiosks");
    let kiosks = shell.run("describe getKiosks --json").await.json();
    let facts = json!([kiosks["permissions"], kiosks["scopes"], kiosks["effect"]]);
    assert_eq!(facts, json!([["kiosk:kiosk:view"], ["kiosks"], "read"]));
    let walked = shell.run("call getKiosks siteId=s --all -o jsonl").await.exits(0).json_lines();
    assert_eq!(json!(walked), entities([1, 2]));
    let first = &platform.seen()[0];
    assert_eq!(
        (first.query("site.id").unwrap().as_str(), first.header("authorization")),
        ("s", Some("Bearer given-token"))
    );
}

#[tokio::test]
async fn a_newer_operation_is_treated_with_caution() {
    let platform = Platform::new(|_| Answer::empty(503));
    let shell = synced(Shell::at(&platform).await).await;
    shell.run("call postKiosks body.name=k --read-only").await.exits(2).says("is a write");
    shell.run("call deleteKiosks").await.exits(2).says(r#"Missing the required parameter "ids""#);
    let preview = shell.run("call postKiosks body.adminPassword=hunter2 body.floor=3 --dry-run").await.json();
    assert_eq!(preview["body"], json!({"adminPassword": "[redacted]", "floor": 3}));
    shell.run("call postKiosks body.name=k").await.exits(1).says("The outcome is unknown");
    assert_eq!(platform.lines(), ["POST /api/v2/kiosks"]);
}

#[tokio::test]
async fn newer_operations_run_on_the_sandbox() {
    let shell = synced(Shell::new()).await;
    let lines =
        [json!({"operation": "postKiosks", "params": {"body": {"name": "Lobby"}}}), json!({"operation": "getKiosks"})];
    let run = shell.pipe(format!("{}\n{}\n", lines[0], lines[1]), "batch --sandbox --concurrency 1").await.exits(0);
    let listed = &run.json_lines()[1]["body"]["entities"];
    assert!(listed.as_array().unwrap().iter().any(|kiosk| kiosk["name"] == "Lobby"), "{listed}");
    let users = shell.run("call getUsers --sandbox").await.json();
    let (email, id) = (users["entities"][0]["email"].as_str().unwrap(), users["entities"][0]["id"].as_str().unwrap());
    let preview = shell.run(&format!("call getUserHats userId=email:{email} --sandbox --dry-run")).await.exits(0);
    assert_has(&preview.json()["url"], &format!("/users/{id}/hats"));
}

#[tokio::test]
async fn many_operations_over_a_long_chain_of_models_are_listed() {
    let mut api = description();
    for number in 0..5000 {
        api["definitions"][format!("Link{number}")] =
            json!({"properties": {"next": model(&format!("Link{}", number + 1))}});
    }
    for number in 0..20 {
        let reply = json!({"200": {"schema": model(&format!("Link{}", number * 250))}});
        api["paths"][format!("/links{number}")] =
            json!({"get": {"operationId": format!("getLinks{number}"), "tags": ["Links"], "responses": reply}});
    }
    let shell = Shell::new();
    shell.pipe(api.to_string(), "spec sync --file -").await.exits(0);
    assert_eq!(shell.run("list --area links --json").await.exits(0).json().as_array().unwrap().len(), 20);
}

#[tokio::test]
async fn diff_lists_what_was_added_changed_and_removed() {
    Shell::new().run("spec diff").await.exits(2).says("spec sync");
    let shell = synced(Shell::new()).await;
    let diff = shell.run("spec diff --json").await.exits(0).json();
    let names =
        |part: &str| diff[part].as_array().unwrap().iter().map(|entry| entry["name"].clone()).collect::<Vec<_>>();
    assert_eq!(names("added"), ["deleteKiosks", "getKiosk", "getKiosks", "getUserHats", "postKiosks"]);
    assert_eq!(names("changed"), ["getUser", "patchUser"]);
    assert_eq!(names("models"), ["Contact", "UpdateUser", "User"]);
    assert!(names("removed").contains(&json!("deleteUser")) && !names("removed").contains(&json!("getUser")));
    let text = shell.run("spec diff --file api.json").await.exits(0).stdout;
    for line in [
        "added    getKiosks  GET /api/v2/kiosks\n",
        " parameter mood added\n",
        " parameter expand: value hats added\n",
        " parameter state removed\n",
        " body field hatSize added\n",
        "removed  deleteUser  DELETE /api/v2/users/{userId}\n",
    ] {
        assert!(text.contains(line), "{line}");
    }
    shell.run("call deleteUser userId=u --sandbox --dry-run").await.exits(0);
}
