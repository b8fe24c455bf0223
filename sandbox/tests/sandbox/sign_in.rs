//! Every grant, and what a token may do.

use std::collections::HashMap;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::api::{Api, Reply};

const CALLBACK: &str = "http://127.0.0.1:9/back";
/// The pair from RFC 7636, appendix B.
const VERIFIER: &str = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
const CHALLENGE: &str = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM";

async fn token(api: &Api, credentials: &str, fields: &[(&str, &str)]) -> Reply {
    let basic = format!("Basic {}", BASE64_STANDARD.encode(credentials));
    let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    api.raw("POST", "/oauth/token", &[("authorization", &basic)], form).await
}

pub async fn client_token(api: &Api, credentials: &str) -> Reply {
    token(api, credentials, &[("grant_type", "client_credentials")]).await
}

pub async fn by_assertion(api: &Api, email: &str) -> Value {
    let assertion = BASE64_STANDARD.encode(format!("<NameID>{email}</NameID>"));
    let fields = [("grant_type", "urn:ietf:params:oauth:grant-type:saml2-bearer"), ("assertion", &assertion)];
    token(api, "sandbox:sandbox", &fields).await.body["access_token"].take()
}

/// What the consent page sends back to the client.
async fn consent(api: &Api, query: &str, form: &'static str) -> HashMap<String, String> {
    let reply = api
        .raw("POST", &format!("/oauth/authorize?client_id=sandbox&redirect_uri={CALLBACK}&{query}"), &[], form)
        .await;
    let fields = &reply.header("location").strip_prefix(CALLBACK).unwrap()[1..];
    form_urlencoded::parse(fields.as_bytes()).into_owned().collect()
}

/// A scenario of `write_then_read`.
pub async fn clients(api: &Api) {
    let viewer = api.id_of("getAuthorizationRoles", "Viewer").await;
    let body = json!({ "name": "Script", "authorizedGrantType": "CLIENT-CREDENTIALS", "roleIds": [viewer] });
    let first = api.ok("postOauthClients", json!({ "body": body })).await;
    let params = json!({ "clientId": first["id"] });
    assert_eq!(api.ok("getOauthClient", params.clone()).await["secret"], Value::Null);
    let second = api.ok("postOauthClientSecret", params).await;
    let pair = |client: &Value| format!("{}:{}", client["id"].as_str().unwrap(), client["secret"].as_str().unwrap());
    assert_eq!(client_token(api, &pair(&first)).await.status, 401);
    let script = api.as_holder_of(&client_token(api, &pair(&second)).await.body["access_token"]);
    assert_eq!(script.ok("getTokensMe", json!({})).await["OAuthClient"]["name"], "Script");
    script.ok("getRoutingQueues", json!({})).await;
    script.ok("headTokensMe", json!({})).await;
    script.ok("deleteTokensMe", json!({})).await;
    assert_eq!(script.status("headTokensMe", json!({})).await, 401);
    api.called.borrow_mut().extend(script.called.take());

    let user = api.new_user("kim").await;
    let kim = api.as_holder_of(&by_assertion(api, "kim@example.com").await);
    assert_eq!(kim.ok("getUsersMe", json!({})).await["id"], user);
    api.ok("deleteToken", json!({ "userId": user })).await;
    assert_eq!(kim.status("getUsersMe", json!({})).await, 401);
}

#[tokio::test]
async fn wrong_credentials_get_the_platforms_errors() {
    let api = Api::new();
    for (credentials, status, reason) in [
        ("who:x", 400, "client not found"),
        ("sandbox:x", 401, "authentication failed"),
        ("sandbox:", 401, "authentication failed"),
    ] {
        let reply = client_token(&api, credentials).await;
        assert_eq!(
            (reply.status, &reply.body["error"], &reply.body["description"]),
            (status, &json!("invalid_client"), &json!(reason))
        );
    }
}

#[tokio::test]
async fn the_limited_client_is_told_which_permission_it_lacks() {
    let api = Api::new();
    let limited = api.as_holder_of(&client_token(&api, "limited:limited").await.body["access_token"]);
    limited.ok("getRoutingQueues", json!({})).await;
    let refused = limited.call("postRoutingQueues", json!({ "body": { "name": "New" } })).await;
    assert_eq!(refused.status, 403);
    assert!(refused.body["message"].as_str().unwrap().contains("routing:queue:add"), "{refused:?}");
}

#[tokio::test(start_paused = true)]
async fn a_pkce_code_works_once_and_its_token_expires_and_refreshes() {
    let api = Api::with(|options| options.faults.token_lifetime = Duration::from_secs(10));
    let query = format!("response_type=code&state=s%261&code_challenge={CHALLENGE}&code_challenge_method=S256");
    let exchange = async |code: &str, verifier: &str| {
        let fields = [
            ("grant_type", "authorization_code"),
            ("code", code),
            ("redirect_uri", CALLBACK),
            ("code_verifier", verifier),
        ];
        token(&api, "sandbox:", &fields).await.body
    };
    assert_eq!(exchange(&consent(&api, &query, "").await["code"], "wrong").await["error"], "invalid_grant");
    let back = consent(&api, &query, "decision=allow").await;
    let first = exchange(&back["code"], VERIFIER).await;
    assert_eq!((&*back["state"], &exchange(&back["code"], VERIFIER).await["error"]), ("s&1", &json!("invalid_grant")));
    assert_eq!(api.as_holder_of(&first["access_token"]).status("getUsersMe", json!({})).await, 200);
    tokio::time::advance(Duration::from_secs(10)).await;
    assert_eq!(api.as_holder_of(&first["access_token"]).status("getUsersMe", json!({})).await, 401);
    let refresh = [("grant_type", "refresh_token"), ("refresh_token", first["refresh_token"].as_str().unwrap())];
    let second = token(&api, "sandbox:", &refresh).await.body;
    assert_eq!(api.as_holder_of(&second["access_token"]).status("getUsersMe", json!({})).await, 200);
    assert_eq!(token(&api, "sandbox:", &refresh).await.body["error"], "invalid_grant");
}

#[tokio::test]
async fn consent_can_give_a_token_or_be_denied() {
    let api = Api::new();
    let token = json!(consent(&api, "response_type=token", "decision=allow").await["access_token"]);
    assert_eq!(api.as_holder_of(&token).ok("getUsersMe", json!({})).await["name"], "Ana Ribeiro");
    assert_eq!(consent(&api, "response_type=code", "decision=deny").await["error"], "access_denied");
}

#[tokio::test]
async fn the_consent_page_keeps_text_as_text_and_redirects_only_where_allowed() {
    let api = Api::new();
    let body = json!({ "name": "<i>Script</i>", "authorizedGrantType": "CODE" });
    let client = api.ok("postOauthClients", json!({ "body": body })).await["id"].take();
    let start = format!("/oauth/authorize?response_type=code&client_id={}", client.as_str().unwrap());
    let page = api.raw("GET", &format!("{start}&redirect_uri={CALLBACK}&login_hint=%22%3E%3Ci%3E"), &[], "").await;
    let html = String::from_utf8_lossy(&page.bytes);
    assert!(html.contains("&lt;i&gt;Script") && html.contains("value=\"&quot;") && !html.contains("<i>"), "{html}");
    let elsewhere = api.raw("POST", &format!("{start}&redirect_uri=https://example.com/"), &[], "").await;
    assert_eq!((elsewhere.status, elsewhere.header("location")), (400, ""));
}
