//! The state that the tools share.

use std::sync::Arc;
use std::time::Duration;

use cordboard_executor::CancellationToken;
use cordboard_registry::Registry;

use crate::allowed_writes::WritePolicy;
use crate::answer::Format;
use crate::org::Org;
use crate::reply_cache::ReplyCache;
use crate::settings::{Describe, Settings};

pub struct Server {
    pub registry: Registry,
    pub org: Org,
    pub writes: Arc<WritePolicy>,
    pub describe: Describe,
    pub replies: ReplyCache,
    pub format: Format,
    pub deadline: Duration,
    pub warn: fn(&str),
    /// Cancelled soon after stdin closes.
    pub closing: CancellationToken,
}

impl Server {
    /// A connection that is missing or wrong does not stop the server: clients hide its stderr, and show a tool error.
    pub fn new(settings: Settings) -> Self {
        let Settings { registry, describe, max_bytes, deadline, sign_in_hint, warn, .. } = settings;
        let org = Org::new(settings.connect, settings.is_sandbox, settings.journals);
        match org.client() {
            Ok(client) if client.connection().credentials.is_empty() => {
                warn("there are no credentials, so operations can be searched and described, but not called");
            }
            Ok(_) => {}
            Err(error) => warn(&format!("no call can be made: {error}")),
        }
        Self {
            registry,
            org,
            writes: Arc::new(WritePolicy { allowed: settings.writes, hint: settings.allow_write_hint }),
            describe,
            replies: ReplyCache::default(),
            format: Format { max_bytes, sign_in_hint },
            deadline,
            warn,
            closing: CancellationToken::new(),
        }
    }
}
