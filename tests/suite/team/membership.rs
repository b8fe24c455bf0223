//! Replies about a person that the platform gives and the sandbox does not.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;
use tokio::process::Child;

use crate::support::{Answer, Browser, Platform, Shell, until};

const ADMINS: &str = "11111111-2222-3333-4444-555555555555";

async fn signed_in(platform: &Platform, policy: &str) -> (Shell, Child, Browser) {
    let url = platform.serve().await;
    let shell = Shell::new().set("CORDBOARD_API_URL", &url).set("CORDBOARD_LOGIN_URL", &url);
    shell.write(
        "team.toml",
        "policy = 'policy.toml'\nsessions.recheck_seconds = 1\n[[orgs]]\nid = 'o1'\nclient_id = 'c'",
    );
    shell.write("policy.toml", policy);
    let mut server = shell.start("serve --config team.toml --port 0");

    let mut browser = Browser::at(&Shell::line(server.stdout.as_mut().unwrap()).await);
    let begun = browser.visit("/auth/sign-in").await;
    let state = begun.header("location").split('&').find(|pair| pair.starts_with("state=")).unwrap();
    browser.visit(&format!("/auth/callback?code=c1&{state}")).await.is(303);
    (shell, server, browser)
}

#[tokio::test]
async fn bare_groups_are_named_a_name_never_passes_for_an_id_and_unread_roles_allow_nothing() {
    let is_broken = Arc::new(AtomicBool::new(false));
    let breaks = is_broken.clone();
    let platform = Platform::new(move |seen| match seen.path() {
        "/oauth/token" => Answer::token("token", 3600),
        "/api/v2/tokens/me" => Answer::json(json!({"organization": {"id": "o1", "name": "One"}})),
        "/api/v2/users/me" if is_broken.load(Ordering::Relaxed) => Answer::empty(403),
        "/api/v2/users/me" => Answer::json(json!({"id": "u1", "groups": [{"id": "g1"}, {"id": "g2"}]})),
        "/api/v2/groups" => {
            Answer::json(json!({"entities": [{"id": "g2", "name": "Leads"}, {"id": "g1", "name": ADMINS}]}))
        }
        _ => Answer::json(json!({})),
    });
    let rule = |group, operation| {
        format!("[[allow]]\ngroups = ['{group}']\noperations = ['{operation}']\neffects = ['read']\n")
    };
    let policy = rule("leads", "getUsers") + &rule(ADMINS, "getOauthClients");
    let (_shell, _server, browser) = signed_in(&platform, &policy).await;
    assert_eq!(browser.names("/api/operations").await, ["getUsers"]);

    breaks.store(true, Ordering::Relaxed);
    until(async || browser.get("/api/session").await.status == 503).await;
    browser.call("getUsers", json!({})).await.is(503).says("your roles cannot be read");
    assert!(platform.seen().iter().all(|seen| seen.path() != "/api/v2/users"));
    breaks.store(false, Ordering::Relaxed);
    browser.call("getUsers", json!({})).await.is(200);
}

#[tokio::test]
async fn a_name_that_two_groups_share_allows_nothing_to_either() {
    let groups = json!([{"id": "g1", "name": "Cordboard Admins"}, {"id": "g2", "name": "cordboard admins"}]);
    let platform = Platform::new(move |seen| match seen.path() {
        "/oauth/token" => Answer::token("token", 3600),
        "/api/v2/tokens/me" => Answer::json(json!({"organization": {"id": "o1", "name": "One"}})),
        "/api/v2/users/me" => Answer::json(json!({"id": "u1", "groups": groups})),
        _ => Answer::json(json!({"entities": groups, "pageCount": 1})),
    });
    let rule = "[[allow]]\ngroups = ['Cordboard Admins']\noperations = ['getUsers']\neffects = ['read']";
    let (_shell, server, browser) = signed_in(&platform, rule).await;
    browser.call("getUsers", json!({})).await.is(403);
    Shell::signal(server, "-TERM").await.says("2 groups are called `cordboard admins`");
}
