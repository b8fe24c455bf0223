//! Requests and replies as plain values, and a sandbox that answers them at once.

use axum::body::{Body, to_bytes};
use bytes::Bytes;
use cordboard::Registry;
use cordboard_sandbox::{ACCESS_TOKEN, Options, Sandbox};
use futures_util::FutureExt;
use http::{Request, Response};
use serde_json::Value;
use tower::ServiceExt;

#[derive(Clone, Debug)]
pub struct Sent {
    pub method: String,
    /// The path and query that follow `/api/v2/`.
    pub target: String,
    pub body: Value,
    /// How many requests the client had sent before it.
    pub index: usize,
}

impl Sent {
    pub fn new(method: &str, target: &str, body: Value) -> Self {
        Self { method: method.into(), target: target.into(), body, index: 0 }
    }

    pub fn path(&self) -> &str {
        self.target.split('?').next().unwrap()
    }

    /// A key's values, whether they are repeated or joined by commas.
    pub fn query(&self, key: &str) -> Vec<String> {
        let query = self.target.split_once('?').unwrap_or_default().1;
        let values = form_urlencoded::parse(query.as_bytes()).filter(|(name, _)| name == key);
        values.flat_map(|(_, value)| value.split(',').map(String::from).collect::<Vec<_>>()).collect()
    }

    pub fn is_write(&self) -> bool {
        self.method != "GET" && !["/search", "/query", "/contacts/bulk"].iter().any(|end| self.path().ends_with(end))
    }
}

/// A sandbox with no faults but its lag. It answers without yielding, so a hook can use it between two requests.
#[derive(Clone)]
pub struct Api(axum::Router);

impl Api {
    pub fn new(options: Options) -> Self {
        Self(Sandbox::new(Registry::linked().unwrap(), options).unwrap().router())
    }

    pub fn send(&self, sent: &Sent) -> Response<Bytes> {
        let request = Request::builder().method(&*sent.method).uri(format!("/api/v2/{}", sent.target));
        let request = request.header("host", "127.0.0.1").header("content-type", "application/json");
        let body = if sent.body.is_null() { Body::empty() } else { sent.body.to_string().into() };
        let request = request.header("authorization", format!("Bearer {ACCESS_TOKEN}")).body(body).unwrap();
        let (parts, body) = self.0.clone().oneshot(request).now_or_never().unwrap().unwrap().into_parts();
        Response::from_parts(parts, to_bytes(body, usize::MAX).now_or_never().unwrap().unwrap())
    }

    #[track_caller]
    pub fn call(&self, method: &str, target: &str, body: Value) -> Value {
        let reply = self.send(&Sent::new(method, target, body));
        assert!(reply.status().is_success(), "{method} {target}: {:?}", reply.body());
        json_of(&reply)
    }

    #[track_caller]
    pub fn get(&self, target: &str) -> Value {
        self.call("GET", target, Value::Null)
    }

    pub fn find(&self, target: &str) -> Option<Value> {
        let reply = self.send(&Sent::new("GET", target, Value::Null));
        reply.status().is_success().then(|| json_of(&reply))
    }

    #[track_caller]
    pub fn list(&self, target: &str) -> Vec<Value> {
        let (joint, mut all) = (if target.contains('?') { '&' } else { '?' }, Vec::new());
        loop {
            let page = self.get(&format!("{target}{joint}pageSize=100&pageNumber={}", all.len() / 100 + 1));
            all.extend_from_slice(items(&page["entities"]));
            if items(&page["entities"]).len() < 100 {
                return all;
            }
        }
    }

    #[track_caller]
    pub fn id_of(&self, collection: &str, name: &str) -> String {
        text(&self.list(collection).iter().find(|object| object["name"] == name).expect(name)["id"])
    }

    /// Gives the new object's id.
    #[track_caller]
    pub fn create(&self, collection: &str, body: Value) -> String {
        text(&self.call("POST", collection, body)["id"])
    }

    /// Changes a user's fields, at the version that a read shows.
    #[track_caller]
    pub fn edit_user(&self, id: &str, mut fields: Value) {
        fields["version"] = self.get(&format!("users/{id}"))["version"].take();
        self.call("PATCH", &format!("users/{id}"), fields);
    }

    /// Reads an object, and puts it back with one field changed.
    #[track_caller]
    pub fn edit(&self, target: &str, field: &str, value: impl Into<Value>) {
        let mut object = self.get(target);
        *at(&mut object, field) = value.into();
        self.call("PUT", target.split('?').next().unwrap(), object);
    }
}

pub fn json_of(reply: &Response<Bytes>) -> Value {
    serde_json::from_slice(reply.body()).unwrap_or_default()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Text without its quotes, and null as none.
pub fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// The place of a field such as `acwSettings.timeoutMs`, which is made if it is missing.
pub fn at<'a>(object: &'a mut Value, field: &str) -> &'a mut Value {
    field.split('.').fold(object, |value, key| &mut value[key])
}
