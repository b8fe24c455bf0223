//! Aggregates, observations, licences and numbers, which are all worked out from the org; and a live org.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::api::{ALWAYS, Api, column};

const AGGREGATES: &str = "postAnalyticsConversationsAggregatesQuery";

fn only(dimension: &str, value: &Value) -> Value {
    json!({ "type": "or", "predicates": [{ "dimension": dimension, "value": value }] })
}

/// One statistic of a metric, over every group and interval.
fn total(reply: &Value, metric: &str, statistic: &str) -> i64 {
    let entries = reply["results"].as_array().into_iter().flatten().flat_map(|group| column(&group["data"], ""));
    let metrics = entries.flat_map(|entry| entry["metrics"].as_array().cloned().unwrap_or(vec![entry]));
    metrics.filter(|own| own["metric"] == metric).map(|own| own["stats"][statistic].as_i64().unwrap()).sum()
}

pub async fn aggregates(api: &Api) {
    let mut body = json!({ "interval": ALWAYS, "metrics": ["nOffered", "nTransferred"], "groupBy": ["queueId"] });
    let whole = api.ok(AGGREGATES, json!({ "body": body })).await;
    let transferred = total(&whole, "nTransferred", "count");
    assert!(transferred > 0 && total(&whole, "nOffered", "count") == 240 + transferred);
    assert!(column(&whole["results"], "group.mediaType").contains(&json!("email")));
    let job = api.ok("postAnalyticsConversationsAggregatesJobs", json!({ "body": body })).await;
    assert_eq!(api.ok("getAnalyticsConversationsAggregatesJob", job.clone()).await["state"], "FULFILLED");
    assert_eq!(api.ok("getAnalyticsConversationsAggregatesJobResults", job).await["results"], whole["results"]);

    // A day of this zone ends at 23:00 UTC in summer, and at midnight in winter.
    body["interval"] = "2000-06-30T23:00:00Z/2100-01-01T00:00:00Z".into();
    (body["granularity"], body["timeZone"]) = ("P1D".into(), "Europe/London".into());
    let daily = api.ok(AGGREGATES, json!({ "body": body })).await;
    assert_eq!(total(&daily, "nOffered", "count"), 240 + transferred);
    for interval in column(&daily["results"][0]["data"], "interval") {
        let start: Timestamp = interval.as_str().unwrap().split('/').next().unwrap().parse().unwrap();
        assert_eq!(jiff::tz::TimeZone::get("Europe/London").unwrap().to_datetime(start).hour(), 0);
    }
    for granularity in ["daily", "PT0M", "PT1M"] {
        body["granularity"] = granularity.into();
        assert_eq!(api.status(AGGREGATES, json!({ "body": body })).await, 400, "{granularity}");
    }
}

pub async fn presences(api: &Api) {
    let ana = api.listed("getUsers", json!({}), "id").await.remove(0);
    let (now, hours) = (Timestamp::now(), SignedDuration::from_hours);
    let interval = format!("{:.0}/{:.0}", now - hours(72), now - hours(24));
    let metrics = ["tSystemPresence", "tOrganizationPresence", "tAgentRoutingStatus"];
    let mut body =
        json!({ "interval": interval, "granularity": "PT1H", "metrics": metrics, "filter": only("userId", &ana) });
    let reply = api.ok("postAnalyticsUsersAggregatesQuery", json!({ "body": body })).await;
    assert_eq!(metrics.map(|metric| total(&reply, metric, "sum")), [48 * 3_600_000; 3]);
    body["filter"]["predicates"] = vec![body["filter"]["predicates"][0].clone(); 101].into();
    assert_eq!(api.status("postAnalyticsUsersAggregatesQuery", json!({ "body": body })).await, 400);

    let definitions = api.listed("getPresencedefinitions", json!({}), "").await;
    for definition in definitions.iter().filter(|own| own["name"] == "Offline" || own["name"] == "Meeting") {
        let body = json!({ "presenceDefinition": { "id": definition["id"] } });
        api.ok("patchUserPresence", json!({ "userId": ana, "sourceId": "PURECLOUD", "body": body })).await;
    }
    let body = json!({ "interval": ALWAYS, "userFilters": [only("userId", &ana)] });
    let details = api.ok("postAnalyticsUsersDetailsQuery", json!({ "body": body })).await;
    let records = &details["userDetails"][0]["primaryPresence"];
    assert!(column(records, "systemPresence").ends_with(&[json!("OFFLINE"), json!("MEETING")]));
    let job = api.ok("postAnalyticsUsersDetailsJobs", json!({ "body": body })).await;
    assert_eq!(api.ok("getAnalyticsUsersDetailsJobResults", job).await["userDetails"], details["userDetails"]);
    for asked in ["getAnalyticsUsersDetailsJobsAvailability", "getAnalyticsConversationsDetailsJobsAvailability"] {
        let reached: Timestamp =
            api.ok(asked, json!({})).await["dataAvailabilityDate"].as_str().unwrap().parse().unwrap();
        assert!((now - hours(49)..now - hours(23)).contains(&reached));
    }
    let signed_in =
        api.ok("getUser", json!({ "userId": ana, "expand": ["dateLastLogin"] })).await["dateLastLogin"].take();
    assert_eq!(Some(signed_in), column(records, "startTime").pop());
}

async fn observe(api: &Api) -> Value {
    let queues = api.listed("getRoutingQueues", json!({}), "id").await;
    let filter = json!({ "type": "or", "clauses": queues.iter().map(|id| only("queueId", id)).collect::<Value>() });
    let body = json!({ "filter": filter, "metrics": ["oWaiting", "oInteracting", "oOnQueueUsers"] });
    api.ok("postAnalyticsQueuesObservationsQuery", json!({ "body": body })).await
}

pub async fn observations(api: &Api) {
    let reply = observe(api).await;
    assert_eq!(["oWaiting", "oInteracting"].map(|metric| total(&reply, metric, "count")), [1, 3]);
    let (user, queue) = (api.new_user("kim").await, api.id_of("getRoutingQueues", "Sales").await);
    api.ok("postRoutingQueueMembers", json!({ "queueId": queue, "body": [{ "id": user }] })).await;
    api.ok("patchUserQueue", json!({ "queueId": queue, "userId": user, "body": { "joined": false } })).await;
    let body = json!({ "filter": only("userId", &user), "metrics": ["oMemberQueues", "oActiveQueues"] });
    let reply = api.ok("postAnalyticsUsersObservationsQuery", json!({ "body": body })).await;
    assert_eq!(["oMemberQueues", "oActiveQueues"].map(|metric| total(&reply, metric, "count")), [1, 0]);
}

pub async fn inventory(api: &Api) {
    let (user, role) = (api.new_user("kim").await, api.id_of("getAuthorizationRoles", "Agent").await);
    let licences = async || column(&api.ok("getLicenseUser", json!({ "userId": user })).await["licenses"], "id");
    assert_eq!(licences().await, [""; 0]);
    api.ok("putUserRoles", json!({ "subjectId": user, "body": [role] })).await;
    assert_eq!(licences().await, ["cloudCX1"]);
    assert_eq!(api.listed("getLicenseUsers", json!({ "pageSize": 100 }), "licenses").await[60], json!(["cloudCX1"]));
    assert!(column(&api.ok("getLicenseDefinitions", json!({})).await, "id").contains(&json!("cloudCX1")));

    let free =
        async || api.listed("getTelephonyProvidersEdgesDidpoolsDids", json!({ "type": "UNASSIGNED" }), "number").await;
    assert_eq!(free().await, ["+13175550108", "+13175550109"]);
    let addresses =
        json!([{ "address": "+13175550108", "mediaType": "PHONE" }, { "extension": "4009", "mediaType": "PHONE" }]);
    api.ok("patchUser", json!({ "userId": user, "body": { "version": 1, "addresses": addresses } })).await;
    assert_eq!(free().await, ["+13175550109"]);
    assert_eq!(
        api.listed("getTelephonyProvidersEdgesDids", json!({ "owner.id": user }), "phoneNumber").await,
        ["+13175550108"]
    );
    assert_eq!(
        api.listed("getTelephonyProvidersEdgesExtensions", json!({ "number": "4009" }), "owner.name").await,
        ["kim"]
    );

    let flow = api.id_of("getFlows", "Returns menu").await;
    api.ok("postFlowsActionsPublish", json!({ "flow": flow })).await;
    assert_eq!(api.ok("getFlow", json!({ "flowId": flow })).await["publishedVersion"]["id"], "1.0");
}

#[tokio::test]
async fn analytics_follow_the_org() {
    aggregates(&Api::new()).await;
    presences(&Api::new()).await;
    observations(&Api::new()).await;
    inventory(&Api::new()).await;
}

#[tokio::test]
async fn only_a_live_org_changes_by_itself() {
    let today = async |api: &Api| {
        let (now, hour) = (Timestamp::now(), SignedDuration::from_hours(1));
        let count = async |interval: String| {
            let body = json!({ "interval": interval, "metrics": ["nOffered", "tHandle"] });
            let reply = api.ok(AGGREGATES, json!({ "body": body })).await;
            ["nOffered", "tHandle"].map(|metric| total(&reply, metric, "count"))
        };
        let past = count(format!("{:.3}/{:.3}", now - hour, now + hour)).await;
        assert_eq!(count(format!("{:.3}/{:.3}", Timestamp::now() + hour / 60, now + hour)).await, [0, 0]);
        past
    };
    let (still, live) = (Api::new(), Api::with(|options| options.live = true));
    let (before, [offered, handled]) = (observe(&still).await, today(&live).await);
    assert!(handled > 0 && offered >= handled);
    assert!(total(&observe(&live).await, "oOnQueueUsers", "count") > total(&before, "oOnQueueUsers", "count"));
    for _ in 0..600 {
        if today(&live).await != [offered, handled] {
            assert_eq!((observe(&still).await, today(&still).await), (before, [0, 0]));
            return;
        }
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    panic!("no call arrived or ended in two minutes");
}
