//! The one rule for what is a secret.

use cordboard::{Json, Params, Registry};
use serde_json::{Value, json};

fn redacted(request: Value) -> Value {
    let params = Params::encode(&json!({"body": {"config": {"request": request}}})).unwrap();
    let clean = Registry::linked().unwrap().get("postIntegrationsActions").unwrap().redact(&params);
    Json::from(clean.at("body.config.request").map(|request| request.to_owned())).decode().unwrap()
}

#[test]
fn a_header_that_proves_who_is_calling_is_hidden_unless_it_only_names_a_credential() {
    for name in
        ["Authorization", "proxy-authorization", "X-Auth", "Ocp-Apim-Subscription-Key", "Cookie", "X-Hub-Signature"]
    {
        for value in ["Bearer hush", "$ecret", "${credentials.user}:hush", "Bearer"] {
            assert_eq!(redacted(json!({"headers": {name: value}}))["headers"][name], "[redacted]", "{name}: {value}");
        }
    }
    for (name, value) in [
        ("Content-Type", "application/json"),
        ("Author", "Ana"),
        ("Authorization", "Bearer ${authResponse.access_token}"),
        ("Authorization", r#"Basic $encoding.base64("${credentials.user}:${credentials.password}")"#),
        ("x-api-key", "$!{credentials.apiKey}"),
    ] {
        assert_eq!(redacted(json!({"headers": {name: value}}))["headers"][name], value);
    }
}

#[test]
fn a_secret_inside_a_text_is_hidden_and_the_rest_is_shown() {
    for text in [
        "https://crm.example/a?api_key=hush&q=${input.q}",
        "/a?q=1&key=hush#top",
        "${credentials.host}/a?access_token=hush&sig=hush",
        "https://ana:hush@crm.example/a?q=é",
        "client_secret=hush&grant_type=client_credentials",
        r#"{"q": ${input.q}, "note": "a \" b", "password": "hush"}"#,
    ] {
        assert_eq!(redacted(json!({"requestTemplate": text}))["requestTemplate"], text.replace("hush", "[redacted]"));
    }
    let function = json!({"requestUrlTemplate": "/api/find?code=Zm9vYmFyLWZvb2Jhcg=="});
    assert_eq!(redacted(function)["requestUrlTemplate"], "/api/find?code=[redacted]");
    for text in [
        "https://crm.example:8443/a?code=US&keyword=b&author=c@d&api_key=${credentials.key}&token=",
        "https://files.example/r.wav?X-Amz-Credential=a&X-Amz-Signature=b",
        "key=value",
        r#"{"password": "${credentials.password}"}"#,
    ] {
        assert_eq!(redacted(json!({"requestTemplate": text}))["requestTemplate"], text);
    }
}
