use std::collections::HashSet;

use futures_util::future::join_all;
use serde_json::json;

use super::office::{ANA, Office};
use crate::support::{Browser, Redis, until};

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

#[tokio::test]
async fn a_plan_made_on_one_replica_is_applied_once_by_any_and_keeps_its_secret() {
    let redis = Redis::start().await;
    let office = Office::new("").await.sharing(&redis);
    let (one, two) = tokio::join!(office.serve(), office.serve());
    let on_one = one.sign_in(ANA).await;
    let on_two = on_one.via(&two.url);
    let user = json!({"name": "Noor Haddad", "email": "noor@example.com", "password": "Correct-Horse-42"});
    let plan = on_one.plan(json!({"operation": "postUsers", "params": {"body": user}})).await;
    for file in office.shell.files() {
        let bytes = std::fs::read(office.shell.path(&file)).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("Correct-Horse"), "{file}");
    }

    let runs = join_all([&on_two, &on_one].into_iter().cycle().take(8).map(|ana| ana.start(&plan))).await;
    assert_eq!(HashSet::<&String>::from_iter(&runs).len(), 1);
    for ana in [&on_one, &on_two] {
        assert_eq!(ana.ended(&runs[0]).await["rows"][0]["body"]["email"], "noor@example.com");
    }
    assert_eq!(["POST /api/v2/users ", "Correct-Horse-42"].map(|text| office.times_sent(text)), [1, 1]);
    assert_eq!(office.outcomes("operation", "postUsers"), ["sending", "ok"]);
}

#[tokio::test]
async fn a_run_on_one_replica_is_seen_stopped_and_resumed_on_another() {
    const CREATE: &str = "POST /api/v2/routing/skills ";
    let redis = Redis::start().await;
    let office = Office::new("--latency 100").await.sharing(&redis);
    let (one, two) = tokio::join!(office.serve(), office.serve());
    let on_one = one.sign_in(ANA).await;
    let on_two = on_one.via(&two.url);
    let rows = Vec::from_iter((0..200).map(|row| json!({"body": {"name": format!("Skill {row}")}})));
    let plan = on_one.plan(json!({"operation": "postRoutingSkills", "rows": rows})).await;
    // It reads her roles now, and not while the tap holds replies back.
    on_two.get("/api/session").await.is(200);
    office.tap.hold_after(CREATE, 5);
    let run = on_one.start(&plan).await;
    until(async || office.times_sent(CREATE) > 5).await;

    let seen = on_two.get(&format!("/api/runs/{run}")).await.is(200).json();
    assert_eq!((&seen["state"], &seen["canStop"]), (&json!("running"), &json!(true)));
    on_two.post(&format!("/api/runs/{run}/stop"), json!({})).await.is(200);
    office.tap.release();
    assert_eq!(on_two.ended(&run).await["state"], "interrupted");
    assert!(office.times_sent(CREATE) < 200);
    assert_eq!(on_two.carry_out(json!({"resume": run})).await["state"], "finished");
    assert_eq!(office.times_sent(CREATE), 200);
}
