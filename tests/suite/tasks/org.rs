//! A sandbox on loopback, behind a hook that sees each request and may answer it instead.

use std::sync::{Arc, LazyLock, Mutex};

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::response::{IntoResponse, Response};
use cordboard::Registry;
use cordboard::registry::{Descriptor, Effect};
use cordboard_sandbox::{Options, Sandbox};
use http::StatusCode;
use serde_json::{Value, json};
use tower::ServiceExt;

use crate::support::{Run, Shell};

pub const ANA: &str = "email:ana.ribeiro@example.com";

#[derive(Clone, Debug)]
pub struct Sent {
    /// The operation's name, or empty for a file.
    pub name: String,
    pub uri: String,
    pub body: Value,
}

pub enum Then {
    Pass,
    Answer(u16, Value),
    /// The sandbox's reply, edited.
    Edit(fn(&mut Value)),
}

type Hook = Box<dyn FnMut(&Sent) -> Then + Send>;

#[derive(Clone)]
struct Front {
    sandbox: Sandbox,
    sent: Arc<Mutex<Vec<Sent>>>,
    hook: Arc<Mutex<Hook>>,
}

pub struct Org {
    pub shell: Shell,
    pub url: String,
    front: Front,
}

pub fn forbidden() -> Then {
    Then::Answer(403, json!({ "code": "missing.permissions", "message": "This needs another permission" }))
}

/// One field of each row, with null as blank text.
pub fn column(rows: &Value, field: &str) -> Vec<String> {
    let cell = |row: &Value| match field.split('.').fold(row, |value, key| &value[key]) {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    rows.as_array().unwrap_or_else(|| panic!("not a list: {rows}")).iter().map(cell).collect()
}

pub fn sorted(mut texts: Vec<String>) -> Vec<String> {
    texts.sort();
    texts
}

impl Org {
    pub async fn new() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(change: impl FnOnce(&mut Options)) -> Self {
        let mut options = Options::default();
        change(&mut options);
        let sandbox = Sandbox::new(Registry::linked().unwrap(), options).unwrap();
        let front = Front { sandbox, sent: Arc::default(), hook: Arc::new(Mutex::new(Box::new(|_| Then::Pass))) };
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, served) = (format!("http://{}", listener.local_addr().unwrap()), front.clone());
        let router = axum::Router::new().fallback(move |request| served.clone().answer(request));
        tokio::spawn(async { axum::serve(listener, router).await });
        let shell = Shell::new().set("CORDBOARD_API_URL", &url).set("GENESYSCLOUD_ACCESS_TOKEN", "sandbox");
        Self { shell, url, front }
    }

    pub fn hook(&self, hook: impl FnMut(&Sent) -> Then + Send + 'static) {
        *self.front.hook.lock().unwrap() = Box::new(hook);
    }

    /// Runs a command, and forgets the requests before it.
    pub async fn run(&self, line: &str) -> Run {
        self.front.sent.lock().unwrap().clear();
        self.shell.run(line).await
    }

    pub async fn call(&self, line: &str) -> Run {
        self.run(&format!("call {line}")).await
    }

    pub async fn call_with(&self, line: &str, params: Value) -> Run {
        self.shell.write("params.json", params.to_string());
        self.call(&format!("{line} --params @params.json")).await
    }

    pub async fn ok(&self, line: &str) -> Value {
        self.call(line).await.exits(0).json()
    }

    /// The last call's requests to one operation.
    pub fn sent(&self, name: &str) -> Vec<Sent> {
        self.front.sent.lock().unwrap().iter().filter(|sent| sent.name == name).cloned().collect()
    }

    /// The names of the last call's writes.
    pub fn writes(&self) -> Vec<String> {
        let is_write =
            |name: &String| Registry::linked().unwrap().get(name).is_ok_and(|found| found.effect != Effect::Read);
        self.front.sent.lock().unwrap().iter().map(|sent| sent.name.clone()).filter(is_write).collect()
    }

    /// Straight to the sandbox, to set a test up or to look at its outcome. The path follows `/api/v2/`.
    pub async fn api(&self, method: &str, path: &str, body: Value) -> Value {
        self.front.direct(method, &format!("/api/v2/{path}"), body).await
    }

    /// The first hundred, where the path may have a query.
    pub async fn list(&self, path: &str) -> Value {
        let joint = if path.contains('?') { '&' } else { '?' };
        self.api("GET", &format!("{path}{joint}pageSize=100"), Value::Null).await["entities"].take()
    }

    pub async fn create(&self, path: &str, body: Value) -> String {
        self.api("POST", path, body).await["id"].as_str().unwrap().to_owned()
    }

    pub async fn id_of(&self, path: &str, name: &str) -> String {
        let all = self.list(path).await;
        column(&all, "id").remove(column(&all, "name").iter().position(|own| own == name).unwrap())
    }

    /// A new queue whose members are a group's.
    pub async fn queue_of_group(&self, name: &str, group: &str) -> String {
        let groups = json!([{ "id": self.id_of("groups", group).await, "type": "GROUP" }]);
        self.create("routing/queues", json!({ "name": name, "memberGroups": groups })).await
    }

    /// What every user has, as `exportUsers` sees it.
    pub async fn people(&self) -> Vec<Value> {
        let mut rows = self.ok("exportUsers").await.as_array().unwrap().clone();
        for row in &mut rows {
            for list in ["skills", "languages"] {
                row[list] =
                    sorted(row[list].as_str().unwrap_or("").split(", ").map(String::from).collect()).join(", ").into();
            }
        }
        rows
    }
}

impl Front {
    async fn direct(&self, method: &str, path: &str, body: Value) -> Value {
        let request = Request::builder().method(method).uri(path).header("host", "127.0.0.1");
        let request = request.header("authorization", "Bearer sandbox").header("content-type", "application/json");
        let body = if body.is_null() { Body::empty() } else { body.to_string().into() };
        let reply = self.sandbox.service().oneshot(request.body(body).unwrap()).await.unwrap();
        let (status, bytes) = (reply.status(), to_bytes(reply.into_body(), usize::MAX).await.unwrap());
        assert!(status.is_success(), "{method} {path}: {bytes:?}");
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    async fn answer(self, request: Request) -> Response {
        let (parts, body) = request.into_parts();
        let bytes = to_bytes(body, usize::MAX).await.unwrap();
        let name = operation_at(&parts.method, parts.uri.path());
        let sent = Sent { name, uri: parts.uri.to_string(), body: serde_json::from_slice(&bytes).unwrap_or_default() };
        let then = (self.hook.lock().unwrap())(&sent);
        self.sent.lock().unwrap().push(sent);
        if let Then::Answer(status, body) = &then {
            return (StatusCode::from_u16(*status).unwrap(), axum::Json(body)).into_response();
        }
        let reply = self.sandbox.service().oneshot(Request::from_parts(parts, Body::from(bytes))).await.unwrap();
        let Then::Edit(edit) = then else { return reply };
        let mut body = serde_json::from_slice(&to_bytes(reply.into_body(), usize::MAX).await.unwrap()).unwrap();
        edit(&mut body);
        axum::Json(body).into_response()
    }
}

/// Of the routes that fit, the one with the fewest placeholders.
fn operation_at(method: &http::Method, path: &str) -> String {
    static ALL: LazyLock<Vec<Arc<Descriptor>>> = LazyLock::new(|| Registry::linked().unwrap().all());
    let fits = |route: &str| {
        route.split('/').count() == path.split('/').count()
            && route.split('/').zip(path.split('/')).all(|(wanted, given)| wanted == given || wanted.starts_with('{'))
    };
    let fitting = ALL.iter().filter(|operation| operation.method.as_ref() == Some(method) && fits(&operation.path));
    fitting
        .min_by_key(|operation| operation.path.matches('{').count())
        .map(|found| found.name.clone())
        .unwrap_or_default()
}
