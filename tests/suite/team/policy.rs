use serde_json::{Value, json};

use super::office::{ANA, Office, POLICY};
use crate::support::until;

#[tokio::test]
async fn what_no_rule_allows_is_neither_offered_nor_sent() {
    let office = Office::new("").await;
    let replica = office.serve().await;
    let (ana, agent) = (replica.sign_in(ANA).await, replica.sign_in(office.agent_email()).await);
    assert!(ana.names("/api/operations").await.len() > 3000);
    assert_eq!(agent.names("/api/operations").await, ["getRoutingQueues", "getUser", "getUsersMe"]);
    assert_eq!(agent.names("/api/operations?search=queue&limit=1").await, ["getRoutingQueues"]);
    assert_eq!(agent.names("/api/areas").await, ["routing", "users"]);

    let refused = agent.call("patchUser", office.retitle("Boss")).await.is(403).json();
    assert_eq!(
        refused["error"]["message"],
        "the team's policy does not allow you patchUser, a write. Whoever runs this server can add it to a rule for one \
         of your roles or groups: operations = [\"patchUser\"], effects = [\"write\"]"
    );
    agent.get("/api/operations/patchUser").await.is(403).says("does not allow you patchUser");
    agent.send("PUT", "/api/favourites/patchUser", "").await.is(403);
    agent.post("/api/operations/getUsers/pages", json!({})).await.says("does not allow you getUsers");
    agent
        .post("/api/events", json!(["v2.users.u1.presence"]))
        .await
        .says("does not allow you postNotificationsChannels");
    assert_eq!(["PATCH ", "GET /api/v2/users?", "/notifications/"].map(|text| office.times_sent(text)), [0; 3]);
    agent.call("getTokensMe", json!({})).await.is(200);
}

#[tokio::test]
async fn a_path_value_cannot_reach_another_operation() {
    let office = Office::new("").await;
    let replica = office.serve().await;
    let agent = replica.sign_in(office.agent_email()).await;
    for word in ["query", "Query", "id:query"] {
        agent.call("getUser", json!({"userId": word})).await.is(403).says("does not allow you getUsersQuery");
    }
    assert_eq!(office.times_sent("uery HTTP"), 0);
    agent.call("getUser", json!({"userId": "me"})).await.is(200);
    assert_eq!(agent.call("getUser", json!({"userId": "queues"})).await.json()["error"]["status"], 404);
}

#[tokio::test]
async fn a_look_up_needs_leave_of_its_own_which_with_reads_gives() {
    let office = Office::new("").await;
    let by_email = json!({"userId": format!("email:{ANA}")});
    let picker = "/api/operations/getUser/choices/userId?q=ana.rib";
    let replica = office.serve().await;
    let agent = replica.sign_in(office.agent_email()).await;
    agent.call("getUser", by_email.clone()).await.is(403).says("does not allow you postUsersSearch, a read");
    agent.get(picker).await.is(403);
    assert!(!agent.get("/api/operations/getUser").await.is(200).text.contains("/users/search"));
    assert_eq!(office.times_sent("/users/search"), 0);

    office.shell.write("policy.toml", format!("{POLICY}with_reads = true"));
    let replica = office.serve().await;
    let agent = replica.sign_in(office.agent_email()).await;
    assert_eq!(agent.call("getUser", by_email).await.is(200).json()["body"]["email"], ANA);
    assert_eq!(agent.names(picker).await, ["Ana Ribeiro"]);
    agent.get("/api/operations/getUser").await.says("/users/search");
}

#[tokio::test]
async fn a_rule_goes_by_group_area_org_and_the_effect_of_the_very_call() {
    let office = Office::new("").await;
    office.configure(&office.org_table("another-org", "Other"));
    let group = office.platform.get("/api/v2/groups").await.json()["entities"][0].take();
    let policy = format!(
        "[[allow]]\ngroups = ['Supervisors']\nareas = ['routing']\nexcept = ['postRoutingSkills']\neffects = ['read', 'write']\n\
         [[allow]]\ngroups = [{}]\noperations = ['getUsers']\neffects = ['read']\norgs = ['Main']\n\
         [[allow]]\neveryone = true\nareas = ['*']\neffects = ['read', 'delete']\norgs = ['Other']",
        group["id"]
    );
    office.shell.write("policy.toml", policy);
    let replica = office.serve().await;
    let sign_in = async |email: &str| {
        let mut browser = crate::support::Browser::at(&replica.url);
        let back = browser.consent(&format!("/auth/sign-in?org={}", office.org), &format!("email={email}")).await;
        browser.visit(&back).await.is(303);
        browser
    };
    let ana = sign_in(ANA).await;
    ana.call("getUsers", json!({})).await.is(200);
    ana.call("getGroups", json!({})).await.is(403);
    ana.call("postRoutingSkills", json!({"body": {"name": "New"}})).await.is(403);
    let queue = ana.call("getRoutingQueues", json!({})).await.json()["body"]["entities"][0]["id"].take();
    let members = |delete: Value| json!({"queueId": queue, "delete": delete, "body": [{"id": office.agent["id"]}]});
    ana.call("postRoutingQueueMembers", members(json!(false))).await.is(200);
    ana.call("postRoutingQueueMembers", members(json!(true))).await.is(403).says("postRoutingQueueMembers, a delete");
    assert_ne!(ana.call("postRoutingQueueMembers", members(json!("true"))).await.status, 200);
    assert_eq!(office.times_sent("delete=true"), 0);

    let agent = sign_in(office.agent_email()).await;
    assert!(agent.names("/api/operations").await.is_empty());
    agent.get("/api/session").await.says("no rule for any of your roles or groups");
}

#[tokio::test]
async fn a_role_that_is_taken_away_stops_counting_and_leaves_the_history() {
    let office = Office::new("").await;
    office.configure("[sessions]\nrecheck_seconds = 1");
    let replica = office.serve().await;
    let (ana, agent) = (replica.sign_in(ANA).await, replica.sign_in(office.agent_email()).await);
    agent.send("PUT", "/api/favourites/getUser", "").await.is(200);
    agent.post("/api/history", json!({"operation": "getUsersMe", "params": {}, "failed": false})).await.is(200);
    agent.get("/api/history").await.says("\"getUser\"").says("\"getUsersMe\"");
    let nothing = json!({"favourites": [], "runs": []});
    assert_eq!(ana.get("/api/history").await.json(), nothing);

    ana.call("putUserRoles", json!({"subjectId": office.agent["id"], "body": []})).await.is(200);
    until(async || agent.call("getUsersMe", json!({})).await.status == 403).await;
    assert_eq!(agent.get("/api/history").await.json(), nothing);
}

#[tokio::test]
async fn the_platforms_own_permissions_still_apply_and_read_only_overrules_the_policy() {
    let office = Office::new("").await;
    office.shell.write("policy.toml", POLICY.replace("Master Admin", "Employee"));
    let replica = office.serve().await;
    let agent = replica.sign_in(office.agent_email()).await;
    let refused = agent.call("postRoutingSkills", json!({"body": {"name": "New"}})).await.is(502).json();
    assert_eq!(refused["error"]["status"], 403);

    let replica = office.serve_with("--read-only").await;
    let ana = replica.sign_in(ANA).await;
    ana.call("patchUser", office.retitle("Boss")).await.is(403).says("this server is read-only");
    assert!(!ana.names("/api/operations?area=users").await.contains(&"patchUser".to_owned()));
}
