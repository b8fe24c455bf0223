use std::collections::HashSet;

use futures_util::future::join_all;
use serde_json::json;

use super::browser::Browser;
use super::office::{ANA, Office, until};
use crate::support::Redis;

#[tokio::test]
async fn any_replica_serves_a_person_from_sign_in_to_sign_out() {
    let redis = Redis::start().await;
    let office = Office::new("").await.sharing(&redis);
    let (one, two) = tokio::join!(office.serve(), office.serve());
    let mut ana = Browser::at(&one.url);
    let back = ana.consent("/auth/sign-in", &format!("email={ANA}")).await;
    let mut on_two = ana.via(&two.url);
    on_two.visit(&back).await.is(303);
    let on_one = on_two.via(&one.url);
    assert_eq!(on_one.get("/api/session").await.is(200).json(), on_two.get("/api/session").await.json());

    on_one.send("PUT", "/api/favourites/getUser", "").await.is(200);
    on_two.get("/api/history").await.says("getUser");
    let export =
        on_one.post("/api/operations/postFlowsDatatableExportJobs/job", json!({"datatableId": "name:Stores"})).await;
    let file =
        export.json_lines().iter().find_map(|line| line["file"]["url"].as_str().map(String::from)).expect(&export.text);
    on_two.get(&file).await.is(200).says("Indianapolis");
    two.sign_in(office.agent_email()).await.get(&file).await.is(404);
    on_two.get("/api/files/..%2Fexplorer.json").await.is(404);
    assert_eq!(office.outcomes("event", "sign_in"), ["ok", "ok"]);

    on_two.post("/api/sign-out", json!({})).await.is(200);
    on_one.call("getUsersMe", json!({})).await.is(401);
    assert_eq!(redis.query::<Vec<String>>(&["KEYS", "*:session:*"]).len(), 1);
}

#[tokio::test]
async fn redis_holds_no_token_cookie_or_name_and_nothing_for_ever() {
    let redis = Redis::start().await;
    let mut office = Office::new("").await.sharing(&redis);
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;
    ana.call("getUsersMe", json!({})).await.is(200);
    let keys: Vec<String> = redis.query(&["KEYS", "*"]);
    let session = keys.iter().find(|key| key.contains(":session:")).unwrap();
    let fields: Vec<Vec<u8>> = redis.query(&["HGETALL", session]);
    let stored = format!("{keys:?} {}", String::from_utf8_lossy(&fields.concat()));
    assert!(fields.contains(&b"token".to_vec()));
    for secret in [&office.sent_after("Bearer ")[0], &ana.cookies["cordboard_session"], "Ribeiro", "refresh_token"] {
        assert!(!stored.contains(secret), "{secret}");
    }
    assert!(keys.iter().all(|key| redis.query::<i64>(&["PTTL", key]) != -1));
    assert!((3_500_000..=3_600_000).contains(&redis.query::<i64>(&["PTTL", session])));

    office.shell = office.shell.set("CORDBOARD_SESSION_KEY", "another-key-that-is-just-as-long-as-that");
    let rekeyed = office.serve().await;
    ana.via(&rekeyed.url).get("/api/session").await.is(401);
}

#[tokio::test]
async fn each_refresh_token_is_spent_by_one_replica() {
    let redis = Redis::start().await;
    let office = Office::new("--token-lifetime 2").await.sharing(&redis);
    office.configure("[limits]\nrequests_a_minute = 100000");
    let (one, two) = tokio::join!(office.serve(), office.serve());
    let ana = one.sign_in(ANA).await;
    let browsers = [ana.clone(), ana.via(&two.url), ana.clone(), ana.via(&two.url)];
    until(async || {
        for page in join_all(browsers.iter().map(|browser| browser.call("getUsersMe", json!({})))).await {
            page.is(200);
        }
        office.times_sent("refresh_token=") >= 3
    })
    .await;
    let spent = office.sent_after("refresh_token=");
    assert_eq!(HashSet::<&String>::from_iter(&spent).len(), spent.len());
}

#[tokio::test]
async fn replicas_count_a_persons_requests_together() {
    let redis = Redis::start().await;
    let office = Office::new("").await.sharing(&redis);
    office.configure("[limits]\nrequests_a_minute = 2");
    let (one, two) = tokio::join!(office.serve(), office.serve());
    let ana = one.sign_in(ANA).await;
    ana.get("/api/session").await.is(200);
    ana.via(&two.url).get("/api/session").await.is(200);
    ana.via(&two.url).get("/api/session").await.is(429);
}

#[tokio::test]
async fn without_redis_it_is_not_ready_and_says_why_and_then_recovers() {
    let mut redis = Redis::start().await;
    let office = Office::new("").await.sharing(&redis);
    let replica = office.serve().await;
    let ana = replica.sign_in(ANA).await;

    redis.freeze().await;
    ana.call("patchUser", office.retitle("Lost")).await.is(503).says("cannot reach Redis");
    assert_eq!(ana.get("/readyz").await.is(503).json()["failing"], json!(["redis"]));
    ana.get("/healthz").await.is(200);
    redis.thaw().await;
    until(async || ana.get("/readyz").await.status == 200).await;
    ana.call("getUsersMe", json!({})).await.is(200);
    assert_eq!(office.times_sent("PATCH "), 0);

    redis.kill().await;
    ana.get("/api/session").await.is(503);
    let early = office.serve().await;
    ana.via(&early.url).get("/readyz").await.is(503);
    redis.restart().await;
    for url in [&replica.url, &early.url] {
        until(async || ana.via(url).get("/readyz").await.status == 200).await;
        ana.via(url).get("/api/session").await.is(401);
    }
    early.sign_in(ANA).await.via(&replica.url).get("/api/session").await.is(200);
    replica.stop("-TERM").await.exits(0).says("Redis cannot be used").says("Redis is back");
}
