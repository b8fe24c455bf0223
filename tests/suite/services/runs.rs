//! Kinds, plans, journals and undo on another service, for which the sandbox stands in.

use serde_json::{Value, json};
use tokio::process::Child;

use super::{DESK, TOKEN, with_desk};
use crate::support::{Browser, Mcp, Shell, assert_has};

/// A shell with no credentials for the platform, and the sandbox's address.
async fn desk() -> (Shell, String, Child) {
    let host = Shell::new();
    host.pipe(DESK, "spec add desk -").await.exits(0);
    let mut sandbox = host.start("sandbox --port 0");
    let url = Shell::line(sandbox.stdout.as_mut().unwrap()).await;
    let shell = with_desk(Shell::new(), &format!("{url}/@desk")).await;
    // The sandbox reads the description at its first use, and the other home ends with this function.
    shell.run("call createTicket body.subject=Printer body.priority=1").await.exits(0);
    (shell, url, sandbox)
}

fn signed_in(shell: Shell, url: &str) -> Shell {
    let shell = shell.set("CORDBOARD_API_URL", url).set("CORDBOARD_LOGIN_URL", url);
    shell.set("GENESYSCLOUD_OAUTHCLIENT_ID", "sandbox").set("GENESYSCLOUD_OAUTHCLIENT_SECRET", "sandbox")
}

#[tokio::test]
async fn an_edit_and_a_creation_are_planned_journaled_and_undone_with_no_platform() {
    let (shell, url, _sandbox) = desk().await;
    let tickets = async || shell.run("get desk-ticket").await.exits(0).json();
    let before = tickets().await;
    assert_eq!(before, json!([{"id": 1, "priority": 1, "subject": "Printer"}]));

    let planned = shell.run("set desk-ticket Printer priority=3").await.exits(0);
    assert_has(&planned.stdout, "priority: 1 → 3");
    planned.says(&format!("It is for the service desk at {url}/@desk."));
    assert_eq!(tickets().await, before);
    shell.run("set desk-ticket Printer priority=3 --apply").await.exits(0);
    assert_eq!(shell.run("call getTicketsByTicketIdJson ticket_id=name:Printer").await.exits(0).json()["priority"], 3);
    shell.run("bulk createTicket body.subject=Phone --apply").await.exits(0);
    assert_eq!(shell.run("get desk-ticket 2").await.exits(0).json()["subject"], "Phone");

    let journals = Vec::from_iter(shell.files().into_iter().filter(|file| file.ends_with(".jsonl")));
    assert_eq!(journals.len(), 2);
    for journal in journals.iter().map(|name| shell.read(name)) {
        let sending = journal.lines().find(|line| line.contains(r#""event":"sending""#)).unwrap();
        assert_has(sending, r#""service":"desk""#);
        assert!(!journal.contains(TOKEN));
    }
    shell.run("undo --apply").await.exits(0);
    shell.run("undo --apply").await.exits(0);
    assert_eq!(tickets().await, before);
    shell.run("bulk postRoutingSkills body.name=Welding").await.exits(3);
}

#[tokio::test]
async fn a_plan_or_an_undo_is_refused_once_the_service_is_elsewhere() {
    let (shell, _, _sandbox) = desk().await;
    shell.run("set desk-ticket Printer priority=2 --apply").await.exits(0);
    shell.run("set desk-ticket Printer priority=3 --save-plan plan.json").await.exits(0);
    let shell = shell.set("CORDBOARD_SERVICE_DESK_URL", "http://127.0.0.1:9");
    for line in ["apply plan.json", "undo --apply"] {
        shell.run(line).await.exits(2).says("This one is at http://127.0.0.1:9/api/v2");
    }
}

#[tokio::test]
async fn a_creation_whose_id_is_not_known_is_not_called_reversible() {
    let (shell, _, _sandbox) = desk().await;
    assert_has(shell.run("bulk openIssue body.subject=A").await.exits(0).stdout, "This cannot be undone");
}

#[tokio::test]
async fn a_name_is_looked_up_on_the_service_and_not_on_the_platform() {
    let (shell, url, _sandbox) = desk().await;
    let shell = signed_in(shell, &url);
    let theirs = shell.run("call addAgent body.name=Ana␣Ribeiro").await.exits(0).json()["id"].clone();
    assert_ne!(shell.run("get user Ana␣Ribeiro").await.exits(0).json()["id"], theirs);
    assert_eq!(shell.run("call deskGetUser userId=name:Ana␣Ribeiro").await.exits(0).json()["id"], theirs);
    shell.run("set desk-ticket Printer userId=name:Ana␣Ribeiro --apply").await.exits(0);
    assert_eq!(shell.run("get desk-ticket Printer").await.json()["userId"], theirs);

    let mut explorer = shell.start("explore --port 0 --no-open");
    let link = Shell::line(explorer.stdout.as_mut().unwrap()).await;
    let (origin, token) = link.split_once("/?token=").unwrap();
    let api = Browser::at(origin).with("authorization", &format!("Bearer {token}"));
    let page: Value = api.get("/api/objects/desk-ticket/1").await.is(200).text.parse().unwrap();
    assert_eq!(page["cells"]["userId"]["kind"], "desk-user", "{page}");
}

#[tokio::test]
async fn allowing_the_platforms_area_allows_no_write_to_a_service() {
    let (shell, url, _sandbox) = desk().await;
    let shell = signed_in(shell, &url);
    for (area, is_refused) in [("users", true), ("desk", false)] {
        let mut mcp = Mcp::start(&shell, &format!("--allow-writes {area}")).await;
        let answer = mcp.operation("addAgent", json!({"body": {"name": "Bo"}})).await;
        assert_eq!(answer["error"]["kind"] == "refused", is_refused, "{answer}");
    }
    shell.run("call deleteTicket ticket_id=1 --read-only").await.exits(2);
}
