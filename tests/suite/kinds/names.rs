//! `name:` and `email:` wherever an id goes, against a scripted platform.

use cordboard::{CallContext, Client, ErrorKind, Params};
use cordboard_executor::internal::LookupCache;
use serde_json::{Value, json};

use crate::support::{Answer, Platform, assert_has};

/// Each list is served at its route, in pages of 100, whatever filter is asked for. All else is an empty list.
fn org(lists: Value) -> Platform {
    Platform::new(move |seen| {
        let route = seen.path().trim_start_matches("/api/v2/");
        if lists[route].is_object() {
            return Answer::json(lists[route].clone());
        } else if lists[route].is_number() {
            return Answer::json(json!({"message": "No"})).status(lists[route].as_u64().unwrap() as u16);
        }
        let mut all = lists[route].as_array().cloned().unwrap_or_default();
        if route == "users/search" {
            let states = seen.json()["query"][1]["values"].take();
            all.retain(|user| states.as_array().unwrap().contains(user.get("state").unwrap_or(&json!("active"))));
        }
        let page: Vec<&Value> = all.iter().skip((seen.page() as usize - 1) * 100).take(100).collect();
        Answer::json(json!({"entities": page, "results": page, "pageCount": all.len().div_ceil(100)}))
    })
}

fn named(id: &str, name: &str) -> Value {
    json!([{"id": id, "name": name}])
}

async fn resolved(client: &Client, operation: &str, params: Value) -> Result<Value, String> {
    match client.resolve(operation, Params::encode(&params).unwrap()).await {
        Ok(params) => Ok(serde_json::to_value(params).unwrap()),
        Err(error) => {
            assert_eq!(error.kind(), ErrorKind::Refused, "{error}");
            Err(error.to_string())
        }
    }
}

async fn body(platform: &Platform, operation: &str, body: Value) -> Result<Value, String> {
    resolved(&platform.client(), operation, json!({"body": body})).await.map(|mut params| params["body"].take())
}

fn in_a_run(platform: &Platform, cache: LookupCache) -> Client {
    let mut context = CallContext::default();
    context.lookups = Some(cache);
    platform.client().with_context(context)
}

#[tokio::test]
async fn names_become_ids_at_any_depth() {
    let platform = org(json!({
        "architect/schedules": named("s1", "Day"), "architect/schedulegroups": named("sg1", "Hours"),
        "architect/prompts": named("p1", "Whisper"), "scripts/published": named("sc1", "Default Inbound Script"),
        "routing/queues": named("q1", "Support"), "routing/wrapupcodes": named("w1", "Sale"),
    }));
    for (operation, given, sent) in [
        ("postArchitectIvrs", json!({"scheduleGroup": {"id": "name:Hours"}}), json!({"scheduleGroup": {"id": "sg1"}})),
        ("postArchitectIvrs", json!({"scheduleGroup": "name:Hours"}), json!({"scheduleGroup": {"id": "sg1"}})),
        (
            "postArchitectSchedulegroups",
            json!({"openSchedules": [{"id": "x"}, {"id": "name:Day"}]}),
            json!({"openSchedules": [{"id": "x"}, {"id": "s1"}]}),
        ),
        (
            "postRoutingQueues",
            json!({"whisperPrompt": {"id": "name:Whisper"}, "defaultScripts": {"CALL": {"id": "name:Default Inbound Script"}}}),
            json!({"whisperPrompt": {"id": "p1"}, "defaultScripts": {"CALL": {"id": "sc1"}}}),
        ),
        (
            "postOutboundCampaigns",
            json!({"script": {"id": "name:Default Inbound Script"}}),
            json!({"script": {"id": "sc1"}}),
        ),
        (
            "postRoutingQueues",
            json!({"newerField": {"queueId": "name:Support"}}),
            json!({"newerField": {"queueId": "q1"}}),
        ),
    ] {
        assert_eq!(body(&platform, operation, given).await.unwrap(), sent);
    }
    let query = |values: [&str; 4]| {
        let predicate = |(dimension, value)| json!({"dimension": dimension, "value": value});
        let predicates = Vec::from_iter(
            ["queueId", "wrapUpCode", "wrapUpCode", "wrapUpNote"].into_iter().zip(values).map(predicate),
        );
        json!({"segmentFilters": [{"clauses": [{"predicates": predicates}]}]})
    };
    let given = query(["name:Support", "name:Sale", "name:ININ-WRAP-UP-TIMEOUT", "name:Support"]);
    let sent = body(&platform, "postAnalyticsConversationsDetailsQuery", given).await.unwrap();
    assert_eq!(sent, query(["q1", "w1", "ININ-WRAP-UP-TIMEOUT", "name:Support"]));
}

#[tokio::test]
async fn ids_joined_by_commas_are_each_looked_up() {
    let platform = org(json!({"users/search": [{"id": "u1", "name": "Ribeiro, Ana", "email": "ana@example.com"}]}));
    let given = json!({"groupId": "g", "ids": "u0,name:Ribeiro, Ana,email:ana@example.com"});
    assert_eq!(resolved(&platform.client(), "deleteGroupMembers", given).await.unwrap()["ids"], "u0,u1,u1");
}

#[tokio::test]
async fn a_prefix_is_refused_where_an_id_has_no_list_and_is_plain_text_elsewhere() {
    let platform = org(json!({}));
    let client = platform.client();
    for (operation, params) in [
        ("getConversation", json!({"conversationId": "name:Ana"})),
        ("getAnalyticsConversationsDetails", json!({"id": ["c1", "email:ana@example.com"]})),
        ("postRoutingQueues", json!({"body": {"peerId": "name:Other"}})),
        ("putRoutingQueue", json!({"queueId": "q", "body": {"id": "name:Support"}})),
        ("postQualityCalibrations", json!({"body": {"conversation": {"id": "name:Ana"}}})),
        (
            "postAnalyticsConversationsDetailsQuery",
            json!({"body": {"conversationFilters": [{"predicates": [{"dimension": "conversationId", "value": "name:Ana"}]}]}}),
        ),
    ] {
        assert_has(resolved(&client, operation, params).await.unwrap_err(), "cannot be looked up by name");
    }
    for (operation, params) in [
        ("patchLocation", json!({"locationId": "l", "body": {"name": "name:HQ", "notes": "email:ana@example.com"}})),
        (
            "putFlowsDatatableRow",
            json!({"datatableId": "t", "rowId": "name:7", "body": {"key": "name:7", "queueId": "name:Support", "id": "id:7"}}),
        ),
        ("postScimUsers", json!({"body": {"externalId": "email:ana@example.com"}})),
        (
            "patchConversationParticipantAttributes",
            json!({"conversationId": "c", "participantId": "id:7", "body": {"attributes": {"userId": "name:Ana"}}}),
        ),
        ("getRoutingQueues", json!({"name": "name:Support"})),
    ] {
        assert_eq!(resolved(&client, operation, params.clone()).await.unwrap(), params);
    }
    let escaped = resolved(&client, "getConversation", json!({"conversationId": "id:name:Ana"})).await.unwrap();
    assert_eq!(escaped["conversationId"], "name:Ana");
    assert!(platform.seen().is_empty());
}

#[tokio::test]
async fn a_member_group_goes_by_its_type_or_is_given_one() {
    let platform = org(json!({
        "groups": named("g1", "Night"), "teams": named("t1", "Night"), "routing/skillgroups": named("s1", "French"),
    }));
    let members = |groups| body(&platform, "postRoutingQueues", json!({"memberGroups": groups}));
    let sent = members(json!([{"id": "name:Night", "type": "TEAM"}, {"id": "name:French"}])).await.unwrap();
    assert_eq!(sent["memberGroups"], json!([{"id": "t1", "type": "TEAM"}, {"id": "s1", "type": "SKILLGROUP"}]));
    assert_has(members(json!([{"id": "name:Night"}])).await.unwrap_err(), "Night [group] (g1), Night [team] (t1)");
    assert_has(members(json!([{"id": "name:French", "type": "GROUP"}])).await.unwrap_err(), "nothing matches");
}

#[tokio::test]
async fn the_subject_type_follows_the_subject() {
    let platform = org(json!({
        "users/search": [{"id": "u1", "name": "Ana", "email": "ana@example.com"}],
        "groups": named("g1", "Leads"), "oauth/clients": named("c1", "Sync"),
        "users/g1": 404, "groups/g1": {"id": "g1"}, "users/u1": {"id": "u1"},
    }));
    let client = platform.client();
    let grant = |subject: &str| json!({"subjectId": subject, "divisionId": "d", "roleId": "r"});
    for (subject, id, subject_type) in [
        ("name:Leads", "g1", json!("PC_GROUP")),
        ("name:Sync", "c1", json!("PC_OAUTH_CLIENT")),
        ("email:ana@example.com", "u1", Value::Null),
    ] {
        let sent = resolved(&client, "postAuthorizationSubjectDivisionRole", grant(subject)).await.unwrap();
        assert_eq!((&sent["subjectId"], &sent["subjectType"]), (&json!(id), &subject_type));
    }
    let to_many =
        |subjects| resolved(&client, "postAuthorizationRole", json!({"roleId": "r", "body": {"subjectIds": subjects}}));
    assert_eq!(to_many(json!(["name:Leads"])).await.unwrap()["subjectType"], "PC_GROUP");
    assert_has(to_many(json!(["name:Ana", "name:Leads"])).await.unwrap_err(), "name:Leads: nothing matches");

    for (id, subject_type) in [("g1", Some("\"PC_GROUP\"")), ("u1", None)] {
        let params = client
            .fill_types("postAuthorizationSubjectDivisionRole", Params::encode(&grant(id)).unwrap())
            .await
            .unwrap();
        assert_eq!(params.get("subjectType").map(|own| own.text()), subject_type);
    }
}

#[tokio::test]
async fn a_list_that_may_not_be_read_does_not_stop_a_user_being_named() {
    let platform = org(json!({"users/search": named("u1", "Ana"), "oauth/clients": 403}));
    let client = platform.client();
    let subject = |name: &str| client.resolve("getAuthorizationSubject", Params::new().with("subjectId", name));
    assert_eq!(subject("name:Ana").await.unwrap().get("subjectId"), Some(&"u1".into()));
    assert_eq!(subject("name:Sync").await.unwrap_err().status().unwrap(), 403);
}

#[tokio::test]
async fn what_the_field_accepts_settles_equal_names() {
    let flow =
        |id: &str, of_type: &str| json!({"id": id, "name": "Main", "type": of_type, "division": {"name": "Home"}});
    let platform = org(json!({"flows": [flow("f1", "INBOUNDCALL"), flow("f2", "INQUEUECALL")]}));
    let sent = body(&platform, "postRoutingQueues", json!({"queueFlow": {"id": "name:Main"}})).await.unwrap();
    assert_eq!(sent["queueFlow"]["id"], "f2");
    let sent = body(&platform, "postArchitectIvrs", json!({"openHoursFlow": {"id": "name:Main"}})).await.unwrap();
    assert_eq!(sent["openHoursFlow"]["id"], "f1");
    let refusal = resolved(&platform.client(), "getFlow", json!({"flowId": "name:Main"})).await.unwrap_err();
    assert_has(refusal, "Main [type INBOUNDCALL] (f1), Main [type INQUEUECALL] (f2)");
    let choices =
        platform.client().choices("postRoutingQueues", "body.queueFlow.id", "ma", &Params::new()).await.unwrap();
    assert_eq!((&*choices[0].id, choices[0].detail.as_deref()), ("f2", Some("type INQUEUECALL")));
}

#[tokio::test]
async fn a_deleted_object_is_passed_over_unless_its_state_is_set() {
    let platform = org(json!({
        "routing/skills": [{"id": "old", "name": "Sales", "state": "deleted"}, {"id": "new", "name": "Sales"}],
        "users/search": [{"id": "u1", "name": "Ana", "email": "ana@example.com", "state": "deleted"}],
    }));
    let client = platform.client();
    assert_eq!(resolved(&client, "getRoutingSkill", json!({"skillId": "name:Sales"})).await.unwrap()["skillId"], "new");
    let edit = |user: &str, body| resolved(&client, "patchUser", json!({"userId": user, "body": body}));
    assert_eq!(edit("email:ana@example.com", json!({"state": "active"})).await.unwrap()["userId"], "u1");
    assert_has(
        edit("email:ana@example.com", json!({"title": "Lead"})).await.unwrap_err(),
        "only a deleted user matches (u1)",
    );
    let manager = json!({"state": "active", "manager": "email:ana@example.com"});
    assert_has(edit("u2", manager).await.unwrap_err(), "only a deleted user");
}

#[tokio::test]
async fn a_nested_kind_is_found_under_the_parent_beside_it_or_under_any() {
    let route = |id: &str| json!([{"id": id, "pattern": "help"}]);
    let platform = org(json!({
        "routing/email/domains": [{"id": "a.example"}, {"id": "b.example"}],
        "routing/email/domains/a.example/routes": route("r1"), "routing/email/domains/b.example/routes": route("r2"),
    }));
    let address = |address| body(&platform, "postRoutingQueues", json!({"outboundEmailAddress": address}));
    let sent = address(json!({"route": {"id": "name:help"}, "domain": {"id": "name:b.example"}})).await.unwrap();
    assert_eq!(sent["outboundEmailAddress"], json!({"route": {"id": "r2"}, "domain": {"id": "b.example"}}));
    assert_has(address(json!({"route": {"id": "name:help"}})).await.unwrap_err(), "help [email-domain a.example] (r1)");
}

fn numbered(count: usize) -> Value {
    (0..count).map(|number| json!({"id": format!("g{number}"), "name": format!("Group {number}")})).collect()
}

#[tokio::test]
async fn a_list_with_no_name_filter_is_walked_once_a_run() {
    let platform = org(json!({"groups": numbered(600)}));
    let client = in_a_run(&platform, LookupCache::default());
    for number in 100..700 {
        let found = resolved(&client, "getGroup", json!({"groupId": format!("name:Group {number}")})).await;
        assert_eq!(
            found.ok().map(|params| params["groupId"].clone()),
            (number < 600).then(|| json!(format!("g{number}")))
        );
    }
    assert_eq!(platform.seen().len(), 6);
}

#[tokio::test]
async fn a_list_that_lacks_the_name_is_walked_once_a_run() {
    let platform = Platform::new(|seen| match seen.query("name") {
        Some(_) => Answer::json(json!({"entities": [], "pageCount": 0})),
        None => Answer::json(json!({"entities": numbered(50), "pageCount": 1})),
    });
    let client = in_a_run(&platform, LookupCache::default());
    for number in 0..500 {
        let found = resolved(&client, "getRoutingSkill", json!({"skillId": format!("name:group {number}")})).await;
        assert_eq!(found.is_ok(), number < 50);
    }
    assert_eq!(
        platform.lines(),
        ["GET /api/v2/routing/skills?pageSize=100&name=group%200", "GET /api/v2/routing/skills?pageSize=100"]
    );
}

#[tokio::test(start_paused = true)]
async fn a_list_is_read_again_once_it_is_out_of_date() {
    let platform = org(json!({"groups": numbered(2)}));
    let walks = || platform.lines().iter().filter(|line| line.starts_with("GET /api/v2/groups?")).count();
    let run = in_a_run(&platform, LookupCache::default());
    for (operation, params, expected) in [
        ("deleteGroup", json!({"groupId": "name:Group 0"}), 1),
        ("postGroups", json!({"body": {"name": "New"}}), 1),
        ("getGroup", json!({"groupId": "name:Group 0"}), 1),
        ("getGroup", json!({"groupId": "name:Group 1"}), 2),
    ] {
        run.call(operation, params).await.unwrap();
        assert_eq!(walks(), expected, "{operation}");
    }
    let stream = in_a_run(&platform, LookupCache::short_lived());
    for (operation, pause, expected) in
        [("getGroup", 0, 3), ("deleteGroup", 5, 3), ("getGroup", 0, 4), ("getGroup", 11, 5)]
    {
        tokio::time::sleep(std::time::Duration::from_secs(pause)).await;
        stream.call(operation, json!({"groupId": "name:Group 0"})).await.unwrap();
        assert_eq!(walks(), expected, "{operation}");
    }
}

#[tokio::test]
async fn built_in_ids_are_not_asked_for() {
    let platform = org(json!({"routing/wrapupcodes": named("w1", "Sale")}));
    let client = platform.client();
    assert!(client.names_of("wrapup-code", &["ININ-WRAP-UP-TIMEOUT"]).await.unwrap().is_empty());
    assert!(client.names_of("division", &["*"]).await.unwrap().is_empty());
    assert_eq!(client.names_of("wrapup-code", &["ININ-OUTBOUND-BUSY", "w1"]).await.unwrap()["w1"], "Sale");
    assert_eq!(platform.lines(), ["GET /api/v2/routing/wrapupcodes?pageSize=100&id=w1"]);
}
