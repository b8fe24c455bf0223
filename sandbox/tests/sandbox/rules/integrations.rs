//! Integrations, credentials and data actions.

use serde_json::{Value, json};

use crate::rest::{NONE, text, with};

scenarios! {
    async fn an_integration_is_named_in_its_config(api) {
        let integration = api.create("integrations", json!({ "integrationType": { "id": "custom-rest-actions" } })).await;
        assert_eq!(integration.body["intendedState"], "DISABLED");
        let config = integration.at("/config/current");
        let first = api.get(&config).await;
        api.refuses("PUT", &config, json!({ "name": "CRM", "version": 1 }), "400 bad.request").await;
        api.refuses_edit(&config, json!({ "credentials": { "basicAuth": { "id": "none" } } }), "400 bad.request").await;
        api.edit(&config, json!({ "name": "CRM", "notes": "Ours" })).await;
        api.refuses("PUT", &config, first, "409 version.conflict").await;
        let patch = json!({ "intendedState": "ENABLED", "name": "Other", "integrationType": { "id": "other" } });
        let read = api.accepts("PATCH", &integration.route, patch).await;
        assert_eq!(
            [&read["name"], &read["notes"], &read["integrationType"]["id"], &read["reportedState"]["code"]],
            ["CRM", "Ours", "custom-rest-actions", "ACTIVE"]
        );
    }

    async fn no_reply_has_a_credentials_secrets(api) {
        let body = json!({ "type": { "name": "basicAuth" }, "credentialFields": { "password": "hunter2" } });
        let credential = api.create("integrations/credentials", body).await;
        assert_eq!([&credential.body["credentialFields"], &credential.body["name"]], [&Value::Null; 2]);
        assert_eq!(api.get(&credential.route).await["credentialFields"], json!({ "password": "*****" }));
        for list in ["integrations/credentials", "integrations/credentials/listing"] {
            assert_eq!(api.list(list, "credentialFields").await, [Value::Null]);
        }
    }

    async fn a_data_action_has_its_config_and_contract_only_on_request(api) {
        let config = json!({ "request": { "requestUrlTemplate": "/a", "requestTemplate": "${input.a}" } });
        let contract = json!({ "input": { "inputSchema": { "title": "In" } }, "output": { "successSchema": {} } });
        let action = api.sampled("integrations/actions", json!({ "config": config, "contract": contract })).await;
        for (query, expected) in [("", [false, false]), ("?includeConfig=true", [true, false]), ("?expand=contract", [false, true])] {
            let read = api.get(&action.at(query)).await;
            assert_eq!(["config", "contract"].map(|key| read[key].is_object()), expected, "{query}");
        }
        assert_eq!(api.list("integrations/actions", "config").await, [Value::Null, Value::Null]);
        let request = api.get(&action.at("?includeConfig=true")).await["config"]["request"].take();
        assert_eq!(request["requestTemplate"], Value::Null);
        let template = text(&request["requestTemplateUri"]).trim_start_matches("/api/v2/");
        assert_eq!(api.request("GET", template, Value::Null).await.bytes, "${input.a}");
        assert_eq!(api.get(&action.at("/schemas/inputschema.json")).await["title"], "In");
        let flat = api.get(&action.at("?expand=contract&flatten=true")).await;
        assert_eq!(flat["contract"]["input"]["inputSchemaFlattened"]["title"], "In");
    }

    async fn a_data_actions_patch_takes_three_fields_and_replaces_the_config(api) {
        let config = json!({ "timeoutSeconds": 9, "request": { "requestTemplate": "${input.a}" } });
        let action = api.sampled("integrations/actions", json!({ "config": config, "secure": false })).await;
        let template = async || api.request("GET", &action.at("/templates/requesttemplate.vm"), Value::Null).await.bytes;
        let whole = api.get(&action.at("?includeConfig=true")).await;
        let edited = api.accepts("PATCH", &action.route, with(&whole, json!({ "category": "New", "secure": true }))).await;
        assert_eq!([&edited["category"], &edited["secure"]], [&json!("New"), &json!(false)]);
        assert_eq!(template().await, "${input.a}");
        let edited = api.accepts("PATCH", &action.route, json!({ "version": 2, "config": {} })).await;
        assert_eq!(edited["config"]["timeoutSeconds"], Value::Null);
        assert_eq!(template().await, "${input.rawRequest}");
    }

    async fn a_static_action_is_read_only_and_an_auth_action_is_listed_on_request(api) {
        let built_in = api.existing("integrations/actions", "Get Estimated Wait Time").await;
        assert!(text(&built_in.id).starts_with("static"));
        api.refuses("PATCH", &built_in.route, json!({ "version": 1 }), "400 general.bad.request").await;
        api.refuses_delete(&built_in.route, "400 general.bad.request").await;

        let credential = api.create("integrations/credentials", json!({ "type": { "name": "userDefinedOAuth" } })).await;
        let config = api.sampled("integrations", json!({ "name": "CRM" })).await.at("/config/current");
        api.edit(&config, json!({ "credentials": { "basicAuth": credential.reference() } })).await;
        assert_eq!(api.list("integrations/actions?category=CRM", "name").await, NONE);
        assert_eq!(api.list("integrations/actions?category=CRM&includeAuthActions=true", "name").await, ["CRM (Auth)"]);
    }
}
