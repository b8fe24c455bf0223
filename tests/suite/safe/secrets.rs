//! Secrets stay out of previews, journals and a model's context, and reach those who need them.

use serde_json::{Value, json};

use crate::support::{Answer, Mcp, Platform, Shell, Tap, assert_has, until};

fn action_config(path: &str) -> Value {
    let address = format!("https://crm.example/{path}?api_key=hush-key");
    json!({"request": {"requestType": "GET", "requestUrlTemplate": address, "headers": {"Authorization": "Bearer hush-token"}}})
}

#[tokio::test]
async fn a_data_actions_secrets_reach_the_platform_and_no_preview_plan_or_journal() {
    let (_sandbox, url) = Shell::sandbox("").await;
    let shell = Shell::signing_in_at(&url, "sandbox", "sandbox");
    let made = shell.run("call postIntegrations body.name=CRM body.integrationType.id=custom-rest-actions").await;
    let contract = json!({"input": {"inputSchema": {"title": "In"}}, "output": {"successSchema": {}}});
    let body = json!({"name": "Find", "category": "CRM", "integrationId": made.exits(0).json()["id"], "contract": contract, "config": action_config("a")});
    let body = body.to_string().replace(' ', "␣");
    let held = async || {
        let read = shell.run("call getIntegrationsAction actionId=name:Find includeConfig=true").await.exits(0).json();
        let request = &read["config"]["request"];
        [
            request["requestUrlTemplate"].clone(),
            request["headers"]["Authorization"].clone(),
            read["config"]["timeoutSeconds"].clone(),
        ]
    };
    let other_path = format!("config={}", action_config("b")).replace(' ', "␣");
    let mut shown = String::new();
    for line in [
        format!("call postIntegrationsActions --body {body} --dry-run"),
        format!("bulk postIntegrationsActions body={body} --save-plan plan.json"),
        format!("bulk postIntegrationsActions body={body} --apply -vvv"),
        format!("bulk patchIntegrationsAction actionId=name:Find body.{other_path} --apply"),
        "bulk patchIntegrationsAction actionId=name:Find body.config.timeoutSeconds=9 --apply".into(),
    ] {
        let run = shell.run(&line).await.exits(0);
        shown.extend([run.stdout, run.stderr]);
    }
    assert_eq!(held().await, [json!("https://crm.example/b?api_key=hush-key"), json!("Bearer hush-token"), json!(9)]);
    assert_has(&shown, "https://crm.example/b?api_key=[redacted]");
    assert!(shell.files().iter().any(|file| file.contains("journals/")));
    shown.extend(shell.files().iter().map(|file| shell.read(file)));
    assert!(!shown.contains("hush"), "{shown}");
}

#[tokio::test]
async fn a_marker_is_never_sent_in_a_secrets_place() {
    let platform = Platform::always(json!({}));
    let shell = Shell::at(&platform).await;
    for field in ["headers.Authorization=[redacted]", "requestUrlTemplate=/a?api_key=[redacted]"] {
        let line = format!("call patchIntegrationsAction actionId=a body.version=1 body.config.request.{field}");
        shell.run(&line).await.exits(2).says("give the real value");
    }
    assert!(platform.seen().is_empty());
    shell.run("call patchUser userId=u body.version=1 body.title=[redacted]").await.exits(0);
}

#[tokio::test]
async fn a_platform_error_that_quotes_only_the_key_does_not_show_it() {
    let platform = Platform::new(|_| Answer::json(json!({"message": "bad: hush-key, hush-token"})).status(400));
    let line = format!(
        "call patchIntegrationsAction actionId=a body.config={}",
        action_config("a").to_string().replace(' ', "␣")
    );
    Shell::at(&platform).await.run(&line).await.exits(1).says("bad: [redacted], [redacted]");
}

#[tokio::test]
async fn a_model_gets_no_secret_but_one_that_its_call_has_just_made() {
    let client = json!({"id": "c", "name": "Bot", "secret": "hush", "config": action_config("a")});
    let platform = Platform::new(move |seen| match seen.line().starts_with("GET /api/v2/oauth/clients/c") {
        false if seen.method == "GET" => Answer::json(json!({"entities": [client], "pageCount": 1})),
        _ => Answer::json(client.clone()),
    });
    let shell = Shell::at(&platform).await;
    let mut mcp = Mcp::start(&shell, "").await;
    let one = json!({"name": "getOauthClient", "params": {"clientId": "c"}});
    for arguments in
        [one.clone(), json!({"name": "getOauthClients"}), json!({"name": "getIntegrationsActions", "all": true})]
    {
        let result = mcp.call(arguments).await.to_string();
        assert!(result.contains("Bot") && !result.contains("hush"), "{result}");
    }
    assert_eq!(Mcp::start(&shell, "--show-secrets").await.call(one).await["body"]["secret"], "hush");

    let mut mcp = Mcp::start(&Shell::new(), "--sandbox --allow-writes").await;
    let body = json!({"name": "Bot", "authorizedGrantType": "CODE", "registeredRedirectUri": ["http://localhost/a"], "scope": ["users"]});
    let made = mcp.call(json!({"name": "postOauthClients", "params": {"body": body}})).await;
    assert!(made["body"]["secret"].as_str().is_some_and(|secret| secret != "[redacted]"), "{made}");
}

#[tokio::test]
async fn a_run_that_would_lose_secrets_shown_once_is_refused() {
    let (_sandbox, url) = Shell::sandbox("").await;
    let shell = Shell::signing_in_at(&url, "sandbox", "sandbox");
    shell.write("in.csv", "name,authorizedGrantType,registeredRedirectUri,scope\nBot,CODE,http://localhost/a,users\n");
    let before = shell.run("call getOauthClients").await.exits(0).stdout;
    shell.run("bulk postOauthClients in.csv --save-plan plan.json").await.exits(0);
    shell.run("apply plan.json").await.exits(2).says("only once");
    for flags in ["", " -o table", " -o jsonl --jq .row", " --out made.csv"] {
        shell
            .run(&format!("bulk postOauthClients in.csv --apply{flags}"))
            .await
            .exits(2)
            .says("only once")
            .says("--out");
    }
    assert_eq!(shell.run("call getOauthClients").await.stdout, before);
    shell.run("bulk postOauthClients in.csv --apply --out made.jsonl").await.exits(0);
    let made: Value = shell.read("made.jsonl").parse().unwrap();
    assert!(made["body"]["secret"].as_str().is_some_and(|secret| secret != "[redacted]"), "{made}");
    #[cfg(unix)]
    assert_eq!(mode(&shell, "made.jsonl"), 0o600);

    let call = "call postOauthClients body.name=One body.authorizedGrantType=CODE";
    shell.run(&format!("{call} --out made.jsonl")).await.exits(2).says("made.jsonl exists");
    shell.run(&format!("{call} --out one.csv --columns id,name")).await.exits(2).says("only once");
    shell.run(&format!("{call} --out one.csv --columns id,secret")).await.exits(0);
    assert_has(shell.read("one.csv"), "id,secret");
}

#[tokio::test]
async fn neither_a_kill_nor_resuming_loses_a_secret_that_has_arrived() {
    let (_sandbox, url) = Shell::sandbox("").await;
    let tap = Tap::on(&url).await;
    let shell = Shell::signing_in_at(&tap.url, "sandbox", "sandbox");
    shell.write("in.csv", "name,authorizedGrantType\nA,CODE\nB,CODE\nC,CODE\n");
    let line = "bulk postOauthClients in.csv --apply --concurrency 1 --timeout 120000";
    let secrets =
        |file: &str| std::fs::read_to_string(shell.path(file)).unwrap_or_default().matches("\"secret\"").count();
    tap.hold_after("POST /api/v2/oauth/clients ", 1);
    let mut child = shell.start(&format!("{line} --out first.jsonl"));
    until(async || secrets("first.jsonl") == 1 && tap.count("POST /api/v2/oauth/clients ") == 2).await;
    child.kill().await.unwrap();
    tap.release();
    shell.run(&format!("{line} --resume --out first.jsonl")).await.exits(2).says("first.jsonl exists");
    shell.run(&format!("{line} --resume --out second.jsonl")).await;
    assert_eq!(secrets("first.jsonl"), 1);
    assert!(secrets("second.jsonl") >= 1);
}

#[cfg(unix)]
fn mode(shell: &Shell, file: &str) -> u32 {
    std::os::unix::fs::PermissionsExt::mode(&std::fs::metadata(shell.path(file)).unwrap().permissions()) & 0o777
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_new_file_that_may_hold_a_secret_or_a_recording_is_its_owners_alone() {
    let platform = Platform::new(|seen| match seen.path().ends_with(".wav") {
        true => Answer::raw("audio/wav", "RIFF"),
        false => Answer::json(json!({"id": "c", "entities": [{"id": "c"}], "pageCount": 1})),
    });
    let shell = Shell::at(&platform).await;
    for (command, file, expected) in [
        ("call getOauthClient clientId=c", "a.json", 0o600),
        ("call getIntegrationsActions --all", "b.csv", 0o600),
        ("call getConversationRecording conversationId=c recordingId=r", "c.json", 0o600),
        ("get oauth-client", "d.json", 0o600),
        ("call getUsers --all", "e.csv", 0o644),
        ("call getRoutingQueues", "f.json", 0o644),
    ] {
        shell.run_after("umask 022", &format!("{command} --out {file}")).await.exits(0);
        assert_eq!(mode(&shell, file), expected, "{command}");
    }
    shell.run("call getOauthClient clientId=c --out f.json").await.exits(0);
    assert_eq!(mode(&shell, "f.json"), 0o644);
    let download = platform.client().download_link("/api/v2/downloads/r.wav").await.unwrap();
    download.save(shell.path("r.wav")).await.unwrap();
    assert_eq!(mode(&shell, "r.wav"), 0o600);
}

#[tokio::test]
async fn a_sheet_of_failures_has_no_key_of_an_address_and_is_not_sent_without_it() {
    let platform = Platform::new(|seen| match seen.method.as_str() {
        "POST" => Answer::json(json!({"message": "no"})).status(400),
        _ => Answer::json(json!({"organization": {"id": "o", "name": "O"}})),
    });
    let shell = Shell::at(&platform).await;
    let header = "name,config.request.requestUrlTemplate,config.request.headers.Authorization";
    shell.write("in.csv", format!("{header}\nFind,/a?api_key=hush&q=1,Bearer hush\n"));
    shell.run("bulk postIntegrationsActions in.csv --apply").await.says("in.failed.csv");
    assert_has(shell.read("in.failed.csv"), "/a?api_key=<secret>&q=1,<secret>");
    shell.write("in.csv", format!("{header}\nFind,/a?api_key=<secret>&q=1,Bearer hush\n"));
    shell.run("bulk postIntegrationsActions in.csv --apply").await.exits(2).says("enter the secret again");
}
