//! The commands, through the real binary.

use serde_json::json;

use crate::support::{Shell, TappedOrg, assert_has};

#[tokio::test]
async fn drift_is_found_planned_saved_applied_and_undone() {
    let org = TappedOrg::start().await;
    let shell = &org.shell;
    shell.run("snapshot org").await.exits(0);
    shell.run("diff org --exit-code").await.exits(0).says("Differences: none");
    shell.run("set queue Support description=Nights --apply").await.exits(0);
    assert_has(
        shell.run("diff org").await.exits(0).stdout,
        "~ queue Support\n    description: Calls for Support → Nights\n",
    );
    let fields = json!([{"field": "description", "before": "Calls for Support", "after": "Nights"}]);
    let expected = [json!({"kind": "queue", "name": "Support", "change": "changed", "fields": fields})];
    assert_eq!(shell.run("diff org --exit-code -o jsonl").await.exits(5).json_lines(), expected);
    shell.run("snapshot later --kind queue").await.exits(0);
    assert_eq!(shell.run("diff org later -o jsonl").await.exits(0).says("only one side holds").json_lines(), expected);

    org.take_writes();
    shell.run("promote org --kind queue --save-plan plan.json").await.exits(0);
    assert_eq!(org.take_writes(), [""; 0]);
    shell.run("apply plan.json").await.exits(0).says("To undo");
    shell.run("promote org/queue/Support.yaml --apply").await.exits(0);
    assert_eq!(org.take_writes().len(), 1);
    assert_has(shell.run("history").await.exits(0).stdout, "promote");
    shell.run("undo --apply").await.exits(0);
    shell.run("diff later --exit-code").await.exits(0);
}

#[tokio::test]
async fn what_is_missing_or_unreadable_exits_4() {
    let org = TappedOrg::start().await;
    let shell = &org.shell;
    shell.write("new.yaml", "kind: skill\nname: ${var.name}\n---\nkind: queue\nname: Q\ndivision: name:Mars\n");
    shell.write("vars.yaml", "name: Rowing\n");
    shell.run("promote new.yaml --apply").await.exits(2).says("new.yaml, line 2: name: the variable name has no value");
    shell
        .run("promote new.yaml --vars vars.yaml --apply")
        .await
        .exits(4)
        .says("This org lacks the division Mars. Add --with-references");
    assert_eq!(org.take_writes(), [r#"POST /api/v2/routing/skills {"name":"Rowing"}"#]);

    let limited =
        Shell::signing_in_at(&org.url, cordboard_sandbox::LIMITED_CLIENT_ID, cordboard_sandbox::LIMITED_CLIENT_SECRET);
    limited.run("snapshot org --kind skill,schedule").await.exits(4).says("schedule: ");
    assert_has(limited.read("org/skill/Rowing.yaml"), "name: Rowing");
    shell.run("snapshot org --kind conversation").await.exits(2).says("do not hold the kind conversation");
}

#[tokio::test]
async fn uses_are_listed_and_told_with_a_delete_and_a_rebuilding_index_is_said() {
    let (_sandbox, url) = Shell::sandbox("--job-duration 600000").await;
    let shell = Shell::signing_in_at(&url, "sandbox", "sandbox");
    let lines = shell.run("uses wrapup-code Resolved -o jsonl").await.exits(0).json_lines();
    assert!(lines.contains(&json!({"kind": "queue", "name": "Support", "field": "wrapupCodes"})), "{lines:?}");
    shell
        .run("bulk deleteRoutingWrapupcode codeId=name:Resolved")
        .await
        .exits(0)
        .says("it is in use by the queue Billing");
    shell.run("call postArchitectDependencytrackingBuild").await.exits(0);
    shell.run("uses wrapup-code Resolved").await.exits(4).says("rebuilding its index");
}

#[tokio::test]
async fn a_sandbox_starts_as_a_copy_of_a_snapshot() {
    let shell = Shell::new();
    shell.run("snapshot org --sandbox").await.exits(0);
    let folder = shell.path("org").display().to_string();
    let (_sandbox, url) = Shell::sandbox(&format!("--seed 9 --lag 60000 --from {folder}")).await;
    let line = format!("diff {folder} --exit-code --kind user,group,role,queue,datatable-row,script,flow,ivr");
    Shell::signing_in_at(&url, "sandbox", "sandbox").run(&line).await.exits(0).says("Differences: none");
    shell.run("sandbox --from nowhere").await.exits(2).says("cannot read nowhere");
}
