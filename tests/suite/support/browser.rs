//! As much of a browser as these tests need: requests to loopback, and a jar of cookies.

use std::collections::BTreeMap;

use bytes::Bytes;
use http::{HeaderMap, Request};
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper_util::rt::TokioIo;
use serde_json::Value;

#[derive(Clone, Default)]
pub struct Browser {
    pub origin: String,
    pub cookies: BTreeMap<String, String>,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Page {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Browser {
    pub fn at(origin: &str) -> Self {
        Self { origin: origin.into(), ..Self::default() }
    }

    /// The same cookies, at another replica.
    pub fn via(&self, origin: &str) -> Self {
        Self { origin: origin.into(), ..self.clone() }
    }

    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut browser = self.clone();
        browser.headers.push((name, value.into()));
        browser
    }

    pub async fn open(&self, method: &str, path: &str, body: impl Into<Bytes>) -> http::Response<Incoming> {
        let host = self.origin.strip_prefix("http://").filter(|host| host.starts_with("127.0.0.1:")).unwrap();
        let socket = tokio::net::TcpStream::connect(host).await.unwrap();
        let (mut sender, connection) = hyper::client::conn::http1::handshake(TokioIo::new(socket)).await.unwrap();
        tokio::spawn(connection);
        let cookies = Vec::from_iter(self.cookies.iter().map(|(name, value)| format!("{name}={value}"))).join("; ");
        let request = Request::builder().method(method).uri(path).header("host", host).header("cookie", cookies);
        let mut request = request.body(Full::new(body.into())).unwrap();
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        sender.send_request(request).await.unwrap()
    }

    pub async fn send(&self, method: &str, path: &str, body: impl Into<Bytes>) -> Page {
        Page::of(self.open(method, path, body).await).await
    }

    pub async fn get(&self, path: &str) -> Page {
        self.send("GET", path, "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Page {
        self.send("POST", path, body.to_string()).await
    }

    pub async fn call(&self, operation: &str, params: Value) -> Page {
        self.post(&format!("/api/operations/{operation}"), params).await
    }

    /// Gives the plan's id.
    pub async fn plan(&self, request: Value) -> String {
        self.post("/api/plans", request).await.is(200).json()["id"].as_str().unwrap().to_owned()
    }

    /// Gives the run's id.
    pub async fn start(&self, plan: &str) -> String {
        let started = self.send("POST", &format!("/api/plans/{plan}/apply"), "").await;
        started.is(200).json()["run"].as_str().unwrap().to_owned()
    }

    /// The run, once it has ended.
    pub async fn ended(&self, run: &str) -> Value {
        let run = self.get(&format!("/api/runs/{run}?wait=60")).await.is(200).json();
        assert_ne!(run["state"], "running");
        run
    }

    /// Plans, applies, and gives the run once it has ended.
    pub async fn carry_out(&self, request: Value) -> Value {
        self.ended(&self.start(&self.plan(request).await).await).await
    }

    /// As [`Self::get`], and keeps the cookies that it is given.
    pub async fn visit(&mut self, path: &str) -> Page {
        let page = self.get(path).await;
        for cookie in page.cookies() {
            match cookie.split(';').next().unwrap().split_once('=').unwrap() {
                (name, "") => self.cookies.remove(name),
                (name, value) => self.cookies.insert(name.into(), value.into()),
            };
        }
        page
    }

    /// Begins a sign-in, fills in the sandbox's page, and gives the path that it sends the browser back to.
    pub async fn consent(&mut self, begin: &str, form: &str) -> String {
        let begun = self.visit(begin).await.is(303);
        let (platform, path) = split(begun.header("location"));
        let decided = Self::at(platform).send("POST", path, form.to_owned()).await.is(302);
        split(decided.header("location")).1.to_owned()
    }

    pub async fn sign_in(mut self, email: &str) -> Self {
        let back = self.consent("/auth/sign-in", &format!("decision=allow&email={email}")).await;
        self.visit(&back).await.is(303);
        self
    }

    /// The `name` of each entry of a listing.
    pub async fn names(&self, path: &str) -> Vec<String> {
        let listed = self.get(path).await.is(200).json();
        listed.as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap().to_owned()).collect()
    }
}

fn split(url: &str) -> (&str, &str) {
    url.split_at(url.match_indices('/').nth(2).unwrap().0)
}

impl Page {
    pub async fn of(response: http::Response<Incoming>) -> Self {
        let (parts, body) = response.into_parts();
        let text = String::from_utf8_lossy(&body.collect().await.unwrap().to_bytes()).into_owned();
        Self { status: parts.status.as_u16(), headers: parts.headers, text }
    }

    #[track_caller]
    pub fn is(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(self, part: &str) -> Self {
        assert!(self.text.contains(part), "expected `{part}` in: {}", self.text);
        self
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    pub fn cookies(&self) -> Vec<&str> {
        self.headers.get_all("set-cookie").iter().map(|cookie| cookie.to_str().unwrap()).collect()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|error| panic!("{error}: {}", self.text))
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
