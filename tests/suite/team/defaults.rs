//! Reloading the policy, pinned names, and what a rule takes in unasked.

use serde_json::{Value, json};

use super::office::{ANA, Office, POLICY};
use crate::support::until;

fn for_group(name: &str) -> String {
    format!("[[allow]]\ngroups = ['{name}']\noperations = ['getUsers']\neffects = ['read']\n")
}

/// A new group whose only member is the agent.
async fn new_group(office: &Office, name: &str) -> Value {
    let platform = office.platform.with("content-type", "application/json");
    let group = json!({"name": name, "type": "official", "rulesVisible": true, "visibility": "public"});
    let group = platform.post("/api/v2/groups", group).await.is(200).json();
    let members = json!({"memberIds": [office.agent["id"]], "version": group["version"]});
    let added = platform.post(&format!("/api/v2/groups/{}/members", group["id"].as_str().unwrap()), members).await;
    assert!(added.status < 300, "{added:?}");
    group
}

#[tokio::test]
async fn the_policy_follows_its_file_and_a_bad_one_leaves_the_last_good_one() {
    let office = Office::new("").await;
    let admins = "[[admins]]\nroles = ['Master Admin']\n";
    office.shell.write("policy.toml", format!("{admins}{POLICY}"));
    let replica = office.serve().await;
    let (ana, agent) = (replica.sign_in(ANA).await, replica.sign_in(office.agent_email()).await);
    let can_list = async || agent.call("getUsers", json!({})).await.status == 200;
    assert!(!can_list().await);

    office.shell.write("policy.toml", format!("{admins}{}", POLICY.replace("\"getUser\"", "\"getUsers\"")));
    until(can_list).await;
    office.shell.write("policy.toml", POLICY.replace("getUsersMe", "getUsersMee"));
    until(async || ana.get("/api/team/access").await.text.contains("the last good policy stays in force")).await;
    assert!(can_list().await);
    office.shell.write("policy.toml", format!("{admins}{POLICY}"));
    until(async || !can_list().await).await;
    assert_eq!(ana.get("/api/team/access").await.json()["problems"], json!([]));
    replica.stop("-TERM").await.says("the last good policy stays in force").says("unknown operation `getUsersMee`");
    assert_eq!(office.outcomes("event", "policy"), ["ok", "refused", "ok"]);
}

#[tokio::test]
async fn a_name_stays_with_its_first_group_across_restarts() {
    let office = Office::new("").await;
    office.shell.write("policy.toml", for_group("Supervisors"));
    office.serve().await.sign_in(ANA).await.call("getUsers", json!({})).await.is(200);
    // The sandbox lets no two groups share a name, so the first gives it up.
    let platform = office.platform.with("content-type", "application/json");
    let groups = platform.get("/api/v2/groups").await.json()["entities"].take();
    let first = groups.as_array().unwrap().iter().find(|group| group["name"] == "Supervisors").unwrap();
    let renamed = json!({"name": "Leads", "version": first["version"], "rulesVisible": true, "visibility": "public"});
    platform.send("PUT", first["selfUri"].as_str().unwrap(), renamed.to_string()).await.is(200);
    new_group(&office, "supervisors").await;
    let replica = office.serve().await;
    replica.sign_in(office.agent_email()).await.call("getUsers", json!({})).await.is(403);
    replica.sign_in(ANA).await.call("getUsers", json!({})).await.is(200);
}

#[tokio::test]
async fn a_name_that_is_missing_is_not_given_to_whoever_takes_it_first() {
    let office = Office::new("").await;
    office.shell.write("policy.toml", for_group("Helpdesk"));
    let replica = office.serve().await;
    replica.sign_in(ANA).await;
    new_group(&office, "Helpdesk").await;
    let agent = replica.sign_in(office.agent_email()).await;
    agent.call("getUsers", json!({})).await.is(403);
    office.shell.run("serve --config team.toml unpin helpdesk").await.exits(0);
    until(async || agent.call("getUsers", json!({})).await.status == 200).await;

    office.configure_with_service_login("");
    office.shell.write("policy.toml", for_group("Helpdsk"));
    office.shell.run("serve --config team.toml --port 0").await.exits(2).says("no group is called `helpdsk`");
}

#[tokio::test]
async fn leave_to_write_is_leave_to_read_that_object_so_the_write_can_be_undone() {
    let office = Office::new("").await;
    office.shell.write("policy.toml", "[[allow]]\neveryone = true\noperations = ['patchUser']\neffects = ['write']");
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    let run = ana.call("patchUser", office.retitle("Lead")).await.is(200).json()["run"].take();
    assert_eq!(ana.carry_out(json!({"undo": run})).await["state"], "undone");
    assert_eq!(office.agent_title().await, office.agent["title"]);
    ana.call("getUsers", json!({})).await.is(403);
}

#[tokio::test]
async fn a_write_that_a_description_adds_must_be_named() {
    let office = Office::new("").await;
    let operation = |name: &str| json!({"operationId": name, "tags": ["Users"], "responses": {"200": {}}});
    let hats = json!({"get": operation("getHats"), "post": operation("postHats"), "delete": operation("deleteHats")});
    office.shell.write("api.json", json!({"swagger": "2.0", "paths": {"/api/v2/hats": hats}}).to_string());
    office.shell.run("spec sync --file api.json").await.exits(0);
    office.shell.write("policy.toml", POLICY.replace("areas = [\"*\"]", "areas = ['*']\noperations = ['deleteHats']"));
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    let mut offered = ana.names("/api/operations").await;
    offered.retain(|name| name.ends_with("Hats"));
    assert_eq!(offered, ["deleteHats", "getHats"]);
    ana.call("postHats", json!({})).await.is(403);
    assert!(
        office.shell.run("serve --config team.toml --check").await.stdout.contains("write only if named: postHats")
    );
}

#[tokio::test]
async fn a_command_says_who_may_do_what_and_by_which_rule() {
    let office = Office::new("").await;
    office.configure_with_service_login("");
    let rule = "[[allow]]\nname = 'helpdesk'\nroles = ['Agent']\noperations = ['patchUser']\neffects = ['write']\nfields = ['title']";
    office.shell.write("policy.toml", format!("{POLICY}{rule}"));
    let can = async |rest: &str| {
        office.shell.run(&format!("serve --config team.toml can {} {rest}", office.agent_email())).await
    };
    let limited =
        "Yes, within limits: patchUser, a write\n  by the rule `helpdesk` at line 11; only the fields title\n";
    assert_eq!(can("patchUser").await.exits(0).stdout, limited);
    assert!(can("deleteUser").await.exits(2).stdout.starts_with("No: "));
    for (field, code, answer) in [("title", 0, "Yes: "), ("department", 2, "to change department")] {
        office
            .shell
            .write("params.json", json!({"userId": format!("email:{ANA}"), "body": {field: "New"}}).to_string());
        assert!(can("patchUser --params @params.json").await.exits(code).stdout.contains(answer));
    }
    assert_eq!(office.times_sent("PATCH "), 0);
}
