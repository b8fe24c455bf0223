//! Skills, skill groups, queues, utilization and email routing.

use serde_json::{Value, json};

use crate::api::{ALWAYS, column};
use crate::rest::{NONE, text, with};

scenarios! {
    async fn a_skills_patch_takes_only_a_division(api) {
        let (skill, europe) = (api.named("routing/skills", "Old").await, api.existing("authorization/divisions", "Europe").await);
        api.accepts("PATCH", &skill.route, json!({ "name": "New", "divisionId": europe.id })).await;
        let read = api.get(&skill.route).await;
        assert_eq!([&read["name"], &read["division"]["name"]], ["Old", "Europe"]);
    }

    async fn a_skill_group_names_skills_and_computes_its_members(api) {
        let (kim, chess) = (api.person("kim").await, api.named("routing/skills", "Chess").await);
        api.accepts("POST", &kim.at("/routingskills"), json!({ "id": chess.id, "proficiency": 4 })).await;
        let conditions = |skill: &Value, least: u8| {
            let test = json!({ "routingSkill": skill, "comparator": "GreaterThanOrEqualTo", "proficiency": least });
            let condition = json!({ "operation": "And", "routingSkillConditions": [test], "languageSkillConditions": [] });
            json!({ "name": "Players", "memberCount": 9, "skillConditions": [condition] })
        };
        api.refuses("POST", "routing/skillgroups", conditions(&chess.id, 3), "400 bad.request").await;
        let group = api.create("routing/skillgroups", conditions(&json!("Chess"), 3)).await;
        assert_eq!([&group.body["memberCount"], &group.body["status"]], [&json!(0), &json!("Complete")]);
        let home = &kim.body["division"]["id"];
        api.accepts("POST", &group.at("/members/divisions"), json!({ "addDivisionIds": [home] })).await;
        assert_eq!(api.list(&group.at("/members/divisions"), "name").await, ["Home"]);
        assert_eq!(api.list(&group.at("/members"), "id").await, std::slice::from_ref(&kim.id));
        let body = json!({ "name": "Chess", "memberGroups": [{ "id": group.id, "type": "SKILLGROUP" }] });
        assert_eq!(api.create("routing/queues", body).await.body["memberCount"], 1);
        assert_eq!(api.accepts("PATCH", &group.route, conditions(&json!("Chess"), 5)).await["memberCount"], 0);
    }

    async fn a_queue_with_a_peer_is_listed_apart(api) {
        let queue = api.create("routing/queues", json!({ "name": "Peer", "peerId": "7" })).await;
        for query in ["", "?hasPeer=false"] {
            assert_eq!(api.list(&format!("routing/queues{query}"), "peerId").await, [const { Value::Null }; 7]);
        }
        assert_eq!(api.list("routing/queues?hasPeer=true", "id").await, [queue.id]);
    }

    async fn a_queues_first_routing_rule_is_read_with_a_queue_and_written_without(api) {
        let sales = api.existing("routing/queues", "Sales").await;
        let routing = json!({ "conditionalGroupRouting": { "rules": [{ "waitSeconds": 2 }, { "queue": sales.reference() }, {}] } });
        let queue = api.create("routing/queues", with(&routing, json!({ "name": "New" }))).await;
        let rules = api.get(&queue.route).await["conditionalGroupRouting"]["rules"].take();
        assert_eq!(column(&rules, "queue.name"), [json!("New"), json!("Sales"), Value::Null]);
        assert!(api.refuses_edit(&queue.route, json!({}), "400 bad.request").await.contains("rules[0].queue"));
        api.edit(&queue.route, routing).await;
        assert_eq!(api.accepts("PUT", &queue.route, json!({ "name": "New" })).await["conditionalGroupRouting"], Value::Null);
    }

    async fn a_wrapup_timeout_goes_only_with_a_timed_prompt(api) {
        let queue = api.named("routing/queues", "New").await;
        let acw = |prompt| json!({ "acwSettings": { "wrapupPrompt": prompt, "timeoutMs": 9000 } });
        for prompt in ["MANDATORY_TIMEOUT", "MANDATORY_FORCED_TIMEOUT", "AGENT_REQUESTED"] {
            api.edit(&queue.route, acw(prompt)).await;
        }
        for prompt in ["MANDATORY", "OPTIONAL"] {
            api.refuses_edit(&queue.route, acw(prompt), "400 bad.request").await;
        }
    }

    async fn rings_are_read_by_id_and_emptied_before_they_are_dropped(api) {
        let group = api.existing("groups", "Day Shift").await;
        let rings = |kind| json!({ "name": "New", "bullseye": { "rings": [{ "memberGroups": [{ "id": group.id, "type": kind }] }] } });
        api.refuses("POST", "routing/queues", rings("TEAM"), "400 bad.request").await;
        let queue = api.create("routing/queues", rings("GROUP")).await;
        assert_eq!(api.list("routing/queues?name=New", "bullseye").await, [Value::Null]);
        api.refuses_edit(&queue.route, json!({ "bullseye": null }), "400 queue.ring.has.members").await;
        api.edit(&queue.route, json!({ "bullseye": { "rings": [{ "memberGroups": [] }] } })).await;
        assert_eq!(api.edit(&queue.route, json!({ "bullseye": null })).await["bullseye"], Value::Null);
    }

    async fn media_settings_get_defaults(api) {
        let body = json!({ "name": "New", "mediaSettings": { "call": { "alertingTimeoutSeconds": 12 } } });
        let media = api.create("routing/queues", body).await.body["mediaSettings"].take();
        assert_eq!([&media["call"]["alertingTimeoutSeconds"], &media["call"]["serviceLevel"]["durationMs"]], [12, 20_000]);
        assert_eq!(media["email"]["alertingTimeoutSeconds"], 300);
    }

    async fn someone_in_a_queue_through_a_team_cannot_be_added(api) {
        let (kim, team) = (api.person("kim").await, api.named("teams", "Blue").await);
        api.accepts("POST", &team.at("/members"), json!({ "memberIds": [kim.id] })).await;
        let queue = api.create("routing/queues", json!({ "name": "New", "memberGroups": [{ "id": team.id, "type": "TEAM" }] })).await;
        api.refuses("POST", &queue.at("/members"), json!([kim.reference()]), "400 bad.request").await;
        assert_eq!(api.list(&queue.at("/members"), "memberBy").await, ["group"]);
        assert_eq!(api.list(&queue.at("/members?memberBy=user"), "id").await, NONE);
        let code = api.existing("routing/wrapupcodes", "Resolved").await.reference();
        api.refuses("POST", &queue.at("/wrapupcodes"), vec![code; 101].into(), "400 bad.request").await;
    }

    async fn a_members_ring_is_set_only_by_a_patch(api) {
        let (kim, queue) = (api.person("kim").await, api.named("routing/queues", "New").await);
        for (method, ring) in [("POST", 1), ("PATCH", 3)] {
            api.accepts(method, &queue.at("/members"), json!([{ "id": kim.id, "ringNumber": 3 }])).await;
            assert_eq!(api.list(&queue.at("/members"), "ringNumber").await, [ring]);
        }
    }

    async fn a_queue_with_an_open_conversation_is_deleted_only_by_force(api) {
        let filter = json!({ "type": "and", "predicates": [{ "dimension": "conversationEnd", "operator": "notExists" }] });
        let query = json!({ "interval": ALWAYS, "conversationFilters": [filter] });
        let open = api.accepts("POST", "analytics/conversations/details/query", query).await;
        let queue = &open["conversations"][0]["participants"][2]["sessions"][0]["segments"][0]["queueId"];
        api.refuses_delete(&format!("routing/queues/{}", text(queue)), "400 active.queue").await;
        api.delete(&format!("routing/queues/{}?forceDelete=true", text(queue))).await;
    }

    async fn some_calls_end_in_the_built_in_wrapup_code(api) {
        let predicate = json!({ "dimension": "wrapUpCode", "value": "ININ-WRAP-UP-TIMEOUT" });
        let query = json!({ "interval": ALWAYS, "segmentFilters": [{ "type": "and", "predicates": [predicate] }] });
        assert_eq!(api.accepts("POST", "analytics/conversations/details/query", query).await["totalHits"], 10);
        api.refuses("GET", "routing/wrapupcodes/ININ-WRAP-UP-TIMEOUT", Value::Null, "404 not.found").await;
    }

    async fn utilization_refers_to_labels_and_mappings_outlive_codes(api) {
        let label = api.existing("routing/utilization/labels", "System Default Label").await;
        api.refuses_delete(&label.route, "400 general.bad.request").await;
        let labels = |id: &str| json!({ "labelUtilizations": { id: { "maximumCapacity": 1 } } });
        api.refuses("PUT", "routing/utilization", labels("none"), "400 bad.request").await;
        api.accepts("PUT", "routing/utilization", labels(text(&label.id))).await;

        let code = api.named("routing/wrapupcodes", "Gone").await;
        api.accepts("PUT", &code.route, json!({ "name": "Going" })).await;
        let mapping = json!({ text(&code.id): ["CONTACT_UNCALLABLE"] });
        api.edit("outbound/wrapupcodemappings", json!({ "mapping": mapping })).await;
        api.delete(&code.route).await;
        assert_eq!(api.edit("outbound/wrapupcodemappings", json!({})).await["mapping"], mapping);
    }

    async fn a_domain_is_its_id_and_a_reply_route_in_use_stays(api) {
        let body = json!({ "id": "example.com", "subDomain": false });
        let domain = api.create("routing/email/domains", body.clone()).await;
        assert_eq!([&domain.id, &domain.body["name"]], ["example.com"; 2]);
        api.refuses("POST", "routing/email/domains", body, "400 postino.domain.exists").await;
        assert_eq!(api.accepts("PATCH", &domain.route, json!({ "subDomain": true })).await["subDomain"], false);

        let (routes, body) = (domain.at("/routes"), |pattern| json!({ "pattern": pattern, "fromName": "Us" }));
        let (help, sales) = (api.create(&routes, body("help")).await, api.create(&routes, body("sales")).await);
        api.refuses("POST", &routes, body("help"), "400 postino.route.pattern.exists").await;
        assert_eq!(api.list(&format!("{routes}?pattern=sales"), "id").await, std::slice::from_ref(&sales.id));
        for route in [&help.route, &sales.route] {
            api.edit(route, json!({ "replyEmailAddress": { "domain": domain.reference(), "route": help.reference() } })).await;
        }
        api.refuses_delete(&help.route, "409 postino.route.conflict").await;
        api.delete(&sales.route).await;
        api.delete(&help.route).await;
    }
}
