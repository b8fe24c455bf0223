//! `--max-changes`, and the usual limit on removals that nobody named.

use cordboard::{Call, Client, Connection, Credentials, MaxChanges, Params, Remedy};
use serde_json::{Value, json};

use crate::support::{Browser, Mcp, Shell, TappedOrg, assert_has};

const IMPORT: &str = "importDatatable datatableId=name:Big csv=@rows.csv deleteMissing=true";

fn keys(count: usize) -> String {
    (0..count).fold("key\n".into(), |sheet: String, key| sheet + &format!("k{key}\n"))
}

fn keeping(count: usize) -> Value {
    json!({"datatableId": "name:Big", "csv": keys(count), "deleteMissing": true})
}

async fn with_table(rows: usize) -> TappedOrg {
    let org = TappedOrg::start().await;
    let schema =
        json!({"type": "object", "required": ["key"], "properties": {"key": {"title": "key", "type": "string"}}});
    org.shell.write("table.json", json!({"name": "Big", "schema": schema}).to_string());
    org.shell.run("call postFlowsDatatables --body @table.json").await.exits(0);
    org.shell.write("rows.csv", keys(rows));
    org.shell.run(&format!("call {IMPORT}")).await.exits(0);
    assert_eq!(org.take_writes().len(), rows + 1);
    org
}

#[tokio::test]
async fn removals_that_nobody_named_may_reach_a_tenth() {
    let org = with_table(80).await;
    org.shell.write("rows.csv", keys(71));
    for line in
        ["call _", "call _ --plan", "call _ --dry-run", "call _ --save-plan plan.json", "bulk _", "bulk _ --apply"]
    {
        org.shell.run(&line.replace('_', IMPORT)).await.exits(2).says("9 of the 80 rows").says("--max-changes 9");
    }
    let line = json!({"operation": "importDatatable", "params": keeping(71)}).to_string();
    assert_eq!(org.shell.pipe(line, "batch").await.exits(4).json()["error"]["kind"], "refused");
    for limit in ["8", "11%"] {
        org.shell.run(&format!("call {IMPORT} --max-changes {limit}")).await.exits(2).says("9 changes");
    }
    assert!(org.take_writes().is_empty() && !org.shell.path("plan.json").exists());

    org.shell.write("rows.csv", keys(72));
    org.shell.run(&format!("call {IMPORT}")).await.exits(0);
    assert_eq!(org.take_writes().len(), 8);

    // What was allowed when the plan was saved needs no second consent.
    org.shell.write("rows.csv", keys(36));
    org.shell.run(&format!("call {IMPORT} --max-changes 50% --save-plan plan.json")).await.exits(0);
    org.shell.run("apply plan.json --max-changes 35").await.exits(2);
    org.shell.run("apply plan.json").await.exits(0);
    assert_eq!(org.take_writes().len(), 36);
}

#[tokio::test]
async fn five_may_go_from_a_small_table_and_other_changes_count_towards_the_advice() {
    let org = with_table(7).await;
    org.shell.write("rows.csv", keys(1) + "new\n");
    org.shell.run(&format!("call {IMPORT}")).await.exits(2).says("6 of the 7 rows").says("--max-changes 7");
    org.shell.write("rows.csv", keys(2));
    org.shell.run(&format!("call {IMPORT}")).await.exits(0);
    assert_eq!(org.take_writes().len(), 5);
}

#[tokio::test]
async fn the_flag_limits_any_plan() {
    let org = TappedOrg::start().await;
    org.shell.write("rows.csv", "User Email,Title\nzola.okafor@example.com,A\nkiran.pham@example.com,B\n");
    for line in [
        "bulk patchUser rows.csv --max-changes 1",
        "bulk patchUser rows.csv --max-changes 50% --apply",
        "set queue Sales description=Nights --max-changes 0 --apply",
        "call offboardUser userId=email:ana.ribeiro@example.com --max-changes 1",
    ] {
        org.shell.run(line).await.exits(2).says("the limit is");
    }
    for limit in ["1.5", "101%", "NaN%", "many", ""] {
        org.shell.run(&format!("bulk patchUser rows.csv --max-changes={limit}")).await.exits(2).says("whole number");
    }
    org.shell.run("call deleteUser userId=u --max-changes 1").await.exits(2).says("cordboard bulk deleteUser");
    assert!(org.take_writes().is_empty());
    org.shell.run("bulk patchUser rows.csv --max-changes 2 --apply").await.exits(0);
    org.shell.run("undo --max-changes 1 --apply").await.exits(2).says("2 changes");
    assert_eq!(org.take_writes().len(), 2);
}

#[tokio::test]
async fn mcp_http_and_rust_have_the_same_limit() {
    let org = with_table(20).await;
    let mut mcp = Mcp::writing(&org.shell).await;
    for tool in ["call_operation", "plan_change"] {
        let refused = mcp.tool(tool, json!({"name": "importDatatable", "params": keeping(14)})).await;
        assert_has(&refused["error"]["message"], "`maxChanges` as 6");
    }
    let mut explorer = org.shell.start("explore --no-open --port 0 --allow-writes");
    let link = Shell::line(explorer.stdout.as_mut().unwrap()).await;
    let (origin, token) = link.split_once("/?token=").unwrap();
    let api = Browser::at(origin).with("authorization", &format!("Bearer {token}"));
    let mut request = json!({"operation": "importDatatable", "params": keeping(14)});
    for (route, body) in [("/api/plans", request.clone()), ("/api/operations/importDatatable", keeping(14))] {
        assert_eq!(api.post(route, body).await.json()["error"]["remedy"], "maxChanges");
    }
    request["maxChanges"] = "100%".into();
    let totals = api.post("/api/plans", request).await.is(200).json()["totals"].take();
    assert_has(&totals["removes"], "6 of the 20 rows");
    assert_eq!(totals["org"]["api"], org.url);
    let client = Client::builder(Connection::at(&org.url, Credentials::access_token("sandbox"))).build().unwrap();
    let error = client.call("importDatatable", keeping(14)).await.unwrap_err();
    assert_eq!(error.remedy(), Some(&Remedy::AllowChanges(6)));
    assert!(org.take_writes().is_empty());

    mcp.tool("call_operation", json!({"name": "importDatatable", "params": keeping(14), "maxChanges": 6})).await;
    api.post("/api/operations/importDatatable?maxChanges=6", keeping(8)).await.is(200);
    let params = Params::new().with("datatableId", "name:Big").with("csv", keys(2)).with("deleteMissing", true);
    let mut call = Call::new("importDatatable", params);
    call.context.max_changes = Some(MaxChanges::Count(6));
    client.execute(call).await.unwrap();
    assert_eq!(org.take_writes().len(), 18);
}
