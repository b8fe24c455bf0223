//! A command that is told to stop starts nothing new, and finishes the writes under way.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::process::{Child, Command};

use crate::support::{Answer, Browser, Mcp, Platform, Run, Shell, Tap, assert_has, until};

const SKILL: &str = "POST /api/v2/routing/skills ";
/// Longer than anything that is not a write under way is given after a signal.
const SLOW: Duration = Duration::from_secs(5);

/// A sandbox whose replies can be held back.
async fn slow_org() -> (Child, Tap, Shell) {
    let (sandbox, url) = Shell::sandbox("").await;
    let tap = Tap::on(&url).await;
    let shell = Shell::signing_in_at(&tap.url, "sandbox", "sandbox");
    (sandbox, tap, shell)
}

async fn signal(child: &Child, name: &str) {
    assert!(Command::new("kill").args([name, &child.id().unwrap().to_string()]).status().await.unwrap().success());
}

/// Sends the signal once `request` has no answer, and lets that answer come long after.
async fn stop_during(tap: &Tap, request: &str, child: &mut Child, name: &str) {
    until(async || tap.count(request) > 0).await;
    signal(child, name).await;
    while !Shell::line(child.stderr.as_mut().unwrap()).await.contains("Stopping once") {
        assert!(child.try_wait().unwrap().is_none());
    }
    tokio::time::sleep(SLOW).await;
    tap.release();
}

async fn last_run(shell: &Shell) -> Value {
    shell.run("history --json").await.exits(0).json()[0].take()
}

fn new_skill(name: usize) -> Value {
    json!({"body": {"name": format!("Skill {name}")}})
}

#[tokio::test]
async fn bulk_finishes_a_slow_write() {
    let (_sandbox, tap, shell) = slow_org().await;
    shell.write("rows.csv", "Name\nA\nB\nC\n");
    tap.hold_after(SKILL, 0);
    let mut child = shell.start("bulk postRoutingSkills rows.csv --apply --concurrency 1 --timeout 120000");
    stop_during(&tap, SKILL, &mut child, "-TERM").await;
    Run::of(child).await.exits(4).says("1 applied, 2 not sent").says("--resume");
    assert_eq!((tap.count(SKILL), last_run(&shell).await["unknown"].take()), (1, json!(0)));
}

#[tokio::test]
async fn batch_finishes_a_slow_write() {
    let (_sandbox, tap, shell) = slow_org().await;
    tap.hold_after(SKILL, 0);
    let mut child = shell.start("batch --concurrency 1 --timeout 120000");
    let lines: String = (0..3)
        .map(|name| format!("{}\n", json!({"operation": "postRoutingSkills", "params": new_skill(name)})))
        .collect();
    child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).await.unwrap();
    stop_during(&tap, SKILL, &mut child, "-TERM").await;
    let answers = Run::of(child).await.exits(4).says("interrupted: 1 succeeded and 2 failed").json_lines();
    assert_eq!(
        json!([answers[0]["status"], answers[1]["error"]["kind"], tap.count(SKILL)]),
        json!([200, "cancelled", 1])
    );
}

#[tokio::test]
async fn a_write_that_waits_for_the_rate_limit_is_not_waited_for() {
    let platform = Platform::new(|_| Answer::empty(429).header("retry-after", 60));
    let shell = Shell::at(&platform).await;
    let mut child = shell.start("batch");
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(b"{\"operation\":\"deleteUser\",\"params\":{\"userId\":\"u\"}}\n")
        .await
        .unwrap();
    assert_has(Shell::line(child.stderr.as_mut().unwrap()).await, "waiting");
    assert_eq!(Shell::interrupt(child).await.exits(4).json()["error"]["kind"], "cancelled");
    assert_eq!(platform.seen().len(), 1);
}

#[tokio::test]
async fn a_second_signal_stops_at_once() {
    let (_sandbox, tap, shell) = slow_org().await;
    tap.hold_after(SKILL, 0);
    let mut child = shell.start("bulk postRoutingSkills body.name=A --apply --timeout 120000");
    until(async || tap.count(SKILL) > 0).await;
    signal(&child, "-TERM").await;
    assert_has(Shell::line(child.stderr.as_mut().unwrap()).await, "A second signal");
    Shell::interrupt(child).await.exits(130).says("cordboard resume RUN");
}

#[tokio::test]
async fn the_explorer_finishes_a_task() {
    const DEACTIVATE: &str = "PATCH /api/v2/users/";
    let params = json!({"userId": "email:ana.ribeiro@example.com"});
    for is_planned in [true, false] {
        let (_sandbox, tap, shell) = slow_org().await;
        let mut child = shell.start("explore --no-open --port 0 --allow-writes --timeout 120000");
        let link = Shell::line(child.stdout.as_mut().unwrap()).await;
        let (origin, token) = link.split_once("/?token=").unwrap();
        let api = Browser::at(origin).with("authorization", &format!("Bearer {token}"));
        let plan = api.post("/api/plans", json!({"operation": "offboardUser", "params": params})).await.is(200).json();
        tap.hold_after(DEACTIVATE, 0);
        let send = async {
            match is_planned {
                true => {
                    api.post(&format!("/api/plans/{}/apply", plan["id"].as_str().unwrap()), json!({})).await.is(200)
                }
                false => api.post("/api/operations/offboardUser", params.clone()).await.is(200),
            }
        };
        tokio::join!(send, stop_during(&tap, DEACTIVATE, &mut child, "-INT"));
        Run::of(child).await.exits(0);
        let run = last_run(&shell).await;
        assert_eq!(
            json!([run["state"], run["applied"]]),
            json!(["finished", plan["writes"].as_array().unwrap().len()])
        );
    }
}

#[tokio::test]
async fn a_server_on_the_sandbox_leaves_no_temporary_files() {
    let scratch = tempfile::tempdir().unwrap();
    let shell = Shell::new().set("TMPDIR", scratch.path().display());
    let mut explorer = shell.start("explore --sandbox --no-open --port 0");
    Shell::line(explorer.stdout.as_mut().unwrap()).await;
    let mut mcp = shell.start("mcp --sandbox");
    mcp.stdin.as_mut().unwrap().write_all(b"{\"jsonrpc\":\"2.0\",\"id\":0,\"method\":\"ping\"}\n").await.unwrap();
    Shell::line(mcp.stdout.as_mut().unwrap()).await;
    assert_eq!(std::fs::read_dir(&scratch).unwrap().count(), 2);
    for mut child in [explorer, mcp] {
        let _open = child.stdin.take();
        signal(&child, "-TERM").await;
        Run::of(child).await.exits(0);
    }
    assert_eq!(std::fs::read_dir(&scratch).unwrap().count(), 0);
}

#[tokio::test]
async fn mcp_finishes_a_slow_write_and_answers() {
    let (_sandbox, tap, shell) = slow_org().await;
    let mut mcp = Mcp::writing(&shell).await;
    tap.hold_after(SKILL, 0);
    mcp.ask(1, "call_operation", json!({"name": "postRoutingSkills", "params": new_skill(0)})).await;
    stop_during(&tap, SKILL, &mut mcp.0, "-TERM").await;
    assert_eq!(mcp.answer().await.1["status"], 200);
    Run::of(mcp.0).await.exits(0).says("it was done, as the run");
}

#[tokio::test]
async fn mcp_sends_nothing_new_once_its_stdout_is_closed() {
    let (_sandbox, tap, shell) = slow_org().await;
    let mut mcp = Mcp::writing(&shell).await;
    tap.hold_after(SKILL, 0);
    mcp.ask(1, "call_operation", json!({"name": "postRoutingSkills", "params": new_skill(0)})).await;
    until(async || tap.count(SKILL) > 0).await;
    drop(mcp.0.stdout.take());
    assert_has(Shell::line(mcp.0.stderr.as_mut().unwrap()).await, "stdout was closed");
    mcp.ask(1, "call_operation", json!({"name": "postRoutingSkills", "params": new_skill(1)})).await;
    tap.release();
    let _open = mcp.0.stdin.take();
    Run::of(mcp.0).await.exits(0).says("it was done, as the run");
    assert_eq!((tap.count(SKILL), last_run(&shell).await["applied"].take()), (1, json!(1)));
}
