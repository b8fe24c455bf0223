use std::collections::BTreeSet;

use cordboard::Registry;
use serde_json::{Value, json};

use crate::support::{Shell, assert_has};

async fn least(arguments: &str) -> Value {
    Shell::new().run(&format!("permissions --json {arguments}")).await.exits(0).json()
}

#[tokio::test]
async fn reads_get_the_viewing_permission_and_the_readonly_scope() {
    let least = least("getRoutingQueues getRoutingEmailDomain").await;
    assert_eq!(least["permissions"], json!(["routing:email:view", "routing:queue:view"]));
    assert_eq!(least["scopes"], json!(["routing:readonly"]));
}

#[tokio::test]
async fn a_grant_that_a_write_needs_serves_the_read_too() {
    let (permissions, scopes) = (json!(["routing:queueMember:manage"]), json!(["routing"]));
    let operations = ["getRoutingQueueMembers", "postRoutingQueueMembers"]
        .map(|name| json!({"name": name, "permissions": permissions, "scopes": scopes}));
    assert_eq!(
        least("postRoutingQueueMembers,getRoutingQueueMembers postRoutingQueueMembers").await,
        json!({"permissions": permissions, "scopes": scopes, "operations": operations})
    );
}

#[tokio::test]
async fn narrow_permissions_are_preferred_to_one_administrators() {
    assert_eq!(
        least("patchUser deleteUser").await["permissions"],
        json!(["directory:user:delete", "directory:user:edit"])
    );
    assert_eq!(least("getExternalcontactsContacts").await["permissions"], json!(["externalContacts:contact:view"]));
}

#[tokio::test]
async fn a_task_needs_a_scope_of_each_family_that_it_calls() {
    assert_eq!(least("setQueueMembers").await["scopes"], json!(["routing", "users:readonly"]));
    assert_eq!(least("setQueueMembers patchUser").await["scopes"], json!(["routing", "users"]));
}

#[tokio::test]
async fn every_need_of_the_whole_api_is_met_with_nothing_to_spare() {
    let mut all = Registry::linked().unwrap().all();
    all.retain(|operation| !operation.has_logic());
    let names: Vec<&str> = all.iter().map(|operation| operation.name.as_str()).collect();
    let least = least(&names.join(" ")).await;
    let permissions = all.iter().flat_map(|operation| {
        operation.permissions.names.chunks(if operation.permissions.all { 1 } else { usize::MAX })
    });
    let scopes = all.iter().flat_map(|operation| operation.scopes.chunks(usize::MAX));
    for (key, needs) in [("permissions", permissions.collect::<Vec<_>>()), ("scopes", scopes.collect())] {
        let granted: BTreeSet<String> = serde_json::from_value(least[key].clone()).unwrap();
        let mut indispensable = BTreeSet::new();
        for need in needs {
            let met: BTreeSet<&String> = need.iter().filter(|choice| granted.contains(*choice)).collect();
            assert!(!met.is_empty(), "{need:?} is not met");
            indispensable.extend(met.first().filter(|_| met.len() == 1).map(|only| only.to_string()));
        }
        assert_eq!(granted, indispensable);
    }
}

#[tokio::test]
async fn look_ups_are_mentioned_and_added_on_request() {
    let run = Shell::new().run("permissions getUser").await.exits(0).says("--lookups adds it");
    assert_eq!(run.stdout, "Permissions\n  (none declared)  getUser\nScopes\n  users:readonly  getUser\n");
    let run = Shell::new().run("permissions getUser --lookups").await.exits(0);
    assert!(run.stdout.lines().any(|line| line.split_whitespace().eq(["directory:user:view", "postUsersSearch"])));
    assert_eq!(run.stderr, "");
    let waited = least("postAnalyticsConversationsDetailsJobs --wait").await;
    assert_has(&waited["operations"], "getAnalyticsConversationsDetailsJobResults");
}

#[tokio::test]
async fn a_past_run_needs_what_it_called() {
    let (_sandbox, url) = Shell::sandbox("").await;
    let shell = Shell::signing_in_at(&url, "sandbox", "sandbox").set("CORDBOARD_HOME", "home");
    shell.run("permissions --run").await.exits(2).says("no run has been journaled");
    let connection = cordboard::Connection::at(&url, cordboard::Credentials::client("sandbox", "sandbox"));
    let params = json!({"userId": "email:ana.ribeiro@example.com", "body": {"version": 1, "title": "Lead"}});
    let recorded = cordboard_runs::Journals::at(shell.path("home/journals"))
        .execute(&cordboard::Client::new(connection).unwrap(), crate::support::call("patchUser", params))
        .await;
    recorded.outcome.unwrap();
    for flag in ["--run".to_owned(), format!("--run {}", recorded.run.unwrap())] {
        let least = shell.run(&format!("permissions --json {flag}")).await.exits(0).json();
        assert_eq!(least["permissions"], json!(["directory:user:edit", "directory:user:view"]));
        assert_has(&least["operations"], "postUsersSearch");
    }
    shell.run("permissions --run absent").await.exits(2).says("there is no run `absent`");
}

#[tokio::test]
async fn a_wrong_or_missing_name_is_refused() {
    Shell::new().run("permissions getUsr").await.exits(2).says("did you mean getUser");
    Shell::new().run("permissions").await.exits(2).says("OP");
}
