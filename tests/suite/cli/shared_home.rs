//! Several processes that change the files of one home folder at once.

use std::time::Duration;

use base64::Engine;
use futures_util::future::join_all;
use serde_json::json;
use tokio::io::AsyncWriteExt;

use crate::support::{Answer, Platform, Run, Shell};

fn org() -> Platform {
    Platform::new(|_| Answer::token("t", 3600))
}

async fn add(shell: &Shell, url: &str, name: &str, client: &str) {
    let line = format!("profile add {name} --client-id {client} --secret-stdin --api-url {url} --login-url {url}");
    shell.pipe(client, &line).await.exits(0);
}

async fn names(shell: &Shell) -> Vec<String> {
    let listed = shell.run("profile list").await.exits(0).stdout;
    listed.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn profiles_that_are_added_and_removed_at_once_all_count() {
    let (shell, url) = (Shell::new(), org().serve().await);
    let [first, second] = ["a", "b"].map(|letter| (10..22).map(|n| format!("{letter}{n}")).collect::<Vec<_>>());
    join_all(first.iter().map(|name| add(&shell, &url, name, name))).await;
    assert_eq!(names(&shell).await, first);

    let remove = async |name| shell.run(&format!("profile remove {name}")).await.exits(0);
    let additions = join_all(second.iter().map(|name| add(&shell, &url, name, name)));
    tokio::join!(join_all(first.iter().map(remove)), additions);
    assert_eq!(names(&shell).await, second);
    assert_eq!(shell.files().iter().filter(|file| file.contains("tokens/")).count(), second.len());
}

#[tokio::test]
async fn a_profile_that_is_replaced_at_once_has_its_own_secret() {
    let (platform, shell) = (org(), Shell::new());
    let url = platform.serve().await;
    let clients: Vec<_> = (0..12).map(|n| format!("client{n}")).collect();
    join_all(clients.iter().map(|client| add(&shell, &url, "one --replace", client))).await;
    shell.run("call getUsers").await.exits(0);
    let basic = base64::prelude::BASE64_STANDARD.decode(&platform.logins()[0].header("authorization").unwrap()[6..]);
    let basic = String::from_utf8(basic.unwrap()).unwrap();
    let (id, secret) = basic.split_once(':').unwrap();
    assert_eq!(id, secret);
}

/// A person whose token is rejected, and a call whose renewal of it takes a second.
async fn renewing() -> (Platform, Shell, tokio::process::Child) {
    let platform = Platform::new(|seen| match seen.form("assertion") {
        Some(name) => Answer::json(json!({"access_token": name, "refresh_token": "r", "expires_in": 3600})),
        None if seen.is_login() => Answer::token("renewed", 3600).after(Duration::from_secs(1)),
        None if seen.path() == "/api/v2/users" && seen.header("authorization") == Some("Bearer old") => {
            Answer::empty(401)
        }
        None => Answer::json(json!({})),
    });
    let (shell, url) = (Shell::new(), platform.serve().await);
    shell.run(&format!("profile add me --client-id id --api-url {url} --login-url {url}")).await.exits(0);
    shell.pipe("old", "login --grant saml2 --org acme").await.exits(0);
    let call = shell.start("call getUsers");
    while platform.logins().len() < 2 {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    (platform, shell, call)
}

#[tokio::test]
async fn a_renewal_does_not_overwrite_a_new_sign_in() {
    let (platform, shell, call) = renewing().await;
    shell.pipe("new", "login --grant saml2 --org acme").await.exits(0);
    Run::of(call).await.exits(0);
    shell.run("call getUsers").await.exits(0);
    assert_eq!(platform.seen().pop().unwrap().header("authorization"), Some("Bearer new"));
}

#[tokio::test]
async fn a_renewal_does_not_bring_back_the_token_of_a_removed_profile() {
    let (_platform, shell, call) = renewing().await;
    shell.run("profile remove me").await.exits(0);
    Run::of(call).await.exits(0);
    assert_eq!(shell.files().iter().find(|file| file.contains("tokens/")), None);
}

#[tokio::test]
async fn two_explorers_keep_each_others_favourites() {
    let shell = Shell::new();
    let mut explorers = [(); 2].map(|()| shell.start("explore --sandbox --no-open --port 0"));
    let mut addresses = Vec::new();
    for explorer in &mut explorers {
        addresses.push(Shell::line(explorer.stdout.as_mut().unwrap()).await);
    }
    let listed = shell.run("list --area users --json").await.json();
    let operations = listed.as_array().unwrap().iter().take(24).map(|operation| operation["name"].as_str().unwrap());
    let star = async |(name, address): (&str, &String)| {
        let (host, token) = address.trim_start_matches("http://").split_once("/?token=").unwrap();
        let mut socket = tokio::net::TcpStream::connect(host).await.unwrap();
        let headers = format!("Host: {host}\r\nAuthorization: Bearer {token}\r\nContent-Length: 0");
        socket.write_all(format!("PUT /api/favourites/{name} HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes()).await.unwrap();
        assert_eq!(Shell::line(&mut socket).await, "HTTP/1.1 200 OK");
    };
    join_all(operations.zip(addresses.iter().cycle()).map(star)).await;
    let saved: serde_json::Value = serde_json::from_str(&shell.read(".config/cordboard/explorer.json")).unwrap();
    assert_eq!(saved["favourites"].as_array().unwrap().len(), 24);
}

#[tokio::test]
async fn descriptions_that_are_kept_at_once_leave_one_whole() {
    let shell = Shell::new();
    let sync = async |number: u32| {
        let paths = json!({format!("/api/v2/kiosks{number}"): {"get": {"operationId": format!("getKiosks{number}")}}});
        shell.pipe(json!({"swagger": "2.0", "paths": paths}).to_string(), "spec sync --file -").await.exits(0);
    };
    join_all((0..3).map(sync)).await;
    assert_eq!(shell.run("spec diff --json").await.exits(0).json()["added"].as_array().unwrap().len(), 1);
    assert_eq!(shell.files(), [".config/cordboard/description.bin"]);
}
