//! A person's sign-in in a store of the caller's.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use cordboard::{Client, Credentials, Error, ErrorKind, Identity, OAuthClient, StoredToken, TokenStore};
use futures_util::future::{BoxFuture, join_all};
use serde_json::json;

use crate::support::{Answer, Platform, assert_has};

#[derive(Clone, Default)]
struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    token: Option<String>,
    holder: Option<String>,
    is_away: bool,
}

impl Memory {
    fn with<T: Send + 'static>(&self, change: impl FnOnce(&mut Contents) -> T) -> BoxFuture<'_, Result<T, Error>> {
        let mut kept = self.0.lock().unwrap();
        let outcome =
            if kept.is_away { Err(Error::new(ErrorKind::Network, "no store")) } else { Ok(change(&mut kept)) };
        Box::pin(async { outcome })
    }
}

impl TokenStore for Memory {
    fn load(&self) -> BoxFuture<'_, Result<Option<StoredToken>, Error>> {
        self.with(|kept| kept.token.as_ref().map(|text| serde_json::from_str(text).unwrap()))
    }

    fn save(&self, token: StoredToken) -> BoxFuture<'_, Result<(), Error>> {
        self.with(|kept| kept.token = Some(serde_json::to_string(&token).unwrap()))
    }

    fn clear(&self) -> BoxFuture<'_, Result<(), Error>> {
        self.with(|kept| kept.token = None)
    }

    fn try_lock<'a>(&'a self, holder: &'a str, _: Duration) -> BoxFuture<'a, Result<bool, Error>> {
        self.with(|kept| kept.holder.get_or_insert_with(|| holder.into()) == holder)
    }

    fn unlock<'a>(&'a self, holder: &'a str) -> BoxFuture<'a, Result<(), Error>> {
        self.with(|kept| drop(kept.holder.take_if(|known| known == holder)))
    }
}

/// Each login gives `a<number>` and `r<number>`. Tokens in the list are turned away.
fn platform() -> (Platform, Arc<Mutex<Vec<&'static str>>>) {
    let (revoked, mut logins) = (Arc::new(Mutex::new(Vec::new())), 0);
    let list = revoked.clone();
    let platform = Platform::new(move |seen| {
        if seen.is_login() {
            logins += 1;
            let (access, refresh) = (format!("a{logins}"), format!("r{logins}"));
            return Answer::json(json!({"access_token": access, "refresh_token": refresh, "expires_in": 1000}))
                .after(Duration::from_secs(2));
        }
        let token = &seen.header("authorization").unwrap()["Bearer ".len()..];
        Answer::empty(if list.lock().unwrap().contains(&token) { 401 } else { 200 })
    });
    (platform, revoked)
}

fn client(platform: &Platform, credentials: Credentials, store: &Memory) -> Client {
    let mut context = platform.warnings.context();
    context.identity = Some(Identity::stored(credentials, store.clone()));
    platform.client().with_context(context)
}

fn code() -> Credentials {
    Credentials::authorization_code(OAuthClient::public("id"), "c", "u", Some("v"))
}

fn replica(platform: &Platform, store: &Memory) -> Client {
    client(platform, Credentials::signed_in(OAuthClient::public("id")), store)
}

async fn signed_in(platform: &Platform) -> Memory {
    let store = Memory::default();
    client(platform, code(), &store).sign_in().await.unwrap();
    store
}

fn refreshes(platform: &Platform) -> Vec<String> {
    platform.logins().iter().filter_map(|login| login.form("refresh_token")).collect()
}

#[tokio::test(start_paused = true)]
async fn a_sign_in_is_picked_up_elsewhere_and_refreshed_by_one() {
    let (platform, revoked) = platform();
    let store = signed_in(&platform).await;
    let replicas: Vec<Client> = (0..4).map(|_| replica(&platform, &store)).collect();
    for token in ["a0", "a1", "a2"] {
        revoked.lock().unwrap().push(token);
        let calls = replicas.iter().map(|replica| replica.call("getUsers", ()));
        assert!(join_all(calls).await.iter().all(Result::is_ok));
    }
    assert_eq!(refreshes(&platform), ["r1", "r2"]);
}

#[tokio::test(start_paused = true)]
async fn a_stored_token_that_is_turned_away_too_is_renewed() {
    let (platform, revoked) = platform();
    let store = signed_in(&platform).await;
    let idle = replica(&platform, &store);
    idle.call("getUsers", ()).await.unwrap();
    revoked.lock().unwrap().push("a1");
    replica(&platform, &store).call("getUsers", ()).await.unwrap();
    revoked.lock().unwrap().push("a2");
    idle.call("getUsers", ()).await.unwrap();
    assert_eq!(refreshes(&platform), ["r1", "r2"]);
}

#[tokio::test(start_paused = true)]
async fn a_refresh_token_is_never_spent_without_the_lock() {
    let (platform, revoked) = platform();
    let store = signed_in(&platform).await;
    let replica = replica(&platform, &store);
    revoked.lock().unwrap().push("a1");
    store.0.lock().unwrap().holder = Some("another".into());
    assert_has(replica.call("getUsers", ()).await.unwrap_err(), "another process is still renewing");
    tokio::time::sleep(Duration::from_secs(1)).await;
    store.0.lock().unwrap().is_away = true;
    assert_has(replica.call("getUsers", ()).await.unwrap_err(), "no store");
    assert!(refreshes(&platform).is_empty());
}

#[tokio::test(start_paused = true)]
async fn signing_out_anywhere_revokes_and_ends_the_sign_in_everywhere() {
    let (platform, revoked) = platform();
    let store = signed_in(&platform).await;
    let other = replica(&platform, &store);
    other.call("getUsers", ()).await.unwrap();
    replica(&platform, &store).sign_out().await.unwrap();
    let last = platform.seen().pop().unwrap();
    assert_eq!((last.line().as_str(), last.header("authorization")), ("DELETE /api/v2/tokens/me", Some("Bearer a1")));
    revoked.lock().unwrap().push("a1");
    assert_eq!(other.call("getUsers", ()).await.unwrap_err().kind(), ErrorKind::NotSignedIn);
    assert!(refreshes(&platform).is_empty() && store.0.lock().unwrap().token.is_none());
}

#[tokio::test(start_paused = true)]
async fn a_sign_in_that_cannot_be_saved_fails() {
    let store = Memory::default();
    store.0.lock().unwrap().is_away = true;
    assert_has(client(&platform().0, code(), &store).sign_in().await.unwrap_err(), "no store");
}
