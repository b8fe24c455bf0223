//! Flows and scripts as files, and the lists that take a query as their body.

use serde_json::{Value, json};

use crate::api::{Api, column};

async fn import_flow(api: &Api, yaml: &str) -> Value {
    let job = api.ok("postFlowsJobs", json!({})).await;
    let signature = [("x-sandbox-signature", job["headers"]["x-sandbox-signature"].as_str().unwrap())];
    api.raw("PUT", job["presignedUrl"].as_str().unwrap(), &signature, yaml.to_owned()).await;
    api.ok("getFlowsJob", json!({ "jobId": job["id"] })).await
}

async fn import_script(api: &Api, parts: &[(&str, &str)]) -> Value {
    let part = |(name, text): &(&str, &str)| {
        format!("--b\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{text}\r\n")
    };
    let headers = [("authorization", "Bearer sandbox"), ("content-type", "multipart/form-data; boundary=b")];
    let upload = api
        .raw("POST", "/uploads/v2/scripter", &headers, String::from_iter(parts.iter().map(part)) + "--b--\r\n")
        .await;
    api.ok("getScriptsUploadStatus", json!({ "uploadId": upload.body["correlationId"] })).await["succeeded"].take()
}

scenarios! {
    async fn an_import_publishes_the_flow_of_its_type_and_name(api) {
        let yaml = |queue: &str| format!("inboundCall:\n  name: Imported\n  steps:\n    - targetQueue: {{lit: {{name: {queue}}}}}\n");
        assert_eq!(import_flow(api, &yaml("Nosuch")).await["status"], "Failure");
        let id = import_flow(api, &yaml("Sales")).await["flow"]["id"].take();
        assert_eq!(import_flow(api, &yaml("Support")).await["flow"]["id"], id);
        let flow = api.ok("getFlow", json!({ "flowId": id })).await;
        assert_eq!([&flow["type"], &flow["publishedVersion"]["id"]], ["INBOUNDCALL", "2.0"]);

        let job = api.ok("postFlowsExportJobs", json!({ "body": { "flows": [{ "flow": { "id": id } }] } })).await;
        let done = api.ok("getFlowsExportJob", json!({ "jobId": job["id"] })).await;
        let redirect = api.send("GET", done["downloadUrl"].as_str().unwrap(), "").await;
        assert_eq!(api.raw("GET", redirect.header("location"), &[], "").await.bytes, yaml("Support"));
    }

    async fn a_script_is_imported_and_replaced_and_its_published_version_stays(api) {
        assert_eq!(import_script(api, &[("file", "no script"), ("scriptName", "New")]).await, false);
        assert_eq!(import_script(api, &[("file", r#"{"pages": 1}"#), ("scriptName", "New")]).await, true);
        let id = api.id_of("getScripts", "New").await;
        let published = api.ok("postScriptsPublished", json!({ "body": { "scriptId": id } })).await;
        import_script(api, &[("file", r#"{"pages": 2}"#), ("scriptName", "New"), ("scriptIdToReplace", id.as_str().unwrap())]).await;
        for (body, pages) in [(json!({}), 2), (json!({ "versionId": published["versionId"] }), 1)] {
            let export = api.ok("postScriptExport", json!({ "scriptId": id, "body": body })).await;
            assert_eq!(api.raw("GET", export["url"].as_str().unwrap(), &[], "").await.body["pages"], pages);
        }
    }

    async fn queries_list_what_was_created(api) {
        for create in ["postAlertingRules", "postTaskmanagementWorkbins", "postTaskmanagementWorktypes"] {
            let (made, query) = (api.ok(create, api.sample(create).await.unwrap()).await, format!("{create}Query"));
            let found = api.ok(&query, api.sample(&query).await.unwrap()).await;
            assert_eq!(column(&found["entities"], "id"), [made["id"].clone()]);
        }
    }
}
