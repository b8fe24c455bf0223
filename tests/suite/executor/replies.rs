//! Replies that broke other clients.

use cordboard::users::enums::UserState;
use cordboard::users::models::User;
use cordboard::{ErrorKind, Field, Json, Payload, architect, integrations, outbound, routing, scim, users};
use serde_json::json;

use crate::support::{Answer, Platform, assert_has};

#[tokio::test]
async fn an_unlisted_word_is_kept_and_written_back() {
    let platform = Platform::always(json!({"id": "u1", "state": "suspended"}));
    let client = platform.client();
    let user = client.send(users::GetUser::new("u1")).await.unwrap();
    let state = user.state.get().unwrap();
    assert_eq!((state.as_str(), state.known()), ("suspended", None));
    assert_eq!(
        client.call("getUser", json!({"userId": "u1"})).await.unwrap().json().unwrap().text(),
        r#"{"id":"u1","state":"suspended"}"#
    );
    client.send(users::PatchUser::new("u1", Payload::raw(Json::encode(&user).unwrap()))).await.unwrap();
    assert_eq!(platform.seen()[2].json()["state"], "suspended");
    assert_eq!(serde_json::from_str::<User>(r#"{"state":"active"}"#).unwrap().state, UserState::Active);
}

#[tokio::test]
async fn timestamps_parse_and_keep_their_text() {
    for (ending, nanoseconds) in [("05Z", 0), ("05.5Z", 500_000_000), ("05.123456789Z", 123_456_789)] {
        let reply = json!({"dateModified": format!("2026-01-02T03:04:{ending}")});
        let queue = Platform::always(reply.clone()).client().send(routing::GetRoutingQueue::new("q")).await.unwrap();
        assert_eq!(queue.date_modified.get().unwrap().parse().unwrap().subsec_nanosecond(), nanoseconds);
        assert_eq!(serde_json::to_value(&queue).unwrap(), reply);
    }
}

#[tokio::test]
async fn a_required_field_may_be_missing() {
    let client = Platform::always(json!({"id": "s1", "name": "Nights"})).client();
    let schedule = client.send(architect::GetArchitectSchedule::new("s1")).await.unwrap();
    assert_eq!((schedule.name.as_deref(), &schedule.start), (Some("Nights"), &Field::Absent));
}

#[tokio::test]
async fn a_duration_arrives_as_text() {
    let client =
        Platform::always(json!({"campaignRuleConditions": [{"parameters": {"forDuration": "PT5M"}}]})).client();
    let rule = client.send(outbound::GetOutboundCampaignrule::new("r1")).await.unwrap();
    let parameters = rule.campaign_rule_conditions.get().unwrap()[0].parameters.get().unwrap();
    assert_eq!(parameters.for_duration.as_deref(), Some("PT5M"));
}

#[tokio::test(start_paused = true)]
async fn a_gateways_page_gives_its_status_and_an_excerpt() {
    let page = format!("<html><body><h1>Upstream is down</h1>{}</body></html>", "<p>filler</p>".repeat(500));
    let client = Platform::new(move |_| Answer::raw("text/html", page.clone()).status(502)).client();
    let error = client.send(users::GetUser::new("u1")).await.unwrap_err();
    assert_eq!((error.kind(), error.status().unwrap().as_u16()), (ErrorKind::Api, 502));
    assert_has(&error, "Bad Gateway: Upstream is down");
    assert!(error.to_string().len() < 300, "{error}");
}

#[tokio::test]
async fn an_error_keeps_everything_that_the_platform_said() {
    let body = json!({"message": "No good.", "code": "bad.request", "details": [{"fieldName": "name"}]});
    let client =
        Platform::new(move |_| Answer::json(body.clone()).status(400).header("inin-correlation-id", "c-1")).client();
    let error = client.send(users::GetUser::new("u1")).await.unwrap_err();
    assert_eq!(error.to_string(), "No good. (HTTP 400 bad.request, correlation id c-1)");
    assert_eq!(
        error.to_json().text(),
        r#"{"kind":"api","message":"No good.","status":400,"code":"bad.request","details":[{"fieldName":"name"}],"correlationId":"c-1"}"#
    );
}

#[tokio::test]
async fn scim_takes_etags_and_304_is_a_result() {
    let platform = Platform::new(|seen| match (seen.header("if-none-match"), seen.header("if-match")) {
        (Some("\"42\""), _) => Answer::empty(304),
        (_, Some(_)) => {
            Answer::raw("application/scim+json", r#"{"status":"400","scimType":"invalidVers","detail":"Stale."}"#)
                .status(400)
        }
        _ => Answer::raw("application/scim+json", r#"{"userName":"ana"}"#).header("etag", "\"42\""),
    });
    let client = platform.client();
    let mut request = scim::GetScimV2User::new("u1");
    assert_eq!(client.send(request.clone()).await.unwrap().unwrap().user_name.as_deref(), Some("ana"));
    request.if_none_match = Some("\"42\"".into());
    assert_eq!(client.send(request).await.unwrap(), None);
    let stale = client.call("deleteScimV2User", json!({"userId": "u1", "ifMatch": "\"1\""})).await.unwrap_err();
    assert_eq!((stale.code(), stale.message()), (Some("invalidVers"), "Stale."));
}

#[tokio::test]
async fn a_template_is_text_even_when_it_reads_as_json() {
    for template in ["${input.rawRequest}\n", r#"{ "a": 1 }"#] {
        let platform = Platform::new(move |_| Answer::raw("text/plain", template));
        let text =
            platform.client().send(integrations::GetIntegrationsActionTemplate::new("a", "requesttemplate.vm")).await;
        assert_eq!((text.unwrap().as_str(), platform.only().header("accept")), (template, Some("text/plain")));
    }
}

#[tokio::test]
async fn a_reply_that_does_not_fit_says_where_and_is_kept() {
    let client = Platform::always(json!({"division": {"name": 5}})).client();
    let error = client.send(users::GetUser::new("u1")).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Decode);
    assert_has(&error, "the call succeeded, but its reply does not fit its type at `division.name`");
    assert_eq!(error.body().unwrap().text(), r#"{"division":{"name":5}}"#);
}

#[tokio::test]
async fn an_operation_described_as_empty_takes_any_reply() {
    for body in ["", "{}", "OK"] {
        let platform = Platform::new(move |_| Answer::raw("application/json", body));
        assert!(platform.client().send(routing::DeleteRoutingQueue::new("q")).await.is_ok(), "{body}");
    }
}
