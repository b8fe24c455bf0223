use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use super::office::{ANA, Office};
use crate::support::{Browser, assert_has, until};

const ALLOW: &str = "decision=allow&email=ana.ribeiro@example.com";

#[tokio::test]
async fn each_person_signs_in_by_pkce_and_calls_as_themselves() {
    let office = Office::new("").await;
    let replica = office.serve().await;
    let mut ana = Browser::at(&replica.url);
    for (method, path) in [("GET", "/api/session"), ("POST", "/api/operations/getUsers"), ("GET", "/api/nothing")] {
        assert_eq!(ana.send(method, path, "").await.is(401).json()["signIn"], "/auth/sign-in");
    }
    assert_has(ana.get("/op/getUser").await.is(200).header("content-security-policy"), "script-src 'self'");

    let back = ana.consent("/auth/sign-in?back=/op/getUser%3Fparams%3D1", ALLOW).await;
    let arrived = ana.visit(&back).await.is(303);
    assert_eq!(arrived.header("location"), "/op/getUser?params=1");
    assert_has(arrived.cookies()[0], "; Path=/; Max-Age=43200; Secure; HttpOnly; SameSite=Lax");
    assert_eq!(Vec::from_iter(ana.cookies.keys()), ["cordboard_session"]);
    assert_eq!((office.times_sent("code_challenge_method=S256"), office.times_sent("code_verifier=")), (1, 1));

    let session = ana.get("/api/session").await.is(200);
    assert_eq!(session.json()["person"], json!({"name": "Ana Ribeiro", "email": ANA}));
    assert_eq!(session.json()["organization"]["id"], office.org);
    let token = &office.sent_after("Bearer ")[0];
    assert!(!format!("{arrived:?} {session:?}").contains(token));

    let agent = replica.sign_in(office.agent_email()).await;
    assert_eq!(agent.call("getUsersMe", json!({})).await.json()["body"]["email"], office.agent_email());
    assert_eq!(ana.call("getUsersMe", json!({})).await.json()["body"]["email"], ANA);
    // A tab that Ana left open must not act as whoever signed in next.
    agent.with("x-cordboard-org", session.json()["key"].as_str().unwrap()).call("getUsersMe", json!({})).await.is(409);
}

#[tokio::test]
async fn a_sign_in_is_finished_once_by_the_browser_that_began_it_and_leads_only_here() {
    let office = Office::new("").await;
    let replica = office.serve().await;
    let (mut ana, mut other) = (Browser::at(&replica.url), Browser::at(&replica.url));
    let (first_tab, second_tab) =
        (ana.consent("/auth/sign-in", ALLOW).await, ana.consent("/auth/sign-in", ALLOW).await);
    other.consent("/auth/sign-in", ALLOW).await;
    other.visit(&first_tab).await.is(400).says("not begun in this browser");
    assert_eq!(office.times_sent("/oauth/token"), 0);

    let mut replay = ana.clone();
    ana.visit(&first_tab).await.is(303);
    replay.visit(&first_tab).await.is(403).says("invalid_grant");
    replay.get("/api/session").await.is(401);

    let former = ana.clone();
    ana.visit(&second_tab).await.is(303);
    ana.get("/api/session").await.is(200);
    former.get("/api/session").await.is(401);

    for elsewhere in
        ["//elsewhere.test/x", "https://elsewhere.test", "/%5Celsewhere.test", "/.//elsewhere.test", "/auth/sign-in"]
    {
        let back = ana.consent(&format!("/auth/sign-in?back={elsewhere}"), ALLOW).await;
        assert_eq!(ana.visit(&back).await.header("location"), "/", "{elsewhere}");
    }
    let declined = other.consent("/auth/sign-in", "decision=deny").await.replace("the+user", "%3Cb%3E");
    other.visit(&declined).await.is(403).says("[access_denied] &lt;b&gt; declined");
}

#[tokio::test]
async fn only_a_configured_org_gets_in() {
    let office = Office::new("").await;
    office.configure(&office.org_table("another-org", "<Other>"));
    let replica = office.serve().await;
    let mut ana = Browser::at(&replica.url);
    ana.get("/auth/sign-in?back=/live").await.is(200).says("?org=another-org&amp;back=%2Flive\">&lt;Other&gt;</a>");

    let back = ana.consent("/auth/sign-in?org=another-org", ALLOW).await;
    ana.visit(&back).await.is(403).says("does not admit the organisation");
    assert!(ana.cookies.is_empty());
    assert_eq!(office.times_sent("DELETE /api/v2/tokens/me"), 1);

    let back = ana.consent(&format!("/auth/sign-in?org={}", office.org), ALLOW).await;
    ana.visit(&back).await.is(303);
    assert_eq!(office.outcomes("event", "sign_in"), ["refused", "ok"]);
}

#[tokio::test]
async fn signing_out_revokes_the_token_and_ends_the_persons_streams() {
    let office = Office::new("").await;
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    let holder = office.platform.with("authorization", &format!("Bearer {}", office.sent_after("Bearer ")[0]));
    holder.get("/api/v2/users/me").await.is(200);
    let events = ana.open("POST", "/api/events", r#"["v2.users.u1.presence"]"#).await;

    let left = ana.post("/api/sign-out", json!({})).await.is(200);
    assert_eq!(left.json(), json!({"revoked": true}));
    assert_has(left.cookies()[0], "cordboard_session=; Path=/; Max-Age=0");
    holder.get("/api/v2/users/me").await.is(401);
    ana.get("/api/session").await.is(401);
    crate::support::Page::of(events).await.says("the sign-in has ended");
    assert_eq!(office.audited("event", "sign_out")[0]["person"]["email"], ANA);
}

#[tokio::test]
async fn a_token_that_the_platform_revokes_ends_its_session() {
    let office = Office::new("").await;
    let replica = office.serve().await;
    let agent = replica.sign_in(office.agent_email()).await;
    office.platform.send("DELETE", &format!("/api/v2/tokens/{}", office.agent["id"].as_str().unwrap()), "").await;
    assert_eq!(agent.call("getUsersMe", json!({})).await.json()["error"]["kind"], "not_signed_in");
    agent.get("/api/session").await.is(401);
}

#[tokio::test]
async fn a_session_ends_when_idle_and_at_the_end_of_its_lifetime() {
    let office = Office::new("").await;
    office.configure("[sessions]\nidle_seconds = 3\nlifetime_seconds = 8");
    let replica = office.serve().await;
    let (idle, busy) = (replica.sign_in(ANA).await, replica.sign_in(ANA).await);
    for _ in 0..8 {
        sleep(Duration::from_millis(500)).await;
        busy.get("/api/session").await.is(200);
    }
    idle.get("/api/session").await.is(401);
    until(async || {
        sleep(Duration::from_millis(200)).await;
        busy.get("/api/session").await.status == 401
    })
    .await;
}

#[tokio::test]
async fn behind_a_proxy_it_answers_only_its_public_name_and_its_own_page() {
    let office = Office::new("").await;
    office.configure("public_url = 'https://team.test'");
    let client = json!({"name": "Team", "authorizedGrantType": "CODE", "registeredRedirectUri": ["https://team.test/auth/callback"]});
    let client =
        office.platform.with("content-type", "application/json").post("/api/v2/oauth/clients", client).await.json();
    let with_secret = format!("{}\nclient_secret_file = 'secret'", client["id"]);
    office.shell.write("team.toml", office.shell.read("team.toml").replace("'sandbox'", &with_secret));
    office.shell.write("secret", client["secret"].as_str().unwrap());
    let replica = office.serve().await;

    let ana = Browser::at(&replica.url).with("host", "team.test").sign_in(ANA).await;
    assert_eq!(Vec::from_iter(ana.cookies.keys()), ["__Host-cordboard_session"]);
    assert_eq!(office.times_sent("Basic "), 1);
    let own = ana.with("origin", "https://team.test").with("sec-fetch-site", "same-origin");
    assert_has(own.call("getUsersMe", json!({})).await.is(200).header("strict-transport-security"), "max-age");
    for (name, value) in [
        ("origin", "https://elsewhere.test"),
        ("origin", "http://team.test"),
        ("origin", "null"),
        ("sec-fetch-site", "same-site"),
        ("host", "elsewhere.test"),
    ] {
        ana.with(name, value).call("patchUser", office.retitle("Forged")).await.is(403);
        ana.with(name, value).post("/api/sign-out", json!({})).await.is(403);
    }
    assert_eq!(office.times_sent("PATCH "), 0);
    ana.with("host", "replica-7.test").get("/readyz").await.is(200);
}
