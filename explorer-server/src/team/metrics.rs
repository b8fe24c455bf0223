//! Prometheus metrics. Every label is one of a few fixed words, so none can name a person or an object.

use std::time::Duration;

use axum::http::StatusCode;
use cordboard_registry::Effect;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Labels<const N: usize> = [(&'static str, String); N];

pub const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels<2>, Counter>,
    durations: Family<Labels<1>, Histogram>,
    calls: Family<Labels<2>, Counter>,
    sign_ins: Family<Labels<1>, Counter>,
    pub audit_failures: Counter,
    pub sessions: Gauge,
    pub writes: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("cordboard"),
            requests: Family::default(),
            durations: Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 2.0, 15))),
            calls: Family::default(),
            sign_ins: Family::default(),
            audit_failures: Counter::default(),
            sessions: Gauge::default(),
            writes: Gauge::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("http_requests", "Requests answered", metrics.requests.clone());
        registry.register("http_request_duration_seconds", "Time until an answer begins", metrics.durations.clone());
        registry.register("calls", "Operations run or refused", metrics.calls.clone());
        registry.register("sign_ins", "Sign-ins that came back from the platform", metrics.sign_ins.clone());
        registry.register("audit_failures", "Lines that the audit log did not take", metrics.audit_failures.clone());
        registry.register("sessions", "Live sessions that this replica has served", metrics.sessions.clone());
        registry.register("writes_in_flight", "Writes that are under way", metrics.writes.clone());
        metrics
    }

    pub fn request(&self, part: &'static str, status: StatusCode, took: Duration) {
        self.requests.get_or_create(&[("part", part.into()), ("status", status.as_str().into())]).inc();
        self.durations.get_or_create(&[("part", part.into())]).observe(took.as_secs_f64());
    }

    pub fn call(&self, effect: Effect, outcome: &'static str) {
        self.calls.get_or_create(&[("effect", effect.to_string()), ("outcome", outcome.into())]).inc();
    }

    pub fn sign_in(&self, outcome: &'static str) {
        self.sign_ins.get_or_create(&[("outcome", outcome.into())]).inc();
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}
