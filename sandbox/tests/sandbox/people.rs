//! Scenarios for users and what they belong to. `write_then_read` runs them.

use serde_json::{Value, json};

use crate::api::{Api, column};

const NONE: [Value; 0] = [];

pub async fn states(api: &Api) {
    let total = async |state: Option<&str>| api.ok("getUsers", json!({ "state": state })).await["total"].take();
    assert_eq!([total(None).await, total(Some("inactive")).await, total(Some("any")).await], [55, 5, 60]);
    let id = api.new_user("kim").await;
    let user = json!({ "userId": id });
    api.ok("putUserState", json!({ "userId": id, "body": { "state": "inactive", "version": 1 } })).await;
    assert_eq!(api.ok("getUserState", user.clone()).await["state"], "inactive");
    assert_eq!(api.listed("getUsers", json!({ "id": [id] }), "id").await, NONE);
    assert!(api.listed("getUsersQuery", json!({ "state": "inactive" }), "id").await.contains(&id));

    api.ok("patchUsersBulk", json!({ "body": [{ "id": id, "acdAutoAnswer": true }] })).await;
    let me = api.ok("getUsersMe", json!({})).await;
    assert_eq!(me["email"], "ana.ribeiro@example.com");
    api.ok("patchUser", json!({ "userId": id, "body": { "version": 3, "manager": me["id"] } })).await;
    let read = api.ok("getUser", user.clone()).await;
    assert_eq!(
        [&read["acdAutoAnswer"], &read["manager"]["id"], &read["version"]],
        [&json!(true), &me["id"], &json!(4)]
    );

    api.ok("deleteUser", user.clone()).await;
    assert_eq!(api.status("getUser", user).await, 404);
    assert_eq!(api.ok("getUser", json!({ "userId": id, "state": "deleted" })).await["name"], "kim");
    assert_eq!(api.status("postUsers", json!({ "body": { "name": "Kim", "email": "KIM@example.com" } })).await, 409);
}

pub async fn search(api: &Api) {
    let find = async |query: Value| {
        column(&api.ok("postUsersSearch", json!({ "body": { "query": query } })).await["results"], "id")
    };
    let id = api.new_user("Ünal").await;
    let by_email = json!({ "type": "EXACT", "fields": ["email"], "value": "ünal@EXAMPLE.com" });
    assert_eq!(find(json!([by_email])).await, std::slice::from_ref(&id));
    assert_eq!(
        find(json!([{ "type": "CONTAINS", "fields": ["name", "email"], "value": "üNA" }])).await,
        std::slice::from_ref(&id)
    );
    api.ok("putUserState", json!({ "userId": id, "body": { "state": "inactive" } })).await;
    assert_eq!(find(json!([by_email])).await, NONE);
    assert_eq!(
        find(json!([by_email, { "type": "EXACT", "fields": ["state"], "values": ["active", "inactive"] }])).await,
        [id]
    );

    for (post, get, total) in [("postUsersSearch", "getUsersSearch", 55), ("postGroupsSearch", "getGroupsSearch", 3)] {
        let first = api.ok(post, json!({ "body": { "pageSize": 2, "query": [] } })).await;
        let (_, q64) = first["nextPage"].as_str().unwrap().split_once("q64=").unwrap();
        let second = api.ok(get, json!({ "q64": q64 })).await;
        assert_eq!([&second["total"], &second["pageNumber"]], [total, 2]);
        assert_ne!(first["results"][0], second["results"][0]);
    }
}

pub async fn presence(api: &Api) {
    let id = api.new_user("kim").await;
    let definitions = api.ok("getPresencedefinitions", json!({})).await["entities"].take();
    let routes = [
        ("patchUserPresence", "getUserPresence", 3, "OFF_QUEUE"),
        ("patchUserPresencesPurecloud", "getUserPresencesPurecloud", 2, "IDLE"),
    ];
    for (write, read, index, status) in routes {
        let definition = json!({ "id": definitions[index]["id"] });
        let params = json!({ "userId": id, "sourceId": "PURECLOUD", "body": { "presenceDefinition": definition } });
        api.ok(write, params.clone()).await;
        assert_eq!(api.ok(read, params).await["presenceDefinition"]["systemPresence"], definitions[index]["name"]);
        assert_eq!(api.ok("getUserRoutingstatus", json!({ "userId": id })).await["status"], status);
    }
    api.ok("putUserRoutingstatus", json!({ "userId": id, "body": { "status": "NOT_RESPONDING" } })).await;
    let user = api.ok("getUser", json!({ "userId": id, "expand": ["routingStatus"] })).await;
    assert_eq!([&user["routingStatus"]["status"], &user["presence"]], [&json!("NOT_RESPONDING"), &Value::Null]);
}

pub async fn abilities(api: &Api) {
    let user = api.new_user("kim").await;
    for (kind, catalog, change, other) in
        [("skill", "Skills", "put", "Billing"), ("language", "Languages", "patch", "French")]
    {
        let list = format!("getRouting{catalog}");
        let (spanish, other) = (api.id_of(&list, "Spanish").await, api.id_of(&list, other).await);
        let held =
            async || api.listed(&format!("getUserRouting{kind}s"), json!({ "userId": user }), "proficiency").await;
        let with = |body: Value| json!({ "userId": user, format!("{kind}Id"): spanish, "body": body });
        api.ok(&format!("postUserRouting{kind}s"), with(json!({ "id": spanish, "proficiency": 1 }))).await;
        api.ok(&format!("patchUserRouting{kind}sBulk"), with(json!([{ "id": other, "proficiency": 2 }]))).await;
        assert_eq!(held().await, [1.0, 2.0]);
        api.ok(&format!("{change}UserRouting{kind}"), with(json!({ "proficiency": 5 }))).await;
        assert_eq!(held().await, [5.0, 2.0]);
        api.ok(&format!("deleteUserRouting{kind}"), with(Value::Null)).await;
        assert_eq!(held().await, [2.0]);
    }
    let skills =
        async || column(&api.ok("getUser", json!({ "userId": user, "expand": ["skills"] })).await["skills"], "name");
    let vip = api.id_of("getRoutingSkills", "VIP").await;
    api.ok("putUserRoutingskillsBulk", json!({ "userId": user, "body": [{ "id": vip, "proficiency": 3 }] })).await;
    assert_eq!(skills().await, ["VIP"]);
    api.ok("deleteRoutingSkill", json!({ "skillId": vip })).await;
    assert_eq!(skills().await, NONE);
}

pub async fn queue_members(api: &Api) {
    let user = api.new_user("kim").await;
    let queue = api.ok("postRoutingQueues", json!({ "body": { "name": "New" } })).await["id"].take();
    let with = |body: Value| json!({ "queueId": queue, "userId": user, "memberId": user, "body": body });
    let of_user = async |joined: Option<bool>| {
        api.listed("getUserQueues", json!({ "userId": user, "joined": joined }), "name").await
    };
    for word in ["Member", "User"] {
        let members = async |field| api.listed(&format!("getRoutingQueue{word}s"), with(Value::Null), field).await;
        let add = format!("postRoutingQueue{word}s");
        api.ok(&add, with(json!([{ "id": user }]))).await;
        assert_eq!((members("name").await, of_user(None).await), (vec![json!("kim")], vec![json!("New")]));
        api.ok(&format!("patchRoutingQueue{word}s"), with(json!([{ "id": user, "joined": false }]))).await;
        assert_eq!((of_user(None).await, of_user(Some(false)).await), (vec![], vec![json!("New")]));
        let counts = api.ok("getRoutingQueue", with(Value::Null)).await;
        assert_eq!([&counts["memberCount"], &counts["joinedMemberCount"]], [1, 0]);
        api.ok("patchUserQueue", with(json!({ "joined": true }))).await;
        assert_eq!(members("joined").await, [true]);
        api.ok("patchUserQueues", with(json!([{ "id": queue, "joined": false }]))).await;
        api.ok(&format!("patchRoutingQueue{word}"), with(json!({ "ringNumber": 3 }))).await;
        assert_eq!((members("joined").await, members("ringNumber").await), (vec![json!(false)], vec![json!(3)]));
        api.ok(&format!("deleteRoutingQueue{word}"), with(Value::Null)).await;
        assert_eq!(members("id").await, NONE);

        api.ok(&add, with(json!([{ "id": user }]))).await;
        api.ok(&add, json!({ "queueId": queue, "delete": true, "body": [{ "id": user }] })).await;
        assert_eq!(api.status(&add, with(vec![json!({ "id": user }); 101].into())).await, 400);
        assert_eq!(api.status(&add, with(json!([{ "id": user }, { "id": "nobody" }]))).await, 400);
        assert_eq!(members("id").await, NONE);
    }
}

pub async fn queue_members_by_group(api: &Api) {
    let (kim, lee) = (api.new_user("kim").await, api.new_user("lee").await);
    let group = json!({ "name": "New", "type": "official", "visibility": "public", "rulesVisible": true });
    let group = api.ok("postGroups", json!({ "body": group })).await["id"].take();
    api.ok("postGroupMembers", json!({ "groupId": group, "body": { "memberIds": [kim, lee], "version": 1 } })).await;
    let queue = api.ok("postRoutingQueues", json!({ "body": { "name": "New" } })).await["id"].take();
    api.ok("postRoutingQueueMembers", json!({ "queueId": queue, "body": [{ "id": lee }] })).await;
    let body = json!({ "name": "New", "memberGroups": [{ "id": group, "type": "GROUP" }] });
    api.ok("putRoutingQueue", json!({ "queueId": queue, "body": body })).await;
    let members = async |by: Option<&str>, field| {
        api.listed("getRoutingQueueMembers", json!({ "queueId": queue, "memberBy": by }), field).await
    };
    assert_eq!(members(None, "memberBy").await, ["group", "user"]);
    assert_eq!(members(Some("user"), "name").await, ["lee"]);
    assert_eq!(members(Some("group"), "name").await, ["kim", "lee"]);
    for user in [&kim, &lee] {
        assert_eq!(api.listed("getUserQueues", json!({ "userId": user }), "name").await, ["New"]);
    }
    let counts = api.ok("getRoutingQueue", json!({ "queueId": queue })).await;
    assert_eq!([&counts["memberCount"], &counts["userMemberCount"]], [2, 1]);
    assert_eq!(api.status("deleteRoutingQueueMember", json!({ "queueId": queue, "memberId": kim })).await, 404);
}

pub async fn wrapup_codes(api: &Api) {
    let queue = api.ok("postRoutingQueues", json!({ "body": { "name": "New" } })).await["id"].take();
    let code = api.id_of("getRoutingWrapupcodes", "Resolved").await;
    let params = json!({ "queueId": queue, "codeId": code, "body": [{ "id": code }] });
    api.ok("postRoutingQueueWrapupcodes", params.clone()).await;
    assert_eq!(api.listed("getRoutingQueueWrapupcodes", params.clone(), "name").await, ["Resolved"]);
    api.ok("deleteRoutingQueueWrapupcode", params.clone()).await;
    assert_eq!(api.listed("getRoutingQueueWrapupcodes", params, "name").await, NONE);
}

pub async fn groups(api: &Api) {
    let (user, group) = (api.new_user("kim").await, api.listed("getGroups", json!({}), "id").await.remove(0));
    let params =
        json!({ "groupId": group, "ids": user, "pageSize": 100, "body": { "memberIds": [user], "version": 1 } });
    api.ok("postGroupMembers", params.clone()).await;
    assert_eq!(api.status("postGroupMembers", params.clone()).await, 409);
    assert!(api.listed("getGroupMembers", params.clone(), "id").await.contains(&user));
    let grants = api.ok("getAuthorizationSubject", json!({ "subjectId": user })).await["grants"].take();
    assert_eq!((column(&grants, "role.name"), column(&grants, "subjectId")), (vec![json!("Supervisor")], vec![group]));
    api.ok("deleteGroupMembers", params.clone()).await;
    let left = api.listed("getGroupIndividuals", params, "id").await;
    assert!(!left.is_empty() && !left.contains(&user));
}

pub async fn grants(api: &Api) {
    let (user, europe) = (api.new_user("kim").await, api.id_of("getAuthorizationDivisions", "Europe").await);
    let role = api.ok("postAuthorizationRoles", json!({ "body": { "name": "Auditor" } })).await["id"].take();
    let pairs = json!({ "grants": [{ "roleId": role, "divisionId": europe }] });
    let steps = [
        ("postAuthorizationSubjectBulkadd", pairs.clone(), vec!["Europe"]),
        ("putAuthorizationRoleUsersAdd", json!([user]), vec!["Europe", "Home"]),
        ("postAuthorizationSubjectBulkreplace", pairs.clone(), vec!["Europe"]),
        ("postAuthorizationSubjectBulkremove", pairs, vec![]),
        ("postAuthorizationSubjectDivisionRole", Value::Null, vec!["Europe"]),
        ("deleteAuthorizationSubjectDivisionRole", Value::Null, vec![]),
        ("postAuthorizationRole", json!({ "subjectIds": [user], "divisionIds": [europe] }), vec!["Europe"]),
        ("putUserRoles", json!([role]), vec!["Home"]),
        ("putAuthorizationRoleUsersRemove", json!([user]), vec![]),
    ];
    for (write, body, divisions) in steps {
        let params = json!({ "subjectId": user, "roleId": role, "divisionId": europe, "body": body });
        api.ok(write, params.clone()).await;
        let held = usize::from(!divisions.is_empty());
        let subjects = api.listed("getAuthorizationRoleSubjectgrants", params.clone(), "divisions").await;
        assert_eq!(subjects.iter().flat_map(|found| column(found, "name")).collect::<Vec<_>>(), divisions, "{write}");
        assert_eq!(api.listed("getAuthorizationRoleUsers", params.clone(), "id").await.len(), held, "{write}");
        assert_eq!(column(&api.ok("getUserRoles", params).await["roles"], "name"), vec!["Auditor"; held], "{write}");
    }
    let recorders =
        api.listed("getAuthorizationRoles", json!({ "permission": ["recording:recording:view"] }), "name").await;
    assert_eq!(recorders, ["Master Admin", "Supervisor"]);
    assert_eq!(api.ok("getAuthorizationSubjectsMe", json!({})).await["grants"][0]["role"]["name"], "Master Admin");
}

pub async fn divisions(api: &Api) {
    let (user, home) = (api.new_user("kim").await, api.ok("getAuthorizationDivisionsHome", json!({})).await);
    let division_name = async || api.ok("getUser", json!({ "userId": user })).await["division"]["name"].take();
    assert_eq!(division_name().await, home["name"]);
    let division = api.ok("postAuthorizationDivisions", json!({ "body": { "name": "West", "description": "" } })).await;
    let params = json!({ "divisionId": division["id"], "objectType": "USER", "body": [user] });
    api.ok("postAuthorizationDivisionObject", params.clone()).await;
    assert_eq!(division_name().await, "West");
    assert_eq!(api.status("deleteAuthorizationDivision", params).await, 400);
    assert_eq!(api.status("deleteAuthorizationDivision", json!({ "divisionId": home["id"] })).await, 400);
}

pub async fn scim(api: &Api) {
    for scim in ["Scim", "ScimV2"] {
        let email = format!("{scim}@example.com");
        let created =
            api.call(&format!("post{scim}Users"), json!({ "body": { "userName": email, "displayName": "Kim" } })).await;
        let (id, first) = (&created.body["id"], created.header("etag"));
        let plain = async |field: &str| api.ok("getUser", json!({ "userId": id })).await[field].take();
        assert_eq!((created.status, plain("email").await), (201, json!(email)));
        let found = api.ok(&format!("get{scim}Users"), json!({ "filter": format!("userName eq \"{email}\"") })).await;
        assert_eq!(column(&found["Resources"], "id"), std::slice::from_ref(id));
        assert_eq!(api.status(&format!("get{scim}User"), json!({ "userId": id, "If-None-Match": first })).await, 304);

        let steps = json!({ "schemas": [], "Operations": [{ "op": "replace", "path": "active", "value": false }] });
        let patch = json!({ "userId": id, "If-Match": first, "body": steps });
        api.ok(&format!("patch{scim}User"), patch.clone()).await;
        assert_eq!(plain("state").await, "inactive");
        let stale = api.call(&format!("patch{scim}User"), patch).await;
        assert_eq!((stale.status, &stale.body["scimType"]), (400, &json!("invalidVers")));
        api.ok(&format!("put{scim}User"), json!({ "userId": id, "body": { "userName": email, "title": "Lead" } }))
            .await;
        assert_eq!(plain("title").await, "Lead");
        api.ok(&format!("delete{scim}User"), json!({ "userId": id })).await;
        assert_eq!(api.status("getUser", json!({ "userId": id })).await, 404);
    }
    let page = api.ok("getScimV2Users", json!({ "startIndex": 59, "count": 10 })).await;
    assert_eq!([&page["totalResults"], &page["itemsPerPage"]], [60, 2]);
}
