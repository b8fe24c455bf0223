//! `name:` and `email:`.

use cordboard::{ErrorKind, Params, Tap};
use serde_json::{Value, json};

use crate::support::{Answer, Platform, assert_has, call};

/// Every list and search holds these, whatever was asked.
fn listing(names: &[&str]) -> Platform {
    let item = |(index, name): (usize, &&str)| json!({"id": format!("id{index}"), "name": name, "email": format!("{name}@Example.com")});
    let items: Value = names.iter().enumerate().map(item).collect();
    Platform::always(json!({"entities": items, "results": items, "pageCount": 1}))
}

async fn queue_named(names: &[&str], value: &str) -> Result<String, String> {
    let platform = listing(names);
    let outcome = platform.client().call("deleteRoutingQueue", json!({"queueId": value})).await;
    let deleted = platform.seen().into_iter().find(|seen| seen.method == "DELETE").map(|seen| seen.target);
    assert_eq!(outcome.as_ref().err().map(|error| error.kind()), deleted.is_none().then_some(ErrorKind::Refused));
    deleted.map(|target| target.replace("/api/v2/routing/queues/", "")).ok_or_else(|| outcome.unwrap_err().to_string())
}

#[tokio::test]
async fn names_match_whole_exactly_first_and_then_ignoring_case() {
    assert_eq!(queue_named(&["test_v1", "test", "Test"], "name:test").await.unwrap(), "id1");
    assert_eq!(queue_named(&["test_v1", "ÜBER"], "name:über").await.unwrap(), "id1");
    assert_eq!(queue_named(&["test"], "id:name:test").await.unwrap(), "name%3Atest");
    assert_has(
        queue_named(&["test", "test"], "name:test").await.unwrap_err(),
        "2 match, so give one's id: test <test@Example.com> (id0), test",
    );
    assert_has(queue_named(&["TEST", "Test"], "name:test").await.unwrap_err(), "2 match");
    assert_has(queue_named(&["test_v1"], "name:test").await.unwrap_err(), "the nearest are test_v1");
    assert_has(queue_named(&[""], "name:").await.unwrap_err(), "nothing to look up");
}

#[tokio::test]
async fn a_match_on_a_later_page_counts() {
    let platform = Platform::new(|seen| {
        Answer::json(json!({"entities": [{"id": seen.page().to_string(), "name": "Q"}], "pageCount": 2}))
    });
    assert_has(platform.client().call("getRoutingQueue", json!({"queueId": "name:Q"})).await.unwrap_err(), "2 match");
}

#[tokio::test]
async fn people_are_searched_in_every_state_by_email_in_any_case() {
    let platform = listing(&["bo", "ana"]);
    platform.client().call("getUsers", json!({"id": ["email:ANA@example.com", "plain"]})).await.unwrap();
    assert_eq!(platform.lines(), ["POST /api/v2/users/search", "GET /api/v2/users?id=id1&id=plain"]);
    assert_eq!(platform.seen()[0].json()["query"][1]["values"], json!(["active", "inactive"]));
}

#[tokio::test]
async fn a_nested_list_is_read_under_its_looked_up_parent() {
    let platform = listing(&["ana", "Billing"]);
    platform
        .client()
        .call("deleteUserRoutingskill", json!({"skillId": "name:Billing", "userId": "name:ana"}))
        .await
        .unwrap();
    assert_eq!(
        platform.lines()[1..],
        ["GET /api/v2/users/id0/routingskills?pageSize=100", "DELETE /api/v2/users/id0/routingskills/id1"]
    );
}

#[tokio::test]
async fn only_the_ids_of_a_body_are_looked_up() {
    let platform = listing(&["ana"]);
    let client = platform.client();
    client
        .call("postRoutingQueueMembers", json!({"queueId": "q", "body": [{"id": "name:ana"}, {"id": "plain"}]}))
        .await
        .unwrap();
    assert_eq!(platform.seen()[1].text(), r#"[{"id":"id0"},{"id":"plain"}]"#);
    client
        .call(
            "postRoutingQueues",
            json!({"body": {"name": "name:ana", "division": {"id": "name:ana", "name": "id:x"}}}),
        )
        .await
        .unwrap();
    assert_eq!(platform.seen()[3].json(), json!({"name": "name:ana", "division": {"id": "id0", "name": "id:x"}}));
}

#[tokio::test]
async fn a_dry_run_sends_only_its_look_ups() {
    let platform = listing(&["Support"]);
    let delete =
        call("deleteRoutingQueue", json!({"queueId": "name:Support"})).tap(|call| call.context.mode.dry_run = true);
    let preview: Value = platform.client().execute(delete).await.unwrap().decode().unwrap();
    assert_eq!(preview["url"], "https://api.test/api/v2/routing/queues/id0");
    assert_eq!(platform.lines(), ["GET /api/v2/routing/queues?pageSize=100&name=Support"]);
}

#[tokio::test]
async fn a_picker_gets_what_contains_its_text() {
    let client = listing(&["Sales", "Support", "Presales"]).client();
    for (operation, place) in [
        ("getRoutingQueue", "queueId"),
        ("postRoutingQueues", "body.division.id"),
        ("postRoutingQueueMembers", "body.0.id"),
    ] {
        let found = client.choices(operation, place, "sal", &Params::new()).await.unwrap();
        assert_eq!(found.iter().map(|found| &found.name).collect::<Vec<_>>(), ["Sales", "Presales"]);
    }
    assert_has(client.choices("postRoutingQueues", "body.name", "", &Params::new()).await.unwrap_err(), "no list");
}
