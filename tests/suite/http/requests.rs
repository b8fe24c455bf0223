//! Dry runs, and requests that are wrong.

use serde_json::json;

use super::explorer::{Explorer, new_skills};

#[tokio::test]
async fn an_aggregate_reply_is_flattened_with_names() {
    let explorer = Explorer::with("").await;
    let (_, queue) = explorer.first("routing/queues").await;
    let data = json!([{"metric": "oWaiting", "stats": {"count": 2}}]);
    let reply = json!({"results": [{"group": {"queueId": queue["id"]}, "data": data}]});
    let rows = json!([{"queueName": queue["name"], "queueId": queue["id"], "oWaiting_count": 2}]);
    for given in [&reply, &reply["results"]] {
        assert_eq!(explorer.api.post("/api/flatten", given.clone()).await.is(200).json(), rows);
    }
    explorer.api.post("/api/flatten", queue).await.is(400).says("aggregate or observation");
}

#[tokio::test]
async fn a_dry_run_sends_no_write_even_where_none_is_allowed() {
    for flags in ["--allow-writes", ""] {
        let explorer = Explorer::with(flags).await;
        let (path, queue) = explorer.first("routing/queues").await;
        let params = json!({"queueId": format!("name:{}", queue["name"].as_str().unwrap())});
        let answer = explorer.api.call("deleteRoutingQueue?dryRun=true", params).await.is(200).json();
        let url = format!("{}/api/v2/{path}", explorer.tap.url);
        assert_eq!((&answer["body"]["method"], &answer["body"]["url"]), (&json!("DELETE"), &json!(url)));
        let params = json!({"userId": explorer.first("users").await.1["id"], "skills": "VIP:4"});
        explorer.api.call("setUserSkills?dryRun=true", params).await.is(200).says("routingskills");
        let upload = format!("{}\nkey\n1\n", json!({"datatableId": "name:Stores", "body": {"importMode": "Append"}}));
        let route = "/api/operations/postFlowsDatatableImportJobs?dryRun=true&file=a.csv";
        explorer.api.send("POST", route, upload).await.is(200);
        assert_eq!(explorer.writes(), 0);
        assert_eq!(explorer.api.get("/api/runs").await.json()["runs"], json!([]));
    }
}

#[tokio::test]
async fn a_query_that_a_route_does_not_know_is_refused() {
    let explorer = Explorer::start().await;
    let (skill, plan) = (json!({"body": {"name": "Juggling"}}), explorer.api.plan(new_skills(1)).await);
    for (query, cause) in [
        ("dryrun=true", "unknown query key `dryrun`; this route takes dryRun, file"),
        ("dry_run=true", "unknown query key `dry_run`"),
        ("dryRun=true&dryRun=false", "given twice"),
        ("dryRun=1", "dryRun"),
        ("dryRun", "dryRun"),
    ] {
        let refusal = explorer.api.call(&format!("postRoutingSkills?{query}"), skill.clone()).await.is(400).says(cause);
        assert_eq!(refusal.json()["error"]["kind"], "refused");
    }
    let apply = format!("plans/{plan}/apply");
    for route in [&apply, "plans", "operations/postRoutingSkills/job", "operations/postRoutingSkills/pages", "history"]
    {
        explorer.api.post(&format!("/api/{route}?dryRun=true"), json!({})).await.is(400).says("unknown query key");
    }
    for route in ["session", "operations", "operations/getUsers", "runs", "runs/1", "files/1"] {
        explorer.api.get(&format!("/api/{route}?dryRun=true")).await.is(400).says("unknown query key");
    }
    explorer.api.post(&format!("/api/{apply}"), json!({"dryRun": true})).await.is(400).says("takes no body");
    assert_eq!(explorer.writes(), 0);
    explorer.api.call("postRoutingSkills?dryRun=false", skill).await.is(200);
    assert_eq!(explorer.writes(), 1);
}

#[tokio::test]
async fn a_wrong_request_for_a_plan_names_its_cause() {
    let explorer = Explorer::start().await;
    let nobody = json!({"userId": "email:nobody@example.com", "body": {"title": "Lead"}});
    for (request, status, cause) in [
        (json!({}), 400, "{operation, params}"),
        (json!([]), 400, "{operation, params}"),
        (json!({"operation": 7}), 400, "`operation` must be"),
        (json!({"operation": "patchUsr"}), 404, "patchUser"),
        (json!({"operation": "patchUser", "parms": {}}), 400, "`parms` does not go with"),
        (json!({"operation": "patchUser", "params": {}, "rows": [{}]}), 400, "`params` does not go with `rows`"),
        (json!({"operation": "patchUser", "rows": []}), 400, "at least one"),
        (json!({"operation": "patchUser", "rows": [{}, 7]}), 400, "row 2"),
        (json!({"operation": "patchUser", "params": {"body": {}}}), 400, "Missing the required parameter"),
        (json!({"operation": "patchUser", "params": nobody}), 400, "nothing matches"),
        (json!({"operation": "patchUser", "rows": [nobody]}), 400, "row 1"),
        (json!({"operation": "patchUser", "params": nobody, "original": "x"}), 400, "`original` must be"),
        (json!({"operation": "deleteUser", "params": {"userId": "u"}, "original": {}}), 400, "`original` must be"),
        (json!({"undo": "absent"}), 400, "there is no run"),
        (json!({"undo": "absent", "overwrite": "yes"}), 400, "true or false"),
        (json!({"undo": "absent", "operation": "patchUser"}), 400, "does not go with `undo`"),
        (json!({"resume": "absent"}), 400, "there is no run"),
    ] {
        explorer.api.post("/api/plans", request).await.is(status).says(cause);
    }
    explorer.api.send("POST", "/api/plans", "{").await.is(400);
    explorer.api.post("/api/plans/absent/apply", json!({})).await.is(404);
    for run in ["absent", "reads-absent", "..%2Fexplorer"] {
        explorer.api.get(&format!("/api/runs/{run}")).await.is(404).says("there is no run");
    }
    explorer.api.get("/api/runs/absent?wait=61").await.is(400).says("at most 60");
    assert_eq!(explorer.writes(), 0);
}
