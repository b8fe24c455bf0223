//! Faults, throttling and pacing, on a paused clock.

use std::time::Duration;

use cordboard::{CancellationToken, Client, Connection, Credentials, Error, ErrorKind, Reply, Tap};
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::time::Instant;

use crate::support::{Answer, Platform, assert_has, call};

const SECOND: Duration = Duration::from_secs(1);
const FAULTS: [fn() -> Answer; 6] = [
    || Answer::empty(500),
    || Answer::empty(503),
    || Answer::empty(408),
    Answer::dropped,
    || Answer::json(json!({})).broken_off(),
    || Answer::empty(200).after(Duration::from_secs(17)),
];

fn failing_once(fault: fn() -> Answer) -> Platform {
    Platform::new(move |seen| if seen.index == 0 { fault() } else { Answer::json(json!({})) })
}

async fn write(client: &Client, name: usize) -> Result<Reply, Error> {
    client.call("postRoutingSkills", json!({"body": {"name": name.to_string()}})).await
}

async fn read_many(client: &Client, count: usize) {
    let read = |_| async { client.call("getUsers", ()).await.unwrap() };
    stream::iter(0..count).map(read).buffer_unordered(16).count().await;
}

#[tokio::test(start_paused = true)]
async fn reads_and_queries_are_retried() {
    for fault in FAULTS {
        for query in [call("getUsers", json!({})), call("postUsersSearch", json!({"body": {}}))] {
            let platform = failing_once(fault);
            platform.client().execute(query).await.unwrap();
            assert_eq!(platform.seen().len(), 2);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_write_or_a_jobs_start_is_never_resent_and_says_so() {
    for fault in FAULTS {
        for once in [
            call("putRoutingQueue", json!({"queueId": "q", "body": {}})),
            call("deleteUser", json!({"userId": "u"})),
            call("postAuditsQuery", json!({"body": {}})),
            call("getRecordingSettings", json!({"createDefault": true})),
        ] {
            let platform = failing_once(fault);
            let error = platform.client().execute(once).await.unwrap_err();
            assert_eq!((error.kind(), platform.seen().len()), (ErrorKind::UnknownOutcome, 1));
            assert_has(error, "may have been applied");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_write_is_retried_when_nothing_was_sent() {
    let platform = failing_once(Answer::refused);
    write(&platform.client(), 1).await.unwrap();
    assert_eq!(platform.seen().len(), 2);
}

#[tokio::test(start_paused = true)]
async fn a_lasting_fault_ends_after_growing_waits() {
    let platform = Platform::new(|_| Answer::empty(503));
    assert_has(platform.client().call("getUsers", ()).await.unwrap_err(), "Gave up after attempt 6");
    let waits: Vec<Duration> = platform.seen().windows(2).map(|pair| pair[1].at - pair[0].at).collect();
    assert!(waits.len() == 5 && waits.is_sorted() && waits[4] > waits[0] * 4, "{waits:?}");
}

#[tokio::test(start_paused = true)]
async fn an_attempt_gets_16_seconds() {
    let platform = Platform::new(|_| Answer::empty(200).after(SECOND * 60));
    let started = Instant::now();
    assert_has(write(&platform.client(), 1).await.unwrap_err(), "timed out after 16000 ms");
    assert_eq!(started.elapsed().as_millis(), 16_000);
}

#[tokio::test(start_paused = true)]
async fn throttled_writes_wait_and_are_resent_with_the_same_bytes() {
    let platform = Platform::new(|seen| match seen.index {
        1 | 2 => Answer::empty(429).header("retry-after", 2).after(SECOND / 100),
        _ => Answer::json(json!({})).after(SECOND / 100),
    });
    let client = platform.client();
    assert!(join_all((0..3).map(|name| write(&client, name))).await.iter().all(Result::is_ok));
    let seen = platform.seen();
    assert_eq!(seen.len(), 5);
    for throttled in &seen[1..3] {
        let again = seen[3..].iter().find(|again| again.body == throttled.body).unwrap();
        assert!(again.at - throttled.at >= SECOND * 2);
    }
}

#[tokio::test(start_paused = true)]
async fn one_429_pauses_every_call_with_that_token_and_no_other() {
    let platform = failing_once(|| Answer::empty(429).header("retry-after", 30));
    let (client, stranger, started) = (platform.client(), platform.client(), Instant::now());
    let later = async |client: &Client| {
        tokio::time::sleep(SECOND).await;
        client.call("getGroups", ()).await.unwrap();
        started.elapsed()
    };
    let (first, same_token, other_token) = tokio::join!(client.call("getUsers", ()), later(&client), later(&stranger));
    assert!(first.is_ok() && same_token >= SECOND * 30 && other_token < SECOND * 2, "{same_token:?} {other_token:?}");
}

#[tokio::test(start_paused = true)]
async fn a_wait_above_180_seconds_fails_with_the_reason() {
    assert!(failing_once(|| Answer::empty(429).header("retry-after", 180)).client().call("getUsers", ()).await.is_ok());
    let platform = failing_once(|| Answer::empty(429).header("retry-after", 181));
    assert_has(platform.client().call("getUsers", ()).await.unwrap_err(), "a wait of 181 s, above the limit of 180 s");
    assert_eq!(platform.seen().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_set_rate_spaces_calls_evenly() {
    let platform = Platform::always(json!({}));
    let connection = Connection::at("https://api.test", Credentials::access_token("t"));
    let client =
        platform.builder(connection.tap(|connection| connection.rate_limit = 600.try_into().ok())).build().unwrap();
    read_many(&client, 600).await;
    let seen = platform.seen();
    assert_eq!((seen[599].at - seen[0].at).as_millis() / 100, 599);

    tokio::time::sleep(SECOND * 600).await;
    read_many(&client, 50).await;
    let after_a_rest = &platform.seen()[600..];
    assert!(after_a_rest.iter().filter(|seen| seen.at == after_a_rest[0].at).count() <= 10);
}

#[tokio::test(start_paused = true)]
async fn rate_headers_let_calls_spend_the_window_and_no_more() {
    let (started, mut window) = (Instant::now(), (0, 0));
    let platform = Platform::new(move |seen| {
        let second = (seen.at - started).as_secs();
        window = (second / 60, if window.0 == second / 60 { window.1 + 1 } else { 1 });
        let answer =
            Answer::empty(if window.1 > 300 { 429 } else { 200 }).after(SECOND / 50 * (1 + seen.index as u32 % 3));
        let answer = answer.header("inin-ratelimit-count", window.1).header("inin-ratelimit-allowed", 300);
        answer.header("inin-ratelimit-reset", 60 - second % 60)
    });
    read_many(&platform.client(), 900).await;
    let seen = platform.seen();
    assert_eq!(seen.len(), 900, "none was throttled");
    assert!(seen[299].at - started < SECOND * 2 && seen[899].at - started < SECOND * 125);
}

#[tokio::test]
async fn a_403_names_the_permission() {
    let client = Platform::new(|_| Answer::json(json!({"message": "Denied."})).status(403)).client();
    assert_has(
        client.call("getRoutingQueues", ()).await.unwrap_err(),
        "Denied. getRoutingQueues needs the permission routing:queue:view",
    );
}

#[tokio::test(start_paused = true)]
async fn cancelling_says_whether_a_write_may_have_gone() {
    let (slow, throttled) = (|| Answer::empty(200).after(SECOND * 10), || Answer::empty(429).header("retry-after", 60));
    for (answer, kind) in [(slow as fn() -> Answer, ErrorKind::UnknownOutcome), (throttled, ErrorKind::Cancelled)] {
        let (platform, token, started) = (failing_once(answer), CancellationToken::new(), Instant::now());
        let delete =
            call("deleteUser", json!({"userId": "u"})).tap(|call| call.context.cancellation = Some(token.clone()));
        tokio::spawn(async move {
            tokio::time::sleep(SECOND).await;
            token.cancel();
        });
        assert_eq!(platform.client().execute(delete).await.unwrap_err().kind(), kind);
        assert_eq!((started.elapsed().as_secs(), platform.seen().len()), (1, 1));
    }
}

#[tokio::test(start_paused = true)]
async fn with_no_retries_a_fault_is_final_and_a_429_is_not() {
    let throttled: fn() -> Answer = || Answer::empty(429);
    for (fault, requests) in [(FAULTS[1], 1), (throttled, 2)] {
        let platform = failing_once(fault);
        let builder = platform.builder(Connection::at("https://api.test", Credentials::access_token("t")));
        let outcome = builder.with_retries(0).build().unwrap().call("getUsers", ()).await;
        assert_eq!((outcome.is_ok(), platform.seen().len()), (requests == 2, requests));
    }
}
