//! Replies that are too large or nest too deeply.

use std::time::Duration;

use cordboard::{Credentials, ErrorKind};
use futures_util::TryStreamExt;
use serde_json::json;

use crate::support::{Answer, Platform, assert_has, call};

const LIMIT: usize = 64 << 20;

/// A terabyte, with no stated length.
fn endless(media_type: &str) -> Answer {
    Answer::raw(media_type, vec![b' '; 16 << 20]).trickled(1 << 16, Duration::from_millis(1))
}

fn nested(depth: usize) -> String {
    "[".repeat(depth) + &"]".repeat(depth)
}

#[tokio::test(start_paused = true)]
async fn an_endless_reply_is_refused_and_not_asked_for_again() {
    let platform = Platform::new(|_| endless("application/json").header("inin-correlation-id", "c-1"));
    let client = platform.client();
    let read = client.call("getUser", json!({"userId": "u"})).await.unwrap_err();
    assert_eq!((read.kind(), read.correlation_id(), read.was_applied()), (ErrorKind::Decode, Some("c-1"), false));
    assert_eq!(read.message(), "the reply is larger than the limit of 64 MiB");

    let write = client.call("deleteUser", json!({"userId": "u"})).await.unwrap_err();
    assert_eq!((write.kind(), write.was_applied()), (ErrorKind::Decode, true));
    assert_has(write, "has been applied, but its reply is larger than the limit of 64 MiB");
    assert_eq!(platform.seen().len(), 2);
}

#[tokio::test(start_paused = true)]
async fn the_limit_is_exact_and_a_stated_length_is_enough_to_refuse() {
    let client = Platform::new(|seen| match seen.index {
        0 | 1 => Answer::raw("text/plain", vec![b' '; LIMIT + seen.index]),
        _ => Answer::raw("text/plain", " ").trickled(9, Duration::from_secs(9)).header("content-length", LIMIT + 1),
    })
    .client();
    let get = async || client.call("getUser", json!({"userId": "u"})).await;
    assert_eq!(get().await.unwrap().bytes().len(), LIMIT);
    assert_has(get().await.unwrap_err(), "limit of 64 MiB");
    assert_has(get().await.unwrap_err(), "limit of 64 MiB");
}

#[tokio::test(start_paused = true)]
async fn an_endless_error_keeps_the_meaning_of_its_status() {
    for (status, kind) in [(400, ErrorKind::Api), (503, ErrorKind::UnknownOutcome)] {
        let client = Platform::new(move |_| endless("text/plain").status(status)).client();
        let error = client.call("deleteUser", json!({"userId": "u"})).await.unwrap_err();
        assert_eq!((error.kind(), error.status().unwrap().as_u16(), error.was_applied()), (kind, status, false));
        assert_has(error, "read only to the limit of 1 MiB");
    }
    let platform =
        Platform::new(|seen| if seen.index == 0 { endless("text/plain").status(429) } else { Answer::empty(204) });
    platform.client().call("deleteUser", json!({"userId": "u"})).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn an_endless_login_does_not_pass_for_an_applied_write() {
    let platform = Platform::new(|_| endless("application/json"));
    let client = platform.client_as(Credentials::client("id", "secret"));
    let error = client.call("deleteUser", json!({"userId": "u"})).await.unwrap_err();
    assert_eq!((error.kind(), error.was_applied()), (ErrorKind::Network, false));
    assert_has(error, "the login host's reply is larger than the limit");
    assert!(platform.only().is_login());
}

#[tokio::test(start_paused = true)]
async fn a_write_whose_result_cannot_be_had_from_another_host_was_applied() {
    for result in [|| endless("text/csv"), || Answer::raw("text/csv", "a").broken_off()] {
        let platform = Platform::new(move |seen| match seen.index {
            0 => Answer::empty(303).header("location", "https://files.test/result"),
            _ => result(),
        });
        let error = platform.client().call("deleteUser", json!({"userId": "u"})).await.unwrap_err();
        assert_eq!((error.kind(), error.was_applied()), (ErrorKind::Decode, true));
        assert_has(error, "It has been applied");
    }
}

#[tokio::test(start_paused = true)]
async fn pages_and_job_results_have_the_same_limits() {
    let deep =
        || Answer::raw("application/json", format!(r#"{{"entities":[{0}],"conversations":[{0}]}}"#, nested(501)));
    let faults: [(fn() -> Answer, _); 2] = [(|| endless("application/json"), "64 MiB"), (deep, "500 levels")];
    for (fault, limit) in faults {
        let client = Platform::new(move |seen| match seen.path().rsplit('/').next() {
            Some("users" | "results") => fault(),
            _ => Answer::json(json!({"jobId": "j", "state": "FULFILLED"})),
        })
        .client();
        assert_has(client.walk(call("getUsers", json!({}))).try_next().await.unwrap_err(), limit);
        let job = client.run_job(call("postAnalyticsConversationsDetailsJobs", json!({"body": {}}))).await.unwrap();
        assert_has(job.results().try_next().await.unwrap_err(), limit);
    }
}

#[tokio::test(start_paused = true)]
async fn a_download_is_limited_only_if_it_is_the_apis_json_or_is_held_in_memory() {
    let start = async |media_type: &'static str| {
        let client = Platform::new(move |_| endless(media_type)).client();
        client.download(call("getUser", json!({"userId": "u"}))).await.unwrap()
    };
    let beyond_a_gibibyte = async |mut download: cordboard::Download| {
        for _ in 0..70 {
            download.try_next().await?;
        }
        Ok::<_, cordboard::Error>(())
    };
    beyond_a_gibibyte(start("audio/wav").await).await.unwrap();
    assert_has(beyond_a_gibibyte(start("application/json").await).await.unwrap_err(), "limit of 1024 MiB");
    assert_has(start("audio/wav").await.whole().await.unwrap_err(), "limit of 64 MiB");
}

#[tokio::test]
async fn only_real_nesting_counts_towards_the_limit() {
    let wide = format!("[{}[]]", "[],".repeat(2000));
    let in_text = format!(r#"["\"{}"]"#, "[".repeat(2000));
    let disguised = r#"["]","#.repeat(501) + "1" + &"]".repeat(501);
    for (text, is_taken) in
        [(nested(500), true), (wide, true), (in_text, true), (nested(501), false), (disguised, false)]
    {
        let client = Platform::new(move |_| Answer::raw("application/json", text.clone())).client();
        let reply = client.call("getUser", json!({"userId": "u"})).await.unwrap();
        assert_eq!((reply.as_json().is_some(), reply.json().is_ok()), (is_taken, is_taken));
    }
}

#[tokio::test]
async fn an_error_that_nests_too_deeply_keeps_only_its_message() {
    let body = format!(r#"{{"message":"No good","details":{}}}"#, nested(100_000));
    let client = Platform::new(move |_| Answer::raw("application/json", body.clone()).status(400)).client();
    let error = client.call("getUser", json!({"userId": "u"})).await.unwrap_err();
    assert_eq!((error.message(), error.body()), ("No good", None));
}
