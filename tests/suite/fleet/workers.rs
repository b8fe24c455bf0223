//! Real processes, each with a home of its own, around a real Redis.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::{Instant, sleep, timeout};

use crate::support::{Answer, Platform, Redis, Run, Seen, Shell};

const SECOND: Duration = Duration::from_secs(1);
const GONE: &str = "cannot be used";

/// Each login gives `token-<number>`, after long enough for workers to race.
fn issuing(lifetime: u64, mut api: impl FnMut(&Seen) -> Answer + Send + 'static) -> Platform {
    let mut logins = 0;
    Platform::new(move |seen| {
        logins += u32::from(seen.is_login());
        if seen.is_login() { Answer::token(format!("token-{logins}"), lifetime).after(SECOND / 5) } else { api(seen) }
    })
}

fn ok(_: &Seen) -> Answer {
    Answer::json(json!({}))
}

fn worker(url: &str, redis: &str) -> Shell {
    Shell::signing_in_at(url, "the-client", "the-secret").set("CORDBOARD_REDIS_URL", redis)
}

/// Four workers make this many calls each. Every call must succeed, and arrive once.
async fn work(platform: &Platform, redis: &str, limit: Option<u32>, each: usize) -> Vec<Run> {
    let url = platform.serve().await;
    let runs = join_all((0..4).map(async |number| {
        let line = |index| json!({"operation": "deleteUser", "params": {"userId": format!("{number}-{index}")}});
        let lines: String = (0..each).map(|index| format!("{}\n", line(index))).collect();
        let limit = limit.map(|limit| limit.to_string()).unwrap_or_default();
        worker(&url, redis).set("CORDBOARD_RATE_LIMIT", limit).pipe(lines, "batch --concurrency 2").await.exits(0)
    }));
    let runs = runs.await;
    assert!(runs.iter().all(|run| run.json_lines().iter().filter(|line| line["status"] == 200).count() == each));
    runs
}

fn arrivals(platform: &Platform) -> Vec<Instant> {
    platform.seen().iter().filter(|seen| !seen.is_login()).map(|seen| seen.at).collect()
}

fn count(times: &[Instant], from: Instant, length: Duration) -> usize {
    times.iter().filter(|at| (from..from + length).contains(at)).count()
}

async fn until(mut is_so: impl FnMut() -> bool) {
    let waiting = async {
        while !is_so() {
            sleep(SECOND / 50).await;
        }
    };
    timeout(SECOND * 60, waiting).await.unwrap();
}

#[tokio::test]
async fn four_workers_log_in_once_and_use_the_whole_budget() {
    let (redis, platform) = (Redis::start().await, issuing(1000, ok));
    let runs = work(&platform, &redis.url(), Some(1200), 120).await;
    assert!(runs.iter().all(|run| run.stderr.is_empty()), "{}", runs[0].stderr);
    let times = arrivals(&platform);
    assert_eq!((platform.logins().len(), times.len()), (1, 480));
    let used = count(&times, times[0] + SECOND * 2, SECOND * 20);
    assert!((380..=420).contains(&used), "{used} of 400");
}

#[tokio::test]
async fn losing_redis_loses_no_call_and_the_workers_rejoin() {
    let (mut redis, platform) = (Redis::start().await, issuing(1000, ok));
    let url = redis.url();
    let (runs, killed) = tokio::join!(work(&platform, &url, Some(1200), 100), async {
        until(|| {
            let members = redis.query::<Vec<String>>(&["KEYS", "*:members"]).pop();
            members.is_some_and(|key| redis.query::<u32>(&["ZCARD", &key]) == 4) && arrivals(&platform).len() > 20
        })
        .await;
        redis.kill().await;
        let killed = Instant::now();
        sleep(SECOND * 6).await;
        redis.restart().await;
        killed
    });
    let times = arrivals(&platform);
    assert_eq!((platform.logins().len(), times.len()), (1, 400));
    let alone = count(&times, killed + SECOND, SECOND * 5);
    assert!((50..=115).contains(&alone), "{alone} of 100");
    for run in runs {
        let run = run.says(GONE).says("alone at 300 requests a minute");
        assert_eq!(run.stderr.lines().count(), 1, "{}", run.stderr);
    }
    let members = redis.query::<Vec<String>>(&["KEYS", "*:members"]).remove(0);
    assert_eq!(redis.query::<u32>(&["ZCARD", &members]), 4);
}

#[tokio::test]
async fn a_redis_that_hangs_or_is_absent_costs_one_warning_without_its_password() {
    let (mut redis, platform) = (Redis::start().await, issuing(1000, ok));
    let url = redis.url();
    let (mid_run, ()) = tokio::join!(work(&platform, &url, Some(1200), 30), async {
        until(|| arrivals(&platform).len() > 4).await;
        redis.freeze().await;
    });
    let url = url.replace("//", "//:hunter2@");
    let hanging = work(&platform, &url, None, 3).await;
    redis.thaw().await;
    let wrong_password = work(&platform, &url, None, 3).await;
    redis.kill().await;
    let absent = work(&platform, &url, None, 3).await;
    for run in [mid_run, hanging, wrong_password, absent].into_iter().flatten() {
        let run = run.says(GONE);
        assert!(run.stderr.lines().count() == 1 && !run.stderr.contains("hunter2"), "{}", run.stderr);
    }
    let run = worker(&platform.serve().await, "http://:hunter2@127.0.0.1").run("call getUsers").await;
    assert!(!run.exits(2).says("CORDBOARD_REDIS_URL is not").stderr.contains("hunter2"));
}

#[tokio::test]
async fn one_workers_429_pauses_the_others() {
    let platform = issuing(1000, |seen| match seen.path().ends_with("throttled") && seen.index == 1 {
        true => Answer::empty(429).header("retry-after", 4),
        false => ok(seen),
    });
    let (redis, url) = (Redis::start().await, platform.serve().await);
    let (first, second) = (worker(&url, &redis.url()), worker(&url, &redis.url()));
    let (first, second) = tokio::join!(first.run("call getUser userId=throttled"), async {
        until(|| {
            let pace = redis.query::<Vec<String>>(&["KEYS", "*:pace"]).pop();
            pace.is_some_and(|key| redis.query(&["HEXISTS", &key, "paused"]))
        })
        .await;
        second.run("call getUser userId=other").await
    });
    let times = arrivals(&platform);
    assert_eq!((first.code, second.code, times.len()), (0, 0, 3));
    assert!(times[1] - times[0] >= SECOND * 4);
}

#[tokio::test]
async fn with_no_limit_the_workers_share_the_platforms_window() {
    let (throttled, mut window) = (Arc::new(AtomicU32::new(0)), None);
    let counter = throttled.clone();
    let platform = issuing(1000, move |seen| {
        window.take_if(|(ends, _)| *ends <= seen.at);
        let (ends, used) = window.get_or_insert((seen.at + SECOND * 4, 0));
        *used += 1;
        counter.fetch_add(u32::from(*used > 30), Ordering::Relaxed);
        let reset = (*ends - seen.at).as_secs_f64().ceil();
        let answer = ok(seen).status(if *used > 30 { 429 } else { 200 }).header("inin-ratelimit-reset", reset);
        answer.header("inin-ratelimit-count", *used).header("inin-ratelimit-allowed", 30)
    });
    let redis = Redis::start().await;
    work(&platform, &redis.url(), None, 20).await;
    let times = arrivals(&platform);
    assert_eq!((throttled.load(Ordering::Relaxed), count(&times, times[0], SECOND * 4)), (0, 30));
}

#[tokio::test]
async fn a_401_or_an_expiry_costs_the_fleet_one_login() {
    let platform = issuing(1000, |seen| match seen.header("authorization") {
        Some("Bearer token-1") if seen.index > 20 => Answer::empty(401),
        _ => ok(seen),
    });
    let mut redis = Redis::start().await;
    work(&platform, &redis.url(), Some(2400), 20).await;
    assert_eq!(platform.logins().len(), 2);

    redis.restart().await;
    let platform = issuing(4, ok);
    work(&platform, &redis.url(), Some(1200), 35).await;
    let logins = platform.logins();
    assert!(logins.len() >= 2 && logins.windows(2).all(|pair| pair[1].at - pair[0].at > SECOND * 3), "{logins:?}");
}

#[tokio::test]
async fn redis_holds_nothing_in_clear_and_nothing_for_ever() {
    let (redis, platform) = (Redis::start().await, issuing(1000, ok));
    let url = platform.serve().await;
    let call = async |shell: Shell| drop(shell.run("call getUsers").await.exits(0));
    call(worker(&url, &redis.url())).await;
    let keys: Vec<String> = redis.query(&["KEYS", "*"]);
    assert_eq!(keys.len(), 3, "{keys:?}");
    for key in &keys {
        assert!(key.starts_with("cordboard:fleet:1:") && !key.contains("the-"), "{key}");
        assert!((1..=1000).contains(&redis.query::<i64>(&["TTL", key])), "{key}");
    }
    let key = keys.iter().find(|key| key.ends_with(":token")).unwrap();
    assert!(!String::from_utf8_lossy(&redis.query::<Vec<u8>>(&["GET", key])).contains("token"));

    let with_profile = Shell::new().set("CORDBOARD_REDIS_URL", redis.url());
    let add = format!("profile add p --client-id the-client --secret-stdin --api-url {url} --login-url {url}");
    with_profile.pipe("the-secret", &add).await.exits(0);
    with_profile.run("call getUsers --profile p").await.exits(0);
    assert_eq!(platform.logins().len(), 1);

    call(worker(&url, &redis.url()).set("GENESYSCLOUD_OAUTHCLIENT_SECRET", "another")).await;
    assert_eq!(platform.logins().len(), 2, "another secret gets nothing of this fleet's");
    redis.query::<()>(&["SETRANGE", key, "3", "damage"]);
    call(worker(&url, &redis.url())).await;
    assert_eq!(platform.logins().len(), 3);
    worker(&url, &redis.url()).run("logout").await.exits(0);
    assert!(!redis.query::<bool>(&["EXISTS", key]));
}
