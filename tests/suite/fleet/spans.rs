//! What a `tracing` subscriber sees of each attempt.

use std::sync::{Arc, Mutex};

use cordboard::{Client, Credentials, Tap};
use serde_json::{Value, json};
use tracing::field::{Field, Visit};
use tracing::instrument::WithSubscriber;
use tracing::span::{Attributes, Id, Record};
use tracing::{Dispatch, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use crate::support::{Answer, Platform, Shell, call};

#[derive(Clone, Default)]
struct Spans(Arc<Mutex<Vec<(Id, Fields)>>>);

struct Fields(Value);

impl Visit for Fields {
    fn record_debug(&mut self, field: &Field, value: &dyn std::fmt::Debug) {
        panic!("{field} is {value:?}, neither text nor a signed number");
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.0[field.name()] = value.into();
    }

    fn record_i64(&mut self, field: &Field, value: i64) {
        self.0[field.name()] = value.into();
    }
}

impl<S: Subscriber> Layer<S> for Spans {
    fn on_new_span(&self, span: &Attributes<'_>, id: &Id, _: Context<'_, S>) {
        if span.metadata().name() == "http" {
            self.0.lock().unwrap().push((id.clone(), Fields(json!({})).tap(|fields| span.record(fields))));
        }
    }

    fn on_record(&self, id: &Id, values: &Record<'_>, _: Context<'_, S>) {
        if let Some((_, fields)) = self.0.lock().unwrap().iter_mut().rfind(|(known, _)| known == id) {
            values.record(fields);
        }
    }
}

async fn spans_of(client: Client, call: cordboard::Call) -> Vec<Value> {
    let spans = Spans::default();
    // With only one subscriber, `tracing` would cache the disinterest of another test's thread.
    let _second = Dispatch::new(tracing_subscriber::registry());
    let subscriber = Dispatch::new(tracing_subscriber::registry().with(spans.clone()));
    client.execute(call).with_subscriber(subscriber).await.unwrap();
    spans.0.lock().unwrap().drain(..).map(|(_, fields)| fields.0).collect()
}

#[tokio::test(start_paused = true)]
async fn each_attempt_has_a_span_by_the_conventions() {
    let platform = Platform::new(|seen| match seen.index {
        0 => Answer::empty(503).header("inin-correlation-id", "c0"),
        1 => Answer::dropped(),
        _ => Answer::json(json!({})).header("inin-correlation-id", "c2"),
    });
    let spans = spans_of(platform.client(), call("getUser", json!({"userId": "u1", "expand": ["skills"]}))).await;
    let span = |more: Value| {
        let mut all = json!({
            "otel.name": "GET /api/v2/users/{userId}", "otel.kind": "client", "http.request.method": "GET",
            "url.full": "https://api.test/api/v2/users/u1?expand=skills", "url.template": "/api/v2/users/{userId}",
            "server.address": "api.test", "server.port": 443, "cordboard.operation": "getUser",
        });
        all.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        all
    };
    let expected = [
        json!({"http.response.status_code": 503, "cordboard.correlation_id": "c0", "otel.status_code": "ERROR", "error.type": "503"}),
        json!({"http.request.resend_count": 1, "otel.status_code": "ERROR", "error.type": "network"}),
        json!({"http.request.resend_count": 2, "http.response.status_code": 200, "cordboard.correlation_id": "c2"}),
    ];
    assert_eq!(spans, expected.map(span));
}

#[tokio::test]
async fn no_span_holds_a_secret_or_a_signature() {
    let platform = Platform::new(|seen| match seen.index {
        0 => Answer::token("hunter2-token", 1000),
        1 => Answer::empty(302).header("location", "https://files.test:8443/f?X-Amz-Signature=hunter2&hunter2"),
        _ => Answer::json(json!({})),
    });
    let download =
        call("getDownload", json!({"downloadId": "d"})).tap(|call| call.query.push(("key".into(), "hunter2".into())));
    let spans = spans_of(platform.client_as(Credentials::client("id", "hunter2")), download).await;
    let urls: Vec<&Value> = spans.iter().map(|span| &span["url.full"]).collect();
    assert_eq!(
        urls,
        [
            "https://api.test/oauth/token",
            "https://api.test/api/v2/downloads/d?key=REDACTED",
            "https://files.test:8443/f?X-Amz-Signature=REDACTED&REDACTED"
        ]
    );
    let hop = ["otel.name", "url.template", "server.port", "http.request.resend_count", "cordboard.operation"];
    assert_eq!(json!(hop.map(|key| &spans[2][key])), json!(["GET", null, 8443, 1, "getDownload"]));
    assert!(!json!(spans).to_string().contains("hunter2"));
}

#[tokio::test]
async fn the_verbose_log_has_one_short_line_an_attempt() {
    let run = Shell::at(&Platform::always(json!({}))).await.run("call getUser userId=u1 -v").await;
    let run = run.says("operation=getUser").says("GET /api/v2/users/u1 status=200");
    assert!(run.stderr.lines().count() == 1 && !run.stderr.contains("otel"), "{}", run.stderr);
}
