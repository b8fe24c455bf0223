//! Which org a command talks to, and the token cache. Every host here is on loopback, or only printed.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::support::{Answer, Platform, Shell, assert_has};

fn org() -> Platform {
    Platform::new(|seen| Answer::token(format!("t{}", seen.index), 3600))
}

async fn add_profile(shell: &Shell, name: &str, url: &str) {
    let line = format!("profile add {name} --client-id id --secret-stdin --api-url {url} --login-url {url}");
    shell.pipe("hunter2\n", &line).await.exits(0);
}

async fn url_of(shell: &Shell, flags: &str) -> String {
    shell.run(format!("call getUsers --dry-run {flags}").trim()).await.exits(0).json()["url"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[tokio::test]
async fn a_flag_beats_the_environment() {
    let shell = Shell::new().set("GENESYSCLOUD_REGION", "mypurecloud.jp").set("CORDBOARD_API_URL", "");
    assert_eq!(url_of(&Shell::new(), "").await, "https://api.mypurecloud.com/api/v2/users");
    assert_eq!(url_of(&shell, "").await, "https://api.mypurecloud.jp/api/v2/users");
    assert_eq!(url_of(&shell, "--region eu_west_2").await, "https://api.euw2.pure.cloud/api/v2/users");
    shell.run("call getUsers --dry-run --region mars").await.exits(2).says("unknown region");
}

#[tokio::test]
async fn unsafe_hosts_are_refused() {
    let plain = Shell::new().set("CORDBOARD_API_URL", "http://gateway.test");
    plain.run("call getUsers --dry-run").await.exits(2).says("--allow-http");
    assert_eq!(url_of(&plain, "--allow-http").await, "http://gateway.test/api/v2/users");

    // Should the refusal ever fail, the proxy on loopback would get the login, and no real host.
    let platform = org();
    let url = platform.serve().await;
    let half = Shell::signing_in_at(&url, "id", "secret").set("CORDBOARD_LOGIN_URL", "").set("HTTPS_PROXY", &url);
    half.run("call getUsers").await.exits(2).says("CORDBOARD_LOGIN_URL");
    assert!(platform.seen().is_empty());
}

#[tokio::test]
async fn a_named_profile_wins_whole_and_a_default_one_is_never_mixed() {
    let (ours, other) = (org(), org());
    let shell = Shell::new();
    add_profile(&shell, "first", &format!("{}/prefix", ours.serve().await)).await;
    shell.run("call getUsers").await.exits(0);
    assert_eq!(ours.lines(), ["POST /prefix/oauth/token", "GET /prefix/api/v2/users"]);
    assert!(!shell.read(".config/cordboard/profiles.toml").contains("hunter2"));

    let url = other.serve().await;
    let shell = shell.set("CORDBOARD_API_URL", &url).set("CORDBOARD_LOGIN_URL", &url);
    shell.run("call getUsers").await.exits(3).says("the default profile is not used");
    let shell = shell.set("GENESYSCLOUD_ACCESS_TOKEN", "from-env");
    shell.run("call getUsers --profile first").await.exits(0);
    assert_eq!((ours.seen()[2].header("authorization"), other.seen().len()), (Some("Bearer t0"), 0));
    shell.run("call getUsers --profile second").await.exits(2).says("there are: first");

    shell.run("profile remove first").await.exits(0);
    assert_eq!(shell.files(), [".config/cordboard/profiles.lock", ".config/cordboard/profiles.toml"]);
}

#[tokio::test]
async fn tokens_are_cached_privately_by_host_and_client() {
    let platform = org();
    let shell = Shell::signing_in_at(&platform.serve().await, "id", "secret").set("CORDBOARD_HOME", "home");
    for _ in 0..2 {
        shell.run("call getUsers").await.exits(0);
    }
    assert_eq!(platform.logins().len(), 1);
    let file = shell.files().pop().unwrap();
    let mode = |name: &str| std::fs::metadata(shell.path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&file), mode("home/tokens")), (0o600, 0o700));
    assert_has(shell.read(&file), r#"{"version":1,"access_token":"t0""#);

    shell.write(&file, "{broken");
    shell.run("call getUsers").await.exits(0);
    let shell = shell.set("GENESYSCLOUD_OAUTHCLIENT_ID", "another");
    shell.run("call getUsers").await.exits(0);
    assert_eq!(platform.logins().len(), 3);
    let elsewhere = org();
    shell.set("CORDBOARD_LOGIN_URL", elsewhere.serve().await).run("call getUsers").await.exits(0);
    assert_eq!(elsewhere.logins().len(), 1);
}

#[tokio::test]
async fn a_wrong_secret_exits_3_with_the_platforms_words() {
    let platform = Platform::new(|_| {
        Answer::json(json!({"error": "invalid_client", "description": "authentication failed"})).status(401)
    });
    let run = Shell::signing_in_at(&platform.serve().await, "id", "wrong").run("call getUsers").await.exits(3);
    assert_eq!(run.stderr, "error: [invalid_client] authentication failed\n");
}

#[tokio::test]
async fn gc_profiles_work_as_they_are() {
    let platform = org();
    let url = platform.serve().await;
    let port = url.rsplit(':').next().unwrap();
    let gateway = format!("gateway_protocol = 'http'\ngateway_host = '127.0.0.1'\ngateway_port = '{port}'");
    let config = format!(
        "[default]\nenvironment = 'mypurecloud.ie'\nclient_credentials = 'id'\nclient_secret = 's3cret'\ngrant_type = '1'\n\
         access_token = ''\nauto_pagination_enabled = false\n{gateway}\ngateway_pathparams = '{{login: a, api: b/c}}'\n\
         [Token]\nenvironment = 'localhost:{port}'\naccess_token = 'pasted'\nclient_credentials = 'id'\nclient_secret = 's'\n\
         [person]\ngrant_type = '3'\nclient_credentials = 'pkce'\n{gateway}\n\
         oauth_token_data = '{{\"access_token\":\"saved\",\"oauth_token_expiry\":\"2999-01-01T00:00:00+02:00\"}}'\n\
         [sydney]\nenvironment = 'ap-southeast-2'\n"
    );
    let shell = Shell::new();
    shell.write(".gc/config.toml", &config);
    for flags in ["", " --profile TOKEN", " --profile person"] {
        shell.run(&format!("call getUsers{flags}")).await.exits(0);
    }
    let sent: Vec<String> = platform
        .seen()
        .iter()
        .map(|seen| format!("{} {}", seen.target, seen.header("authorization").unwrap()))
        .collect();
    assert_eq!(
        sent,
        [
            "/a/oauth/token Basic aWQ6czNjcmV0",
            "/b/c/api/v2/users Bearer t0",
            "/api/v2/users Bearer pasted",
            "/api/v2/users Bearer saved"
        ]
    );
    assert_eq!(url_of(&shell, "--profile sydney").await, "https://api.mypurecloud.com.au/api/v2/users");
    assert_eq!(shell.read(".gc/config.toml"), config);
}

#[tokio::test]
async fn a_broken_or_newer_settings_file_is_named_and_left_alone() {
    let shell = Shell::new();
    shell.write(".gc/config.toml", "[default]\nclient_secret = hunter2\n");
    let run = shell.run("call getUsers --dry-run").await.exits(2).says("config.toml: line 2");
    assert!(!run.stderr.contains("hunter2"));
    shell.write(".config/cordboard/profiles.toml", "version = 2\nnovel = true\n");
    shell.run("profile add a --client-id id --region us-east-1").await.exits(2).says("upgrade Cordboard");
    assert_eq!(shell.read(".config/cordboard/profiles.toml"), "version = 2\nnovel = true\n");
}
