//! Rules that many collections share: versions, names, deleted objects, divisions and references.

use serde_json::{Value, json};

use crate::rest::{text, with};

scenarios! {
    async fn a_stale_version_gets_each_collections_own_code(api) {
        let cases = [
            ("PATCH", "users", "409 general.conflict"),
            ("PUT", "groups", "400 general.conflict"),
            ("PUT", "architect/schedules", "409 general.conflict"),
            ("PUT", "architect/schedulegroups", "409 general.conflict"),
            ("PUT", "architect/emergencygroups", "409 general.conflict"),
            ("PUT", "architect/ivrs", "409 general.conflict"),
            ("PATCH", "locations", "409 general.conflict"),
            ("PUT", "E/sites", "409 general.conflict"),
            ("PUT", "E/didpools", "409 general.conflict"),
            ("PUT", "outbound/contactlists", "409 invalid.update.wrong.version"),
            ("PUT", "outbound/campaigns", "409 invalid.update.wrong.version"),
            ("PUT", "outbound/digitalrulesets", "409 version.conflict"),
            ("PUT", "outbound/messagingcampaigns", "409 version.conflict"),
            ("PUT", "externalcontacts/contacts/schemas", "409 dynamic.schema.version.conflict"),
            ("PUT", "businessrules/schemas", "409 dynamic.schema.version.conflict"),
        ];
        for (method, collection, code) in cases {
            let object = api.sampled(collection, json!({})).await;
            let body = if method == "PUT" { object.body } else { json!({ "name": "New" }) };
            let message = api.refuses(method, &object.route, with(&body, json!({ "version": 9 })), code).await;
            assert!(message.contains("does not match the current version"), "{message}");
            api.accepts(method, &object.route, with(&body, json!({ "version": 1 }))).await;
        }
    }

    async fn without_a_version_the_last_write_wins(api) {
        let collections = [
            "routing/queues", "authorization/roles", "authorization/divisions", "teams", "routing/wrapupcodes",
            "flows/datatables", "architect/prompts", "oauth/clients",
        ];
        for collection in collections {
            let object = api.sampled(collection, json!({})).await;
            for name in ["First", "Second"] {
                let body = with(&object.body, json!({ "name": name, "version": 9 }));
                api.accepts(if collection == "teams" { "PATCH" } else { "PUT" }, &object.route, body).await;
            }
            let read = api.get(&object.route).await;
            assert_eq!([&read["name"], &read["version"]], [&json!("Second"), &Value::Null], "{collection}");
        }
    }

    async fn a_taken_name_gets_each_collections_own_code(api) {
        let cases = [
            ("routing/queues", "400 duplicate.name"),
            ("routing/wrapupcodes", "400 duplicate.name"),
            ("routing/utilization/labels", "400 duplicate.name"),
            ("routing/skills", "409 general.conflict"),
            ("routing/languages", "400 general.conflict"),
            ("outbound/contactlists", "400 duplicate.name"),
            ("outbound/campaigns", "400 duplicate.name"),
            ("outbound/attemptlimits", "400 duplicate.name"),
            ("outbound/importtemplates", "409 duplicate.name"),
            ("groups", "400 group.name.in.use"),
            ("teams", "400 group.name.in.use"),
            ("routing/skillgroups", "400 group.name.in.use"),
            ("E/sites", "400 duplicate.value"),
            ("E/trunkbasesettings", "400 duplicate.value"),
            ("E/edgegroups", "400 duplicate.value"),
            ("authorization/divisions", "409 resource.already.exists"),
            ("architect/prompts", "409 architect.prompt.already.exists"),
            ("architect/grammars", "409 architect.grammar.already.exists"),
            ("flows/milestones", "409 architect.flow.milestone.already.exists"),
            ("flows/outcomes", "409 architect.flow.outcome.already.exists"),
            ("flows/datatables", "409 flows.datatables.not.unique"),
            ("recording/mediaretentionpolicies", "400 recording.policy.name.duplicate.name"),
            ("taskmanagement/workbins", "409 pre.check.name.in.use"),
        ];
        for (collection, code) in cases {
            api.sampled(collection, json!({ "name": "Taken" })).await;
            let again = with(&api.sample_body(collection).await, json!({ "name": "TAKEN" }));
            api.refuses("POST", collection, again, code).await;
        }
        let other = api.named("routing/queues", "Other").await;
        api.refuses_edit(&other.route, json!({ "name": "Taken" }), "400 duplicate.name").await;
    }

    async fn a_name_may_repeat_where_no_code_says_otherwise(api) {
        for collection in ["architect/schedules", "authorization/roles", "locations", "responsemanagement/libraries"] {
            for _ in 0..2 {
                api.sampled(collection, json!({ "name": "Twice" })).await;
            }
            assert_eq!(api.list(collection, "name").await.iter().filter(|name| *name == "Twice").count(), 2);
        }
    }

    async fn a_deleted_object_may_still_be_served_and_frees_its_name(api) {
        let collections = [
            "groups", "locations", "routing/skills", "routing/languages", "architect/schedules",
            "architect/schedulegroups", "architect/emergencygroups", "architect/ivrs", "E/didpools", "E/extensionpools",
            "E/sites", "E/phones", "E/phonebasesettings", "E/trunkbasesettings", "E/edgegroups",
        ];
        for collection in collections {
            let object = api.sampled(collection, json!({ "name": "Old" })).await;
            api.delete(&object.route).await;
            assert_eq!(api.get(&object.route).await["state"], "deleted", "{collection}");
            assert!(!api.list(collection, "id").await.contains(&object.id), "{collection}");
            api.refuses_delete(&object.route, "404 not.found").await;
            api.sampled(collection, json!({ "name": "Old" })).await;
        }
    }

    async fn an_omitted_division_means_home(api) {
        let europe = api.existing("authorization/divisions", "Europe").await;
        for collection in ["routing/queues", "architect/ivrs", "outbound/dnclists", "flows/milestones"] {
            assert_eq!(api.sampled(collection, json!({})).await.body["division"]["name"], "Home");
            let object = api.sampled(collection, json!({ "division": europe.reference() })).await;
            assert_eq!(api.edit(&object.route, json!({})).await["division"]["name"], "Europe");
            assert_eq!(api.edit(&object.route, json!({ "division": null })).await["division"]["name"], "Home");
            api.refuses_edit(&object.route, json!({ "division": { "id": "name:Europe" } }), "400 bad.request").await;
        }
    }

    async fn objects_move_between_divisions_by_type(api) {
        let europe = api.existing("authorization/divisions", "Europe").await;
        let objects = [
            ("USER", api.person("kim").await),
            ("QUEUE", api.named("routing/queues", "New").await),
            ("SCRIPT", api.existing("scripts", "Order lookup").await),
            ("CALLROUTE", api.named("architect/ivrs", "New").await),
        ];
        for (kind, object) in objects {
            api.accepts("POST", &europe.at(&format!("/objects/{kind}")), json!([object.id])).await;
            assert_eq!(api.get(&object.route).await["division"]["name"], "Europe", "{kind}");
        }
        api.refuses("POST", &europe.at("/objects/SITE"), json!([]), "400 invalid.value").await;
    }

    async fn a_reference_must_name_an_object_and_only_its_id_counts(api) {
        let bad = json!({ "id": "name:Support" });
        let cases = [
            ("routing/queues", json!({ "whisperPrompt": bad })),
            ("routing/queues", json!({ "defaultScripts": { "CALL": bad } })),
            ("routing/queues", json!({ "memberGroups": [bad] })),
            ("routing/queues", json!({ "bullseye": { "rings": [{ "actions": { "skillsToRemove": [bad] } }] } })),
            ("routing/queues", json!({ "cannedResponseLibraries": { "libraryIds": ["name:Support"] } })),
            ("groups", json!({ "ownerIds": ["name:Support"] })),
            ("locations", json!({ "path": ["name:Support"] })),
            ("authorization/roles", json!({ "permissionPolicies": [{ "resourceConditionNode": { "terms": [{ "operands": [{ "queue": bad }] }] } }] })),
            ("architect/ivrs", json!({ "scheduleGroup": bad })),
            ("architect/schedulegroups", json!({ "openSchedules": [bad] })),
            ("architect/emergencygroups", json!({ "emergencyCallFlows": [{ "ivrs": [bad] }] })),
            ("E/sites", json!({ "primarySites": [bad] })),
            ("E/phones", json!({ "webRtcUser": bad })),
            ("outbound/campaigns", json!({ "script": bad })),
            ("outbound/rulesets", json!({ "queue": bad })),
            ("integrations/actions", json!({ "integrationId": "name:Support" })),
            ("processautomation/triggers", json!({ "target": bad })),
            ("recording/mediaretentionpolicies", json!({ "mediaPolicies": { "callPolicy": { "conditions": { "forQueues": [bad] } } } })),
        ];
        for (collection, changes) in cases {
            let body = with(&api.sample_body(collection).await, changes);
            assert!(api.refuses("POST", collection, body, "400 bad.request").await.contains("name:Support"), "{collection}");
        }
        let group = api.named("architect/schedulegroups", "Hours").await;
        let body = json!({ "name": "Main", "scheduleGroup": { "id": group.id, "name": "Another" } });
        let ivr = api.create("architect/ivrs", body).await;
        assert_eq!(ivr.body["scheduleGroup"]["name"], "Hours");
        api.edit(&group.route, json!({ "name": "Renamed" })).await;
        assert_eq!(api.get(&ivr.route).await["scheduleGroup"]["name"], "Renamed");
    }

    async fn a_set_comes_back_in_an_order_of_its_own(api) {
        let mut schedules = Vec::new();
        for _ in 0..3 {
            schedules.push(api.sampled("architect/schedules", json!({})).await.reference());
        }
        schedules.sort_by(|left, right| text(&right["id"]).cmp(text(&left["id"])));
        let group = api.create("architect/schedulegroups", json!({ "name": "Hours", "openSchedules": schedules })).await;
        assert_eq!([0, 1, 2].map(|index| &group.body["openSchedules"][index]["id"]), [2, 1, 0].map(|index| &schedules[index]["id"]));
    }

    async fn a_body_over_512_kib_is_too_large(api) {
        let body = |size| json!({ "name": format!("Queue {size}"), "description": "x".repeat(size) });
        api.accepts("POST", "routing/queues", body(524_000)).await;
        api.refuses("POST", "routing/queues", body(524_288), "413 request.entity.too.large").await;
    }

    async fn settings_keep_what_is_written_and_two_can_be_reset(api) {
        let cases = [
            ("PUT", "routing/utilization", json!({ "maxInboundCalls": 3 })),
            ("PUT", "routing/settings", json!({ "resetAgentScoreOnPresenceChange": true })),
            ("PUT", "routing/settings/transcription", json!({ "transcription": "EnabledGlobally", "transcriptionConfidenceThreshold": 7 })),
            ("PUT", "tokens/timeout", json!({ "idleTokenTimeoutSeconds": 900 })),
            ("PUT", "identityproviders/okta", json!({ "disabled": true })),
            ("PATCH", "routing/settings/contactcenter", json!({ "removeSkillsFromBlindTransfer": true })),
            ("PATCH", "outbound/settings", json!({ "maxCallsPerAgent": 4 })),
            ("PATCH", "conversations/settings", json!({ "allowCallbackQueueSelection": true })),
            ("PATCH", "organizations/authentication/settings", json!({ "domainAllowlistEnabled": true })),
        ];
        for (index, (method, route, body)) in cases.into_iter().enumerate() {
            let before = api.get(route).await;
            api.accepts(method, route, body.clone()).await;
            let after = api.get(route).await;
            assert!(after != before && after == with(&after, body), "{route}");
            if index < 2 {
                api.delete(route).await;
                assert_eq!(api.get(route).await, before);
            } else if method == "PATCH" {
                assert!(matches!(api.request("DELETE", route, Value::Null).await.status, 404 | 405), "{route}");
            }
        }
    }
}
