//! A platform that answers by a script and records what it gets, in process or on loopback.

use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Body;
use bytes::Bytes;
use cordboard::{CallContext, Client, ClientBuilder, Connection, Credentials, Observer, Progress};
use futures_util::StreamExt;
use http::{HeaderMap, Request, Response};
use http_body_util::BodyExt;
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::Instant;

#[derive(Clone, Debug)]
pub struct Seen {
    pub method: String,
    pub host: String,
    /// The path and query, as they were sent.
    pub target: String,
    pub headers: HeaderMap,
    pub body: Bytes,
    pub at: Instant,
    /// How many requests came before it.
    pub index: usize,
}

impl Seen {
    pub fn path(&self) -> &str {
        self.target.split('?').next().unwrap()
    }

    pub fn line(&self) -> String {
        format!("{} {}", self.method, self.target)
    }

    pub fn query(&self, key: &str) -> Option<String> {
        field(self.target.split_once('?')?.1.as_bytes(), key)
    }

    pub fn form(&self, key: &str) -> Option<String> {
        field(&self.body, key)
    }

    pub fn page(&self) -> u64 {
        self.query("pageNumber").map_or(1, |number| number.parse().unwrap())
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.body).unwrap()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    pub fn is_login(&self) -> bool {
        self.path().ends_with("/oauth/token")
    }
}

fn field(encoded: &[u8], key: &str) -> Option<String> {
    form_urlencoded::parse(encoded).find(|(name, _)| name == key).map(|(_, value)| value.into_owned())
}

#[derive(Default)]
pub struct Answer {
    status: u16,
    headers: Vec<(&'static str, String)>,
    chunks: Vec<Bytes>,
    delay: Duration,
    chunk_delay: Duration,
    /// Fail with this instead of answering.
    failure: Option<io::ErrorKind>,
    breaks_off: bool,
}

impl Answer {
    pub fn json(body: Value) -> Self {
        Self::raw("application/json", body.to_string())
    }

    pub fn raw(media_type: &str, body: impl Into<Bytes>) -> Self {
        Self { chunks: vec![body.into()], ..Self::empty(200) }.header("content-type", media_type)
    }

    pub fn empty(status: u16) -> Self {
        Self { status, ..Self::default() }
    }

    pub fn token(access: impl ToString, lifetime: u64) -> Self {
        Self::json(json!({"access_token": access.to_string(), "token_type": "bearer", "expires_in": lifetime}))
    }

    pub fn dropped() -> Self {
        Self { failure: Some(io::ErrorKind::ConnectionReset), ..Self::default() }
    }

    pub fn refused() -> Self {
        Self { failure: Some(io::ErrorKind::ConnectionRefused), ..Self::default() }
    }

    pub fn status(self, status: u16) -> Self {
        Self { status, ..self }
    }

    pub fn header(mut self, name: &'static str, value: impl ToString) -> Self {
        self.headers.push((name, value.to_string()));
        self
    }

    pub fn after(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }

    /// Sends the body this many times over, with a pause before each.
    pub fn trickled(self, times: usize, chunk_delay: Duration) -> Self {
        Self { chunks: vec![self.chunks[0].clone(); times], chunk_delay, ..self }
    }

    pub fn broken_off(self) -> Self {
        Self { breaks_off: true, ..self }
    }

    fn into_response(self) -> io::Result<Response<Body>> {
        self.failure.map_or(Ok(()), |kind| Err(io::Error::from(kind)))?;
        let mut response = Response::builder().status(self.status);
        for (name, value) in &self.headers {
            response = response.header(*name, value);
        }
        if self.chunk_delay.is_zero() && !self.breaks_off {
            return Ok(response.body(self.chunks.concat().into()).unwrap());
        }
        let end = self.breaks_off.then(|| Err(io::Error::from(io::ErrorKind::ConnectionReset)));
        let delay = self.chunk_delay.max(Duration::from_millis(20));
        let chunks =
            futures_util::stream::iter(self.chunks.into_iter().map(Ok).chain(end)).then(move |chunk| async move {
                tokio::time::sleep(delay).await;
                chunk
            });
        Ok(response.body(Body::from_stream(chunks)).unwrap())
    }
}

type Script = Box<dyn FnMut(&Seen) -> Answer + Send>;

#[derive(Clone)]
pub struct Platform {
    script: Arc<Mutex<Script>>,
    seen: Arc<Mutex<Vec<Seen>>>,
    pub warnings: Warnings,
}

#[derive(Clone, Default)]
pub struct Warnings(Arc<Mutex<Vec<String>>>);

impl Warnings {
    pub fn text(&self) -> String {
        self.0.lock().unwrap().join("\n")
    }

    pub fn context(&self) -> CallContext {
        let (mut context, heard) = (CallContext::default(), self.0.clone());
        context.progress = Some(Observer::new(move |progress| {
            if let Progress::Warning(warning) = progress {
                heard.lock().unwrap().push(warning);
            }
        }));
        context
    }
}

impl Platform {
    pub fn new(script: impl FnMut(&Seen) -> Answer + Send + 'static) -> Self {
        Self { script: Arc::new(Mutex::new(Box::new(script))), seen: Arc::default(), warnings: Warnings::default() }
    }

    pub fn always(body: Value) -> Self {
        Self::new(move |_| Answer::json(body.clone()))
    }

    /// Answers with each in turn, and fails the test if asked for more.
    pub fn in_turn(bodies: impl IntoIterator<Item = Value>) -> Self {
        let bodies: Vec<Value> = bodies.into_iter().collect();
        Self::new(move |seen| Answer::json(bodies[seen.index].clone()))
    }

    pub fn seen(&self) -> Vec<Seen> {
        self.seen.lock().unwrap().clone()
    }

    pub fn lines(&self) -> Vec<String> {
        self.seen().iter().map(Seen::line).collect()
    }

    pub fn logins(&self) -> Vec<Seen> {
        self.seen().into_iter().filter(Seen::is_login).collect()
    }

    #[track_caller]
    pub fn only(&self) -> Seen {
        let mut seen = self.seen();
        assert_eq!(seen.len(), 1, "{:?}", self.lines());
        seen.remove(0)
    }

    /// A client with a given token, whose requests come here whatever their host.
    pub fn client(&self) -> Client {
        self.client_as(Credentials::access_token("given-token"))
    }

    pub fn client_as(&self, credentials: Credentials) -> Client {
        self.builder(Connection::at("https://api.test", credentials)).build().unwrap()
    }

    pub fn builder(&self, connection: Connection) -> ClientBuilder {
        let platform = self.clone();
        let transport = tower::service_fn(move |request| platform.clone().answer(request));
        Client::builder(connection).with_transport(transport).with_context(self.warnings.context())
    }

    /// Listens on loopback until the test ends, and gives its address.
    pub async fn serve(&self) -> String {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, platform) = (format!("http://{}", listener.local_addr().unwrap()), self.clone());
        tokio::spawn(async move {
            loop {
                tokio::spawn(platform.clone().serve_connection(listener.accept().await.unwrap().0));
            }
        });
        url
    }

    pub async fn serve_connection(self, socket: impl AsyncRead + AsyncWrite + Unpin) {
        let service = hyper::service::service_fn(|request| self.clone().answer(request));
        // Many tests end a connection badly on purpose.
        let _ = hyper::server::conn::http1::Builder::new().serve_connection(TokioIo::new(socket), service).await;
    }

    pub async fn answer<B: hyper::body::Body<Error: std::fmt::Debug>>(
        self,
        request: Request<B>,
    ) -> io::Result<Response<Body>> {
        let (parts, body) = request.into_parts();
        let body = body.collect().await.unwrap().to_bytes();
        let answer = {
            let mut all = self.seen.lock().unwrap();
            let seen = Seen {
                method: parts.method.to_string(),
                host: parts.uri.authority().map(ToString::to_string).unwrap_or_default(),
                target: parts.uri.path_and_query().map(ToString::to_string).unwrap_or_default(),
                headers: parts.headers,
                body,
                at: Instant::now(),
                index: all.len(),
            };
            all.push(seen.clone());
            (self.script.lock().unwrap())(&seen)
        };
        if !answer.delay.is_zero() {
            tokio::time::sleep(answer.delay).await;
        }
        answer.into_response()
    }
}
