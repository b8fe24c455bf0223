//! Names in a map's keys, in lists that are not called `…Ids`, and in the parts of a natural key.

use cordboard::{ErrorKind, Params};
use serde_json::{Value, json};

use crate::support::{Platform, assert_has};
use crate::tasks::org::Org;

/// Every list has one object, called Zed.
async fn resolved(operation: &str, params: Value) -> Result<Value, String> {
    let zed = json!([{"id": "z1", "name": "Zed"}]);
    let client = Platform::always(json!({"entities": zed, "results": zed, "pageCount": 1})).client();
    let params = client.resolve(operation, Params::encode(&params).unwrap()).await;
    params.map(|params| serde_json::to_value(params).unwrap()).map_err(|error| {
        assert_eq!(error.kind(), ErrorKind::Refused, "{error}");
        error.to_string()
    })
}

#[tokio::test]
async fn names_in_keys_and_in_lists_of_ids_are_looked_up() {
    let condition = json!({"contactColumnConditionSettings": {}, "lastResultOverallConditionSettings": {"smsWrapupCodes": ["name:Zed"]}});
    for (operation, body) in [
        ("putOutboundWrapupcodemappings", json!({"mapping": {"w0": [], "name:Zed": ["CONTACT_UNCALLABLE"]}})),
        ("putRoutingUtilization", json!({"labelUtilizations": {"name:Zed": {"interruptingLabelIds": ["name:Zed"]}}})),
        ("postOutboundRulesets", json!({"rules": [{"conditions": [{"codes": ["name:Zed"]}]}]})),
        ("postOutboundDigitalrulesets", json!({"rules": [{"conditions": [condition]}]})),
        ("postLicenseOrganization", json!({"assignments": [{"userIdsAdd": ["name:Zed"]}]})),
        ("postLicenseUsers", json!(["name:Zed"])),
        ("postLicenseInfer", json!(["name:Zed"])),
        ("postOutboundCampaignsPerformanceQuery", json!(["name:Zed"])),
    ] {
        let expected: Value = serde_json::from_str(&body.to_string().replace("name:Zed", "z1")).unwrap();
        assert_eq!(resolved(operation, json!({"body": body})).await.unwrap()["body"], expected, "{operation}");
    }
    let twice = json!({"body": {"mapping": {"z1": [], "name:Zed": []}}});
    assert_has(resolved("putOutboundWrapupcodemappings", twice).await.unwrap_err(), "two of its keys stand for z1");
}

#[tokio::test]
async fn a_prefix_is_refused_in_a_list_or_key_that_may_be_an_id_unless_it_is_escaped() {
    let row = json!({"tableId": "t", "tableVersion": 1, "body": {"inputs": {"name:Zed": {}}}});
    for (operation, params) in [
        ("getRoutingQueueMembers", json!({"queueId": "q", "skills": ["name:Zed"]})),
        ("getRoutingQueueMembers", json!({"queueId": "q", "languages": ["name:Zed"]})),
        ("postAuthorizationDivisionObject", json!({"divisionId": "d", "objectType": "QUEUE", "body": ["name:Zed"]})),
        ("postBusinessrulesDecisiontableVersionRows", row),
    ] {
        assert_has(resolved(operation, params.clone()).await.unwrap_err(), "cannot be looked up by name");
        let escaped = serde_json::from_str(&params.to_string().replace("name:Zed", "id:name:Zed")).unwrap();
        assert_eq!(resolved(operation, escaped).await.unwrap(), params);
    }
}

#[tokio::test]
async fn ones_own_lists_and_keys_are_sent_as_they_are() {
    for (operation, params) in [
        ("patchUser", json!({"userId": "u", "body": {"profileSkills": ["name:Zed"], "certifications": ["name:Zed"]}})),
        ("postSpeechandtextanalyticsTopics", json!({"body": {"tags": ["name:Zed"]}})),
        ("postOutboundContactlistContactsBulk", json!({"contactListId": "c", "body": ["name:Zed"]})),
        ("postOutboundContactlistContacts", json!({"contactListId": "c", "body": [{"data": {"name:Zed": "1"}}]})),
        ("postFlowsDatatableRows", json!({"datatableId": "t", "body": {"name:Zed": "1"}})),
    ] {
        assert_eq!(resolved(operation, params.clone()).await.unwrap(), params);
    }
}

#[tokio::test]
async fn namesakes_that_agree_in_the_usual_fields_are_told_apart_by_another() {
    let schedule = |id: &str, start: &str| json!({"id": id, "name": "Sc", "version": id.len(), "description": "Closed", "start": start});
    let schedules = [schedule("s1", "2026-01-01T00:00:00.000"), schedule("s22", "2027-01-01T00:00:00.000")];
    let client = Platform::always(json!({"entities": schedules, "pageCount": 1})).client();
    assert_has(
        client.object("schedule", "Sc", &[]).await.unwrap_err(),
        "Sc [start 2026-01-01T00:00:00.000] (s1), Sc [start 2027-01-01T00:00:00.000] (s22)",
    );
}

#[tokio::test]
async fn a_part_of_a_key_may_be_a_name() {
    let org = Org::new().await;
    let action = async |integration: &str, name: &str| {
        let of_type = json!({"name": integration, "integrationType": {"id": "custom-rest-actions"}});
        let integration = org.create("integrations", of_type).await;
        let schema = json!({"type": "object"});
        let contract = json!({"input": {"inputSchema": schema}, "output": {"successSchema": schema}});
        let config = json!({"request": {"requestUrlTemplate": "/", "requestType": "GET"}});
        let body = json!({"name": name, "category": "c", "integrationId": integration, "contract": contract, "config": config});
        org.create("integrations/actions", body).await
    };
    let ids = [action("In", "DA").await, action("In/Out", "DA").await, action("In", "Other").await];
    for (key, id) in ["In/c/DA", "in/out/c/DA", "In/c/Other"].into_iter().zip(&ids) {
        assert_eq!(org.run(&format!("get data-action {key}")).await.exits(0).json()["id"], *id);
    }
    org.run("get data-action Out/c/DA").await.exits(2).says("nothing matches");
    action("In", "DA").await;
    org.run("get data-action In/c/DA").await.exits(2).says("2 match");
}
