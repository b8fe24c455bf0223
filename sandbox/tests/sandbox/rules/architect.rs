//! Schedules, IVRs, data tables, prompts, flows, scripts, triggers and dependency tracking.

use serde_json::{Value, json};

use crate::api::column;
use crate::rest::{NONE, text, with};

scenarios! {
    async fn a_schedule_has_no_zone_and_stays_while_in_use(api) {
        let schedule = api.sampled("architect/schedules", json!({})).await;
        for start in ["2026-01-02T09:00:00Z", "2026-01-02T09:00:00.000+01:00"] {
            api.refuses_edit(&schedule.route, json!({ "start": start }), "400 invalid.date").await;
        }
        let group = api.create("architect/schedulegroups", json!({ "name": "Hours", "holidaySchedules": [schedule.reference()] })).await;
        let ivr = api.create("architect/ivrs", json!({ "name": "Main", "scheduleGroup": group.reference() })).await;
        assert!(api.refuses_delete(&schedule.route, "409 general.conflict").await.contains("\"Hours\""));
        api.refuses_delete(&group.route, "409 general.conflict").await;
        for object in [ivr, group, schedule] {
            api.delete(&object.route).await;
        }
    }

    async fn a_write_to_a_fixed_field_answers_200_with_the_old_value(api) {
        let cases = [
            ("architect/ivrs", "name", json!("New")),
            ("architect/emergencygroups", "name", json!("New")),
            ("processautomation/triggers", "topicName", json!("v2.other")),
            ("E/didpools", "endPhoneNumber", json!("+13175550199")),
            ("E/extensionpools", "startNumber", json!("1")),
            ("E/sites", "mediaModel", json!("Premises")),
            ("E/phonebasesettings", "phoneMetaBase", json!({ "id": "other.json" })),
            ("responsemanagement/libraries", "responseType", json!("Footer")),
            ("responsemanagement/responses", "interactionType", json!("email")),
        ];
        for (collection, field, value) in cases {
            let object = api.sampled(collection, json!({})).await;
            assert_ne!(object.body[field], value);
            assert_eq!(api.edit(&object.route, json!({ field: value })).await[field], object.body[field], "{collection}");
        }
    }

    async fn an_ivr_takes_fifty_new_numbers_of_a_pool_at_a_time(api) {
        let numbers = |count: u8| json!({ "dnis": (0..count).map(|end| format!("+120255501{end:02}")).collect::<Value>() });
        let ivr = api.named("architect/ivrs", "Main").await;
        assert!(api.refuses_edit(&ivr.route, numbers(1), "400 general.bad.request").await.contains("no DID pool"));
        let range = json!({ "startPhoneNumber": "+12025550100", "endPhoneNumber": "+12025550199" });
        let pool = api.sampled("E/didpools", range).await;
        api.refuses_edit(&ivr.route, numbers(51), "400 general.bad.request").await;
        api.edit(&ivr.route, numbers(50)).await;
        api.edit(&ivr.route, numbers(100)).await;
        api.refuses_delete(&pool.route, "409 general.conflict").await;
        api.edit(&ivr.route, numbers(0)).await;
        api.delete(&pool.route).await;
    }

    async fn columns_can_only_be_added_and_may_have_any_name(api) {
        let schema = |more| json!({ "schema": { "properties": with(&json!({ "key": { "type": "string" } }), more) } });
        let columns = json!({ "version": { "type": "integer" }, "metadata": { "type": "string" } });
        let table = api.create("flows/datatables", with(&schema(columns.clone()), json!({ "name": "New" }))).await;
        let shown = api.get(&table.at("?expand=schema")).await["schema"].take();
        assert_eq!([&shown["required"], &shown["additionalProperties"]], [&json!(["key"]), &json!(false)]);
        api.accepts("POST", &table.at("/rows"), json!({ "key": "a", "version": 7 })).await;
        api.refuses("POST", &table.at("/rows"), json!({ "key": "a" }), "409 flows.datatables.not.unique").await;
        let row = json!({ "key": "a", "version": 2, "metadata": "x" });
        api.accepts("PUT", &table.at("/rows/a"), row.clone()).await;

        api.refuses_edit(&table.route, schema(json!({})), "400 flows.datatables.cannot.remove.fields").await;
        let retyped = with(&columns, json!({ "version": { "type": "string" } }));
        api.refuses_edit(&table.route, schema(retyped), "400 flows.datatables.schema.exception").await;
        api.edit(&table.route, schema(with(&columns, json!({ "open": { "type": "boolean", "default": true } })))).await;
        assert_eq!(api.get(&table.at("/rows/a?showbrief=false")).await, with(&row, json!({ "open": true })));
    }

    async fn a_prompt_has_a_resource_for_each_language_and_goes_with_them(api) {
        let prompt = api.named("architect/prompts", "Hello").await;
        let resource = json!({ "language": "en-us", "ttsString": "Hello" });
        api.accepts("POST", &prompt.at("/resources"), resource.clone()).await;
        api.refuses("POST", &prompt.at("/resources"), resource, "409 architect.prompt.resource.already.exists").await;
        api.edit(&prompt.at("/resources/en-us"), json!({ "ttsString": "Hi" })).await;
        assert_eq!(column(&api.get(&prompt.route).await["resources"], "ttsString"), ["Hi"]);
        assert_eq!(api.get(&prompt.at("?includeResources=false")).await["resources"], Value::Null);

        api.refuses_delete(&prompt.route, "409 architect.prompt.has.resources").await;
        let queue = api.create("routing/queues", json!({ "name": "New", "whisperPrompt": prompt.reference() })).await;
        api.refuses_delete(&prompt.at("?allResources=true"), "409 architect.prompt.cannot.delete.used.in.queues").await;
        api.delete(&queue.route).await;
        api.delete(&prompt.at("?allResources=true")).await;
    }

    async fn a_flows_name_is_unique_within_its_type(api) {
        let (call, _) = (api.flow("Main", "INBOUNDCALL").await, api.flow("Main", "INQUEUECALL").await);
        api.refuses("POST", "flows", json!({ "name": "main", "type": "INBOUNDCALL" }), "409 architect.flow.already.exists").await;
        assert_eq!(api.list("flows?name=Main", "type").await[..2], ["INBOUNDCALL", "INQUEUECALL"]);
        assert_eq!(api.list("flows?type=inboundcall", "id").await[4..], [call.id]);
    }

    async fn a_flow_in_use_stays_and_a_deleted_one_is_gone(api) {
        let flow = api.flow("Main", "INBOUNDCALL").await;
        let users = [
            ("architect/ivrs", json!({ "openHoursFlow": flow.reference() }), "ivr.configs"),
            ("routing/queues", json!({ "queueFlow": flow.reference() }), "queues"),
            ("architect/emergencygroups", json!({ "emergencyCallFlows": [{ "emergencyFlow": flow.reference() }] }), "emergency.groups"),
            ("webdeployments/deployments", json!({ "flow": flow.reference() }), "widgets"),
        ];
        for (collection, body, place) in users {
            let user = api.sampled(collection, body).await;
            api.refuses_delete(&flow.route, &format!("409 architect.flow.cannot.delete.used.in.{place}")).await;
            api.delete(&user.route).await;
        }
        api.delete(&flow.route).await;
        for method in ["GET", "DELETE"] {
            api.refuses(method, &flow.route, Value::Null, "410 architect.flow.deleted").await;
        }
        assert!(!api.list("flows", "id").await.contains(&flow.id));
        assert_eq!(api.list("flows?deleted=true", "deleted").await[5..], [true]);
    }

    async fn an_outcome_stays_and_its_put_answers_with_an_operation(api) {
        let outcome = api.create("flows/outcomes", json!({ "name": "Paid", "description": "" })).await;
        assert_eq!(outcome.body["description"], " ");
        let reply = api.accepts("PUT", &outcome.route, json!({ "name": "Settled" })).await;
        assert_eq!([&reply["complete"], &reply["name"]], [&json!(false), &Value::Null]);
        assert_eq!(api.get(&outcome.route).await["name"], "Settled");
        api.refuses_delete(&outcome.route, "405 method.not.allowed").await;
    }

    async fn built_in_scripts_are_only_among_the_published(api) {
        let inbound = "766f1221-047a-11e5-bba2-db8c0964d007";
        let built_in = [inbound, "476c2b71-7429-11e4-9a5b-3f91746bffa3", "ffde0662-8395-9b04-7dcb-b90172109065"];
        assert_eq!(api.list("scripts/published?name=Default", "id").await, built_in);
        assert_eq!(api.list("scripts", "name").await, ["Order lookup", "Returns checklist"]);
        api.refuses("GET", &format!("scripts/{inbound}"), Value::Null, "404 not.found").await;
        let queue = api.create("routing/queues", json!({ "name": "New", "defaultScripts": { "CALL": { "id": inbound } } })).await;
        assert_eq!(queue.body["defaultScripts"]["CALL"]["name"], "Default Inbound Script");
    }

    async fn a_script_is_published_and_can_be_deleted(api) {
        let script = api.existing("scripts", "Returns checklist").await;
        let published = format!("scripts/published/{}", text(&script.id));
        api.refuses("GET", &published, Value::Null, "404 not.found").await;
        api.accepts("POST", "scripts/published", json!({ "scriptId": script.id })).await;
        assert_eq!(api.get(&published).await["publishedDate"], api.get(&script.route).await["publishedDate"]);
        api.delete(&script.route).await;
        for route in [&script.route, &published] {
            api.refuses("GET", route, Value::Null, "404 not.found").await;
        }
    }

    async fn dependency_tracking_follows_references_of_the_tracked_types(api) {
        let (flow, skill) = (api.flow("Hold", "INQUEUECALL").await, api.named("routing/skills", "Chess").await);
        let rings = json!({ "rings": [{ "actions": { "skillsToRemove": [skill.reference()] } }] });
        let queue = api.create("routing/queues", json!({ "name": "New", "queueFlow": flow.reference(), "bullseye": rings })).await;
        api.sampled("outbound/campaigns", json!({ "queue": queue.reference() })).await;
        let route = |rest: &str| format!("architect/dependencytracking{rest}");
        let (of_flow, of_queue) = (format!("id={}&objectType=INQUEUECALLFLOW", text(&flow.id)), format!("id={}&objectType=QUEUE", text(&queue.id)));
        assert_eq!(api.list(&route(&format!("/consumingresources?{of_flow}")), "name").await, ["New"]);
        assert_eq!(api.list(&route(&format!("/consumingresources?{of_queue}")), "name").await, NONE);
        let consumed = route(&format!("/consumedresources?{of_queue}&version=1&resourceType=ACDSKILL"));
        assert_eq!(api.list(&consumed, "name").await, ["Chess"]);
        let object = api.get(&route(&format!("/object?{of_flow}&consumingResources=true"))).await;
        assert_eq!(column(&object["consumingResources"], "type"), ["QUEUE"]);
        assert_eq!(api.list(&route("?name=Hold"), "type").await, ["INQUEUECALLFLOW"; 2]);
        assert_eq!(api.list(&route("/deletedresourceconsumers"), "name").await, ["Winter sale"]);
        api.delete(&skill.route).await;
        assert_eq!(api.list(&route("/deletedresourceconsumers?objectType=QUEUE"), "name").await, ["New"]);
        api.accepts("POST", &route("/build"), Value::Null).await;
        assert_eq!(api.get(&route("/build")).await["status"], "OPERATIONAL");
    }
}
