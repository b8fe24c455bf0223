//! Counts the calls that this sandbox has answered since it started.

use std::collections::BTreeMap;

use cordboard_registry::Descriptor;
use http::StatusCode;

use super::sessions::Caller;
use crate::time::{self, DAY};

pub const COUNTS: [&str; 6] = ["requests", "status200", "status300", "status400", "status500", "status429"];

#[derive(Default)]
pub struct Usage(pub BTreeMap<Source, [u64; COUNTS.len()]>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Source {
    pub day: i64,
    pub client: String,
    pub user: Option<String>,
    pub method: String,
    pub template: String,
}

impl Usage {
    pub fn count(&mut self, caller: &Caller, operation: &Descriptor, status: StatusCode) {
        if caller.client.is_empty() {
            return;
        }
        let source = Source {
            day: time::now() / DAY * DAY,
            client: caller.client.clone(),
            user: caller.user.clone(),
            method: operation.method.clone().unwrap_or_default().to_string(),
            template: operation.path.trim_start_matches('/').to_owned(),
        };
        let counts = self.0.entry(source).or_default();
        counts[0] += 1;
        counts[usize::from(status.as_u16() / 100).clamp(2, 5) - 1] += 1;
        counts[5] += u64::from(status == StatusCode::TOO_MANY_REQUESTS);
    }
}
