//! Rules that name fields and divisions.

use cordboard_registry::{Descriptor, Effect, Place, Registry, Shape, ShapeKind};
use serde_json::{Map, Value, json};

use super::office::{ANA, Office};
use crate::support::Browser;

const READS: &str = "[[allow]]\neveryone = true\nareas = ['*']\neffects = ['read']\n";
const WHOLE_USER: &str =
    "expand=skills,languages,locations,profileSkills,certifications,employerInfo,groups,biography,authorization";

async fn under(office: &Office, rules: &str) -> (super::office::Replica, Browser) {
    office.configure("[limits]\nrequests_a_minute = 1000000");
    office.shell.write("policy.toml", format!("{READS}{rules}"));
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    (replica, ana)
}

fn rule(rest: &str) -> String {
    format!("[[allow]]\neveryone = true\neffects = ['write', 'delete']\n{rest}\n")
}

async fn first(office: &Office, route: &str) -> Value {
    let id = office.platform.get(route).await.json()["entities"][0]["id"].take();
    office.platform.get(&format!("{route}/{}", id.as_str().unwrap())).await.json()
}

/// A value of this shape that no seeded object has.
fn other(shape: &Shape, id: &Value, depth: usize) -> Value {
    match &shape.kind {
        ShapeKind::Boolean => json!(true),
        ShapeKind::Integer | ShapeKind::Number => json!(4321),
        ShapeKind::Text if shape.format.as_deref() == Some("date-time") => json!("2031-01-01T00:00:00Z"),
        ShapeKind::Text => shape.values.last().map_or(id.clone(), |value| json!(value)),
        ShapeKind::List(item) => json!([other(item, id, depth)]),
        _ if depth == 0 => json!({"id": id}),
        _ => {
            shape.properties().iter().take(4).map(|own| (own.name.clone(), other(&own.shape, id, depth - 1))).collect()
        }
    }
}

/// For each field of an edit's body: the object as it is, with that field changed, cleared and left out, and that field alone.
fn bodies(write: &Descriptor, object: &Value, id: &Value) -> Vec<Option<Value>> {
    let Some(body) = write.body() else { return vec![None] };
    let mut bodies = vec![other(&body.shape, id, 2)];
    let is_list = matches!(body.shape.kind, ShapeKind::List(_));
    // The others are of parts and lists, whose fields are not the object's.
    let is_of_object =
        write.is_edit() && (write.path.ends_with("/users/{userId}") || write.path.ends_with("/queues/{queueId}"));
    for field in
        body.shape.item().properties().iter().take(if is_of_object { usize::MAX } else { write.is_edit().into() })
    {
        let (name, mut whole) = (&field.name, object.as_object().unwrap().clone());
        whole.retain(|key, _| write.method == Some(http::Method::PUT) || body.shape.item().property(key).is_some());
        let mut own = Vec::new();
        for value in [other(&field.shape, id, 1), Value::Null] {
            own.push(Value::Object(whole.clone().into_iter().chain([(name.clone(), value.clone())]).collect()));
            own.push(json!({"id": object["id"], "version": object["version"], name: value}));
        }
        whole.remove(name);
        own.push(whole.into());
        bodies.extend(own.into_iter().map(|one| if is_list { json!([one]) } else { one }));
    }
    bodies.into_iter().map(Some).collect()
}

/// To the platform, an empty field and an absent one are the same.
fn without(mut object: Value, keys: &[&str]) -> Value {
    let blanks = [json!(null), json!({}), json!([])];
    object.as_object_mut().unwrap().retain(|key, value| !keys.contains(&key.as_str()) && !blanks.contains(value));
    object
}

#[tokio::test]
async fn over_every_write_of_users_and_queues_a_rule_for_one_field_lets_no_other_change() {
    let office = Office::new("").await;
    let (_replica, ana) = under(&office, &rule("areas = ['*']\nfields = ['title', 'callingPartyName']")).await;
    let (user, queue) = (office.agent["id"].clone(), first(&office, "/api/v2/routing/queues").await["id"].take());
    let stranger = first(&office, "/api/v2/routing/skills").await["id"].take();
    let (user_path, queue_path) = (
        format!("/api/v2/users/{}", user.as_str().unwrap()),
        format!("/api/v2/routing/queues/{}", queue.as_str().unwrap()),
    );
    let read = async |path: &str| office.platform.get(path).await.is(200).json();
    let all_else = async || {
        let own = ["title", "callingPartyName", "version", "dateModified", "modifiedBy"];
        [without(read(&format!("{user_path}?{WHOLE_USER}")).await, &own), without(read(&queue_path).await, &own)]
    };
    let before = all_else().await;

    let mut writes = Registry::linked().unwrap().all();
    let is_theirs = |own: &Descriptor| {
        own.areas.iter().any(|area| area == "users")
            || ["/users", "/queues", "{userId}", "{queueId}"].iter().any(|word| own.path.contains(word))
    };
    writes.retain(|own| own.effect != Effect::Read && !own.has_logic() && is_theirs(own));
    assert!(writes.len() > 130, "{}", writes.len());
    let (mut tried, mut taken) = (0, Vec::new());
    for write in &writes {
        let is_of_queue = write.path.contains("/queues/{");
        let (path, id) = if is_of_queue { (&queue_path, &queue) } else { (&user_path, &user) };
        let mut all = bodies(write, &read(path).await, &stranger);
        for index in 0..all.len() {
            let needed = write.params.iter().filter(|param| param.required && param.place != Place::Body);
            let value = |param: &cordboard_registry::Param| match &*param.key {
                "queueId" => queue.clone(),
                "userId" | "subjectId" | "memberId" | "agentId" => user.clone(),
                _ => other(&param.shape, id, 1),
            };
            let mut params: Map<String, Value> = needed.map(|param| (param.key.clone(), value(param))).collect();
            params.extend(all[index].take().map(|body| ("body".into(), body)));
            let route = format!("/api/operations/{}?allowUnknownKeys=true", write.name);
            tried += 1;
            if ana.post(&route, params.clone().into()).await.status == 200 {
                assert_eq!(all_else().await, before, "{} {params:?}", write.name);
                taken.push(write.name.as_str());
                // With the version that it has now.
                all = bodies(write, &read(path).await, &stranger);
            }
        }
    }
    println!("{tried} requests to {} operations; {} were taken", writes.len(), taken.len());
    assert_eq!(all_else().await, before);
    let mut sent =
        Vec::from_iter(office.audited("outcome", "sending").iter().map(|line| line["operation"].to_string()));
    sent.sort();
    sent.dedup();
    assert_eq!(sent, ["\"patchUser\"", "\"putRoutingQueue\""]);
    assert!(taken.contains(&"patchUser") && taken.contains(&"putRoutingQueue"));
}

#[tokio::test]
async fn a_field_rule_judges_plans_sheets_tasks_and_undo_by_what_they_change() {
    let office = Office::new("").await;
    let rules = rule("areas = ['*']\nfields = ['title', 'acwSettings.timeoutMs', 'description']")
        + &rule("operations = ['patchUser']\nfields = ['department']");
    let (_replica, ana) = under(&office, &rules).await;
    let edit = |body: Value| json!({"operation": "patchUser", "params": {"userId": office.agent["id"], "body": body}});

    let run = ana.carry_out(edit(json!({"title": "Lead", "department": "Care", "state": "active"}))).await;
    assert_eq!(office.agent_title().await, "Lead", "{run}");
    ana.carry_out(json!({"undo": run["id"]})).await;
    assert_eq!(office.agent_title().await, office.agent["title"]);
    let queue = json!({"queueId": "name:Support", "body": {"description": "Ours"}});
    let run = ana.carry_out(json!({"operation": "putRoutingQueue", "params": queue})).await;
    assert_eq!(run["rows"][0]["outcome"], "applied", "{run}");

    let sent = office.audited("outcome", "sending").len();
    let deactivate = edit(json!({"title": "Gone", "state": "inactive"}));
    ana.post("/api/plans", deactivate.clone()).await.is(403).says("to change state").says("the rule at line 5");
    ana.post("/api/plans/lines", deactivate).await.says("to change state");
    let sheet = format!("{{}}\nuserId,body.title,body.name\nemail:{},Lead,Renamed\n", office.agent_email());
    ana.send("POST", "/api/sheets/patchUser/plan", sheet).await.says("to change name");
    let offboard = json!({"userId": format!("email:{}", office.agent_email())});
    ana.post("/api/plans", json!({"operation": "offboardUser", "params": offboard})).await.is(403);
    ana.call("offboardUser", offboard).await.says("policy does not allow");
    let id = &office.agent["id"];
    for (body, cause) in [
        (r#"{"version":3,"state":"inactive","state":"active"}"#, "twice"),
        (r#"{"version":3,"Department":""}"#, "to change Department"),
    ] {
        let params = format!(r#"{{"userId":{id},"body":{body}}}"#);
        ana.send("POST", "/api/operations/patchUser?allowUnknownKeys=true", params).await.says(cause);
    }
    let scim = json!({"userId": id, "body": {"Operations": [{"op": "replace", "path": "active", "value": false}]}});
    ana.call("patchScimV2User", scim).await.is(403);
    assert_eq!(office.audited("outcome", "sending").len(), sent);

    let page = ana.get(&format!("/api/objects/user/{}", id.as_str().unwrap())).await.is(200).json();
    let editable = page["kind"]["fields"].as_array().unwrap().iter().filter(|field| !field["editor"].is_null());
    let mut editable = Vec::from_iter(editable.map(|field| field["field"].as_str().unwrap()));
    editable.sort_unstable();
    assert_eq!(editable, ["department", "title"]);
    let input = ana.get("/api/operations/patchUser").await.json()["input"].take();
    let body = &input["properties"]["body"];
    let body = body["$ref"].as_str().map_or(body, |link| input.pointer(&link[1..]).unwrap());
    let is_read_only = |name: &str| body["properties"][name]["readOnly"] == true;
    assert_eq!(["title", "version", "name", "email"].map(is_read_only), [false, false, true, true]);
}

#[tokio::test]
async fn a_division_rule_covers_an_object_and_its_parts_and_lets_nothing_in_or_out() {
    let office = Office::new("").await;
    let divisions = office.platform.get("/api/v2/authorization/divisions").await.json()["entities"].take();
    let id_of =
        |name: &str| divisions.as_array().unwrap().iter().find(|own| own["name"] == name).unwrap()["id"].clone();
    let (europe, home) = (id_of("Europe"), id_of("Home"));
    let (_replica, ana) = under(&office, &rule("areas = ['*']\ndivisions = ['europe']")).await;
    let create = |name: &str, division: &Value| json!({"body": {"name": name, "division": {"id": division}}});

    let inside = ana.call("postRoutingQueues", create("Inside", &europe)).await.is(200).json()["body"]["id"].take();
    ana.call("postRoutingQueues", create("Outside", &home)).await.is(403).says("in that division");
    ana.call("postRoutingQueues", json!({"body": {"name": "Anywhere"}})).await.is(403).says("names no division");
    let outside = office.platform.with("content-type", "application/json");
    let outside =
        outside.post("/api/v2/routing/queues", create("Outside", &home)["body"].take()).await.json()["id"].take();

    let describe = |queue: &Value| json!({"operation": "putRoutingQueue", "params": {"queueId": queue, "body": {"description": "Ours"}}});
    assert_eq!(ana.carry_out(describe(&inside)).await["rows"][0]["outcome"], "applied");
    ana.post("/api/plans", describe(&outside)).await.is(403).says("in that division");
    let join = |queue: &Value| json!({"queueId": queue, "body": [{"id": office.agent["id"]}]});
    ana.call("postRoutingQueueMembers", join(&inside)).await.is(200);
    ana.call("postRoutingQueueMembers", join(&outside)).await.is(403);
    for (queue, name, to) in [(&inside, "Inside", &home), (&outside, "Outside", &europe)] {
        ana.call("putRoutingQueue", json!({"queueId": queue, "body": create(name, to)["body"]})).await.is(403);
        let moved = json!({"divisionId": to, "objectType": "QUEUE", "body": [queue]});
        ana.call("postAuthorizationDivisionObject", moved).await.is(403);
    }
    ana.call("postRoutingSkills", json!({"body": {"name": "New"}}))
        .await
        .is(403)
        .says("no object that is in a division");
    ana.call("deleteRoutingQueue", json!({"queueId": outside})).await.is(403);
    for (queue, can_edit) in [(&inside, true), (&outside, false)] {
        let page = ana.get(&format!("/api/objects/queue/{}", queue.as_str().unwrap())).await.json();
        assert_eq!(page["kind"]["fields"].as_array().unwrap().iter().any(|field| !field["editor"].is_null()), can_edit);
    }
}

#[tokio::test]
async fn what_limits_a_task_limits_the_writes_that_another_rule_lets_it_make() {
    let office = Office::new("").await;
    let rules =
        rule("operations = ['offboardUser']\nfields = ['title']") + &rule("areas = ['*']\nwithin = ['offboardUser']");
    let (_replica, ana) = under(&office, &rules).await;
    let offboard = json!({"userId": format!("email:{}", office.agent_email())});
    ana.call("offboardUser", offboard).await.says("only the fields title");
    assert!(office.audited("outcome", "sending").is_empty());
}
