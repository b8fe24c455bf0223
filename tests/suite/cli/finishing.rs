//! Finishing a task, undoing it, and the history of one org among several.

use crate::support::{Run, Shell, TappedOrg, assert_has};

const COPY: &str = "copyUser userId=email:zola.okafor@example.com name=Kim email=kim@example.com";
const ZOLA: &str = "user zola.okafor@example.com";

/// The word after `start`.
#[track_caller]
fn word_after(run: &Run, start: &str) -> String {
    let rest = run.stderr.split_once(start).unwrap_or_else(|| panic!("no `{start}` in {run:?}")).1;
    rest.split(['`', '\n', ' ']).next().unwrap().to_owned()
}

/// Without their ids, which an org makes as it goes.
fn routes(writes: Vec<String>) -> Vec<String> {
    let route = |write: &String| {
        write.split(' ').take(2).flat_map(|part| part.split('/')).filter(|part| part.len() != 36).collect()
    };
    let mut routes: Vec<String> = writes.iter().map(route).collect();
    routes.sort();
    routes
}

async fn routes_of_a_whole_copy() -> Vec<String> {
    let org = TappedOrg::start().await;
    org.shell.run(&format!("call {COPY}")).await.exits(0);
    routes(org.take_writes())
}

#[tokio::test]
async fn a_task_with_a_failed_step_is_finished_as_its_message_says() {
    let whole = routes_of_a_whole_copy().await;
    for by_id in [false, true] {
        let org = TappedOrg::start().await;
        org.fail_once("routingskills", 400);
        let first = org.shell.run(&format!("call {COPY}")).await.exits(4).says("--resume").says("To undo");
        let run = word_after(&first, "cordboard resume ");
        org.shell.run(&if by_id { format!("resume {run}") } else { format!("call {COPY} --resume") }).await.exits(0);
        assert_eq!(routes(org.take_writes()), whole);
        org.shell.run(&format!("resume {run}")).await;
        assert_eq!(org.take_writes(), [""; 0]);
    }
}

#[tokio::test]
async fn a_task_that_was_killed_between_two_writes_is_finished() {
    let org = TappedOrg::start().await;
    org.fail_once("routingskills", 429);
    let mut child = org.shell.start(&format!("call {COPY}"));
    for said in ["It is for Example Outfitters", "waiting"] {
        assert_has(Shell::line(child.stderr.as_mut().unwrap()).await, said);
    }
    child.kill().await.unwrap();
    assert_has(org.shell.run("history").await.exits(0).says("cordboard resume RUN").stdout, "interrupted");
    org.shell.run(&format!("call {COPY} --resume")).await.exits(0);
    assert_eq!(routes(org.take_writes()), routes_of_a_whole_copy().await);
}

#[tokio::test]
async fn a_task_in_a_batch_names_the_run_that_finishes_it() {
    let org = TappedOrg::start().await;
    org.fail_once("routingskills", 400);
    let params = r#"{"userId": "email:zola.okafor@example.com", "name": "Kim", "email": "kim@example.com"}"#;
    let batch = org.shell.pipe(format!(r#"{{"operation": "copyUser", "params": {params}}}"#), "batch").await.exits(4);
    assert_eq!(batch.json()["status"], 207);
    org.shell.run(&format!("resume {}", word_after(&batch, "cordboard resume "))).await.exits(0);
    assert_eq!(routes(org.take_writes()), routes_of_a_whole_copy().await);
}

#[tokio::test]
async fn a_row_that_was_applied_in_part_is_not_among_the_failures() {
    let org = TappedOrg::start().await;
    let row = |name: &str| format!("{name},{name}@example.com,ana.ribeiro@example.com\n");
    org.shell.write("rows.csv", format!("Name,Email,Manager Email\n{}{}", row("kim"), row("zola.okafor")));
    org.fail_once("PATCH", 400);
    org.shell
        .run("bulk postUsers rows.csv --apply")
        .await
        .exits(4)
        .says("1 failed, 1 applied in part")
        .says("--resume");
    let failures = org.shell.read("rows.failed.csv");
    assert!(failures.contains("zola.okafor") && !failures.contains("kim"), "{failures}");
}

#[tokio::test]
async fn undo_overwrites_a_later_edit_only_when_told_to_and_shows_it_first() {
    let org = TappedOrg::start().await;
    let (shell, colleague) = (&org.shell, Shell::signing_in_at(&org.url, "sandbox", "sandbox"));
    shell.run(&format!("set {ZOLA} title=Coach --apply")).await.exits(0);
    colleague.run(&format!("set {ZOLA} title=Theirs --apply")).await.exits(0);
    org.take_writes();
    assert_has(shell.run("undo --apply").await.exits(4).stdout, "--overwrite");
    let plan = shell.run("undo --overwrite").await.exits(0).says("--overwrite --apply");
    assert_has(&plan.stdout, "title: Theirs → Agent");
    assert_has(&plan.stdout, "overwrites");
    assert_eq!(org.take_writes(), [""; 0]);
    shell.run("undo --overwrite --apply").await.exits(0);
    assert_eq!(shell.run(&format!("get {ZOLA}")).await.json()["title"], "Agent");
}

#[tokio::test]
async fn history_and_a_bare_undo_keep_to_the_connected_org() {
    let (ours, theirs, home) = (TappedOrg::start().await, TappedOrg::start().await, tempfile::tempdir().unwrap());
    let at = |org: &TappedOrg| {
        Shell::signing_in_at(&org.url, "sandbox", "sandbox").set("CORDBOARD_HOME", home.path().display())
    };
    at(&ours).run(&format!("set {ZOLA} title=Coach --apply")).await.exits(0);
    at(&theirs).run("set queue Support description=Nights --apply").await.exits(0);
    let operations = |run: Run| {
        run.exits(0).json().as_array().unwrap().iter().map(|run| run["operation"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(operations(at(&ours).run("history --json").await), ["patchUser"]);
    assert_eq!(operations(at(&ours).run("history --json --all").await), ["putRoutingQueue", "patchUser"]);
    let signed_out = Shell::new().set("CORDBOARD_HOME", home.path().display()).set("CORDBOARD_API_URL", &ours.url);
    assert_eq!(operations(signed_out.run("history --json").await.says("runs of all orgs")).len(), 2);
    theirs.take_writes();
    at(&ours).run("undo --apply").await.exits(0).says("(patchUser): 1 undone");
    at(&ours).run("undo --apply").await.exits(0).says("(patchUser): 1 as they were already");
    assert_eq!(theirs.take_writes(), [""; 0]);
}
