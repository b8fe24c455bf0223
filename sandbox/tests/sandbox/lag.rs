//! Reads that trail writes, and states that take time.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::advance;

use crate::api::{ALWAYS, Api, column};
use crate::rest::{NONE, text};

const WAIT: Duration = Duration::from_secs(5);

fn lagging() -> Api {
    Api::with(|options| options.faults.lag = WAIT)
}

#[tokio::test(start_paused = true)]
async fn gets_lists_and_searches_see_a_new_object_only_after_the_lag() {
    let api = lagging();
    let kim = api.person("kim").await;
    let seen = async || {
        let query = json!({ "query": [{ "type": "EXACT", "fields": ["email"], "value": "kim@example.com" }] });
        [
            api.request("GET", &kim.route, Value::Null).await.status == 200,
            api.request("GET", &kim.at("/routingskills"), Value::Null).await.status == 200,
            api.list("users?pageSize=100", "id").await.contains(&kim.id),
            api.accepts("POST", "users/search", query).await["total"] == 1,
        ]
    };
    advance(WAIT - Duration::from_millis(1)).await;
    assert_eq!(seen().await, [false; 4]);
    advance(Duration::from_millis(1)).await;
    assert_eq!(seen().await, [true; 4]);
}

#[tokio::test(start_paused = true)]
async fn each_edit_and_delete_shows_when_its_own_lag_has_passed() {
    let api = lagging();
    let code = api.existing("routing/wrapupcodes", "Resolved").await;
    assert_eq!(api.accepts("PUT", &code.route, json!({ "name": "Done" })).await["name"], "Done");
    advance(WAIT / 2).await;
    api.delete(&code.route).await;
    for name in [json!("Resolved"), json!("Done"), Value::Null] {
        assert_eq!(api.request("GET", &code.route, Value::Null).await.body["name"], name);
        advance(WAIT / 2).await;
    }
}

#[tokio::test(start_paused = true)]
async fn writes_are_checked_against_the_true_state() {
    let api = lagging();
    let (kim, queue) = (api.person("kim").await, api.named("routing/queues", "New").await);
    api.refuses("POST", "routing/queues", json!({ "name": "New" }), "400 duplicate.name").await;
    api.accepts("POST", &queue.at("/members"), json!([kim.reference()])).await;
    advance(WAIT).await;
    api.accepts("PATCH", &kim.route, json!({ "version": 1, "title": "Lead" })).await;
    let stale = api.get(&kim.route).await["version"].take();
    api.refuses("PATCH", &kim.route, json!({ "version": stale }), "409 general.conflict").await;
    api.delete(&queue.route).await;
    api.refuses_delete(&queue.route, "404 not.found").await;
    assert_eq!(api.list(&kim.at("/queues"), "name").await, ["New"]);
    advance(WAIT).await;
    assert_eq!(api.list(&kim.at("/queues"), "name").await, NONE);
}

#[tokio::test(start_paused = true)]
async fn jobs_and_their_files_do_not_lag() {
    let api = lagging();
    let jobs = "analytics/conversations/details/jobs";
    let id = api.accepts("POST", jobs, json!({ "interval": ALWAYS })).await["jobId"].take();
    assert_eq!(api.get(&format!("{jobs}/{}", text(&id))).await["state"], "FULFILLED");
    assert!(
        !column(&api.get(&format!("{jobs}/{}/results", text(&id))).await["conversations"], "conversationId").is_empty()
    );
    let export = api.create(&api.existing("flows/datatables", "Stores").await.at("/export/jobs"), Value::Null).await;
    assert_eq!(api.send("GET", text(&api.get(&export.route).await["downloadURI"]), "").await.status, 303);
}

#[tokio::test(start_paused = true)]
async fn stopping_processing_and_rebuilding_take_as_long_as_a_job() {
    let api = Api::with(|options| options.faults.job_duration = WAIT);
    let campaign = api.sampled("outbound/campaigns", json!({})).await;
    api.edit(&campaign.route, json!({ "campaignStatus": "on" })).await;
    assert_eq!(api.edit(&campaign.route, json!({ "campaignStatus": "off" })).await["campaignStatus"], "stopping");
    api.refuses_delete(&campaign.route, "400 campaign.in.use").await;
    let publish = api.named("webdeployments/configurations", "Chat").await.at("/versions/draft/publish");
    api.refuses("POST", &publish, Value::Null, "409 request.conflict").await;
    api.accepts("POST", "architect/dependencytracking/build", Value::Null).await;
    let tracked = async || {
        let reply = api.request("GET", "architect/dependencytracking?name=Support", Value::Null).await;
        (reply.status, column(&reply.body["entities"], "type"))
    };
    assert_eq!(tracked().await, (206, vec![]));
    advance(WAIT).await;
    assert_eq!(tracked().await, (200, vec![json!("QUEUE")]));
    api.delete(&campaign.route).await;
    api.accepts("POST", &publish, Value::Null).await;
}
