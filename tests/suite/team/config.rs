use super::office::KEY;
use crate::support::{Shell, assert_has};

const ORG: &str =
    "[[orgs]]\nid = 'o1'\nclient_id = 'c'\napi_url = 'http://127.0.0.1:9'\nlogin_url = 'http://127.0.0.1:9'\n";
const RULE: &str = "[[allow]]\nroles = ['Agent']\neffects = ['read']\n";
const CHECK: &str = "serve --config team.toml --check";

fn shell(settings: &str, policy: &str) -> Shell {
    let shell = Shell::new();
    shell.write("team.toml", format!("policy = 'policy.toml'\n{settings}"));
    shell.write("policy.toml", policy);
    shell
}

fn allowing_a_read(settings: &str) -> Shell {
    shell(settings, &format!("{RULE}operations = ['getUsersMe']"))
}

#[tokio::test]
async fn listening_beyond_loopback_needs_a_public_https_url() {
    for settings in [
        "listen = '0.0.0.0:0'",
        "listen = '[::]:0'",
        "metrics_listen = '0.0.0.0:0'",
        "listen = '0.0.0.0:0'\npublic_url = 'http://localhost:8080'",
    ] {
        let run = allowing_a_read(&format!("{settings}\n{ORG}")).run(CHECK).await;
        run.exits(2).says("is beyond loopback, so `public_url` must give the https:// address");
    }
    allowing_a_read(ORG).run(&format!("{CHECK} --listen 0.0.0.0:0")).await.exits(2).says("beyond loopback");
    allowing_a_read(&format!("listen = '0.0.0.0:0'\npublic_url = 'https://team.test'\n{ORG}"))
        .run(CHECK)
        .await
        .exits(0);
}

#[tokio::test]
async fn a_fault_in_the_configuration_names_its_line() {
    for (settings, message) in [
        (format!("lisen = 'x'\n{ORG}"), "did you mean `listen`?"),
        (format!("listen = '7421'\n{ORG}"), "line 2: this must be an IP address and a port"),
        (format!("public_url = 'http://team.test'\n{ORG}"), "line 2: `public_url` must start with https://"),
        (format!("public_url = 'https://team.test/tools'\n{ORG}"), "but no path"),
        (format!("version = 2\nnew = 1\n{ORG}"), "line 2: this Cordboard reads only version 1"),
        (format!("[limits]\nbody_bytes = 0\n{ORG}"), "team.toml, line 3:"),
        (format!("{ORG}{ORG}"), "line 8: an earlier org has the same id"),
        (format!("{ORG}client_secret_env = 'UNSET'"), "line 7: no variable of this name is set"),
        (format!("{ORG}region = 'mars'"), "line 7: unknown region `mars`"),
        ("[[orgs]]\nid = 'o1'\nclient_id = 'c'".into(), "line 3: this org needs a `region`"),
        (ORG.replace("login_url", "#"), "its login host must be too"),
        (ORG.replace("o1", "../o1"), "`id` must be the org's id"),
        (String::new(), "add an [[orgs]] table"),
    ] {
        allowing_a_read(&settings).run(CHECK).await.exits(2).says(message);
    }
    Shell::new().run(CHECK).await.exits(2).says("cannot read team.toml");
}

#[tokio::test]
async fn a_fault_in_the_policy_names_its_line_and_near_names() {
    for (rest, message) in [
        ("areas = ['users',\n'rooting']", "policy.toml, line 5: unknown area `rooting`; did you mean routing"),
        ("operations = ['getUsr']", "line 4: unknown operation `getUsr`; did you mean getUser"),
        ("areas = ['*']\nexcept = ['getUsr']", "line 5: unknown operation"),
        ("operation = ['getUser']", "did you mean `operations`?"),
        ("operations = ['patchUser']", "line 4: patchUser is a write, which this rule's `effects` lack"),
        ("areas = ['*']\nwithin = ['getUser']", "line 5: `within` takes tasks"),
        ("areas = ['*']\nwithin = []", "line 1: this rule has an empty"),
        ("areas = ['*']\norgs = ['o2']", "line 5: unknown org `o2`; the configuration has o1"),
        ("areas = ['*']\n\n[[allow]]\nareas = ['*']", "line 6: this rule needs `roles`"),
        ("areas = ['*']\n[[allow]]\neffects = ['reed']", "did you mean `read`?"),
        ("", "line 1: this rule needs `areas` or `operations`"),
    ] {
        shell(ORG, &format!("{RULE}{rest}")).run(CHECK).await.exits(2).says(message);
    }
    shell(ORG, "").run(CHECK).await.exits(2).says("there is no [[allow]] table");
}

#[tokio::test]
async fn a_policy_is_read_as_windows_saves_it_and_its_check_lists_the_reads_that_it_lacks() {
    let shell = shell(ORG, "");
    let text = "\u{feff}[[allow]]\r\nroles = ['Équipe']\r\noperations = ['deleteUser']\r\neffects = ['delete']\r\n";
    shell.write("policy.toml", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    let summary = shell.run(CHECK).await.exits(0).stdout;
    assert_has(&summary, "The rule at line 1 allows 1 operation (delete).");
    assert_has(&summary, "Its writes imply: getUser\n");
    assert_has(&summary, "would also allow: postUsersSearch\n");
}

#[tokio::test]
async fn redis_needs_a_long_key_and_no_error_quotes_a_secret() {
    let with_redis = |url| allowing_a_read(ORG).set("CORDBOARD_REDIS_URL", url);
    with_redis("redis://127.0.0.1:9").run(CHECK).await.exits(2).says("set CORDBOARD_SESSION_KEY or `key_file`");
    let short = with_redis("redis://127.0.0.1:9").set("CORDBOARD_SESSION_KEY", "hunter2").run(CHECK).await;
    assert!(!short.exits(2).says("fewer than 32 characters").stderr.contains("hunter2"));
    let bad_url = with_redis("reddis://:hunter2@127.0.0.1:9").set("CORDBOARD_SESSION_KEY", KEY).run(CHECK).await;
    assert!(!bad_url.exits(2).says("CORDBOARD_REDIS_URL must be like").stderr.contains("hunter2"));

    let from_file =
        allowing_a_read(&format!("key_file = 'key'\n{ORG}")).set("CORDBOARD_REDIS_URL", "redis://127.0.0.1:9");
    from_file.write("key", format!("{KEY}\n"));
    from_file.run(CHECK).await.exits(0);
}
