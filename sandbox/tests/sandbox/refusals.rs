//! Bad requests get the platform's statuses, and a message that names the cause.

use http::Method;
use serde_json::{Value, json};

use crate::api::{Api, column, registry};

#[tokio::test]
async fn each_refusal_names_its_cause() {
    let api = Api::with(|options| options.max_body_bytes = 1000);
    let user = format!("/api/v2/users/{}", api.new_user("kim").await.as_str().unwrap());
    let (queues, deep, large) = ("/api/v2/routing/queues", "[".repeat(200), " ".repeat(1001));
    let cases = [
        ("GET", "/api/v2/nothing", "", 404, "/api/v2/nothing"),
        ("GET", "/api/v2/users/nobody/routingskills", "", 404, "/api/v2/users/nobody."),
        ("DELETE", queues, "", 405, "GET, POST"),
        ("POST", queues, "{", 400, "not valid JSON"),
        ("POST", queues, "", 400, "body is required"),
        ("POST", queues, "{}", 400, "body.name is required"),
        ("POST", queues, r#"{"name":1}"#, 400, "body.name must be text"),
        ("POST", queues, r#"{"name":"a","scoringMethod":"x"}"#, 400, "body.scoringMethod"),
        ("POST", queues, r#"{"name":"a","division":{"id":"x"}}"#, 400, "divisions"),
        ("POST", queues, r#"{"name":"support"}"#, 400, "already in use"),
        ("POST", queues, &deep, 400, "nests deeper"),
        ("POST", queues, &large, 413, "1000 bytes"),
        ("PATCH", &user, r#"{"version":7}"#, 409, "does not match the current version, 1"),
        ("GET", "/api/v2/users?pageSize=many", "", 400, "pageSize"),
        ("GET", "/api/v2/users?pageNumber=0", "", 400, "pageNumber"),
        ("GET", "/api/v2/users?state=asleep", "", 400, "one of"),
        ("GET", "/api/v2/users/query?cursor=x", "", 400, "cursor"),
        ("POST", "/api/v2/analytics/conversations/details/jobs", r#"{"interval":"today"}"#, 400, "interval"),
    ];
    for (method, uri, body, status, cause) in cases {
        let reply = api.send(method, uri, body).await;
        assert_eq!((reply.status, &reply.body["status"]), (status, &json!(status)), "{reply:?}");
        assert!(reply.body["message"].as_str().unwrap().contains(cause), "{reply:?}");
        assert_eq!(reply.body["contextId"], reply.header("inin-correlation-id"));
    }
    assert_eq!(api.raw("GET", queues, &[], "").await.body["code"], "authentication.required");
    assert_eq!(api.as_holder_of(&json!("old")).send("GET", queues, "").await.body["code"], "bad.credentials");
    let form = [("authorization", "Bearer sandbox"), ("content-type", "text/plain")];
    assert_eq!(api.raw("POST", queues, &form, "name=a").await.status, 415);
}

#[tokio::test]
async fn arrays_come_as_repeated_keys_or_with_commas() {
    let api = Api::new();
    let ids = api.listed("getUsers", json!({ "pageSize": 2 }), "id").await;
    for between in ["&id=", ",", "%2C"] {
        let uri = format!("/api/v2/users?id={}{between}{}", ids[0].as_str().unwrap(), ids[1].as_str().unwrap());
        assert_eq!(column(&api.send("GET", &uri, "").await.body["entities"], "id"), ids);
    }
}

#[tokio::test]
async fn a_put_replaces_what_it_could_have_said_and_keeps_unknown_fields() {
    let api = Api::new();
    let id = api.id_of("getRoutingQueues", "Support").await;
    let put = api.ok("putRoutingQueue", json!({ "queueId": id, "body": { "name": "Help", "novel": [1] } })).await;
    assert_eq!(
        [&put["description"], &put["novel"], &put["division"]["name"]],
        [&Value::Null, &json!([1]), &json!("Home")]
    );
    assert_eq!(api.listed("getRoutingQueues", json!({ "name": "*EL*" }), "id").await, [id]);
}

#[tokio::test]
async fn no_body_makes_any_write_fail_with_a_server_error() {
    let api = Api::new();
    let odd = [
        "[]",
        "[null]",
        "[[1]]",
        "\"x\"",
        "1e999",
        "{}",
        r#"{"version":18446744073709551615,"metadata":{},"":{"":1}}"#,
    ];
    for operation in registry().all().iter().filter(|operation| operation.method != Some(Method::GET)) {
        if operation.body().is_some() && api.sandbox.is_stateful(&operation.name) {
            let sample = api.send("POST", &format!("/sandbox/samples/{}", operation.name), "").await.body;
            for body in odd {
                let reply = api
                    .send(
                        operation.method.as_ref().map_or("", |method| method.as_str()),
                        sample["uri"].as_str().unwrap(),
                        body,
                    )
                    .await;
                assert!(reply.status < 500, "{} with {body}: {reply:?}", operation.name);
                api.record(operation, &reply);
            }
        }
    }
}
