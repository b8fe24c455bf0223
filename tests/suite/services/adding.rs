//! `spec add`, `spec remove` and what they list.

use serde_json::json;

use super::{DESK, with_desk};
use crate::support::{Platform, Shell, assert_has};

async fn names(shell: &Shell, area: &str) -> Vec<String> {
    let listed = shell.run(&format!("list --area {area} --json")).await.exits(0).json();
    listed.as_array().unwrap().iter().map(|operation| operation["name"].as_str().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn what_cannot_be_read_is_named_and_the_rest_get_names_of_their_own() {
    let shell = Shell::new();
    let added = shell.pipe(DESK, "spec add desk -").await.exits(0);
    let added = added.says("left out DELETE /broken").says("left out GET /elsewhere: it is on another host");
    added.says("Kept 15 operations, and left out 2").says("Address: https://acme.desk.invalid/api/v2.");
    let names = names(&shell, "desk").await;
    for name in ["ticketsList", "getTicketsByTicketIdJson", "deskGetUser", "getIssuesBySlug", "deleteIssuesBySlug"] {
        assert!(names.contains(&name.to_owned()), "{name} is not in {names:?}");
    }
    let described = shell.run("describe tickets/list --json").await.exits(0).json();
    assert_eq!(
        [&described["name"], &described["path"], &described["service"]],
        ["ticketsList", "/tickets.json", "desk"]
    );
    assert_eq!(shell.run("describe getUser --json").await.json()["path"], "/api/v2/users/{userId}");
    shell.run("describe twin").await.exits(2);

    shell.run("spec remove desk").await.exits(0);
    shell.run("describe ticketsList").await.exits(2);
    shell.run("spec remove desk").await.exits(2).says("no description was added");
}

#[tokio::test]
async fn adding_again_keeps_the_names_and_a_second_service_gets_its_own() {
    let shell = with_desk(Shell::new(), "http://127.0.0.1:9").await;
    let first = names(&shell, "desk").await;
    shell.run("spec add desk desk.yaml").await.exits(0);
    assert_eq!(names(&shell, "desk").await, first);
    shell.run("spec add eu-desk desk.yaml").await.exits(0);
    assert!(names(&shell, "eu-desk").await.contains(&"euDeskTicketsList".to_owned()));
    let kinds = shell.run("kinds --json").await.json();
    let get = |name: &str| kinds.as_array().unwrap().iter().find(|kind| kind["name"] == name).unwrap()["get"].clone();
    assert_eq!(["user", "desk-user", "eu-desk-user"].map(get), ["getUser", "deskGetUser", "euDeskGetUser"]);
}

#[tokio::test]
async fn a_refused_addition_changes_nothing_and_quotes_no_secret() {
    let shell = Shell::new();
    shell.write("desk.yaml", DESK);
    shell.write("torn.yaml", "openapi: 3.0.0\npaths: {a: [\n");
    let levels = (1..40).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1));
    shell.write("bomb.yaml", format!("a0: &a0 [x]\n{}", levels.collect::<String>()));
    for (line, cause) in [
        ("../desk desk.yaml", "small letters"),
        ("routing desk.yaml", "is an area of this program"),
        ("desk desk.yaml --url https://me:hunter2@desk.invalid", "no user"),
        ("desk desk.yaml --token-env hunter2!", "not its value"),
        ("desk desk.yaml --token-env GENESYSCLOUD_ACCESS_TOKEN", "belongs to another service"),
        ("desk torn.yaml", "line "),
        ("desk bomb.yaml", "aliases stand for more than"),
    ] {
        assert!(!shell.run(&format!("spec add {line}")).await.exits(2).says(cause).stderr.contains("hunter2"));
    }
    assert_eq!(shell.files(), ["bomb.yaml", "desk.yaml", "torn.yaml"]);
}

#[tokio::test]
async fn the_file_reads_the_same_however_it_was_saved() {
    let shell = Shell::new();
    let marked = format!("\u{feff}{}", DESK.replace('\n', "\r\n"));
    let mut described = Vec::new();
    for saved in [DESK.into(), marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), marked.into_bytes()] {
        shell.pipe(saved, "spec add desk -").await.exits(0);
        described.push(shell.run("describe updateTicket --json").await.json());
    }
    assert!(described.iter().all(|one| *one == described[0]));
    assert_eq!(described[0]["input"]["definitions"]["Ticket"]["properties"]["priority"]["type"], json!("integer"));
}

#[tokio::test]
async fn the_sandbox_stands_in_for_a_service_whatever_its_variables_say() {
    let desk = Platform::always(json!({}));
    let shell = super::at(&desk).await.set("CORDBOARD_SERVICE_DESK_URL", desk.serve().await);
    let lines = r#"{"operation": "createTicket", "params": {"body": {"subject": "Printer"}}}
        {"operation": "ticketsList"}"#;
    let answers = shell.pipe(lines, "batch --sandbox --concurrency 1").await.exits(0).json_lines();
    assert_eq!(answers[1]["body"], json!([{"id": 1, "subject": "Printer"}]));
    assert!(desk.seen().is_empty());
}

#[tokio::test]
async fn a_damaged_file_is_not_read_by_a_call_to_the_platform() {
    let shell = with_desk(Shell::new().set("CORDBOARD_HOME", "home"), "http://127.0.0.1:9").await;
    shell.write("home/services/desk.bin", "damaged");
    assert_eq!(shell.run("call getUser userId=name:Ana␣Ribeiro --sandbox").await.exits(0).stderr, "");
    assert_has(shell.run("call ticketsList").await.exits(2).stderr, "run `cordboard spec add` again");
}
