//! Contact lists, DNC lists, rule sets and campaigns.

use serde_json::{Value, json};

use crate::rest::with;

scenarios! {
    async fn a_contact_lists_columns_and_time_zone_mapping_are_fixed(api) {
        let list = api.sampled("outbound/contactlists", json!({ "columnNames": ["phone"] })).await;
        for (changes, code) in [
            (json!({ "columnNames": ["phone", "city"] }), "cannot.update.contact.column.names"),
            (json!({ "phoneColumns": [{ "columnName": "phone", "type": "cell" }] }), "cannot.update.phone.columns"),
            (json!({ "automaticTimeZoneMapping": true }), "cannot.edit.automatic.time.zone.mapping.settings"),
        ] {
            api.refuses_edit(&list.route, changes, &format!("400 {code}")).await;
        }
        assert_eq!(api.edit(&list.route, json!({ "name": "New", "automaticTimeZoneMapping": false })).await["name"], "New");
    }

    async fn only_an_internal_dnc_list_takes_numbers(api) {
        let external = api.sampled("outbound/dnclists", json!({ "dncSourceType": "gryphon" })).await;
        api.refuses_edit(&external.route, json!({ "dncSourceType": "rds" }), "400 cannot.update.dnc.list.type").await;
        api.refuses("POST", &external.at("/phonenumbers"), json!(["1"]), "400 dnc.source.operation.not.supported").await;
        let list = api.sampled("outbound/dnclists", json!({ "dncSourceType": "rds" })).await;
        for (method, body, size) in [
            ("POST", json!(["1", "2", "3", "3"]), 3),
            ("PATCH", json!({ "action": "Remove", "phoneNumbers": ["2"] }), 2),
            ("DELETE", Value::Null, 0),
        ] {
            api.accepts(method, &list.at("/phonenumbers"), body).await;
            assert_eq!(api.get(&list.at("?includeSize=true")).await["size"], size);
        }
    }

    async fn only_a_rule_sets_skill_ids_may_dangle(api) {
        let action = json!({ "type": "Action", "actionTypeName": "SET_SKILLS", "properties": { "skills": "[\"gone\"]" } });
        let rule = |action| json!({ "name": "Rule", "category": "DIALER_PRECALL", "conditions": [], "actions": [action] });
        let set = api.sampled("outbound/rulesets", json!({ "rules": [rule(action.clone())] })).await;
        let on_code = |code| json!({ "rules": [with(&rule(action.clone()), json!({ "conditions": [{ "codes": [code] }] }))] });
        api.edit(&set.route, on_code("ININ-WRAP-UP-TIMEOUT")).await;
        api.refuses_edit(&set.route, on_code("gone"), "400 bad.request").await;
        let dangling = with(&action, json!({ "dataAction": { "id": "gone" } }));
        api.refuses_edit(&set.route, json!({ "rules": [rule(dangling)] }), "400 bad.request").await;
    }

    async fn a_campaign_is_created_off_and_stopped_before_it_is_deleted(api) {
        let list = api.sampled("outbound/contactlists", json!({})).await;
        let body = with(&api.sample_body("outbound/campaigns").await, json!({ "contactList": list.reference() }));
        api.refuses("POST", "outbound/campaigns", with(&body, json!({ "campaignStatus": "on" })), "400 invalid.create").await;
        let campaign = api.create("outbound/campaigns", body).await;
        assert_eq!(campaign.body["campaignStatus"], "off");
        api.refuses_delete(&list.route, "400 referential.integrity.error").await;
        api.edit(&campaign.route, json!({ "campaignStatus": "on" })).await;
        api.refuses_delete(&campaign.route, "400 campaign.in.use").await;
        api.edit(&campaign.route, json!({ "campaignStatus": "off" })).await;
        api.delete(&campaign.route).await;
        api.delete(&list.route).await;
    }

    async fn sequences_and_campaign_rules_stop_before_they_are_deleted(api) {
        let rule = with(&api.sample_body("outbound/campaignrules").await, json!({ "enabled": true }));
        api.refuses("POST", "outbound/campaignrules", rule, "400 cannot.create.enabled.campaign.rule").await;
        for (collection, on, off, code) in [
            ("outbound/sequences", json!({ "status": "on" }), json!({ "status": "off" }), "400 campaign.sequence.in.use"),
            ("outbound/campaignrules", json!({ "enabled": true }), json!({ "enabled": false }), "400 cannot.delete.enabled.campaign.rule"),
        ] {
            let object = api.sampled(collection, json!({})).await;
            api.edit(&object.route, on).await;
            api.refuses_delete(&object.route, code).await;
            api.edit(&object.route, off).await;
            api.delete(&object.route).await;
        }
    }
}
