//! Each service gets its own credentials, and no other's.

use cordboard::registry::Registry;
use cordboard::{Connection, Credentials};
use cordboard_spec::synced::AddedServices;
use serde_json::{Value, json};

use super::{TOKEN, at, with_desk};
use crate::support::{Answer, Platform, Shell};

fn taking(scheme: Value) -> String {
    let paths = json!({"/ping": {"get": {"operationId": "ping"}}});
    let components = json!({"securitySchemes": {"only": scheme}});
    json!({"openapi": "3.0.3", "security": [{"only": []}], "paths": paths, "components": components}).to_string()
}

async fn with_scheme(server: &Platform, scheme: Value, variables: &[(&str, &str)]) -> Shell {
    let shell = Shell::new();
    shell.pipe(taking(scheme), &format!("spec add my-crm - --url {}", server.serve().await)).await.exits(0);
    variables.iter().fold(shell, |shell, (name, value)| shell.set(&format!("CORDBOARD_SERVICE_MY_CRM_{name}"), value))
}

#[tokio::test]
async fn on_one_host_and_one_path_each_operation_has_its_own_token() {
    let both = Platform::always(json!({}));
    let url = both.serve().await;
    let shell =
        with_desk(Shell::new().set("CORDBOARD_API_URL", &url), &url).await.set("GENESYSCLOUD_ACCESS_TOKEN", "ours");
    for line in ["getUser userId=a", "deskGetUser userId=a", "deskStatus"] {
        shell.run(&format!("call {line}")).await.exits(0);
    }
    let seen = both.seen();
    assert_eq!(both.lines(), ["GET /api/v2/users/a", "GET /api/v2/users/a", "GET /api/v2/status"]);
    let tokens = Vec::from_iter(seen.iter().map(|seen| seen.header("authorization")));
    assert_eq!(tokens, [Some("Bearer ours"), Some(&*format!("Bearer {TOKEN}")), None]);
}

#[tokio::test]
async fn without_its_own_credentials_a_service_is_not_called() {
    let (desk, platform) = (Platform::always(json!([])), Platform::always(json!({})));
    let shell =
        with_desk(Shell::at(&platform).await, &desk.serve().await).await.set("CORDBOARD_SERVICE_DESK_TOKEN", "");
    shell.run("call ticketsList").await.exits(3).says("set CORDBOARD_SERVICE_DESK_TOKEN");
    assert_eq!(
        shell.run("call ticketsList --dry-run").await.exits(0).json()["headers"]["authorization"],
        "Bearer [redacted]"
    );
    assert!(desk.seen().is_empty() && platform.seen().is_empty());
}

#[tokio::test]
async fn a_program_that_reads_no_variables_is_not_told_to_set_one() {
    let both = Platform::always(json!([]));
    let shell = with_desk(Shell::new().set("CORDBOARD_HOME", "home"), &both.serve().await).await;
    let added = AddedServices::in_home(&shell.path("home"));
    let registry = added.added_to(Registry::linked().unwrap(), |_, cause| panic!("{cause}"));
    let connection = Connection::at("https://api.test", Credentials::access_token("ours"));
    let client = both.builder(connection).with_registry(registry).build().unwrap();
    let message = client.call("ticketsList", json!({})).await.unwrap_err().to_string();
    assert!(message.contains("with_service") && !message.contains("CORDBOARD_SERVICE"), "{message}");
    assert!(both.seen().is_empty());
}

#[tokio::test]
async fn a_redirect_to_the_platform_takes_neither_token() {
    let platform = Platform::always(json!([]));
    let url = platform.serve().await;
    let target = format!("{url}/api/v2/users");
    let desk = Platform::new(move |_| Answer::empty(302).header("location", &target));
    let shell = at(&desk).await.set("CORDBOARD_API_URL", url).set("GENESYSCLOUD_ACCESS_TOKEN", "ours");
    shell.run("call ticketsList").await.exits(0);
    assert_eq!(platform.only().header("authorization"), None);
}

#[tokio::test]
async fn each_scheme_is_sent_in_its_place_and_shown_nowhere() {
    let key = |place: &str| json!({"type": "apiKey", "in": place, "name": "k"});
    let basic = json!({"type": "http", "scheme": "basic"});
    for (scheme, variables, sent) in [
        (key("header"), &[("TOKEN", "hunter2+x")][..], "/ping k=hunter2+x"),
        (key("query"), &[("TOKEN", "hunter2+x")], "/ping?k=hunter2%2Bx "),
        (basic.clone(), &[("TOKEN", "ana:hunter2")], "/ping authorization=Basic YW5hOmh1bnRlcjI="),
        (basic, &[("USER", "ana"), ("PASSWORD", "hunter2")], "/ping authorization=Basic YW5hOmh1bnRlcjI="),
    ] {
        let carried = |seen: &crate::support::Seen| {
            let header = |name: &str| seen.header(name).map(|value| format!("{name}={value}"));
            format!("{} {}", seen.target, header("k").or(header("authorization")).unwrap_or_default())
        };
        let server = Platform::new(move |seen| Answer::json(json!({"message": carried(seen)})).status(400));
        let shell = with_scheme(&server, scheme, variables).await;
        for run in [shell.run("call ping -vvv").await.exits(1), shell.run("call ping --dry-run").await.exits(0)] {
            let shown = run.stdout + &run.stderr;
            assert!(!shown.contains("hunter2") && !shown.contains("YW5h"), "{shown}");
        }
        assert_eq!(carried(&server.only()), sent);
    }
}

#[tokio::test]
async fn client_credentials_get_one_token_and_renew_it_once() {
    let server = Platform::new(|seen| match seen.index {
        _ if seen.path() == "/auth/token" => Answer::token(format!("token-{}", seen.index), 3600),
        2 => Answer::empty(401),
        _ => Answer::json(json!({})),
    });
    let scheme = json!({"type": "oauth2", "flows": {"clientCredentials": {"tokenUrl": "/auth/token"}}});
    let shell = with_scheme(&server, scheme, &[("CLIENT_ID", "me"), ("CLIENT_SECRET", "hunter2")]).await;
    shell.run("call ping").await.exits(0);
    shell.run("call ping").await.exits(0);
    let sent = Vec::from_iter(server.seen().iter().map(|seen| seen.header("authorization").unwrap().to_owned()));
    let login = "Basic bWU6aHVudGVyMg==";
    assert_eq!(sent, [login, "Bearer token-0", "Bearer token-0", login, "Bearer token-3"]);
}

#[tokio::test]
async fn a_profiles_secret_goes_only_to_the_profiles_address() {
    let (own, other) = (Platform::always(json!([])), Platform::always(json!([])));
    let (own_url, other_url) = (own.serve().await, other.serve().await);
    let shell = with_desk(Shell::new().set("CORDBOARD_HOME", "home"), "http://127.0.0.1:9").await;
    let org = "--client-id me --api-url http://127.0.0.1:9 --login-url http://127.0.0.1:9";
    shell.run(&format!("profile add prod {org}")).await.exits(0);
    shell.pipe("stored-secret\n", &format!("profile service prod desk --url {own_url} --secret-stdin")).await.exits(0);
    assert!(!shell.read("home/profiles.toml").contains("stored-secret"));

    let shell = shell.set("CORDBOARD_SERVICE_DESK_URL", other_url);
    shell.run("call ticketsList --profile prod").await.exits(0);
    assert_eq!(own.only().header("authorization"), Some("Bearer stored-secret"));
    let shell = shell.set("CORDBOARD_SERVICE_DESK_TOKEN", "");
    shell.run("call ticketsList").await.exits(3);
    assert!(other.seen().is_empty());

    shell.run("profile remove prod").await.exits(0);
    assert!(shell.files().iter().all(|file| !file.ends_with(".json")), "{:?}", shell.files());
}

#[tokio::test]
async fn a_service_keeps_its_own_pace() {
    let desk = Platform::always(json!([]));
    let shell = at(&desk).await.set("CORDBOARD_SERVICE_DESK_RATE_LIMIT", 120);
    shell.pipe("{\"operation\": \"ticketsList\"}\n".repeat(4), "batch").await.exits(0);
    let seen = desk.seen();
    assert!(seen[3].at - seen[0].at >= std::time::Duration::from_millis(800));
}
