//! One checked request, with access to the org.

use std::sync::Arc;

use cordboard_registry::{Descriptor, percent_encode};
use http::{HeaderMap, HeaderName, StatusCode};
use serde_json::Value;

use crate::auth::Caller;
use crate::error::{Answer, ApiError};
use crate::http::Incoming;
use crate::platform::audit;
use crate::routes::{placeholder, split_item};
use crate::sandbox::{Shared, State};
use crate::store::{Address, Org};
use crate::value::ValueExt;

pub struct Call<'a> {
    pub shared: &'a Shared,
    pub state: &'a mut State,
    pub request: &'a Incoming,
    pub operation: Arc<Descriptor>,
    pub caller: Caller,
    /// Null when there is none.
    pub body: Value,
    pub status: StatusCode,
    pub reply_headers: HeaderMap,
}

impl Call<'_> {
    pub fn org(&self) -> &Org {
        &self.state.org
    }

    /// The names and values of the path's placeholders.
    pub fn arguments(&self) -> impl Iterator<Item = (&str, &str)> {
        let template = self.operation.path.split('/').filter(|segment| !segment.is_empty());
        template.zip(&self.request.segments).filter_map(|(segment, value)| Some((placeholder(segment)?, &**value)))
    }

    /// The value of the path's first, second or later placeholder.
    pub fn argument(&self, index: usize) -> String {
        self.arguments().nth(index).map(|(_, value)| value.to_owned()).unwrap_or_default()
    }

    /// The request's path, in the one spelling that the org uses.
    pub fn path(&self) -> String {
        join(&self.request.segments)
    }

    /// Where the object at the request's path is kept.
    pub fn address(&self) -> Address {
        address(&self.operation.path, &self.request.segments)
    }

    /// The object at the request's path, or a 404.
    pub fn target(&self) -> Answer {
        let address = self.address();
        self.org().require(&address.collection, &address.id)
    }

    pub fn query(&self, key: &str) -> Option<&str> {
        self.request.query(key)
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        self.query(key).map(|value| value.eq_ignore_ascii_case("true"))
    }

    /// An array, whether it came as repeated keys or with commas.
    pub fn query_list(&self, key: &str) -> Vec<String> {
        let values = self.request.query.iter().filter(|(name, _)| name == key).flat_map(|(_, value)| value.split(','));
        values.filter(|value| !value.is_empty()).map(str::to_owned).collect()
    }

    /// Whether `expand` names this, in the query or in the body.
    pub fn expands(&self, part: &str) -> bool {
        self.query_list("expand").iter().chain(&self.body["expand"].texts()).any(|name| name.eq_ignore_ascii_case(part))
    }

    /// A parameter as paging metadata names it: a query key, or `body.` and a path.
    pub fn param(&self, key: &str) -> Option<String> {
        let value = match key.strip_prefix("body.") {
            Some(path) => Some(self.body.at(path)).filter(|value| !value.is_null()).map(Value::plain),
            None => self.query(key).map(str::to_owned),
        };
        value.filter(|value| !value.is_empty())
    }

    /// Refuses a body whose `version` is not the object's.
    pub fn check_version(&self, object: &Value) -> Answer<()> {
        for path in ["version", "metadata.version"] {
            let (given, held) = (self.body.at(path), object.at(path));
            if !given.is_null() && !held.is_null() && given.plain() != held.plain() {
                return Err(ApiError::conflict(format!(
                    "The object is at version {held}, not {given}. Read it again."
                )));
            }
        }
        Ok(())
    }

    pub fn set_header(&mut self, name: HeaderName, value: &str) {
        self.reply_headers.extend(value.parse().ok().map(|value| (name, value)));
    }

    /// Sends an event to the topic's subscribers.
    pub fn publish(&mut self, topic: &str, event: &Value) {
        self.state.channels.publish(topic, event, &self.request.correlation_id);
    }

    /// Writes an object, adds that to the audit trail and tells subscribers.
    pub fn save(&mut self, address: &Address, object: &Value) {
        let old = self.state.org.put(&address.collection, &address.id, object);
        audit::record(self, address, old.as_ref(), Some(object));
    }

    /// The counterpart of [`Self::save`].
    pub fn delete(&mut self, address: &Address) -> Option<Value> {
        let old = self.state.org.remove(address)?;
        audit::record(self, address, Some(&old), None);
        Some(old)
    }
}

pub fn join(segments: &[String]) -> String {
    segments.iter().flat_map(|segment| ["/".to_owned(), percent_encode(segment).to_string()]).collect()
}

/// Where the object at these segments of this template is kept.
pub fn address(template: &str, segments: &[String]) -> Address {
    match split_item(template).and(segments.split_last()) {
        Some((id, parent)) => Address::new(&join(parent), id),
        None => Address::document(&join(segments)),
    }
}
