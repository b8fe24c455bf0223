//! What lies between a client and the sandbox. It logs each request, and a hook decides what becomes of it.

use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Body;
use bytes::Bytes;
use cordboard::CancellationToken;
use http::{Request, Response};
use http_body_util::BodyExt;

use super::api::{Api, Sent};

/// How long a client waits for a reply.
pub const TIMEOUT: Duration = Duration::from_secs(5);

/// What becomes of one request.
#[derive(Clone, Copy, Debug)]
pub struct Fate {
    /// How long it takes to arrive.
    pub delay: Duration,
    /// Whether the platform gets it.
    pub lands: bool,
    pub answer: Answer,
}

/// What the client hears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Reply,
    Status(u16),
    Reset,
    /// Nothing, for it is killed as the request leaves.
    Killed,
}

impl Fate {
    pub const PASS: Self = Self { delay: Duration::from_millis(10), lands: true, answer: Answer::Reply };
    pub const REPLY_LOST: Self = Self { answer: Answer::Reset, ..Self::PASS };
    pub const REQUEST_LOST: Self = Self { lands: false, ..Self::REPLY_LOST };
    pub const KILLED_AFTER: Self = Self { answer: Answer::Killed, ..Self::PASS };
    pub const KILLED_BEFORE: Self = Self { lands: false, ..Self::KILLED_AFTER };

    pub fn refused(status: u16) -> Self {
        Self { lands: false, answer: Answer::Status(status), ..Self::PASS }
    }

    /// It lands this long after the client has given up.
    pub fn late(by: Duration) -> Self {
        Self { delay: TIMEOUT + by, ..Self::PASS }
    }
}

pub trait Hook: Send + 'static {
    /// Called as a request leaves the client.
    fn fate(&mut self, sent: &mut Sent) -> Fate;
    /// Called once the platform has answered it, whether or not the client hears that.
    fn landed(&mut self, _sent: &Sent, _reply: &Response<Bytes>) {}
}

impl<F: FnMut(&Sent) -> Fate + Send + 'static> Hook for F {
    fn fate(&mut self, sent: &mut Sent) -> Fate {
        self(sent)
    }
}

pub struct Network {
    pub api: Api,
    pub hook: Mutex<Box<dyn Hook>>,
    pub log: Mutex<Vec<Sent>>,
    /// Cancelled when a fate kills the client.
    pub kill: Mutex<CancellationToken>,
}

impl Network {
    pub fn new(api: Api) -> Arc<Self> {
        let hook: Box<dyn Hook> = Box::new(|_: &Sent| Fate::PASS);
        Arc::new(Self { api, hook: Mutex::new(hook), log: Mutex::default(), kill: Mutex::default() })
    }

    pub async fn carry<B: hyper::body::Body<Error: std::fmt::Debug>>(
        self: Arc<Self>,
        request: Request<B>,
    ) -> io::Result<Response<Body>> {
        let (parts, body) = request.into_parts();
        let body = body.collect().await.map_err(|error| io::Error::other(format!("{error:?}")))?.to_bytes();
        let target = parts.uri.path_and_query().unwrap().as_str().trim_start_matches("/api/v2/");
        let mut sent = Sent::new(parts.method.as_str(), target, serde_json::from_slice(&body).unwrap_or_default());
        let fate = {
            let mut log = self.log.lock().unwrap();
            sent.index = log.len();
            let fate = self.hook.lock().unwrap().fate(&mut sent);
            log.push(sent.clone());
            fate
        };
        // A task of its own, since a request that has left arrives whatever becomes of its sender.
        let network = self.clone();
        let reply = tokio::spawn(async move {
            tokio::time::sleep(fate.delay).await;
            let reply = fate.lands.then(|| network.api.send(&sent))?;
            network.hook.lock().unwrap().landed(&sent, &reply);
            Some(reply)
        });
        if fate.answer == Answer::Killed {
            self.kill.lock().unwrap().cancel();
            return std::future::pending().await;
        }
        let reply = reply.await.unwrap();
        match fate.answer {
            Answer::Reply => Ok(reply.unwrap().map(Body::from)),
            Answer::Status(status) => {
                let response = Response::builder().status(status).header("content-type", "application/json");
                Ok(response.body(r#"{"message": "The test failed this request."}"#.into()).unwrap())
            }
            Answer::Reset | Answer::Killed => Err(io::ErrorKind::ConnectionReset.into()),
        }
    }
}
