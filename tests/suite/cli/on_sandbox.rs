//! The commands as a new user would try them, against the sandbox.

use serde_json::json;

use crate::support::Shell;

#[tokio::test]
async fn the_sandbox_flag_needs_no_setup_and_leaves_nothing() {
    let shell = Shell::new();
    let users = shell.run("call getUsers --sandbox").await.exits(0).json();
    let email = users["entities"][0]["email"].as_str().unwrap();
    let user =
        shell.run(&format!("call getUser userId=email:{} --sandbox", email.to_uppercase())).await.exits(0).json();
    assert_eq!(user["id"], users["entities"][0]["id"]);
    assert!(shell.files().is_empty());
}

#[tokio::test]
async fn a_table_is_imported_from_a_file_and_exported_to_one() {
    let (_sandbox, url) = Shell::sandbox("--users 120").await;
    let shell = Shell::signing_in_at(&url, "sandbox", "sandbox");
    assert_eq!(shell.run("call getUsers state=any --all -o jsonl").await.exits(0).json_lines().len(), 120);

    let schema =
        json!({"type": "object", "required": ["key"], "properties": {"key": {"type": "string", "title": "key"}}});
    shell.run(&format!("call postFlowsDatatables body.name=Codes body.schema={schema}")).await.exits(0);
    shell.write("in.csv", "key\n007\n");
    shell
        .run(
            "call postFlowsDatatableImportCsvJobs datatableId=name:Codes body.importMode=Append --upload in.csv --wait",
        )
        .await
        .exits(0);
    shell.run("call postFlowsDatatableExportJobs datatableId=name:Codes --wait --out out.csv").await.exits(0);
    assert_eq!(shell.read("out.csv").lines().collect::<Vec<_>>(), ["key", "007"]);
}

#[tokio::test]
async fn listen_prints_an_event_a_line() {
    let (_sandbox, url) = Shell::sandbox("").await;
    let shell = Shell::signing_in_at(&url, "sandbox", "sandbox");
    let id = shell.run("call getUsers --jq .entities[0].id").await.json().as_str().unwrap().to_owned();
    let mut listener = shell.start(&format!("listen v2.users.{id}.routingStatus --read-only"));
    assert_eq!(Shell::line(listener.stderr.as_mut().unwrap()).await, "Listening to 1 topic.");
    shell.run(&format!("call putUserRoutingstatus userId={id} body.status=NOT_RESPONDING")).await.exits(0);
    let event: serde_json::Value = serde_json::from_str(&Shell::line(listener.stdout.as_mut().unwrap()).await).unwrap();
    assert_eq!(event["topicName"], format!("v2.users.{id}.routingStatus"));
    Shell::interrupt(listener).await.exits(0).says("Stopped after 1 events");
}
