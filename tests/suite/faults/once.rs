//! With the real binary, no write is made twice: not by two processes, a second run, a kill or a damaged journal.

use std::time::Duration;

use serde_json::json;

use super::api::Sent;
use super::network::Fate;
use super::org::Org;
use crate::support::Shell;

const LOAD: &str = "bulk postOutboundContactlistContacts leads.csv contactListId=name:Leads --apply";
const CREATE: &str = "bulk postRoutingWrapupcodes codes.csv --apply --concurrency 1";

/// Twenty contacts, of which the platform would take any twice, and five wrap-up codes.
async fn shell_with_sheets(org: &Org) -> Shell {
    org.api.create("outbound/contactlists", json!({ "name": "Leads", "columnNames": ["phone"] }));
    let shell = org.shell().await;
    shell.write("leads.csv", (0..20).fold("data.phone\n".to_owned(), |csv, row| format!("{csv}line-{row}\n")));
    shell.write("codes.csv", "name\nA\nB\nC\nD\nE\n");
    shell
}

fn contacts_sent(org: &Org) -> usize {
    org.writes().iter().map(|sent| sent.body.as_array().unwrap().len()).sum()
}

/// Slow enough that two processes overlap.
fn slow_down(org: &Org) {
    org.hook(|_: &Sent| Fate { delay: Duration::from_millis(200), ..Fate::PASS });
}

#[tokio::test]
async fn a_sheet_that_is_started_twice_at_once_is_sent_once() {
    let org = Org::new();
    let shell = shell_with_sheets(&org).await;
    slow_down(&org);
    let runs = futures_util::future::join_all([LOAD; 3].map(|line| shell.run(line))).await;
    let mut codes: Vec<i32> = runs.iter().map(|run| run.code).collect();
    codes.sort();
    assert_eq!((codes, contacts_sent(&org)), (vec![0, 2, 2], 20), "{runs:?}");
}

#[tokio::test]
async fn a_saved_plan_that_is_applied_twice_at_once_is_sent_once() {
    let org = Org::new();
    let shell = shell_with_sheets(&org).await;
    shell.run(&LOAD.replace("--apply", "--save-plan plan.json")).await.exits(0);
    slow_down(&org);
    let (first, second) = tokio::join!(shell.run("apply plan.json"), shell.run("apply plan.json"));
    assert_eq!((first.code + second.code, contacts_sent(&org)), (2, 20), "{first:?} {second:?}");
}

#[tokio::test]
async fn a_finished_sheet_creates_again_only_when_restarted() {
    let org = Org::new();
    let shell = shell_with_sheets(&org).await;
    shell.run(LOAD).await.exits(0);
    shell.run(LOAD).await.exits(2).says("--restart");
    shell.write("copy.csv", shell.read("leads.csv"));
    shell.run(&LOAD.replace("leads.csv", "copy.csv")).await.exits(2).says("--restart");
    assert_eq!(contacts_sent(&org), 20);
    shell.run(&format!("{LOAD} --restart")).await.exits(0);
    assert_eq!(contacts_sent(&org), 40);
}

#[tokio::test]
async fn a_journal_that_cannot_be_read_is_not_resumed_from_the_first_row() {
    let org = Org::new();
    let shell = shell_with_sheets(&org).await;
    org.at_write(2, Fate::KILLED_AFTER);
    org.run_until_killed(&shell, CREATE).await;
    let file = shell.files().into_iter().find(|file| file.ends_with(".jsonl")).unwrap();
    let journal = shell.read(&file);
    let (heading, events) = journal.split_once('\n').unwrap();
    let mut newer: serde_json::Value = heading.parse().unwrap();
    newer["version"] = 99.into();
    let applied = events.lines().find(|line| line.contains(r#""applied""#)).unwrap();
    for (damage, text) in [
        ("an empty file", String::new()),
        ("an empty first line", format!("\n{events}")),
        ("a torn first line", format!("{}\n{events}", &heading[..heading.len() / 2])),
        ("zeros", format!("{}\n{events}", "\0".repeat(heading.len()))),
        ("a newer version", format!("{newer}\n{events}")),
        ("a torn line in the middle", journal.replacen(applied, &applied[..applied.len() / 2], 1)),
    ] {
        shell.write(&file, text);
        let run = shell.run(&format!("{CREATE} --resume")).await;
        assert!(matches!(run.code, 1 | 2) && org.writes().len() == 3, "{damage}: {run:?}");
        run.says(file.trim_start_matches("journals/").trim_end_matches(".jsonl"));
    }
    shell.write(&file, format!("{journal}{{\"event\":\"appl"));
    shell.run(&format!("{CREATE} --resume")).await.exits(0);
    assert_eq!(org.writes().len(), 5);
}

#[tokio::test]
async fn a_task_that_is_killed_between_two_writes_is_resumed() {
    let org = Org::new();
    let (shell, model) = (org.shell().await, org.user(2));
    let line = format!("call copyUser userId={model} name=Kim email=kim@example.com");
    org.at_write(0, Fate::KILLED_AFTER);
    org.run_until_killed(&shell, &line).await;
    org.at_write(3, Fate::KILLED_AFTER);
    org.run_until_killed(&shell, &format!("{line} --resume")).await;
    shell.run(&format!("{line} --resume")).await.exits(0);
    assert_eq!(org.access(&org.user_with("kim@example.com").unwrap()), org.access(&model));
    let mut writes: Vec<String> = org.writes().iter().map(|sent| format!("{} {}", sent.target, sent.body)).collect();
    writes.sort();
    writes.dedup();
    assert_eq!(writes.len(), org.writes().len());
}

#[tokio::test]
async fn two_undos_at_once_create_a_deleted_object_once() {
    let org = Org::new();
    org.api.create("authorization/roles", json!({ "name": "Spare" }));
    let shell = org.shell().await;
    shell.run("bulk deleteAuthorizationRole roleId=name:Spare --apply").await.exits(0);
    slow_down(&org);
    let (first, second) = tokio::join!(shell.run("undo --apply"), shell.run("undo --apply"));
    let spares = org.api.list("authorization/roles").iter().filter(|role| role["name"] == "Spare").count();
    assert_eq!(spares, 1, "{first:?} {second:?}");
}
