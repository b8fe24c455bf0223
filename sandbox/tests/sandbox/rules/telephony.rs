//! Number pools, sites, phones and trunks.

use serde_json::{Value, json};

use crate::api::column;
use crate::rest::{NONE, text, with};

scenarios! {
    async fn a_pool_needs_no_name(api) {
        let range = json!({ "startPhoneNumber": "+13175550100", "endPhoneNumber": "+13175550199" });
        let pool = api.create("E/didpools", range).await;
        assert_eq!(api.edit(&pool.route, json!({ "comments": "Ours" })).await["name"], Value::Null);
    }

    async fn an_extension_pool_stays_while_someone_has_an_extension_of_it(api) {
        let pool = api.sampled("E/extensionpools", json!({ "startNumber": "1000", "endNumber": "1099" })).await;
        let addresses = json!([{ "mediaType": "PHONE", "type": "WORK", "extension": "1099" }]);
        let kim = api.create("users", json!({ "name": "Kim", "email": "kim@example.com", "addresses": addresses })).await;
        api.refuses_delete(&pool.route, "409 general.conflict").await;
        api.delete(&kim.route).await;
        api.delete(&pool.route).await;
    }

    async fn a_site_with_forty_edges_is_too_large_to_send_back(api) {
        let site = api.sampled("E/sites", json!({})).await;
        for number in 0..40 {
            api.create("telephony/providers/edges", json!({ "name": format!("Edge {number}"), "site": site.reference() })).await;
        }
        api.refuses_edit(&site.route, json!({}), "413 request.entity.too.large").await;
        let changes = json!({ "description": "New", "edges": null, "primaryEdges": null, "secondaryEdges": null });
        let edited = api.edit(&site.route, changes).await;
        assert_eq!((column(&edited["primaryEdges"], "id").len(), &edited["description"]), (40, &json!("New")));
        assert_eq!(api.list("E/sites", "edges").await, [Value::Null, Value::Null]);
        api.refuses_delete(&site.route, "409 resource.referenced.by.another").await;
    }

    async fn a_managed_site_or_edge_group_is_listed_apart_and_read_only(api) {
        for collection in ["E/sites", "E/edgegroups"] {
            assert!(!api.list(collection, "name").await.contains(&json!("PureCloud Voice - AWS")));
            let managed = api.existing(&format!("{collection}?managed=true"), "PureCloud Voice - AWS").await;
            api.refuses_edit(&managed.route, json!({}), "403 managed.property.not.allowed").await;
            api.refuses_delete(&managed.route, "403 managed.property.not.allowed").await;
        }
    }

    async fn a_site_gains_the_home_region_and_holds_its_location(api) {
        let number = json!({ "number": "3175550100" });
        let office = api.create("locations", json!({ "name": "Office", "emergencyNumber": number })).await;
        let body = json!({ "name": "Main", "location": office.reference(), "mediaModel": "Cloud", "mediaRegions": ["eu-west-1"] });
        let site = api.create("E/sites", body).await;
        assert_eq!([&site.body["mediaRegions"], &site.body["location"]["emergencyNumber"]], [&json!(["eu-west-1", "us-east-1"]), &number]);
        api.edit(&site.route, json!({ "primarySites": [site.reference()] })).await;
        api.refuses_delete(&office.route, "400 general.bad.request").await;
        api.edit("organizations/me", json!({ "defaultSiteId": site.id })).await;
        api.refuses_delete(&site.route, "409 general.conflict").await;
        api.edit("organizations/me", json!({ "defaultSiteId": null })).await;
        api.delete(&site.route).await;
        api.delete(&office.route).await;
    }

    async fn a_new_site_has_number_plans_which_are_put_whole(api) {
        let route = api.sampled("E/sites", json!({})).await.at("/numberplans");
        let plans = api.get(&route).await;
        assert_eq!(column(&plans, "name"), ["Emergency", "Extension", "National", "International", "Network", "Suicide Prevention"]);
        let own = json!({ "name": "Own", "classification": "Own" });
        api.refuses("PUT", &route, json!([own]), "400 number.plan.in.use").await;
        api.refuses("PUT", &route, json!([own, own]), "400 duplicate.number.plan.name").await;
        api.accepts("PUT", &route, json!([own, plans[3], plans[2], plans[0]])).await;
        assert_eq!(column(&api.get(&route).await, "name"), ["Own", "International", "National", "Emergency"]);
        assert_eq!(api.get(&format!("{route}/{}", text(&plans[0]["id"]))).await["priority"], 4);
    }

    async fn the_default_outbound_route_holds_its_classifications(api) {
        let routes = api.sampled("E/sites", json!({})).await.at("/outboundroutes");
        let default = api.existing(&routes, "Default Outbound Route").await;
        let body = |name, classification| json!({ "name": name, "classificationTypes": [classification] });
        api.refuses("POST", &routes, body("Default Outbound Route", "Network"), "400 duplicate.value").await;
        api.refuses("POST", &routes, body("Own", "Mars"), "400 address.classification.type.does.not.exist").await;
        api.refuses("POST", &routes, body("Own", "National"), "400 number.plan.type.usage.must.be.unique").await;
        assert_eq!(api.edit(&default.route, json!({ "enabled": true })).await["enabled"], true);
        api.delete(&default.route).await;
        api.accepts("POST", &routes, body("Own", "National")).await;
    }

    async fn a_phone_takes_its_bases_settings_and_keeps_lines_by_id(api) {
        let template = api.get("E/phonebasesettings/template?phoneMetabaseId=webrtc.json").await;
        let base = api.create("E/phonebasesettings", with(&template, json!({ "name": "Web", "properties": {} }))).await;
        assert!(base.body["lines"][0]["lineMetaBase"]["id"].is_string());
        assert_eq!(base.body["properties"]["phone_maxLineKeys"], json!({ "value": { "instance": 1 } }));
        let body = json!({
            "phoneBaseSettings": base.reference(), "phoneMetaBase": { "id": "other" }, "lines": [{ "name": "One" }],
            "status": { "operationalStatus": "OFFLINE" },
        });
        let phone = api.sampled("E/phones", body).await;
        assert_eq!([&phone.body["phoneMetaBase"]["id"], &phone.body["status"]], [&json!("webrtc.json"), &Value::Null]);
        assert_eq!(phone.body["lineBaseSettings"]["id"], base.body["lines"][0]["id"]);
        for object in [&phone, &base] {
            let line = &object.body["lines"][0]["id"];
            assert_eq!(api.edit(&object.route, json!({})).await["lines"][0]["id"], *line);
            assert_ne!(api.edit(&object.route, json!({ "lines": [{ "name": "One" }] })).await["lines"][0]["id"], *line);
        }
        api.refuses_delete(&base.route, "409 general.conflict").await;
    }

    async fn lists_of_phones_and_bases_are_brief_unless_expanded(api) {
        let more = json!({ "lines": [{ "name": "One" }], "properties": { "a": {} }, "webRtcUser": api.person("kim").await.reference() });
        for (collection, field, query) in [
            ("E/phones", "lines", "expand=lines"),
            ("E/phones", "properties", "expand=properties"),
            ("E/phones", "webRtcUser", "fields=webRtcUser"),
            ("E/phonebasesettings", "lines", "expand=lines"),
            ("E/phonebasesettings", "properties", "expand=properties"),
            ("E/trunkbasesettings", "properties", "expand=properties"),
        ] {
            let object = api.sampled(collection, more.clone()).await;
            let list = format!("{collection}?name={}", text(&object.body["name"]));
            assert!([Value::Null, json!([])].contains(&api.list(&list, field).await[0]), "{collection} {field}");
            assert_eq!(api.list(&format!("{list}&{query}"), field).await, [api.get(&object.route).await[field].take()]);
        }
    }

    async fn a_webrtc_phones_station_can_be_its_users_default(api) {
        let kim = api.person("kim").await;
        let phone = api.sampled("E/phones", json!({ "lines": [{ "name": "One" }], "webRtcUser": kim.reference() })).await;
        let station = api.list(&format!("stations?webRtcUserId={}", text(&kim.id)), "id").await.remove(0);
        assert_eq!(api.get(&format!("stations/{}", text(&station))).await["name"], phone.body["name"]);
        for (route, field) in [("/station/defaultstation", "defaultStation"), ("/station/associatedstation", "associatedStation")] {
            assert_eq!(api.get(&kim.at("/station")).await[field], Value::Null);
            api.accepts("PUT", &kim.at(&format!("{route}/{}", text(&station))), Value::Null).await;
            assert_eq!(api.get(&kim.at("/station")).await[field]["id"], station);
            api.delete(&kim.at(route)).await;
            assert_eq!(api.get(&kim.at("/station")).await[field], Value::Null);
        }
        api.delete(&phone.route).await;
        assert_eq!(api.list(&format!("stations?webRtcUserId={}", text(&kim.id)), "id").await, NONE);
    }

    async fn built_in_trunk_bases_are_listed_unless_filtered_and_hide_their_properties(api) {
        let properties = json!({ "trunk_recording_enabled": { "value": { "instance": true } } });
        let own = api.sampled("E/trunkbasesettings", json!({ "properties": properties })).await;
        let managed = api.sampled("E/trunkbasesettings", json!({ "properties": { "a": {} }, "managed": true })).await;
        assert_eq!(managed.body["properties"], Value::Null);
        assert_eq!(api.list("E/trunkbasesettings", "trunkType").await[..3], ["EDGE", "PHONE", "EXTERNAL"]);
        for query in ["managed=false", "recordingEnabled=true"] {
            assert_eq!(api.list(&format!("E/trunkbasesettings?{query}"), "id").await, std::slice::from_ref(&own.id));
        }
    }

    async fn assigning_a_trunk_base_generates_a_trunk(api) {
        let base = api.sampled("E/trunkbasesettings", json!({})).await;
        let trunks = format!("E/trunks?trunkBase.id={}", text(&base.id));
        let group = api.sampled("E/edgegroups", json!({ "phoneTrunkBases": [base.reference()] })).await;
        let trunk = api.existing(&trunks, text(&base.body["name"])).await;
        assert_eq!(trunk.body["edgeGroup"]["id"], group.id);
        api.refuses_delete(&base.route, "400 delete.referenced.entity").await;
        api.edit(&group.route, json!({ "phoneTrunkBases": [] })).await;
        assert_eq!(api.get(&trunk.route).await["state"], "deleted");

        let edge = api.named("telephony/providers/edges", "Edge").await;
        let interface = json!({
            "name": "eth0", "friendlyName": "Port", "hardwareAddress": "a", "physicalAdapterId": "b",
            "externalTrunkBaseAssignments": [{ "trunkBase": base.reference() }],
        });
        api.create(&edge.at("/logicalinterfaces"), interface).await;
        assert_eq!(api.list(&trunks, "edge.id").await, [edge.id]);
    }
}
