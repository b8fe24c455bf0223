//! `--profile a,b`, and the default profile.

use serde_json::{Value, json};
use tokio::process::Child;

use crate::support::{Shell, assert_has};

const ANA: &str = "ana.ribeiro@example.com";

async fn add(shell: &Shell, name: &str, url: &str, secret: &str) {
    let line = format!("profile add {name} --client-id sandbox --secret-stdin --api-url {url} --login-url {url}");
    shell.pipe(secret, &line).await.exits(0);
}

/// The profiles `a` and `b`, and `bad`, which cannot sign in.
async fn orgs() -> (Shell, [Child; 2]) {
    let ((a, a_url), (b, b_url)) = (Shell::sandbox("--users 30").await, Shell::sandbox("--users 40 --seed 2").await);
    let shell = Shell::new().set("CORDBOARD_HOME", "home");
    add(&shell, "a", &a_url, "sandbox").await;
    add(&shell, "b", &b_url, "sandbox").await;
    add(&shell, "bad", &b_url, "wrong").await;
    (shell, [a, b])
}

fn each(items: &Value, key: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[tokio::test]
async fn a_read_gives_one_list_and_a_failure_stops_no_other_org() {
    let (shell, _orgs) = orgs().await;
    let page =
        shell.run("call getUsers pageSize=2 --profile a,bad,b").await.exits(4).says("profile bad").says("one page");
    assert_eq!(each(&page.json(), "profile"), json!(["a", "a", "b", "b"]));
    let one = shell.run("call getOrganizationsMe --profile b,a --jq .profile -o jsonl").await.exits(0);
    assert_eq!(one.json_lines(), ["b", "a"]);

    let count = async |profiles: &str| {
        shell.run(&format!("get user --profile {profiles}")).await.json().as_array().unwrap().len()
    };
    let both = count("a").await + count("b").await;
    assert_eq!(count("a,b,a").await, both);
    shell.run("call getUsers state=any --profile a,b --columns email --out all.csv").await.exits(0);
    let sheet = shell.read("all.csv");
    assert_eq!(sheet.trim_start_matches('\u{feff}').lines().next(), Some("profile,email"));
    assert_eq!(sheet.lines().count(), both + 1);
}

#[tokio::test]
async fn a_write_is_planned_for_each_and_sent_only_with_apply() {
    let (shell, _orgs) = orgs().await;
    let titles = async || each(&shell.run(&format!("get user {ANA} --profile a,b")).await.exits(0).json(), "title");
    let before = titles().await;
    let planned = shell.run(&format!("call patchUser userId=email:{ANA} body.title=Lead --profile a,b")).await.exits(0);
    assert_has(planned.says("only planned").stdout, "Profile b\n");
    shell.run(&format!("set user {ANA} title=Lead --profile a,b --save-plan plan.json")).await.exits(0);
    shell.run("apply plan.a.json --profile b").await.exits(2).says("another org");
    assert_eq!(titles().await, before);

    let applied = shell.run(&format!("set user {ANA} title=Lead --profile bad,a,b --apply -o json")).await.exits(4);
    assert_eq!(each(&applied.json(), "profile"), json!(["a", "b"]));
    assert_eq!(titles().await, json!(["Lead", "Lead"]));
    shell.run("undo --apply --profile a,b").await.exits(0);
    assert_eq!(titles().await, before);
}

#[tokio::test]
async fn what_cannot_be_done_on_each_is_refused_before_any() {
    let (shell, _orgs) = orgs().await;
    shell.run("get user --profile a,typo").await.exits(2).says("no profile is named `typo`");
    shell.run("get user --profile a,").await.exits(2).says("empty name");
    shell.run("bulk patchUser - --apply --profile a,b").await.exits(2).says("stdin");
    shell.run("batch --profile a,b").await.exits(2).says("takes one profile");
}

#[tokio::test]
async fn an_exact_name_wins_and_a_default_must_exist() {
    let ((_sandbox, url), shell) = (Shell::sandbox("").await, Shell::new().set("CORDBOARD_HOME", "home"));
    add(&shell, "first", &url, "wrong").await;
    add(&shell, "a,b", &url, "sandbox").await;
    assert!(shell.run("call getOrganizationsMe --profile a,b").await.exits(0).json()["profile"].is_null());
    shell.run("call getOrganizationsMe").await.exits(3);

    shell.write(
        "home/profiles.toml",
        shell.read("home/profiles.toml").replace(r#"default = "first""#, r#"default = "gone""#),
    );
    shell.run("call getOrganizationsMe").await.exits(2).says("`default` in profiles.toml names").says("`gone`");
    let shell = shell.set("CORDBOARD_PROFILE", "a,b");
    shell.run("call getOrganizationsMe").await.exits(0);
    shell
        .set("CORDBOARD_PROFILE", "lost")
        .run("call getOrganizationsMe")
        .await
        .exits(2)
        .says("CORDBOARD_PROFILE names");
}
