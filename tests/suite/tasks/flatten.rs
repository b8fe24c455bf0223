//! `call --flatten`.

use serde_json::{Value, json};

use super::org::{Org, Then, column, forbidden, sorted};

const QUERY: &str = "postAnalyticsConversationsAggregatesQuery";
const ALWAYS: &str = "2000-01-01T00:00:00Z/2100-01-01T00:00:00Z";

#[tokio::test]
async fn an_aggregate_has_a_row_for_each_group_and_interval() {
    let org = Org::new().await;
    let body = json!({ "interval": ALWAYS, "granularity": "P7D", "groupBy": ["queueId", "wrapUpCode"], "metrics": ["nOffered", "tHandle"] });
    let run = async |line: &str| org.call_with(line, json!({ "body": body })).await.exits(0);
    let (reply, rows) = (run(QUERY).await.json(), run(&format!("{QUERY} --flatten")).await.json());
    let groups = reply["results"].as_array().unwrap().iter();
    let entries: Vec<_> =
        groups.flat_map(|group| group["data"].as_array().unwrap().iter().map(move |entry| (group, entry))).collect();
    assert_eq!(rows.as_array().unwrap().len(), entries.len());
    for (row, (group, entry)) in rows.as_array().unwrap().iter().zip(entries) {
        assert_eq!([&row["queueId"], &row["wrapUpCode"]], [&group["group"]["queueId"], &group["group"]["wrapUpCode"]]);
        assert_eq!(entry["interval"], format!("{}/{}", row["from"].as_str().unwrap(), row["to"].as_str().unwrap()));
        for (key, metric, statistic) in [("nOffered_count", "nOffered", "count"), ("tHandle_sum", "tHandle", "sum")] {
            let own = entry["metrics"].as_array().unwrap().iter().find(|own| own["metric"] == metric);
            assert_eq!(row.get(key), Some(own.map_or(&Value::Null, |own| &own["stats"][statistic])));
        }
    }
    assert!(
        column(&rows, "queueName").contains(&"サポート".into())
            && column(&rows, "wrapUpCodeName").contains(&"Resolved".into())
    );
    assert_eq!(run("postAnalyticsConversationsAggregatesJobs --wait --flatten").await.json(), rows);
    assert!(run(&format!("{QUERY} --flatten -o csv")).await.stdout.contains("queueName,queueId,wrapUpCodeName"));

    org.hook(|sent| if sent.name.starts_with("getRoutingQueue") { forbidden() } else { Then::Pass });
    let unnamed = run(&format!("{QUERY} --flatten")).await.says("without their names").json();
    assert_eq!(column(&unnamed, "queueId"), column(&rows, "queueId"));
    assert_eq!(
        org.ok(&format!(
            "{QUERY} body.interval=2001-01-01T00:00:00Z/2001-01-02T00:00:00Z body.metrics=nOffered --flatten"
        ))
        .await,
        json!([])
    );
    org.call("deleteUser userId=someone --flatten").await.exits(2).says("leave out --flatten");
}

#[tokio::test]
async fn an_observation_has_a_key_for_each_qualifier() {
    let org = Org::new().await;
    let filter = json!({ "type": "or", "predicates": [{ "dimension": "queueId", "value": "name:Support" }] });
    let params = json!({ "body": { "filter": filter, "metrics": ["oWaiting", "oUserPresences", "oOnQueueUsers"] } });
    let rows = org.call_with("postAnalyticsQueuesObservationsQuery --flatten", params).await.exits(0).json();
    assert_eq!(sorted(column(&rows, "mediaType")), ["", "callback", "chat", "email", "message", "voice"]);
    assert_eq!(column(&rows, "queueName"), ["Support"; 6]);
    assert!(
        rows[0]["oOnQueueUsers_IDLE_count"].is_number() && rows[0]["oUserPresences_On Queue_count"].is_number(),
        "{rows}"
    );
    assert_eq!([&rows[0]["oWaiting_count"], &rows[1]["oWaiting_count"]], [&Value::Null, &json!(0)]);
}
