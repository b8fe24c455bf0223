use serde_json::json;

use super::office::{ANA, Office};
use crate::support::{Browser, until};

#[tokio::test]
async fn a_large_body_is_refused_on_every_route() {
    let office = Office::new("").await;
    office.configure("[limits]\nbody_bytes = 1000");
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    let padded = |length: usize| format!("{:length$}", "{}");
    ana.send("POST", "/api/operations/getUsersMe", padded(1000)).await.is(200);
    for path in ["/api/operations/getUsersMe", "/api/operations/postKnowledgeDocumentuploads?file=a.txt", "/api/names"]
    {
        ana.send("POST", path, padded(1001)).await.is(413).says("limit of 1000 bytes");
        ana.with("transfer-encoding", "chunked").send("POST", path, padded(1001)).await.is(413);
    }
    ana.send("POST", "/api/names", vec![b' '; 8 << 20]).await.is(413);
}

#[tokio::test]
async fn each_person_has_one_allowance_however_often_they_sign_in() {
    let office = Office::new("").await;
    office.configure("[limits]\nrequests_a_minute = 3");
    let replica = office.serve().await;
    let (ana, again) = (replica.sign_in(ANA).await, replica.sign_in(ANA).await);
    for browser in [&ana, &again, &ana] {
        browser.get("/api/session").await.is(200);
    }
    for browser in [&ana, &again] {
        let limited = browser.call("patchUser", office.retitle("Late")).await.is(429).says("3 requests a minute");
        assert!((1..=60).contains(&limited.header("retry-after").parse::<u32>().unwrap()));
    }
    assert_eq!((office.times_sent("PATCH "), office.audited("event", "limit").len()), (0, 1));
    replica.sign_in(office.agent_email()).await.get("/api/session").await.is(200);
    ana.post("/api/sign-out", json!({})).await.is(200);
}

#[tokio::test]
async fn an_open_stream_counts_as_a_request_until_it_is_closed() {
    let office = Office::new("").await;
    office.configure("[limits]\nrequests_at_once = 1");
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    let events = ana.open("POST", "/api/events", r#"["v2.users.u1.presence"]"#).await;
    ana.get("/api/session").await.is(429).says("1 requests at once");
    drop(events);
    until(async || ana.get("/api/session").await.status == 200).await;
}

#[tokio::test]
async fn probes_and_metrics_need_no_sign_in_and_name_nobody() {
    let office = Office::new("").await;
    let replica = office.serve().await;
    let (stranger, agent) = (Browser::at(&replica.url), replica.sign_in(office.agent_email()).await);
    agent.call("getUser", json!({"userId": office.agent["id"]})).await.is(200);
    agent.call("patchUser", office.retitle("Boss")).await.is(403);
    stranger.get("/healthz").await.is(200);
    assert_eq!(stranger.get("/readyz").await.is(200).json(), json!({"ready": true, "failing": []}));
    let metrics = stranger.get("/metrics").await.is(200);
    let metrics = metrics
        .says("cordboard_calls_total{effect=\"read\",outcome=\"ok\"} 1\n")
        .says("cordboard_calls_total{effect=\"write\",outcome=\"refused\"} 1\n")
        .says("cordboard_http_requests_total{part=\"api\",status=\"403\"} 1\n")
        .says("cordboard_sessions 1\n");
    for personal in [office.agent["id"].as_str().unwrap(), "example.com", &office.org] {
        assert!(!metrics.text.contains(personal));
    }

    office.configure("metrics_listen = '127.0.0.1:0'");
    let mut replica = office.serve().await;
    Browser::at(&replica.url).get("/metrics").await.is(404);
    let line = replica.stderr_line().await;
    let monitor = Browser::at(line.trim_start_matches("Metrics: ").trim_end_matches("/metrics"));
    monitor.get("/metrics").await.is(200).says("cordboard_sessions 0\n");
    monitor.get("/api/session").await.is(404);
}
