//! 10,000 mixed calls under throttling, server faults, dropped connections and expiring tokens.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cordboard::{Credentials, ErrorKind};
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use crate::support::{Answer, Platform};

const CALLS: u64 = 10_000;
const TOKEN_LIFE: u64 = 60;

/// The platform draws each fate from the call's number and its attempt, so the order of arrival changes nothing.
fn unreliable(seed: u64, applied: Arc<Mutex<HashMap<u64, u32>>>) -> Platform {
    let (mut attempts, mut tokens) = (HashMap::new(), Vec::new());
    Platform::new(move |seen| {
        if seen.is_login() {
            tokens.push(seen.at);
            return Answer::token(tokens.len() - 1, TOKEN_LIFE);
        }
        let token: usize = seen.header("authorization").unwrap()["Bearer ".len()..].parse().unwrap();
        // Every third token is revoked early, which only a 401 can tell.
        if (seen.at - tokens[token]).as_secs() >= if token.is_multiple_of(3) { TOKEN_LIFE / 2 } else { TOKEN_LIFE } {
            return Answer::empty(401);
        }
        let number = seen.json()["name"].as_str().unwrap_or(seen.path().rsplit('/').next().unwrap()).parse().unwrap();
        let attempt = attempts.entry(number).and_modify(|count| *count += 1).or_insert(0_u64);
        let mut rng = fastrand::Rng::with_seed(seed << 40 | number << 8 | *attempt);
        let success = Answer::json(json!({"id": number}));
        let (is_applied, answer) = match rng.u8(..100) {
            0..4 => (false, Answer::empty(429).header("retry-after", 1)),
            4..6 => (false, Answer::refused()),
            6..9 => (rng.bool(), Answer::empty(rng.choice([500, 502, 503, 504]).unwrap())),
            9..11 => (rng.bool(), Answer::dropped()),
            11 => (true, success.broken_off()),
            _ => (true, success),
        };
        if is_applied && seen.path().ends_with("skills") {
            *applied.lock().unwrap().entry(number).or_default() += 1;
        }
        answer.after(Duration::from_millis(rng.u64(1..200)))
    })
}

#[tokio::test(start_paused = true)]
async fn no_read_is_lost_and_no_write_is_applied_twice() {
    let applied = Arc::default();
    let platform = unreliable(7, Arc::clone(&applied));
    let client = &platform.client_as(Credentials::client("id", "secret"));
    let run = |number: u64| async move {
        let named = json!({"body": {"name": number.to_string()}});
        let outcome = match number % 3 {
            0 => client.call("postRoutingSkills", named).await,
            1 => client.call("postUsersSearch", named).await,
            _ => client.call("getUser", json!({"userId": number.to_string()})).await,
        };
        (number, outcome.and_then(|reply| reply.decode::<Value>()))
    };
    let outcomes: Vec<_> = stream::iter(0..CALLS).map(run).buffer_unordered(32).collect().await;

    let applied = applied.lock().unwrap();
    let mut unknown = 0;
    for (number, outcome) in outcomes {
        let (is_write, times) = (number % 3 == 0, applied.get(&number).copied().unwrap_or(0));
        match outcome {
            Ok(reply) => assert_eq!((reply, times), (json!({"id": number}), u32::from(is_write))),
            Err(error) => {
                assert!(is_write && error.kind() == ErrorKind::UnknownOutcome && times <= 1, "call {number}: {error}");
                unknown += 1;
            }
        }
    }
    let (requests, logins) = (platform.seen().len(), platform.logins().len());
    println!("{requests} requests, {logins} logins, {unknown} writes of unknown outcome");
    assert!(unknown > 100 && requests > 10_500 && logins > 3, "the faults must have happened");
}
