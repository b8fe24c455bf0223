//! A scripted platform, and the real binary in a scratch home.

mod binary;
mod browser;
mod edited_csv;
mod failover;
mod mcp;
mod platform;
mod redis;
mod tap;
mod tapped;

pub use self::binary::{Run, Shell};
pub use self::browser::{Browser, Page};
pub use self::edited_csv::Csv;
pub use self::failover::RedisPair;
pub use self::mcp::Mcp;
pub use self::platform::{Answer, Platform, Seen};
pub use self::redis::Redis;
pub use self::tap::{Tap, until};
pub use self::tapped::TappedOrg;

use cordboard::{Call, Json, Params};
use serde_json::Value;

pub fn call(name: &str, params: Value) -> Call {
    Call::new(name, Params::encode(&params).unwrap())
}

/// `[{"id": "u1"}, …]` for the numbers in a range.
pub fn entities(numbers: impl IntoIterator<Item = u64>) -> Value {
    numbers.into_iter().map(|number| serde_json::json!({"id": format!("u{number}")})).collect()
}

pub fn values(items: &[Json]) -> Value {
    items.iter().map(|item| item.decode::<Value>().unwrap()).collect()
}

#[track_caller]
pub fn assert_has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "expected `{part}` in: {text}");
}
