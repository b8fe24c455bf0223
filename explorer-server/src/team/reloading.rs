//! Follows the policy's file and its pins. It polls, since a mounted or shared folder may send no events.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use super::audit::Line;
use super::common::Common;
use crate::blocking;

const PAUSE: Duration = Duration::from_millis(500);

pub async fn follow(common: Arc<Common>) -> Infallible {
    let policy = &common.config.policy;
    let (mut loaded, mut seen) = (policy.first_text.clone(), policy.first_text.clone());
    loop {
        tokio::time::sleep(PAUSE).await;
        let text = blocking::in_place(|| {
            policy.follow_pins();
            policy.text()
        });
        // The first half of a file may be a valid policy that allows more, so it must have come to rest.
        if text == seen && text != loaded {
            loaded.clone_from(&text);
            let line = Line::new("policy", None, None);
            match policy.reload(&common.config.tenants).await {
                Ok(()) => common.audit.append_or_warn(line.with("outcome", "ok")),
                Err(error) => {
                    (common.warn)(&error.to_string());
                    common.audit.try_append(line.failed("refused", &error));
                }
            }
        }
        seen = text;
    }
}
