//! Trouble on request.

use std::time::Duration;

use cordboard_sandbox::Sandbox;
use serde_json::json;
use tokio::time::Instant;
use tower::ServiceExt;

use crate::api::{Api, options, registry};

#[tokio::test(start_paused = true)]
async fn the_rate_limit_holds_until_its_window_ends() {
    let api =
        Api::with(|options| (options.faults.rate_limit, options.faults.latency) = (Some(2), Duration::from_secs(1)));
    let start = Instant::now();
    for status in [200, 200, 429] {
        assert_eq!(api.status("getUsersMe", json!({})).await, status);
    }
    let refused = api.call("getUsersMe", json!({})).await;
    assert_eq!(start.elapsed(), Duration::from_secs(4));
    assert_eq!(
        ["retry-after", "inin-ratelimit-allowed", "inin-ratelimit-count"].map(|name| refused.header(name)),
        ["57", "2", "4"]
    );
    tokio::time::advance(Duration::from_secs(56)).await;
    assert_eq!(api.status("getUsersMe", json!({})).await, 200);
}

#[tokio::test]
async fn an_error_writes_nothing_and_a_dropped_connection_may() {
    let api = Api::with(|options| (options.faults.error_rate, options.faults.drop_rate) = (0.3, 0.3));
    let (mut written, mut failed, mut dropped) = (0, 0, 0);
    for number in 0..200 {
        let request = http::Request::post("/api/v2/routing/skills").header("authorization", "Bearer sandbox");
        match api
            .sandbox
            .service()
            .oneshot(request.body(json!({ "name": format!("n{number}") }).to_string()).unwrap())
            .await
        {
            Ok(reply) if reply.status().is_success() => written += 1,
            Ok(reply) => failed += u64::from(reply.status().is_server_error()),
            Err(_) => dropped += 1,
        }
    }
    assert!(
        written + failed + dropped == 200 && (20..70).contains(&failed) && (40..80).contains(&dropped),
        "{failed} {dropped}"
    );
    let kept = loop {
        let request = http::Request::get("/api/v2/routing/skills?name=n").header("authorization", "Bearer sandbox");
        let Ok(reply) = api.sandbox.service().oneshot(request.body(String::new()).unwrap()).await else { continue };
        let bytes = axum::body::to_bytes(reply.into_body(), usize::MAX).await.unwrap();
        if let Some(total) = serde_json::from_slice::<serde_json::Value>(&bytes).unwrap()["total"].as_u64() {
            break total;
        }
    };
    assert!(written < kept && kept < written + dropped, "{written} {kept} {dropped}");
}

#[test]
fn a_rate_that_is_no_share_is_refused() {
    let refusal = Sandbox::new(registry(), options(|options| options.faults.error_rate = f64::NAN)).unwrap_err();
    assert_eq!(refusal.to_string(), "the error rate must be from 0 to 1");
}

#[tokio::test]
async fn a_capped_list_ends_before_its_total() {
    let api = Api::with(|options| (options.users, options.faults.list_cap) = (289, Some(250)));
    let last = api.get("users?state=any&pageSize=100&pageNumber=3").await;
    assert_eq!((last["entities"].as_array().unwrap().len(), &last["total"]), (50, &json!(289)));
    assert!(last["nextUri"].is_null());
}

#[tokio::test]
async fn lists_can_include_deleted_objects() {
    let api = Api::with(|options| options.faults.list_deleted = true);
    api.delete(&api.existing("routing/skills", "VIP").await.route).await;
    api.named("routing/skills", "VIP").await;
    assert_eq!(api.list("routing/skills?name=VIP", "state").await, ["deleted", "active"]);
}
