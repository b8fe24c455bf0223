//! What a journal holds, and that it is written first.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::{KIRAN, Org, ZOLA};
use crate::support::{Answer, Platform, Shell, assert_has};

#[tokio::test]
async fn a_journal_has_the_old_object_and_no_secret() {
    let org = Org::start().await;
    let run = org
        .bulk("postUsers", "name,email,password\nNew Hire,new@example.com,Hunter2hunter2\n", "--apply -o jsonl")
        .await;
    assert!(!format!("{:?}", run.exits(0)).contains("Hunter2"));
    let sheet = "name,authorizedGrantType\nRobot,CLIENT-CREDENTIALS\n";
    let made = org.bulk("postOauthClients", sheet, "--apply -o jsonl").await.exits(0).json();
    let shown_once = made["body"]["secret"].as_str().unwrap();
    org.bulk("patchUser", &format!("User Email,title\n{ZOLA},Coach\n"), "--apply").await.exits(0);

    let files: Vec<String> = org.shell.files().into_iter().filter(|file| file.contains("journals")).collect();
    let all: String = files.iter().map(|file| org.shell.read(file)).collect();
    assert!(!all.contains("Hunter2") && !all.contains(shown_once));
    assert_has(org.shell.read(&files[2]), ZOLA);
    assert_eq!(std::fs::metadata(org.shell.path(&files[0])).unwrap().permissions().mode() & 0o777, 0o600);
}

#[tokio::test]
async fn with_nowhere_to_journal_nothing_is_sent() {
    let platform = Platform::new(|_| Answer::json(json!({"id": "s1"})));
    let shell = Shell::at(&platform).await.set("CORDBOARD_HOME", "home");
    shell.write("home/journals", "a file, not a folder");
    shell.write("rows.csv", "name\nKnitting\n");
    shell.run("bulk postRoutingSkills rows.csv --apply").await.exits(1).says("journal");
    assert!(platform.seen().iter().all(|seen| seen.method == "GET"));
}

/// `version-1.jsonl` is as the first release wrote it, and must never change.
#[tokio::test]
async fn a_version_1_journal_with_a_torn_end_is_undone_and_a_newer_one_left_alone() {
    let platform = Platform::new(|seen| {
        Answer::json(match seen.path() {
            "/api/v2/tokens/me" => json!({"organization": {"id": "o1"}}),
            "/api/v2/users/u1" if seen.method == "PATCH" => json!({"id": "u1", "title": "Agent", "version": 3}),
            "/api/v2/users/u1" => json!({"id": "u1", "title": "Coach", "version": 2}),
            "/api/v2/users/u1/routingskills" => json!({"entities": [], "pageCount": 1}),
            _ => json!({"id": "s9", "name": "Knitting"}),
        })
    });
    let url = platform.serve().await;
    let shell =
        Shell::new().set("CORDBOARD_API_URL", &url).set("GENESYSCLOUD_ACCESS_TOKEN", "t").set("CORDBOARD_HOME", ".");
    let journal = include_str!("version-1.jsonl").replace("API_URL", &url);
    shell.write("journals/1.jsonl", format!("{journal}{{\"event\":\"send"));
    shell.write("journals/2.jsonl", journal.replacen("\"version\":1", "\"version\":3", 1));
    assert_has(shell.run("history").await.exits(0).says("upgrade Cordboard").stdout, "interrupted");
    shell.run("undo --apply").await.exits(1).says("format version 3");

    shell.run("undo 1 --apply").await.exits(0).says("3 undone");
    let writes = platform.seen().into_iter().filter(|seen| seen.method != "GET");
    let mut writes: Vec<String> = writes.map(|seen| format!("{} {}", seen.line(), seen.text())).collect();
    writes.sort();
    assert_eq!(
        writes,
        [
            "DELETE /api/v2/routing/skills/s9 ",
            r#"PATCH /api/v2/users/u1 {"title":"Agent","version":2}"#,
            r#"POST /api/v2/users/u1/routingskills {"id":"s1","proficiency":3.0}"#,
        ]
    );
}

/// `version-1-interrupted.jsonl` is what the first release wrote for this sheet's first row, and must never change.
#[tokio::test]
async fn a_version_1_run_is_resumed_and_then_undone_whole() {
    let journal = include_str!("version-1-interrupted.jsonl");
    let lines: Vec<serde_json::Value> = journal.lines().map(|line| line.parse().unwrap()).collect();
    let (org, mut zola) = (lines[0]["org"].clone(), lines[1]["data"]["before"].clone());
    (zola["title"], zola["version"], zola["manager"]) = (json!("Coach"), json!(2), json!({"id": zola["manager"]}));
    let mut users = [zola, json!({"id": "u2", "email": KIRAN, "title": "Agent", "state": "active", "version": 1})];
    let platform = Platform::new(move |seen| {
        let user = users.iter_mut().find(|user| seen.path().ends_with(user["id"].as_str().unwrap()));
        Answer::json(match user {
            Some(user) => {
                if seen.method == "PATCH" {
                    user["title"] = seen.json()["title"].take();
                }
                user.clone()
            }
            None if seen.path().ends_with("/search") => json!({"results": [users[1]], "total": 1, "pageCount": 1}),
            None => json!({"organization": org}),
        })
    });
    let url = platform.serve().await;
    let shell =
        Shell::new().set("CORDBOARD_API_URL", &url).set("GENESYSCLOUD_ACCESS_TOKEN", "t").set("CORDBOARD_HOME", ".");
    shell.write("journals/1.jsonl", journal.replace("API_URL", &url));
    shell.write("rows.csv", format!("User Email,Title\n{ZOLA},Coach\n{KIRAN},Lead\n"));
    shell.run("bulk patchUser rows.csv --apply --resume").await.exits(0).says("1 applied, 1 done earlier");
    shell.run("undo --apply").await.exits(0).says("2 undone");
    let writes = platform.seen().into_iter().filter(|seen| seen.method == "PATCH");
    assert_eq!(writes.map(|seen| seen.json()["title"].take()).collect::<Vec<_>>(), ["Lead", "Agent", "Agent"]);
}
