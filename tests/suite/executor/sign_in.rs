//! Grants, renewal, and the exact messages.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use cordboard::{Connection, Credentials, ErrorKind, OAuthClient, Tap};
use cordboard_executor::internal::Authorization;
use futures_util::future::join_all;
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::time::sleep;

use crate::support::{Answer, Platform, Seen, assert_has};

const SECOND: Duration = Duration::from_secs(1);
const BASIC: &str = "Basic aWQ6czNjcmV0";

fn own() -> Credentials {
    Credentials::client("id", "s3cret")
}

fn connection() -> Connection {
    Connection::at("https://api.test", Credentials::default())
}

/// Each login gives the tokens `a<index>` and `r<index>`, for 1,000 s.
fn issuing(api: impl Fn(&Seen) -> Answer + Send + 'static) -> Platform {
    Platform::new(move |seen| match seen.index {
        index if seen.is_login() => Answer::json(
            json!({"access_token": format!("a{index}"), "refresh_token": format!("r{index}"), "expires_in": 1000}),
        ),
        _ => api(seen),
    })
}

fn query_of(url: &str, key: &str) -> Option<String> {
    form_urlencoded::parse(url.split_once('?')?.1.as_bytes())
        .find(|(name, _)| name == key)
        .map(|(_, value)| value.into())
}

#[tokio::test]
async fn each_grant_sends_its_form() {
    let (client, public) = (|| OAuthClient::new("id", "s3cret"), OAuthClient::public("id"));
    for (credentials, form, basic) in [
        (own(), "grant_type=client_credentials", Some(BASIC)),
        (
            Credentials::authorization_code(client(), "c", "u", None),
            "grant_type=authorization_code&redirect_uri=u&code=c",
            Some(BASIC),
        ),
        (
            Credentials::authorization_code(public, "c", "u", Some("v")),
            "grant_type=authorization_code&redirect_uri=u&code=c&code_verifier=v&client_id=id",
            None,
        ),
        (Credentials::refresh_token(client(), "r"), "grant_type=refresh_token&refresh_token=r", Some(BASIC)),
        (
            Credentials::saml2_bearer(client(), "acme", "QQ+="),
            "grant_type=urn%3Aietf%3Aparams%3Aoauth%3Agrant-type%3Asaml2-bearer&orgName=acme&assertion=QQ%2B%3D",
            Some(BASIC),
        ),
    ] {
        let platform = issuing(|_| Answer::json(json!({})));
        platform.client_as(credentials).check_token().await.unwrap();
        let [login, check] = &platform.seen()[..] else { panic!("{:?}", platform.lines()) };
        assert_eq!(
            (login.line().as_str(), login.text(), login.header("authorization")),
            ("POST /oauth/token", form, basic)
        );
        assert_eq!(
            (check.line().as_str(), check.header("authorization")),
            ("GET /api/v2/tokens/me", Some("Bearer a0"))
        );
    }
}

#[tokio::test]
async fn pkce_sends_the_verifier_of_its_challenge_and_checks_state() {
    let pending = Authorization::pkce(OAuthClient::public("id"), "http://localhost/cb").begin(&connection()).unwrap();
    assert_has(pending.finish("/cb?code=c&state=other").unwrap_err(), "`state`");
    let state = query_of(pending.url(), "state").unwrap();
    let denied = pending.finish(&format!("/cb?error=access_denied&error_description=No+way&state={state}"));
    assert_eq!(denied.unwrap_err().to_string(), "[access_denied] No way");

    let platform = issuing(|_| unreachable!());
    platform.client_as(pending.finish(&format!("/cb?code=c&state={state}")).unwrap()).sign_in().await.unwrap();
    let verifier = platform.only().form("code_verifier").unwrap();
    assert!((43..=128).contains(&verifier.len()));
    assert_eq!(
        query_of(pending.url(), "code_challenge").unwrap(),
        BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(verifier))
    );
}

#[tokio::test]
async fn the_implicit_grant_reads_the_fragment() {
    let pending =
        Authorization::implicit(OAuthClient::public("id"), "http://localhost/cb").begin(&connection()).unwrap();
    assert!(pending.url().starts_with(
        "https://api.test/oauth/authorize?client_id=id&redirect_uri=http%3A%2F%2Flocalhost%2Fcb&response_type=token"
    ));
    let returned = format!(
        "http://localhost/cb#access_token=t-1&expires_in=60&state={}",
        query_of(pending.url(), "state").unwrap()
    );
    let platform = Platform::always(json!({}));
    platform.client_as(pending.finish(&returned).unwrap()).call("getUsers", ()).await.unwrap();
    assert_eq!(platform.only().header("authorization"), Some("Bearer t-1"));
}

#[tokio::test]
async fn the_messages_are_the_sdks() {
    let request = || Authorization::pkce(OAuthClient::public("id"), "u");
    let with_org = request().tap(|request| request.org = Some("acme".into())).begin(&connection());
    assert_eq!(with_org.unwrap_err().to_string(), "opts.provider must be set if opts.org is set");
    let with_provider = request().tap(|request| request.provider = Some("okta".into())).begin(&connection());
    assert_eq!(with_provider.unwrap_err().to_string(), "opts.org must be set if opts.provider is set");

    let platform = Platform::new(|_| {
        Answer::json(json!({"error": "invalid_client", "description": "authentication failed"})).status(401)
    });
    let nobody = platform.client_as(Credentials::default());
    assert_eq!(nobody.check_token().await.unwrap_err().to_string(), "Token is not set");
    assert_eq!(nobody.sign_out().await.unwrap_err().to_string(), "Token is not set");
    let client = platform.client_as(own());
    for _ in 0..3 {
        let error = client.call("getUsers", ()).await.unwrap_err();
        assert_eq!(
            (error.kind(), error.to_string().as_str()),
            (ErrorKind::NotSignedIn, "[invalid_client] authentication failed")
        );
    }
    assert_eq!(platform.seen().len(), 1, "a wrong secret is tried once");
}

#[tokio::test(start_paused = true)]
async fn a_token_is_renewed_before_it_expires_with_the_newest_refresh_token() {
    let platform = issuing(|_| Answer::json(json!({})));
    let client = platform.client_as(Credentials::authorization_code(OAuthClient::public("id"), "c", "u", Some("v")));
    for wait in [0, 900, 50, 950] {
        sleep(SECOND * wait).await;
        client.call("getUsers", ()).await.unwrap();
    }
    let sent: Vec<_> = platform
        .seen()
        .iter()
        .filter_map(|seen| seen.form("refresh_token").or(seen.header("authorization").map(Into::into)))
        .collect();
    assert_eq!(sent, ["Bearer a0", "Bearer a0", "r0", "Bearer a3", "r3", "Bearer a5"]);
}

#[tokio::test(start_paused = true)]
async fn many_401s_cause_one_renewal() {
    let platform = issuing(|seen| {
        let status = if seen.header("authorization") == Some("Bearer a0") { 401 } else { 200 };
        Answer::empty(status).after(SECOND / 10 * (seen.index as u32 % 7))
    });
    let client = platform.client_as(own());
    assert!(
        join_all((0..50).map(|_| client.call("deleteUser", json!({"userId": "u"})))).await.iter().all(Result::is_ok)
    );
    assert_eq!((platform.logins().len(), platform.seen().len()), (2, 102));
}

#[tokio::test]
async fn a_second_401_is_final_and_so_is_the_first_for_a_given_token() {
    for (credentials, requests) in [(own(), 4), (Credentials::access_token("t"), 1)] {
        let platform = issuing(|_| Answer::empty(401));
        let error = platform.client_as(credentials).call("getUsers", ()).await.unwrap_err();
        assert_eq!((error.kind(), platform.seen().len()), (ErrorKind::NotSignedIn, requests));
    }
}

#[tokio::test(start_paused = true)]
async fn other_calls_wait_ten_seconds_for_a_renewal() {
    for (login_takes, second_succeeds) in [(9, true), (11, false)] {
        let platform = Platform::new(move |seen| {
            Answer::token("t", 1000).after(SECOND * if seen.is_login() { login_takes } else { 0 })
        });
        let client = platform.client_as(own());
        let (first, second) = tokio::join!(client.call("getUsers", ()), client.call("getUsers", ()));
        assert_eq!((first.is_ok(), second.is_ok(), platform.logins().len()), (true, second_succeeds, 1));
    }
}

#[tokio::test(start_paused = true)]
async fn a_throttled_login_is_retried_for_a_minute() {
    let throttled = || {
        Answer::json(json!({"error": "invalid_request", "error_description": "rate limit exceeded; wait"})).status(400)
    };
    let platform = Platform::new(move |seen| if seen.index < 3 { throttled() } else { Answer::token("t", 1000) });
    platform.client_as(own()).call("getUsers", ()).await.unwrap();
    assert_eq!(platform.logins().len(), 4);
    assert_has(
        Platform::new(move |_| throttled()).client_as(own()).sign_in().await.unwrap_err(),
        "[invalid_request] rate limit",
    );
}

#[tokio::test(start_paused = true)]
async fn a_failed_login_is_no_write_of_unknown_outcome() {
    let platform = Platform::new(|_| Answer::dropped());
    let client = platform.client_as(Credentials::refresh_token(OAuthClient::public("id"), "r"));
    let error = client.call("deleteUser", json!({"userId": "u"})).await.unwrap_err();
    assert_eq!((error.kind(), platform.lines()), (ErrorKind::Network, vec!["POST /oauth/token".to_owned()]));
}

#[tokio::test]
async fn signing_out_revokes_and_forgets() {
    let platform = issuing(|_| Answer::empty(200));
    let client = platform.client_as(Credentials::authorization_code(OAuthClient::public("id"), "c", "u", None));
    client.sign_in().await.unwrap();
    client.sign_out().await.unwrap();
    assert_eq!(client.call("getUsers", ()).await.unwrap_err().to_string(), "Token is not set");
    assert_eq!(platform.lines(), ["POST /oauth/token", "DELETE /api/v2/tokens/me"]);
}

#[test]
fn the_browsers_logout_address_names_the_client() {
    let url = Connection::at("https://api.test", own()).logout_url("http://localhost/bye").unwrap();
    assert_eq!(url, "https://api.test/logout?client_id=id&redirect_uri=http%3A%2F%2Flocalhost%2Fbye");
}
