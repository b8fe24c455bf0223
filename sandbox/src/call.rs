//! One checked request, with access to the org.

use std::borrow::Cow;
use std::sync::Arc;

use cordboard_registry::{Descriptor, Effect, percent_encode};
use http::{HeaderMap, HeaderName, Method, StatusCode};
use serde_json::Value;
use tokio::time::Instant;

use crate::error::{Answer, ErrorCode};
use crate::job_output::JobOutput;
use crate::options::Options;
use crate::request::Incoming;
use crate::routes::{Routes, placeholder, split_item};
use crate::state::State;
use crate::state::audit::{self, Author};
use crate::state::sessions::Caller;
use crate::store::{Address, Org, Position};
use crate::value::ValueExt;

pub struct Call<'a> {
    pub routes: &'a Routes,
    pub options: &'a Options,
    pub hooks: &'a dyn Hooks,
    pub state: &'a mut State,
    pub request: &'a Incoming,
    pub operation: Arc<Descriptor>,
    pub caller: Caller,
    /// Null when there is none.
    pub body: Value,
    /// Whether this is a read, which sees writes only once their lag has passed.
    pub lags: bool,
    pub status: StatusCode,
    pub reply_headers: HeaderMap,
}

pub type JobHandler = fn(&mut Call<'_>) -> Answer<JobOutput>;

/// What the generic code asks of the platform's rules. `old` is null for a new object.
pub trait Hooks {
    /// The field that holds the id of a new object, where the route does not name it.
    fn id_field(&self, collection: &str) -> Option<&'static str>;
    /// How a write with an outdated version is refused.
    fn stale_version(&self, address: &Address) -> ErrorCode;
    /// Checks and completes an object that is about to be saved.
    fn before_save(&self, call: &mut Call<'_>, address: &Address, old: &Value, new: &mut Value) -> Answer<()>;
    /// Makes the changes to other objects that follow from a save.
    fn after_save(&self, call: &mut Call<'_>, address: &Address, old: &Value, new: &Value);
    /// Turns a stored object into what this call's reply shows.
    fn present(&self, call: &Call<'_>, address: &Address, object: &mut Value);
    /// The objects of a collection that this call's list shows.
    fn listed<'a>(&self, call: &'a Call<'_>, collection: &str) -> Cow<'a, [Position]>;
    /// Deletes an object, or refuses to.
    fn delete(&self, call: &mut Call<'_>, address: &Address) -> Answer;
    /// The code behind the job that an operation starts.
    fn job_handler(&self, operation: &str) -> Option<JobHandler>;
    /// Runs the job at this address on its uploaded file.
    fn run_upload(&self, call: &mut Call<'_>, job: &Address, request: &Value, file: &[u8]) -> Option<JobOutput>;
}

impl Call<'_> {
    pub fn org(&self) -> &Org {
        if self.lags { self.state.org.lagging() } else { &self.state.org }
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

    pub fn is(&self, method: Method) -> bool {
        self.operation.method == Some(method)
    }

    /// Whether the object is being shown in a list or a search, and not alone.
    pub fn lists(&self, address: &Address) -> bool {
        self.operation.effect == Effect::Read && self.request.segments.last() != Some(&address.id)
    }

    /// Refuses a body whose `version` is not the object's.
    pub fn check_version(&self, object: &Value, code: ErrorCode) -> Answer<()> {
        for path in ["version", "metadata.version"] {
            let (given, held) = (self.body.at(path), object.at(path));
            if !given.is_null() && !held.is_null() && given.plain() != held.plain() {
                let message = format!("The version {given} does not match the current version, {held}. Read it again.");
                return Err(code.error(message));
            }
        }
        Ok(())
    }

    /// Starts something on this object that takes as long as a job.
    pub fn start_timer(&mut self, address: &Address) {
        let duration = self.options.faults.job_duration;
        if !duration.is_zero() {
            self.state.job_ends.insert(address.path(), Instant::now() + duration);
        }
    }

    pub fn is_timer_running(&self, address: &Address) -> bool {
        self.state.job_ends.get(&address.path()).is_some_and(|end| Instant::now() < *end)
    }

    pub fn set_header(&mut self, name: HeaderName, value: &str) {
        if let Ok(value) = value.parse() {
            self.reply_headers.insert(name, value);
        }
    }

    /// Sends an event to the topic's subscribers.
    pub fn publish(&mut self, topic: &str, event: &Value) {
        self.state.channels.publish(topic, event, &self.request.correlation_id);
    }

    /// Writes an object, adds that to the audit trail and tells subscribers.
    pub fn save(&mut self, address: &Address, object: &Value) {
        let old = self.state.org.put(&address.collection, &address.id, object);
        self.audit(address, old.as_ref(), Some(object));
    }

    /// The counterpart of [`Self::save`].
    pub fn delete(&mut self, address: &Address) -> Option<Value> {
        let old = self.state.org.remove(address)?;
        self.audit(address, Some(&old), None);
        Some(old)
    }

    fn audit(&mut self, address: &Address, old: Option<&Value>, new: Option<&Value>) {
        let (routes, correlation_id) = (self.routes, &self.request.correlation_id);
        let author = Author { routes, operation: &self.operation, caller: &self.caller, correlation_id };
        audit::record(self.state, &author, address, old, new);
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
